// Fractal noise: six octaves of value noise, warped by themselves.
float hash(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1379, 0.2113, 0.1741));
    mixed += dot(mixed, mixed.zxy + 17.3);
    return fract(mixed.x * (mixed.y + mixed.z));
}

float noise(vec2 place) {
    vec2 cell = floor(place), within = fract(place);
    within = within * within * (3.0 - 2.0 * within);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), within.x),
               mix(hash(cell + vec2(0, 1)), hash(cell + vec2(1, 1)), within.x), within.y);
}

float fractal(vec2 place) {
    float sum = 0.0, weight = 0.5;
    for (int octave = 0; octave < 6; octave++) {
        sum += weight * noise(place);
        place = mat2(1.6, 1.2, -1.2, 1.6) * place;
        weight *= 0.5;
    }
    return sum;
}

void main() {
    vec2 place = 4.0 * gl_FragCoord.xy / u_sprite_size.y + u_time * 0.1;
    gl_FragColor = vec4(mix(vec3(0.2, 0.4, 0.8), vec3(1.0), fractal(place + fractal(place))), 1.0);
}
