#include "tools/check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: check failed: ", file, line);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    fflush(NULL);
    _Exit(1); // without a report of what the abandoned test leaks
}

void check_equal(const char *file, int line, const char *what, long long actual,
                 long long expected) {
    if (actual != expected) check_fail(file, line, "%s is %lld, not %lld", what, actual, expected);
}

void check_string(const char *file, int line, const char *actual, const char *expected) {
    if (!actual || strcmp(actual, expected) != 0)
        check_fail(file, line, "got \"%s\", not \"%s\"", actual ? actual : "(null)", expected);
}

void check_contains(const char *file, int line, const char *text, const char *part) {
    if (!text || !strstr(text, part))
        check_fail(file, line, "\"%s\" is not in \"%s\"", part, text ? text : "(null)");
}

char *check_read_file(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file) check_fail(__FILE__, __LINE__, "cannot open %s", path);
    CHECK(fseek(file, 0, SEEK_END) == 0);
    long length = ftell(file);
    CHECK(length >= 0 && fseek(file, 0, SEEK_SET) == 0);
    char *data = calloc((size_t)length + 1, 1);
    CHECK(data);
    CHECK_EQUAL(fread(data, 1, (size_t)length, file), length);
    fclose(file);
    if (size) *size = (size_t)length;
    return data;
}
