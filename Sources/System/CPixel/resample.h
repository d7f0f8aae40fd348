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

// The source pixels of one target pixel. Zeros follow its weights, up to a multiple of 8.
typedef struct {
    ptrdiff_t first_pixel, count, first_weight;
} resample_tap;

typedef struct {
    // A pixel has four samples if it is RGBA, and otherwise one.
    bool is_wide, is_deep, is_rgba;
    const float *weights;
} resample_filter;

static inline __attribute__((always_inline)) void resample_rows(const uint8_t *rows, ptrdiff_t stride, ptrdiff_t count,
                                                                const float *weights, resample_pair *sums,
                                                                ptrdiff_t width, bool is_deep) {
    for (ptrdiff_t pair = 0; 8 * pair < width; pair += 4) {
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

// The width is in samples. It reads and writes up to 31 past it.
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

// Four rows share the work of finding and spreading their weights.
enum { resample_row_count = 4 };

typedef struct {
    const float *sums;
    ptrdiff_t sums_stride;
    uint8_t *target;
    ptrdiff_t target_stride;
    // The rows past these are computed, but not stored.
    ptrdiff_t count;
} resample_band;

static inline __attribute__((always_inline)) void resample_columns(resample_filter by, const resample_tap *taps,
                                                                   resample_band band, ptrdiff_t width, bool is_deep) {
    for (ptrdiff_t x = 0; x < width; x++) {
        const float *first = band.sums + 4 * taps[x].first_pixel;
        const resample_pixel *weights = (const resample_pixel *)(by.weights + taps[x].first_weight);
        resample_pair even[resample_row_count] = {0}, odd[resample_row_count] = {0};
        for (ptrdiff_t k = 0; 4 * k < taps[x].count; k++) {
#pragma unroll
            for (int row = 0; row < resample_row_count; row++) {
                const resample_pair *pairs = (const resample_pair *)(first + row * band.sums_stride) + 2 * k;
                resample_pair left = pairs[0] * weights[k].xxxxyyyy, right = pairs[1] * weights[k].zzzzwwww;
                even[row] += left, odd[row] += right;
            }
        }
#pragma unroll
        for (int row = 0; row < resample_row_count; row++) {
            resample_pair halves = even[row] + odd[row];
            // The filter overshoots at edges, and premultiplied colour may not pass its alpha.
            resample_pixel_ints pixel = __builtin_convertvector(halves.lo + halves.hi + 0.5f, resample_pixel_ints);
            resample_pixel_ints least = 0, most = __builtin_elementwise_min(pixel.wwww, least + (is_deep ? 65535 : 255));
            pixel = __builtin_elementwise_max(__builtin_elementwise_min(pixel, most), least);
            if (row >= band.count) break;
            void *target = band.target + row * band.target_stride;
            if (is_deep) {
                ((resample_pixel_shorts *)target)[x] = __builtin_convertvector(pixel, resample_pixel_shorts);
            } else {
                ((resample_pixel_bytes *)target)[x] = __builtin_convertvector(pixel, resample_pixel_bytes);
            }
        }
    }
}

static inline __attribute__((always_inline)) void resample_samples(resample_filter by, const resample_tap *taps,
                                                                   resample_band band, ptrdiff_t width, bool is_deep) {
    for (ptrdiff_t x = 0; x < width; x++) {
        const float *first = band.sums + taps[x].first_pixel;
        const resample_pair *weights = (const resample_pair *)(by.weights + taps[x].first_weight);
        resample_pair sum[resample_row_count] = {0};
        for (ptrdiff_t k = 0; 8 * k < taps[x].count; k++) {
#pragma unroll
            for (int row = 0; row < resample_row_count; row++) {
                resample_pair term = ((const resample_pair *)(first + row * band.sums_stride))[k] * weights[k];
                sum[row] += term;
            }
        }
        // Each row's total ends up in one lane.
        resample_pair upper = __builtin_shufflevector(sum[0], sum[1], 0, 2, 8, 10, 4, 6, 12, 14) +
                              __builtin_shufflevector(sum[0], sum[1], 1, 3, 9, 11, 5, 7, 13, 15);
        resample_pair lower = __builtin_shufflevector(sum[2], sum[3], 0, 2, 8, 10, 4, 6, 12, 14) +
                              __builtin_shufflevector(sum[2], sum[3], 1, 3, 9, 11, 5, 7, 13, 15);
        resample_pair halves = __builtin_shufflevector(upper, lower, 0, 2, 8, 10, 4, 6, 12, 14) +
                               __builtin_shufflevector(upper, lower, 1, 3, 9, 11, 5, 7, 13, 15);
        resample_pixel_ints samples = __builtin_convertvector(halves.lo + halves.hi + 0.5f, resample_pixel_ints);
        resample_pixel_ints least = 0;
        samples = __builtin_elementwise_max(__builtin_elementwise_min(samples, least + (is_deep ? 65535 : 255)), least);
#pragma unroll
        for (int row = 0; row < resample_row_count; row++) {
            if (row >= band.count) break;
            void *target = band.target + row * band.target_stride;
            if (is_deep) {
                ((uint16_t *)target)[x] = samples[row];
            } else {
                ((uint8_t *)target)[x] = samples[row];
            }
        }
    }
}

// It reads up to 12 samples past a tap, which must be finite.
ROW_FUNCTION(resample_across, (resample_filter by, const resample_tap *taps, resample_band band, ptrdiff_t width),
             (by, taps, band, width)) {
    if (by.is_rgba) {
        by.is_deep ? resample_columns(by, taps, band, width, true) : resample_columns(by, taps, band, width, false);
    } else {
        by.is_deep ? resample_samples(by, taps, band, width, true) : resample_samples(by, taps, band, width, false);
    }
}
