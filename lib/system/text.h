// Strings from malloc, for the caller to free. Each function gives NULL if memory runs out.
#ifndef OCLCC_SYSTEM_TEXT_H
#define OCLCC_SYSTEM_TEXT_H

#include "system/system.h"

#include <stdarg.h>
#include <stdio.h>

char *system_format(const char *format, ...) SYSTEM_PRINTF(1, 2);
char *system_format_list(const char *format, va_list arguments) SYSTEM_PRINTF(1, 0);

// A string that is written piece by piece through `file`. It must not move while it is open.
typedef struct {
    FILE *file; // NULL after a failure to open
    char *string;
    size_t size; // once it is closed
} SystemText;

bool system_text_open(SystemText *text);
char *system_text_close(SystemText *text); // even if opening failed

#endif
