/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Makes colours more vivid or more muted.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1.6, "MIN": 0, "MAX": 3,
         "DESCRIPTION": "0 is grey, 1 keeps the colour, and more strengthens it."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    gl_FragColor = premultiplied(mix(vec3(luma(straight)), straight, bounded(u_amount)), color.a);
}
