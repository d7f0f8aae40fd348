// Vector instructions for the kernels. Swift's SIMD types reach them only as loops over lanes, if at all.
//
// Each has an AVX2 form and a portable one, and the two give the same bits. A mask is all ones or all zeros.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __AVX2__
#include <immintrin.h>
#define LANES_EITHER(avx2, portable) (avx2)
#else
#define LANES_EITHER(avx2, portable) (portable)
#endif

#define LANES static inline __attribute__((always_inline))

#pragma clang assume_nonnull begin

typedef float float8 __attribute__((ext_vector_type(8)));
typedef double double8 __attribute__((ext_vector_type(8)));
typedef int32_t int8 __attribute__((ext_vector_type(8)));
typedef uint32_t uint8 __attribute__((ext_vector_type(8)));

// Swift imports no structure that is aligned to more than 16 bytes.
#pragma pack(push, 16)
typedef struct {
    int8 first, second;
} lanes_pair;
#pragma pack(pop)

LANES float8 lanes_repeat(float a) { return a; }
LANES int8 lanes_int_repeat(int32_t a) { return a; }

LANES float8 lanes_add(float8 a, float8 b) { return a + b; }
LANES float8 lanes_subtract(float8 a, float8 b) { return a - b; }
LANES float8 lanes_multiply(float8 a, float8 b) { return a * b; }
LANES float8 lanes_divide(float8 a, float8 b) { return a / b; }

LANES int8 lanes_int_add(int8 a, int8 b) { return (int8)((uint8)a + (uint8)b); }
LANES int8 lanes_int_subtract(int8 a, int8 b) { return (int8)((uint8)a - (uint8)b); }
LANES int8 lanes_int_multiply(int8 a, int8 b) { return (int8)((uint8)a * (uint8)b); }
LANES int8 lanes_int_and(int8 a, int8 b) { return a & b; }
LANES int8 lanes_int_or(int8 a, int8 b) { return a | b; }
LANES int8 lanes_int_xor(int8 a, int8 b) { return a ^ b; }
LANES int8 lanes_shift_left(int8 a, int8 b) { return (int8)((uint8)a << (uint8)(b & 31)); }
LANES int8 lanes_shift_right(int8 a, int8 b) { return a >> (b & 31); }
LANES int8 lanes_shift_right_unsigned(int8 a, int8 b) { return (int8)((uint8)a >> (uint8)(b & 31)); }

LANES int8 lanes_less(float8 a, float8 b) { return a < b; }
LANES int8 lanes_less_or_equal(float8 a, float8 b) { return a <= b; }
LANES int8 lanes_equal(float8 a, float8 b) { return a == b; }
LANES int8 lanes_int_less(int8 a, int8 b) { return a < b; }
LANES int8 lanes_int_equal(int8 a, int8 b) { return a == b; }

LANES int8 lanes_select(int8 mask, int8 a, int8 b) {
    return LANES_EITHER((int8)_mm256_blendv_ps((float8)b, (float8)a, (float8)mask), (a & mask) | (b & ~mask));
}

// Whether any bit of any lane is set.
LANES bool lanes_any(int8 a) {
    return LANES_EITHER(!_mm256_testz_si256((__m256i)a, (__m256i)a), __builtin_reduce_or(a) != 0);
}

// Whether any lane is negative.
LANES bool lanes_any_negative(int8 a) { return LANES_EITHER(_mm256_movemask_ps((float8)a) != 0, __builtin_reduce_or(a) < 0); }

// These give `b` if either is NaN.
LANES float8 lanes_min(float8 a, float8 b) {
    return LANES_EITHER(_mm256_min_ps(a, b), (float8)lanes_select(a < b, (int8)a, (int8)b));
}
LANES float8 lanes_max(float8 a, float8 b) {
    return LANES_EITHER(_mm256_max_ps(a, b), (float8)lanes_select(a > b, (int8)a, (int8)b));
}

LANES int8 lanes_int_min(int8 a, int8 b) { return __builtin_elementwise_min(a, b); }
LANES int8 lanes_int_max(int8 a, int8 b) { return __builtin_elementwise_max(a, b); }
LANES float8 lanes_sqrt(float8 a) { return __builtin_elementwise_sqrt(a); }

LANES float8 lanes_round_even(float8 a) {
#ifdef __AVX2__
    return _mm256_round_ps(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
#else
    float8 size = (float8)((int8)a & INT32_MAX);
    int8 rounded = (int8)((size + 0x1p23f) - 0x1p23f) | ((int8)a & INT32_MIN);
    return (float8)lanes_select(size < 0x1p23f, rounded, (int8)a);
#endif
}

LANES float8 lanes_floor(float8 a) {
#ifdef __AVX2__
    return _mm256_floor_ps(a);
#else
    float8 nearest = lanes_round_even(a);
    return nearest - (float8)((nearest > a) & (int8)(float8)1.0f);
#endif
}

// These give INT32_MIN for NaN and for what does not fit.
LANES int8 lanes_truncate_to_int(float8 a) {
#ifdef __AVX2__
    return (int8)_mm256_cvttps_epi32(a);
#else
    int8 fits = (float8)((int8)a & INT32_MAX) < 0x1p31f;
    return lanes_select(fits, __builtin_convertvector((float8)((int8)a & fits), int8), INT32_MIN);
#endif
}
LANES int8 lanes_round_to_int(float8 a) {
    return LANES_EITHER((int8)_mm256_cvtps_epi32(a), lanes_truncate_to_int(lanes_round_even(a)));
}

LANES float8 lanes_int_to_float(int8 a) { return __builtin_convertvector(a, float8); }

// Subtracts the nearest integer from `a * scale + shift` in double precision. Gives the rest and the integer.
LANES lanes_pair lanes_reduce(float8 a, double scale, double shift) {
    typedef int32_t int16 __attribute__((ext_vector_type(16)));
    double8 product = __builtin_convertvector(a, double8) * scale;
    double8 whole = product + shift;
    double8 biased = whole + 0x1.8p52;
    double8 rest = whole - (biased - 0x1.8p52);
    return (lanes_pair){(int8)__builtin_convertvector(rest, float8), ((int16)biased).even};
}

// Doubles divide 32-bit integers exactly. The divisor is not 0, and the quotient fits.
LANES int8 lanes_int_divide(int8 a, int8 b) {
    return __builtin_convertvector(__builtin_convertvector(a, double8) / __builtin_convertvector(b, double8), int8);
}
LANES int8 lanes_uint_divide(int8 a, int8 b) {
    double8 quotient = __builtin_convertvector((uint8)a, double8) / __builtin_convertvector((uint8)b, double8);
    return (int8)__builtin_convertvector(quotient, uint8);
}

// Multiplies the signed 16-bit halves of each lane, and adds the two products.
LANES int8 lanes_dot_halves(int8 a, int8 b) {
#ifdef __AVX2__
    return (int8)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#else
    return ((int8)((uint8)a << 16) >> 16) * ((int8)((uint8)b << 16) >> 16) + (a >> 16) * (b >> 16);
#endif
}

// The low half of each lane of `low`, with the high half of each lane of `high`.
LANES int8 lanes_blend_halves(int8 low, int8 high) {
    return LANES_EITHER((int8)_mm256_blend_epi16((__m256i)low, (__m256i)high, 0xaa), (low & 0xffff) | (high & ~0xffff));
}

// Each even lane, or each odd one, in both places of its pair.
LANES float8 lanes_evens(float8 a) { return a.s00224466; }
LANES float8 lanes_odds(float8 a) { return a.s11335577; }

// Splits sixteen consecutive words into the even and the odd ones, and joins them again.
LANES lanes_pair lanes_unzip(int8 a, int8 b) {
    return (lanes_pair){__builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14),
                        __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15)};
}
LANES lanes_pair lanes_zip(int8 a, int8 b) {
    return (lanes_pair){__builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
                        __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15)};
}

// A tile's rows are too many and too short for the processor to foresee. Any address will do.
LANES void lanes_prefetch(const void *start, intptr_t count) {
    for (intptr_t offset = 0; offset < count; offset += 64) __builtin_prefetch((const char *)start + offset);
}

// Makes the compiler take indices from memory, which is cheaper than taking them from a register one by one.
#define LANES_SPILL(vector) __asm__("" : "+m"(vector))

// Reads the word at `base + index * scale` for each lane. Plain loads beat the gather instruction on most processors.
LANES int8 lanes_gather(const void *base, int8 index, intptr_t scale) {
    int8 words;
    int32_t indices[8];
    __builtin_memcpy(indices, &index, sizeof indices);
    LANES_SPILL(indices);
#pragma unroll
    for (int lane = 0; lane < 8; lane++) {
        int32_t word;
        __builtin_memcpy(&word, (const char *)base + indices[lane] * scale, 4);
        words[lane] = word;
    }
    return words;
}

// Reads two consecutive words for each lane.
LANES lanes_pair lanes_gather_pairs(const void *base, int8 index, intptr_t scale) {
    typedef int64_t long4 __attribute__((ext_vector_type(4)));
    int64_t pairs[8];
    int32_t indices[8];
    __builtin_memcpy(indices, &index, sizeof indices);
    LANES_SPILL(indices);
#pragma unroll
    for (int lane = 0; lane < 8; lane++) __builtin_memcpy(&pairs[lane], (const char *)base + indices[lane] * scale, 8);
    // In this order the words can be sorted without crossing the halves of a register.
    int8 a = (int8)(long4){pairs[0], pairs[1], pairs[4], pairs[5]};
    int8 b = (int8)(long4){pairs[2], pairs[3], pairs[6], pairs[7]};
    return (lanes_pair){__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14),
                        __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15)};
}

#pragma clang assume_nonnull end
