/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Draws the picture's edges as light lines on black.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "strength", "TYPE": "float", "DEFAULT": 3, "MIN": 0, "MAX": 10,
         "DESCRIPTION": "How bright the lines are: at 1, an edge from black to white is white."},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 1, "MIN": 1, "MAX": 8, "UNIT": "pixels",
         "DESCRIPTION": "How far a line reaches to each side of an edge, in pixels."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"

// Whole pixels need no filtering, whose rounding the strength would magnify.
float reach = max(floor(bounded(u_width) + 0.5), 1.0);

vec4 neighbor(float x, float y) { return pictureAt(gl_FragCoord.xy + vec2(x, y) * reach); }

void main() {
    // Sobel's operator, whose two kernels share the differences along the diagonals.
    vec4 rising = neighbor(1, 1) - neighbor(-1, -1), falling = neighbor(1, -1) - neighbor(-1, 1);
    vec4 across = rising + falling + 2.0 * (neighbor(1, 0) - neighbor(-1, 0));
    vec4 up = rising - falling + 2.0 * (neighbor(0, 1) - neighbor(0, -1));
    vec4 slope = sqrt(across * across + up * up) / 4.0;
    // The outline of a shape is an edge too, even where the shape is black.
    gl_FragColor = premultiplied(max(slope.rgb, slope.a) * u_strength, neighbor(0, 0).a);
}
