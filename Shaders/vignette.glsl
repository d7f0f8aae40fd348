/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Darkens the picture towards its corners.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How dark the corners become."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Where the shade begins: 0 is the centre, and 1 a corner."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How far the shade takes to reach its full strength."},
        {"NAME": "color", "TYPE": "color", "DEFAULT": "black",
         "DESCRIPTION": "The colour of the shade."}
    ]
}*/

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    float fromCentre = length(v_tex_coord - 0.5) * sqrt(2.0);
    float shade = u_strength * smoothstep(0.0, max(u_softness, 1e-6), fromCentre - u_radius);
    // The shade is painted only where the picture is, so transparency stays as it was.
    vec3 shaded = color.rgb * (1.0 - shade * u_color.a) + u_color.rgb * shade * color.a;
    gl_FragColor = vec4(clamp(shaded, 0.0, color.a), color.a);
}
