#include "support/context.h"

#include "support/diagnostic.h"
#include "support/source.h"

void context_init(Context *cx, Allocator allocator, size_t memory_limit) {
    memset(cx, 0, sizeof *cx);
    cx->heap = (Heap){.allocator = allocator, .limit = memory_limit};
    cx->arena.cx = cx->scratch.cx = cx;
    config_init(&cx->config);
}

void context_start(Context *cx) {
    // A mark needs a chunk to go back to.
    arena_grow(&cx->arena, 0);
    arena_grow(&cx->scratch, 0);
    sources_start(cx);
    diagnostics_start(cx);
}

void context_destroy(Context *cx) { heap_release_all(cx); }

void context_unwind(Context *cx, UnwindReason reason) { longjmp(cx->unwind, (int)reason); }
