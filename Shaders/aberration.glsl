/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Parts red from blue towards the edges, like a cheap lens.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 4, "MIN": -30, "MAX": 30, "UNIT": "pixels",
         "DESCRIPTION": "How far red moves out and blue moves in at the farthest corner, in pixels."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "The point where the colours agree, from 0 to 1 from the bottom left."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 center = positionOf(u_center);
    vec2 shift = (gl_FragCoord.xy - center) * (bounded(u_amount) / toFarthestCorner(center));
    vec4 red = pictureAt(gl_FragCoord.xy - shift), blue = pictureAt(gl_FragCoord.xy + shift);
    gl_FragColor = channelsOf(red, texture(u_texture, v_tex_coord), blue);
}
