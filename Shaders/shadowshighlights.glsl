/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Lifts the shadows and recovers the highlights, keeping their hue and detail.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "shadows", "TYPE": "float", "DEFAULT": 0.5, "MIN": -1, "MAX": 1,
         "DESCRIPTION": "Above 0 lifts the shadows, and below 0 deepens them."},
        {"NAME": "highlights", "TYPE": "float", "DEFAULT": -0.5, "MIN": -1, "MAX": 1,
         "DESCRIPTION": "Below 0 recovers the highlights, and above 0 brightens them."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.03, "MIN": 0.01, "MAX": 0.2,
         "DESCRIPTION": "The size of the detail that is kept, as a share of the picture's longer side."}
    ],
    "PASSES": [
        {"TARGET": "samples",
         "WIDTH": "8 * ceil($WIDTH / max($WIDTH, $HEIGHT) / min(max($radius, 0.01), 1))",
         "HEIGHT": "8 * ceil($HEIGHT / max($WIDTH, $HEIGHT) / min(max($radius, 0.01), 1))"},
        {"TARGET": "cells", "FLOAT": true,
         "WIDTH": "ceil($WIDTH / max($WIDTH, $HEIGHT) / min(max($radius, 0.01), 1))",
         "HEIGHT": "13 * ceil($HEIGHT / max($WIDTH, $HEIGHT) / min(max($radius, 0.01), 1))"},
        {"TARGET": "grid",
         "WIDTH": "ceil($WIDTH / max($WIDTH, $HEIGHT) / min(max($radius, 0.01), 1))",
         "HEIGHT": "13 * ceil($HEIGHT / max($WIDTH, $HEIGHT) / min(max($radius, 0.01), 1))"},
        {}
    ]
}*/

// A pixel's gain follows the mean luma of those around it that are about as bright: a bilateral filter. Detail
// shares one gain, and so keeps its contrast, while the two sides of an edge do not mix, and so get no halo.
// The filter is computed on a coarse grid, with a layer for each band of luma. The layers lie one above the other.

#include "common/color.glsl"
#include "common/noise.glsl"

// The sizes of the passes repeat these two.
const int SAMPLES_ACROSS_CELL = 8;
const int LAYERS = 13;

// The standard deviation of a layer's band.
const float BAND = 0.06;

// For one cell of one layer: the sums of weighted luma, of weight and of alpha.
vec3 gathered(ivec2 texel) {
    int rows = int(RENDERSIZE.y) / LAYERS;
    float middle = float(texel.y / rows) / float(LAYERS - 1);
    ivec2 corner = ivec2(texel.x, texel.y % rows) * SAMPLES_ACROSS_CELL;
    vec3 sum = vec3(0.0);
    for (int y = 0; y < SAMPLES_ACROSS_CELL; y++) {
        for (int x = 0; x < SAMPLES_ACROSS_CELL; x++) {
            vec4 sampled = texelFetch(samples, corner + ivec2(x, y), 0);
            float away = (sampled.r - middle) / BAND;
            float weight = exp(-0.5 * away * away);
            sum += sampled.a * vec3(weight * sampled.r, weight, 1.0);
        }
    }
    return sum;
}

// A Gaussian blur within a layer, divided by alpha so that a translucent picture is treated as an opaque one is.
vec2 blurred(ivec2 texel) {
    ivec2 size = ivec2(RENDERSIZE) / ivec2(1, LAYERS);
    ivec2 first = ivec2(0, texel.y / size.y * size.y);
    vec3 sum = vec3(0.0);
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            ivec2 cell = clamp(texel + ivec2(x, y), first, first + size - 1);
            sum += exp(-0.5 * float(x * x + y * y)) * texelFetch(cells, cell, 0).xyz;
        }
    }
    return sum.xy / max(sum.z, 1e-6);
}

vec2 gridAt(int column, int row) { return texelFetch(grid, ivec2(column, row), 0).xy; }

// One layer at this pixel. It is interpolated here, since the sampler's filter is the user's to choose.
vec2 layerHere(int layer) {
    ivec2 size = textureSize(grid, 0) / ivec2(1, LAYERS);
    vec2 place = max(v_tex_coord * vec2(size) - 0.5, 0.0);
    ivec2 low = ivec2(place);
    ivec2 high = min(low + 1, size - 1);
    ivec2 rows = ivec2(low.y, high.y) + layer * size.y;
    vec2 way = fract(place);
    vec2 bottom = mix(gridAt(low.x, rows.x), gridAt(high.x, rows.x), way.x);
    vec2 top = mix(gridAt(low.x, rows.y), gridAt(high.x, rows.y), way.x);
    return mix(bottom, top, way.y);
}

// The mean luma of the pixels near this one that are about as bright as `level`.
float surroundings(float level) {
    float depth = level * float(LAYERS - 1);
    int layer = min(int(depth), LAYERS - 2);
    vec2 sum = mix(layerHere(layer), layerHere(layer + 1), depth - float(layer));
    // The pixel counts a little itself, since the samples may have missed all that are like it.
    sum += 0.02 * vec2(level, 1.0);
    return sum.x / sum.y;
}

// The factor on a tone's distance from black, or from white. It fades out towards the other end, and at no amount
// so fast that two tones change places.
float stretch(float amount, float away) {
    float nearness = (1.0 - away) * (1.0 - away);
    return exp2(1.5 * clamp(amount, -1.5, 1.5) * nearness * nearness);
}

// One gain for all channels keeps the hue, provided that none clips. So a rise eases off as it nears white.
vec3 scaled(vec3 color, float gain) {
    float peak = max(color.r, max(color.g, color.b));
    float rise = max(gain - 1.0, 0.0) * peak;
    float room = 1.0 - peak;
    float share = gain > 1.0 ? room / sqrt(room * room + rise * rise + 1e-12) : 1.0;
    return color * mix(1.0, gain, share);
}

void main() {
#if PASSINDEX == 0
    // Evenly spaced samples would beat against a fine pattern.
    vec2 texel = floor(gl_FragCoord.xy);
    vec2 place = (texel + randomPair(texel, 0)) / RENDERSIZE;
    ivec2 size = textureSize(u_texture, 0);
    vec4 pixel = texelFetch(u_texture, min(ivec2(place * vec2(size)), size - 1), 0);
    gl_FragColor = vec4(vec3(luma(unpremultiplied(pixel))), pixel.a);
#elif PASSINDEX == 1
    gl_FragColor = vec4(gathered(ivec2(gl_FragCoord.xy)), 1.0);
#elif PASSINDEX == 2
    gl_FragColor = vec4(blurred(ivec2(gl_FragCoord.xy)), 0.0, 1.0);
#else
    vec4 pixel = texture(u_texture, v_tex_coord);
    vec3 color = unpremultiplied(pixel);
    float level = luma(color);
    float around = surroundings(level);
    float lift = level * (stretch(u_shadows, around) - 1.0);
    float drop = (1.0 - level) * (stretch(-u_highlights, 1.0 - around) - 1.0);
    float gain = 1.0 + (lift - drop) / max(level, 1e-4);
    gl_FragColor = premultiplied(scaled(color, gain), pixel.a);
#endif
}
