// Objects that outlive a call, such as those of the public API. Each starts with a Context of its
// own, which serves only as a heap and an arena.
#ifndef OCLCC_SUPPORT_HANDLE_H
#define OCLCC_SUPPORT_HANDLE_H

#include "support/context.h"

// Both give NULL if out of memory. Apart from its context, a new handle is zero.
void *handle_allocate(const Allocator *allocator, size_t size);
void *handle_create(Allocator allocator, size_t size);

void handle_release(const Allocator *allocator, void *memory, size_t size);
void handle_destroy(Context *store, Allocator allocator, size_t size);

#endif
