/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Keeps one band sharp and blurs more with distance from it, like a tilt-shift lens.",
    "CATEGORIES": ["Blur and light"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 60, "UNIT": "pixels",
         "DESCRIPTION": "The greatest blur: a Gaussian's standard deviation, in pixels."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "A point in the middle of the band, from 0 to 1 from the bottom left."},
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -1.5708, "MAX": 1.5708,
         "DESCRIPTION": "The band's slope, in radians anticlockwise from level."},
        {"NAME": "width", "TYPE": "float", "DEFAULT": 0.2, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "The width of the sharp band, as a share of the picture's shorter side."},
        {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.35, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How far the blur takes to reach its greatest, as a share of the shorter side."}
    ],
    "PASSES": [
        {"TARGET": "lightAcross",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.125, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "light", "WHEN": "$radius * 0.125 >= 4",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.125, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius * 0.125, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "mediumAcross",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "medium", "WHEN": "$radius * 0.375 >= 4",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "heavyAcross",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "heavy", "WHEN": "$radius >= 4",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {}
    ]
}*/

#include "common/bounds.glsl"
#include "common/gaussian.glsl"
#include "common/geometry.glsl"

// Three even blurs cost the same at any radius, and each pixel blends the two nearest to its own.
const float LIGHT = 0.125, MEDIUM = 0.375;

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, u_radius * LIGHT, 0.0);
#elif PASSINDEX == 1
    gl_FragColor = blurDown(lightAcross, u_radius * LIGHT, 0.0);
#elif PASSINDEX == 2
    gl_FragColor = blurAcross(u_texture, u_radius * MEDIUM, 0.0);
#elif PASSINDEX == 3
    gl_FragColor = blurDown(mediumAcross, u_radius * MEDIUM, 0.0);
#elif PASSINDEX == 4
    gl_FragColor = blurAcross(u_texture, u_radius, 0.0);
#elif PASSINDEX == 5
    gl_FragColor = blurDown(heavyAcross, u_radius, 0.0);
#else
    float fromBand = abs(turned(gl_FragCoord.xy - positionOf(u_center), -u_angle).y) / shorterSide();
    float share = smoothstep(0.0, positive(u_softness), fromBand - 0.5 * bounded(u_width));
    vec3 blend = clamp((share - vec3(0.0, LIGHT, MEDIUM)) / vec3(LIGHT, MEDIUM - LIGHT, 1.0 - MEDIUM), 0.0, 1.0);
    vec4 color = texture(u_texture, v_tex_coord);
    color = mix(color, blurHere(lightAcross, light, u_radius * LIGHT), blend.x);
    color = mix(color, blurHere(mediumAcross, medium, u_radius * MEDIUM), blend.y);
    gl_FragColor = mix(color, blurHere(heavyAcross, heavy, u_radius), blend.z);
#endif
}
