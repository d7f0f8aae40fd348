/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Puts a halo of light around a picture that has transparency.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 50, "UNIT": "pixels",
         "DESCRIPTION": "How far the halo reaches: a Gaussian's standard deviation, in pixels."},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 2.5, "MIN": 0, "MAX": 10,
         "DESCRIPTION": "How dense the halo is."},
        {"NAME": "color", "TYPE": "color", "DEFAULT": "#33ccff",
         "DESCRIPTION": "The colour of the halo."}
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

#include "common/gaussian.glsl"

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, u_radius, 0.0);
#elif PASSINDEX == 1
    gl_FragColor = blurDown(across, u_radius, 0.0);
#else
    vec4 color = texture(u_texture, v_tex_coord);
    // The halo nears full strength gradually, where clamping it would draw a contour.
    float halo = 1.0 - exp(-clamp(u_intensity, 0.0, 1e6) * blurHere(across, reduced, u_radius).a);
    gl_FragColor = color + u_color * halo * (1.0 - color.a);
#endif
}
