/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Sharpens the picture with an unsharp mask.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 5,
         "DESCRIPTION": "How much of the detail is added again."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 2, "MIN": 0, "MAX": 20, "UNIT": "pixels",
         "DESCRIPTION": "The size of the detail: a Gaussian's standard deviation, in pixels."}
    ],
    "PASSES": [
        {"TARGET": "across",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "reduced", "WHEN": "$radius >= 4",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {}
    ]
}*/

#include "common/color.glsl"
#include "common/gaussian.glsl"

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, u_radius, 0.0);
#elif PASSINDEX == 1
    gl_FragColor = blurDown(across, u_radius, 0.0);
#else
    vec4 color = texture(u_texture, v_tex_coord);
    // The blur is brought to this pixel's alpha, so that an outline does not count as detail.
    vec3 detail = color.rgb - unpremultiplied(blurHere(across, reduced, u_radius)) * color.a;
    gl_FragColor = vec4(clamp(color.rgb + u_amount * detail, 0.0, color.a), color.a);
#endif
}
