// Integer functions, with the extended bit operations and the dot products.
#include "builtins/row.h"

#define INTEGER(name, signature, types, instruction)                                               \
    ROW(name, signature, types, PURE, LOWER_EXTENDED,                                              \
        CODES(OpenCLstd_S##instruction, OpenCLstd_U##instruction))
#define BITS(name, signature, op)                                                                  \
    ROW(name, signature, INTEGERS | ANY_WIDTH, PURE, INSTRUCTION(op), CAPABILITY(BitInstructions), \
        NEEDS(KHR_EXTENDED_BIT_OPS))
#define DOT(name, signature, op, flags_)                                                           \
    ROW(name, signature, 0, PURE, INSTRUCTION(op), .flags = (flags_),                              \
        CAPABILITY(DotProductInput4x8Bit), NEEDS(INTEGER_DOT_PRODUCT_INPUT_4X8BIT))
#define PACKED_DOT(name, signature, op, flags_)                                                    \
    ROW(name, signature, 0, PURE, INSTRUCTION(op), .flags = (flags_),                              \
        CAPABILITY(DotProductInput4x8BitPacked), NEEDS(INTEGER_DOT_PRODUCT_INPUT_4X8BIT_PACKED))

// clang-format off
static const BuiltinRow rows[] = {
    INTEGER("abs", "U(T)", INTEGERS | ANY_WIDTH, Abs),
    INTEGER("abs_diff", "U(T,T)", INTEGERS | ANY_WIDTH, Abs_diff),
    INTEGER("add_sat", "T(T,T)", INTEGERS | ANY_WIDTH, Add_sat),
    BITS("bit_reverse", "T(T)", BitReverse),
    BITS("bitfield_extract_signed", "I(T,uint,uint)", BitFieldSExtract),
    BITS("bitfield_extract_unsigned", "U(T,uint,uint)", BitFieldUExtract),
    BITS("bitfield_insert", "T(T,T,uint,uint)", BitFieldInsert),
    INTEGER("clamp", "T(T,T,T)", INTEGERS | ANY_WIDTH, Clamp),
    INTEGER("clamp", "T(T,S,S)", INTEGERS | VECTORS, Clamp),
    ROW("clz", "T(T)", INTEGERS | ANY_WIDTH, PURE, EXTENDED(Clz)),
    ROW("ctz", "T(T)", INTEGERS | ANY_WIDTH, PURE, EXTENDED(Ctz), SINCE(2_0)),
    DOT("dot", "uint(uchar4,uchar4)", UDot, 0),
    DOT("dot", "int(char4,char4)", SDot, 0),
    DOT("dot", "int(char4,uchar4)", SUDot, 0),
    DOT("dot", "int(uchar4,char4)", SUDot, SWAPS),
    PACKED_DOT("dot_4x8packed_ss_int", "int(uint,uint)", SDot, 0),
    PACKED_DOT("dot_4x8packed_su_int", "int(uint,uint)", SUDot, 0),
    PACKED_DOT("dot_4x8packed_us_int", "int(uint,uint)", SUDot, SWAPS),
    PACKED_DOT("dot_4x8packed_uu_uint", "uint(uint,uint)", UDot, 0),
    DOT("dot_acc_sat", "uint(uchar4,uchar4,uint)", UDotAccSat, 0),
    DOT("dot_acc_sat", "int(char4,char4,int)", SDotAccSat, 0),
    DOT("dot_acc_sat", "int(char4,uchar4,int)", SUDotAccSat, 0),
    DOT("dot_acc_sat", "int(uchar4,char4,int)", SUDotAccSat, SWAPS),
    PACKED_DOT("dot_acc_sat_4x8packed_ss_int", "int(uint,uint,int)", SDotAccSat, 0),
    PACKED_DOT("dot_acc_sat_4x8packed_su_int", "int(uint,uint,int)", SUDotAccSat, 0),
    PACKED_DOT("dot_acc_sat_4x8packed_us_int", "int(uint,uint,int)", SUDotAccSat, SWAPS),
    PACKED_DOT("dot_acc_sat_4x8packed_uu_uint", "uint(uint,uint,uint)", UDotAccSat, 0),
    INTEGER("hadd", "T(T,T)", INTEGERS | ANY_WIDTH, Hadd),
    INTEGER("mad24", "T(T,T,T)", INTS | ANY_WIDTH, Mad24),
    INTEGER("mad_hi", "T(T,T,T)", INTEGERS | ANY_WIDTH, Mad_hi),
    INTEGER("mad_sat", "T(T,T,T)", INTEGERS | ANY_WIDTH, Mad_sat),
    INTEGER("max", "T(T,T)", INTEGERS | ANY_WIDTH, Max),
    INTEGER("max", "T(T,S)", INTEGERS | VECTORS, Max),
    INTEGER("min", "T(T,T)", INTEGERS | ANY_WIDTH, Min),
    INTEGER("min", "T(T,S)", INTEGERS | VECTORS, Min),
    INTEGER("mul24", "T(T,T)", INTS | ANY_WIDTH, Mul24),
    INTEGER("mul_hi", "T(T,T)", INTEGERS | ANY_WIDTH, Mul_hi),
    ROW("popcount", "T(T)", INTEGERS | ANY_WIDTH, PURE, EXTENDED(Popcount), SINCE(1_2)),
    INTEGER("rhadd", "T(T,T)", INTEGERS | ANY_WIDTH, Rhadd),
    ROW("rotate", "T(T,T)", INTEGERS | ANY_WIDTH, PURE, EXTENDED(Rotate)),
    INTEGER("sub_sat", "T(T,T)", INTEGERS | ANY_WIDTH, Sub_sat),
    INTEGER("upsample", "W(T,U)", CHARS | SHORTS | INTS | ANY_WIDTH, _Upsample),
};
// clang-format on

const BuiltinFamily builtin_integers = FAMILY(rows, "abs");
