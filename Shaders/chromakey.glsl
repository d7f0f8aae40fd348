/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Makes one colour clear, as with a green screen.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "color", "TYPE": "color", "DEFAULT": "#00b140",
         "DESCRIPTION": "The colour to take out, in light and in shade."},
        {"NAME": "tolerance", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How different a colour can be, and still be taken out."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.2, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The further difference over which colours come back."},
        {"NAME": "spill", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much of the key's tint is taken from what remains."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"

// A colour at full brightness, so that shade on the screen does not matter. Near black, hue is only noise.
vec3 brightened(vec3 color) { return color / max(max(color.r, color.g), max(color.b, 0.2)); }

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    float beyond = distance(brightened(straight), brightened(unpremultiplied(u_color))) - bounded(u_tolerance);
    float softness = positive(u_softness);
    float tinted = fraction(u_spill) * (1.0 - smoothstep(0.0, softness + 0.3, beyond));
    float kept = smoothstep(0.0, softness, beyond);
    gl_FragColor = premultiplied(mix(straight, vec3(luma(straight)), tinted), color.a * kept);
}
