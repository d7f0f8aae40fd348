/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Smears the picture along a line.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "length", "TYPE": "float", "DEFAULT": 24, "MIN": 0, "MAX": 200, "UNIT": "pixels",
         "DESCRIPTION": "The length of the smear, in pixels."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -1.5708, "MAX": 1.5708,
         "DESCRIPTION": "Its direction, in radians anticlockwise from the right."}
    ],
    "PASSES": [
        {"TARGET": "fine"},
        {"TARGET": "coarse"},
        {}
    ]
}*/

#include "common/geometry.glsl"

// Each pass fills the gaps between the next one's taps, so three passes of n taps give n * n * n.
float span = clamp(u_length, 0.0, 1e6);
float taps = clamp(ceil(pow(span + 1.0, 1.0 / 3.0) - 0.01), 2.0, 16.0);

vec4 smear(sampler2D source, float extent) {
    vec2 line = heading(u_angle) * extent / u_sprite_size;
    vec4 sum = vec4(0.0);
    for (float i = 0.5; i < taps; i++) sum += texture(source, v_tex_coord + line * (i / taps - 0.5));
    return sum / taps;
}

void main() {
#if PASSINDEX == 0
    gl_FragColor = smear(u_texture, span / (taps * taps));
#elif PASSINDEX == 1
    gl_FragColor = smear(fine, span / taps);
#else
    gl_FragColor = smear(coarse, span);
#endif
}
