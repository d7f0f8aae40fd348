/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Waves the picture like a flag.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "amplitude", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 50, "UNIT": "pixels",
         "DESCRIPTION": "How far the picture swings to each side, in pixels."},
        {"NAME": "wavelength", "TYPE": "float", "DEFAULT": 140, "MIN": 10, "MAX": 600, "UNIT": "pixels",
         "DESCRIPTION": "The distance between crests, in pixels."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "The way the wave travels, in radians anticlockwise from the right."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": -4, "MAX": 4,
         "DESCRIPTION": "Crests a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 along = heading(u_angle);
    float cycles = dot(gl_FragCoord.xy, along) / positive(u_wavelength) - elapsed(u_speed);
    float swing = bounded(u_amplitude) * sin(TAU * fract(cycles));
    gl_FragColor = pictureAt(gl_FragCoord.xy - vec2(-along.y, along.x) * swing);
}
