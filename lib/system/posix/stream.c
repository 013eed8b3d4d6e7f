#include "system/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

int system_open(const char *path, SystemAccess access, int *descriptor) {
    static const int flags[] = {
        [SYSTEM_READ] = O_RDONLY,
        [SYSTEM_READ_AT_ONCE] = O_RDONLY | O_NONBLOCK,
        [SYSTEM_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
        [SYSTEM_OVERWRITE] = O_WRONLY | O_CREAT | O_TRUNC,
        [SYSTEM_APPEND] = O_WRONLY | O_APPEND,
    };
    *descriptor = open(path, flags[access] | O_CLOEXEC | O_NOCTTY, 0666);
    return *descriptor < 0 ? errno : 0;
}

int system_close(int descriptor) { return close(descriptor) ? errno : 0; }

// Whether to try again after errno's failure. Another program may have made a standard stream
// non-blocking, and then this waits for it.
static bool should_retry(int descriptor, short event) {
    if (errno != EAGAIN) return errno == EINTR;
    return poll(&(struct pollfd){descriptor, event, 0}, 1, -1) >= 0 || errno == EINTR;
}

int system_read(int descriptor, void *data, size_t capacity, size_t *count) {
    ssize_t size;
    while ((size = read(descriptor, data, capacity)) < 0)
        if (!should_retry(descriptor, POLLIN)) return errno;
    *count = (size_t)size;
    return 0;
}

int system_write_all(int descriptor, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)data + done, size - done);
        if (count < 0 && !should_retry(descriptor, POLLOUT)) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

bool system_is_terminal(int descriptor) { return isatty(descriptor); }

bool system_input_is_waiting(unsigned milliseconds) {
    return poll(&(struct pollfd){SYSTEM_INPUT, POLLIN, 0}, 1, (int)milliseconds) > 0;
}
