/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Turns every colour around the colour wheel.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "angle", "TYPE": "float", "DEFAULT": 2, "MIN": -3.1416, "MAX": 3.1416,
         "DESCRIPTION": "How far, in radians: a third of a turn takes red to green."}
    ]
}*/

#include "common/color.glsl"
#include "common/geometry.glsl"

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 straight = unpremultiplied(color);
    // A rotation of the colour cube about its grey diagonal.
    vec2 turn = heading(u_angle);
    vec3 gray = vec3(dot(straight, vec3(1.0 / 3.0)));
    vec3 sideways = (straight.brg - straight.gbr) / sqrt(3.0);
    gl_FragColor = premultiplied(gray + (straight - gray) * turn.x + sideways * turn.y, color.a);
}
