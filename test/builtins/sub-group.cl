// Sub-group functions. Each line holds for any size of sub-group, and counts the work-items for
// which it does not.
// RUN: %execute -cl-std=CL3.0 --prefix=CORE -DCORE %s
// RUN: %execute -cl-std=CL3.0 --prefix=BALLOT -DBALLOT %s
// RUN: %execute -cl-std=CL3.0 --prefix=SHUFFLE -DSHUFFLE %s
// RUN: %execute -cl-std=CL3.0 --prefix=ARITHMETIC -DARITHMETIC %s
// RUN: %execute -cl-std=CL3.0 --prefix=INTEL -DINTEL %s
// CORE-NEEDS: __opencl_c_subgroups
// BALLOT-NEEDS: cl_khr_subgroup_ballot cl_khr_subgroup_shuffle
// SHUFFLE-NEEDS: cl_khr_subgroup_shuffle cl_khr_subgroup_shuffle_relative
// ARITHMETIC-NEEDS: cl_khr_subgroup_non_uniform_arithmetic cl_khr_subgroup_non_uniform_vote
// ARITHMETIC-NEEDS: cl_khr_subgroup_clustered_reduce cl_khr_subgroup_rotate
// ARITHMETIC-NEEDS: cl_khr_subgroup_extended_types
// INTEL-NEEDS: cl_intel_subgroups
// llvm-spirv alone needs SPIR-V 1.5 for a non-uniform broadcast with a run-time id.
// BALLOT-ROUTES: direct optimized llvm-optimized
// RANGE: 16
// ARGUMENT: buffer 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
// EXPECT: 16 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#define HOLDS(condition) atomic_add(out++, !(condition))

kernel void test(global int *out, global uint *in) {
    int id = get_sub_group_local_id(), size = get_sub_group_size();
    atomic_inc(out++);
#if CORE
    HOLDS(get_sub_group_id() * get_max_sub_group_size() + id == get_local_id(0));
    HOLDS(get_num_sub_groups() * size == 16);
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    HOLDS(sub_group_any(id == 0));
    HOLDS(!sub_group_all(id));
    HOLDS(sub_group_broadcast(id * 2.0f, size - 1) == size * 2 - 2);
    HOLDS(sub_group_reduce_add(1) == size);
    HOLDS(sub_group_reduce_min(id - 1) == -1);
    HOLDS(sub_group_reduce_max((uint)id - 1) == UINT_MAX);
    HOLDS(sub_group_scan_inclusive_add(1.0f) == id + 1);
    HOLDS(sub_group_scan_exclusive_add(2L) == id * 2);
#elif BALLOT
    HOLDS(sub_group_ballot(id == 0 ? 4 : 0).x == 1);
    HOLDS(sub_group_non_uniform_broadcast(id + 5, size - 1) == size + 4);
#elif SHUFFLE
    HOLDS(sub_group_shuffle(id * 3, size - 1 - id) == (size - 1 - id) * 3);
    HOLDS(sub_group_shuffle_xor((float)id, 1) == (id ^ 1));
    HOLDS(sub_group_shuffle_up((char)id, 1) == id - 1 || id == 0);
    HOLDS(sub_group_shuffle_down((long)id, 1) == id + 1 || id == size - 1);
#elif ARITHMETIC
    HOLDS(sub_group_elect() == (id == 0));
    HOLDS(sub_group_non_uniform_any(id == 1) && !sub_group_non_uniform_all(id));
    HOLDS(!sub_group_non_uniform_all_equal((float)id));
    HOLDS(id % 2 || sub_group_non_uniform_reduce_add(1) == size / 2);
    HOLDS(sub_group_non_uniform_scan_inclusive_mul(2) == 2 << id);
    HOLDS(sub_group_non_uniform_scan_exclusive_or(1 << id) == (1 << id) - 1);
    HOLDS(sub_group_non_uniform_reduce_logical_and(1 << id));
    HOLDS(sub_group_clustered_reduce_max(id, 2) == (id | 1));
    HOLDS(sub_group_ballot_bit_count(get_sub_group_lt_mask()) == id);
    HOLDS(sub_group_ballot_exclusive_scan((uint4)UINT_MAX) == id);
    HOLDS(sub_group_ballot_inclusive_scan((uint4)UINT_MAX) == id + 1);
    HOLDS(sub_group_ballot_find_lsb(get_sub_group_ge_mask()) == id);
    HOLDS(sub_group_ballot_find_msb(get_sub_group_le_mask()) == id);
    HOLDS(!sub_group_inverse_ballot((uint4)1) == (id != 0));
    HOLDS(sub_group_ballot_bit_extract(get_sub_group_eq_mask(), id));
    HOLDS(sub_group_broadcast_first(id + 3) + sub_group_non_uniform_broadcast(id + 5, 0) == 8);
    HOLDS(sub_group_rotate(id, 1) == (id + 1) % size);
    HOLDS(sub_group_clustered_rotate(id, 1, 2) == (id ^ 1));
    HOLDS(sub_group_broadcast((short2)(0, id), 1).y == 1);
#elif INTEL
    HOLDS(intel_sub_group_shuffle(id + 5, 0) == 5);
    HOLDS(intel_sub_group_shuffle_xor(id, 1) == (id ^ 1));
    HOLDS(intel_sub_group_shuffle_down(id, id + size, 1) == id + 1);
    HOLDS(intel_sub_group_shuffle_up(id - size, id, 1) == id - 1);
    HOLDS(intel_sub_group_block_read(in) == id);
#endif
}
