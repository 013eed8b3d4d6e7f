#include "system/windows/wide.h"

#include "system/clock.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Without these prefixes, a folder's path may be 12 characters short of MAX_PATH at most.
#define LONG_PREFIX L"\\\\?\\"
#define LONG_SERVER_PREFIX L"\\\\?\\UNC\\"
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13, PREFIX_LENGTH = 4, SERVER_PREFIX_LENGTH = 8 };

// An application may give a path in its own code page, which is then seldom valid UTF-8.
static int widen(const char *text, wchar_t *wide, int capacity) {
    bool is_utf8 = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    return MultiByteToWideChar(is_utf8 ? CP_UTF8 : CP_ACP, 0, text, -1, wide, capacity);
}

wchar_t *system_widen(const char *text) {
    int capacity = widen(text, NULL, 0);
    wchar_t *wide = malloc((size_t)capacity * sizeof *wide);
    if (wide) widen(text, wide, capacity);
    return wide;
}

char *system_narrow(const wchar_t *text) {
    int capacity = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = malloc((size_t)capacity);
    if (narrow) WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, capacity, NULL, NULL);
    return narrow;
}

int system_widen_path(const char *path, WidePath wide) {
    WidePath given;
    if (!*path) return ENOENT;
    if (!widen(path, given, SYSTEM_PATH_CAPACITY)) return ENAMETOOLONG;
    DWORD room = SYSTEM_PATH_CAPACITY - SERVER_PREFIX_LENGTH;
    DWORD length = GetFullPathNameW(given, room, wide, NULL);
    if (!length) return system_last_error();
    if (length >= room) return ENAMETOOLONG;
    if (length <= LONGEST_PLAIN_PATH || wcsncmp(wide, LONG_PREFIX, PREFIX_LENGTH) == 0) return 0;

    bool is_on_server = wide[0] == L'\\';
    size_t dropped = is_on_server ? 2 : 0,
           added = is_on_server ? SERVER_PREFIX_LENGTH : PREFIX_LENGTH;
    memmove(wide + added, wide + dropped, (length + 1 - dropped) * sizeof *wide);
    memcpy(wide, LONG_SERVER_PREFIX, added * sizeof *wide);
    return 0;
}

int system_narrow_path(const wchar_t *wide, char path[SYSTEM_PATH_CAPACITY]) {
    bool is_on_server = wcsncmp(wide, LONG_SERVER_PREFIX, SERVER_PREFIX_LENGTH) == 0;
    if (is_on_server)
        wide += SERVER_PREFIX_LENGTH - 2;
    else if (wcsncmp(wide, LONG_PREFIX, PREFIX_LENGTH) == 0)
        wide += PREFIX_LENGTH;
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, SYSTEM_PATH_CAPACITY, NULL, NULL))
        return ENAMETOOLONG;
    if (is_on_server) path[0] = '/';
    for (char *slash = path; (slash = strchr(slash, '\\'));) *slash = '/';
    return 0;
}

int system_open_handle(const char *path, DWORD access, DWORD disposition, DWORD flags,
                       HANDLE *handle) {
    WidePath wide;
    int error = system_widen_path(path, wide);
    if (error) return error;
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    *handle = CreateFileW(wide, access, sharing, NULL, disposition, flags, NULL);
    if (*handle != INVALID_HANDLE_VALUE) return 0;
    error = system_last_error();
    if (error != EACCES) return error;
    DWORD attributes = GetFileAttributesW(wide);
    bool is_folder = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
    return is_folder ? EISDIR : error;
}

int system_open_temporary(const char *stem, DWORD flags, char path[SYSTEM_PATH_CAPACITY],
                          HANDLE *handle) {
    wchar_t folder[MAX_PATH + 2];
    *path = '\0';
    int error =
        GetTempPathW(MAX_PATH + 2, folder) ? system_narrow_path(folder, path) : system_last_error();
    if (error) return error;
    size_t length = strlen(path);
    for (uint64_t number = system_nanoseconds();; number++) {
        (void)snprintf(path + length, SYSTEM_PATH_CAPACITY - length, "%s-%lx-%" PRIx64, stem,
                       GetCurrentThreadId(), number);
        error = system_open_handle(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                                   FILE_ATTRIBUTE_TEMPORARY | flags, handle);
        if (error != EEXIST) return error;
    }
}

int system_adopt_handle(HANDLE handle, int *descriptor) {
    *descriptor = _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT);
    if (*descriptor >= 0) return 0;
    CloseHandle(handle);
    return EMFILE;
}
