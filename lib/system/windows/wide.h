// What the files of this folder share. They use the wide-character functions of Windows, since the
// others take the application's code page, and a guest cannot choose that.
#ifndef OCLCC_SYSTEM_WINDOWS_WIDE_H
#define OCLCC_SYSTEM_WINDOWS_WIDE_H

#include "system/system.h"

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <io.h>
#include <windows.h>

typedef wchar_t WidePath[SYSTEM_PATH_CAPACITY];

int system_last_error(void); // GetLastError as an error number, never 0

// For the caller to free; NULL if memory runs out.
wchar_t *system_widen(const char *text);
char *system_narrow(const wchar_t *text);

// The wide path is absolute, and is not held to MAX_PATH.
int system_widen_path(const char *path, WidePath wide);
int system_narrow_path(const wchar_t *wide, char path[SYSTEM_PATH_CAPACITY]);

// CreateFile. Others may write, rename or remove the file meanwhile, as on POSIX systems.
int system_open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags,
                       HANDLE *handle);
// A new file in the temporary folder, open for reading and writing.
int system_open_temporary(const char *stem, DWORD flags, char path[SYSTEM_PATH_CAPACITY],
                          HANDLE *handle);
// Takes over the handle, even if it fails.
int system_adopt_handle(HANDLE handle, int *descriptor);

static inline HANDLE system_handle(int descriptor) { return (HANDLE)_get_osfhandle(descriptor); }

// Looks for arguments[0] in PATH and starts it. NULL stands for this process's own stream.
int system_start(const char *const *arguments, HANDLE output, HANDLE errors, HANDLE *process);
// Waits for the process, closes its handle, and returns its exit code.
DWORD system_finish(HANDLE process);
// Whether an exit code is that of an exception.
static inline bool system_is_crash(DWORD code) { return code >> 28 == 0xc; }

#endif
