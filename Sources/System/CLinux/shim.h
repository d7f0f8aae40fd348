// What Swift's Glibc module leaves out.
#include <getopt.h>
#include <pthread.h>
#include <sched.h>

// Declared only under _GNU_SOURCE, which cannot be set for one module.
extern int sched_getaffinity(pid_t process, size_t size, cpu_set_t *mask);
extern int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes);

// Swift 6 does not let code touch C's mutable globals.
static inline int getopt_position(void) { return optind; }
static inline const char *getopt_value(void) { return optarg; }

static inline unsigned long current_frame(void) { return (unsigned long)__builtin_frame_address(0); }
