#include "api/handles.h"

#include <stdlib.h>

void *allocator_allocate(const Allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void allocator_release(const Allocator *allocator, void *memory, size_t size) {
    if (allocator->allocate)
        allocator->release(allocator->user, memory, size);
    else
        free(memory);
}

void *handle_create(Allocator allocator, size_t size) {
    Context *store = allocator_allocate(&allocator, size);
    if (store) context_init(memset(store, 0, size), allocator, 0);
    return store;
}

void handle_destroy(Context *store, Allocator allocator, size_t size) {
    context_destroy(store);
    allocator_release(&allocator, store, size);
}

int run_guarded(Context *cx, void (*step)(void *user), void *user) {
    switch (setjmp(cx->unwind)) {
    case 0: step(user); return 0;
    case UNWIND_FATAL_ERROR: return UNWIND_FATAL_ERROR;
    default: return UNWIND_OUT_OF_MEMORY;
    }
}

const char *keep_string(Context *cx, const char *text) {
    return text ? arena_string(&cx->arena, text, strlen(text)) : NULL;
}

oclcc_status try_keep_string(Context *cx, oclcc_status *first, const char *text,
                             const char **copy) {
    if (setjmp(cx->unwind)) return remember(first, OCLCC_OUT_OF_MEMORY);
    *copy = keep_string(cx, text);
    return *first;
}

uint64_t hash_string(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++) hash = hash_mix(hash, (uint8_t)*text);
    return hash;
}

unsigned oclcc_version(void) { return OCLCC_VERSION; }

#define SPELL(major, minor, patch) #major "." #minor "." #patch
#define SPELL_VERSION(...) SPELL(__VA_ARGS__)

const char *oclcc_version_string(void) {
    return SPELL_VERSION(OCLCC_VERSION_MAJOR, OCLCC_VERSION_MINOR, OCLCC_VERSION_PATCH);
}

const char *oclcc_status_string(oclcc_status status) {
    switch (status) {
    case OCLCC_SUCCESS: return "success";
    case OCLCC_COMPILE_FAILED: return "compilation failed";
    case OCLCC_LINK_FAILED: return "linking failed";
    case OCLCC_INVALID_OPTIONS: return "invalid options";
    case OCLCC_INVALID_BINARY: return "invalid binary";
    case OCLCC_INVALID_ARGUMENT: return "invalid argument";
    case OCLCC_OUT_OF_MEMORY: return "out of memory";
    case OCLCC_TOOL_FAILED: return "a plug-in or a program failed";
    }
    return "unknown status";
}
