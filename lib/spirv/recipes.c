#include "spirv/recipe.h"

#include "spirv_format/words.h"

#include <spirv/unified1/OpenCL.std.h>

// SPIR-V counts channel orders and types from 0, and OpenCL C from these.
enum { CLK_R = 0x10b0, CLK_SNORM_INT8 = 0x10d0 };

enum { LOGICAL = TAKES_BOOL | GIVES_BOOL, FOLDS = TAKES_SCOPE | TAKES_OPERATION };

#define CODE(code) .codes = {code, code, code}
#define CODES(...) .codes = {__VA_ARGS__}
#define CAPABILITY(name) .capability = SpvCapability##name
#define INSTRUCTION(op) LOWER_INSTRUCTION, CODE(SpvOp##op)
#define BY_TYPE(prefix, if_signed, if_unsigned, if_floating)                                       \
    CODES(prefix##if_signed, prefix##if_unsigned, prefix##if_floating)

#define EXTENDED(instruction) LOWER_EXTENDED, CODE(OpenCLstd_##instruction)
#define INTEGER(stem) LOWER_EXTENDED, CODES(OpenCLstd_S##stem, OpenCLstd_U##stem)
#define ANY_NUMBER(stem, if_floating)                                                              \
    LOWER_EXTENDED, BY_TYPE(OpenCLstd_, S##stem, U##stem, if_floating)
#define VECTOR(access, scalar, vector)                                                             \
    LOWER_VECTOR_##access, CODES(OpenCLstd_##scalar, OpenCLstd_##vector)
#define BFLOAT16(op)                                                                               \
    LOWER_INSTRUCTION, CODE(SPIRV_OP_##op), .capability = SPIRV_CAPABILITY_BFLOAT16_CONVERSION
#define BITS(op) INSTRUCTION(op), CAPABILITY(BitInstructions)
#define INTEGER_DOT(stem)                                                                          \
    LOWER_INTEGER_DOT, BY_TYPE(SpvOp, S##stem, U##stem, SU##stem), CAPABILITY(DotProductInput4x8Bit)
#define PACKED_DOT(op) INSTRUCTION(op), CAPABILITY(DotProductInput4x8BitPacked)

#define MASK(relation)                                                                             \
    LOWER_QUERY, CODES(SpvBuiltInSubgroup##relation##Mask), CAPABILITY(GroupNonUniformBallot)
#define CLOCK(scope) LOWER_CLOCK, CODES(SpvScope##scope), CAPABILITY(ShaderClockKHR)
#define SPLIT_BARRIER(half, order)                                                                 \
    LOWER_BARRIER, CODES(SpvOpControlBarrier##half##INTEL, ORDER_##order),                         \
        CAPABILITY(SplitBarrierINTEL)
#define OLD_ATOMIC(op) LOWER_OLD_ATOMIC, CODE(SpvOpAtomic##op)
#define ATOMIC(op) LOWER_ATOMIC, CODE(SpvOpAtomic##op)
#define FETCH(...) LOWER_ATOMIC, BY_TYPE(SpvOpAtomic, __VA_ARGS__)

#define GROUP_VOTE(op) INSTRUCTION(Group##op), .flags = TAKES_SCOPE | LOGICAL, CAPABILITY(Groups)
#define GROUP_FOLD(...)                                                                            \
    LOWER_INSTRUCTION, BY_TYPE(SpvOpGroup, __VA_ARGS__), .flags = FOLDS, CAPABILITY(Groups)
#define UNIFORM_FOLD(integer, floating, flags_)                                                    \
    LOWER_INSTRUCTION, BY_TYPE(SpvOpGroup, integer##KHR, integer##KHR, floating##KHR),             \
        .flags = FOLDS | (flags_), CAPABILITY(GroupUniformArithmeticKHR)
#define PARTIAL(op, capability_, flags_)                                                           \
    INSTRUCTION(GroupNonUniform##op), .flags = TAKES_SCOPE | (flags_),                             \
                                      CAPABILITY(GroupNonUniform##capability_)
#define PARTIAL_FOLD(operation, capability_, flags_, ...)                                          \
    [OPERATION_##operation] = {LOWER_INSTRUCTION, BY_TYPE(SpvOpGroupNonUniform, __VA_ARGS__),      \
                               .flags = FOLDS | (flags_),                                          \
                               CAPABILITY(GroupNonUniform##capability_)}
#define PARTIAL_BIT_FOLDS(family, operation, op, capability, flags)                                \
    [OPERATION_##family##_##operation] = {PARTIAL(Bitwise##op, capability, FOLDS | (flags))},      \
    [OPERATION_##family##_LOGICAL_##                                                               \
        operation] = {PARTIAL(Logical##op, capability, FOLDS | LOGICAL | (flags))}
#define PARTIAL_FOLDS(family, ...)                                                                 \
    PARTIAL_FOLD(family##_ADD, __VA_ARGS__, IAdd, IAdd, FAdd),                                     \
        PARTIAL_FOLD(family##_MUL, __VA_ARGS__, IMul, IMul, FMul),                                 \
        PARTIAL_FOLD(family##_MIN, __VA_ARGS__, SMin, UMin, FMin),                                 \
        PARTIAL_FOLD(family##_MAX, __VA_ARGS__, SMax, UMax, FMax),                                 \
        PARTIAL_BIT_FOLDS(family, AND, And, __VA_ARGS__),                                          \
        PARTIAL_BIT_FOLDS(family, OR, Or, __VA_ARGS__),                                            \
        PARTIAL_BIT_FOLDS(family, XOR, Xor, __VA_ARGS__)
#define INTEL(op, capability_)                                                                     \
    INSTRUCTION(Subgroup##op##INTEL), CAPABILITY(Subgroup##capability_##INTEL)

#define IMAGE_QUERY(op, first) LOWER_IMAGE_QUERY, CODES(SpvOpImageQuery##op, first)
#define PIPE(op) INSTRUCTION(op), CAPABILITY(Pipes)
#define GROUP_PIPE(op) PIPE(Group##op), .flags = TAKES_SCOPE
#define PIPE_ACCESS(op) LOWER_PIPE_ACCESS, CODES(SpvOp##op, SpvOpReserved##op), CAPABILITY(Pipes)
#define QUEUE(op) INSTRUCTION(op), CAPABILITY(DeviceEnqueue)

const SpirvRecipe spirv_recipes[OPERATION_COUNT] = {
    // Floating-point functions and tests.
    [OPERATION_ACOS] = {EXTENDED(Acos)},
    [OPERATION_ACOSH] = {EXTENDED(Acosh)},
    [OPERATION_ACOSPI] = {EXTENDED(Acospi)},
    [OPERATION_ASIN] = {EXTENDED(Asin)},
    [OPERATION_ASINH] = {EXTENDED(Asinh)},
    [OPERATION_ASINPI] = {EXTENDED(Asinpi)},
    [OPERATION_ATAN] = {EXTENDED(Atan)},
    [OPERATION_ATAN2] = {EXTENDED(Atan2)},
    [OPERATION_ATAN2PI] = {EXTENDED(Atan2pi)},
    [OPERATION_ATANH] = {EXTENDED(Atanh)},
    [OPERATION_ATANPI] = {EXTENDED(Atanpi)},
    [OPERATION_BITSELECT] = {EXTENDED(Bitselect)},
    [OPERATION_CBRT] = {EXTENDED(Cbrt)},
    [OPERATION_CEIL] = {EXTENDED(Ceil)},
    [OPERATION_COPYSIGN] = {EXTENDED(Copysign)},
    [OPERATION_COS] = {EXTENDED(Cos)},
    [OPERATION_COSH] = {EXTENDED(Cosh)},
    [OPERATION_COSPI] = {EXTENDED(Cospi)},
    [OPERATION_CROSS] = {EXTENDED(Cross)},
    [OPERATION_DEGREES] = {EXTENDED(Degrees)},
    [OPERATION_DISTANCE] = {EXTENDED(Distance)},
    [OPERATION_ERF] = {EXTENDED(Erf)},
    [OPERATION_ERFC] = {EXTENDED(Erfc)},
    [OPERATION_EXP] = {EXTENDED(Exp)},
    [OPERATION_EXP10] = {EXTENDED(Exp10)},
    [OPERATION_EXP2] = {EXTENDED(Exp2)},
    [OPERATION_EXPM1] = {EXTENDED(Expm1)},
    [OPERATION_FABS] = {EXTENDED(Fabs)},
    [OPERATION_FAST_DISTANCE] = {EXTENDED(Fast_distance)},
    [OPERATION_FAST_LENGTH] = {EXTENDED(Fast_length)},
    [OPERATION_FAST_NORMALIZE] = {EXTENDED(Fast_normalize)},
    [OPERATION_FDIM] = {EXTENDED(Fdim)},
    [OPERATION_FLOOR] = {EXTENDED(Floor)},
    [OPERATION_FMA] = {EXTENDED(Fma)},
    [OPERATION_FMAX] = {EXTENDED(Fmax)},
    [OPERATION_FMIN] = {EXTENDED(Fmin)},
    [OPERATION_FMOD] = {EXTENDED(Fmod)},
    [OPERATION_FRACT] = {EXTENDED(Fract)},
    [OPERATION_FREXP] = {EXTENDED(Frexp)},
    [OPERATION_HALF_COS] = {EXTENDED(Half_cos)},
    [OPERATION_HALF_DIVIDE] = {EXTENDED(Half_divide)},
    [OPERATION_HALF_EXP] = {EXTENDED(Half_exp)},
    [OPERATION_HALF_EXP10] = {EXTENDED(Half_exp10)},
    [OPERATION_HALF_EXP2] = {EXTENDED(Half_exp2)},
    [OPERATION_HALF_LOG] = {EXTENDED(Half_log)},
    [OPERATION_HALF_LOG10] = {EXTENDED(Half_log10)},
    [OPERATION_HALF_LOG2] = {EXTENDED(Half_log2)},
    [OPERATION_HALF_POWR] = {EXTENDED(Half_powr)},
    [OPERATION_HALF_RECIP] = {EXTENDED(Half_recip)},
    [OPERATION_HALF_RSQRT] = {EXTENDED(Half_rsqrt)},
    [OPERATION_HALF_SIN] = {EXTENDED(Half_sin)},
    [OPERATION_HALF_SQRT] = {EXTENDED(Half_sqrt)},
    [OPERATION_HALF_TAN] = {EXTENDED(Half_tan)},
    [OPERATION_HYPOT] = {EXTENDED(Hypot)},
    [OPERATION_ILOGB] = {EXTENDED(Ilogb)},
    [OPERATION_LDEXP] = {EXTENDED(Ldexp)},
    [OPERATION_LENGTH] = {EXTENDED(Length)},
    [OPERATION_LGAMMA] = {EXTENDED(Lgamma)},
    [OPERATION_LGAMMA_R] = {EXTENDED(Lgamma_r)},
    [OPERATION_LOG] = {EXTENDED(Log)},
    [OPERATION_LOG10] = {EXTENDED(Log10)},
    [OPERATION_LOG1P] = {EXTENDED(Log1p)},
    [OPERATION_LOG2] = {EXTENDED(Log2)},
    [OPERATION_LOGB] = {EXTENDED(Logb)},
    [OPERATION_MAD] = {EXTENDED(Mad)},
    [OPERATION_MAXMAG] = {EXTENDED(Maxmag)},
    [OPERATION_MINMAG] = {EXTENDED(Minmag)},
    [OPERATION_MIX] = {EXTENDED(Mix)},
    [OPERATION_MODF] = {EXTENDED(Modf)},
    [OPERATION_NAN] = {EXTENDED(Nan)},
    [OPERATION_NATIVE_COS] = {EXTENDED(Native_cos)},
    [OPERATION_NATIVE_DIVIDE] = {EXTENDED(Native_divide)},
    [OPERATION_NATIVE_EXP] = {EXTENDED(Native_exp)},
    [OPERATION_NATIVE_EXP10] = {EXTENDED(Native_exp10)},
    [OPERATION_NATIVE_EXP2] = {EXTENDED(Native_exp2)},
    [OPERATION_NATIVE_LOG] = {EXTENDED(Native_log)},
    [OPERATION_NATIVE_LOG10] = {EXTENDED(Native_log10)},
    [OPERATION_NATIVE_LOG2] = {EXTENDED(Native_log2)},
    [OPERATION_NATIVE_POWR] = {EXTENDED(Native_powr)},
    [OPERATION_NATIVE_RECIP] = {EXTENDED(Native_recip)},
    [OPERATION_NATIVE_RSQRT] = {EXTENDED(Native_rsqrt)},
    [OPERATION_NATIVE_SIN] = {EXTENDED(Native_sin)},
    [OPERATION_NATIVE_SQRT] = {EXTENDED(Native_sqrt)},
    [OPERATION_NATIVE_TAN] = {EXTENDED(Native_tan)},
    [OPERATION_NEXTAFTER] = {EXTENDED(Nextafter)},
    [OPERATION_NORMALIZE] = {EXTENDED(Normalize)},
    [OPERATION_POW] = {EXTENDED(Pow)},
    [OPERATION_POWN] = {EXTENDED(Pown)},
    [OPERATION_POWR] = {EXTENDED(Powr)},
    [OPERATION_RADIANS] = {EXTENDED(Radians)},
    [OPERATION_REMAINDER] = {EXTENDED(Remainder)},
    [OPERATION_REMQUO] = {EXTENDED(Remquo)},
    [OPERATION_RINT] = {EXTENDED(Rint)},
    [OPERATION_ROOTN] = {EXTENDED(Rootn)},
    [OPERATION_ROUND] = {EXTENDED(Round)},
    [OPERATION_RSQRT] = {EXTENDED(Rsqrt)},
    [OPERATION_SIGN] = {EXTENDED(Sign)},
    [OPERATION_SIN] = {EXTENDED(Sin)},
    [OPERATION_SINCOS] = {EXTENDED(Sincos)},
    [OPERATION_SINH] = {EXTENDED(Sinh)},
    [OPERATION_SINPI] = {EXTENDED(Sinpi)},
    [OPERATION_SMOOTHSTEP] = {EXTENDED(Smoothstep)},
    [OPERATION_SQRT] = {EXTENDED(Sqrt)},
    [OPERATION_STEP] = {EXTENDED(Step)},
    [OPERATION_TAN] = {EXTENDED(Tan)},
    [OPERATION_TANH] = {EXTENDED(Tanh)},
    [OPERATION_TANPI] = {EXTENDED(Tanpi)},
    [OPERATION_TGAMMA] = {EXTENDED(Tgamma)},
    [OPERATION_TRUNC] = {EXTENDED(Trunc)},
    [OPERATION_ISEQUAL] = {INSTRUCTION(FOrdEqual), .flags = GIVES_BOOL},
    [OPERATION_ISFINITE] = {INSTRUCTION(IsFinite), .flags = GIVES_BOOL},
    [OPERATION_ISGREATER] = {INSTRUCTION(FOrdGreaterThan), .flags = GIVES_BOOL},
    [OPERATION_ISGREATEREQUAL] = {INSTRUCTION(FOrdGreaterThanEqual), .flags = GIVES_BOOL},
    [OPERATION_ISINF] = {INSTRUCTION(IsInf), .flags = GIVES_BOOL},
    [OPERATION_ISLESS] = {INSTRUCTION(FOrdLessThan), .flags = GIVES_BOOL},
    [OPERATION_ISLESSEQUAL] = {INSTRUCTION(FOrdLessThanEqual), .flags = GIVES_BOOL},
    [OPERATION_ISLESSGREATER] = {INSTRUCTION(FOrdNotEqual), .flags = GIVES_BOOL},
    [OPERATION_ISNAN] = {INSTRUCTION(IsNan), .flags = GIVES_BOOL},
    [OPERATION_ISNORMAL] = {INSTRUCTION(IsNormal), .flags = GIVES_BOOL},
    [OPERATION_ISNOTEQUAL] = {INSTRUCTION(FUnordNotEqual), .flags = GIVES_BOOL},
    [OPERATION_ISORDERED] = {INSTRUCTION(Ordered), .flags = GIVES_BOOL},
    [OPERATION_ISUNORDERED] = {INSTRUCTION(Unordered), .flags = GIVES_BOOL},
    [OPERATION_SIGNBIT] = {INSTRUCTION(SignBitSet), .flags = GIVES_BOOL},
    [OPERATION_ALL] = {LOWER_ANY_ALL, CODE(SpvOpAll)},
    [OPERATION_ANY] = {LOWER_ANY_ALL, CODE(SpvOpAny)},
    [OPERATION_SELECT] = {LOWER_SELECT},
    [OPERATION_DOT] = {LOWER_DOT},

    // Integer functions.
    [OPERATION_CLAMP] = {ANY_NUMBER(Clamp, FClamp)},
    [OPERATION_MAX] = {ANY_NUMBER(Max, FMax_common)},
    [OPERATION_MIN] = {ANY_NUMBER(Min, FMin_common)},
    [OPERATION_ABS] = {INTEGER(Abs)},
    [OPERATION_ABS_DIFF] = {INTEGER(Abs_diff)},
    [OPERATION_ADD_SAT] = {INTEGER(Add_sat)},
    [OPERATION_HADD] = {INTEGER(Hadd)},
    [OPERATION_MAD24] = {INTEGER(Mad24)},
    [OPERATION_MAD_HI] = {INTEGER(Mad_hi)},
    [OPERATION_MAD_SAT] = {INTEGER(Mad_sat)},
    [OPERATION_MUL24] = {INTEGER(Mul24)},
    [OPERATION_MUL_HI] = {INTEGER(Mul_hi)},
    [OPERATION_RHADD] = {INTEGER(Rhadd)},
    [OPERATION_SUB_SAT] = {INTEGER(Sub_sat)},
    [OPERATION_UPSAMPLE] = {INTEGER(_Upsample)},
    [OPERATION_CLZ] = {EXTENDED(Clz)},
    [OPERATION_CTZ] = {EXTENDED(Ctz)},
    [OPERATION_POPCOUNT] = {EXTENDED(Popcount)},
    [OPERATION_ROTATE] = {EXTENDED(Rotate)},
    [OPERATION_BIT_REVERSE] = {BITS(BitReverse)},
    [OPERATION_BITFIELD_EXTRACT_SIGNED] = {BITS(BitFieldSExtract)},
    [OPERATION_BITFIELD_EXTRACT_UNSIGNED] = {BITS(BitFieldUExtract)},
    [OPERATION_BITFIELD_INSERT] = {BITS(BitFieldInsert)},
    [OPERATION_INTEGER_DOT] = {INTEGER_DOT(Dot)},
    [OPERATION_INTEGER_DOT_ACC_SAT] = {INTEGER_DOT(DotAccSat)},
    [OPERATION_PACKED_DOT_SS] = {PACKED_DOT(SDot)},
    [OPERATION_PACKED_DOT_SU] = {PACKED_DOT(SUDot)},
    [OPERATION_PACKED_DOT_US] = {PACKED_DOT(SUDot), .flags = SWAPS},
    [OPERATION_PACKED_DOT_UU] = {PACKED_DOT(UDot)},
    [OPERATION_PACKED_DOT_ACC_SAT_SS] = {PACKED_DOT(SDotAccSat)},
    [OPERATION_PACKED_DOT_ACC_SAT_SU] = {PACKED_DOT(SUDotAccSat)},
    [OPERATION_PACKED_DOT_ACC_SAT_US] = {PACKED_DOT(SUDotAccSat), .flags = SWAPS},
    [OPERATION_PACKED_DOT_ACC_SAT_UU] = {PACKED_DOT(UDotAccSat)},

    // Data.
    [OPERATION_CONVERT] = {LOWER_CONVERT},
    [OPERATION_TO_BFLOAT16] = {BFLOAT16(FLOAT_TO_BFLOAT16)},
    [OPERATION_FROM_BFLOAT16] = {BFLOAT16(BFLOAT16_TO_FLOAT)},
    [OPERATION_TO_GLOBAL] = {LOWER_TO_SPACE},
    [OPERATION_TO_LOCAL] = {LOWER_TO_SPACE},
    [OPERATION_TO_PRIVATE] = {LOWER_TO_SPACE},
    [OPERATION_GET_FENCE] = {LOWER_GET_FENCE},
    [OPERATION_PRINTF] = {LOWER_PRINTF},
    [OPERATION_ASYNC_COPY] = {LOWER_ASYNC_COPY},
    [OPERATION_ASYNC_STRIDED_COPY] = {LOWER_ASYNC_COPY},
    [OPERATION_WAIT_GROUP_EVENTS] = {INSTRUCTION(GroupWaitEvents), .flags = TAKES_SCOPE},
    [OPERATION_PREFETCH] = {EXTENDED(Prefetch)},
    [OPERATION_SHUFFLE] = {EXTENDED(Shuffle)},
    [OPERATION_SHUFFLE2] = {EXTENDED(Shuffle2)},
    [OPERATION_VLOAD] = {VECTOR(LOAD, Vloadn, Vloadn)},
    [OPERATION_VLOAD_HALF] = {VECTOR(LOAD, Vload_half, Vload_halfn)},
    [OPERATION_VLOADA_HALF] = {VECTOR(LOAD, Vload_half, Vloada_halfn)},
    [OPERATION_VSTORE] = {VECTOR(STORE, Vstoren, Vstoren)},
    [OPERATION_VSTORE_HALF] = {VECTOR(STORE, Vstore_half, Vstore_halfn)},
    [OPERATION_VSTOREA_HALF] = {VECTOR(STORE, Vstore_half, Vstorea_halfn)},

    // Work-items, fences and atomics.
    [OPERATION_QUERY] = {LOWER_QUERY},
    [OPERATION_SUB_GROUP_EQ_MASK] = {MASK(Eq)},
    [OPERATION_SUB_GROUP_GE_MASK] = {MASK(Ge)},
    [OPERATION_SUB_GROUP_GT_MASK] = {MASK(Gt)},
    [OPERATION_SUB_GROUP_LE_MASK] = {MASK(Le)},
    [OPERATION_SUB_GROUP_LT_MASK] = {MASK(Lt)},
    [OPERATION_CLOCK_DEVICE] = {CLOCK(Device)},
    [OPERATION_CLOCK_WORK_GROUP] = {CLOCK(Workgroup)},
    [OPERATION_CLOCK_SUB_GROUP] = {CLOCK(Subgroup)},
    [OPERATION_BARRIER] = {LOWER_BARRIER, CODES(SpvOpControlBarrier, ORDER_SEQ_CST)},
    [OPERATION_BARRIER_ARRIVE] = {SPLIT_BARRIER(Arrive, RELEASE)},
    [OPERATION_BARRIER_WAIT] = {SPLIT_BARRIER(Wait, ACQUIRE)},
    [OPERATION_WORK_ITEM_FENCE] = {LOWER_FENCE},
    [OPERATION_MEM_FENCE] = {LOWER_FENCE, CODES(ORDER_ACQ_REL)},
    [OPERATION_READ_MEM_FENCE] = {LOWER_FENCE, CODES(ORDER_ACQUIRE)},
    [OPERATION_WRITE_MEM_FENCE] = {LOWER_FENCE, CODES(ORDER_RELEASE)},
    [OPERATION_OLD_ATOMIC_ADD] = {OLD_ATOMIC(IAdd)},
    [OPERATION_OLD_ATOMIC_SUB] = {OLD_ATOMIC(ISub)},
    [OPERATION_OLD_ATOMIC_INC] = {OLD_ATOMIC(IIncrement)},
    [OPERATION_OLD_ATOMIC_DEC] = {OLD_ATOMIC(IDecrement)},
    [OPERATION_OLD_ATOMIC_XCHG] = {OLD_ATOMIC(Exchange)},
    [OPERATION_OLD_ATOMIC_CMPXCHG] = {OLD_ATOMIC(CompareExchange)},
    [OPERATION_OLD_ATOMIC_AND] = {OLD_ATOMIC(And)},
    [OPERATION_OLD_ATOMIC_OR] = {OLD_ATOMIC(Or)},
    [OPERATION_OLD_ATOMIC_XOR] = {OLD_ATOMIC(Xor)},
    [OPERATION_OLD_ATOMIC_MIN] = {LOWER_OLD_ATOMIC, CODES(SpvOpAtomicSMin, SpvOpAtomicUMin)},
    [OPERATION_OLD_ATOMIC_MAX] = {LOWER_OLD_ATOMIC, CODES(SpvOpAtomicSMax, SpvOpAtomicUMax)},
    [OPERATION_ATOMIC_INIT] = {INSTRUCTION(Store)},
    [OPERATION_ATOMIC_COMPARE_EXCHANGE] = {LOWER_COMPARE_EXCHANGE},
    [OPERATION_ATOMIC_LOAD] = {ATOMIC(Load)},
    [OPERATION_ATOMIC_STORE] = {ATOMIC(Store)},
    [OPERATION_ATOMIC_EXCHANGE] = {ATOMIC(Exchange)},
    [OPERATION_ATOMIC_FETCH_AND] = {ATOMIC(And)},
    [OPERATION_ATOMIC_FETCH_OR] = {ATOMIC(Or)},
    [OPERATION_ATOMIC_FETCH_XOR] = {ATOMIC(Xor)},
    [OPERATION_ATOMIC_FLAG_CLEAR] = {ATOMIC(FlagClear)},
    [OPERATION_ATOMIC_FLAG_TEST_AND_SET] = {ATOMIC(FlagTestAndSet), .flags = GIVES_BOOL},
    [OPERATION_ATOMIC_FETCH_ADD] = {FETCH(IAdd, IAdd, FAddEXT)},
    [OPERATION_ATOMIC_FETCH_SUB] = {FETCH(ISub, ISub, FAddEXT)},
    [OPERATION_ATOMIC_FETCH_MIN] = {FETCH(SMin, UMin, FMinEXT)},
    [OPERATION_ATOMIC_FETCH_MAX] = {FETCH(SMax, UMax, FMaxEXT)},

    // Collectives.
    [OPERATION_BROADCAST] = {LOWER_BROADCAST, CAPABILITY(Groups)},
    [OPERATION_GROUP_ALL] = {GROUP_VOTE(All)},
    [OPERATION_GROUP_ANY] = {GROUP_VOTE(Any)},
    [OPERATION_GROUP_ADD] = {GROUP_FOLD(IAdd, IAdd, FAdd)},
    [OPERATION_GROUP_MIN] = {GROUP_FOLD(SMin, UMin, FMin)},
    [OPERATION_GROUP_MAX] = {GROUP_FOLD(SMax, UMax, FMax)},
    [OPERATION_GROUP_MUL] = {UNIFORM_FOLD(IMul, FMul, 0)},
    [OPERATION_GROUP_AND] = {UNIFORM_FOLD(BitwiseAnd, BitwiseAnd, 0)},
    [OPERATION_GROUP_OR] = {UNIFORM_FOLD(BitwiseOr, BitwiseOr, 0)},
    [OPERATION_GROUP_XOR] = {UNIFORM_FOLD(BitwiseXor, BitwiseXor, 0)},
    [OPERATION_GROUP_LOGICAL_AND] = {UNIFORM_FOLD(LogicalAnd, LogicalAnd, LOGICAL)},
    [OPERATION_GROUP_LOGICAL_OR] = {UNIFORM_FOLD(LogicalOr, LogicalOr, LOGICAL)},
    [OPERATION_GROUP_LOGICAL_XOR] = {UNIFORM_FOLD(LogicalXor, LogicalXor, LOGICAL)},
    PARTIAL_FOLDS(NON_UNIFORM, Arithmetic, 0),
    PARTIAL_FOLDS(CLUSTERED, Clustered, TAKES_CLUSTER),
    [OPERATION_NON_UNIFORM_BROADCAST] = {LOWER_PARTIAL_BROADCAST},
    [OPERATION_ELECT] = {PARTIAL(Elect, , GIVES_BOOL)},
    [OPERATION_NON_UNIFORM_ALL] = {PARTIAL(All, Vote, LOGICAL)},
    [OPERATION_NON_UNIFORM_ANY] = {PARTIAL(Any, Vote, LOGICAL)},
    [OPERATION_NON_UNIFORM_ALL_EQUAL] = {PARTIAL(AllEqual, Vote, GIVES_BOOL)},
    [OPERATION_BROADCAST_FIRST] = {PARTIAL(BroadcastFirst, Ballot, 0)},
    [OPERATION_BALLOT] = {PARTIAL(Ballot, Ballot, TAKES_BOOL)},
    [OPERATION_INVERSE_BALLOT] = {PARTIAL(InverseBallot, Ballot, GIVES_BOOL)},
    [OPERATION_BALLOT_SCAN] = {PARTIAL(BallotBitCount, Ballot, TAKES_OPERATION)},
    [OPERATION_BALLOT_BIT_COUNT] = {PARTIAL(BallotBitCount, Ballot, TAKES_OPERATION)},
    [OPERATION_BALLOT_BIT_EXTRACT] = {PARTIAL(BallotBitExtract, Ballot, GIVES_BOOL)},
    [OPERATION_BALLOT_FIND_LSB] = {PARTIAL(BallotFindLSB, Ballot, 0)},
    [OPERATION_BALLOT_FIND_MSB] = {PARTIAL(BallotFindMSB, Ballot, 0)},
    [OPERATION_SUB_GROUP_SHUFFLE] = {PARTIAL(Shuffle, Shuffle, 0)},
    [OPERATION_SUB_GROUP_SHUFFLE_XOR] = {PARTIAL(ShuffleXor, Shuffle, 0)},
    [OPERATION_SUB_GROUP_SHUFFLE_UP] = {PARTIAL(ShuffleUp, ShuffleRelative, 0)},
    [OPERATION_SUB_GROUP_SHUFFLE_DOWN] = {PARTIAL(ShuffleDown, ShuffleRelative, 0)},
    [OPERATION_SUB_GROUP_ROTATE] = {PARTIAL(RotateKHR, RotateKHR, 0)},
    [OPERATION_CLUSTERED_ROTATE] = {PARTIAL(RotateKHR, RotateKHR, TAKES_CLUSTER)},
    [OPERATION_INTEL_SHUFFLE] = {INTEL(Shuffle, Shuffle)},
    [OPERATION_INTEL_SHUFFLE_XOR] = {INTEL(ShuffleXor, Shuffle)},
    [OPERATION_INTEL_SHUFFLE_UP] = {INTEL(ShuffleUp, Shuffle)},
    [OPERATION_INTEL_SHUFFLE_DOWN] = {INTEL(ShuffleDown, Shuffle)},
    [OPERATION_BLOCK_READ] = {INTEL(BlockRead, BufferBlockIO)},
    [OPERATION_BLOCK_WRITE] = {INTEL(BlockWrite, BufferBlockIO)},
    [OPERATION_IMAGE_BLOCK_READ] = {INTEL(ImageBlockRead, ImageBlockIO)},
    [OPERATION_IMAGE_BLOCK_WRITE] = {INTEL(ImageBlockWrite, ImageBlockIO)},

    // Images.
    [OPERATION_READ_IMAGE] = {LOWER_IMAGE_READ},
    [OPERATION_READ_IMAGE_MULTISAMPLED] = {LOWER_IMAGE_READ},
    [OPERATION_SAMPLE_IMAGE] = {LOWER_IMAGE_READ},
    [OPERATION_SAMPLE_IMAGE_LEVEL] = {LOWER_IMAGE_READ},
    [OPERATION_SAMPLE_IMAGE_GRADIENTS] = {LOWER_IMAGE_READ},
    [OPERATION_WRITE_IMAGE] = {LOWER_IMAGE_WRITE},
    [OPERATION_WRITE_IMAGE_LEVEL] = {LOWER_IMAGE_WRITE},
    [OPERATION_IMAGE_WIDTH] = {LOWER_IMAGE_SIZE, CODES(0)},
    [OPERATION_IMAGE_HEIGHT] = {LOWER_IMAGE_SIZE, CODES(1)},
    [OPERATION_IMAGE_DEPTH] = {LOWER_IMAGE_SIZE, CODES(2)},
    [OPERATION_IMAGE_ARRAY_SIZE] = {LOWER_IMAGE_SIZE},
    [OPERATION_IMAGE_DIM] = {LOWER_IMAGE_SIZE},
    [OPERATION_IMAGE_CHANNEL_DATA_TYPE] = {IMAGE_QUERY(Format, CLK_SNORM_INT8)},
    [OPERATION_IMAGE_CHANNEL_ORDER] = {IMAGE_QUERY(Order, CLK_R)},
    [OPERATION_IMAGE_NUM_MIP_LEVELS] = {IMAGE_QUERY(Levels, 0)},
    [OPERATION_IMAGE_NUM_SAMPLES] = {IMAGE_QUERY(Samples, 0)},

    // Pipes and device-side enqueue.
    [OPERATION_READ_PIPE] = {PIPE_ACCESS(ReadPipe)},
    [OPERATION_WRITE_PIPE] = {PIPE_ACCESS(WritePipe)},
    [OPERATION_RESERVE_READ_PIPE] = {PIPE(ReserveReadPipePackets)},
    [OPERATION_RESERVE_WRITE_PIPE] = {PIPE(ReserveWritePipePackets)},
    [OPERATION_COMMIT_READ_PIPE] = {PIPE(CommitReadPipe)},
    [OPERATION_COMMIT_WRITE_PIPE] = {PIPE(CommitWritePipe)},
    [OPERATION_PIPE_MAX_PACKETS] = {PIPE(GetMaxPipePackets)},
    [OPERATION_PIPE_NUM_PACKETS] = {PIPE(GetNumPipePackets)},
    [OPERATION_GROUP_RESERVE_READ_PIPE] = {GROUP_PIPE(ReserveReadPipePackets)},
    [OPERATION_GROUP_RESERVE_WRITE_PIPE] = {GROUP_PIPE(ReserveWritePipePackets)},
    [OPERATION_GROUP_COMMIT_READ_PIPE] = {GROUP_PIPE(CommitReadPipe)},
    [OPERATION_GROUP_COMMIT_WRITE_PIPE] = {GROUP_PIPE(CommitWritePipe)},
    [OPERATION_IS_VALID_RESERVE_ID] = {PIPE(IsValidReserveId), .flags = GIVES_BOOL},
    [OPERATION_ENQUEUE_KERNEL] = {LOWER_ENQUEUE, CAPABILITY(DeviceEnqueue)},
    [OPERATION_ENQUEUE_MARKER] = {QUEUE(EnqueueMarker)},
    [OPERATION_GET_DEFAULT_QUEUE] = {QUEUE(GetDefaultQueue)},
    [OPERATION_CREATE_USER_EVENT] = {QUEUE(CreateUserEvent)},
    [OPERATION_RETAIN_EVENT] = {QUEUE(RetainEvent)},
    [OPERATION_RELEASE_EVENT] = {QUEUE(ReleaseEvent)},
    [OPERATION_SET_USER_EVENT_STATUS] = {QUEUE(SetUserEventStatus)},
    [OPERATION_CAPTURE_EVENT_PROFILING_INFO] = {QUEUE(CaptureEventProfilingInfo)},
    [OPERATION_KERNEL_WORK_GROUP_SIZE] = {QUEUE(GetKernelWorkGroupSize)},
    [OPERATION_KERNEL_MAX_SUB_GROUP_SIZE] = {QUEUE(GetKernelNDrangeMaxSubGroupSize)},
    [OPERATION_KERNEL_SUB_GROUP_COUNT] = {QUEUE(GetKernelNDrangeSubGroupCount)},
    [OPERATION_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE] = {QUEUE(
        GetKernelPreferredWorkGroupSizeMultiple)},
    [OPERATION_IS_VALID_EVENT] = {QUEUE(IsValidEvent), .flags = GIVES_BOOL},
    [OPERATION_NDRANGE_1D] = {LOWER_NDRANGE, CODES(1), CAPABILITY(DeviceEnqueue)},
    [OPERATION_NDRANGE_2D] = {LOWER_NDRANGE, CODES(2), CAPABILITY(DeviceEnqueue)},
    [OPERATION_NDRANGE_3D] = {LOWER_NDRANGE, CODES(3), CAPABILITY(DeviceEnqueue)},
};
