// Ray marching with loops that end at a different step for each pixel: a lit scene with soft shadows.
float scene(vec3 point) {
    vec3 cell = vec3(mod(point.x, 3.0) - 1.5, point.y - 0.7, mod(point.z, 3.0) - 1.5);
    float box = length(max(abs(cell) - 0.45, 0.0)) - 0.08;
    float ball = length(cell - vec3(0.0, 0.75, 0.0)) - 0.4;
    float blend = clamp(0.5 + (ball - box), 0.0, 1.0);
    return min(point.y, mix(ball, box, blend) - 0.5 * blend * (1.0 - blend));
}

float shadow(vec3 point, vec3 direction) {
    float light = 1.0;
    for (float travelled = 0.05; travelled < 5.0;) {
        float room = scene(point + direction * travelled);
        if (room < 0.001) return 0.0;
        light = min(light, 10.0 * room / travelled);
        travelled += max(room, 0.05);
    }
    return light;
}

void main() {
    vec3 eye = vec3(0.3, 3.0, u_time);
    vec3 ray = normalize(vec3((gl_FragCoord.xy - 0.5 * u_sprite_size) / u_sprite_size.y, 1.0) - vec3(0.0, 0.35, 0.0));
    float travelled = 0.0;
    for (int stride = 0; stride < 96; stride++) {
        float room = scene(eye + ray * travelled);
        if (room < 0.001 * travelled || travelled > 40.0) break;
        travelled += room;
    }
    vec3 color = vec3(0.6, 0.75, 0.9);
    if (travelled < 40.0) {
        vec3 point = eye + ray * travelled, sun = normalize(vec3(0.6, 0.7, -0.4));
        vec2 nudge = vec2(0.002, 0.0);
        vec3 normal = normalize(vec3(scene(point + nudge.xyy), scene(point + nudge.yxy), scene(point + nudge.yyx)) - scene(point));
        vec3 lit = vec3(0.9, 0.7, 0.5) * (0.15 + max(dot(normal, sun), 0.0) * shadow(point, sun));
        color = mix(color, lit, exp(-0.002 * travelled * travelled));
    }
    gl_FragColor = vec4(sqrt(color), 1.0);
}
