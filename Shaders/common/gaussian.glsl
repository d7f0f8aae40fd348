// A Gaussian blur in two passes, whose standard deviation is `radius`.
//
// A wide blur changes slowly, so it is computed only at every `spacing`-th pixel and then interpolated. The taps
// grow with the radius while the places shrink with it, which keeps the cost flat. A reduced side has
// ceil(side / spacing) + 2 texels: the border means that interpolation never meets the edge mode a second time.
float spacingFor(float radius) { return floor(clamp(radius, 2.0, 16384.0) * 0.375 + 0.5); }

// The Gaussian mean along one axis around the centre of a pixel. One linear sample weighs two pixels.
vec4 gaussian(sampler2D source, float radius, vec2 center, vec2 direction) {
    float deviation = clamp(radius, 0.0, 16384.0), spacing = spacingFor(radius);
    // Linear interpolation blurs too, and its variance is taken off here.
    float variance = max(deviation * deviation - (spacing * spacing - 1.0) / 6.0, 1e-6);
    // A blur many times as wide as the picture would cost more taps, and hardly look different.
    float side = dot(direction, u_sprite_size);
    float spread = min(variance, 4.0 * side * side + 1e6);

    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec4 sum = texture(source, center * texel);
    float total = 1.0;
    float reach = ceil(3.0 * sqrt(spread));
    for (float i = 1.0; i <= reach; i += 2.0) {
        float inner = exp(-0.5 * i * i / spread);
        float weight = inner + (i < reach ? exp(-0.5 * (i + 1.0) * (i + 1.0) / spread) : 0.0);
        vec2 offset = direction * (i + 1.0 - inner / max(weight, 1e-30));
        sum += weight * (texture(source, (center - offset) * texel) + texture(source, (center + offset) * texel));
        total += 2.0 * weight;
    }
    return sum / total;
}

// The pixel at which a reduced target's texel is computed.
float pixelOf(float texel, float radius) {
    float spacing = spacingFor(radius);
    return (texel - 1.5) * spacing + floor(spacing / 2.0) + 0.5;
}

// The first pass, whose width is reduced. `shift` moves the result to the right.
vec4 blurAcross(sampler2D source, float radius, float shift) {
    return gaussian(source, radius, vec2(pixelOf(gl_FragCoord.x, radius) - shift, gl_FragCoord.y), vec2(1, 0));
}

// The second pass, whose height is reduced too. `shift` moves the result up.
vec4 blurDown(sampler2D firstPass, float radius, float shift) {
    return gaussian(firstPass, radius, vec2(gl_FragCoord.x, pixelOf(gl_FragCoord.y, radius) - shift), vec2(0, 1));
}

// The blur at any position, in pixels.
vec4 blurAt(sampler2D secondPass, float radius, vec2 position) {
    float spacing = spacingFor(radius);
    vec2 texel = (position - 0.5 - floor(spacing / 2.0)) / spacing + 1.5;
    return texture(secondPass, texel / vec2(textureSize(secondPass, 0)));
}

// The blur at this pixel. Below a radius of 4 nothing is reduced, so the second pass can be left out.
vec4 blurHere(sampler2D firstPass, sampler2D secondPass, float radius) {
    if (radius >= 4.0) return blurAt(secondPass, radius, gl_FragCoord.xy);
    return gaussian(firstPass, radius, gl_FragCoord.xy + vec2(1, 0), vec2(0, 1));
}
