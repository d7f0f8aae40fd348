// A tiny loop body and up to 200 iterations: the hardest case for an interpreter.
void main() {
    vec2 seed = 2.4 * (gl_FragCoord.xy - 0.5 * u_sprite_size) / u_sprite_size.y - vec2(0.6, 0.0);
    vec2 orbit = vec2(0.0);
    int count = 0;
    for (; count < 200; count++) {
        orbit = vec2(orbit.x * orbit.x - orbit.y * orbit.y, 2.0 * orbit.x * orbit.y) + seed;
        if (dot(orbit, orbit) > 4.0) break;
    }
    gl_FragColor = vec4(0.5 + 0.5 * cos(0.2 * float(count) + vec3(3.0, 3.6, 4.0)), 1.0);
}
