// Many taps, in a direction that differs from pixel to pixel.
uniform float u_length = 0.15;

void main() {
    vec4 sum = vec4(0.0);
    for (int tap = 0; tap < 32; tap++) {
        sum += texture(u_texture, 0.5 + (v_tex_coord - 0.5) * (0.99 - u_length * float(tap) / 32.0));
    }
    gl_FragColor = sum / 32.0;
}
