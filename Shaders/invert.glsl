/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Turns the picture into its negative.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 keeps the picture, and 1 is its negative."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    gl_FragColor = premultiplied(mix(straight, 1.0 - straight, bounded(u_amount)), color.a);
}
