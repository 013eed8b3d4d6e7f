// The integer functions agree with wider arithmetic, on all triples of numbers near the limits. For
// 64 bits, where there is nothing wider, the cases are listed.
// RUN: %execute -cl-std=CL3.0 -fbuiltin-bodies %s
// ROUTES: direct ptx
#define SATURATE(x) ((x) < lowest ? lowest : (x) > highest ? highest : (x))

#define CHECKER(T, U, Wide, LOWEST, HIGHEST)                                                       \
    int mistakes_in_##T(int zero) {                                                                \
        const int bits = 8 * sizeof(T);                                                            \
        long lowest = LOWEST, highest = HIGHEST;                                                   \
        T values[] = {LOWEST, LOWEST + 1, -2, -1, 0, 1, 3, HIGHEST / 2, HIGHEST - 1, HIGHEST};     \
        int mistakes = 0;                                                                          \
        for (int i = zero; i < 1000; i++) {                                                        \
            T x = values[i % 10], y = values[i / 10 % 10], z = values[i / 100];                    \
            long a = x, b = y;                                                                     \
            Wide product = (Wide)x * y, sum = product + z;                                         \
            mistakes += abs_diff(x, y) != (a > b ? a - b : b - a);                                 \
            mistakes += add_sat(x, y) != SATURATE(a + b);                                          \
            mistakes += sub_sat(x, y) != SATURATE(a - b);                                          \
            mistakes += hadd(x, y) != (a + b) >> 1 || rhadd(x, y) != (a + b + 1) >> 1;             \
            mistakes += mad_hi(x, y, z) != (T)((product >> bits) + z);                             \
            mistakes += mad_sat(x, y, z) != (sum > highest ? highest : SATURATE((long)sum));       \
            mistakes += upsample(x, (U)y) != (Wide)x * ((Wide)1 << bits) + (U)y;                   \
            mistakes += y <= z && clamp(x, y, z) != (x < y ? y : x > z ? z : x);                   \
            uint offset = i % (bits + 1), count = i / 7 % (bits + 1 - offset);                     \
            ulong mask = (1UL << count) - 1, field = a >> offset & mask, top = mask - (mask >> 1); \
            mistakes += bitfield_extract_unsigned(x, offset, count) != field;                      \
            mistakes += bitfield_extract_signed(x, offset, count) != (long)((field ^ top) - top);  \
            mistakes += bitfield_insert(x, y, offset, count) !=                                    \
                        (T)((a & ~(mask << offset)) | (b & mask) << offset);                       \
        }                                                                                          \
        return mistakes;                                                                           \
    }

CHECKER(char, uchar, long, CHAR_MIN, CHAR_MAX)
CHECKER(uchar, uchar, ulong, 0, UCHAR_MAX)
CHECKER(short, ushort, long, SHRT_MIN, SHRT_MAX)
CHECKER(ushort, ushort, ulong, 0, USHRT_MAX)
CHECKER(int, uint, long, INT_MIN, INT_MAX)
CHECKER(uint, uint, ulong, 0, UINT_MAX)

kernel void test(global int *out) {
    int zero = out[99];
    *out++ = mistakes_in_char(zero) + mistakes_in_uchar(zero);   // EXPECT: 0
    *out++ = mistakes_in_short(zero) + mistakes_in_ushort(zero); // EXPECT: 0
    *out++ = mistakes_in_int(zero) + mistakes_in_uint(zero);     // EXPECT: 0

    long most = LONG_MAX + zero, least = LONG_MIN + zero;
    ulong all_ones = ULONG_MAX + zero;
    *out++ = abs_diff(least, most) == all_ones;                                     // EXPECT: 1
    *out++ = add_sat(most, 1L) == most && add_sat(least, -1L) == least;             // EXPECT: 1
    *out++ = sub_sat(0L, least) == most && sub_sat(-2L, most) == least;             // EXPECT: 1
    *out++ = add_sat(all_ones, 2UL) == all_ones && sub_sat(2UL, all_ones) == 0;     // EXPECT: 1
    *out++ = hadd(most, most - 1) == most - 1 && rhadd(least, least + 1) == least + 1; // EXPECT: 1
    *out++ = mad_sat(most, 2L, least) == most - 1 && mad_sat(most, 2L, -5L) == most;   // EXPECT: 1
    *out++ = mad_sat(least, -1L, -1L) == most && mad_sat(least, 2L, most) == least;    // EXPECT: 1
    *out++ = mad_sat(all_ones, 2UL, 0UL) == all_ones && mad_sat(all_ones, 0UL, 7UL) == 7; // EXPECT: 1
    *out++ = bitfield_extract_signed(least, 60, 4);                                 // EXPECT: -8
    *out++ = bitfield_insert(most, least, 0, 64) == least;                          // EXPECT: 1
}
