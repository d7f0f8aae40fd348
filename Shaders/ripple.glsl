/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Sends rings out from a point, like a drop on a pond.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Where the rings begin, from 0 to 1 from the bottom left."},
        {"NAME": "amplitude", "TYPE": "float", "DEFAULT": 6, "MIN": 0, "MAX": 30, "UNIT": "pixels",
         "DESCRIPTION": "How far the rings bend the picture, in pixels."},
        {"NAME": "wavelength", "TYPE": "float", "DEFAULT": 40, "MIN": 8, "MAX": 200, "UNIT": "pixels",
         "DESCRIPTION": "The distance between rings, in pixels."},
        {"NAME": "decay", "TYPE": "float", "DEFAULT": 1.5, "MIN": 0, "MAX": 10,
         "DESCRIPTION": "How fast the rings die away: 0 is never."},
        {"NAME": "shine", "TYPE": "float", "DEFAULT": 0.15, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much their slopes catch the light."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": -4, "MAX": 4,
         "DESCRIPTION": "Rings a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 offset = gl_FragCoord.xy - positionOf(u_center);
    float fromCenter = length(offset), wavelength = positive(u_wavelength);
    // The rings rise from nothing, since the centre has no direction.
    float height = smoothstep(0.0, 0.5 * wavelength, fromCenter)
        * exp(-clamp(u_decay, 0.0, 1e6) * fromCenter / shorterSide());
    float slope = height * sin(TAU * fract(fromCenter / wavelength - elapsed(u_speed)));
    vec2 outwards = offset / positive(fromCenter);
    vec4 color = pictureAt(gl_FragCoord.xy + outwards * slope * bounded(u_amplitude));
    gl_FragColor = lit(color, 1.0 + bounded(u_shine) * slope * dot(outwards, vec2(-1.2, 1.6)));
}
