// Vector instructions for the kernels. Swift's SIMD types reach them only as loops over lanes, if at all.
//
// A vector has 16 lanes with AVX-512, and otherwise 8. Every form gives the same bits. A mask is all ones or all zeros.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#if defined(__AVX512F__)
#include <immintrin.h>
#define LANES_COUNT 16
#define LANES_EITHER(avx512, avx2, portable) (avx512)
// Calls a macro with the number of each pair of lanes.
#define LANES_PAIRS(X) X(0), X(1), X(2), X(3), X(4), X(5), X(6), X(7)
#else
#define LANES_COUNT 8
#define LANES_PAIRS(X) X(0), X(1), X(2), X(3)
#if defined(__AVX2__)
#include <immintrin.h>
#define LANES_EITHER(avx512, avx2, portable) (avx2)
#else
#define LANES_EITHER(avx512, avx2, portable) (portable)
#endif
#endif

#define LANES static inline __attribute__((always_inline))

#pragma clang assume_nonnull begin

typedef float lanes_floats __attribute__((ext_vector_type(LANES_COUNT)));
typedef double lanes_doubles __attribute__((ext_vector_type(LANES_COUNT)));
typedef int32_t lanes_ints __attribute__((ext_vector_type(LANES_COUNT)));
typedef uint32_t lanes_uints __attribute__((ext_vector_type(LANES_COUNT)));
typedef uint8_t lanes_bytes __attribute__((ext_vector_type(LANES_COUNT), aligned(1)));
typedef uint16_t lanes_shorts __attribute__((ext_vector_type(LANES_COUNT), aligned(1)));

#define FLOATS lanes_floats
#define INTS lanes_ints
#define UINTS lanes_uints

// Swift imports no structure that is aligned to more than 16 bytes.
#pragma pack(push, 16)
typedef struct {
    INTS first, second;
} lanes_pair;
#pragma pack(pop)

LANES FLOATS lanes_repeat(float a) { return a; }
LANES INTS lanes_int_repeat(int32_t a) { return a; }

#define LANES_NUMBERS(pair) 2 * pair, 2 * pair + 1
LANES INTS lanes_numbers(void) { return (INTS){LANES_PAIRS(LANES_NUMBERS)}; }

LANES FLOATS lanes_add(FLOATS a, FLOATS b) { return a + b; }
LANES FLOATS lanes_subtract(FLOATS a, FLOATS b) { return a - b; }
LANES FLOATS lanes_multiply(FLOATS a, FLOATS b) { return a * b; }
LANES FLOATS lanes_divide(FLOATS a, FLOATS b) { return a / b; }

LANES INTS lanes_int_add(INTS a, INTS b) { return (INTS)((UINTS)a + (UINTS)b); }
LANES INTS lanes_int_subtract(INTS a, INTS b) { return (INTS)((UINTS)a - (UINTS)b); }
LANES INTS lanes_int_multiply(INTS a, INTS b) { return (INTS)((UINTS)a * (UINTS)b); }
LANES INTS lanes_int_and(INTS a, INTS b) { return a & b; }
LANES INTS lanes_int_or(INTS a, INTS b) { return a | b; }
LANES INTS lanes_int_xor(INTS a, INTS b) { return a ^ b; }
LANES INTS lanes_shift_left(INTS a, INTS b) { return (INTS)((UINTS)a << (UINTS)(b & 31)); }
LANES INTS lanes_shift_right(INTS a, INTS b) { return a >> (b & 31); }
LANES INTS lanes_shift_right_unsigned(INTS a, INTS b) { return (INTS)((UINTS)a >> (UINTS)(b & 31)); }

LANES INTS lanes_less(FLOATS a, FLOATS b) { return a < b; }
LANES INTS lanes_less_or_equal(FLOATS a, FLOATS b) { return a <= b; }
LANES INTS lanes_equal(FLOATS a, FLOATS b) { return a == b; }
LANES INTS lanes_int_less(INTS a, INTS b) { return a < b; }
LANES INTS lanes_int_equal(INTS a, INTS b) { return a == b; }

LANES INTS lanes_select(INTS mask, INTS a, INTS b) {
    return LANES_EITHER(mask < 0 ? a : b, mask < 0 ? a : b, (a & mask) | (b & ~mask));
}

// Whether any bit of any lane is set.
LANES bool lanes_any(INTS a) {
    return LANES_EITHER(_mm512_test_epi32_mask((__m512i)a, (__m512i)a) != 0, !_mm256_testz_si256((__m256i)a, (__m256i)a),
                        __builtin_reduce_or(a) != 0);
}

LANES bool lanes_any_negative(INTS a) {
    return LANES_EITHER(_mm512_movepi32_mask((__m512i)a) != 0, _mm256_movemask_ps((FLOATS)a) != 0,
                        __builtin_reduce_or(a) < 0);
}

// These give `b` if either is NaN.
LANES FLOATS lanes_min(FLOATS a, FLOATS b) {
    return LANES_EITHER(_mm512_min_ps(a, b), _mm256_min_ps(a, b), (FLOATS)lanes_select(a < b, (INTS)a, (INTS)b));
}
LANES FLOATS lanes_max(FLOATS a, FLOATS b) {
    return LANES_EITHER(_mm512_max_ps(a, b), _mm256_max_ps(a, b), (FLOATS)lanes_select(a > b, (INTS)a, (INTS)b));
}

LANES INTS lanes_int_min(INTS a, INTS b) { return __builtin_elementwise_min(a, b); }
LANES INTS lanes_int_max(INTS a, INTS b) { return __builtin_elementwise_max(a, b); }
LANES FLOATS lanes_sqrt(FLOATS a) { return __builtin_elementwise_sqrt(a); }
LANES FLOATS lanes_int_to_float(INTS a) { return __builtin_convertvector(a, FLOATS); }

// INT32_MIN for NaN and for what does not fit.
LANES INTS lanes_truncate_to_int(FLOATS a) {
    INTS fits = (FLOATS)((INTS)a & INT32_MAX) < 0x1p31f;
    return LANES_EITHER((INTS)_mm512_cvttps_epi32(a), (INTS)_mm256_cvttps_epi32(a),
                        lanes_select(fits, __builtin_convertvector((FLOATS)((INTS)a & fits), INTS), INT32_MIN));
}

// Otherwise each of the next three is a call for every lane.
LANES bool lanes_can_round(void) { return LANES_EITHER(true, true, false); }
LANES FLOATS lanes_round_even(FLOATS a) { return __builtin_elementwise_rint(a); }
LANES FLOATS lanes_floor(FLOATS a) { return __builtin_elementwise_floor(a); }
LANES INTS lanes_round_to_int(FLOATS a) {
    return LANES_EITHER((INTS)_mm512_cvtps_epi32(a), (INTS)_mm256_cvtps_epi32(a),
                        lanes_truncate_to_int(lanes_round_even(a)));
}

// `a * b - c`, rounded once. The difference has to be one that doubles round no differently.
LANES FLOATS lanes_exact_difference(FLOATS a, float b, FLOATS c) {
    lanes_doubles difference = __builtin_convertvector(a, lanes_doubles) * (double)b - __builtin_convertvector(c, lanes_doubles);
    return LANES_EITHER(_mm512_fmsub_ps(a, lanes_repeat(b), c), _mm256_fmsub_ps(a, lanes_repeat(b), c),
                        __builtin_convertvector(difference, FLOATS));
}

// Subtracts the nearest integer, and negates the rest if that was odd.
LANES FLOATS lanes_fold_half_turns(const lanes_doubles *half_turns) {
    typedef uint32_t halves __attribute__((ext_vector_type(2 * LANES_COUNT)));
    lanes_doubles biased = *half_turns + 0x1.8p52;
    lanes_doubles rest = *half_turns - (biased - 0x1.8p52);
    return (FLOATS)((UINTS)__builtin_convertvector(rest, FLOATS) ^ ((halves)biased).even << 31);
}

// Half turns, from -0.5 to 0.5, whose sine is that of an angle of up to 2^26 plus so many half turns.
LANES FLOATS lanes_reduce_large(FLOATS angle, double shift) {
    lanes_doubles product = __builtin_convertvector(angle, lanes_doubles) * 0.31830988618379067;
    lanes_doubles half_turns = product + shift;
    return lanes_fold_half_turns(&half_turns);
}

// The same for any angle. 1 / 2π comes in pieces whose products are exact, so that whole turns can be dropped from each.
LANES FLOATS lanes_reduce_huge(FLOATS angle, double shift) {
    const double pieces[] = {0xa2f9836p-30, 0xe4e4415p-58, 0x29fc275p-86, 0x7d1f534p-114, 0xddc0db6p-142, 0x295993cp-170};
    lanes_doubles turns = shift / 2;
#pragma unroll
    for (int piece = 0; piece < 6; piece++) {
        lanes_doubles product = __builtin_convertvector(angle, lanes_doubles) * pieces[piece];
        turns += product - __builtin_elementwise_rint(product);
    }
    lanes_doubles half_turns = turns + turns;
    return lanes_fold_half_turns(&half_turns);
}

// Doubles divide 32-bit integers exactly. The divisor is not 0, and the quotient fits.
LANES INTS lanes_int_divide(INTS a, INTS b) {
    lanes_doubles quotient = __builtin_convertvector(a, lanes_doubles) / __builtin_convertvector(b, lanes_doubles);
    return __builtin_convertvector(quotient, INTS);
}
LANES INTS lanes_uint_divide(INTS a, INTS b) {
    lanes_doubles quotient =
        __builtin_convertvector((UINTS)a, lanes_doubles) / __builtin_convertvector((UINTS)b, lanes_doubles);
    return (INTS)__builtin_convertvector(quotient, UINTS);
}

// Multiplies the signed 16-bit halves of each lane, and adds the two products.
LANES INTS lanes_dot_halves(INTS a, INTS b) {
    return LANES_EITHER((INTS)_mm512_madd_epi16((__m512i)a, (__m512i)b), (INTS)_mm256_madd_epi16((__m256i)a, (__m256i)b),
                        ((INTS)((UINTS)a << 16) >> 16) * ((INTS)((UINTS)b << 16) >> 16) + (a >> 16) * (b >> 16));
}

// The low half of each lane of `low`, with the high half of each lane of `high`.
LANES INTS lanes_blend_halves(INTS low, INTS high) {
    return LANES_EITHER((INTS)_mm512_mask_blend_epi16(0xaaaaaaaa, (__m512i)low, (__m512i)high),
                        (INTS)_mm256_blend_epi16((__m256i)low, (__m256i)high, 0xaa), (low & 0xffff) | (high & ~0xffff));
}

// The lanes that the indices name. They are less than the number of lanes.
LANES bool lanes_can_permute(void) { return LANES_EITHER(true, true, false); }
LANES INTS lanes_permute(INTS a, INTS indices) {
    return LANES_EITHER((INTS)_mm512_permutexvar_epi32((__m512i)indices, (__m512i)a),
                        (INTS)_mm256_permutevar8x32_epi32((__m256i)a, (__m256i)indices), __builtin_shufflevector(a, indices));
}

// Each even lane, or each odd one, in both places of its pair.
#define LANES_EVENS(pair) 2 * pair, 2 * pair
#define LANES_ODDS(pair) 2 * pair + 1, 2 * pair + 1
LANES FLOATS lanes_evens(FLOATS a) { return __builtin_shufflevector(a, a, LANES_PAIRS(LANES_EVENS)); }
LANES FLOATS lanes_odds(FLOATS a) { return __builtin_shufflevector(a, a, LANES_PAIRS(LANES_ODDS)); }

// Splits the consecutive words of two vectors into the even and the odd ones, and joins them again.
#define LANES_UNZIP_EVENS(pair) 4 * pair, 4 * pair + 2
#define LANES_UNZIP_ODDS(pair) 4 * pair + 1, 4 * pair + 3
#define LANES_ZIP_LOW(pair) pair, LANES_COUNT + pair
#define LANES_ZIP_HIGH(pair) LANES_COUNT / 2 + pair, 3 * LANES_COUNT / 2 + pair
LANES lanes_pair lanes_unzip(INTS a, INTS b) {
    return (lanes_pair){__builtin_shufflevector(a, b, LANES_PAIRS(LANES_UNZIP_EVENS)),
                        __builtin_shufflevector(a, b, LANES_PAIRS(LANES_UNZIP_ODDS))};
}
LANES lanes_pair lanes_zip(INTS a, INTS b) {
    return (lanes_pair){__builtin_shufflevector(a, b, LANES_PAIRS(LANES_ZIP_LOW)),
                        __builtin_shufflevector(a, b, LANES_PAIRS(LANES_ZIP_HIGH))};
}

// Consecutive samples of one byte or of two.
LANES INTS lanes_load_samples(const void *start, intptr_t size) {
    return size == 1 ? __builtin_convertvector(*(const lanes_bytes *)start, INTS)
                     : __builtin_convertvector(*(const lanes_shorts *)start, INTS);
}
LANES void lanes_store_samples(void *start, intptr_t size, INTS samples) {
    if (size == 1) {
        *(lanes_bytes *)start = __builtin_convertvector(samples, lanes_bytes);
    } else {
        *(lanes_shorts *)start = __builtin_convertvector(samples, lanes_shorts);
    }
}

// A tile's rows are too many and too short for the processor to foresee. Any address will do.
LANES void lanes_prefetch(const void *start, intptr_t count) {
    for (intptr_t offset = 0; offset < count; offset += 64) __builtin_prefetch((const char *)start + offset);
}

// Makes the compiler take indices from memory, which is cheaper than taking them from a register one by one.
#define LANES_SPILL(vector) __asm__("" : "+m"(vector))

// Reads the word at `base + index * scale` for each lane. Plain loads beat the gather instruction on most processors.
LANES INTS lanes_gather(const void *base, INTS index, intptr_t scale) {
    INTS words;
    int32_t indices[LANES_COUNT];
    __builtin_memcpy(indices, &index, sizeof indices);
    LANES_SPILL(indices);
#pragma unroll
    for (int lane = 0; lane < LANES_COUNT; lane++) {
        int32_t word;
        __builtin_memcpy(&word, (const char *)base + indices[lane] * scale, 4);
        words[lane] = word;
    }
    return words;
}

// In this order the words can be sorted without crossing the 128-bit parts of a register.
#define LANES_SORT(pair) pair % 2 * LANES_COUNT + pair / 2 * 4
#define LANES_SORT_FIRSTS(pair) LANES_SORT(pair), LANES_SORT(pair) + 2
#define LANES_SORT_SECONDS(pair) LANES_SORT(pair) + 1, LANES_SORT(pair) + 3

// Reads two consecutive words for each lane.
LANES lanes_pair lanes_gather_pairs(const void *base, INTS index, intptr_t scale) {
    typedef int64_t longs __attribute__((ext_vector_type(LANES_COUNT / 2)));
    longs halves[2];
    int32_t indices[LANES_COUNT];
    __builtin_memcpy(indices, &index, sizeof indices);
    LANES_SPILL(indices);
#pragma unroll
    for (int lane = 0; lane < LANES_COUNT; lane++) {
        int64_t pair;
        __builtin_memcpy(&pair, (const char *)base + indices[lane] * scale, 8);
        halves[lane / 2 % 2][lane / 4 * 2 + lane % 2] = pair;
    }
    return (lanes_pair){__builtin_shufflevector((INTS)halves[0], (INTS)halves[1], LANES_PAIRS(LANES_SORT_FIRSTS)),
                        __builtin_shufflevector((INTS)halves[0], (INTS)halves[1], LANES_PAIRS(LANES_SORT_SECONDS))};
}

#pragma clang assume_nonnull end
