/* Makes a crash on Windows end the program at once. The usual dialog would wait for a click, and
   the crash would be taken for a time-out. This is both C and C++. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);

/* 3 is SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX. */
__attribute__((constructor)) static void curling_no_dialogs(void) { SetErrorMode(3); }

/* Wine runs out of stack again while it reports a stack overflow, and then exits with 0. So the
   program ends itself first. The functions get new names, to leave theirs to <windows.h>. */
#ifdef _WIN64
void *curling_add_handler(unsigned, long (*)(unsigned **)) __asm__("AddVectoredExceptionHandler");
int curling_terminate(void *, unsigned) __asm__("TerminateProcess");

static long curling_on_exception(unsigned **code) {
    if (**code == 0xC00000FD) curling_terminate((void *)-1, **code);
    return 0;
}

__attribute__((constructor)) static void curling_watch_stack(void) {
    curling_add_handler(1, curling_on_exception);
}
#endif
