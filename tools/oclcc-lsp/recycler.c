#include "recycler.h"

#include <stdlib.h>

enum { LEAST_SIZE = 16 << 10, MAX_BLOCKS = 256 };

static struct {
    void *memory;
    size_t size;
    bool is_old;
} blocks[MAX_BLOCKS];
static size_t count;

static void *allocate(void *user, size_t size) {
    (void)user;
    for (size_t i = 0; size >= LEAST_SIZE && i < count; i++) {
        if (blocks[i].size != size) continue;
        void *memory = blocks[i].memory;
        blocks[i] = blocks[--count];
        return memory;
    }
    return malloc(size);
}

static void release(void *user, void *memory, size_t size) {
    (void)user;
    if (size < LEAST_SIZE || count == MAX_BLOCKS) {
        free(memory);
        return;
    }
    blocks[count].memory = memory;
    blocks[count].size = size;
    blocks[count++].is_old = false;
}

const oclcc_allocator recycler = {allocate, release, NULL};

void recycler_trim(void) {
    for (size_t i = count; i-- > 0;) {
        if (blocks[i].is_old) {
            free(blocks[i].memory);
            blocks[i] = blocks[--count];
        } else {
            blocks[i].is_old = true;
        }
    }
}
