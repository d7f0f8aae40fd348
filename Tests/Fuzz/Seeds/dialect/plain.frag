#version 100
#ifdef GL_ES
precision mediump float;
#endif
uniform vec2 u_resolution;
uniform sampler2D u_buffer0;
varying vec2 v_texcoord;
float round(float sample) { return floor(sample); }
void main() {
#if defined(BUFFER_0)
gl_FragColor = vec4(round(u_resolution.x));
#else
gl_FragData[0] = texture2D(u_buffer0, v_texcoord);
#endif
}
