// A picture scaled to cover the output and centred on it, at a position in the output's pixels.
vec4 covering(sampler2D picture, vec2 position) {
    vec2 size = vec2(textureSize(picture, 0));
    vec2 scales = u_sprite_size / size;
    vec2 texel = (position - 0.5 * u_sprite_size) / max(scales.x, scales.y) + 0.5 * size;
    // An enlarged picture would otherwise fade into a clear outside.
    return texture(picture, clamp(texel, vec2(0.5), size - 0.5) / size);
}

// How much of the second picture shows at a pixel whose turn is `order`, from 0 to 1. The soft front begins wholly
// before the first pixel and ends wholly after the last, so both ends of the transition are exact.
float revealed(float progress, float order, float softness) {
    float front = clamp(softness, 1e-4, 1e4);
    return smoothstep(0.0, front, clamp(progress, 0.0, 1.0) * (1.0 + front) - clamp(order, 0.0, 1.0));
}
