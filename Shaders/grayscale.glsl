/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Takes the colour out, by the luma weights of Rec. 709.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 keeps the colour, and 1 leaves none."}
    ]
}*/

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    float luma = dot(color.rgb, vec3(0.2126, 0.7152, 0.0722));
    gl_FragColor = vec4(clamp(mix(color.rgb, vec3(luma), u_amount), 0.0, color.a), color.a);
}
