#include "support/memory.h"

#include "support/context.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct HeapBlock {
    _Alignas(16) struct HeapBlock *previous;
    struct HeapBlock *next;
    size_t size; // with this header
} HeapBlock;

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t size; // without this header
} ArenaChunk;

// A chunk gets all its pages at once, so a larger one would waste more than it saves.
enum { SMALLEST_CHUNK = 16 << 10, LARGE_CHUNK = 64 << 10 };

// A virtual machine gives its free huge pages back to its host, so they are slow to touch at first.
// A small heap does better on recycled small ones: by a quarter, at 20 MiB.
enum { HEAP_FOR_HUGE_PAGES = 32 << 20 };

void *heap_allocate(Context *cx, size_t size) {
    Heap *heap = &cx->heap;
    if (size > SIZE_MAX / 2) context_unwind(cx, UNWIND_OUT_OF_MEMORY);
    size += sizeof(HeapBlock);
    const Allocator *allocator = &heap->allocator;
    HeapBlock *block =
        allocator->allocate ? allocator->allocate(allocator->user, size) : system_allocate(size);
    if (!block) context_unwind(cx, UNWIND_OUT_OF_MEMORY);
    *block = (HeapBlock){.next = heap->blocks, .size = size};
    if (heap->blocks) heap->blocks->previous = block;
    heap->blocks = block;
    heap->used += size;
    return block + 1;
}

void *heap_allocate_zeroed(Context *cx, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) context_unwind(cx, UNWIND_OUT_OF_MEMORY);
    return memset(heap_allocate(cx, total), 0, total);
}

void *heap_resize(Context *cx, void *memory, size_t size) {
    void *resized = heap_allocate(cx, size);
    if (memory) {
        size_t old_size = ((HeapBlock *)memory - 1)->size - sizeof(HeapBlock);
        memcpy(resized, memory, MIN(size, old_size));
        heap_release(cx, memory);
    }
    return resized;
}

void heap_release(Context *cx, void *memory) {
    if (!memory) return;
    Heap *heap = &cx->heap;
    HeapBlock *block = (HeapBlock *)memory - 1;
    *(block->previous ? &block->previous->next : &heap->blocks) = block->next;
    if (block->next) block->next->previous = block->previous;
    heap->used -= block->size;
    ASAN_UNPOISON_MEMORY_REGION(block, block->size); // the caller's allocator may reuse it
    if (heap->allocator.allocate)
        heap->allocator.release(heap->allocator.user, block, block->size);
    else
        system_release(block, block->size);
}

void heap_release_all(Context *cx) {
    for (HeapBlock *block = cx->heap.blocks, *next; block; block = next) {
        next = block->next;
        heap_release(cx, block + 1);
    }
}

static void use_chunk(Arena *arena, ArenaChunk *chunk) {
    arena->current = chunk;
    arena->next = (char *)(chunk + 1);
    arena->end = arena->next + chunk->size;
}

static size_t next_chunk_size(const Arena *arena) {
    if (!arena->current) return SMALLEST_CHUNK;
    size_t doubled = arena->current->size * 2;
    if (doubled < LARGE_CHUNK) return doubled;
    if (arena->cx->heap.used < HEAP_FOR_HUGE_PAGES) return LARGE_CHUNK;
    return SYSTEM_HUGE_PAGE - sizeof(HeapBlock) - sizeof(ArenaChunk);
}

void *arena_grow(Arena *arena, size_t size) {
    ArenaChunk *current = arena->current;
    ArenaChunk *chunk = current ? current->next : NULL;
    if (!chunk || chunk->size < size) {
        size_t usual = next_chunk_size(arena);
        if (size > SIZE_MAX / 2) context_unwind(arena->cx, UNWIND_OUT_OF_MEMORY);
        ArenaChunk *fresh = heap_allocate(arena->cx, sizeof *fresh + MAX(size, usual));
        *fresh = (ArenaChunk){.next = chunk ? chunk->next : NULL, .size = MAX(size, usual)};
        ASAN_POISON_MEMORY_REGION(fresh + 1, fresh->size);
        heap_release(arena->cx, chunk);
        if (current) current->next = fresh;
        chunk = fresh;
    }
    use_chunk(arena, chunk);
    arena->next += size;
    return chunk + 1;
}

static void poison_since(const Arena *arena, ArenaMark mark) {
    for (ArenaChunk *chunk = mark.chunk;; chunk = chunk->next) {
        char *start = chunk == mark.chunk ? mark.next : (char *)(chunk + 1);
        char *end = chunk == arena->current ? arena->next : (char *)(chunk + 1) + chunk->size;
        ASAN_POISON_MEMORY_REGION(start, (size_t)(end - start));
        if (chunk == arena->current) return;
    }
}

void arena_rewind(Arena *arena, ArenaMark mark) {
    if (ARENA_GAP != 0) poison_since(arena, mark);
    use_chunk(arena, mark.chunk);
    arena->next = mark.next;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_allocate(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_allocate(arena, length + 1);
    if (length) memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_allocate(arena, size);
    va_start(arguments, format);
    (void)vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_join(Arena *arena, const char *const *parts) {
    size_t size = 1;
    for (const char *const *part = parts; *part; part++) size += strlen(*part);
    char *text = arena_allocate(arena, size), *end = text;
    for (; *parts; parts++)
        for (const char *c = *parts; *c; c++) *end++ = *c;
    *end = '\0';
    return text;
}
