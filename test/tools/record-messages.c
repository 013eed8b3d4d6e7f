// With OCLCC_RECORD_MESSAGES, the linker sends every call of vsnprintf here, and so the format of
// every message. Each is added to the file that OCLCC_TEST_MESSAGES names, for
// scripts/untested-messages.
#include <fcntl.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { RECENT_COUNT = 1021 };

static void record(const char *format) {
    static const char *_Atomic recent[RECENT_COUNT]; // saves most repeats
    if (atomic_exchange(&recent[(uintptr_t)format % RECENT_COUNT], format) == format) return;
    const char *path = getenv("OCLCC_TEST_MESSAGES");
    int descriptor = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (descriptor < 0) return;
    // Where a test has limited the size of files, writing would raise a signal.
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
        (void)!write(descriptor, format, strlen(format) + 1);
    close(descriptor);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
int __real_vsnprintf(char *text, size_t size, const char *format, va_list arguments);

// Not hidden, or the linker would refuse a program whose shared library calls vsnprintf.
__attribute__((visibility("default"))) int __wrap_vsnprintf(char *text, size_t size,
                                                            const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    // A helper may pass a message on as it is.
    record(strcmp(format, "%s") == 0 ? va_arg(copy, const char *) : format);
    va_end(copy);
    return __real_vsnprintf(text, size, format, arguments);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
