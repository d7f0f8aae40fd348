/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Blurs the picture with a Gaussian.",
    "INPUTS": [
        {"NAME": "radius", "TYPE": "float", "DEFAULT": 8, "MIN": 0, "MAX": 100, "UNIT": "pixels",
         "DESCRIPTION": "The Gaussian's standard deviation, in pixels."}
    ],
    "PASSES": [
        {"TARGET": "across",
         "WIDTH": "ceil($WIDTH / max(1, floor(min($radius, 16384) * 0.375 + 0.5))) + 2"},
        {"TARGET": "reduced", "WHEN": "$radius >= 4",
         "WIDTH": "ceil($WIDTH / floor(min($radius, 16384) * 0.375 + 0.5)) + 2",
         "HEIGHT": "ceil($HEIGHT / floor(min($radius, 16384) * 0.375 + 0.5)) + 2"},
        {}
    ]
}*/

// A wide blur changes slowly, so it is computed only at every `spacing`-th pixel and then interpolated. The taps
// grow with the radius while the places shrink with it, which keeps the cost flat. Both targets have a border of
// one texel, so that interpolation never meets the edge mode a second time.
float radius = clamp(u_radius, 0.0, 16384.0);
float spacing = max(1.0, floor(radius * 0.375 + 0.5));
// Linear interpolation blurs too, and its variance is taken off here.
float variance = max(radius * radius - (spacing * spacing - 1.0) / 6.0, 1e-6);

// The Gaussian mean along one axis around the centre of a pixel. One linear sample weighs two pixels.
vec4 gaussian(sampler2D source, vec2 centre, vec2 direction) {
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    // A blur many times as wide as the picture would cost more taps, and hardly look different.
    float length = dot(direction, u_sprite_size);
    float spread = min(variance, 4.0 * length * length + 1e6);

    vec4 sum = texture(source, centre * texel);
    float total = 1.0;
    for (float i = 1.0; i <= ceil(3.0 * sqrt(spread)); i += 2.0) {
        float inner = exp(-0.5 * i * i / spread);
        float weight = inner + exp(-0.5 * (i + 1.0) * (i + 1.0) / spread);
        vec2 offset = direction * (i + 1.0 - inner / max(weight, 1e-30));
        sum += weight * (texture(source, (centre - offset) * texel) + texture(source, (centre + offset) * texel));
        total += 2.0 * weight;
    }
    return sum / total;
}

// The pixel at which a reduced target's texel is computed.
float pixelOf(float texel) { return (texel - 1.5) * spacing + floor(spacing / 2.0) + 0.5; }

void main() {
#if PASSINDEX == 0
    gl_FragColor = gaussian(u_texture, vec2(pixelOf(gl_FragCoord.x), gl_FragCoord.y), vec2(1, 0));
#elif PASSINDEX == 1
    gl_FragColor = gaussian(across, vec2(gl_FragCoord.x, pixelOf(gl_FragCoord.y)), vec2(0, 1));
#else
    if (spacing == 1.0) {
        gl_FragColor = gaussian(across, gl_FragCoord.xy + vec2(1, 0), vec2(0, 1));
    } else {
        vec2 texel = (gl_FragCoord.xy - 0.5 - floor(spacing / 2.0)) / spacing + 1.5;
        gl_FragColor = texture(reduced, texel / vec2(textureSize(reduced, 0)));
    }
#endif
}
