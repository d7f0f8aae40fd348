/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Draws four colours that flow into one another.",
    "CATEGORIES": ["Generator"],
    "INPUTS": [
        {"NAME": "topLeft", "TYPE": "color", "DEFAULT": "#5b3df5",
         "DESCRIPTION": "The colour at the top left."},
        {"NAME": "topRight", "TYPE": "color", "DEFAULT": "#ff5fa2",
         "DESCRIPTION": "The colour at the top right."},
        {"NAME": "bottomLeft", "TYPE": "color", "DEFAULT": "#19c8f0",
         "DESCRIPTION": "The colour at the bottom left."},
        {"NAME": "bottomRight", "TYPE": "color", "DEFAULT": "#ffc46b",
         "DESCRIPTION": "The colour at the bottom right."},
        {"NAME": "warp", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much the mesh bends: 0 keeps it square."},
        {"NAME": "speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 3,
         "DESCRIPTION": "How fast it flows."}
    ]
}*/

#include "common/bounds.glsl"

void main() {
    float time = elapsed(u_speed), warp = bounded(u_warp);
    vec2 point = v_tex_coord;
    point += 0.3 * warp * sin(point.yx * vec2(4.7, 5.3) + vec2(0.6, 2.4) + time * vec2(1.0, 0.8));
    point += 0.15 * warp * sin(point.yx * vec2(7.1, 6.1) + vec2(3.5, 0.9) - time * vec2(0.7, 1.2));
    vec2 blend = smoothstep(0.0, 1.0, point);
    vec4 color = mix(mix(u_bottomLeft, u_bottomRight, blend.x), mix(u_topLeft, u_topRight, blend.x), blend.y);
    gl_FragColor = vec4(color.rgb, 1.0);
}
