/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Tears the picture into shifted strips, like a broken video signal.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "shift", "TYPE": "float", "DEFAULT": 30, "MIN": 0, "MAX": 200, "UNIT": "pixels",
         "DESCRIPTION": "The farthest that a strip moves, in pixels."},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 20, "MIN": 4, "MAX": 100, "UNIT": "pixels",
         "DESCRIPTION": "The height of the taller strips, in pixels."},
        {"NAME": "density", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much of the picture is torn."},
        {"NAME": "split", "TYPE": "float", "DEFAULT": 4, "MIN": 0, "MAX": 30, "UNIT": "pixels",
         "DESCRIPTION": "How far red and blue part in a torn strip, in pixels."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 30,
         "DESCRIPTION": "New tears a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"
#include "common/noise.glsl"

// How far this row's strip moves, from -1 to 1, and whether it is torn at all.
vec2 tear(float height, float chance, int seed) {
    // Whole heights keep a pixel's centre off the borders between strips.
    float strip = floor(gl_FragCoord.y / max(floor(height + 0.5), 1.0));
    vec2 dice = randomPair(vec2(strip, 0.0), seed);
    return dice.y < chance ? vec2(2.0 * dice.x - 1.0, 1.0) : vec2(0.0);
}

void main() {
    // The nudge keeps a time that is exactly a frame's from falling into the frame before.
    int frame = int(floor(elapsed(u_speed) + 0.01));
    float size = bounded(u_size);
    vec2 torn = tear(size, u_density, 2 * frame) + 0.5 * tear(0.3125 * size, 0.5 * u_density, 2 * frame + 1);
    vec2 source = gl_FragCoord.xy - vec2(torn.x / 1.5 * bounded(u_shift), 0.0);
    vec2 split = vec2(min(torn.y, 1.0) * bounded(u_split), 0.0);
    gl_FragColor = channelsOf(pictureAt(source + split), pictureAt(source), pictureAt(source - split));
}
