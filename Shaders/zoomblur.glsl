/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Streaks the picture outwards from a point.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.2, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How far the picture zooms: 1 doubles its size."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "The point that stays sharp, from 0 to 1 from the bottom left."}
    ],
    "PASSES": [
        {"TARGET": "fine"},
        {"TARGET": "coarse"},
        {}
    ]
}*/

#include "common/geometry.glsl"

// Each pass fills the gaps between the next one's taps, so three passes of n taps give n * n * n. Scales multiply
// from pass to pass, which is why the taps are spread evenly over the logarithm of the zoom.
vec2 center = positionOf(u_center);
float zoom = log(1.0 + clamp(u_strength, 0.0, 1e3));
float taps = clamp(ceil(pow(zoom * toFarthestCorner(center) + 1.0, 1.0 / 3.0) - 0.01), 2.0, 16.0);

vec4 streak(sampler2D source, float extent) {
    vec4 sum = vec4(0.0);
    for (float i = 0.0; i < taps; i++) {
        sum += texture(source, mix(center, gl_FragCoord.xy, exp(-extent * i / taps)) / u_sprite_size);
    }
    return sum / taps;
}

void main() {
#if PASSINDEX == 0
    gl_FragColor = streak(u_texture, zoom / (taps * taps));
#elif PASSINDEX == 1
    gl_FragColor = streak(fine, zoom / taps);
#else
    gl_FragColor = streak(coarse, zoom);
#endif
}
