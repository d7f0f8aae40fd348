// Rows of RGBA to and from Y′CbCr with colour at half the width. The compiler vectorises these loops, which in Swift
// would check each conversion from a float.
#pragma once

#include "rows.h"

typedef float yuv_weights __attribute__((ext_vector_type(4)));

typedef struct {
    bool is_wide;
    float black, luma, red, blue, green_by_red, green_by_blue;
} yuv_to_rgb;

// What red, green and blue add to each plane.
typedef struct {
    bool is_wide;
    float black;
    yuv_weights luma, blue, red;
} rgb_to_yuv;

static inline uint32_t yuv_byte(float value) {
    return (int32_t)__builtin_elementwise_min(value > 0 ? value + 0.5f : 0, 255.0f);
}

static inline uint32_t yuv_pixel(yuv_to_rgb by, uint8_t y, uint8_t cb, uint8_t cr) {
    float luma = (y - by.black) * by.luma, blue = cb - 128, red = cr - 128;
    return yuv_byte(luma + by.red * red) | yuv_byte(luma + by.green_by_red * red + by.green_by_blue * blue) << 8 |
           yuv_byte(luma + by.blue * blue) << 16 | 0xff000000;
}

ROW_FUNCTION(yuv_read_row,
        (yuv_to_rgb by, const uint8_t *restrict luma, const uint8_t *restrict blue, const uint8_t *restrict red,
         uint32_t *restrict pixels, ptrdiff_t width),
        (by, luma, blue, red, pixels, width)) {
    for (ptrdiff_t x = 0; x < width / 2; x++) {
        pixels[2 * x] = yuv_pixel(by, luma[2 * x], blue[x], red[x]);
        pixels[2 * x + 1] = yuv_pixel(by, luma[2 * x + 1], blue[x], red[x]);
    }
    if (width & 1) pixels[width - 1] = yuv_pixel(by, luma[width - 1], blue[width / 2], red[width / 2]);
}

static inline float yuv_sum(yuv_weights by, int32_t red, int32_t green, int32_t blue) {
    return by.x * red + by.y * green + by.z * blue;
}

ROW_FUNCTION(yuv_write_luma, (rgb_to_yuv by, const uint32_t *restrict pixels, uint8_t *restrict luma, ptrdiff_t width),
        (by, pixels, luma, width)) {
    for (ptrdiff_t x = 0; x < width; x++) {
        uint32_t pixel = pixels[x];
        luma[x] = (int32_t)(by.black + 0.5f + yuv_sum(by.luma, pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255));
    }
}

// The mean colour of four pixels. With alpha, each counts for as much as it shows.
static inline __attribute__((always_inline)) void yuv_write_mean(rgb_to_yuv by, const uint32_t pixels[4], uint8_t *blue,
                                                                 uint8_t *red, bool has_alpha) {
    int32_t r = 0, g = 0, b = 0, total = 0;
    for (int index = 0; index < 4; index++) {
        uint32_t pixel = pixels[index], weight = has_alpha ? (pixel >> 24) * 16 + 1 : 1;
        r += (pixel & 255) * weight, g += (pixel >> 8 & 255) * weight, b += (pixel >> 16 & 255) * weight;
        total += weight;
    }
    *blue = (int32_t)(128.5f + yuv_sum(by.blue, r, g, b) / total);
    *red = (int32_t)(128.5f + yuv_sum(by.red, r, g, b) / total);
}

ROW_FUNCTION(yuv_write_colour,
        (rgb_to_yuv by, const uint32_t *restrict upper, const uint32_t *restrict lower, uint8_t *restrict blue,
         uint8_t *restrict red, ptrdiff_t width, bool has_alpha),
        (by, upper, lower, blue, red, width, has_alpha)) {
    ptrdiff_t x = 0;
    for (; !has_alpha && x < width / 2; x++) {
        yuv_write_mean(by, (uint32_t[]){upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]}, blue + x,
                       red + x, false);
    }
    for (; 2 * x < width; x++) {
        ptrdiff_t right = 2 * x + 1 < width ? 2 * x + 1 : 2 * x;
        yuv_write_mean(by, (uint32_t[]){upper[2 * x], upper[right], lower[2 * x], lower[right]}, blue + x, red + x,
                       has_alpha);
    }
}
