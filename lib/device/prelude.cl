//@ helper prelude
// Every piece may use these. They follow from S and LANES, which the loader defines for each piece.
#define PASTE(a, b) a##b
#define JOIN(a, b) PASTE(a, b)
#define OUT_OF_LINE __attribute__((noinline))

// The bits of S, and the unsigned and signed integers of that size.
#define TRAITS_char(pick) pick(8, uchar, char)
#define TRAITS_uchar TRAITS_char
#define TRAITS_short(pick) pick(16, ushort, short)
#define TRAITS_ushort TRAITS_short
#define TRAITS_half TRAITS_short
#define TRAITS_int(pick) pick(32, uint, int)
#define TRAITS_uint TRAITS_int
#define TRAITS_float TRAITS_int
#define TRAITS_long(pick) pick(64, ulong, long)
#define TRAITS_ulong TRAITS_long
#define TRAITS_double TRAITS_long
#define PICK_BITS(bits, u, i) bits
#define PICK_UNSIGNED(bits, u, i) u
#define PICK_SIGNED(bits, u, i) i
#define TRAITS_OF(type, pick) TRAITS_##type(pick)
#define TRAIT(type, pick) TRAITS_OF(type, pick)
#define BITS TRAIT(S, PICK_BITS)
#define U TRAIT(S, PICK_UNSIGNED)
#define I TRAIT(S, PICK_SIGNED)

// AS(U, x) is as_uint(x) when S is float, and VECTOR(U, 2) is uint2.
#define AS(type, value) JOIN(as_, type)(value)
#define VECTOR JOIN

//@ helper WIDE LANE EACH_LANE
// WIDE(name) adds the number of lanes to a type or a function. LANE(x, i) also takes a scalar.
// EACH_LANE(F) is F(0) F(1) and so on.
#define WIDE(name) WIDEN(name, LANES)
#define WIDEN(name, lanes) JOIN(WIDE_, lanes)(name)
#define WIDE_1(name) name
#define WIDE_2(name) name##2
#define WIDE_3(name) name##3
#define WIDE_4(name) name##4
#define WIDE_8(name) name##8
#define WIDE_16(name) name##16
#define LANE(x, i) JOIN(LANE_OF_, LANES)(x, i)
#define LANE_OF_1(x, i) (x)
#define LANE_OF_2(x, i) (x)[i]
#define LANE_OF_3 LANE_OF_2
#define LANE_OF_4 LANE_OF_2
#define LANE_OF_8 LANE_OF_2
#define LANE_OF_16 LANE_OF_2
#define EACH_LANE(F) JOIN(EACH_OF_, LANES)(F)
#define EACH_OF_1(F) F(0)
#define EACH_OF_2(F) F(0) F(1)
#define EACH_OF_3(F) F(0) F(1) F(2)
#define EACH_OF_4(F) F(0) F(1) F(2) F(3)
#define EACH_OF_8(F) EACH_OF_4(F) F(4) F(5) F(6) F(7)
#define EACH_OF_16(F) EACH_OF_8(F) F(8) F(9) F(10) F(11) F(12) F(13) F(14) F(15)
