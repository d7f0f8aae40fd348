// Rows of RGBA to and from Y′CbCr. The compiler vectorises these loops, which in Swift would check each conversion from
// a float.
#pragma once

#include "rows.h"

#pragma clang fp contract(off)

typedef float ycbcr_weights __attribute__((ext_vector_type(4)));

typedef struct {
    // Deep samples take 16 bits.
    bool is_deep;
} ycbcr_samples;

static inline __attribute__((always_inline)) float ycbcr_load(const void *row, ptrdiff_t x, bool is_deep) {
    return is_deep ? ((const uint16_t *)row)[x] : ((const uint8_t *)row)[x];
}

static inline uint32_t ycbcr_round(float value, float maximum) {
    return (int32_t)__builtin_elementwise_min(value > 0 ? value + 0.5f : 0, maximum);
}

typedef int32_t ycbcr_row_numbers __attribute__((ext_vector_type(4)));

// Four rows of a plane, weighted.
ROW_FUNCTION(ycbcr_blend_rows,
             (ycbcr_samples by, const void *plane, ptrdiff_t stride, ycbcr_row_numbers rows, ycbcr_weights weights,
              float *restrict sums, ptrdiff_t width),
             (by, plane, stride, rows, weights, sums, width)) {
    const char *top = plane;
    const char *a = top + rows.x * stride, *b = top + rows.y * stride, *c = top + rows.z * stride, *d = top + rows.w * stride;
    for (ptrdiff_t x = 0; x < width; x++) {
        sums[x] = weights.x * ycbcr_load(a, x, by.is_deep) + weights.y * ycbcr_load(b, x, by.is_deep) +
                  weights.z * ycbcr_load(c, x, by.is_deep) + weights.w * ycbcr_load(d, x, by.is_deep);
    }
}

// Makes two samples of each. An even one comes from the two before its own, its own and the next; an odd one from a
// sample further on. The row needs room for two more at each end.
ROW_FUNCTION(ycbcr_double_row,
             (ycbcr_samples by, float *restrict row, ycbcr_weights even, ycbcr_weights odd, float *restrict doubled,
              ptrdiff_t width),
             (by, row, even, odd, doubled, width)) {
    row[-2] = row[-1] = row[0];
    row[width + 1] = row[width] = row[width - 1];
    for (ptrdiff_t x = 0; x < width; x++) {
        doubled[2 * x] = even.x * row[x - 2] + even.y * row[x - 1] + even.z * row[x] + even.w * row[x + 1];
        doubled[2 * x + 1] = odd.x * row[x - 1] + odd.y * row[x] + odd.z * row[x + 1] + odd.w * row[x + 2];
    }
}

// The weights are those of luma, blue, red and 1.
static inline float ycbcr_mix(ycbcr_weights weights, float luma, float blue, float red) {
    return weights.x * luma + weights.y * blue + weights.z * red + weights.w;
}

typedef struct {
    ycbcr_weights red, green, blue;
} ycbcr_matrix;

// The pixels are as deep as the samples.
ROW_FUNCTION(ycbcr_to_rgba,
             (ycbcr_samples by, ycbcr_matrix matrix, const void *restrict luma, const float *restrict blue,
              const float *restrict red, void *restrict pixels, ptrdiff_t width),
             (by, matrix, luma, blue, red, pixels, width)) {
    for (ptrdiff_t x = 0; x < width; x++) {
        float y = ycbcr_load(luma, x, by.is_deep), maximum = by.is_deep ? 65535 : 255;
        uint32_t r = ycbcr_round(ycbcr_mix(matrix.red, y, blue[x], red[x]), maximum);
        uint32_t g = ycbcr_round(ycbcr_mix(matrix.green, y, blue[x], red[x]), maximum);
        uint32_t b = ycbcr_round(ycbcr_mix(matrix.blue, y, blue[x], red[x]), maximum);
        if (by.is_deep) {
            ((uint32_t *)pixels)[2 * x] = r | g << 16;
            ((uint32_t *)pixels)[2 * x + 1] = b | 0xffff0000;
        } else {
            ((uint32_t *)pixels)[x] = r | g << 8 | b << 16 | 0xff000000;
        }
    }
}

// One 8-bit plane of another kind of Y′CbCr.
ROW_FUNCTION(ycbcr_convert,
             (ycbcr_samples by, ycbcr_weights weights, const void *restrict luma, const float *restrict blue,
              const float *restrict red, uint8_t *restrict samples, ptrdiff_t width),
             (by, weights, luma, blue, red, samples, width)) {
    for (ptrdiff_t x = 0; x < width; x++) {
        samples[x] = ycbcr_round(ycbcr_mix(weights, ycbcr_load(luma, x, by.is_deep), blue[x], red[x]), 255);
    }
}

// What the four channels of 8-bit RGBA add to a sample.
typedef struct {
    float offset;
    ycbcr_weights weights;
} ycbcr_channel;

static inline float ycbcr_weigh(ycbcr_weights by, int32_t red, int32_t green, int32_t blue, int32_t alpha) {
    return by.x * red + by.y * green + by.z * blue + by.w * alpha;
}

ROW_FUNCTION(ycbcr_from_rgba, (ycbcr_channel by, const uint32_t *restrict pixels, uint8_t *restrict samples, ptrdiff_t width),
             (by, pixels, samples, width)) {
    for (ptrdiff_t x = 0; x < width; x++) {
        uint32_t pixel = pixels[x];
        float sum = ycbcr_weigh(by.weights, pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255, pixel >> 24);
        samples[x] = (int32_t)(by.offset + 0.5f + sum);
    }
}

// The mean of three columns of two rows, in which the middle column counts twice.
static inline __attribute__((always_inline)) uint8_t ycbcr_mean(ycbcr_channel by, const uint32_t *upper,
                                                                const uint32_t *lower, ptrdiff_t left, ptrdiff_t middle,
                                                                ptrdiff_t right) {
    const uint32_t pixels[] = {upper[left], upper[middle], upper[middle], upper[right],
                               lower[left], lower[middle], lower[middle], lower[right]};
    uint32_t red_and_blue = 0, green_and_alpha = 0;
#pragma unroll
    for (int index = 0; index < 8; index++) {
        red_and_blue += pixels[index] & 0x00ff00ff;
        green_and_alpha += pixels[index] >> 8 & 0x00ff00ff;
    }
    float sum = ycbcr_weigh(by.weights, red_and_blue & 0xffff, green_and_alpha & 0xffff, red_and_blue >> 16,
                            green_and_alpha >> 16);
    return (int32_t)(by.offset + 0.5f + sum * 0.125f);
}

// The same for straight alpha, where each pixel counts for as much as it shows.
static inline uint8_t ycbcr_visible_mean(ycbcr_channel by, const uint32_t *upper, const uint32_t *lower, ptrdiff_t left,
                                         ptrdiff_t middle, ptrdiff_t right) {
    const uint32_t pixels[] = {upper[left], upper[middle], upper[middle], upper[right],
                               lower[left], lower[middle], lower[middle], lower[right]};
    int32_t red = 0, green = 0, blue = 0, total = 0;
    for (int index = 0; index < 8; index++) {
        uint32_t pixel = pixels[index], weight = (pixel >> 24) * 16 + 1;
        red += (pixel & 255) * weight, green += (pixel >> 8 & 255) * weight, blue += (pixel >> 16 & 255) * weight;
        total += weight;
    }
    return (int32_t)(by.offset + 0.5f + ycbcr_weigh(by.weights, red, green, blue, 0) / total);
}

// A sample for each even column, halfway between the two rows.
ROW_FUNCTION(ycbcr_halve_rgba,
             (ycbcr_channel by, const uint32_t *restrict upper, const uint32_t *restrict lower, uint8_t *restrict samples,
              ptrdiff_t width, bool is_straight),
             (by, upper, lower, samples, width, is_straight)) {
    ptrdiff_t x = 0;
    while (2 * x < width) {
        ptrdiff_t left = x > 0 ? 2 * x - 1 : 0, right = 2 * x + 1 < width ? 2 * x + 1 : 2 * x;
        samples[x] = is_straight ? ycbcr_visible_mean(by, upper, lower, left, 2 * x, right)
                                 : ycbcr_mean(by, upper, lower, left, 2 * x, right);
        // Away from the edges, the loop is plain enough to be vectorised.
        for (x++; !is_straight && x < width / 2; x++) samples[x] = ycbcr_mean(by, upper, lower, 2 * x - 1, 2 * x, 2 * x + 1);
    }
}
