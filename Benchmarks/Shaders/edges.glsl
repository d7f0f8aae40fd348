// A 3 × 3 neighbourhood: Sobel's operator.
float luma(float x, float y) {
    return dot(texture(u_texture, v_tex_coord + vec2(x, y) / u_sprite_size).rgb, vec3(0.299, 0.587, 0.114));
}

void main() {
    float across = luma(1, -1) + 2.0 * luma(1, 0) + luma(1, 1) - luma(-1, -1) - 2.0 * luma(-1, 0) - luma(-1, 1);
    float up = luma(-1, 1) + 2.0 * luma(0, 1) + luma(1, 1) - luma(-1, -1) - 2.0 * luma(0, -1) - luma(1, -1);
    gl_FragColor = vec4(vec3(length(vec2(across, up))), 1.0);
}
