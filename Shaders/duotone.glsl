/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Prints the picture in two colours.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "shadows", "TYPE": "color", "DEFAULT": "#0a0f5c",
         "DESCRIPTION": "The colour that black becomes."},
        {"NAME": "highlights", "TYPE": "color", "DEFAULT": "#7dffd4",
         "DESCRIPTION": "The colour that white becomes."},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 keeps the picture, and 1 leaves only the two colours."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    vec4 tone = mix(u_shadows, u_highlights, luma(straight));
    gl_FragColor = premultiplied(painted(straight, tone * bounded(u_amount)), color.a);
}
