/* The functions that code built with -fsanitize=bounds,return,integer-divide-by-zero calls when
   a check fails. They report in the words of the real library. This is both C and C++. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct place { const char *file; unsigned line, column; };
/* The width is 2 to the power of (size_and_sign / 2) bits. */
struct type { unsigned short kind, size_and_sign; char name[1]; };
struct subscript { struct place place; struct type *array, *index; };

static void report(struct place *place, const char *what) {
    fprintf(stderr, "%s:%u:%u: runtime error: %s", place->file, place->line, place->column, what);
}

void __ubsan_handle_out_of_bounds(void *data, void *value) {
    struct subscript *subscript = (struct subscript *)data;
    /* An index that is wider than a pointer is passed by its address. */
    int is_wide = (1u << (subscript->index->size_and_sign / 2)) > 8 * sizeof value;
    int index = is_wide ? *(int *)value : (int)(ptrdiff_t)value;
    if (subscript->place.line == 0) return;
    report(&subscript->place, "index");
    fprintf(stderr, " %d out of bounds for type %s\n", index, subscript->array->name);
    fflush(stderr);
    /* Once for each place is enough. */
    subscript->place.line = 0;
}

void __ubsan_handle_missing_return(void *data) {
    report((struct place *)data, "execution reached the end of a value-returning function\n");
    exit(1);
}

void __ubsan_handle_divrem_overflow(void *data, void *left, void *right) {
    (void)left, (void)right;
    report((struct place *)data, "division by zero\n");
    exit(1);
}

#ifdef __cplusplus
}
#endif
