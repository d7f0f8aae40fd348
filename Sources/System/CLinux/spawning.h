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
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t child = vfork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) _exit(127);
        setpgid(0, 0);
        for (int index = 0; index < count; index++) copies[index] = fcntl(descriptors[index], F_DUPFD, count);
        for (int index = 0; index < count; index++) dup2(copies[index], index);
        closefrom(count);
        sigprocmask(SIG_SETMASK, &none, NULL);
        execvpe(program, arguments, environment ? environment : environ);
        error = errno;
        _exit(127);
    }
    if (child < 0) error = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (child > 0 && error) waitpid(child, NULL, 0);
    return error ? -error : child;
}
