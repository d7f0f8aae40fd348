/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Washes another picture in behind spreading rings.",
    "CATEGORIES": ["Transition"],
    "INPUTS": [
        {"NAME": "to", "TYPE": "image",
         "DESCRIPTION": "The picture to end on, which is scaled to cover the first."},
        {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 is the first picture, and 1 the second."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Where the rings begin, from 0 to 1 from the bottom left."},
        {"NAME": "amplitude", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 40, "UNIT": "pixels",
         "DESCRIPTION": "How far the rings bend the pictures, in pixels."},
        {"NAME": "wavelength", "TYPE": "float", "DEFAULT": 36, "MIN": 8, "MAX": 200, "UNIT": "pixels",
         "DESCRIPTION": "The distance between rings, in pixels."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"
#include "common/transition.glsl"

void main() {
    vec2 center = positionOf(u_center), offset = gl_FragCoord.xy - center;
    float fromCenter = length(offset), reach = toFarthestCorner(center), wavelength = positive(u_wavelength);
    float shown = revealed(u_progress, fromCenter / reach, 0.7);
    // The water moves only where the pictures are changing, and not at the centre, which has no direction.
    float height = 4.0 * shown * (1.0 - shown) * smoothstep(0.0, 0.5 * wavelength, fromCenter);
    float slope = height * sin(TAU * fract((fromCenter - fraction(u_progress) * reach) / wavelength));
    vec2 source = gl_FragCoord.xy + offset / positive(fromCenter) * slope * bounded(u_amplitude);
    // Kept inside the picture, since a view's clear outside would nick its edges.
    source = clamp(source, vec2(0.5), u_sprite_size - 0.5);
    gl_FragColor = mix(pictureAt(source), covering(u_to, source), shown);
}
