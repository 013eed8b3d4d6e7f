#include "analysis/number.h"

// A limit that is a multiple of the first is likely one of the work-group's size too. A step below
// the second is not likely to be that size.
enum { LIKELY_SIZE_FACTOR = 32, LEAST_LIKELY_SIZE = 4 };

// Keeps the sum of all terms, each times LARGEST_GROUP, within 64 bits.
static const int64_t largest_term = (int64_t)1 << 36;

int64_t analysis_greatest_common_divisor(int64_t a, int64_t b) {
    while (b) {
        int64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return a < 0 ? -a : a;
}

Number analysis_number_constant(int64_t value) {
    return (Number){.constant = value, .unit = AXIS_NONE};
}

Number analysis_number_unknown(void) { return (Number){.stride = 1, .unit = AXIS_NONE}; }

Number analysis_number_id(const Launch *launch, Axis axis) {
    Number id = analysis_number_constant(0);
    id.ids[axis] = launch->largest[axis] > 1;
    return id;
}

Number analysis_number_size(const Launch *launch, Axis axis) {
    if (launch->is_exact[axis]) return analysis_number_constant(launch->largest[axis]);
    return (Number){.units = 1, .unit = axis};
}

static bool has_base(const Number *number) { return number->units || number->stride; }

bool analysis_number_has_ids(const Number *number) {
    int64_t any = 0;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) any |= number->ids[axis];
    return any != 0;
}

bool analysis_number_is_constant(const Number *number) {
    return !has_base(number) && !analysis_number_has_ids(number);
}

bool analysis_number_same_ids(const Number *a, const Number *b) {
    return memcmp(a->ids, b->ids, sizeof a->ids) == 0;
}

bool analysis_number_equal(const Number *a, const Number *b) {
    return a->constant == b->constant && a->stride == b->stride && a->units == b->units &&
           a->unit == b->unit && analysis_number_same_ids(a, b);
}

Level analysis_number_id_level(const Launch *launch, const Number *number) {
    Level level = LEVEL_UNIFORM;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        if (number->ids[axis]) level = MAX(level, analysis_launch_id_level(launch, axis));
    return level;
}

static bool is_small(int64_t term) { return term >= -largest_term && term <= largest_term; }

// Only a plain constant may be large.
static bool finish(Number *number, bool is_valid) {
    is_valid &= is_small(number->constant) && is_small(number->units) && is_small(number->stride);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) is_valid &= is_small(number->ids[axis]);
    if (!is_valid) *number = analysis_number_unknown();
    if (!has_base(number)) number->unit = AXIS_NONE;
    return is_valid;
}

// Counts the unit as one more unknown factor.
static void forget_unit(Number *number) {
    number->stride = analysis_greatest_common_divisor(number->stride, number->units);
    number->units = 0;
    number->unit = AXIS_NONE;
}

static void share_unit(Number *a, Number *b) {
    if (a->unit == b->unit) return;
    if (!has_base(a)) {
        a->unit = b->unit;
    } else if (!has_base(b)) {
        b->unit = a->unit;
    } else {
        forget_unit(a);
        forget_unit(b);
    }
}

static bool add_times(Number *result, Number a, Number b, int64_t sign) {
    if (!is_small(a.constant) || !is_small(b.constant)) return finish(result, false);
    share_unit(&a, &b);
    a.constant += sign * b.constant;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) a.ids[axis] += sign * b.ids[axis];
    a.units += sign * b.units;
    a.stride = analysis_greatest_common_divisor(a.stride, b.stride);
    *result = a;
    return finish(result, true);
}

bool analysis_number_add(Number *result, const Number *a, const Number *b) {
    return add_times(result, *a, *b, 1);
}

bool analysis_number_subtract(Number *result, const Number *a, const Number *b) {
    return add_times(result, *a, *b, -1);
}

static bool scale(Number *result, Number number, int64_t factor) {
    if (!is_small(factor)) return finish(result, false);
    bool overflows = __builtin_mul_overflow(number.constant, factor, &number.constant);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++)
        overflows |= __builtin_mul_overflow(number.ids[axis], factor, &number.ids[axis]);
    overflows |= __builtin_mul_overflow(number.units, factor, &number.units);
    overflows |=
        __builtin_mul_overflow(number.stride, factor < 0 ? -factor : factor, &number.stride);
    *result = number;
    return finish(result, !overflows);
}

// The largest constant that always divides a number without ids.
static int64_t common_factor(const Number *number) {
    return analysis_greatest_common_divisor(
        number->constant, analysis_greatest_common_divisor(number->units, number->stride));
}

static Axis dividing_unit(const Number *number) {
    return number->constant ? AXIS_NONE : number->unit;
}

static Axis either_unit(Axis a, Axis b) {
    return a == AXIS_NONE ? b : b == AXIS_NONE ? a : MIN(a, b);
}

bool analysis_number_multiply(Number *result, const Number *a, const Number *b) {
    if (analysis_number_is_constant(b)) return scale(result, *a, b->constant);
    if (analysis_number_is_constant(a)) return scale(result, *b, a->constant);
    if (analysis_number_has_ids(a) || analysis_number_has_ids(b)) return finish(result, false);
    Number multiple = {.stride = common_factor(a),
                       .unit = either_unit(dividing_unit(a), dividing_unit(b))};
    return scale(result, multiple, common_factor(b));
}

Number analysis_number_join(const Number *a, const Number *b) {
    if (analysis_number_equal(a, b)) return *a;
    if (!analysis_number_same_ids(a, b) || !is_small(a->constant) || !is_small(b->constant))
        return analysis_number_unknown();
    Number joined = *a, other = *b;
    share_unit(&joined, &other);
    if (joined.constant != other.constant) {
        forget_unit(&joined);
        forget_unit(&other);
    }
    int64_t distance = joined.constant - other.constant + joined.units - other.units;
    joined.stride = analysis_greatest_common_divisor(
        analysis_greatest_common_divisor(joined.stride, other.stride), distance);
    finish(&joined, true);
    return joined;
}

// The bounds of all but `stride * k`.
static Bounds bounds_without_stride(const Launch *launch, const Number *number) {
    Bounds bounds = {number->constant + number->units, number->constant + number->units};
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        // The extremes lie where the size is smallest or largest, and the id is 0 or just below it.
        int64_t per_size = axis == number->unit ? number->units : 0;
        int64_t few = analysis_launch_smallest(launch, axis) - 1, many = launch->largest[axis] - 1;
        int64_t at_last_id = per_size + number->ids[axis];
        int64_t low = MIN(per_size, at_last_id), high = MAX(per_size, at_last_id);
        bounds.low += MIN(low * few, low * many);
        bounds.high += MAX(high * few, high * many);
    }
    return bounds;
}

bool analysis_number_bounds(const Launch *launch, const Number *number, Bounds *bounds) {
    if (number->stride) return false;
    *bounds = bounds_without_stride(launch, number);
    return true;
}

static int64_t divide_down(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

// Whether the ids never carry the number across a multiple of `divisor`.
static bool stays_between_multiples(const Launch *launch, const Number *number, int64_t divisor) {
    int64_t step = analysis_greatest_common_divisor(number->stride, divisor);
    if (!step) return false;
    Bounds bounds = bounds_without_stride(launch, number);
    return divide_down(bounds.low, step) == divide_down(bounds.high, step);
}

// Rewrites the number as the work-items of one sub-group see it: what they share joins the base.
static Number within_sub_group(const Launch *launch, Number number) {
    bool is_aligned = analysis_launch_has_whole_rows(launch) || !launch->is_exact[AXIS_X];
    int64_t width = analysis_launch_sub_group_width(launch);
    if (width && is_aligned) {
        number.stride = analysis_greatest_common_divisor(number.stride, number.ids[AXIS_X] * width);
        number.ids[AXIS_IN_SUB_GROUP] += number.ids[AXIS_X];
        number.ids[AXIS_X] = 0;
    }
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (analysis_launch_id_level(launch, axis) == LEVEL_PER_WORK_ITEM) continue;
        number.stride = analysis_greatest_common_divisor(number.stride, number.ids[axis]);
        number.ids[axis] = 0;
    }
    return number;
}

// With `divisor` 0, this is about the number's sign.
static Level crossing_level(const Launch *launch, Number number, int64_t divisor) {
    Level level = analysis_number_id_level(launch, &number);
    if (level == LEVEL_UNIFORM || !is_small(divisor)) return level;
    forget_unit(&number);
    if (stays_between_multiples(launch, &number, divisor)) return LEVEL_UNIFORM;
    number = within_sub_group(launch, number);
    Launch narrow = *launch;
    int64_t width = analysis_launch_sub_group_width(launch);
    if (width) narrow.largest[AXIS_IN_SUB_GROUP] = MIN(narrow.largest[AXIS_IN_SUB_GROUP], width);
    return stays_between_multiples(&narrow, &number, divisor) ? LEVEL_PER_SUB_GROUP : level;
}

// Whether the number, less its base, is one axis's id or the same id counted from the other end.
static bool is_one_id(const Number *number, Axis axis) {
    Number id = analysis_number_constant(0);
    id.ids[axis] = number->constant == -1 ? -1 : 1;
    return (number->constant == 0 || number->constant == -1) &&
           analysis_number_same_ids(number, &id);
}

// The same for multiples of an axis's size, which is not a constant.
static Level unit_crossing_level(const Number *number, Axis unit) {
    if (unit == AXIS_NONE) return LEVEL_PER_WORK_ITEM;
    if (is_one_id(number, unit) && (number->unit == unit || !has_base(number)))
        return LEVEL_UNIFORM;
    if (unit == AXIS_IN_SUB_GROUP && is_one_id(number, AXIS_X)) return LEVEL_PER_SUB_GROUP;
    return LEVEL_PER_WORK_ITEM;
}

Level analysis_number_quotient_level(const Launch *launch, const Number *number,
                                     const Number *divisor) {
    if (analysis_number_has_ids(divisor) || !is_small(divisor->constant))
        return LEVEL_PER_WORK_ITEM;
    Level by_factor = crossing_level(launch, *number, MAX(common_factor(divisor), 1));
    Level by_unit = unit_crossing_level(number, dividing_unit(divisor));
    return MIN(by_factor, by_unit);
}

bool analysis_number_likely_steps_to(const Launch *launch, const Number *counter,
                                     const Number *limit) {
    if (launch->outlook != OUTLOOK_LIKELY || !counter->stride || analysis_number_has_ids(limit) ||
        !is_small(limit->constant))
        return false;
    for (Axis axis = 0; axis_is_dimension(axis); axis++) {
        if (launch->is_exact[axis] || counter->constant || !is_one_id(counter, axis)) continue;
        int64_t step = counter->unit == axis ? LIKELY_SIZE_FACTOR : counter->stride;
        return step >= LEAST_LIKELY_SIZE && common_factor(limit) % step == 0;
    }
    return false;
}

Level analysis_number_sign_level(const Launch *launch, const Number *number) {
    Level by_factor = crossing_level(launch, *number, 0);
    Level by_unit = unit_crossing_level(number, number->unit);
    return MIN(by_factor, by_unit);
}
