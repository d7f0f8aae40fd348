/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Twists the picture around a point.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 3, "MIN": -10, "MAX": 10,
         "DESCRIPTION": "How far the middle turns, in radians anticlockwise."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Its radius, as a share of the picture's shorter side."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "The middle of the twist, from 0 to 1 from the bottom left."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 center = positionOf(u_center), offset = gl_FragCoord.xy - center;
    float depth = 1.0 - fraction(length(offset) / positive(u_radius * shorterSide()));
    gl_FragColor = pictureAt(center + turned(offset, -bounded(u_angle) * depth * depth));
}
