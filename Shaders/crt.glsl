/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Shows the picture on an old television tube.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "size", "TYPE": "float", "DEFAULT": 4, "MIN": 3, "MAX": 16, "UNIT": "pixels",
         "DESCRIPTION": "The distance between scan lines, in pixels."},
        {"NAME": "scanlines", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How dark the gaps between lines are."},
        {"NAME": "mask", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How plain the red, green and blue stripes are."},
        {"NAME": "curvature", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much the screen bulges, and darkens at its edges."},
        {"NAME": "hum", "TYPE": "float", "DEFAULT": 0.1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How strong the bar is that rolls up the screen."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.25, "MIN": -2, "MAX": 2,
         "DESCRIPTION": "Rolls of the bar a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

void main() {
    float curvature = clamp(u_curvature, 0.0, 10.0), size = positive(u_size);
    vec2 centered = 2.0 * v_tex_coord - 1.0;
    // The corners stay where they are, so the picture still fills its frame.
    float inset = 1.0 - 0.5 * dot(centered, centered);
    vec2 point = 0.5 + 0.5 * centered / (1.0 + 0.3 * curvature * inset);
    vec4 color = texture(u_texture, point);

    // Each pattern has a mean of 1, which keeps the picture's brightness.
    float lines = 1.0 + 0.7 * fraction(u_scanlines) * cos(TAU * fract(point.y * u_sprite_size.y / size));
    vec3 stripes = 1.0 + fraction(u_mask) * cos(TAU * (fract(gl_FragCoord.x / size) - vec3(1, 3, 5) / 6.0));
    float bar = 1.0 + fraction(u_hum) * sin(TAU * fract(point.y - elapsed(u_speed)));
    vec2 squared = centered * centered, edge = 1.0 - fraction(1.5 * curvature) * squared * squared * squared;
    gl_FragColor = premultiplied(unpremultiplied(color) * stripes * (lines * bar * edge.x * edge.y), color.a);
}
