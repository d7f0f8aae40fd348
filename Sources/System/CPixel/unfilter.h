// Undoes PNG's filters for four pixels of 8-bit samples, each from a row of its own, in one register.
#pragma once

#include <stdint.h>

typedef uint32_t png_pixels __attribute__((ext_vector_type(4)));
typedef uint8_t png_samples __attribute__((ext_vector_type(16)));

// Whichever neighbour is nearest to `left + above - corner`. That is `under` away from the higher of the first two and
// `over` away from the lower, and the corner wins only if it lies between them with neither distance twice the other.
static inline png_samples png_paeth(png_samples left, png_samples above, png_samples corner) {
    png_samples low = __builtin_elementwise_min(left, above), high = __builtin_elementwise_max(left, above);
    png_samples under = __builtin_elementwise_sub_sat(corner, low), over = __builtin_elementwise_sub_sat(high, corner);
    png_samples takes_high = (png_samples)(under <= __builtin_elementwise_sub_sat(over, under));
    png_samples takes_low = (png_samples)(over <= __builtin_elementwise_sub_sat(under, over));
    return (high & takes_high) | (low & takes_low) | (corner & ~(takes_high | takes_low));
}

// Every byte of a pixel in `filters` is its row's filter type.
static inline png_pixels png_unfilter(png_pixels filters, png_pixels differences, png_pixels left, png_pixels above,
                                      png_pixels corner) {
    png_samples type = (png_samples)filters, a = (png_samples)left, b = (png_samples)above;
    png_samples mean = (a & b) + ((a ^ b) >> (uint8_t)1);
    png_samples plain = (a & (png_samples)(type == (uint8_t)1)) | (b & (png_samples)(type == (uint8_t)2)) |
                        (mean & (png_samples)(type == (uint8_t)3));
    png_samples paeth = png_paeth(a, b, (png_samples)corner) & (png_samples)(type == (uint8_t)4);
    return (png_pixels)(((png_samples)differences + plain) + paeth);
}
