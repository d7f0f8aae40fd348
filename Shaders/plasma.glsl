/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Draws flowing bands of colour from overlapping waves.",
    "CATEGORIES": ["Generator"],
    "INPUTS": [
        {"NAME": "frequency", "TYPE": "float", "DEFAULT": 7, "MIN": 1, "MAX": 20,
         "DESCRIPTION": "How close together the waves are."},
        {"NAME": "hue", "TYPE": "float", "DEFAULT": 0, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "Moves the colours along their cycle, in radians."},
        {"NAME": "spread", "TYPE": "float", "DEFAULT": 0.9, "MIN": 0, "MAX": 2.0944,
         "DESCRIPTION": "How far apart red, green and blue are in the cycle, in radians: 0 is grey."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 4,
         "DESCRIPTION": "How fast the waves move."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"

void main() {
    float time = elapsed(u_speed);
    vec2 position = (gl_FragCoord.xy - 0.5 * u_sprite_size) / shorterSide() * bounded(u_frequency);
    float height = sin(position.x + time)
        + sin(1.2 * position.y + sin(0.7 * position.x - 0.6 * time))
        + sin(dot(position, vec2(0.6, -0.8)) + 0.8 * time)
        + sin(1.3 * distance(position, 2.0 * heading(0.4 * time + 2.0)));
    vec3 phases = 1.3 * height + bounded(u_hue) + vec3(0, 1, 2) * bounded(u_spread);
    gl_FragColor = vec4(0.5 + 0.45 * cos(phases), 1.0);
}
