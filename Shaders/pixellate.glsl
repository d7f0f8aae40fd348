/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Replaces square blocks, counted from the top left, with their mean colour.",
    "CATEGORIES": ["Texture"],
    "INPUTS": [
        {"NAME": "size", "TYPE": "float", "DEFAULT": 16, "MIN": 1, "MAX": 100, "UNIT": "pixels",
         "DESCRIPTION": "The side of a block, in pixels."}
    ],
    "PASSES": [
        {"TARGET": "columns", "WIDTH": "ceil($WIDTH / max(1, floor($size + 0.5)))"},
        {"TARGET": "blocks", "WIDTH": "ceil($WIDTH / max(1, floor($size + 0.5)))",
         "HEIGHT": "ceil($HEIGHT / max(1, floor($size + 0.5)))"},
        {}
    ]
}*/

float side = clamp(floor(u_size + 0.5), 1.0, max(u_sprite_size.x, u_sprite_size.y));

// The mean of a block's pixels along one axis, of which those past the picture's edge do not count.
vec4 mean(sampler2D source, vec2 first, vec2 direction, float remaining) {
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec4 sum = vec4(0.0);
    for (float i = 0.0; i < min(side, dot(abs(direction), u_sprite_size)); i++) {
        sum += texture(source, (first + direction * i) * texel) * float(i < remaining);
    }
    return sum / min(side, remaining);
}

void main() {
#if PASSINDEX == 0
    float left = floor(gl_FragCoord.x) * side;
    gl_FragColor = mean(u_texture, vec2(left + 0.5, gl_FragCoord.y), vec2(1, 0), u_sprite_size.x - left);
#elif PASSINDEX == 1
    float top = u_sprite_size.y - floor(RENDERSIZE.y - gl_FragCoord.y) * side;
    gl_FragColor = mean(columns, vec2(gl_FragCoord.x, top - 0.5), vec2(0, -1), top);
#else
    ivec2 fromTopLeft = ivec2(vec2(gl_FragCoord.x, u_sprite_size.y - gl_FragCoord.y) / side);
    gl_FragColor = texelFetch(blocks, ivec2(fromTopLeft.x, textureSize(blocks, 0).y - 1 - fromTopLeft.y), 0);
#endif
}
