// Voronoi cells from an integer hash, with a short branch in nested loops.
vec2 site(ivec2 cell) {
    uvec2 bits = uvec2(cell + 64) * uvec2(2654435761u, 2246822519u);
    uint mixed = (bits.x ^ bits.y) * 3266489917u;
    mixed ^= mixed >> 15;
    return vec2(mixed & 0xffffu, mixed >> 16) / 65535.0;
}

void main() {
    vec2 place = 12.0 * gl_FragCoord.xy / u_sprite_size.y;
    float nearest = 9.0;
    vec2 owner = vec2(0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            ivec2 cell = ivec2(floor(place)) + ivec2(x, y);
            vec2 offset = 0.5 + 0.4 * sin(u_time + 6.2832 * site(cell));
            float reach = distance(place, vec2(cell) + offset);
            if (reach < nearest) {
                nearest = reach;
                owner = offset;
            }
        }
    }
    gl_FragColor = vec4(vec3(owner, 0.8) * (1.0 - nearest * 0.7), 1.0);
}
