// Work-item functions, barriers, and the collectives that a whole group must reach.
#include "builtins/row.h"

enum { WIDE = INTS | LONGS | FLOATS, LOGICAL = TAKES_BOOL | GIVES_BOOL };

#define QUERY(name, signature, query, input, ...)                                                  \
    ROW(name, signature, 0, QUERY, LOWER_QUERY, CODES(QUERY_##query, SpvBuiltIn##input),           \
        __VA_ARGS__)
#define DIMENSION(name, query, input, version)                                                     \
    QUERY(name, "size_t(uint)", query, input, SINCE(version))
#define SUB_QUERY(name, query, input, version)                                                     \
    QUERY(name, "uint()", query, input, SINCE(version), NEEDS(SUBGROUPS))
#define MASK(name, relation)                                                                       \
    QUERY(name, "uint4()", SUB_GROUP_MASK, Subgroup##relation##Mask,                               \
          CAPABILITY(GroupNonUniformBallot), NEEDS(KHR_SUBGROUP_BALLOT))
#define CLOCK(name, signature, scope, feature)                                                     \
    ROW(name, signature, 0, EFFECT, LOWER_CLOCK, CODES(SpvScope##scope),                           \
        CAPABILITY(ShaderClockKHR), NEEDS(KERNEL_CLOCK_SCOPE_##feature))
#define BARRIER(name, scope, group_, ...)                                                          \
    ROW(name, "void(cl_mem_fence_flags" scope ")", 0, BARRIER, LOWER_BARRIER,                      \
        .group = GROUP_##group_, __VA_ARGS__)

#define VOTE(name, group_, op, feature)                                                            \
    ROW(name, "int(int)", 0, COLLECTIVE, INSTRUCTION(Group##op), .flags = TAKES_SCOPE | LOGICAL,   \
        .group = GROUP_##group_, CAPABILITY(Groups), NEEDS(feature))
#define BROADCAST(name, signature, types, group_, feature)                                         \
    ROW(name, signature, types, BROADCAST, LOWER_BROADCAST, .group = GROUP_##group_,               \
        CAPABILITY(Groups), NEEDS(feature))
#define SUB_BROADCAST(name, types, feature) BROADCAST(name, "T(T,uint)", types, SUB_GROUP, feature)

// Reductions and scans.
#define FOLD(name, s, u, f, types, group_, feature)                                                \
    ROW(name, "T(T)", types, COLLECTIVE, LOWER_INSTRUCTION,                                        \
        CODES(SpvOpGroup##s, SpvOpGroup##u, SpvOpGroup##f),                                        \
        .flags = TAKES_SCOPE | TAKES_OPERATION, .group = GROUP_##group_, CAPABILITY(Groups),       \
        NEEDS(feature))
#define FOLDS(prefix, ...)                                                                         \
    FOLD(prefix "add", IAdd, IAdd, FAdd, __VA_ARGS__),                                             \
        FOLD(prefix "min", SMin, UMin, FMin, __VA_ARGS__),                                         \
        FOLD(prefix "max", SMax, UMax, FMax, __VA_ARGS__)
#define UNIFORM(name, types, i, f, flags_)                                                         \
    ROW(name, "T(T)", types, COLLECTIVE, LOWER_INSTRUCTION,                                        \
        CODES(SpvOpGroup##i##KHR, SpvOpGroup##i##KHR, SpvOpGroup##f##KHR),                         \
        .flags = TAKES_SCOPE | TAKES_OPERATION | (flags_), .group = GROUP_WORK_GROUP,              \
        CAPABILITY(GroupUniformArithmeticKHR), NEEDS(KHR_WORK_GROUP_UNIFORM_ARITHMETIC))

// clang-format off
static const BuiltinRow rows[] = {
    BARRIER("barrier", "", WORK_GROUP, SINCE(1_0)),
    CLOCK("clock_read_device", "ulong()", Device, DEVICE),
    CLOCK("clock_read_work_group", "ulong()", Workgroup, WORK_GROUP),
    CLOCK("clock_read_sub_group", "ulong()", Subgroup, SUB_GROUP),
    CLOCK("clock_read_hilo_device", "uint2()", Device, DEVICE),
    CLOCK("clock_read_hilo_work_group", "uint2()", Workgroup, WORK_GROUP),
    CLOCK("clock_read_hilo_sub_group", "uint2()", Subgroup, SUB_GROUP),
    DIMENSION("get_global_id", GLOBAL_ID, GlobalInvocationId, 1_0),
    DIMENSION("get_local_id", LOCAL_ID, LocalInvocationId, 1_0),
    DIMENSION("get_group_id", GROUP_ID, WorkgroupId, 1_0),
    DIMENSION("get_global_offset", GLOBAL_OFFSET, GlobalOffset, 1_0),
    DIMENSION("get_global_size", GLOBAL_SIZE, GlobalSize, 1_0),
    DIMENSION("get_num_groups", NUM_GROUPS, NumWorkgroups, 1_0),
    DIMENSION("get_local_size", LOCAL_SIZE, WorkgroupSize, 1_0),
    DIMENSION("get_enqueued_local_size", ENQUEUED_LOCAL_SIZE, EnqueuedWorkgroupSize, 2_0),
    QUERY("get_work_dim", "uint()", WORK_DIM, WorkDim, SINCE(1_0)),
    QUERY("get_global_linear_id", "size_t()", GLOBAL_LINEAR_ID, GlobalLinearId, SINCE(2_0)),
    QUERY("get_local_linear_id", "size_t()", LOCAL_LINEAR_ID, LocalInvocationIndex, SINCE(2_0)),
    SUB_QUERY("get_sub_group_size", SUB_GROUP_SIZE, SubgroupSize, 1_0),
    SUB_QUERY("get_max_sub_group_size", MAX_SUB_GROUP_SIZE, SubgroupMaxSize, 1_0),
    SUB_QUERY("get_num_sub_groups", NUM_SUB_GROUPS, NumSubgroups, 1_0),
    SUB_QUERY("get_enqueued_num_sub_groups", ENQUEUED_NUM_SUB_GROUPS, NumEnqueuedSubgroups, 2_0),
    SUB_QUERY("get_sub_group_id", SUB_GROUP_ID, SubgroupId, 1_0),
    SUB_QUERY("get_sub_group_local_id", SUB_GROUP_LOCAL_ID, SubgroupLocalInvocationId, 1_0),
    MASK("get_sub_group_eq_mask", Eq),
    MASK("get_sub_group_ge_mask", Ge),
    MASK("get_sub_group_gt_mask", Gt),
    MASK("get_sub_group_le_mask", Le),
    MASK("get_sub_group_lt_mask", Lt),
    SUB_BROADCAST("intel_sub_group_broadcast", CHARS | ANY_WIDTH, INTEL_SUBGROUPS_CHAR),
    SUB_BROADCAST("intel_sub_group_broadcast", SHORTS | ANY_WIDTH, INTEL_SUBGROUPS_SHORT),
    FOLDS("intel_sub_group_%o_", CHARS, SUB_GROUP, INTEL_SUBGROUPS_CHAR),
    FOLDS("intel_sub_group_%o_", SHORTS, SUB_GROUP, INTEL_SUBGROUPS_SHORT),
    BARRIER("sub_group_barrier", "", SUB_GROUP, NEEDS(SUBGROUPS)),
    BARRIER("sub_group_barrier", ",memory_scope", SUB_GROUP, SINCE(2_0), NEEDS(SUBGROUPS)),
    VOTE("sub_group_all", SUB_GROUP, All, SUBGROUPS),
    VOTE("sub_group_any", SUB_GROUP, Any, SUBGROUPS),
    SUB_BROADCAST("sub_group_broadcast", WIDE, SUBGROUPS),
    SUB_BROADCAST("sub_group_broadcast", CHARS | SHORTS, KHR_SUBGROUP_EXTENDED_TYPES),
    SUB_BROADCAST("sub_group_broadcast", NUMBERS | VECTORS, KHR_SUBGROUP_EXTENDED_TYPES),
    FOLDS("sub_group_%o_", WIDE, SUB_GROUP, SUBGROUPS),
    FOLDS("sub_group_%o_", CHARS | SHORTS, SUB_GROUP, KHR_SUBGROUP_EXTENDED_TYPES),
    BARRIER("work_group_barrier", "?memory_scope", WORK_GROUP, SINCE(2_0)),
    VOTE("work_group_all", WORK_GROUP, All, WORK_GROUP_COLLECTIVE_FUNCTIONS),
    VOTE("work_group_any", WORK_GROUP, Any, WORK_GROUP_COLLECTIVE_FUNCTIONS),
    BROADCAST("work_group_broadcast", "T(T,size_t?size_t,size_t)", WIDE, WORK_GROUP,
              WORK_GROUP_COLLECTIVE_FUNCTIONS),
    FOLDS("work_group_%o_", WIDE, WORK_GROUP, WORK_GROUP_COLLECTIVE_FUNCTIONS),
    UNIFORM("work_group_%o_mul", WIDE, IMul, FMul, 0),
    UNIFORM("work_group_%o_and", INTS | LONGS, BitwiseAnd, BitwiseAnd, 0),
    UNIFORM("work_group_%o_or", INTS | LONGS, BitwiseOr, BitwiseOr, 0),
    UNIFORM("work_group_%o_xor", INTS | LONGS, BitwiseXor, BitwiseXor, 0),
    UNIFORM("work_group_%o_logical_and", KIND(INT), LogicalAnd, LogicalAnd, LOGICAL),
    UNIFORM("work_group_%o_logical_or", KIND(INT), LogicalOr, LogicalOr, LOGICAL),
    UNIFORM("work_group_%o_logical_xor", KIND(INT), LogicalXor, LogicalXor, LOGICAL),
};
// clang-format on

const BuiltinFamily builtin_groups = FAMILY(rows, "barrier");
