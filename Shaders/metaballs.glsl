/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Draws drifting drops that merge when they meet.",
    "CATEGORIES": ["Generator"],
    "INPUTS": [
        {"NAME": "count", "TYPE": "int", "DEFAULT": 10, "MIN": 1, "MAX": 32,
         "DESCRIPTION": "How many drops there are."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.11, "MIN": 0.02, "MAX": 0.3,
         "DESCRIPTION": "The radius of a lone drop, as a share of the picture's shorter side."},
        {"NAME": "color", "TYPE": "color", "DEFAULT": "#ff4d7e",
         "DESCRIPTION": "The colour of a drop's rim."},
        {"NAME": "core", "TYPE": "color", "DEFAULT": "#ffc25c",
         "DESCRIPTION": "The colour of its middle."},
        {"NAME": "background", "TYPE": "color", "DEFAULT": "#170f33",
         "DESCRIPTION": "The colour behind the drops."},
        {"NAME": "seed", "TYPE": "int", "DEFAULT": 0, "MIN": 0, "MAX": 100,
         "DESCRIPTION": "Chooses another pattern."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 3,
         "DESCRIPTION": "How fast they drift."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"
#include "common/noise.glsl"

void main() {
    float radius = positive(u_radius * shorterSide()), field = 1e-20;
    vec2 room = max(0.5 * u_sprite_size - 1.2 * radius, 0.0);
    for (int i = 0; i < clamp(u_count, 1, 64); i++) {
        vec2 start = TAU * randomPair(vec2(i, 0), u_seed), rate = 0.5 + randomPair(vec2(i, 1), u_seed);
        vec2 center = 0.5 * u_sprite_size + room * sin(start + rate * elapsed(u_speed));
        vec2 offset = (gl_FragCoord.xy - center) / radius;
        // 1 on a lone drop's rim, and finite in its middle.
        float nearness = 2.0 / (1.0 + dot(offset, offset));
        field += nearness * nearness * nearness;
    }
    // The inverse of the above: for a lone drop, the squared distance from its centre, in radii.
    float squared = 2.0 * pow(field, -1.0 / 3.0) - 1.0;
    float covered = fraction(0.5 + 0.5 * (1.0 - squared) * radius);
    vec3 drop = mix(u_core.rgb, u_color.rgb, smoothstep(-0.4, 1.0, squared));
    gl_FragColor = vec4(mix(u_background.rgb, drop, covered), 1.0);
}
