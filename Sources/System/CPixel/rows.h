#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "../CProcessor/processor.h"

// Declares a function, and begins the definition of its body, which is compiled for AVX2 and for AVX-512 too. All three
// give the same bytes, provided that the body does not let the compiler fuse a product with a sum.
#if defined(__x86_64__)
#define ROW_FUNCTION(name, parameters, arguments)                                                         \
    static inline __attribute__((always_inline)) void name##_body parameters;                             \
    static __attribute__((target("avx2"))) void name##_avx2 parameters { name##_body arguments; }         \
    static __attribute__((target("avx512bw,avx512vl"), min_vector_width(512))) void name##_avx512         \
        parameters { name##_body arguments; }                                                             \
    static inline void name parameters {                                                                  \
        if (processor_chosen_level() == processor_avx512) {                                               \
            name##_avx512 arguments;                                                                      \
        } else if (processor_chosen_level() == processor_avx2) {                                          \
            name##_avx2 arguments;                                                                        \
        } else {                                                                                          \
            name##_body arguments;                                                                        \
        }                                                                                                 \
    }                                                                                                     \
    static inline __attribute__((always_inline)) void name##_body parameters
#else
#define ROW_FUNCTION(name, parameters, arguments) static inline void name parameters
#endif
