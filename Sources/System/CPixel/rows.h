#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Declares a function, and begins the definition of its body, which is compiled for AVX2 too. Both give the same bytes.
// Its parameter `by` has a field `is_wide`, which chooses.
#if defined(__x86_64__)
#define ROW_FUNCTION(name, parameters, arguments)                                                 \
    static inline __attribute__((always_inline)) void name##_body parameters;                     \
    static __attribute__((target("avx2"))) void name##_wide parameters { name##_body arguments; } \
    static inline void name parameters {                                                          \
        by.is_wide ? name##_wide arguments : name##_body arguments;                               \
    }                                                                                             \
    static inline __attribute__((always_inline)) void name##_body parameters
#else
#define ROW_FUNCTION(name, parameters, arguments) static inline void name parameters
#endif
