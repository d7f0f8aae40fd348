/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Rounds the picture to a few flat colours.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "levels", "TYPE": "int", "DEFAULT": 5, "MIN": 2, "MAX": 16,
         "DESCRIPTION": "How many values each of red, green and blue can take."}
    ]
}*/

#include "common/color.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    float steps = float(clamp(u_levels, 2, 65536) - 1);
    // A little over a half, so that a value midway between two levels rounds the same way on every back end.
    gl_FragColor = premultiplied(floor(unpremultiplied(color) * steps + 0.5003) / steps, color.a);
}
