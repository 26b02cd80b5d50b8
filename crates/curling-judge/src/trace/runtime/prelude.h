/* What an instrumented C or C++ program calls. It names nothing of the library's, since the
   program may have its own `read` or `time`. */
#ifdef __cplusplus
extern "C" {
#endif
extern char *curling_on;
int curling_at(int node);
int curling_test(int node, int holds);
int curling_start(void (*keep_globals)(void), void (*clear_streams)(void));
__extension__ typedef long long curling_number;
curling_number curling_give(int node, curling_number value);
void curling_keep(const volatile void *variable, unsigned long size);
unsigned long curling_bulk(unsigned long size);
void curling_opened(void);
void curling_exit(int status) __attribute__((noreturn));
#ifdef __cplusplus
}
/* A number takes the first of these, and anything else the second. */
struct curling_other {
    template <class T> curling_other(const T &) {}
};
inline void curling_show(int node, curling_number value) { curling_give(node, value); }
inline void curling_show(int, curling_other) {}
#else
#define curling_is_number(x) (__builtin_classify_type(x) <= 4)
#define curling_show(node, x) \
    (curling_is_number(x) && curling_give(node, __builtin_choose_expr(curling_is_number(x), x, 0)))
#endif

#define curling_use(x) ((void)(x))
#define curling_freopen(name, mode, stream) (curling_opened(), stream)
#define curling_freopen_s(result, name, mode, stream) (curling_opened(), 0)
#define curling_fclose(stream) 0
#define curling_memset(place, value, size) memset(place, value, curling_bulk(size))
#define curling_memcpy(place, source, size) memcpy(place, source, curling_bulk(size))
#define curling_endl "\n"
#define curling_sync_with_stdio(wish) sync_with_stdio(true)

/* With its twin after the program, this takes the stray indexes of the outermost arrays. */
char curling_before[1 << 16];
