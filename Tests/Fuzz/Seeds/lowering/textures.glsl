c = texture(u_texture, p) + textureLod(u_texture, p / 9., p.x) + texelFetch(u_texture, ivec2(p), int(p.y));
c += textureGather(u_texture, p, 2) * textureOffset(u_texture, p, ivec2(1, -2)) + textureProj(u_texture, c);
c.xy += vec2(textureSize(u_texture, 1)) * fwidth(c.zw) + textureGrad(u_texture, p, dFdx(p), dFdy(p)).xy;
