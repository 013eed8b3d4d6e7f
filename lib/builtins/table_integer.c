// Integer functions, with the extended bit operations and the dot products.
#include "builtins/row.h"

#define BITS(name, signature, operation)                                                           \
    ROW(name, signature, INTEGERS | ANY_WIDTH, operation, NEEDS(KHR_EXTENDED_BIT_OPS))
#define DOT(name, signature, operation)                                                            \
    ROW(name, signature, 0, operation, NEEDS(INTEGER_DOT_PRODUCT_INPUT_4X8BIT))
#define PACKED_DOT(name, signature, operation)                                                     \
    ROW(name, signature, 0, operation, NEEDS(INTEGER_DOT_PRODUCT_INPUT_4X8BIT_PACKED))

// clang-format off
static const BuiltinRow rows[] = {
    ROW("abs", "U(T)", INTEGERS | ANY_WIDTH, ABS),
    ROW("abs_diff", "U(T,T)", INTEGERS | ANY_WIDTH, ABS_DIFF),
    ROW("add_sat", "T(T,T)", INTEGERS | ANY_WIDTH, ADD_SAT),
    BITS("bit_reverse", "T(T)", BIT_REVERSE),
    BITS("bitfield_extract_signed", "I(T,uint,uint)", BITFIELD_EXTRACT_SIGNED),
    BITS("bitfield_extract_unsigned", "U(T,uint,uint)", BITFIELD_EXTRACT_UNSIGNED),
    BITS("bitfield_insert", "T(T,T,uint,uint)", BITFIELD_INSERT),
    ROW("clamp", "T(T,T,T)", INTEGERS | ANY_WIDTH, CLAMP),
    ROW("clamp", "T(T,S,S)", INTEGERS | VECTORS, CLAMP),
    ROW("clz", "T(T)", INTEGERS | ANY_WIDTH, CLZ),
    ROW("ctz", "T(T)", INTEGERS | ANY_WIDTH, CTZ, SINCE(2_0)),
    DOT("dot", "uint(uchar4,uchar4)", INTEGER_DOT),
    DOT("dot", "int(char4,char4)", INTEGER_DOT),
    DOT("dot", "int(char4,uchar4)", INTEGER_DOT),
    DOT("dot", "int(uchar4,char4)", INTEGER_DOT),
    PACKED_DOT("dot_4x8packed_ss_int", "int(uint,uint)", PACKED_DOT_SS),
    PACKED_DOT("dot_4x8packed_su_int", "int(uint,uint)", PACKED_DOT_SU),
    PACKED_DOT("dot_4x8packed_us_int", "int(uint,uint)", PACKED_DOT_US),
    PACKED_DOT("dot_4x8packed_uu_uint", "uint(uint,uint)", PACKED_DOT_UU),
    DOT("dot_acc_sat", "uint(uchar4,uchar4,uint)", INTEGER_DOT_ACC_SAT),
    DOT("dot_acc_sat", "int(char4,char4,int)", INTEGER_DOT_ACC_SAT),
    DOT("dot_acc_sat", "int(char4,uchar4,int)", INTEGER_DOT_ACC_SAT),
    DOT("dot_acc_sat", "int(uchar4,char4,int)", INTEGER_DOT_ACC_SAT),
    PACKED_DOT("dot_acc_sat_4x8packed_ss_int", "int(uint,uint,int)", PACKED_DOT_ACC_SAT_SS),
    PACKED_DOT("dot_acc_sat_4x8packed_su_int", "int(uint,uint,int)", PACKED_DOT_ACC_SAT_SU),
    PACKED_DOT("dot_acc_sat_4x8packed_us_int", "int(uint,uint,int)", PACKED_DOT_ACC_SAT_US),
    PACKED_DOT("dot_acc_sat_4x8packed_uu_uint", "uint(uint,uint,uint)", PACKED_DOT_ACC_SAT_UU),
    ROW("hadd", "T(T,T)", INTEGERS | ANY_WIDTH, HADD),
    ROW("mad24", "T(T,T,T)", INTS | ANY_WIDTH, MAD24),
    ROW("mad_hi", "T(T,T,T)", INTEGERS | ANY_WIDTH, MAD_HI),
    ROW("mad_sat", "T(T,T,T)", INTEGERS | ANY_WIDTH, MAD_SAT),
    ROW("max", "T(T,T)", INTEGERS | ANY_WIDTH, MAX),
    ROW("max", "T(T,S)", INTEGERS | VECTORS, MAX),
    ROW("min", "T(T,T)", INTEGERS | ANY_WIDTH, MIN),
    ROW("min", "T(T,S)", INTEGERS | VECTORS, MIN),
    ROW("mul24", "T(T,T)", INTS | ANY_WIDTH, MUL24),
    ROW("mul_hi", "T(T,T)", INTEGERS | ANY_WIDTH, MUL_HI),
    ROW("popcount", "T(T)", INTEGERS | ANY_WIDTH, POPCOUNT, SINCE(1_2)),
    ROW("rhadd", "T(T,T)", INTEGERS | ANY_WIDTH, RHADD),
    ROW("rotate", "T(T,T)", INTEGERS | ANY_WIDTH, ROTATE),
    ROW("sub_sat", "T(T,T)", INTEGERS | ANY_WIDTH, SUB_SAT),
    ROW("upsample", "W(T,U)", CHARS | SHORTS | INTS | ANY_WIDTH, UPSAMPLE),
};
// clang-format on

const BuiltinFamily builtin_integers = FAMILY(rows, "abs");
