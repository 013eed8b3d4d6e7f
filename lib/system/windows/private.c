#include "system/private.h"

#include "system/clock.h"
#include "system/stream.h"
#include "system/text.h"
#include "system/windows/wide.h"

#include <aclapi.h>
#include <inttypes.h>
#include <stdlib.h>

// It is only the folder's path.
static const char *path_of(const SystemPrivateFolder *folder) { return (const char *)folder; }

// Both TOKEN_USER and TOKEN_OWNER start with the identifier.
static bool is_in_token(PSID owner, TOKEN_INFORMATION_CLASS part) {
    HANDLE token;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return false;
    union {
        PSID identifier;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } answer;
    DWORD size;
    bool is_known = GetTokenInformation(token, part, &answer, sizeof answer, &size);
    CloseHandle(token);
    return is_known && EqualSid(owner, answer.identifier);
}

static bool is_own(HANDLE handle) {
    PSID owner;
    PSECURITY_DESCRIPTOR security;
    if (GetSecurityInfo(handle, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner, NULL, NULL,
                        NULL, &security) != ERROR_SUCCESS)
        return false;
    // What an administrator makes belongs to that group.
    bool is_ours = owner && (is_in_token(owner, TokenUser) || is_in_token(owner, TokenOwner));
    LocalFree(security);
    return is_ours;
}

static bool open_private(const char *path, DWORD access, HANDLE *handle) {
    if (!path ||
        system_open_handle(path, access, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, handle))
        return false;
    if (is_own(*handle)) return true;
    CloseHandle(*handle);
    return false;
}

SystemPrivateFolder *system_private_open(const char *path) {
    HANDLE handle;
    if (!open_private(path, READ_CONTROL, &handle)) return NULL;
    CloseHandle(handle);
    return (SystemPrivateFolder *)system_format("%s", path);
}

void system_private_close(SystemPrivateFolder *folder) { free(folder); }

char *system_private_read(const SystemPrivateFolder *folder, const char *name, size_t *size) {
    char *path = system_format("%s/%s", path_of(folder), name);
    HANDLE handle;
    int file;
    bool is_open = open_private(path, GENERIC_READ | FILE_WRITE_ATTRIBUTES, &handle) &&
                   !system_adopt_handle(handle, &file);
    free(path);
    if (!is_open) return NULL;
    char *data = system_read_open_file(file, size);
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(handle, NULL, NULL, &now);
    system_close(file);
    return data;
}

static bool write_by_way_of(const char *temporary, const char *path, const SystemBytes *parts,
                            size_t count) {
    int file, error = system_open(temporary, SYSTEM_CREATE, &file);
    if (error) return false;
    for (size_t i = 0; i < count && !error; i++)
        error = system_write_all(file, parts[i].data, parts[i].size);
    if (!system_close(file) && !error && !system_replace(temporary, path)) return true;
    system_remove(temporary);
    return false;
}

bool system_private_write(const SystemPrivateFolder *folder, const char *name,
                          const SystemBytes *parts, size_t count) {
    char *path = system_format("%s/%s", path_of(folder), name);
    char *temporary = system_format("%s/%s.%lu.%" PRIx64, path_of(folder), name,
                                    GetCurrentThreadId(), system_nanoseconds());
    bool is_written = path && temporary && write_by_way_of(temporary, path, parts, count);
    free(temporary);
    free(path);
    return is_written;
}

void system_private_remove(const SystemPrivateFolder *folder, const char *name) {
    char *path = system_format("%s/%s", path_of(folder), name);
    if (path) system_remove(path);
    free(path);
}
