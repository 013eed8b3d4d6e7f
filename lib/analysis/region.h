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
} Region;

// The start of an object whose size is unknown.
Region region_start(void);
// Every byte that indexing from `address` can reach.
Region region_around(Region address);
Region region_sized(Region address, uint64_t size);
// Adds `count` times `step` bytes.
Region region_advance(Region address, int64_t count, uint64_t step);
// Adds any multiple of `step` bytes.
Region region_index(Region address, uint64_t step);
// Keeps variable indexes within the array of `size` bytes that starts at `address`.
Region region_enter_array(Region address, uint64_t size);
// An address that stands for both.
Region region_join(Region a, Region b);

// Translate between a region as measured from `address`, and as measured from the object's start.
Region region_from(Region address, Region relative);
Region region_relative_to(Region address, Region absolute);

bool region_equal(const Region *a, const Region *b);
bool region_overlaps(const Region *a, const Region *b);
// Whether writing `written` surely replaces all of `region`.
bool region_covers(const Region *written, const Region *region);

#endif
