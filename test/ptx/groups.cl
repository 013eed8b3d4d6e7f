// Collectives against sums over local memory, in work-groups that end with a partial sub-group.
// RUN: %ptx -cl-std=CL3.0 -Wno-everything %s | FileCheck %s --check-prefixes=CHECK,SM70
// RUN: %ptx -cl-std=CL3.0 -Wno-everything -march=sm_80 -DFORMS_ONLY %s | FileCheck %s --check-prefixes=CHECK,SM80
// RUN: %if ptx-driver %{ %execute -cl-std=CL3.0 -Wno-everything --prefix=BOX %s %}
// RUN: %if ptx-driver %{ %execute -cl-std=CL3.0 -Wno-everything --prefix=FEW -march=sm_80 %s %}
// RUN: %if ptx-driver %{ %execute -cl-std=CL3.0 -Wno-everything --prefix=FLAT -march=sm_80 %s %}
// BOX-RANGE: 5 3 5
// FEW-RANGE: 7
// FLAT-RANGE: 33 7
// EXPECT: 0 1
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "Inputs/holds.h"

// CHECK-LABEL: .entry forms
// CHECK: shfl.sync.idx.b32 {{.*}}, 3, 31, -1;
// SM70-COUNT-5: shfl.sync.up.b32
// SM80: redux.sync.add.s32
// CHECK: bar.red.or.pred
// CHECK: bar.warp.sync -1;
// CHECK: activemask.b32 [[MASK:%r[0-9]+]];
// CHECK: vote.sync.ballot.b32 {{.*}}, [[MASK]];
kernel void forms(global int *out) {
    int x = out[get_global_id(0)];
    out[0] = sub_group_broadcast(x, 3);
    out[1] = sub_group_reduce_add(x);
    out[2] = work_group_any(x);
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    if (x > 4) out[3] = sub_group_ballot(x > 9).x;
}

#ifndef FORMS_ONLY
int value_of(uint id) { return (int)(id * 37 % 23) - 9; }
bool is_active(uint id) { return id % 3 != 0 && id % 32 != 17; }

#define ADD(a, b) ((a) + (b))
#define XOR(a, b) ((a) ^ (b))
#define OVER(T, combine, identity, from, to, condition)                                            \
    ({                                                                                             \
        T sum = identity;                                                                          \
        for (uint i = from; i < (to); i++)                                                         \
            if (condition) sum = combine(sum, (T)value_of(i));                                     \
        sum;                                                                                       \
    })
#define FOLDS(group, name, T, combine, identity, from, to, condition)                              \
    HOLDS(group##_reduce_##name((T)x) == OVER(T, combine, identity, from, to, condition));         \
    HOLDS(group##_scan_inclusive_##name((T)x) == OVER(T, combine, identity, from, id + 1, condition)); \
    HOLDS(group##_scan_exclusive_##name((T)x) == OVER(T, combine, identity, from, id, condition))

kernel void test(global int *out) {
    uint id = get_local_linear_id(), size = get_local_size(0) * get_local_size(1) * get_local_size(2);
    uint first = id / 32 * 32, end = min(first + 32, size), lane = id - first, count = end - first;
    int x = value_of(id);
    HOLDS(get_sub_group_local_id() == lane && get_sub_group_id() == id / 32);
    HOLDS(get_sub_group_size() == count && get_num_sub_groups() == (size + 31) / 32);
    HOLDS(get_max_sub_group_size() == min(size, 32U));

    FOLDS(work_group, add, int, ADD, 0, 0, size, true);
    FOLDS(work_group, min, double, min, INFINITY, 0, size, true);
    FOLDS(work_group, xor, ulong, XOR, 0, 0, size, true);
    FOLDS(sub_group, add, float, ADD, 0, first, end, true);
    FOLDS(sub_group, min, uchar, min, UCHAR_MAX, first, end, true);
    FOLDS(sub_group, max, short, max, SHRT_MIN, first, end, true);
    FOLDS(sub_group, add, half, ADD, 0, first, end, true);

    HOLDS(work_group_broadcast(x * 0x100000001L, get_local_size(0) - 1, get_local_size(1) - 1,
                               get_local_size(2) - 1) == value_of(size - 1) * 0x100000001L);
    HOLDS(sub_group_broadcast((char3)(x, 1, id), count - 1).z == (char)(end - 1));
    HOLDS(work_group_any(id == size - 1));
    HOLDS(!work_group_all(id != size - 1));
    HOLDS(sub_group_all(id < end));
    HOLDS(!sub_group_any(id >= end));
    HOLDS(sub_group_shuffle((double)x, count - 1 - lane) == value_of(end - 1 - lane));
    HOLDS(sub_group_shuffle_up(id, 2) == id - 2 || lane < 2);
    HOLDS(sub_group_shuffle_down(id, 2) == id + 2 || lane + 2 >= count);
    HOLDS(sub_group_shuffle_xor(id, 1) == (id ^ 1) || (lane ^ 1) >= count);
    HOLDS(sub_group_rotate(lane, 3) == (lane + 3) % min(size, 32U) || count < min(size, 32U));
    HOLDS(sub_group_clustered_rotate(lane, 1, 4) == lane / 4 * 4 + (lane + 1) % 4 || (lane | 3) >= count);
    HOLDS(sub_group_ballot_bit_count((uint4)~0U) == count);
    HOLDS(sub_group_ballot_find_msb(get_sub_group_ge_mask()) == count - 1);

    if (is_active(id)) {
        // Each collective comes before any branch that could part the work-items.
        int sum = sub_group_non_uniform_reduce_add(x), below = sub_group_non_uniform_scan_exclusive_add(x);
        long largest = sub_group_non_uniform_scan_inclusive_max((long)x);
        int cluster = sub_group_clustered_reduce_add(x, 8), leader = sub_group_broadcast_first(id);
        int is_elected = sub_group_elect(), is_same = sub_group_non_uniform_all_equal(first);
        int is_odd = sub_group_non_uniform_reduce_logical_xor(5);
        uint4 members = sub_group_ballot(1);
        HOLDS(sum == OVER(int, ADD, 0, first, end, is_active(i)));
        HOLDS(below == OVER(int, ADD, 0, first, id, is_active(i)));
        HOLDS(largest == OVER(long, max, LONG_MIN, first, id + 1, is_active(i)));
        HOLDS(cluster == OVER(int, ADD, 0, id / 8 * 8, min(id / 8 * 8 + 8, end), is_active(i)));
        HOLDS(leader == first + !is_active(first) && is_elected == (id == leader) && is_same);
        HOLDS(is_odd == popcount(members.x) % 2 && sub_group_inverse_ballot(members));
        HOLDS(sub_group_ballot_find_lsb(members) == leader - first);
        HOLDS(sub_group_ballot_inclusive_scan(members) == sub_group_ballot_exclusive_scan(members) + 1);
    }
    out[1] = 1;
}
#endif
