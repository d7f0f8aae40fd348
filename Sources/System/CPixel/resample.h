// Weighted sums of rows and of pixels, for resizing. Samples have 8 or 16 bits.
#pragma once

#include "rows.h"

typedef float resample_pixel __attribute__((ext_vector_type(4), aligned(4)));
typedef float resample_pair __attribute__((ext_vector_type(8), aligned(4)));
typedef int32_t resample_ints __attribute__((ext_vector_type(8)));
typedef int32_t resample_pixel_ints __attribute__((ext_vector_type(4)));
typedef uint8_t resample_bytes __attribute__((ext_vector_type(8), aligned(1)));
typedef uint16_t resample_shorts __attribute__((ext_vector_type(8), aligned(2)));
typedef uint8_t resample_pixel_bytes __attribute__((ext_vector_type(4)));
typedef uint16_t resample_pixel_shorts __attribute__((ext_vector_type(4)));

// The source pixels of one target pixel. Zeros follow its weights, up to a multiple of 4.
typedef struct {
    ptrdiff_t first_pixel, count, first_weight;
} resample_tap;

typedef struct {
    bool is_wide, is_deep;
    const float *weights;
} resample_filter;

static inline __attribute__((always_inline)) void resample_rows(const uint8_t *rows, ptrdiff_t stride, ptrdiff_t count,
                                                                const float *weights, resample_pair *sums,
                                                                ptrdiff_t width, bool is_deep) {
    for (ptrdiff_t pair = 0; 2 * pair < width; pair += 4) {
        resample_pair sum[4] = {0};
        for (ptrdiff_t row = 0; row < count; row++) {
            const void *samples = rows + row * stride;
#pragma unroll
            for (int k = 0; k < 4; k++) {
                resample_ints wide =
                    is_deep ? __builtin_convertvector(((const resample_shorts *)samples)[pair + k], resample_ints)
                            : __builtin_convertvector(((const resample_bytes *)samples)[pair + k], resample_ints);
                resample_pair term = __builtin_convertvector(wide, resample_pair) * weights[row];
                sum[k] += term;
            }
        }
#pragma unroll
        for (int k = 0; k < 4; k++) sums[pair + k] = sum[k];
    }
}

// It reads and writes up to 7 pixels past `width`.
ROW_FUNCTION(resample_down,
             (resample_filter by, resample_tap tap, const void *top, ptrdiff_t stride, float *restrict sums,
              ptrdiff_t width),
             (by, tap, top, stride, sums, width)) {
    const uint8_t *rows = (const uint8_t *)top + tap.first_pixel * stride;
    const float *weights = by.weights + tap.first_weight;
    if (by.is_deep) {
        resample_rows(rows, stride, tap.count, weights, (resample_pair *)sums, width, true);
    } else {
        resample_rows(rows, stride, tap.count, weights, (resample_pair *)sums, width, false);
    }
}

// It reads up to 3 pixels past a tap, which must be finite.
ROW_FUNCTION(resample_across,
             (resample_filter by, const resample_tap *taps, const float *sums, void *restrict row, ptrdiff_t width),
             (by, taps, sums, row, width)) {
    for (ptrdiff_t x = 0; x < width; x++) {
        const resample_pair *pairs = (const resample_pair *)(sums + 4 * taps[x].first_pixel);
        const resample_pixel *weights = (const resample_pixel *)(by.weights + taps[x].first_weight);
        resample_pair even = 0, odd = 0;
        for (ptrdiff_t k = 0; 4 * k < taps[x].count; k++) {
            resample_pair first = pairs[2 * k] * weights[k].xxxxyyyy, second = pairs[2 * k + 1] * weights[k].zzzzwwww;
            even += first, odd += second;
        }
        resample_pixel sum = (even + odd).lo + (even + odd).hi + 0.5f;
        // The filter overshoots at edges, and premultiplied colour may not pass its alpha.
        resample_pixel_ints pixel = __builtin_convertvector(sum, resample_pixel_ints), least = 0;
        resample_pixel_ints most = __builtin_elementwise_min(pixel.wwww, least + (by.is_deep ? 65535 : 255));
        pixel = __builtin_elementwise_max(__builtin_elementwise_min(pixel, most), least);
        if (by.is_deep) {
            ((resample_pixel_shorts *)row)[x] = __builtin_convertvector(pixel, resample_pixel_shorts);
        } else {
            ((resample_pixel_bytes *)row)[x] = __builtin_convertvector(pixel, resample_pixel_bytes);
        }
    }
}
