// Values that the checker computes by itself.
// RUN: %verify -Wno-pointer-bool-conversion -Wno-initializer-overrides %s
// RUN: %verify -Wno-pointer-bool-conversion -Wno-initializer-overrides --target=spirv32 %s
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define CHECK(...) _Static_assert(__VA_ARGS__, #__VA_ARGS__)

CHECK(-7 / 2 == -3 && -7 % 2 == -1 && -7 >> 1 == -4 && -7u >> 29 == 7);
CHECK(1 << 33 == 2 && 1L << 33 == 0x200000000 && (char)1 << 9 == 512);
CHECK((-1 < 0u) == 0 && -1L < 0u && (uchar)300 == 44 && (char)200 == -56 && (bool)0.25f);
CHECK(LONG_MIN / -1 == LONG_MIN && INT_MIN % -1 == 0);
CHECK(sizeof 2147483647 == 4 && sizeof 2147483648 == 8 && sizeof 0xffffffff == 4 && 0xffffffff > 0);
CHECK(!(0 && 1 / 0) && '\377' == -1); // expected-warning {{division by zero}}
CHECK(16777217.0f == 16777216 && 16777217.0 != 16777216.0f && 0.1f + 0.2f == 0.3f);
CHECK(as_uint((float)0x8000008000000001UL) == 0x5f000001); // rounded once, not through double
CHECK(as_ushort(1.0h) == 0x3c00 && as_ushort((half)65519.0f) == 0x7bff && as_ushort((half)65520.0f) == 0x7c00);
CHECK(as_ushort((half)0x1p-24f) == 1 && as_ushort((half)0x1p-25f) == 0 && as_half((ushort)0xc500) == -5);
CHECK(2048.0h + 1.0h == 2048 && NAN != NAN && !(NAN >= NAN) && as_uint(-0.0f) == 0x80000000);
CHECK(((int4)(1, 2, 3, 4) * 2 > 4).z == -1 && as_int((char4)(1, 2, 3, 4)) == 0x04030201);
CHECK(((int2)(-1, 1) ? (int2)(5) : (int2)(6)).y == 6 && (0 ?: 3) == 3);
CHECK(__builtin_bswap32(0x11223344) == 0x44332211 && __builtin_bswap16(0x1122) == 0x2211);
CHECK(__builtin_popcount(0xf1) == 5 && __builtin_clz(1) == 31 && __builtin_clzl(1) == 63 && __builtin_ctz(24) == 3);
CHECK(__builtin_constant_p(1 + 2) && __builtin_choose_expr(0, 1.0, 7) == 7);
CHECK(_Generic(1.0f, int: 1, float: 2, default: 3) == 2 && _Generic('a', char: 1, default: 3) == 3);

constant int table[] = {[4] = 9, [1] = 5, 6};
constant char text[] = "abc";
CHECK(sizeof table == 20 && table[2] == 6 && table[3] == 0 && text[1] == 'b');
CHECK(&table[4] - table == 4 && &table[1] < &table[2]);

constant int *constant second = table + 1;
CHECK(*table == 0 && *(table + 4) == 9 && second[1] == 6 && **&second == 5 && *text == 'a');
CHECK(second && !!text && !(table[0] && 1 / table[0]) && (table[1] || 1 / table[0]));
CHECK(second[4]); // expected-error {{not an integer constant expression}}
CHECK(*(constant char *)second); // expected-error {{not an integer constant expression}}
CHECK((int2)(true).y == 1 && ((int2)true).y == -1);

typedef struct { int a, b; } Pair;
constant Pair pair = (constant Pair){1, 2};
constant struct { Pair inner; } nested = {.inner = pair, .inner.b = 3};
CHECK((&pair)->b == 2 && nested.inner.a == 1 && nested.inner.b == 3);

enum Small { ONE = 1, TWO };
enum Wide { NEGATIVE = -1, LARGE = 0xffffffff };
enum __attribute__((packed)) Byte { TOP = 255 };
CHECK(TWO == 2 && (enum Small)-1 > 0 && sizeof(enum Wide) == 8 && sizeof NEGATIVE == 4 && sizeof(enum Byte) == 1);

void folded(int n) {
    const int size = 3;
    int array[size * 2];
    CHECK(sizeof array == 24);
    CHECK(n); // expected-error {{not an integer constant expression}}
}
CHECK(1 == 2); // expected-error {{static assertion failed: 1 == 2}}
