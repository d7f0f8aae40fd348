// Positions are in pixels from the bottom left, so that circles stay round in a picture of any shape.
float shorterSide() { return min(u_sprite_size.x, u_sprite_size.y); }
vec2 positionOf(vec2 point) { return clamp(point, -1e3, 1e3) * u_sprite_size; }
float toFarthestCorner(vec2 position) { return length(max(position, u_sprite_size - position)); }

vec2 heading(float angle) {
    float reduced = clamp(angle, -1e6, 1e6);
    return vec2(cos(reduced), sin(reduced));
}

// Turns anticlockwise.
vec2 turned(vec2 offset, float angle) {
    vec2 axis = heading(angle);
    return axis * offset.x + vec2(-axis.y, axis.x) * offset.y;
}

// How far this pixel lies along a direction: 0 at the first corner that is met, and 1 at the last.
float shareAlong(vec2 direction) {
    return 0.5 + dot(gl_FragCoord.xy - 0.5 * u_sprite_size, direction) / dot(u_sprite_size, abs(direction));
}

vec4 pictureAt(vec2 position) { return texture(u_texture, position / u_sprite_size); }
