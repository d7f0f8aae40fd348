// ICU's headers clash with those of Foundation's own copy, so the little that is needed is declared here.
#include <stdint.h>
#include <unicode/uvernum.h>

#include "../late_library.h"

struct BreakIterator;
enum { icu_line_breaks = 2, icu_version = U_ICU_VERSION_MAJOR_NUM };

struct LibICU {
    struct BreakIterator *(*ubrk_open)(int type, const char *locale, const uint16_t *text, int32_t length, int *status);
    int32_t (*ubrk_next)(struct BreakIterator *);
    void (*ubrk_close)(struct BreakIterator *);
};

// Its names end with its version.
#define ICU_LOOKUP(function) \
    if (!(library->function = dlsym(handle, #function "_" U_ICU_VERSION_SHORT))) return dlerror();

static inline const char *open_LibICU(struct LibICU *library) {
    void *handle = dlopen("libicuuc.so." U_ICU_VERSION_SHORT, RTLD_NOW);
    if (!handle) return dlerror();
    ICU_LOOKUP(ubrk_open)
    ICU_LOOKUP(ubrk_next)
    ICU_LOOKUP(ubrk_close)
    return 0;
}
