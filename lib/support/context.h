// The state of one compilation. Nothing in the library lives outside it.
#ifndef OCLCC_SUPPORT_CONTEXT_H
#define OCLCC_SUPPORT_CONTEXT_H

#include "support/config.h"
#include "support/ident.h"
#include "support/memory.h"

#include <setjmp.h>

typedef enum {
    UNWIND_OUT_OF_MEMORY = 1,
    UNWIND_FATAL_ERROR, // already reported as a diagnostic
} UnwindReason;

struct Context {
    Arena arena;   // lives as long as the compilation
    Arena scratch; // a pass marks it, and rewinds it when done with a function
    IdentTable idents;
    Config config;
    Heap heap;
    struct Sources *sources;         // support/source.h
    struct Diagnostics *diagnostics; // support/diagnostic.h
    unsigned error_count;
    jmp_buf unwind;
};

// Allocates nothing. The caller then sets `unwind` with setjmp and calls context_start.
void context_init(Context *cx, Allocator allocator, size_t memory_limit);
void context_start(Context *cx);
void context_destroy(Context *cx);

// Never call this, or anything that allocates, below a frame of LLVM's or of the caller's.
_Noreturn void context_unwind(Context *cx, UnwindReason reason);

#endif
