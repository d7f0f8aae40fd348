/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Repeats one wedge of the picture between mirrors.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "segments", "TYPE": "int", "DEFAULT": 6, "MIN": 2, "MAX": 16,
         "DESCRIPTION": "How many times the pattern repeats around the centre."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Where the mirrors meet, from 0 to 1 from the bottom left."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "Where in the picture the wedge begins, in radians anticlockwise from the right."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.2, "MIN": -2, "MAX": 2,
         "DESCRIPTION": "How fast the picture turns under the mirrors, in radians a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 center = positionOf(u_center), offset = gl_FragCoord.xy - center;
    float segment = TAU / float(clamp(u_segments, 1, 1000));
    // Measured from straight up, so that the pattern is always symmetric from left to right.
    float around = offset == vec2(0.0) ? 0.0 : atan(offset.x, offset.y) / segment;
    float folded = abs(around - floor(around + 0.5)) * segment;
    vec2 source = center + length(offset) * heading(folded + bounded(u_angle) + elapsed(u_speed));
    // The wedge can reach past the picture, which on a view would leave holes, so it is mirrored there too.
    source = u_sprite_size - abs(mod(source, 2.0 * u_sprite_size) - u_sprite_size);
    gl_FragColor = pictureAt(clamp(source, vec2(0.5), u_sprite_size - 0.5));
}
