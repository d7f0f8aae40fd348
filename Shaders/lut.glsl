/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Grades the colours with a lookup table.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "table", "TYPE": "lut", "DESCRIPTION": "A .cube file, of one or three dimensions."},
        {"NAME": "amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 keeps the colours, and 1 takes the table's."}
    ]
}*/

#include "common/color.glsl"

ivec2 size = textureSize(u_table, 0);

vec3 entry(vec3 cell) { return texelFetch(u_table, ivec2(cell.r + cell.b * float(size.y), cell.g), 0).rgb; }

// Tetrahedral interpolation, which keeps greys grey: from the cell's first corner to its last, one axis at a time.
vec3 throughCube(vec3 color) {
    vec3 position = color * float(size.y - 1);
    vec3 cell = min(floor(position), float(size.y - 2));
    vec3 way = position - cell;
    vec3 isAhead = vec3(way.r >= way.g, way.g >= way.b, way.b > way.r);
    vec3 first = min(isAhead, 1.0 - isAhead.zxy), firstTwo = max(isAhead, 1.0 - isAhead.zxy);
    float most = max(way.r, max(way.g, way.b)), least = min(way.r, min(way.g, way.b));
    float middle = way.r + way.g + way.b - most - least;
    return entry(cell) * (1.0 - most) + entry(cell + first) * (most - middle)
        + entry(cell + firstTwo) * (middle - least) + entry(cell + 1.0) * least;
}

vec3 throughCurves(vec3 color) {
    vec3 position = color * float(size.x - 1);
    vec3 cell = min(floor(position), float(size.x - 2));
    for (int i = 0; i < 3; i++) {
        color[i] = mix(entry(vec3(cell[i], 0, 0))[i], entry(vec3(cell[i] + 1.0, 0, 0))[i], position[i] - cell[i]);
    }
    return color;
}

void main() {
    vec4 pixel = texture(u_texture, v_tex_coord);
    vec3 color = unpremultiplied(pixel);
    vec3 graded = size.y == 1 ? throughCurves(color) : throughCube(color);
    gl_FragColor = premultiplied(mix(color, graded, u_amount), pixel.a);
}
