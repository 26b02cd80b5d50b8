/* Runs an instrumented program many times in one process, before its own start. The orders and
   the records are described in ../instrumented.rs. This is both C and C++. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#define pipe(ends) _pipe(ends, 1 << 16, _O_BINARY)
/* The library's own would unwind the program's frames, which may be broken. */
#define sigjmp_buf jmp_buf
#define sigsetjmp(place, mask) __builtin_setjmp((void **)place)
#define siglongjmp(place, value) __builtin_longjmp((void **)place, value)
#endif
#define QUOTED(text) #text
#define SYMBOL(prefix, name) QUOTED(prefix) name

enum { SWITCHES = 1 << 17, MOST_STRAYS = 300, MOST_VARIABLES = 500, ORDERS = 1 << 24 };
enum { STACK = 64 << 20, HEAP = 200 << 20 };
/* Small boards reach no further into an array, and copying a huge one would take all the time. */
enum { KEPT_BYTES = 128 << 10 };

/* It lies on the heap, out of the reach of a stray index. */
static struct state {
    sigjmp_buf start;
    char ending, *stack, *heap;
    long steps, most_steps, strays;
    volatile int has_stepped, is_stuck;
    size_t heap_used;
    int is_tracing, variables;
    struct { void *place, *first_value; size_t size; } kept[MOST_VARIABLES];
} *state;

static struct state *own_state(void) {
    if (!state) state = (struct state *)calloc(1, sizeof *state);
    if (!state->heap) state->heap = (char *)malloc(HEAP);
    return state;
}

__attribute__((noreturn, noinline)) static void leave(char ending) {
    if (!own_state()->stack) _exit(1);
    state->ending = ending;
    siglongjmp(state->start, 1);
}

static void crash(int number) {
    signal(number, crash);
    leave('c');
}

#ifndef _WIN32
/* A copy that has broken a container may be stuck inside the library, where no step is counted. */
static void look_in(int number) {
    int has_stepped = state->has_stepped;
    signal(number, look_in);
    state->has_stepped = 0;
    if (has_stepped || !state->stack) return;
    state->is_stuck = 1;
    leave('e');
}

static void catch_signals(void) {
    struct itimerval now_and_then = {{0, 40000}, {0, 40000}};
    signal(SIGSEGV, crash), signal(SIGBUS, crash), signal(SIGFPE, crash), signal(SIGILL, crash);
    signal(SIGVTALRM, look_in);
    setitimer(ITIMER_VIRTUAL, &now_and_then, NULL);
}
#else
/* On 32 bits, leaving a handler would break the system's chain of them. The run is then lost. */
static void catch_signals(void) {
    if (sizeof(void *) == 8) signal(SIGSEGV, crash), signal(SIGFPE, crash), signal(SIGILL, crash);
}
#endif

#ifdef __cplusplus
/* What a run allocates is taken back all at once, so containers are as new in the next. */
void *operator new(size_t size) {
    size_t used = own_state()->heap_used;
    if (size >= HEAP - used) leave('c');
    state->heap_used += (size + 15) / 16 * 16;
    return state->heap + used;
}
void operator delete(void *) throw() {}
void operator delete(void *, size_t) throw() {}

extern "C" {
#endif

int program(int count, char **arguments) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "main"));
char *curling_on;

int curling_at(int node) {
    char here;
    /* A constructor of a global may run before the first order is read. */
    if (!curling_on) return 0;
    if (++state->steps > state->most_steps || state->stack - &here > STACK) leave('e');
    state->has_stepped = 1;
    if (state->is_tracing) printf("\1r%d\2", node);
    return curling_on[node];
}

int curling_test(int node, int holds) {
    if (curling_on && state->is_tracing) printf("\1t%d %d\2", node, holds);
    return holds;
}

__extension__ long long curling_give(int node, long long value) {
    if (curling_on && state->is_tracing) printf("\1v%d %.0f\2", node, (double)value);
    return value;
}

/* Filling or copying memory counts as steps, but does not bring the end of the run nearer. */
unsigned long curling_bulk(unsigned long size) {
    /* A broken size would crash at once, and must not be paid for as if the work were done. */
    if (size > HEAP) leave('c');
    own_state()->steps += size / 128;
    state->most_steps += size / 128;
    return size;
}

void curling_opened(void) {
    if (state->is_tracing) printf("\1o0\2");
}

void curling_exit(int status) { leave(status == 0 ? 'f' : 's'); }

void curling_keep(const volatile void *variable, unsigned long size) {
    int i;
    for (i = 0; i < own_state()->variables; i++)
        if (state->kept[i].place == variable) return;
    if (i == MOST_VARIABLES) return;
    if (size > KEPT_BYTES) size = KEPT_BYTES;
    state->kept[i].place = (void *)(size_t)variable;
    state->kept[i].first_value = memcpy(malloc(size + 1), state->kept[i].place, size);
    state->kept[i].size = size;
    state->variables++;
}

/* The compiler's checks call these. A stray index is counted, and the program goes on. */
void __ubsan_handle_out_of_bounds(void *place, void *index) {
    (void)place;
    if (own_state()->is_tracing) printf("\1x0 %d\2", (int)(size_t)index);
    if (++state->strays > MOST_STRAYS) leave('c');
}

void __ubsan_handle_missing_return(void *place) {
    (void)place;
    leave('c');
}

/* The next reads of standard input get this text, and then its end. */
static void give_input(const char *text) {
    int ends[2];
    while (getchar() != EOF) continue;
    if (pipe(ends) != 0 || write(ends[1], text, strlen(text)) < 0) _exit(1);
    close(ends[1]);
    dup2(ends[0], 0);
    close(ends[0]);
    clearerr(stdin);
}

/* A variable with no value then holds the same large number in every run. */
__attribute__((noinline)) static void fill_stack(void) {
    char garbage[1 << 14];
    memset(garbage, 0x5a, sizeof garbage);
    __asm__ volatile("" : : "r"(garbage) : "memory");
}

static void run(const char *most_steps, const char *input, void (*clear_streams)(void)) {
    static char name[] = "solution", *arguments[2];
    size_t heap_used = state->heap_used;
    int i;
    for (i = 0; i < state->variables; i++)
        memcpy(state->kept[i].place, state->kept[i].first_value, state->kept[i].size);
    give_input(input);
    clear_streams();
    state->steps = state->strays = 0;
    state->has_stepped = 1;
    state->most_steps = state->is_stuck ? 0 : atol(most_steps);
    state->stack = (char *)&heap_used;
    arguments[0] = name;
    if (sigsetjmp(state->start, 1) == 0) {
        fill_stack();
        curling_exit(program(1, arguments));
    }
    state->stack = NULL;
    state->heap_used = heap_used;
    printf("\3%c %ld %ld\4", state->ending, state->strays, state->steps);
}

static char *next_field(char *field) { return field + strlen(field) + 1; }

static void set_switches(char *numbers, char value) {
    while (*numbers) curling_on[strtol(numbers, &numbers, 10)] = value;
}

int curling_start(void (*keep_globals)(void), void (*clear_streams)(void)) {
    char *orders = (char *)calloc(ORDERS + 1, 1), *end = orders + fread(orders, 1, ORDERS, stdin);
    char *inputs = next_field(orders), *mutants = inputs, *mutant, *input;
    int count;
    if (sscanf(orders, "%d %d", &own_state()->is_tracing, &count) != 2) _exit(1);
    while (count--) mutants = next_field(next_field(mutants));
    curling_on = (char *)calloc(SWITCHES, 1);
    curling_keep(state->heap, state->heap_used);
    keep_globals();
    signal(SIGABRT, crash);
    catch_signals();
    for (mutant = mutants; mutant < end; mutant = next_field(mutant)) {
        set_switches(mutant, 1);
        state->is_stuck = 0;
        for (input = inputs; input < mutants; input = next_field(next_field(input)))
            run(input, next_field(input), clear_streams);
        set_switches(mutant, 0);
        fflush(stdout);
    }
    _exit(0);
}

#ifdef __cplusplus
}
#endif
