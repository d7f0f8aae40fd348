uniform vec2 shift; // = vec2(0.5, 1)
uniform float a /* = 1.0 */, b /* = 2 */;
vec4 transition(vec2 uv) { return mix(getFromColor(uv + shift * a), getToColor(uv * ratio), progress * b); }
