// One pixel's four 8-bit samples in the 16-bit lanes of a register, for undoing PNG's filters.
#pragma once

#include <stdint.h>

typedef int16_t pixel __attribute__((ext_vector_type(8)));
typedef uint8_t pixel_bytes __attribute__((ext_vector_type(8)));
typedef uint32_t pixel_words __attribute__((ext_vector_type(2)));

static inline pixel pixel_widen(uint32_t word) { return __builtin_convertvector((pixel_bytes)(pixel_words){word, 0}, pixel); }
static inline uint32_t pixel_narrow(pixel a) { return ((pixel_words)__builtin_convertvector(a, pixel_bytes)).x; }

// Modulo 256.
static inline pixel pixel_add(pixel a, pixel b) { return (a + b) & (int16_t)255; }
static inline pixel pixel_mean(pixel a, pixel b) { return (a + b) >> (int16_t)1; }

// Whichever neighbour is nearest to `left + above - corner`.
static inline pixel pixel_paeth(pixel left, pixel above, pixel corner) {
    pixel from_left = __builtin_elementwise_abs(above - corner), from_above = __builtin_elementwise_abs(left - corner);
    pixel from_corner = __builtin_elementwise_abs(left + (above - corner - corner));
    pixel takes_corner = from_corner < from_above;
    pixel other = (corner & takes_corner) | (above & ~takes_corner);
    pixel takes_other = __builtin_elementwise_min(from_above, from_corner) < from_left;
    return (other & takes_other) | (left & ~takes_other);
}
