// What Swift's Glibc module leaves out.
#include <getopt.h>
#include <linux/falloc.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/xattr.h>
#include <time.h>

#include "spawning.h"

// Declared only under _GNU_SOURCE, which cannot be set for one module.
extern int sched_getaffinity(pid_t process, size_t size, cpu_set_t *mask);
extern int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes);
extern int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex, clockid_t clock,
                                  const struct timespec *end);
extern void *memmem(const void *bytes, size_t count, const void *sought, size_t sought_count);
extern int fallocate(int descriptor, int mode, off_t offset, off_t length);
extern int memfd_create(const char *name, unsigned flags);
enum { close_memory_file_on_exec = 1 };  // MFD_CLOEXEC
enum { open_unnamed_file = __O_TMPFILE };  // O_TMPFILE
enum { poll_for_peer_closing = 0x2000 };  // POLLRDHUP

// Swift cannot call variadic functions.
static inline void set_process_name(const char *name) { prctl(PR_SET_NAME, name); }
static inline void hide_memory_from_other_processes(void) { prctl(PR_SET_DUMPABLE, 0); }

// Swift 6 does not let code touch C's mutable globals.
static inline int getopt_position(void) { return optind; }
static inline const char *getopt_value(void) { return optarg; }

struct stack_extent {
    unsigned long lowest, size;
};

// Zeros if it is not known. It is kept, since for the main thread the C library reads a file to find it.
static inline struct stack_extent current_stack(void) {
    static _Thread_local struct stack_extent known;
    pthread_attr_t attributes;
    if (known.size || pthread_getattr_np(pthread_self(), &attributes) != 0) return known;
    pthread_attr_getstack(&attributes, (void **)&known.lowest, &known.size);
    pthread_attr_destroy(&attributes);
    return known;
}

static inline unsigned long current_frame(void) { return (unsigned long)__builtin_frame_address(0); }

static inline void wait_for_condition(pthread_cond_t *condition, pthread_mutex_t *mutex, double seconds) {
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &end);
    long long nanoseconds = end.tv_nsec + (long long)(seconds * 1e9);
    end = (struct timespec){end.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &end);
}
