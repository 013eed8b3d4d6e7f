// The functions that part of a sub-group may call, and Intel's shuffles and block accesses.
#include "builtins/row.h"

#define PARTIAL(name, signature, types, operation, extension)                                      \
    ROW(name, signature, types, operation, NEEDS(KHR_SUBGROUP_##extension))
#define BALLOT(...) PARTIAL(__VA_ARGS__, BALLOT)
#define VOTE(name, types, operation)                                                               \
    PARTIAL(name, "int(T)", types, NON_UNIFORM_##operation, NON_UNIFORM_VOTE)
#define SHUFFLE(name, operation, extension)                                                        \
    PARTIAL(name, "T(T,uint)", NUMBERS, SUB_GROUP_##operation, extension)

// Reductions and scans.
#define FOLD(name, types, operation, family, signature, extension)                                 \
    PARTIAL(name, signature, types, family##_##operation, extension)
#define BIT_FOLDS(prefix, name, operation, ...)                                                    \
    FOLD(prefix name, INTEGERS, operation, __VA_ARGS__),                                           \
        FOLD(prefix "logical_" name, KIND(INT), LOGICAL_##operation, __VA_ARGS__)
#define FOLDS(prefix, ...)                                                                         \
    FOLD(prefix "add", NUMBERS, ADD, __VA_ARGS__), FOLD(prefix "mul", NUMBERS, MUL, __VA_ARGS__),  \
        FOLD(prefix "min", NUMBERS, MIN, __VA_ARGS__),                                             \
        FOLD(prefix "max", NUMBERS, MAX, __VA_ARGS__), BIT_FOLDS(prefix, "and", AND, __VA_ARGS__), \
        BIT_FOLDS(prefix, "or", OR, __VA_ARGS__), BIT_FOLDS(prefix, "xor", XOR, __VA_ARGS__)

#define INTEL_SHUFFLES(name, signature, operation)                                                 \
    ROW(name, signature, INTS | KIND(FLOAT) | ANY_WIDTH, operation, NEEDS(INTEL_SUBGROUPS)),       \
        ROW(name, signature, LONGS | KIND(HALF) | KIND(DOUBLE), operation,                         \
            NEEDS(INTEL_SUBGROUPS)),                                                               \
        ROW(name, signature, CHARS | ANY_WIDTH, operation, NEEDS(INTEL_SUBGROUPS_CHAR)),           \
        ROW(name, signature, SHORTS | ANY_WIDTH, operation, NEEDS(INTEL_SUBGROUPS_SHORT))

#define INTEL_BLOCK(name, ...)                                                                     \
    ROW("intel_sub_group_block_" name, __VA_ARGS__, .group = GROUP_SUB_GROUP)
#define LOCAL_BLOCK(name, signature, kind, operation, feature)                                     \
    INTEL_BLOCK(name, signature, kind, operation,                                                  \
                NEEDS_BOTH(feature, INTEL_SUBGROUP_LOCAL_BLOCK_IO))
#define INTEL_BLOCKS(suffix, kind, feature)                                                        \
    INTEL_BLOCK("read" suffix, "T(const global S*)", kind, BLOCK_READ, NEEDS(feature)),            \
        INTEL_BLOCK("write" suffix, "void(global S*,T)", kind, BLOCK_WRITE, NEEDS(feature)),       \
        LOCAL_BLOCK("read" suffix, "T(const local S*)", kind, BLOCK_READ, feature),                \
        LOCAL_BLOCK("write" suffix, "void(local S*,T)", kind, BLOCK_WRITE, feature),               \
        INTEL_BLOCK("read" suffix, "T(readable image,int2)", (kind) | PLAIN_2D_IMAGE,              \
                    IMAGE_BLOCK_READ, NEEDS(feature)),                                             \
        INTEL_BLOCK("write" suffix, "void(writable image,int2,T)", (kind) | PLAIN_2D_IMAGE,        \
                    IMAGE_BLOCK_WRITE, NEEDS(feature))

// clang-format off
static const BuiltinRow rows[] = {
    INTEL_BLOCKS("%b", KIND(UINT), INTEL_SUBGROUPS),
    INTEL_BLOCKS("_ui%b", KIND(UINT), INTEL_SUBGROUPS),
    INTEL_BLOCKS("_uc%c", KIND(UCHAR), INTEL_SUBGROUPS_CHAR),
    INTEL_BLOCKS("_us%c", KIND(USHORT), INTEL_SUBGROUPS_SHORT),
    INTEL_BLOCKS("_ul%b", KIND(ULONG), INTEL_SUBGROUPS_LONG),
    INTEL_SHUFFLES("intel_sub_group_shuffle", "T(T,uint)", INTEL_SHUFFLE),
    INTEL_SHUFFLES("intel_sub_group_shuffle_xor", "T(T,uint)", INTEL_SHUFFLE_XOR),
    INTEL_SHUFFLES("intel_sub_group_shuffle_down", "T(T,T,uint)", INTEL_SHUFFLE_DOWN),
    INTEL_SHUFFLES("intel_sub_group_shuffle_up", "T(T,T,uint)", INTEL_SHUFFLE_UP),
    BALLOT("sub_group_ballot", "uint4(int)", 0, BALLOT),
    BALLOT("sub_group_ballot_bit_count", "uint(uint4)", 0, BALLOT_BIT_COUNT),
    BALLOT("sub_group_ballot_%e_scan", "uint(uint4)", 0, BALLOT_SCAN),
    BALLOT("sub_group_ballot_bit_extract", "int(uint4,uint)", 0, BALLOT_BIT_EXTRACT),
    BALLOT("sub_group_ballot_find_lsb", "uint(uint4)", 0, BALLOT_FIND_LSB),
    BALLOT("sub_group_ballot_find_msb", "uint(uint4)", 0, BALLOT_FIND_MSB),
    BALLOT("sub_group_inverse_ballot", "int(uint4)", 0, INVERSE_BALLOT),
    BALLOT("sub_group_broadcast_first", "T(T)", NUMBERS, BROADCAST_FIRST),
    BALLOT("sub_group_non_uniform_broadcast", "T(T,uint)", NUMBERS | ANY_WIDTH,
           NON_UNIFORM_BROADCAST),
    PARTIAL("sub_group_elect", "int()", 0, ELECT, NON_UNIFORM_VOTE),
    VOTE("sub_group_non_uniform_all", KIND(INT), ALL),
    VOTE("sub_group_non_uniform_any", KIND(INT), ANY),
    VOTE("sub_group_non_uniform_all_equal", NUMBERS, ALL_EQUAL),
    SHUFFLE("sub_group_shuffle", SHUFFLE, SHUFFLE),
    SHUFFLE("sub_group_shuffle_xor", SHUFFLE_XOR, SHUFFLE),
    SHUFFLE("sub_group_shuffle_up", SHUFFLE_UP, SHUFFLE_RELATIVE),
    SHUFFLE("sub_group_shuffle_down", SHUFFLE_DOWN, SHUFFLE_RELATIVE),
    PARTIAL("sub_group_rotate", "T(T,int)", NUMBERS, SUB_GROUP_ROTATE, ROTATE),
    PARTIAL("sub_group_clustered_rotate", "T(T,int,uint)", NUMBERS, CLUSTERED_ROTATE, ROTATE),
    FOLDS("sub_group_non_uniform_%o_", NON_UNIFORM, "T(T)", NON_UNIFORM_ARITHMETIC),
    FOLDS("sub_group_clustered_reduce_", CLUSTERED, "T(T,uint)", CLUSTERED_REDUCE),
};
// clang-format on

const BuiltinFamily builtin_sub_groups = FAMILY(rows, "sub_group_elect");
