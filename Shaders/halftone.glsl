/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Prints the picture as dots of ink.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "size", "TYPE": "float", "DEFAULT": 7, "MIN": 3, "MAX": 40, "UNIT": "pixels",
         "DESCRIPTION": "The distance between dots, in pixels."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0.7854, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "The slope of their rows, in radians anticlockwise."},
        {"NAME": "ink", "TYPE": "color", "DEFAULT": "#16161d",
         "DESCRIPTION": "The colour of the dots."},
        {"NAME": "paper", "TYPE": "color", "DEFAULT": "#faf6ec",
         "DESCRIPTION": "The colour between them."},
        {"NAME": "colored", "TYPE": "bool", "DEFAULT": false,
         "DESCRIPTION": "Prints cyan, magenta and yellow dots in place of one ink."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"

// A device's own sine may be off by 2^-11, which would move the dots by half a pixel across a picture.
vec2 direction(float angle) {
    float x = (fract(angle / (2.0 * PI) + 0.5) - 0.5) * PI / 4.0, square = x * x;
    vec2 eighth = vec2(1.0 - square / 2.0 * (1.0 - square / 12.0 * (1.0 - square / 30.0)),
                       x * (1.0 - square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0))));
    vec2 result = eighth;
    for (int i = 0; i < 3; i++) result = vec2(result.x * result.x - result.y * result.y, 2.0 * result.x * result.y);
    return result;
}

// How much of this pixel is inked, by dots that cover about `darkness` of the paper.
float inked(float darkness, float angle) {
    float size = positive(u_size);
    vec2 along = direction(angle);
    vec2 place = gl_FragCoord.xy * mat2(along, -along.y, along.x);
    float fromDot = size * length(fract(place / size) - 0.5);
    // Past a quarter of pi the dots overlap, and must grow faster to fill the corners.
    float overlap = fraction((darkness - PI / 4.0) / (1.0 - PI / 4.0));
    float radius = size * sqrt(fraction(darkness) / PI) + (0.143 * size + 0.5) * overlap * overlap * overlap;
    // A dot smaller than a pixel fades, so that white stays clean.
    return fraction(radius - fromDot + 0.5) * fraction(4.0 * radius * radius);
}

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color), darkness = 1.0 - straight;
    float angle = bounded(u_angle);
    // Screens a twelfth of a turn apart make the least moire.
    vec3 ink = u_colored
        ? vec3(inked(darkness.r, angle - PI / 6.0), inked(darkness.g, angle + PI / 6.0), inked(darkness.b, angle))
        : vec3(inked(luma(darkness), angle));
    gl_FragColor = premultiplied(mix(painted(straight, u_paper), painted(straight, u_ink), ink), color.a);
}
