#include "support/handle.h"

#include <stdlib.h>

void *handle_allocate(const Allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void handle_release(const Allocator *allocator, void *memory, size_t size) {
    if (allocator->allocate)
        allocator->release(allocator->user, memory, size);
    else
        free(memory);
}

void *handle_create(Allocator allocator, size_t size) {
    Context *store = handle_allocate(&allocator, size);
    if (store) context_init(memset(store, 0, size), allocator);
    return store;
}

void handle_destroy(Context *store, Allocator allocator, size_t size) {
    context_destroy(store);
    handle_release(&allocator, store, size);
}
