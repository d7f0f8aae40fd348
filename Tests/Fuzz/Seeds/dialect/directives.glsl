#iChannel0 "self"
#iChannel0::WrapMode "Clamp"
#iChannel1 "file://a.png"
#iUniform float gain = 0.5 in { 0.0, 1.0 } step 0.1
#iUniform color3 tint = color3(1.0)
void mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, p / iResolution.xy) * vec4(tint * gain, 1); }
