#include "support/context.h"

void context_init(Context *cx, Allocator allocator, size_t memory_limit) {
    memset(cx, 0, sizeof *cx);
    cx->heap = (Heap){.allocator = allocator, .limit = memory_limit};
    cx->arena.cx = cx->scratch.cx = cx;
}

void context_start(Context *cx) {
    // A mark needs a chunk to go back to.
    arena_grow(&cx->arena, 0);
    arena_grow(&cx->scratch, 0);
}

void context_destroy(Context *cx) { heap_release_all(cx); }

void context_unwind(Context *cx, UnwindReason reason) { longjmp(cx->unwind, (int)reason); }
