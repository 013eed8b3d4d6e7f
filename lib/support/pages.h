// The memory behind a heap that has no allocator of the caller's.
#ifndef OCLCC_SUPPORT_PAGES_H
#define OCLCC_SUPPORT_PAGES_H

#include "support/base.h"

enum { HUGE_PAGE = 2 << 20 };

void *system_allocate(size_t size); // NULL on failure
void system_release(void *memory, size_t size);

#endif
