/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Makes each pixel black or white, by its luma.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "level", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The luma at which black gives way to white."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.02, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The range of luma over which it does so."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    float above = luma(unpremultiplied(color)) - bounded(u_level);
    gl_FragColor = premultiplied(vec3(0.5 + above / positive(u_softness)), color.a);
}
