/* What a copy of a program gets in place of the functions that could reach outside it. The judge
   adds a STAND_IN line for each. This is both C and C++. */
#define _DEFAULT_SOURCE 1
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define STAND_IN(name, symbol, function)                                      \
    HIDDEN void *name(void *a, void *b, void *c) __asm__(symbol);             \
    void *name(void *a, void *b, void *c) { return function(a, b, c); }
/* A function of a DLL is called through a pointer. */
#define IMPORTED_STAND_IN(name, symbol, function) void *(*name)(void *, void *, void *) __asm__(symbol) = function;

#ifdef _WIN32
#define HIDDEN
#else
#define HIDDEN __attribute__((visibility("hidden")))
#endif

void *curling_blocked(void *a, void *b, void *c) {
    (void)a, (void)b, (void)c;
    fputs("curling: blocked\n", stderr);
    exit(1);
}

/* No file can be read, as in an empty folder, and what is written goes to standard error. */
void *curling_fopen(void *path, void *mode, void *unused) {
    (void)path, (void)unused;
    return *(char *)mode == 'r' ? NULL : fdopen(dup(2), "w");
}

void *curling_freopen(void *path, void *mode, void *stream) {
    int number = stream == stdin ? 0 : stream == stdout ? 1 : 2;
    (void)path;
    if (*(char *)mode == 'r') return close(number), (void *)NULL;
    fflush((FILE *)stream);
    dup2(2, number);
    return stream;
}
