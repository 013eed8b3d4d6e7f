// 128-bit integers in every place where a value can stand. `z` is a zero that the compiler cannot see.
// RUN: %execute -Wno-constant-conversion %s
// ARGUMENT: value 1 2 3 4
typedef unsigned long long U;
typedef struct { char tag; long long value; } Record;
constant Record records[] = {{1, -2}, {3, 0x1000000000000000400000005LL}};

__attribute__((overloadable)) int which(ulong x) { return 1; }
__attribute__((overloadable)) int which(U x) { return 2; }
U twice(U x) { return x + x; }

int classify(long long x) {
    switch (x) {
    case -1: return 1;
    case 0xffffffffffffffffLL: return 2;
    case 1LL << 64 ... (1LL << 64) + 2: return 3;
    case 1: return 4;
    default: return 5;
    }
}

kernel void test(global int *out, U argument) {
    int z = out[1023];
    ulong top = (1UL << 63) + z;
    *out++ = argument >> 96;                           // EXPECT: 4
    *out++ = argument >> 32;                           // EXPECT: 2
    *out++ = (top * 6ULL) >> 64;                       // EXPECT: 3
    *out++ = twice(top) >> 64;                         // EXPECT: 1
    *out++ = which(5UL) * 10 + which(5ULL);            // EXPECT: 12
    *out++ = sizeof(Record) + _Alignof(__int128_t);    // EXPECT: 48
    *out++ = sizeof 18446744073709551615;              // EXPECT: 16
    *out++ = records[z].value >> 100;                  // EXPECT: -1
    *out++ = records[z + 1].value >> 96;               // EXPECT: 1
    *out++ = records[z + 1].value >> 32;               // EXPECT: 4
    *out++ = classify(z - 1) * 10 + classify(~(ulong)z); // EXPECT: 12
    *out++ = classify(twice(top) + 1) * 10 + classify(z + 1); // EXPECT: 34
    *out++ = classify(twice(twice(top)) + 1);          // EXPECT: 5

    U sum = ~(ulong)z;
    sum++;
    sum <<= 1;
    sum -= 1;
    sum /= 0x100000000ULL;
    *out++ = sum >> 32;                                // EXPECT: 1
    uchar small = 200;
    small += sum;
    *out++ = small;                                    // EXPECT: 199
    float real = 0.5f;
    real *= twice(top);
    *out++ = real == 0x1p63f;                          // EXPECT: 1
    *out++ = (U)1 << (z + 129);                        // EXPECT: 2
    *out++ = as_uint4(twice(top)).z;                   // EXPECT: 1
    *out++ = __builtin_astype((uint4)(z, 0, 0, 7), U) >> 96; // EXPECT: 7
    *out = (global int *)(U)out == out + 0ULL;         // EXPECT: 1
    out += 1LL;
    int steps = 0;
    for (U rest = twice(top); rest; rest >>= 8) steps++;
    *out++ = steps + (sum / z, 0);                     // EXPECT: 9

    // A constant that fits is narrowed where no 128-bit value could stand.
    *out++ = ((ulong2)(top) >> 62 | 4ULL).y;           // EXPECT: 6
    *out++ = clz(1ULL) + as_int2(0x200000000LL).y;     // EXPECT: 65

    *out++ = __builtin_clzll(top) + __builtin_clzll(twice(top)); // EXPECT: 127
    *out++ = __builtin_ctzll(twice(top)) + __builtin_ffsll(1LL << 70); // EXPECT: 135
    *out++ = __builtin_popcountll(z - 1LL) + __builtin_llabs(z - 2); // EXPECT: 130
    U big = (U)top << 64, unsigned_result;
    long long signed_result;
    *out++ = __builtin_add_overflow(big, big, &unsigned_result);     // EXPECT: 1
    *out++ = __builtin_add_overflow(big, z - 1, &signed_result);     // EXPECT: 0
    *out++ = __builtin_add_overflow(big, z, &signed_result);         // EXPECT: 1
    *out++ = __builtin_sub_overflow(z, 1, &unsigned_result);         // EXPECT: 1
    *out++ = __builtin_sub_overflow(z, big, &signed_result);         // EXPECT: 0
    *out++ = __builtin_mul_overflow(big, z - 1, &signed_result);     // EXPECT: 0
    *out++ = __builtin_mul_overflow(big, z + 2, &unsigned_result);   // EXPECT: 1
    *out++ = __builtin_mul_overflow(big, z + 1, &signed_result);     // EXPECT: 1
}
