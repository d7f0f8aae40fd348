// A parameter may be any float. These keep it to a range in which products and quotients stay finite.
const float PI = 3.14159265359;
const float TAU = 6.28318530718;

float bounded(float value) { return clamp(value, -1e6, 1e6); }
vec2 bounded(vec2 value) { return clamp(value, -1e6, 1e6); }
float positive(float value) { return clamp(value, 1e-3, 1e6); }
float fraction(float value) { return clamp(value, 0.0, 1.0); }

// The time on an effect's own clock.
float elapsed(float speed) { return clamp(u_time * speed, -1e8, 1e8); }
