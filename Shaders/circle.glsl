/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Opens a growing circle on to another picture.",
    "CATEGORIES": ["Transition"],
    "INPUTS": [
        {"NAME": "to", "TYPE": "image",
         "DESCRIPTION": "The picture to end on, which is scaled to cover the first."},
        {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 is the first picture, and 1 the second."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Where the circle begins, from 0 to 1 from the bottom left."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 300, "UNIT": "pixels",
         "DESCRIPTION": "The width of its edge, in pixels."}
    ]
}*/

#include "common/geometry.glsl"
#include "common/transition.glsl"

void main() {
    vec2 center = positionOf(u_center);
    float reach = toFarthestCorner(center);
    // At least a pixel wide, so that a hard edge is not jagged.
    float shown = revealed(u_progress, distance(gl_FragCoord.xy, center) / reach, max(u_softness, 1.0) / reach);
    gl_FragColor = mix(texture(u_texture, v_tex_coord), covering(u_to, gl_FragCoord.xy), shown);
}
