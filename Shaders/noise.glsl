/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Draws drifting clouds of fractal noise.",
    "CATEGORIES": ["Generator"],
    "INPUTS": [
        {"NAME": "size", "TYPE": "float", "DEFAULT": 140, "MIN": 4, "MAX": 600, "UNIT": "pixels",
         "DESCRIPTION": "The width of the largest features, in pixels."},
        {"NAME": "octaves", "TYPE": "int", "DEFAULT": 5, "MIN": 1, "MAX": 10,
         "DESCRIPTION": "How many layers there are, each twice as fine as the last."},
        {"NAME": "roughness", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The strength of each layer against the one before."},
        {"NAME": "low", "TYPE": "color", "DEFAULT": "#1b4a8c",
         "DESCRIPTION": "The colour of the lowest values."},
        {"NAME": "high", "TYPE": "color", "DEFAULT": "white",
         "DESCRIPTION": "The colour of the highest values."},
        {"NAME": "seed", "TYPE": "int", "DEFAULT": 0, "MIN": 0, "MAX": 100,
         "DESCRIPTION": "Chooses another pattern."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.1, "MIN": 0, "MAX": 2,
         "DESCRIPTION": "How fast the layers drift."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/noise.glsl"

void main() {
    vec2 position = gl_FragCoord.xy / positive(u_size);
    float sum = 0.0, power = 0.0, weight = 1.0;
    for (int octave = 0; octave < clamp(u_octaves, 1, 12); octave++) {
        // Each layer is turned and so drifts its own way, which makes the clouds change as they move.
        sum += weight * gradientNoise(position - vec2(elapsed(u_speed), 0.0), 12 * u_seed + octave);
        power += weight * weight;
        weight *= fraction(u_roughness);
        position = nextOctave(position);
    }
    // Independent layers add in power, so this keeps the contrast the same for any number of them.
    gl_FragColor = vec4(mix(u_low.rgb, u_high.rgb, smoothstep(-0.7, 0.7, sum / sqrt(power))), 1.0);
}
