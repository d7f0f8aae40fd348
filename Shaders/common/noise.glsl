// Integer arithmetic is exact, so every back end draws the same noise. A cell's coordinates are whole numbers.
uint hash(vec2 cell, int seed) {
    uvec2 place = uvec2(ivec2(clamp(cell, -1e9, 1e9)));
    uint bits = place.x * 0x9e3779b1u + place.y * 0x6c8e9cf5u + uint(seed) * 0xb5297a4du + 0x3c6ef372u;
    bits = (bits ^ bits >> 16) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35u;
    return bits ^ bits >> 16;
}

// Two independent numbers, strictly between 0 and 1.
vec2 randomPair(vec2 cell, int seed) {
    uint bits = hash(cell, seed);
    return (vec2(bits >> 16, bits & 0xffffu) + 0.5) / 65536.0;
}

// Smooth, within -1...1 with a mean of 0, and with features about one unit across.
float gradientNoise(vec2 position, int seed) {
    vec2 cell = floor(position), within = position - cell;
    vec2 blend = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    float slopes[4];
    for (int i = 0; i < 4; i++) {
        vec2 corner = vec2(i & 1, i >> 1);
        slopes[i] = dot(randomPair(cell + corner, seed) * 2.0 - 1.0, within - corner);
    }
    return mix(mix(slopes[0], slopes[1], blend.x), mix(slopes[2], slopes[3], blend.x), blend.y);
}

// The next octave's position: twice as fine, and turned so that the lattices do not line up.
vec2 nextOctave(vec2 position) { return mat2(1.6, 1.2, -1.2, 1.6) * position + 0.37; }
