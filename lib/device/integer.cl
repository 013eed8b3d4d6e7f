// Integer functions. Sums that may wrap are made in U.

//@ helper IS_SIGNED LOWEST HIGHEST
#define IS_SIGNED ((S)-1 < 0)
#define HIGHEST ((S)((U)-1 >> IS_SIGNED))
#define LOWEST ((S)~HIGHEST)

//@ builtin clamp : integers
T BODY(T x, T low, T high) { return min(max(x, low), high); }

//@ builtin hadd : integers
T BODY(T x, T y) { return (x & y) + ((x ^ y) >> 1); }

//@ builtin rhadd : integers
T BODY(T x, T y) { return (x | y) - ((x ^ y) >> 1); }

//@ builtin add_sat : char uchar short ushort
T BODY(T x, T y) { return clamp(x + y, (int)LOWEST, (int)HIGHEST); }

//@ builtin sub_sat : char uchar short ushort
T BODY(T x, T y) { return clamp(x - y, (int)LOWEST, (int)HIGHEST); }

//@ builtin add_sat : uint ulong
T BODY(T x, T y) { return min(x, ~y) + y; }

//@ builtin sub_sat : uint ulong
T BODY(T x, T y) { return max(x, y) - y; }

//@ builtin add_sat : int long
T BODY(T x, T y) {
    T sum = (U)x + (U)y;
    return ((x ^ sum) & (y ^ sum)) < 0 ? (x >> (BITS - 1)) ^ HIGHEST : sum;
}

//@ builtin sub_sat : int long
T BODY(T x, T y) {
    T difference = (U)x - (U)y;
    return ((x ^ y) & (x ^ difference)) < 0 ? (x >> (BITS - 1)) ^ HIGHEST : difference;
}

//@ builtin mad_hi : integers
T BODY(T x, T y, T z) { return (U)mul_hi(x, y) + (U)z; }

//@ builtin mad_sat : char short
T BODY(T x, T y, T z) { return clamp(x * y + z, (int)LOWEST, (int)HIGHEST); }

//@ builtin mad_sat : uchar ushort
T BODY(T x, T y, T z) { return min((uint)x * y + z, (uint)HIGHEST); }

//@ builtin mad_sat : int
T BODY(T x, T y, T z) { return clamp((long)x * y + z, (long)LOWEST, (long)HIGHEST); }

//@ builtin mad_sat : uint ulong
T BODY(T x, T y, T z) { return mul_hi(x, y) ? HIGHEST : add_sat(x * y, z); }

//@ builtin mad_sat : long
// The sum has 128 bits, and fits if its high half only repeats the low half's sign.
long BODY(long x, long y, long z) {
    ulong low = (ulong)x * y + z;
    long high = mul_hi(x, y) + (z >> 63) + (low < (ulong)z);
    return high == (long)low >> 63 ? (long)low : (high >> 63) ^ LONG_MAX;
}

//@ builtin upsample : integers
R BODY(T high, U low) { return (ulong)high << BITS | low; }

//@ helper low_mask : integers
U low_mask(uint count) { return count >= BITS ? (U)-1 : ((U)1 << count) - 1; }

//@ builtin bitfield_insert : integers
T BODY(T base, T insert, uint offset, uint count) {
    U mask = low_mask(count) << offset;
    return (base & ~mask) | ((U)insert << offset & mask);
}

//@ builtin bitfield_extract_unsigned : integers
U BODY(T base, uint offset, uint count) { return (U)base >> offset & low_mask(count); }

//@ builtin bitfield_extract_signed : integers
I BODY(T base, uint offset, uint count) {
    return count ? (I)((U)base << (BITS - offset - count)) >> (BITS - count) : 0;
}

//@ builtin dot_acc_sat : vectors
R BODY(T a, T2 b, R sum) { return add_sat(dot(a, b), sum); }

//@ builtin dot_acc_sat_4x8packed_*
#define PRODUCT_dot_acc_sat_4x8packed_ss_int dot_4x8packed_ss_int
#define PRODUCT_dot_acc_sat_4x8packed_su_int dot_4x8packed_su_int
#define PRODUCT_dot_acc_sat_4x8packed_us_int dot_4x8packed_us_int
#define PRODUCT_dot_acc_sat_4x8packed_uu_uint dot_4x8packed_uu_uint
R BODY(uint a, uint b, R sum) { return add_sat(JOIN(PRODUCT_, NAME)(a, b), sum); }
