/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Adds the grain of photographic film.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How strong the grain is."},
        {"NAME": "size", "TYPE": "float", "DEFAULT": 1.5, "MIN": 1, "MAX": 8, "UNIT": "pixels",
         "DESCRIPTION": "The width of a grain, in pixels."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 24, "MIN": 0, "MAX": 60,
         "DESCRIPTION": "New patterns a second."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"
#include "common/noise.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    // The nudge keeps a time that is exactly a frame's from falling into the frame before.
    int frame = int(floor(elapsed(u_speed) + 0.01));
    // Turned, so that the lattice of the noise does not beat against the pixels.
    float grain = gradientNoise(turned(gl_FragCoord.xy, 0.6) / positive(u_size), frame);
    // As on film, the middle tones show the most, and black and white stay clean.
    float gray = luma(straight);
    float visibility = 2.0 * sqrt(max(gray * (1.0 - gray), 0.0));
    gl_FragColor = premultiplied(straight + bounded(u_amount) * grain * visibility, color.a);
}
