/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Dissolves into another picture in ragged patches.",
    "CATEGORIES": ["Transition"],
    "INPUTS": [
        {"NAME": "to", "TYPE": "image",
         "DESCRIPTION": "The picture to end on, which is scaled to cover the first."},
        {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 is the first picture, and 1 the second."},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 50, "MIN": 1, "MAX": 300, "UNIT": "pixels",
         "DESCRIPTION": "The width of a patch, in pixels."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The share of the time for which each pixel is changing."},
        {"NAME": "seed", "TYPE": "int", "DEFAULT": 0, "MIN": 0, "MAX": 100,
         "DESCRIPTION": "Chooses another pattern."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/noise.glsl"
#include "common/transition.glsl"

void main() {
    vec2 position = gl_FragCoord.xy / positive(u_size);
    float height = 0.0, weight = 1.0;
    for (int octave = 0; octave < 4; octave++) {
        height += weight * gradientNoise(position, 4 * u_seed + octave);
        weight *= 0.5;
        position = nextOctave(position);
    }
    // Noise crowds around 0. This curve spreads it evenly, so that the picture changes at a steady rate.
    float order = 1.0 / (1.0 + exp(-9.5 * height));
    float share = clamp(u_softness, 0.0, 0.999);
    float shown = revealed(u_progress, order, share / (1.0 - share));
    gl_FragColor = mix(texture(u_texture, v_tex_coord), covering(u_to, gl_FragCoord.xy), shown);
}
