/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Spills light from the brightest parts of the picture.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 14, "MIN": 0, "MAX": 100, "UNIT": "pixels",
         "DESCRIPTION": "How far the light spreads: a Gaussian's standard deviation, in pixels."},
        {"NAME": "threshold", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The luma above which a colour begins to spill."},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 3,
         "DESCRIPTION": "How bright the spilt light is."}
    ],
    "PASSES": [
        {"TARGET": "bright"},
        {"TARGET": "across",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "reduced", "WHEN": "$radius >= 4",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/gaussian.glsl"

void main() {
#if PASSINDEX == 0
    vec4 color = texture(u_texture, v_tex_coord);
    gl_FragColor = color * smoothstep(0.0, 0.25, luma(unpremultiplied(color)) - bounded(u_threshold));
#elif PASSINDEX == 1
    gl_FragColor = blurAcross(bright, u_radius, 0.0);
#elif PASSINDEX == 2
    gl_FragColor = blurDown(across, u_radius, 0.0);
#else
    vec3 light = clamp(blurHere(across, reduced, u_radius).rgb * u_intensity, 0.0, 1.0);
    // The least alpha that can carry the light, so that it darkens a background as little as possible.
    vec4 spill = vec4(light, max(light.r, max(light.g, light.b)));
    gl_FragColor = mix(texture(u_texture, v_tex_coord), vec4(1.0), spill);
#endif
}
