/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Lays a round magnifying glass on the picture.",
    "CATEGORIES": ["Distortion"],
    "INPUTS": [
        {"NAME": "magnification", "TYPE": "float", "DEFAULT": 1.8, "MIN": 0.5, "MAX": 5,
         "DESCRIPTION": "How many times larger the middle looks."},
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 0.35, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Its radius, as a share of the picture's shorter side."},
        {"NAME": "center", "TYPE": "vec2", "DEFAULT": [0.5, 0.5], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "The middle of the lens, from 0 to 1 from the bottom left."},
        {"NAME": "refraction", "TYPE": "float", "DEFAULT": 0.6, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much the rim bends the picture: 0 is a flat lens."},
        {"NAME": "shine", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much the rim catches the light."}
    ]
}*/

#include "common/bounds.glsl"
#include "common/geometry.glsl"

void main() {
    vec2 center = positionOf(u_center), offset = gl_FragCoord.xy - center;
    float radius = positive(u_radius * shorterSide()), fromCenter = length(offset);
    float reach = fraction(fromCenter / radius);
    float rim = pow(reach, 6.0);
    float scale = mix(1.0 / positive(u_magnification), 1.3, bounded(u_refraction) * rim);
    vec4 seen = pictureAt(center + offset * scale);

    // Light from the top left glints on the near rim, and again on the far one.
    float facing = dot(offset / positive(fromCenter), vec2(-0.6, 0.8));
    float glint = fraction(bounded(u_shine) * rim * rim * rim * (0.3 + 1.4 * facing * facing));
    seen = mix(seen, vec4(seen.a), glint);
    gl_FragColor = mix(texture(u_texture, v_tex_coord), seen, fraction(radius - fromCenter + 0.5));
}
