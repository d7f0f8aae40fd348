// What Swift's Glibc module leaves out.
#include <getopt.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>

// Declared only under _GNU_SOURCE, which cannot be set for one module.
extern int sched_getaffinity(pid_t process, size_t size, cpu_set_t *mask);
extern int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes);
extern int posix_spawn_file_actions_addclosefrom_np(posix_spawn_file_actions_t *actions, int lowest);
extern void *memmem(const void *bytes, size_t count, const void *sought, size_t sought_count);
enum { poll_for_peer_closing = 0x2000 };  // POLLRDHUP

// Swift cannot call variadic functions.
static inline void set_process_name(const char *name) { prctl(PR_SET_NAME, name); }
static inline void die_with_parent_thread(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }
static inline void hide_memory_from_other_processes(void) { prctl(PR_SET_DUMPABLE, 0); }

// Swift 6 does not let code touch C's mutable globals.
static inline int getopt_position(void) { return optind; }
static inline const char *getopt_value(void) { return optarg; }

static inline unsigned long current_frame(void) { return (unsigned long)__builtin_frame_address(0); }
