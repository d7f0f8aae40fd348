// Debian builds libjxl so that it prints a trace of each failure to C's `stderr`, and no call turns that off.
#include <stdio.h>
#include <unistd.h>

// Swift imports <stdio.h> without GNU's extensions.
struct jxl_stream_functions {
    void *read;
    ssize_t (*write)(void *, const char *, size_t);
    void *seek, *close;
};
FILE *jxl_open_stream(void *, const char *, struct jxl_stream_functions) __asm__("fopencookie");

// `write` gets whole lines. With no buffer, glibc 2.37 and later would hand it a long one in pieces.
static inline FILE *jxl_open_filter(ssize_t (*write)(void *, const char *, size_t)) {
    FILE *stream = jxl_open_stream(0, "w", (struct jxl_stream_functions){.write = write});
    if (stream) setvbuf(stream, 0, _IOLBF, BUFSIZ);
    return stream;
}

// Returns the stream that it replaces.
static inline FILE *jxl_replace_stderr(FILE *stream) {
    FILE *replaced = __atomic_exchange_n(&stderr, stream, __ATOMIC_SEQ_CST);
    fflush(replaced);
    return replaced;
}
