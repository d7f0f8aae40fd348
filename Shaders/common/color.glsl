// By the weights of Rec. 709.
float luma(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// Between sRGB and linear light.
vec3 linearOf(vec3 encoded) {
    return mix(encoded / 12.92, pow((encoded + 0.055) / 1.055, vec3(2.4)), step(0.04045, encoded));
}

vec3 encodedOf(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

vec3 unpremultiplied(vec4 color) { return clamp(color.rgb / max(color.a, 1e-6), 0.0, 1.0); }
vec4 premultiplied(vec3 color, float alpha) { return vec4(clamp(color, 0.0, 1.0) * alpha, alpha); }

// A straight colour under a coat of premultiplied paint.
vec3 painted(vec3 color, vec4 paint) { return color * (1.0 - paint.a) + paint.rgb; }

// Scales the light, and keeps the alpha.
vec4 lit(vec4 color, float gain) { return vec4(clamp(color.rgb * gain, 0.0, color.a), color.a); }

// One channel from each of three samples. Their mean alpha avoids a dark fringe, but must still cover the colour.
vec4 channelsOf(vec4 red, vec4 green, vec4 blue) {
    float alpha = (red.a + green.a + blue.a) / 3.0;
    return vec4(red.r, green.g, blue.b, max(max(alpha, red.r), max(green.g, blue.b)));
}
