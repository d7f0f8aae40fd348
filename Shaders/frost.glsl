/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Shows the picture through frosted glass.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 3, "MIN": 0, "MAX": 40, "UNIT": "pixels",
         "DESCRIPTION": "How much the glass blurs: a Gaussian's standard deviation, in pixels."},
        {"NAME": "scatter", "TYPE": "float", "DEFAULT": 10, "MIN": 0, "MAX": 40, "UNIT": "pixels",
         "DESCRIPTION": "How far its grains throw the picture, in pixels."},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 3, "MIN": 1, "MAX": 30, "UNIT": "pixels",
         "DESCRIPTION": "The width of a grain, in pixels."},
        {"NAME": "haze", "TYPE": "float", "DEFAULT": 0.1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How milky the glass is."}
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
#include "common/geometry.glsl"
#include "common/noise.glsl"

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, u_radius, 0.0);
#elif PASSINDEX == 1
    gl_FragColor = blurDown(across, u_radius, 0.0);
#else
    vec2 grain = turned(gl_FragCoord.xy, 0.6) / positive(u_size);
    vec2 tilt = vec2(gradientNoise(grain, 0), gradientNoise(grain + 0.5, 1));
    vec4 color = blurAt(reduced, u_radius, gl_FragCoord.xy + tilt * 2.0 * bounded(u_scatter));
    gl_FragColor = mix(color, vec4(color.a), fraction(u_haze * (1.0 + tilt.y)));
#endif
}
