/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Tones the picture brown, like an old print.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 keeps the picture, and 1 tones it fully."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

// Its luma is 0, so toning keeps the picture's brightness.
const vec3 BROWN = vec3(0.1, -0.0146, -0.15);

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    float gray = luma(straight);
    vec3 toned = gray + BROWN * 4.0 * gray * (1.0 - gray);
    gl_FragColor = premultiplied(mix(straight, toned, bounded(u_amount)), color.a);
}
