/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Sweeps a band of light over the picture.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "color", "TYPE": "color", "DEFAULT": "#ffffffa6",
         "DESCRIPTION": "The colour of the band."},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The band's width, as a share of the way across."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": -0.4, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "The way it travels, in radians anticlockwise from the right."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": -2, "MAX": 2,
         "DESCRIPTION": "Sweeps a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    float width = positive(u_width);
    // The band is in the middle at time 0, and wholly outside the picture when it jumps back.
    float middle = 0.5 + (fract(elapsed(u_speed) + 0.5) - 0.5) * (1.0 + width);
    float band = 1.0 - smoothstep(0.0, 0.5 * width, abs(shareAlong(heading(u_angle)) - middle));
    gl_FragColor = premultiplied(painted(unpremultiplied(color), u_color * band), color.a);
}
