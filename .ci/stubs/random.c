// Rust's library asks Windows for random bytes through a DLL that Wine 8 lacks. This stands in for
// it in tests, by calling the older function for the same job. It is never shipped.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
