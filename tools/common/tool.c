#include "tool.h"

#include "system/memory.h"
#include "system/stream.h"
#include "system/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Memory is never freed, since ending the process is quicker. Tell LeakSanitizer so.
#if SYSTEM_HAS_ADDRESS_SANITIZER
SYSTEM_EXPORT int __lsan_is_turned_off(void); // NOLINT: its name
int __lsan_is_turned_off(void) { return 1; }  // NOLINT
#endif

void fail(int status, const char *format, ...) {
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    // A path may hold control characters, which must not reach the terminal.
    for (char *c = message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';
    (void)fprintf(stderr, "%s: error: %s\n", tool_name, message);
    exit(status);
}

void finish_run(oclcc_status status, const oclcc_result *result) {
    if (!result) fail(EXIT_ERROR, "%s", oclcc_status_string(status));
    const char *log = oclcc_result_log(result);
    (void)write_all(SYSTEM_ERRORS, (Bytes){log, strlen(log)});
    if (status != OCLCC_SUCCESS) exit(status == OCLCC_INVALID_OPTIONS ? EXIT_USAGE : EXIT_ERROR);
}

void *reallocate(void *memory, size_t size) {
    memory = realloc(memory, size);
    if (!memory) fail(EXIT_ERROR, "out of memory");
    return memory;
}

char *format_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = system_format_list(format, arguments);
    va_end(arguments);
    if (!text) fail(EXIT_ERROR, "out of memory");
    return text;
}

void words_add(Words *words, const char *word) {
    if (words->count == words->capacity) {
        words->capacity = words->capacity * 2 + 16;
        words->items = reallocate(words->items, words->capacity * sizeof *words->items);
    }
    words->items[words->count++] = word;
}
