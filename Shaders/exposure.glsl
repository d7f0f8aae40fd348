/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Changes the exposure and the contrast.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "exposure", "TYPE": "float", "DEFAULT": 0.5, "MIN": -4, "MAX": 4,
         "DESCRIPTION": "In stops: each one doubles the light."},
        {"NAME": "contrast", "TYPE": "float", "DEFAULT": 1.15, "MIN": 0, "MAX": 3,
         "DESCRIPTION": "1 keeps the contrast, and 0 leaves a flat grey."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 exposed = encodedOf(linearOf(unpremultiplied(color)) * exp2(clamp(u_exposure, -30.0, 30.0)));
    gl_FragColor = premultiplied(0.5 + (exposed - 0.5) * bounded(u_contrast), color.a);
}
