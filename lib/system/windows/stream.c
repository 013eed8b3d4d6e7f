#include "system/stream.h"

#include "system/windows/wide.h"

enum { LARGEST_TRANSFER = 1 << 30, POLLING_MILLISECONDS = 5 };

int system_open(const char *path, SystemAccess access, int *descriptor) {
    static const struct {
        DWORD access, disposition;
    } ways[] = {
        [SYSTEM_READ] = {GENERIC_READ, OPEN_EXISTING},
        [SYSTEM_READ_AT_ONCE] = {GENERIC_READ, OPEN_EXISTING},
        [SYSTEM_CREATE] = {GENERIC_WRITE, CREATE_NEW},
        [SYSTEM_OVERWRITE] = {GENERIC_WRITE, CREATE_ALWAYS},
        [SYSTEM_APPEND] = {GENERIC_WRITE, OPEN_EXISTING},
    };
    HANDLE handle;
    int error = system_open_handle(path, ways[access].access, ways[access].disposition, 0, &handle);
    if (error) return error;
    if (access == SYSTEM_APPEND) SetFilePointer(handle, 0, NULL, FILE_END);
    return system_adopt_handle(handle, descriptor);
}

int system_close(int descriptor) { return _close(descriptor) ? errno : 0; }

static DWORD at_once(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

int system_read(int descriptor, void *data, size_t capacity, size_t *count) {
    DWORD size = 0;
    if (!ReadFile(system_handle(descriptor), data, at_once(capacity), &size, NULL) &&
        GetLastError() != ERROR_BROKEN_PIPE)
        return system_last_error();
    *count = size;
    return 0;
}

int system_write_all(int descriptor, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        DWORD count;
        if (!WriteFile(system_handle(descriptor), (const char *)data + done, at_once(size - done),
                       &count, NULL))
            return system_last_error();
        done += count;
    }
    return 0;
}

// _isatty would take NUL for a terminal.
bool system_is_terminal(int descriptor) {
    DWORD mode;
    return GetConsoleMode(system_handle(descriptor), &mode);
}

// There is no waiting on an anonymous pipe without reading from it.
bool system_input_is_waiting(unsigned milliseconds) {
    ULONGLONG end = GetTickCount64() + milliseconds;
    for (DWORD count;
         PeekNamedPipe(system_handle(SYSTEM_INPUT), NULL, 0, NULL, &count, NULL) && !count;) {
        if (GetTickCount64() >= end) return false;
        Sleep(POLLING_MILLISECONDS);
    }
    return true;
}
