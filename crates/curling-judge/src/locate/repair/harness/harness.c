/* Runs a woven program once for each edit, before its own main begins. See mod.rs.
   This file is compiled as C or as C++, whichever the program is. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

int curling_edit;

/* The compiler's bounds checks call these. A stray index is marked, and the program goes on. */
void __ubsan_handle_out_of_bounds(void *array, void *index) {
    static int is_marked;
    (void)array, (void)index;
    if (!is_marked) is_marked = write(1, "\1", 1) == 1;
}

void __ubsan_handle_missing_return(void *function) {
    (void)function;
    _exit(1);
}

/* Returns the milliseconds used, FAILED, or IN_CHILD in the process that is to run the program. */
enum { FAILED = -1, IN_CHILD = -2 };

#ifdef _WIN32
/* The main thread's time, since Wine knows no other process's. */
static long milliseconds_used(HANDLE thread) {
    FILETIME created, ended, kernel, user;
    if (!GetThreadTimes(thread, &created, &ended, &kernel, &user)) return 0;
    return (long)(user.dwLowDateTime / 10000);
}

static long run_edit(long limit) {
    STARTUPINFOW start;
    PROCESS_INFORMATION child;
    DWORD status = 1;
    char number[16];
    long used;
    sprintf(number, "%d", curling_edit);
    SetEnvironmentVariableA("CURLING_EDIT", number);
    GetStartupInfoW(&start);
    if (!CreateProcessW(NULL, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return FAILED;
    /* Windows counts time in ticks of 16 ms, and starting a process takes one or two. */
    while (WaitForSingleObject(child.hProcess, 10) == WAIT_TIMEOUT)
        if (milliseconds_used(child.hThread) > limit + 32) TerminateProcess(child.hProcess, 1);
    GetExitCodeProcess(child.hProcess, &status);
    used = milliseconds_used(child.hThread);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return status == 0 ? used : (long)FAILED;
}
#else
static long run_edit(long limit) {
    struct itimerval timer = {{0, 0}, {0, 0}};
    struct rusage used;
    int status = 1;
    pid_t child = fork();
    if (child == 0) {
        timer.it_value.tv_sec = limit / 1000;
        timer.it_value.tv_usec = limit % 1000 * 1000;
        setitimer(ITIMER_PROF, &timer, NULL);
        return IN_CHILD;
    }
    if (child < 0 || wait4(child, &status, 0, &used) < 0 || status != 0) return FAILED;
    return (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
           (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}
#endif

__attribute__((constructor)) static void run_edits(void) {
    char *orders = getenv("CURLING_EDITS");
    long limit, used;
    if (getenv("CURLING_EDIT")) {
        curling_edit = atoi(getenv("CURLING_EDIT"));
        return;
    }
    for (limit = strtol(orders, &orders, 10); *orders;) {
        curling_edit = (int)strtol(orders, &orders, 10);
        lseek(0, 0, SEEK_SET);
        used = run_edit(limit);
        if (used == IN_CHILD) return;
        printf("\2%d %ld\3", curling_edit, used);
        fflush(stdout);
    }
    _exit(0);
}

#ifdef __cplusplus
}
#endif
