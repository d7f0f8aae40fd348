/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Casts the moving net of light that is seen on the floor of a pool.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "size", "TYPE": "float", "DEFAULT": 90, "MIN": 20, "MAX": 400, "UNIT": "pixels",
         "DESCRIPTION": "The width of a mesh of the net, in pixels."},
        {"NAME": "intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 2,
         "DESCRIPTION": "How bright the light is."},
        {"NAME": "refraction", "TYPE": "float", "DEFAULT": 3, "MIN": 0, "MAX": 20, "UNIT": "pixels",
         "DESCRIPTION": "How far the water bends the picture, in pixels."},
        {"NAME": "color", "TYPE": "color", "DEFAULT": "#e0fbff",
         "DESCRIPTION": "The colour of the light."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4,
         "DESCRIPTION": "How fast the water moves."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/geometry.glsl"
#include "common/noise.glsl"

// Bright on the borders between the cells around wandering points, and brightest where three cells meet.
float net(vec2 position, float time, int seed) {
    vec2 home = floor(position);
    vec3 nearest = vec3(9.0);  // The three least squared distances, in order.
    for (int i = 0; i < 9; i++) {
        vec2 cell = home + vec2(i % 3 - 1, i / 3 - 1);
        vec2 offset = cell - position + 0.5 + 0.33 * sin(TAU * randomPair(cell, seed) + time * vec2(1.0, 0.8));
        nearest = min(nearest, max(vec3(dot(offset, offset)), vec3(0.0, nearest.xy)));
    }
    vec2 gaps = nearest.yz - nearest.x;
    float knot = exp(-3.0 * gaps.y);
    return exp(-gaps.x / (0.035 + 0.11 * knot)) * (0.45 + 0.55 * knot) + 0.25 * exp(-4.0 * gaps.x);
}

void main() {
    float time = elapsed(u_speed);
    vec2 position = gl_FragCoord.xy / positive(u_size);
    // Swells bend the cells' straight borders.
    vec2 swell = sin(position.yx * vec2(3.1, 3.7) + position * 1.3 + time * vec2(0.9, -0.7))
        + 0.4 * sin(position.yx * vec2(7.3, 6.7) - position * 2.9 + time * vec2(-1.3, 1.1));
    position += 0.12 * swell;
    float light = 0.8 * net(position, time, 0) + 0.35 * net(turned(position, 0.9) * 1.6, -time, 1);

    vec4 color = pictureAt(gl_FragCoord.xy + swell * bounded(u_refraction));
    vec3 added = u_color.rgb * fraction(light * bounded(u_intensity));
    gl_FragColor = premultiplied(mix(unpremultiplied(color), vec3(1.0), added), color.a);
}
