// All memory belongs to one Context. An allocation never returns NULL: it unwinds to the entry
// point instead (see context_unwind), and destroying the context frees everything.
#ifndef OCLCC_SUPPORT_MEMORY_H
#define OCLCC_SUPPORT_MEMORY_H

#include "support/base.h"
#include "system/memory.h"

// With `allocate` NULL, the memory comes from system/memory.h.
typedef struct {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} Allocator;

typedef struct {
    Allocator allocator;
    size_t used;
    struct HeapBlock *blocks;
} Heap;

// Blocks that may be released early, for things that grow. Their contents start undefined.
void *heap_allocate(Context *cx, size_t size);
void *heap_allocate_zeroed(Context *cx, size_t count, size_t size);
void *heap_resize(Context *cx, void *memory, size_t size); // `memory` may be NULL
void heap_release(Context *cx, void *memory);              // accepts NULL
void heap_release_all(Context *cx);

typedef struct {
    char *next, *end;
    struct ArenaChunk *current;
    Context *cx;
} Arena;

typedef struct {
    struct ArenaChunk *chunk;
    char *next;
} ArenaMark;

// Under AddressSanitizer, an arena's free memory is poisoned and a gap follows each allocation.
#if SYSTEM_HAS_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
enum { ARENA_GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { ARENA_GAP = 0 };
#endif

void *arena_grow(Arena *arena, size_t size);

// Aligned to 8 bytes, with undefined contents.
static inline void *arena_allocate(Arena *arena, size_t size) {
    size_t taken = (size + ARENA_GAP + 7) & ~(size_t)7;
    void *memory = arena->next;
    if (UNLIKELY(taken >= (size_t)(arena->end - arena->next)))
        memory = arena_grow(arena, taken);
    else
        arena->next += taken;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

static inline void *arena_allocate_zeroed(Arena *arena, size_t size) {
    return memset(arena_allocate(arena, size), 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate_zeroed(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count)                                                            \
    ((Type *)arena_allocate_zeroed(arena, sizeof(Type) * (size_t)(count)))

void *arena_copy(Arena *arena, const void *data, size_t size);
char *arena_string(Arena *arena, const char *text, size_t length); // adds a NUL
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

char *arena_join(Arena *arena, const char *const *parts); // the parts end with NULL

// Joins strings, several times as fast as arena_format.
#define ARENA_JOIN(arena, ...) arena_join(arena, (const char *const[]){__VA_ARGS__, NULL})

static inline ArenaMark arena_mark(const Arena *arena) {
    return (ArenaMark){arena->current, arena->next};
}

// Drops all that was allocated since `mark`, and keeps the chunks for reuse.
void arena_rewind(Arena *arena, ArenaMark mark);

#endif
