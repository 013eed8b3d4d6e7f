// Large pages need a privilege here, so all comes from malloc.
#include "system/memory.h"

#include <stdlib.h>

void *system_allocate(size_t size) { return malloc(size); }

void system_release(void *memory, size_t size) {
    (void)size;
    free(memory);
}
