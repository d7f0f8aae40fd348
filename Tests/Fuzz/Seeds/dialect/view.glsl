uniform float reach = 2.0;
vec4 layerEffect(vec2 position) { return sampleLayer(position + reach); }
