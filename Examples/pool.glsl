// The tiled floor of a swimming pool, with a ring floating above it. It needs no input:
//
//     caustic apply --size 1200x630 -e Examples/pool.glsl -o pool.png

float random(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell) + 1000) * uvec2(2654435761u, 2246822519u);
    uint mixed = (bits.x ^ bits.y) * 3266489917u;
    return float((mixed ^ mixed >> 15) & 0xffffu) / 65535.0;
}

// 1 inside a shape and 0 outside, given the distance to its edge in heights of the picture.
float inside(float distance, float blur) { return smoothstep(blur, -blur, distance); }

// Sunlight that the surface has gathered into bright threads.
float sunlight(vec2 place) {
    vec2 bent = place * 9.0;
    for (float wave = 1.0; wave <= 3.0; wave++) {
        bent += 0.55 / wave * sin(wave * 1.3 * bent.yx + vec2(1.7, 4.1) * wave + u_time);
    }
    float thread = abs(sin(bent.x) + sin(bent.y * 1.2) + sin((bent.x - bent.y) * 0.8));
    return exp(-4.5 * thread);
}

void main() {
    float pixel = 1.0 / u_sprite_size.y;
    vec2 place = (gl_FragCoord.xy - 0.5 * u_sprite_size) * pixel;

    vec2 grid = place * 14.0 + 0.5;
    vec2 tile = floor(grid);
    bool isLane = abs(tile.y) == 4.0;
    vec3 color = isLane ? vec3(0.04, 0.20, 0.48) : mix(vec3(0.05, 0.55, 0.78), vec3(0.25, 0.76, 0.86), v_tex_coord.x);
    color *= 0.93 + 0.14 * random(tile);
    vec2 fromMiddle = abs(fract(grid) - 0.5);
    color = mix(vec3(0.72, 0.92, 0.95), color, inside((max(fromMiddle.x, fromMiddle.y) - 0.47) / 14.0, pixel));

    vec2 ring = place - vec2(0.42, 0.04);
    float shadow = inside(abs(length(ring + vec2(0.06, 0.07)) - 0.21) - 0.075, 0.03);
    color = color * (1.0 - 0.35 * shadow) + 0.38 * sunlight(place) * (1.0 - shadow);

    float across = (length(ring) - 0.21) / 0.075;
    vec3 normal = vec3(normalize(ring) * across, sqrt(max(0.0, 1.0 - across * across)));
    float light = max(0.0, dot(normal, normalize(vec3(0.4, 0.5, 0.8))));
    vec3 paint = mix(vec3(1.0, 0.33, 0.27), vec3(1.0), smoothstep(-0.02, 0.02, sin(4.0 * atan(ring.y, ring.x) + 1.0)));
    color = mix(color, paint * (0.6 + 0.4 * light) + 0.3 * pow(light, 40.0), inside((abs(across) - 1.0) * 0.075, pixel));

    gl_FragColor = vec4(color, 1.0);
}
