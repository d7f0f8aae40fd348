/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Drops a soft shadow behind a picture that has transparency.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 6, "MIN": 0, "MAX": 50, "UNIT": "pixels",
         "DESCRIPTION": "How soft the shadow is: a Gaussian's standard deviation, in pixels."},
        {"NAME": "offset", "TYPE": "vec2", "DEFAULT": [4, -6], "MIN": [-50, -50], "MAX": [50, 50], "UNIT": "pixels",
         "DESCRIPTION": "How far it lies to the right and up, in pixels."},
        {"NAME": "color", "TYPE": "color", "DEFAULT": "#00000099",
         "DESCRIPTION": "The colour of the shadow."}
    ],
    "PASSES": [
        {"TARGET": "across",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "reduced",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {}
    ]
}*/

#include "common/bounds.glsl"
#include "common/gaussian.glsl"

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, u_radius, bounded(u_offset.x));
#elif PASSINDEX == 1
    gl_FragColor = blurDown(across, u_radius, bounded(u_offset.y));
#else
    vec4 color = texture(u_texture, v_tex_coord);
    gl_FragColor = color + u_color * blurAt(reduced, u_radius, gl_FragCoord.xy).a * (1.0 - color.a);
#endif
}
