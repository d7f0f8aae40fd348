// What the processor can do, and how it treats the smallest floats.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __x86_64__

// Everything that code compiled for Haswell may use in practice, with the system's support for its registers.
static inline bool processor_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("fma");
}

static inline uint64_t processor_float_mode(void) { return __builtin_ia32_stmxcsr(); }
static inline void processor_set_float_mode(uint64_t mode) { __builtin_ia32_ldmxcsr((uint32_t)mode); }
static const uint64_t processor_flushes_subnormals = 0x8040;

#else

static inline bool processor_has_avx2(void) { return false; }
static inline uint64_t processor_float_mode(void) { return __builtin_arm_rsr64("fpcr"); }
static inline void processor_set_float_mode(uint64_t mode) { __builtin_arm_wsr64("fpcr", mode); }
static const uint64_t processor_flushes_subnormals = 1 << 24;

#endif
