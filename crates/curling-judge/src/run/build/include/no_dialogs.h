/* Makes a crash on Windows end the program at once. The usual dialog would wait for a click, and
   the crash would be taken for a time-out. */
#ifdef __cplusplus
extern "C"
#endif
__declspec(dllimport) unsigned __stdcall SetErrorMode(unsigned);

/* 3 is SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX. */
__attribute__((constructor)) static void curling_no_dialogs(void) { SetErrorMode(3); }
