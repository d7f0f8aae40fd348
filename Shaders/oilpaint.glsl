/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Flattens detail into dabs of paint, and keeps the edges between them.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 5, "MIN": 1, "MAX": 30, "UNIT": "pixels",
         "DESCRIPTION": "The size of a dab, in pixels."},
        {"NAME": "sharpness", "TYPE": "float", "DEFAULT": 0.7, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How crisp the edges between dabs are."},
        {"NAME": "brushwork", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How plain the marks of the brush are."}
    ],
    "PASSES": [
        {"TARGET": "meanAcross",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "mean",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "detail"},
        {"TARGET": "roughnessAcross",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "roughness",
         "WIDTH": "ceil($WIDTH / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(max(1, min($radius * 0.375, 16384) * 0.375 + 0.5))) + 2"},
        {}
    ]
}*/

#include "common/bounds.glsl"
#include "common/color.glsl"
#include "common/gaussian.glsl"
#include "common/geometry.glsl"
#include "common/noise.glsl"

// After Kuwahara's filter: a pixel takes its colour from the calmest of the patches around it. The mean and the
// roughness of every patch are blurs, which keeps the cost flat in the radius.
float patchRadius = 0.375 * u_radius;

void main() {
#if PASSINDEX == 0
    gl_FragColor = blurAcross(u_texture, patchRadius, 0.0);
#elif PASSINDEX == 1
    gl_FragColor = blurDown(meanAcross, patchRadius, 0.0);
#elif PASSINDEX == 2
    vec4 departure = texture(u_texture, v_tex_coord) - blurAt(mean, patchRadius, gl_FragCoord.xy);
    gl_FragColor = vec4(0.5 * length(departure));
#elif PASSINDEX == 3
    gl_FragColor = blurAcross(detail, patchRadius, 0.0);
#elif PASSINDEX == 4
    gl_FragColor = blurDown(roughnessAcross, patchRadius, 0.0);
#else
    // The bristles are noise stretched along a wandering diagonal. They drag the paint, and leave ridges in it.
    float radius = clamp(u_radius, 0.0, 1e6), brushwork = fraction(u_brushwork);
    vec2 canvas = turned(gl_FragCoord.xy, -0.6) / max(radius, 3.0);
    canvas.y += 3.0 * gradientNoise(canvas / 7.0, 0);
    float bristle = brushwork * gradientNoise(canvas * vec2(0.25, 1.3), 1);
    vec2 here = gl_FragCoord.xy + heading(0.6) * 3.0 * radius * bristle;

    vec4 color = pictureAt(here), sum = vec4(0.0);
    for (float i = 0.0; i < 8.0; i++) {
        vec2 position = here + heading((i + 0.5) * TAU / 8.0) * radius;
        vec4 paint = blurAt(mean, patchRadius, position);
        // A patch of another colour counts as rough, or a calm background would eat into thin shapes.
        float unrest = blurAt(roughness, patchRadius, position).r + 0.15 * distance(paint, color) + 0.01;
        sum += paint * pow(unrest, -10.0 * fraction(u_sharpness));
    }
    vec3 dab = unpremultiplied(sum.a > 0.0 ? sum : color);
    gl_FragColor = premultiplied(dab * (1.0 + 0.25 * bristle), color.a);
#endif
}
