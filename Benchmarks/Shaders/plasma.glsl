// Sines and nothing else.
void main() {
    vec2 place = 8.0 * (gl_FragCoord.xy - 0.5 * u_sprite_size) / u_sprite_size.y;
    for (float fold = 1.0; fold < 6.0; fold++) {
        place += 0.6 / fold * sin(fold * place.yx + u_time + 0.3 * fold);
    }
    gl_FragColor = vec4(0.5 + 0.5 * cos(place.x + place.y + vec3(0.0, 2.1, 4.2)), 1.0);
}
