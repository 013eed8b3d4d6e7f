#undef _GNU_SOURCE // with which glibc's strerror_r is not POSIX's

#include "system/system.h"

#include <string.h>

const char *system_error_text(int error, char *buffer, size_t capacity) {
    return strerror_r(error, buffer, capacity) == 0 ? buffer : "unknown error";
}
