#include "sizes.h"

// Makes each value relative to the first value of its work-group.
__attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))
kernel void subtract_first(global int *values) {
    size_t i = get_global_id(0);
    values[i] -= work_group_broadcast(values[i], 0);
}
