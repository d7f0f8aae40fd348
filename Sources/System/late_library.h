// Loading a library and all that it needs takes milliseconds, which most runs of the program would waste. So those
// that few runs need are opened on first use, and called through a struct of their functions.
#pragma once
#include <dlfcn.h>

#define LATE_FIELD(function) __typeof__(function) *function;
#define LATE_LOOKUP(function) \
    if (!(library->function = (__typeof__(function) *)dlsym(handle, #function))) return dlerror();

// `open_NAME` returns null, or why it failed.
#define LATE_LIBRARY(name, file, FUNCTIONS)                       \
    struct name {                                                 \
        FUNCTIONS(LATE_FIELD)                                     \
    };                                                            \
    static inline const char *open_##name(struct name *library) { \
        void *handle = dlopen(file, RTLD_NOW);                    \
        if (!handle) return dlerror();                            \
        FUNCTIONS(LATE_LOOKUP)                                    \
        return 0;                                                 \
    }
