/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Presses the picture into a relief, in which light parts stand out.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 1.5, "MIN": 0, "MAX": 5,
         "DESCRIPTION": "How steep the relief is."},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 1, "MIN": 1, "MAX": 8, "UNIT": "pixels",
         "DESCRIPTION": "The width of its slopes, in pixels."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 2.3562, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "Where the light comes from, in radians anticlockwise from the right."},
        {"NAME": "tint", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 is a grey relief, and 1 keeps the picture's colour."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"

// Whole pixels need no filtering, whose rounding the strength would magnify.
float reach = max(floor(bounded(u_width) + 0.5), 1.0);

// Alpha counts, so that even a black shape stands out from a clear ground.
float height(float x, float y) {
    vec4 color = pictureAt(gl_FragCoord.xy + vec2(x, y) * reach);
    return luma(color.rgb) + 0.25 * color.a;
}

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec2 downhill = vec2(height(-1, 0) - height(1, 0), height(0, -1) - height(0, 1));
    float light = bounded(u_strength) * dot(downhill, heading(u_angle));
    gl_FragColor = premultiplied(mix(vec3(0.5), unpremultiplied(color), fraction(u_tint)) + light, color.a);
}
