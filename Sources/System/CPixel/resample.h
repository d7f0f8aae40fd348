// Weighted sums of rows and of pixels, for resizing. Samples have 8 or 16 bits.
#pragma once

#include "rows.h"

#pragma clang fp contract(off)

typedef float resample_pixel __attribute__((ext_vector_type(4), aligned(4)));
typedef float resample_pair __attribute__((ext_vector_type(8), aligned(4)));
typedef float resample_quad __attribute__((ext_vector_type(16), aligned(4)));
typedef int32_t resample_pixel_ints __attribute__((ext_vector_type(4)));
typedef int32_t resample_ints __attribute__((ext_vector_type(16)));
typedef uint8_t resample_bytes __attribute__((ext_vector_type(16), aligned(1)));
typedef uint16_t resample_shorts __attribute__((ext_vector_type(16), aligned(2)));

// The source pixels of one target pixel. Zeros follow its weights, up to a multiple of 8.
typedef struct {
    ptrdiff_t first_pixel, count, first_weight;
} resample_tap;

typedef struct {
    // A pixel has four samples if it is RGBA, and otherwise one.
    bool is_deep, is_rgba;
    const float *weights;
} resample_filter;

static inline __attribute__((always_inline)) void resample_rows(const void *const *rows, ptrdiff_t count,
                                                                const float *weights, resample_quad *sums,
                                                                ptrdiff_t width, bool is_deep) {
    for (ptrdiff_t quad = 0; 16 * quad < width; quad += 2) {
        resample_quad sum[2] = {0};
        for (ptrdiff_t row = 0; row < count; row++) {
            const void *samples = rows[row];
#pragma unroll
            for (int k = 0; k < 2; k++) {
                resample_ints wide =
                    is_deep ? __builtin_convertvector(((const resample_shorts *)samples)[quad + k], resample_ints)
                            : __builtin_convertvector(((const resample_bytes *)samples)[quad + k], resample_ints);
                sum[k] += __builtin_convertvector(wide, resample_quad) * weights[row];
            }
        }
        sums[quad] = sum[0];
        sums[quad + 1] = sum[1];
    }
}

// It takes a row for each of the tap's pixels. The width is in samples, and it reads and writes up to 31 past it.
ROW_FUNCTION(resample_down,
             (resample_filter by, resample_tap tap, const void *const *rows, float *restrict sums, ptrdiff_t width),
             (by, tap, rows, sums, width)) {
    const float *weights = by.weights + tap.first_weight;
    if (by.is_deep) {
        resample_rows(rows, tap.count, weights, (resample_quad *)sums, width, true);
    } else {
        resample_rows(rows, tap.count, weights, (resample_quad *)sums, width, false);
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
        resample_quad sum[resample_row_count] = {0};
        for (ptrdiff_t k = 0; 4 * k < taps[x].count; k++) {
#pragma unroll
            for (int row = 0; row < resample_row_count; row++) {
                sum[row] += ((const resample_quad *)(first + row * band.sums_stride))[k] * weights[k].xxxxyyyyzzzzwwww;
            }
        }
        // Each row's pixel ends up in one quarter.
        resample_quad upper, lower;
        upper.lo = sum[0].lo + sum[0].hi;
        upper.hi = sum[1].lo + sum[1].hi;
        lower.lo = sum[2].lo + sum[2].hi;
        lower.hi = sum[3].lo + sum[3].hi;
        resample_quad totals =
            __builtin_shufflevector(upper, lower, 0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27) +
            __builtin_shufflevector(upper, lower, 4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31);
        // The filter overshoots at edges, and premultiplied colour may not pass its alpha.
        resample_ints pixels = __builtin_convertvector(totals + 0.5f, resample_ints), least = 0;
        resample_ints most = __builtin_elementwise_min(pixels.s33337777bbbbffff, least + (is_deep ? 65535 : 255));
        pixels = __builtin_elementwise_max(__builtin_elementwise_min(pixels, most), least);
        resample_shorts shorts = __builtin_convertvector(pixels, resample_shorts);
        resample_bytes bytes = __builtin_convertvector(pixels, resample_bytes);
        const char *results = is_deep ? (const char *)&shorts : (const char *)&bytes;
        ptrdiff_t size = is_deep ? 8 : 4;
#pragma unroll
        for (int row = 0; row < resample_row_count; row++) {
            if (row >= band.count) break;
            __builtin_memcpy(band.target + row * band.target_stride + x * size, results + row * size, size);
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
                sum[row] += ((const resample_pair *)(first + row * band.sums_stride))[k] * weights[k];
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
