/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Wipes to another picture along a straight edge.",
    "CATEGORIES": ["Transition"],
    "INPUTS": [
        {"NAME": "to", "TYPE": "image",
         "DESCRIPTION": "The picture to end on, which is scaled to cover the first."},
        {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 is the first picture, and 1 the second."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "The way the edge travels, in radians anticlockwise from the right."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 30, "MIN": 0, "MAX": 300, "UNIT": "pixels",
         "DESCRIPTION": "The width of the edge, in pixels."}
    ]
}*/

#include "common/geometry.glsl"
#include "common/transition.glsl"

void main() {
    vec2 direction = heading(u_angle);
    // At least a pixel wide, so that a hard edge is not jagged.
    float softness = max(u_softness, 1.0) / dot(u_sprite_size, abs(direction));
    float shown = revealed(u_progress, shareAlong(direction), softness);
    gl_FragColor = mix(texture(u_texture, v_tex_coord), covering(u_to, gl_FragCoord.xy), shown);
}
