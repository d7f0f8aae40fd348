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

// It reads up to 3 pixels past a tap, which must be finite.
ROW_FUNCTION(resample_across, (resample_filter by, const resample_tap *taps, resample_band band, ptrdiff_t width),
             (by, taps, band, width)) {
    by.is_deep ? resample_columns(by, taps, band, width, true) : resample_columns(by, taps, band, width, false);
}
