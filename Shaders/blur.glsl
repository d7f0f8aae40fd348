/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Blurs the picture with a Gaussian.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 100, "UNIT": "pixels",
         "DESCRIPTION": "The Gaussian's standard deviation, in pixels."}
    ],
    "PASSES": [
        {"TARGET": "across",
         "WIDTH": "ceil($WIDTH / max(1, floor(min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "reduced", "WHEN": "$radius >= 4",
         "WIDTH": "ceil($WIDTH / floor(min($radius, 16384) * 0.375 + 0.5)) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(min($radius, 16384) * 0.375 + 0.5)) + 2"},
        {}
    ]
}*/

#include "common/gaussian.glsl"

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, u_radius, 0.0);
#elif PASSINDEX == 1
    gl_FragColor = blurDown(across, u_radius, 0.0);
#else
    gl_FragColor = blurHere(across, reduced, u_radius);
#endif
}
