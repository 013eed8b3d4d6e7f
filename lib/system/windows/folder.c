#include "system/folder.h"

#include "system/path.h"
#include "system/windows/wide.h"

#include <stdio.h>

enum { REPLACING_TRIES = 20, MILLISECONDS_BETWEEN_TRIES = 50 };

static uint64_t from_halves(DWORD high, DWORD low) { return (uint64_t)high << 32 | low; }

static int describe(HANDLE handle, SystemStatus *status) {
    const uint64_t ticks_until_1970 = 116444736000000000; // of 100 ns, from 1601
    *status = (SystemStatus){0};
    if (GetFileType(handle) != FILE_TYPE_DISK) return 0;
    BY_HANDLE_FILE_INFORMATION file;
    if (!GetFileInformationByHandle(handle, &file)) return system_last_error();
    FILETIME time = file.ftLastWriteTime;
    status->is_folder = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    status->is_regular = !status->is_folder;
    status->size = from_halves(file.nFileSizeHigh, file.nFileSizeLow);
    status->modified =
        (from_halves(time.dwHighDateTime, time.dwLowDateTime) - ticks_until_1970) * 100;
    status->volume = file.dwVolumeSerialNumber;
    status->number = from_halves(file.nFileIndexHigh, file.nFileIndexLow);
    return 0;
}

int system_status(const char *path, SystemStatus *status) {
    HANDLE handle;
    int error = system_open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                                   FILE_FLAG_BACKUP_SEMANTICS, &handle);
    if (error) return error;
    error = describe(handle, status);
    CloseHandle(handle);
    return error;
}

int system_open_status(int descriptor, SystemStatus *status) {
    return describe(system_handle(descriptor), status);
}

int system_list(const char *folder, SystemVisit *visit, void *user) {
    char pattern[SYSTEM_PATH_CAPACITY], name[SYSTEM_PATH_CAPACITY];
    if (snprintf(pattern, sizeof pattern, "%s/*", folder) >= SYSTEM_PATH_CAPACITY)
        return ENAMETOOLONG;
    WidePath wide;
    int error = system_widen_path(pattern, wide);
    if (error) return error;
    WIN32_FIND_DATAW entry;
    HANDLE entries = FindFirstFileW(wide, &entry);
    if (entries == INVALID_HANDLE_VALUE) return system_last_error();
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0 &&
            !system_narrow_path(entry.cFileName, name))
            visit(user, name);
    } while (FindNextFileW(entries, &entry));
    FindClose(entries);
    return 0;
}

int system_make_folder(const char *path, bool is_private) {
    (void)is_private; // it inherits its rights, and those of the user's own folders are private
    SystemStatus status;
    WidePath wide;
    int error = system_widen_path(path, wide);
    if (error || CreateDirectoryW(wide, NULL)) return error;
    error = system_last_error();
    return system_status(path, &status) ? error : status.is_folder ? 0 : ENOTDIR;
}

int system_check_writable(const char *path) {
    HANDLE handle;
    int error =
        system_open_handle(path, FILE_ADD_FILE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, &handle);
    if (!error) CloseHandle(handle);
    return error;
}

bool system_file_to_replace(const char *path, char target[SYSTEM_PATH_CAPACITY]) {
    WidePath wide;
    // The full path of NUL, CON or a named pipe starts like this.
    if (system_widen_path(path, wide) || wcsncmp(wide, L"\\\\.\\", 4) == 0) return false;
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES) attributes = 0;
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) return false;
    if (attributes & FILE_ATTRIBUTE_REPARSE_POINT && !system_real_path(path, target)) return true;
    return snprintf(target, SYSTEM_PATH_CAPACITY, "%s", path) < SYSTEM_PATH_CAPACITY;
}

// It fails while any program has the target open, as virus scanners and indexers do for a moment.
int system_replace(const char *path, const char *target) {
    WidePath from, to;
    int error = system_widen_path(path, from);
    if (!error) error = system_widen_path(target, to);
    if (error) return error;
    for (int tries = 1; !MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING); tries++) {
        error = system_last_error();
        if (error != EACCES || tries == REPLACING_TRIES) return error;
        Sleep(MILLISECONDS_BETWEEN_TRIES);
    }
    return 0;
}

int system_remove(const char *path) {
    WidePath wide;
    int error = system_widen_path(path, wide);
    return error || DeleteFileW(wide) ? error : system_last_error();
}
