// Large blocks are mapped on huge pages, which saves a very large unit a fifth of its time in page
// faults and address translation. Advising malloc's memory instead would change the application's.
#include "system/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

// AddressSanitizer watches only what comes from malloc.
static bool is_mapped(size_t size) {
    return size >= SYSTEM_HUGE_PAGE && !SYSTEM_HAS_ADDRESS_SANITIZER;
}

static size_t whole_pages(size_t size) {
    return (size + SYSTEM_HUGE_PAGE - 1) & ~(size_t)(SYSTEM_HUGE_PAGE - 1);
}

// Most of a block is soon written, and one call for all its pages costs much less than a fault for
// each. An older kernel refuses the call, which does no harm.
static void *with_pages(char *block, size_t size) {
    enum { PAGE = 4096, WORTH_A_CALL = 6 * PAGE, POPULATE_FOR_WRITING = 23 };
    size_t skipped = -(uintptr_t)block % PAGE;
    if (block && size >= WORTH_A_CALL)
        madvise(block + skipped, size - skipped, POPULATE_FOR_WRITING);
    return block;
}

void *system_allocate(size_t size) {
    if (!is_mapped(size)) return with_pages(malloc(size), size);
    size_t kept = whole_pages(size);
    char *start = mmap(NULL, kept + SYSTEM_HUGE_PAGE, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) return NULL;
    size_t skipped = -(uintptr_t)start % SYSTEM_HUGE_PAGE;
    if (skipped) munmap(start, skipped);
    start += skipped;
    munmap(start + kept, SYSTEM_HUGE_PAGE - skipped);
    // A last page that is only partly wanted stays small.
    madvise(start, size - size % SYSTEM_HUGE_PAGE, MADV_HUGEPAGE);
    return start;
}

void system_release(void *memory, size_t size) {
    if (is_mapped(size))
        munmap(memory, whole_pages(size));
    else
        free(memory);
}
