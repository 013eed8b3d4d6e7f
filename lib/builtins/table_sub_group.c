// The functions that part of a sub-group may call, and Intel's shuffles and block accesses.
#include "builtins/row.h"

#define PARTIAL(name, signature, types, class, op, flags_, capability_, extension)                 \
    ROW(name, signature, types, class, INSTRUCTION(GroupNonUniform##op),                           \
        .flags = TAKES_SCOPE | (flags_), CAPABILITY(capability_), NEEDS(KHR_SUBGROUP_##extension))
#define BALLOT(...) PARTIAL(__VA_ARGS__, GroupNonUniformBallot, BALLOT)
#define VOTE(name, types, op, flags)                                                               \
    PARTIAL(name, "int(T)", types, VOTE, op, GIVES_BOOL | (flags), GroupNonUniformVote,            \
            NON_UNIFORM_VOTE)
#define SHUFFLE(name, op, capability, extension)                                                   \
    PARTIAL(name, "T(T,uint)", NUMBERS, SHUFFLE, op, 0, GroupNonUniform##capability, extension)
#define ROTATE(name, signature, flags)                                                             \
    PARTIAL(name, signature, NUMBERS, SHUFFLE, RotateKHR, flags, GroupNonUniformRotateKHR, ROTATE)

// Reductions and scans.
#define FOLD(name, types, s, u, f, logical, signature, class, cluster, capability_, extension)     \
    ROW(name, signature, types, class, LOWER_INSTRUCTION,                                          \
        CODES(SpvOpGroupNonUniform##s, SpvOpGroupNonUniform##u, SpvOpGroupNonUniform##f),          \
        .flags = TAKES_SCOPE | TAKES_OPERATION | (logical) | (cluster),                            \
        CAPABILITY(GroupNonUniform##capability_), NEEDS(KHR_SUBGROUP_##extension))
#define BIT_FOLDS(prefix, name, op, ...)                                                           \
    FOLD(prefix name, INTEGERS, Bitwise##op, Bitwise##op, Bitwise##op, 0, __VA_ARGS__),            \
        FOLD(prefix "logical_" name, KIND(INT), Logical##op, Logical##op, Logical##op,             \
             TAKES_BOOL | GIVES_BOOL, __VA_ARGS__)
#define FOLDS(prefix, ...)                                                                         \
    FOLD(prefix "add", NUMBERS, IAdd, IAdd, FAdd, 0, __VA_ARGS__),                                 \
        FOLD(prefix "mul", NUMBERS, IMul, IMul, FMul, 0, __VA_ARGS__),                             \
        FOLD(prefix "min", NUMBERS, SMin, UMin, FMin, 0, __VA_ARGS__),                             \
        FOLD(prefix "max", NUMBERS, SMax, UMax, FMax, 0, __VA_ARGS__),                             \
        BIT_FOLDS(prefix, "and", And, __VA_ARGS__), BIT_FOLDS(prefix, "or", Or, __VA_ARGS__),      \
        BIT_FOLDS(prefix, "xor", Xor, __VA_ARGS__)

#define INTEL_SHUFFLE(types, feature, name, signature, op)                                         \
    ROW(name, signature, types, SHUFFLE, INSTRUCTION(Subgroup##op##INTEL),                         \
        CAPABILITY(SubgroupShuffleINTEL), NEEDS(feature))
#define INTEL_SHUFFLES(...)                                                                        \
    INTEL_SHUFFLE(INTS | KIND(FLOAT) | ANY_WIDTH, INTEL_SUBGROUPS, __VA_ARGS__),                   \
        INTEL_SHUFFLE(LONGS | KIND(HALF) | KIND(DOUBLE), INTEL_SUBGROUPS, __VA_ARGS__),            \
        INTEL_SHUFFLE(CHARS | ANY_WIDTH, INTEL_SUBGROUPS_CHAR, __VA_ARGS__),                       \
        INTEL_SHUFFLE(SHORTS | ANY_WIDTH, INTEL_SUBGROUPS_SHORT, __VA_ARGS__)

#define INTEL_BLOCK(name, signature, types, op, capability_, feature)                              \
    ROW("intel_sub_group_block_" name, signature, types, SCAN, INSTRUCTION(Subgroup##op##INTEL),   \
        .group = GROUP_SUB_GROUP, CAPABILITY(Subgroup##capability_##BlockIOINTEL), NEEDS(feature))
#define INTEL_BLOCKS(suffix, kind, feature)                                                        \
    INTEL_BLOCK("read" suffix, "T(const global S*)", kind, BlockRead, Buffer, feature),            \
        INTEL_BLOCK("write" suffix, "void(global S*,T)", kind, BlockWrite, Buffer, feature),       \
        INTEL_BLOCK("read" suffix, "T(readable image,int2)", (kind) | PLAIN_2D_IMAGE,              \
                    ImageBlockRead, Image, feature),                                               \
        INTEL_BLOCK("write" suffix, "void(writable image,int2,T)", (kind) | PLAIN_2D_IMAGE,        \
                    ImageBlockWrite, Image, feature)

// clang-format off
static const BuiltinRow rows[] = {
    INTEL_BLOCKS("%b", KIND(UINT), INTEL_SUBGROUPS),
    INTEL_BLOCKS("_ui%b", KIND(UINT), INTEL_SUBGROUPS),
    INTEL_BLOCKS("_uc%c", KIND(UCHAR), INTEL_SUBGROUPS_CHAR),
    INTEL_BLOCKS("_us%c", KIND(USHORT), INTEL_SUBGROUPS_SHORT),
    INTEL_BLOCKS("_ul%b", KIND(ULONG), INTEL_SUBGROUPS_LONG),
    INTEL_SHUFFLES("intel_sub_group_shuffle", "T(T,uint)", Shuffle),
    INTEL_SHUFFLES("intel_sub_group_shuffle_xor", "T(T,uint)", ShuffleXor),
    INTEL_SHUFFLES("intel_sub_group_shuffle_down", "T(T,T,uint)", ShuffleDown),
    INTEL_SHUFFLES("intel_sub_group_shuffle_up", "T(T,T,uint)", ShuffleUp),
    BALLOT("sub_group_ballot", "uint4(int)", 0, VOTE, Ballot, TAKES_BOOL),
    BALLOT("sub_group_ballot_bit_count", "uint(uint4)", 0, PURE, BallotBitCount, TAKES_OPERATION),
    BALLOT("sub_group_ballot_%e_scan", "uint(uint4)", 0, SHUFFLE, BallotBitCount, TAKES_OPERATION),
    BALLOT("sub_group_ballot_bit_extract", "int(uint4,uint)", 0, PURE, BallotBitExtract, GIVES_BOOL),
    BALLOT("sub_group_ballot_find_lsb", "uint(uint4)", 0, PURE, BallotFindLSB, 0),
    BALLOT("sub_group_ballot_find_msb", "uint(uint4)", 0, PURE, BallotFindMSB, 0),
    BALLOT("sub_group_inverse_ballot", "int(uint4)", 0, SHUFFLE, InverseBallot, GIVES_BOOL),
    BALLOT("sub_group_broadcast_first", "T(T)", NUMBERS, VOTE, BroadcastFirst, 0),
    ROW("sub_group_non_uniform_broadcast", "T(T,uint)", NUMBERS | ANY_WIDTH, VOTE,
        LOWER_PARTIAL_BROADCAST, NEEDS(KHR_SUBGROUP_BALLOT)),
    PARTIAL("sub_group_elect", "int()", 0, SHUFFLE, Elect, GIVES_BOOL, GroupNonUniform,
            NON_UNIFORM_VOTE),
    VOTE("sub_group_non_uniform_all", KIND(INT), All, TAKES_BOOL),
    VOTE("sub_group_non_uniform_any", KIND(INT), Any, TAKES_BOOL),
    VOTE("sub_group_non_uniform_all_equal", NUMBERS, AllEqual, 0),
    SHUFFLE("sub_group_shuffle", Shuffle, Shuffle, SHUFFLE),
    SHUFFLE("sub_group_shuffle_xor", ShuffleXor, Shuffle, SHUFFLE),
    SHUFFLE("sub_group_shuffle_up", ShuffleUp, ShuffleRelative, SHUFFLE_RELATIVE),
    SHUFFLE("sub_group_shuffle_down", ShuffleDown, ShuffleRelative, SHUFFLE_RELATIVE),
    ROTATE("sub_group_rotate", "T(T,int)", 0),
    ROTATE("sub_group_clustered_rotate", "T(T,int,uint)", TAKES_CLUSTER),
    FOLDS("sub_group_non_uniform_%o_", "T(T)", VOTE, 0, Arithmetic, NON_UNIFORM_ARITHMETIC),
    FOLDS("sub_group_clustered_reduce_", "T(T,uint)", SHUFFLE, TAKES_CLUSTER, Clustered,
          CLUSTERED_REDUCE),
};
// clang-format on

const BuiltinFamily builtin_sub_groups = FAMILY(rows, "sub_group_elect");
