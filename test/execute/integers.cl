// Integer operators and conversions. In these tests `z` is a zero that the compiler cannot see.
// RUN: %execute %s
typedef enum { SMALL = -2, LARGE = 7 } Size;
enum { WIDE = 0x100000001 };

char narrow(char value) { return value + 1; }
ushort widen(uchar value) { return value << 8; }
bool truth(long value) { return value; }

kernel void test(global int *out) {
    int z = out[1023];
    uint u = z - 7;
    *out++ = (z - 7) / 2;             // EXPECT: -3
    *out++ = (z - 7) % 2;             // EXPECT: -1
    *out++ = u / 2;                   // EXPECT: 2147483644
    *out++ = u % 10;                  // EXPECT: 9
    *out++ = (z - 8) >> 1;            // EXPECT: -4
    *out++ = u >> 28;                 // EXPECT: 15
    *out++ = (z - 1 < 1) + 2 * (u < 1); // EXPECT: 1
    *out++ = (z >= 0) + (z <= 0) + (z > 0) + (u >= 1) + (u <= 1) + (u > 1); // EXPECT: 4
    *out++ = ~z ^ 5 | 1 & 3;          // EXPECT: -5
    *out++ = -(z + 3) + !z + !u;      // EXPECT: -2

    // Counts are taken modulo the width of the promoted left operand.
    *out++ = 1 << (z + 33);           // EXPECT: 2
    *out++ = (z + 64) >> (z - 30);    // EXPECT: 16
    *out++ = (1L << (z + 97)) >> 32;  // EXPECT: 2
    *out++ = (char)1 << (z + 9);      // EXPECT: 512
    *out++ = (z + 1) << 35L;          // EXPECT: 8

    *out++ = (char)(z + 200);         // EXPECT: -56
    *out++ = (uchar)(z - 1);          // EXPECT: 255
    *out++ = (ulong)(z - 1) >> 63;    // EXPECT: 1
    *out++ = (long)u >> 32;           // EXPECT: 0
    *out++ = narrow(z + 127);         // EXPECT: -128
    *out++ = widen(z + 255);          // EXPECT: 65280
    *out++ = (Size)(z + SMALL) < LARGE; // EXPECT: 1
    *out++ = (WIDE + z) >> 32;        // EXPECT: 1

    // A compound assignment computes in the common type, and converts back.
    char c = z + 127;
    *out++ = c++;                     // EXPECT: 127
    *out++ = c;                       // EXPECT: -128
    *out++ = --c;                     // EXPECT: 127
    *out++ = c += z + 300;            // EXPECT: -85
    *out++ = c /= 2u;                 // EXPECT: -43
    *out++ = c >>= 1;                 // EXPECT: -22
    ushort s = z + 65535;
    *out++ = s *= s;                  // EXPECT: 1
    *out++ = s <<= z + 16;            // EXPECT: 0
    int i = z + 7;
    *out++ = i *= 1.5f;               // EXPECT: 10
    *out++ = i %= 0x100000003;        // EXPECT: 10
    *out++ = i <<= z + 33L;           // EXPECT: 20

    bool b = z + 256;
    *out++ = b;                       // EXPECT: 1
    *out++ = b += 1;                  // EXPECT: 1
    *out++ = b--;                     // EXPECT: 1
    *out++ = b;                       // EXPECT: 0
    *out++ = --b;                     // EXPECT: 1
    *out++ = b &= 2;                  // EXPECT: 0
    *out++ = truth((z + 1L) << 40);   // EXPECT: 1
    *out++ = (bool)(char)(z + 256);   // EXPECT: 0

    // The target is evaluated once.
    int counts[2] = {z, z}, at = z;
    counts[at++] += 5;
    *out++ = counts[0] * 10 + at;     // EXPECT: 51
}
