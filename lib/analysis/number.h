// What is known of an integer. It has the form
//
//     constant + ids[0] * id 0 + ... + unit * (units + stride * k)
//
// where the ids are the work-item's, the unit is an axis's size or 1, and k is any integer. The
// last term is the number's base. This is enough to see that a broadcast's id is out of range, and
// that `get_local_id(0) + 64 * i < 256` has one answer in a work-group of 64.
#ifndef OCLCC_ANALYSIS_NUMBER_H
#define OCLCC_ANALYSIS_NUMBER_H

#include "analysis/launch.h"

typedef struct {
    int64_t constant; // sign-extended, so a true bool is -1
    int64_t ids[AXIS_COUNT];
    int64_t units, stride;
    Axis unit; // with AXIS_NONE the unit is 1, and `units` is 0
} Number;

typedef struct {
    int64_t low, high; // both included
} Bounds;

int64_t analysis_greatest_common_divisor(int64_t a, int64_t b);

Number analysis_number_constant(int64_t value);
Number analysis_number_unknown(void);
Number analysis_number_id(const Launch *launch, Axis axis);
Number analysis_number_size(const Launch *launch, Axis axis);

bool analysis_number_is_constant(const Number *number);
bool analysis_number_has_ids(const Number *number);
bool analysis_number_same_ids(const Number *a, const Number *b);
bool analysis_number_equal(const Number *a, const Number *b);
// How widely the ids alone make the number differ.
Level analysis_number_id_level(const Launch *launch, const Number *number);

// These know no wrap-around. They return false, with an unknown result, if the result has no such
// form or its terms are too large.
bool analysis_number_add(Number *result, const Number *a, const Number *b);
bool analysis_number_subtract(Number *result, const Number *a, const Number *b);
bool analysis_number_multiply(Number *result, const Number *a, const Number *b);

// A form that describes both. Repeated joins settle within some forty steps.
Number analysis_number_join(const Number *a, const Number *b);

// Returns false if the number has no bounds.
bool analysis_number_bounds(const Launch *launch, const Number *number, Bounds *bounds);

// How widely the ids alone can make number / divisor differ, when rounded down.
Level analysis_number_quotient_level(const Launch *launch, const Number *number,
                                     const Number *divisor);
// Whether `counter < limit` has one answer in the likely launch, as with `id + 64 * k < 256`.
bool analysis_number_likely_steps_to(const Launch *launch, const Number *counter,
                                     const Number *limit);
// How widely the ids alone can make `number < 0` differ.
Level analysis_number_sign_level(const Launch *launch, const Number *number);

#endif
