void main() { gl_FragColor = texture2D(u_texture, v_tex_coord).bgra; }
