// The memory behind a heap that has no allocator of the caller's.
#ifndef OCLCC_SYSTEM_MEMORY_H
#define OCLCC_SYSTEM_MEMORY_H

#include <stddef.h>

#if defined(__SANITIZE_ADDRESS__)
#define SYSTEM_HAS_ADDRESS_SANITIZER 1
#elif defined(__has_feature)
#define SYSTEM_HAS_ADDRESS_SANITIZER __has_feature(address_sanitizer)
#else
#define SYSTEM_HAS_ADDRESS_SANITIZER 0
#endif

enum { SYSTEM_HUGE_PAGE = 2 << 20 };

void *system_allocate(size_t size); // NULL on failure
void system_release(void *memory, size_t size);

#endif
