// Windows gives a program one command line, which its C library splits into arguments again.
#include "system/windows/wide.h"

#include <stdlib.h>
#include <string.h>

// Backslashes are ordinary, except before a quote: there they count in pairs, and an odd one
// escapes the quote.
static char *append_argument(char *end, const char *argument) {
    bool needs_quotes = !*argument || strpbrk(argument, " \t\n\v\"");
    if (needs_quotes) *end++ = '"';
    for (size_t backslashes = 0;; argument++) {
        size_t added = *argument == '"'             ? backslashes + 1
                       : !*argument && needs_quotes ? backslashes
                                                    : 0;
        memset(end, '\\', added);
        end += added;
        if (!*argument) break;
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *end++ = *argument;
    }
    if (needs_quotes) *end++ = '"';
    return end;
}

static wchar_t *join(const char *const *arguments) {
    size_t capacity = 1;
    for (size_t i = 0; arguments[i]; i++) capacity += 2 * strlen(arguments[i]) + 3;
    char *line = malloc(capacity), *end = line;
    if (!line) return NULL;
    for (size_t i = 0; arguments[i]; i++) {
        if (i) *end++ = ' ';
        end = append_argument(end, arguments[i]);
    }
    *end = '\0';
    wchar_t *wide = system_widen(line);
    free(line);
    return wide;
}

static HANDLE inheritable(HANDLE stream, DWORD standard) {
    HANDLE copy = NULL, self = GetCurrentProcess();
    DuplicateHandle(self, stream ? stream : GetStdHandle(standard), self, &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

int system_start(const char *const *arguments, HANDLE output, HANDLE errors, HANDLE *process) {
    wchar_t *line = join(arguments);
    if (!line) return ENOMEM;
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = inheritable(NULL, STD_INPUT_HANDLE),
                            .hStdOutput = inheritable(output, STD_OUTPUT_HANDLE),
                            .hStdError = inheritable(errors, STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    bool has_started =
        CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child);
    int error = has_started ? 0 : system_last_error();
    free(line);
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    if (error) return error;
    CloseHandle(child.hThread);
    *process = child.hProcess;
    return 0;
}

DWORD system_finish(HANDLE process) {
    DWORD code = EXIT_FAILURE;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &code);
    CloseHandle(process);
    return code;
}
