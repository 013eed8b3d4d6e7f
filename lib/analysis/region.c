#include "analysis/region.h"

#include "analysis/number.h"

// No object is this large, and sums of a few such numbers do not overflow.
static const int64_t far = (int64_t)1 << 48;

static int64_t clamp(int64_t position) { return MAX(-far, MIN(far, position)); }

static int64_t as_size(uint64_t size) { return (int64_t)MIN(size, (uint64_t)far); }

static int64_t move_bound(int64_t bound, int64_t distance) {
    return bound == far || bound == -far ? bound : clamp(bound + distance);
}

MemoryRegion analysis_region_start(void) { return (MemoryRegion){.low = -far, .high = far}; }

MemoryRegion analysis_region_around(MemoryRegion address) {
    return (MemoryRegion){.size = 1, .period = 1, .low = address.low, .high = address.high};
}

MemoryRegion analysis_region_sized(MemoryRegion address, uint64_t size) {
    address.size = as_size(size);
    return address;
}

MemoryRegion analysis_region_advance(MemoryRegion address, int64_t count, uint64_t step) {
    int64_t distance;
    if (__builtin_mul_overflow(count, as_size(step), &distance) || clamp(distance) != distance)
        return analysis_region_index(address, 1);
    address.offset = clamp(address.offset + distance);
    return address;
}

MemoryRegion analysis_region_index(MemoryRegion address, uint64_t step) {
    address.period = analysis_greatest_common_divisor(address.period, as_size(step));
    return address;
}

MemoryRegion analysis_region_enter_array(MemoryRegion address, uint64_t size) {
    if (address.period) return address;
    address.low = address.offset;
    address.high = clamp(address.offset + as_size(size));
    return address;
}

MemoryRegion analysis_region_join(MemoryRegion a, MemoryRegion b) {
    a.period = analysis_greatest_common_divisor(
        analysis_greatest_common_divisor(a.period, b.period),
        as_size((uint64_t)MAX(a.offset - b.offset, b.offset - a.offset)));
    a.low = MIN(a.low, b.low);
    a.high = MAX(a.high, b.high);
    return a;
}

static MemoryRegion move(MemoryRegion region, int64_t distance, int64_t period) {
    region.offset = clamp(region.offset + distance);
    region.low = period ? -far : move_bound(region.low, distance);
    region.high = period ? far : move_bound(region.high, distance);
    region.period = analysis_greatest_common_divisor(region.period, period);
    return region;
}

MemoryRegion analysis_region_from(MemoryRegion address, MemoryRegion relative) {
    MemoryRegion region = move(relative, address.offset, address.period);
    if (region.low == -far) region.low = address.low;
    if (region.high == far) region.high = address.high;
    return region;
}

MemoryRegion analysis_region_relative_to(MemoryRegion address, MemoryRegion absolute) {
    return move(absolute, -address.offset, address.period);
}

static int64_t first_byte(const MemoryRegion *region) {
    return region->period ? region->low : region->offset;
}

static int64_t end_byte(const MemoryRegion *region) {
    return region->period ? region->high : region->offset + region->size;
}

void analysis_region_extend(const MemoryRegion *region, int64_t *first, int64_t *end) {
    *first = MIN(*first, first_byte(region));
    *end = MAX(*end, end_byte(region));
}

bool analysis_region_equal(const MemoryRegion *a, const MemoryRegion *b) {
    return a->offset == b->offset && a->size == b->size && a->period == b->period &&
           first_byte(a) == first_byte(b) && end_byte(a) == end_byte(b);
}

bool analysis_region_overlaps(const MemoryRegion *a, const MemoryRegion *b) {
    if (first_byte(a) >= end_byte(b) || first_byte(b) >= end_byte(a)) return false;
    int64_t period = analysis_greatest_common_divisor(a->period, b->period);
    if (!period) return true;
    int64_t distance = ((b->offset - a->offset) % period + period) % period;
    return distance < a->size || period - distance < b->size;
}

bool analysis_region_covers(const MemoryRegion *written, const MemoryRegion *region) {
    return !written->period && first_byte(written) <= first_byte(region) &&
           end_byte(region) <= end_byte(written);
}
