#pragma once
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Declared only under _GNU_SOURCE, which cannot be set for one module.
extern int execvpe(const char *program, char *const arguments[], char *const environment[]);
extern char **environ;

// Gives this process the descriptors as 0, 1, 2 and so on, and no others. Returns -1 and sets errno on failure.
static inline int renumber_descriptors(const int *descriptors, int *copies, int count) {
    for (int index = 0; index < count; index++) {
        copies[index] = fcntl(descriptors[index], F_DUPFD, count);
        if (copies[index] < 0) return -1;
    }
    for (int index = 0; index < count; index++) {
        if (dup2(copies[index], index) < 0) return -1;
    }
    closefrom(count);
    return 0;
}

// Like posix_spawnp, which cannot ask that the child be killed when the calling thread ends. The child leads a process
// group, and has the given descriptors as 0, 1, 2 and so on. Returns its id, or an error's number negated.
static __attribute__((noinline)) pid_t spawn_bound_child(const char *program, char *const *arguments,
                                                         char *const *environment, const int *descriptors, int count) {
    volatile int error = 0;
    int copies[count];
    pid_t parent = getpid();
    sigset_t all, none, before;
    sigfillset(&all);
    sigemptyset(&none);
    // Until it runs its program, the child shares this memory, and must run none of the parent's handlers.
    error = pthread_sigmask(SIG_SETMASK, &all, &before);
    if (error) return -error;
    pid_t child = vfork();
    if (child == 0) {
        if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && setpgid(0, 0) == 0 &&
            renumber_descriptors(descriptors, copies, count) == 0 && sigprocmask(SIG_SETMASK, &none, NULL) == 0) {
            if (getppid() != parent) _exit(127);
            execvpe(program, arguments, environment ? environment : environ);
        }
        error = errno;
        _exit(127);
    }
    if (child < 0) error = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (child > 0 && error) waitpid(child, NULL, 0);
    return error ? -error : child;
}
