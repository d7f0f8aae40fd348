/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Corrects the colour of the light, or warms or cools the picture.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "temperature", "TYPE": "float", "DEFAULT": 6500, "MIN": 2000, "MAX": 15000,
         "DESCRIPTION": "Of the light, in kelvins. 6500 keeps the picture, more warms it, and less cools it."},
        {"NAME": "tint", "TYPE": "float", "DEFAULT": 0, "MIN": -150, "MAX": 150,
         "DESCRIPTION": "Above 0 turns the picture towards magenta, and below 0 towards green."},
        {"NAME": "neutral", "TYPE": "color", "DEFAULT": "#00000000",
         "DESCRIPTION": "A colour that should become grey. Unless clear, it replaces the temperature and the tint."}
    ]
}*/

#include "common/color.glsl"

// Column by column: from linear sRGB to CIE XYZ, and from there to Bradford's cone responses.
const mat3 XYZ_OF_RGB = mat3(0.4124, 0.2126, 0.0193, 0.3576, 0.7152, 0.1192, 0.1805, 0.0722, 0.9505);
const mat3 CONES_OF_XYZ = mat3(0.8951, -0.7502, 0.0389, 0.2664, 1.7135, -0.0685, -0.1614, 0.0367, 1.0296);

// A black body's chromaticity in CIE 1960 (u, v), by Krystek's approximation.
vec2 blackBody(float kelvins) {
    vec3 powers = vec3(1.0, kelvins, kelvins * kelvins);
    float u = dot(powers, vec3(0.860117757, 1.54118254e-4, 1.28641212e-7))
        / dot(powers, vec3(1.0, 8.42420235e-4, 7.08145163e-7));
    float v = dot(powers, vec3(0.317398726, 4.22806245e-5, 4.20481691e-8))
        / dot(powers, vec3(1.0, -2.89741816e-5, 1.61456053e-7));
    return vec2(u, v);
}

// A light in XYZ. A tint of 3,000 moves it one unit away from the black bodies, towards green, as in DNG.
vec3 lightOf(float kelvins, float tint) {
    vec2 along = normalize(blackBody(kelvins * 1.02) - blackBody(kelvins / 1.02));
    // A warm light is taken for a lamp, and a cool one for daylight, which is a little greener than a black body.
    float green = 0.0032 * smoothstep(4000.0, 5000.0, kelvins) + tint / 3000.0;
    vec2 uv = blackBody(kelvins) + vec2(along.y, -along.x) * green;
    return vec3(1.5 * uv.x, uv.y, 2.0 - 0.5 * uv.x - 5.0 * uv.y);
}

// At a luminance of 1. A strong tint can ask for a light that does not exist, whose response would be negative.
vec3 conesOf(vec3 xyz) { return max(CONES_OF_XYZ * xyz / xyz.y, 0.02); }

vec3 coneGains() {
    if (u_neutral.a > 0.0) {
        vec3 neutral = max(linearOf(unpremultiplied(u_neutral)), 1e-6);
        return conesOf(XYZ_OF_RGB * vec3(1.0)) / conesOf(XYZ_OF_RGB * neutral);
    }
    vec3 light = lightOf(clamp(u_temperature, 1000.0, 50000.0), clamp(u_tint, -300.0, 300.0));
    return conesOf(lightOf(6500.0, 0.0)) / conesOf(light);
}

// Von Kries adaptation, as one matrix on linear sRGB.
mat3 adaptation() {
    mat3 conesOfRGB = CONES_OF_XYZ * XYZ_OF_RGB;
    vec3 gains = coneGains();
    return inverse(conesOfRGB) * matrixCompMult(mat3(gains, gains, gains), conesOfRGB);
}

void main() {
    vec4 pixel = texture(u_texture, v_tex_coord);
    vec3 light = adaptation() * linearOf(unpremultiplied(pixel));
    gl_FragColor = premultiplied(encodedOf(max(light, 0.0)), pixel.a);
}
