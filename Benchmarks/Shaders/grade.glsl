// Colour only: exposure in linear light, a tone curve and saturation.
uniform float u_exposure = 1.4;
uniform float u_saturation = 1.2;

void main() {
    vec4 color = texture(u_texture, v_tex_coord);
    vec3 light = pow(color.rgb, vec3(2.2)) * u_exposure;
    light = light * (1.0 + light / 4.0) / (1.0 + light);
    light = mix(vec3(dot(light, vec3(0.2126, 0.7152, 0.0722))), light, u_saturation);
    gl_FragColor = vec4(pow(clamp(light, 0.0, 1.0), vec3(1.0 / 2.2)), color.a);
}
