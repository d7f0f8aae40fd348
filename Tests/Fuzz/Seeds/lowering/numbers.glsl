mat3 m = inverse(mat3(p.x, 1, 2, 3, p.y, 5, 6, 7, 8)); uint u = packHalf2x16(p) >> 3u; int e;
c.xyz = m[int(p.y)] * refract(vec3(p, 1), normalize(m[0]), .5); c[u % 4u] = frexp(p.x, e) + pow(p.y, 3.);
c.w = float(bitfieldExtract(int(u), 2, 5) / (e - 1)) + smoothstep(0., 1., modf(p.x, c.x)) + atan(p.x, p.y);
struct S { vec2 v[2]; bool b; } s = S(vec2[](p, -p), p.x < 2.); if (s.b && any(lessThan(s.v[e], p))) c.wz = s.v[1];
