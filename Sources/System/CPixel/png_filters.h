// PNG's row filters, 64 samples at a time.
#pragma once

#include "rows.h"

enum { png_rows_abreast = 16 };

typedef uint32_t png_pixels __attribute__((ext_vector_type(png_rows_abreast)));
typedef uint8_t png_samples __attribute__((ext_vector_type(4 * png_rows_abreast), aligned(1)));

typedef struct {
    png_samples left, above, corner;
} png_neighbours;

// Picks whichever neighbour is nearest to `left + above - corner`. That is `under` away from the higher of the first two
// and `over` away from the lower, and the corner wins only if it lies between them with neither distance twice the other.
static inline __attribute__((always_inline)) void png_paeth(const png_neighbours *near, png_samples *prediction) {
    png_samples low = __builtin_elementwise_min(near->left, near->above);
    png_samples high = __builtin_elementwise_max(near->left, near->above);
    png_samples under = __builtin_elementwise_sub_sat(near->corner, low);
    png_samples over = __builtin_elementwise_sub_sat(high, near->corner);
    png_samples takes_high = (png_samples)(under <= __builtin_elementwise_sub_sat(over, under));
    png_samples takes_low = (png_samples)(over <= __builtin_elementwise_sub_sat(under, over));
    *prediction = (high & takes_high) | (low & takes_low) | (near->corner & ~(takes_high | takes_low));
}

// It reads a pixel before each row, and reads and writes up to 63 bytes past them.
ROW_FUNCTION(png_subtract_paeth,
             (const uint8_t *row, const uint8_t *above, ptrdiff_t pixel_size, uint8_t *differences, ptrdiff_t count),
             (row, above, pixel_size, differences, count)) {
    for (ptrdiff_t i = 0; i < count; i += sizeof(png_samples)) {
        png_neighbours near = {
            .left = *(const png_samples *)(row + i - pixel_size),
            .above = *(const png_samples *)(above + i),
            .corner = *(const png_samples *)(above + i - pixel_size),
        };
        png_samples prediction;
        png_paeth(&near, &prediction);
        *(png_samples *)(differences + i) = *(const png_samples *)(row + i) - prediction;
    }
}

// Lines of an 8-bit PNG as they are inflated: a byte that names a filter, and what that filter left unpredicted.
typedef struct {
    const uint8_t *start;
    // At most `png_rows_abreast`.
    ptrdiff_t count;
    ptrdiff_t width;
    // Three bytes or four. Four are read regardless.
    ptrdiff_t pixel_size;
} png_lines;

// Restores one pixel of each row, which is a pixel behind the row above. A lane that has not reached its row yet gets
// zeros, which is what PNG has left of the first pixel.
static inline __attribute__((always_inline)) void png_restore_step(png_lines lines, const png_samples *filters,
                                                                   const uint32_t *top, uint32_t *rows, ptrdiff_t step,
                                                                   png_neighbours *near, bool is_all_inside) {
    ptrdiff_t line_size = 1 + lines.width * lines.pixel_size;
    ptrdiff_t first_lane = is_all_inside || step < lines.width ? 0 : step - lines.width + 1;
    ptrdiff_t end_lane = is_all_inside ? png_rows_abreast : step < lines.count ? step + 1 : lines.count;
    png_pixels differences = 0;
    for (ptrdiff_t lane = first_lane; lane < end_lane; lane++) {
        uint32_t difference;
        __builtin_memcpy(&difference, lines.start + lane * line_size + 1 + (step - lane) * lines.pixel_size, 4);
        differences[lane] = difference;
    }
    png_pixels first = first_lane == 0 ? top[step] : 0;
    near->corner = near->above;
    near->above = (png_samples)__builtin_shufflevector((png_pixels)near->left, first, 16, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
                                                       11, 12, 13, 14);
    png_samples mean = (near->left & near->above) + ((near->left ^ near->above) >> (uint8_t)1);
    png_samples paeth;
    png_paeth(near, &paeth);
    png_samples plain = (near->left & (png_samples)(*filters == (uint8_t)1)) |
                        (near->above & (png_samples)(*filters == (uint8_t)2)) |
                        (mean & (png_samples)(*filters == (uint8_t)3));
    near->left = ((png_samples)differences + plain) + (paeth & (png_samples)(*filters == (uint8_t)4));

    png_pixels pixels = (png_pixels)near->left | (lines.pixel_size == 3 ? 0xff000000 : 0);
    for (ptrdiff_t lane = first_lane; lane < end_lane; lane++) rows[lane * lines.width + step - lane] = pixels[lane];
}

// Writes packed rows of RGBA that follow the row `top`. A pixel needs those to its left and above it, so the rows are
// restored abreast.
ROW_FUNCTION(png_restore, (png_lines lines, const uint32_t *top, uint32_t *rows), (lines, top, rows)) {
    png_pixels types = 0;
    for (ptrdiff_t lane = 0; lane < lines.count; lane++) {
        types[lane] = lines.start[lane * (1 + lines.width * lines.pixel_size)] * 0x01010101u;
    }
    png_samples filters = (png_samples)types;
    png_neighbours near = {0};
    for (ptrdiff_t step = 0; step < lines.width + lines.count - 1; step++) {
        for (; lines.count == png_rows_abreast && step >= png_rows_abreast - 1 && step < lines.width; step++) {
            png_restore_step(lines, &filters, top, rows, step, &near, true);
        }
        png_restore_step(lines, &filters, top, rows, step, &near, false);
    }
}
