// Displacement by radius.
uniform float u_turns = 0.6;

void main() {
    vec2 aspect = u_sprite_size / u_sprite_size.y;
    vec2 place = (v_tex_coord - 0.5) * aspect;
    float angle = atan(place.y, place.x) + 6.2832 * u_turns * smoothstep(0.8, 0.0, length(place)) + u_time;
    gl_FragColor = texture(u_texture, length(place) * vec2(cos(angle), sin(angle)) / aspect + 0.5);
}
