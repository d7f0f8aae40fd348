// What the processor can do, and how it treats the smallest floats. All pixel code chooses its instructions by this.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// The last two are the x86-64 levels 3 and 4.
typedef enum __attribute__((enum_extensibility(closed))) {
    processor_baseline = 1,
    processor_avx2,
    processor_avx512
} processor_level;

#ifdef __x86_64__

// Each test includes the system's support for the registers.
static inline processor_level processor_highest_level(void) {
    bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
    bool has_avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return !has_avx2 ? processor_baseline : has_avx512 ? processor_avx512 : processor_avx2;
}

static inline uint64_t processor_float_mode(void) { return __builtin_ia32_stmxcsr(); }
static inline void processor_set_float_mode(uint64_t mode) { __builtin_ia32_ldmxcsr((uint32_t)mode); }
static const uint64_t processor_flushes_subnormals = 0x8040;

#else

static inline processor_level processor_highest_level(void) { return processor_baseline; }
static inline uint64_t processor_float_mode(void) { return __builtin_arm_rsr64("fpcr"); }
static inline void processor_set_float_mode(uint64_t mode) { __builtin_arm_wsr64("fpcr", mode); }
static const uint64_t processor_flushes_subnormals = 1 << 24;

#endif

// The highest, unless CAUSTIC_INSTRUCTIONS names a lower one.
static inline processor_level processor_chosen_level(void) {
    static processor_level chosen;
    processor_level level = __atomic_load_n(&chosen, __ATOMIC_RELAXED);
    if (level) return level;
    const char *name = getenv("CAUSTIC_INSTRUCTIONS") ?: "";
    level = processor_highest_level();
    if (strcmp(name, "avx2") == 0 && level > processor_avx2) level = processor_avx2;
    if (strcmp(name, "baseline") == 0) level = processor_baseline;
    __atomic_store_n(&chosen, level, __ATOMIC_RELAXED);
    return level;
}
