/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Draws the picture in a few colours, mixed in an ordered pattern.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "levels", "TYPE": "int", "DEFAULT": 3, "MIN": 2, "MAX": 16,
         "DESCRIPTION": "How many values each of red, green and blue can take."},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 2, "MIN": 1, "MAX": 8, "UNIT": "pixels",
         "DESCRIPTION": "The side of one square of the pattern, in pixels."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

// An 8 by 8 Bayer matrix, between 0 and 1. The lowest bits of the place decide the highest of the rank.
float bayer(ivec2 cell) {
    int rank = 0;
    for (int bit = 0; bit < 3; bit++) {
        ivec2 bits = (cell >> bit) & 1;
        rank = 4 * rank + 2 * (bits.x ^ bits.y) + bits.y;
    }
    return (float(rank) + 0.5) / 64.0;
}

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    float steps = float(clamp(u_levels, 2, 65536) - 1);
    float side = max(floor(bounded(u_size) + 0.5), 1.0);
    float nudge = bayer(ivec2(gl_FragCoord.xy / side));
    gl_FragColor = premultiplied(floor(unpremultiplied(color) * steps + nudge) / steps, color.a);
}
