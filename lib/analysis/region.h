// Sets of bytes within one object.
#ifndef OCLCC_ANALYSIS_REGION_H
#define OCLCC_ANALYSIS_REGION_H

#include "support/base.h"

// `size` bytes at `offset` or, if there is a `period`, at any multiple of that from there. So
// `points[i].x` has the period of the struct and never meets `points[j].y`. An address is a region
// whose size is not yet set.
typedef struct {
    int64_t offset, size, period;
    int64_t low, high; // the enclosing array, which a variable index does not leave
} MemoryRegion;

// The start of an object whose size is unknown.
MemoryRegion analysis_region_start(void);
// Every byte that indexing from `address` can reach.
MemoryRegion analysis_region_around(MemoryRegion address);
MemoryRegion analysis_region_sized(MemoryRegion address, uint64_t size);
// Adds `count` times `step` bytes.
MemoryRegion analysis_region_advance(MemoryRegion address, int64_t count, uint64_t step);
// Adds any multiple of `step` bytes.
MemoryRegion analysis_region_index(MemoryRegion address, uint64_t step);
// Keeps variable indexes within the array of `size` bytes that starts at `address`.
MemoryRegion analysis_region_enter_array(MemoryRegion address, uint64_t size);
// An address that stands for both.
MemoryRegion analysis_region_join(MemoryRegion a, MemoryRegion b);

// Translate between a region as measured from `address`, and as measured from the object's start.
MemoryRegion analysis_region_from(MemoryRegion address, MemoryRegion relative);
MemoryRegion analysis_region_relative_to(MemoryRegion address, MemoryRegion absolute);

// Widens the span from `first` to before `end` so that it takes in the region.
void analysis_region_extend(const MemoryRegion *region, int64_t *first, int64_t *end);

bool analysis_region_equal(const MemoryRegion *a, const MemoryRegion *b);
bool analysis_region_overlaps(const MemoryRegion *a, const MemoryRegion *b);
// Whether writing `written` surely replaces all of `region`.
bool analysis_region_covers(const MemoryRegion *written, const MemoryRegion *region);

#endif
