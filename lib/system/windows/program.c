#include "system/program.h"

#include "system/lock.h"
#include "system/stream.h"
#include "system/windows/wide.h"

#include <stdlib.h>
#include <string.h>

// Callers do not free what they get, so each value that a variable has had is kept, once.
typedef struct Kept {
    char *text;
    struct Kept *next;
} Kept;

static char *keep(const wchar_t *wide) {
    static SystemLock lock;
    static Kept *all;
    char *text = system_narrow(wide);
    if (!text) return "";
    system_lock(&lock);
    Kept *kept = all;
    while (kept && strcmp(kept->text, text) != 0) kept = kept->next;
    if (kept) {
        free(text);
        text = kept->text;
    } else if ((kept = malloc(sizeof *kept))) {
        *kept = (Kept){text, all};
        all = kept;
    }
    system_unlock(&lock);
    return text;
}

// Not getenv: each C library in a process has a copy of its own, and the application's may differ.
const char *system_variable(const char *name) {
    wchar_t *wide_name = system_widen(name);
    DWORD capacity = wide_name ? GetEnvironmentVariableW(wide_name, NULL, 0) : 0;
    wchar_t *value = capacity ? calloc(capacity, sizeof *value) : NULL;
    bool is_set = value && GetEnvironmentVariableW(wide_name, value, capacity) < capacity;
    const char *text = is_set ? keep(value) : "";
    free(value);
    free(wide_name);
    return text;
}

void system_each_variable(void (*visit)(void *user, const char *variable), void *user) {
    wchar_t *all = GetEnvironmentStringsW();
    if (!all) return;
    for (const wchar_t *wide = all; *wide; wide += wcslen(wide) + 1) {
        char *variable = system_narrow(wide);
        if (variable) visit(user, variable);
        free(variable);
    }
    FreeEnvironmentStringsW(all);
}

int system_set_variable(const char *name, const char *value) {
    wchar_t *wide_name = system_widen(name), *wide_value = system_widen(value);
    bool is_set = wide_name && wide_value && SetEnvironmentVariableW(wide_name, wide_value);
    free(wide_name);
    free(wide_value);
    return is_set ? 0 : ENOMEM;
}

void system_keep_freed_memory(void) {}

unsigned system_process_number(void) { return GetCurrentProcessId(); }

static BOOL WINAPI ignore(DWORD event) {
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

// With a handler, since a child would inherit the mere setting to ignore Ctrl+C.
void system_block_signals(void) { SetConsoleCtrlHandler(ignore, TRUE); }

static SystemEnding wait_for(HANDLE process) {
    DWORD code = system_finish(process);
    const char *signal = code == STATUS_CONTROL_C_EXIT     ? "Interrupt"
                         : code == STATUS_ACCESS_VIOLATION ? "Access violation"
                                                           : "Unhandled exception";
    return (SystemEnding){(int)code, system_is_crash(code) ? signal : NULL};
}

int system_run_in_front(const char *const *arguments, SystemEnding *ending) {
    system_block_signals(); // the console sends them to the program too
    HANDLE process;
    int error = system_start(arguments, NULL, NULL, &process);
    if (!error) *ending = wait_for(process);
    return error;
}

int system_run_for_output(const char *const *arguments, char **output, size_t *size,
                          SystemEnding *ending) {
    char path[SYSTEM_PATH_CAPACITY];
    HANDLE handle, process;
    int file, error = system_open_temporary("oclcc", FILE_FLAG_DELETE_ON_CLOSE, path, &handle);
    if (error || (error = system_adopt_handle(handle, &file))) return error;
    error = system_start(arguments, handle, NULL, &process);
    if (!error) {
        *ending = wait_for(process);
        SetFilePointer(handle, 0, NULL, FILE_BEGIN);
        *output = system_read_open_file(file, size);
        if (!*output) error = ENOMEM;
    }
    system_close(file);
    return error;
}
