/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Ripples the picture as if it lay under moving water.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How fast the ripples travel."},
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How far they bend the picture."},
        {"NAME": "frequency", "TYPE": "float", "DEFAULT": 10, "MIN": 5, "MAX": 25,
         "DESCRIPTION": "How close together they are."}
    ]
}*/

void main() {
    vec2 phase = (v_tex_coord + u_time * u_speed) * u_frequency;
    vec2 shift = vec2(cos(phase.x), sin(phase.y)) * (u_strength / 20.0);
    gl_FragColor = texture(u_texture, v_tex_coord + shift);
}
