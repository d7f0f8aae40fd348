/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Fades evenly into another picture.",
    "CATEGORIES": ["Transition"],
    "INPUTS": [
        {"NAME": "to", "TYPE": "image",
         "DESCRIPTION": "The picture to end on, which is scaled to cover the first."},
        {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 is the first picture, and 1 the second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/transition.glsl"

void main() {
    float shown = fraction(u_progress);
    gl_FragColor = mix(texture(u_texture, v_tex_coord), covering(u_to, gl_FragCoord.xy), shown);
}
