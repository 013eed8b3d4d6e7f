#include "sizes.h"

typedef struct {
    uchar lane; // the work-item whose value is the origin
    int scale;
} Rule;

// Makes each value relative to one value of its work-group.
__attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))
kernel void subtract_origin(global int *values, Rule rule) {
    size_t i = get_global_id(0);
    values[i] = rule.scale * (values[i] - work_group_broadcast(values[i], rule.lane));
}
