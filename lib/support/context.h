// The state of one compilation. Nothing in the library lives outside it.
#ifndef OCLCC_SUPPORT_CONTEXT_H
#define OCLCC_SUPPORT_CONTEXT_H

#include "support/ident.h"
#include "support/list.h"

#include <setjmp.h>

typedef enum {
    UNWIND_OUT_OF_MEMORY = 1,
    UNWIND_FATAL_ERROR, // already reported as a diagnostic
} UnwindReason;

struct Context {
    Arena arena;   // lives as long as the compilation
    Arena scratch; // a pass marks it, and rewinds it when done with a function
    IdentTable idents;
    Heap heap;
    struct Config *config;           // language/config.h
    struct Sources *sources;         // source/source.h
    struct Diagnostics *diagnostics; // source/diagnostic.h
    unsigned error_count;
    jmp_buf unwind;
};

// Allocates nothing. The caller then sets `unwind` with setjmp and calls context_start. A
// compilation also needs config_start, sources_start and diagnostics_start.
void context_init(Context *cx, Allocator allocator);
void context_start(Context *cx);
void context_destroy(Context *cx);

// Runs `step`, and returns 0 or the UnwindReason for which `cx` was unwound.
int context_guard(Context *cx, void (*step)(void *user), void *user);

// Copies `text`, which may be NULL, to the context's arena.
const char *context_keep_string(Context *cx, const char *text);

// Never call this, or anything that allocates, below a frame of LLVM's or of the caller's.
_Noreturn void context_unwind(Context *cx, UnwindReason reason);

#endif
