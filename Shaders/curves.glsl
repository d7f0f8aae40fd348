/*{
    "CAUSTIC": 1,
    "DESCRIPTION": "Maps the tones along smooth curves through points, or a gentle S if there are none.",
    "CATEGORIES": ["Colour"],
    "INPUTS": [
        {"NAME": "point1", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "A point for all channels, as input,output from 0 to 1. A negative input leaves it out."},
        {"NAME": "point2", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for all channels."},
        {"NAME": "point3", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for all channels."},
        {"NAME": "point4", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for all channels."},
        {"NAME": "point5", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for all channels."},
        {"NAME": "red1", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "A point of the curve for red."},
        {"NAME": "red2", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for red."},
        {"NAME": "red3", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for red."},
        {"NAME": "red4", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for red."},
        {"NAME": "red5", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for red."},
        {"NAME": "green1", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "A point of the curve for green."},
        {"NAME": "green2", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for green."},
        {"NAME": "green3", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for green."},
        {"NAME": "green4", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for green."},
        {"NAME": "green5", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for green."},
        {"NAME": "blue1", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "A point of the curve for blue."},
        {"NAME": "blue2", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for blue."},
        {"NAME": "blue3", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for blue."},
        {"NAME": "blue4", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for blue."},
        {"NAME": "blue5", "TYPE": "vec2", "DEFAULT": [-1, -1], "MIN": [0, 0], "MAX": [1, 1],
         "DESCRIPTION": "Another point for blue."}
    ],
    "PASSES": [{"TARGET": "table", "WIDTH": "4 * 255 + 1", "HEIGHT": 1}, {}]
}*/

#include "common/color.glsl"

const int COUNT = 5;
const vec2 UNUSED = vec2(-1.0);

bool isUsed(vec2 point) { return point.x >= 0.0; }

bool isEmpty(vec2 points[COUNT]) {
    for (int i = 0; i < COUNT; i++) {
        if (isUsed(points[i])) return false;
    }
    return true;
}

// The nearest point past `x`, to the right if `side` is 1 and to the left if it is -1. The corner of the graph
// stands in where there is none. Of two points with one input, the later counts.
vec2 neighbor(vec2 points[COUNT], float x, float side) {
    vec2 nearest = vec2(step(0.0, side));
    for (int i = 0; i < COUNT; i++) {
        vec2 point = clamp(points[i], 0.0, 1.0);
        bool isPast = side * point.x > side * x || point.x == step(0.0, side);
        bool isNearer = side * point.x <= side * nearest.x;
        if (isUsed(points[i]) && isPast && isNearer) nearest = point;
    }
    return nearest;
}

// The width and the slope of the line between two points.
struct Chord {
    float width;
    float slope;
};

Chord chordOf(vec2 left, vec2 right) {
    float width = right.x - left.x;
    return Chord(width, (right.y - left.y) / max(width, 1e-6));
}

// Fritsch and Butland's harmonic mean, which is never so steep that the curve overshoots a point.
float innerSlope(Chord own, Chord other) {
    if (own.slope * other.slope <= 0.0) return 0.0;
    float share = (own.width + 2.0 * other.width) / (3.0 * (own.width + other.width));
    return own.slope * other.slope / mix(own.slope, other.slope, share);
}

// That of the parabola through the three outermost points, held back from overshooting.
float endSlope(Chord own, Chord next) {
    float slope = own.slope + (own.slope - next.slope) * own.width / (own.width + next.width);
    return clamp(slope, min(3.0 * own.slope, 0.0), max(3.0 * own.slope, 0.0));
}

// The slope at the end of `own` that `near` adjoins. A chord past the end of the curve has no width.
float slopeAt(Chord own, Chord near, Chord far) {
    if (near.width > 0.0) return innerSlope(own, near);
    return far.width > 0.0 ? endSlope(own, far) : own.slope;
}

// Monotone cubic Hermite interpolation, known as PCHIP.
float curve(vec2 points[COUNT], float x) {
    vec2 right = neighbor(points, x, 1.0);
    vec2 left = neighbor(points, right.x, -1.0);
    Chord own = chordOf(left, right);
    Chord before = chordOf(neighbor(points, left.x, -1.0), left);
    Chord after = chordOf(right, neighbor(points, right.x, 1.0));

    float t = clamp((x - left.x) / max(own.width, 1e-6), 0.0, 1.0);
    float bend = mix(slopeAt(own, before, after) - own.slope, own.slope - slopeAt(own, after, before), t);
    return clamp(mix(left.y, right.y, t) + bend * own.width * t * (1.0 - t), 0.0, 1.0);
}

// What a level becomes in each channel: the channel's own curve comes first, and then the one for all.
vec3 mapped(float level) {
    vec2 master[COUNT] = vec2[](u_point1, u_point2, u_point3, u_point4, u_point5);
    vec2 red[COUNT] = vec2[](u_red1, u_red2, u_red3, u_red4, u_red5);
    vec2 green[COUNT] = vec2[](u_green1, u_green2, u_green3, u_green4, u_green5);
    vec2 blue[COUNT] = vec2[](u_blue1, u_blue2, u_blue3, u_blue4, u_blue5);
    if (isEmpty(master) && isEmpty(red) && isEmpty(green) && isEmpty(blue)) {
        master = vec2[](vec2(0.25, 0.18), vec2(0.75, 0.82), UNUSED, UNUSED, UNUSED);
    }
    vec3 color = vec3(curve(red, level), curve(green, level), curve(blue, level));
    return vec3(curve(master, color.r), curve(master, color.g), curve(master, color.b));
}

// Each channel from its own place in the table. On the CPU, two fetches are faster than one filtered sample.
vec3 entries(vec3 cell) {
    vec3 color;
    for (int i = 0; i < 3; i++) color[i] = texelFetch(table, ivec2(cell[i], 0), 0)[i];
    return color;
}

void main() {
#if PASSINDEX == 0
    // The table's width puts each 8-bit level on an entry.
    gl_FragColor = vec4(mapped(floor(gl_FragCoord.x) / (RENDERSIZE.x - 1.0)), 1.0);
#else
    vec4 pixel = texture(u_texture, v_tex_coord);
    float last = float(textureSize(table, 0).x - 1);
    vec3 position = unpremultiplied(pixel) * last;
    vec3 cell = min(floor(position), last - 1.0);
    vec3 color = mix(entries(cell), entries(cell + 1.0), position - cell);
    gl_FragColor = premultiplied(color, pixel.a);
#endif
}
