// Work-item functions, barriers, and the collectives that a whole group must reach.
#include "builtins/row.h"

enum { WIDE = INTS | LONGS | FLOATS };

#define QUERY(name, signature, query_, ...)                                                        \
    ROW(name, signature, 0, QUERY, .query = QUERY_##query_, __VA_ARGS__)
#define DIMENSION(name, query, version) QUERY(name, "size_t(uint)", query, SINCE(version))
#define SUB_QUERY(name, query, version)                                                            \
    QUERY(name, "uint()", query, SINCE(version), NEEDS(SUBGROUPS))
#define MASK(name, relation)                                                                       \
    ROW(name, "uint4()", 0, SUB_GROUP_##relation##_MASK, .query = QUERY_SUB_GROUP_MASK,            \
        NEEDS(KHR_SUBGROUP_BALLOT))
#define CLOCK(name, signature, scope)                                                              \
    ROW(name, signature, 0, CLOCK_##scope, NEEDS(KERNEL_CLOCK_SCOPE_##scope))
#define BARRIER(name, scope, group_, ...)                                                          \
    ROW(name, "void(cl_mem_fence_flags" scope ")", 0, BARRIER, .group = GROUP_##group_, __VA_ARGS__)
#define HALF_BARRIER(name, scope, operation, version)                                              \
    ROW(name, "void(cl_mem_fence_flags" scope ")", 0, operation, .group = GROUP_WORK_GROUP,        \
        SINCE(version), NEEDS(INTEL_SPLIT_WORK_GROUP_BARRIER))
#define SPLIT_BARRIER(name, operation)                                                             \
    HALF_BARRIER(name, "", operation, 1_0), HALF_BARRIER(name, ",memory_scope", operation, 2_0)

#define VOTE(name, group_, operation, feature)                                                     \
    ROW(name, "int(int)", 0, GROUP_##operation, .group = GROUP_##group_, NEEDS(feature))
#define BROADCAST(name, signature, types, group_, feature)                                         \
    ROW(name, signature, types, BROADCAST, .group = GROUP_##group_, NEEDS(feature))
#define SUB_BROADCAST(name, types, feature) BROADCAST(name, "T(T,uint)", types, SUB_GROUP, feature)

// Reductions and scans.
#define FOLD(name, operation, types, group_, feature)                                              \
    ROW(name, "T(T)", types, GROUP_##operation, .group = GROUP_##group_, NEEDS(feature))
#define FOLDS(prefix, ...)                                                                         \
    FOLD(prefix "add", ADD, __VA_ARGS__), FOLD(prefix "min", MIN, __VA_ARGS__),                    \
        FOLD(prefix "max", MAX, __VA_ARGS__)
#define UNIFORM(name, types, operation)                                                            \
    FOLD(name, operation, types, WORK_GROUP, KHR_WORK_GROUP_UNIFORM_ARITHMETIC)

// clang-format off
static const BuiltinRow rows[] = {
    BARRIER("barrier", "", WORK_GROUP, SINCE(1_0)),
    CLOCK("clock_read_device", "ulong()", DEVICE),
    CLOCK("clock_read_work_group", "ulong()", WORK_GROUP),
    CLOCK("clock_read_sub_group", "ulong()", SUB_GROUP),
    CLOCK("clock_read_hilo_device", "uint2()", DEVICE),
    CLOCK("clock_read_hilo_work_group", "uint2()", WORK_GROUP),
    CLOCK("clock_read_hilo_sub_group", "uint2()", SUB_GROUP),
    DIMENSION("get_global_id", GLOBAL_ID, 1_0),
    DIMENSION("get_local_id", LOCAL_ID, 1_0),
    DIMENSION("get_group_id", GROUP_ID, 1_0),
    DIMENSION("get_global_offset", GLOBAL_OFFSET, 1_0),
    DIMENSION("get_global_size", GLOBAL_SIZE, 1_0),
    DIMENSION("get_num_groups", NUM_GROUPS, 1_0),
    DIMENSION("get_local_size", LOCAL_SIZE, 1_0),
    DIMENSION("get_enqueued_local_size", ENQUEUED_LOCAL_SIZE, 2_0),
    QUERY("get_work_dim", "uint()", WORK_DIM, SINCE(1_0)),
    QUERY("get_global_linear_id", "size_t()", GLOBAL_LINEAR_ID, SINCE(2_0)),
    QUERY("get_local_linear_id", "size_t()", LOCAL_LINEAR_ID, SINCE(2_0)),
    SUB_QUERY("get_sub_group_size", SUB_GROUP_SIZE, 1_0),
    SUB_QUERY("get_max_sub_group_size", MAX_SUB_GROUP_SIZE, 1_0),
    SUB_QUERY("get_num_sub_groups", NUM_SUB_GROUPS, 1_0),
    SUB_QUERY("get_enqueued_num_sub_groups", ENQUEUED_NUM_SUB_GROUPS, 2_0),
    SUB_QUERY("get_sub_group_id", SUB_GROUP_ID, 1_0),
    SUB_QUERY("get_sub_group_local_id", SUB_GROUP_LOCAL_ID, 1_0),
    MASK("get_sub_group_eq_mask", EQ),
    MASK("get_sub_group_ge_mask", GE),
    MASK("get_sub_group_gt_mask", GT),
    MASK("get_sub_group_le_mask", LE),
    MASK("get_sub_group_lt_mask", LT),
    SPLIT_BARRIER("intel_work_group_barrier_arrive", BARRIER_ARRIVE),
    SPLIT_BARRIER("intel_work_group_barrier_wait", BARRIER_WAIT),
    SUB_BROADCAST("intel_sub_group_broadcast", CHARS | ANY_WIDTH, INTEL_SUBGROUPS_CHAR),
    SUB_BROADCAST("intel_sub_group_broadcast", SHORTS | ANY_WIDTH, INTEL_SUBGROUPS_SHORT),
    FOLDS("intel_sub_group_%o_", CHARS, SUB_GROUP, INTEL_SUBGROUPS_CHAR),
    FOLDS("intel_sub_group_%o_", SHORTS, SUB_GROUP, INTEL_SUBGROUPS_SHORT),
    BARRIER("sub_group_barrier", "", SUB_GROUP, NEEDS(SUBGROUPS)),
    BARRIER("sub_group_barrier", ",memory_scope", SUB_GROUP, SINCE(2_0), NEEDS(SUBGROUPS)),
    VOTE("sub_group_all", SUB_GROUP, ALL, SUBGROUPS),
    VOTE("sub_group_any", SUB_GROUP, ANY, SUBGROUPS),
    SUB_BROADCAST("sub_group_broadcast", WIDE, SUBGROUPS),
    SUB_BROADCAST("sub_group_broadcast", CHARS | SHORTS, KHR_SUBGROUP_EXTENDED_TYPES),
    SUB_BROADCAST("sub_group_broadcast", NUMBERS | VECTORS, KHR_SUBGROUP_EXTENDED_TYPES),
    FOLDS("sub_group_%o_", WIDE, SUB_GROUP, SUBGROUPS),
    FOLDS("sub_group_%o_", CHARS | SHORTS, SUB_GROUP, KHR_SUBGROUP_EXTENDED_TYPES),
    BARRIER("work_group_barrier", "?memory_scope", WORK_GROUP, SINCE(2_0)),
    VOTE("work_group_all", WORK_GROUP, ALL, WORK_GROUP_COLLECTIVE_FUNCTIONS),
    VOTE("work_group_any", WORK_GROUP, ANY, WORK_GROUP_COLLECTIVE_FUNCTIONS),
    BROADCAST("work_group_broadcast", "T(T,size_t?size_t,size_t)", WIDE, WORK_GROUP,
              WORK_GROUP_COLLECTIVE_FUNCTIONS),
    FOLDS("work_group_%o_", WIDE, WORK_GROUP, WORK_GROUP_COLLECTIVE_FUNCTIONS),
    UNIFORM("work_group_%o_mul", WIDE, MUL),
    UNIFORM("work_group_%o_and", INTS | LONGS, AND),
    UNIFORM("work_group_%o_or", INTS | LONGS, OR),
    UNIFORM("work_group_%o_xor", INTS | LONGS, XOR),
    UNIFORM("work_group_%o_logical_and", KIND(INT), LOGICAL_AND),
    UNIFORM("work_group_%o_logical_or", KIND(INT), LOGICAL_OR),
    UNIFORM("work_group_%o_logical_xor", KIND(INT), LOGICAL_XOR),
};
// clang-format on

const BuiltinFamily builtin_groups = FAMILY(rows, "barrier");
