/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Sets the black point, the white point and the midtones.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "black", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The level that becomes black."},
        {"NAME": "white", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The level that becomes white."},
        {"NAME": "gamma", "TYPE": "float", "DEFAULT": 1, "MIN": 0.1, "MAX": 10,
         "DESCRIPTION": "Above 1 brightens the midtones, and below 1 darkens them."},
        {"NAME": "outputblack", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The level that black then becomes."},
        {"NAME": "outputwhite", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The level that white then becomes."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    vec4 pixel = texture(u_texture, v_tex_coord);
    float black = bounded(u_black);
    float span = bounded(u_white) - black;
    // Points that meet make a threshold, and points that cross a negative.
    float gain = abs(span) < 1e-6 ? 1e6 : 1.0 / span;
    vec3 color = clamp((unpremultiplied(pixel) - black) * gain, 0.0, 1.0);
    if (u_gamma != 1.0) color = pow(color, vec3(1.0 / positive(u_gamma)));
    color = mix(vec3(bounded(u_outputblack)), vec3(bounded(u_outputwhite)), color);
    gl_FragColor = premultiplied(color, pixel.a);
}
