#include "support/context.h"

void context_init(Context *cx, Allocator allocator) {
    memset(cx, 0, sizeof *cx);
    cx->heap = (Heap){.allocator = allocator};
    cx->arena.cx = cx->scratch.cx = cx;
}

void context_start(Context *cx) {
    // A mark needs a chunk to go back to.
    arena_grow(&cx->arena, 0);
    arena_grow(&cx->scratch, 0);
}

void context_destroy(Context *cx) { heap_release_all(cx); }

void context_unwind(Context *cx, UnwindReason reason) { longjmp(cx->unwind, (int)reason); }

int context_guard(Context *cx, void (*step)(void *user), void *user) {
    switch (setjmp(cx->unwind)) {
    case 0: step(user); return 0;
    case UNWIND_FATAL_ERROR: return UNWIND_FATAL_ERROR;
    default: return UNWIND_OUT_OF_MEMORY;
    }
}

const char *context_keep_string(Context *cx, const char *text) {
    return text ? arena_string(&cx->arena, text, strlen(text)) : NULL;
}
