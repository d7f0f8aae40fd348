/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Swells or pinches the picture around a point.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 0.7, "MIN": -1, "MAX": 1,
         "DESCRIPTION": "Above 0 swells the picture, and below 0 pinches it."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Its radius, as a share of the picture's shorter side."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "The middle of the bulge, from 0 to 1 from the bottom left."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 center = positionOf(u_center), offset = gl_FragCoord.xy - center;
    float reach = fraction(length(offset) / positive(u_radius * shorterSide()));
    float dome = 1.0 - reach * reach;
    // With this profile the picture does not fold over itself at any strength down to -1.
    gl_FragColor = pictureAt(center + offset * exp(-clamp(u_strength, -10.0, 10.0) * dome * dome));
}
