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

vec3 linearOf(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), step(0.04045, encoded));
}

vec3 encodedOf(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 exposed = encodedOf(linearOf(unpremultiplied(color)) * exp2(clamp(u_exposure, -30.0, 30.0)));
    gl_FragColor = premultiplied(0.5 + (exposed - 0.5) * bounded(u_contrast), color.a);
}
