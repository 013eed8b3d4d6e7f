// Assertions for test programs. A failed one says where it is, and ends the program.
#ifndef OCLCC_TEST_CHECK_H
#define OCLCC_TEST_CHECK_H

#include <stddef.h>

#define CHECK(condition) ((condition) ? (void)0 : check_fail(__FILE__, __LINE__, "%s", #condition))
#define CHECK_EQUAL(actual, expected)                                                              \
    check_equal(__FILE__, __LINE__, #actual, (long long)(actual), (long long)(expected))
#define CHECK_STRING(actual, expected) check_string(__FILE__, __LINE__, actual, expected)
#define CHECK_CONTAINS(text, part) check_contains(__FILE__, __LINE__, text, part)

_Noreturn void check_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_equal(const char *file, int line, const char *what, long long actual,
                 long long expected);
void check_string(const char *file, int line, const char *actual, const char *expected);
void check_contains(const char *file, int line, const char *text, const char *part);

// The contents, followed by a NUL, for the caller to free. `size` may be NULL.
char *check_read_file(const char *path, size_t *size);

#endif
