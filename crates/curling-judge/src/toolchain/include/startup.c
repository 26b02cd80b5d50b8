/* Linked into a program where a system needs it. This is both C and C++. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);
__declspec(dllimport) void *__stdcall AddVectoredExceptionHandler(unsigned, long(__stdcall *)(unsigned **));
__declspec(dllimport) int __stdcall TerminateProcess(void *, unsigned);

/* Wine runs out of stack again while it reports a stack overflow, and then exits with 0. */
static long __stdcall on_exception(unsigned **code) {
    if (**code == 0xC00000FD) TerminateProcess((void *)-1, **code);
    return 0;
}

/* A crash must end the program. The usual dialog would wait for a click, like a time-out. */
__attribute__((constructor)) static void start(void) {
    SetErrorMode(3); /* SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX */
    AddVectoredExceptionHandler(1, on_exception);
}
#endif

#ifdef CURLING_CONFINED
/* A program that is refused a file seldom says so: it crashes on the null pointer, or gives up. */
static void tell(void) {
    if (errno == EACCES) fputs("curling: blocked\n", stderr);
}

static void on_signal(int number) {
    tell();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor)) static void watch(void) {
    atexit(tell);
    signal(SIGSEGV, on_signal);
    signal(SIGABRT, on_signal);
}
#endif

#ifdef CURLING_STACK
/* The shell has capped the first thread's stack, so `main` runs on another. */
#include <pthread.h>
int __real_main(int, char **);
static int count;

static void *run(void *arguments) { exit(__real_main(count, (char **)arguments)); }

int __wrap_main(int given, char **arguments) {
    pthread_t thread;
    pthread_attr_t options;
    count = given;
    pthread_attr_init(&options);
    pthread_attr_setstacksize(&options, CURLING_STACK);
    if (pthread_create(&thread, &options, run, arguments)) run(arguments);
    return pthread_join(thread, NULL);
}
#endif

#ifdef __cplusplus
}
#endif
