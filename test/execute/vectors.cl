// RUN: %execute %s
#define PUT(n, vector) (vstore##n(convert_int##n(vector), 0, out), out += n)

int2 pair(int first) { return (int2)(first, first + 1); }

kernel void test(global int *out) {
    int z = out[1023];
    int4 v = (int4)(z + 1, 2, 3, 4);
    PUT(4, v * v - 1); // EXPECT: 0 3 8 15
    PUT(4, -v % 3); // EXPECT: -1 -2 0 -1
    PUT(4, (int4)(pair(z), pair(7))); // EXPECT: 0 1 7 8
    PUT(8, (int8)(9, v.wzy, pair(z).y, v.xxy)); // EXPECT: 9 4 3 2 1 1 1 2
    PUT(3, (int3)(z++)); // EXPECT: 0 0 0
    *out++ = z--; // EXPECT: 1

    // Lanes are not promoted, so they wrap, and counts are modulo their own width.
    char2 small = (char2)((char)(z + 127), (char)-128);
    PUT(2, small + (char)1); // EXPECT: -128 -127
    PUT(2, small >> (z + 9)); // EXPECT: 63 -64
    PUT(2, as_uchar2(small) >> (uchar2)(15)); // EXPECT: 0 1
    PUT(2, small++); // EXPECT: 127 -128
    PUT(2, small); // EXPECT: -128 -127

    float4 f = convert_float4(v) - 2.0f;
    PUT(4, v > 2); // EXPECT: 0 0 -1 -1
    PUT(4, f <= 0.0f); // EXPECT: -1 -1 0 0
    PUT(4, !f); // EXPECT: 0 -1 0 0
    PUT(4, (v & 1) && (v & 2)); // EXPECT: 0 0 -1 0
    PUT(4, (v & 1) || v > 3); // EXPECT: -1 0 -1 -1
    PUT(2, (long2)(z, 1) == 1); // EXPECT: 0 -1
    PUT(4, v - 3 ? v : 0); // EXPECT: 1 2 0 0
    PUT(4, f > 0.0f ? f : v == 1 ? 7.0f : 8.0f); // EXPECT: 7 8 1 2
    PUT(4, z ? v : v.wzyx); // EXPECT: 4 3 2 1
    PUT(4, f * f + f); // EXPECT: 0 0 2 6
    PUT(2, (int2)(bool)(z + 2)); // EXPECT: -1 -1
    PUT(2, (int2)((bool)(z + 2))); // EXPECT: 1 1

    int16 wide = (int16)(v, v + 4, v + 8, v + 12);
    PUT(4, wide.hi.odd); // EXPECT: 10 12 14 16
    PUT(3, wide.sFa0); // EXPECT: 16 11 1
    *out++ = wide[z + 13]; // EXPECT: 14

    int3 three = v.xyz;
    *out++ = three.hi.x; // EXPECT: 3
    PUT(3, as_int3(v)); // EXPECT: 1 2 3
    PUT(3, as_int4(three).xyz); // EXPECT: 1 2 3
    PUT(3, as_float3(as_uint3(f.yzw))); // EXPECT: 0 1 2
    *out++ = as_int(convert_char3(three)) & 0xffffff; // EXPECT: 0x030201
    PUT(3, as_uchar3(z + 0x04030201)); // EXPECT: 1 2 3
    PUT(2, as_int2(z + 0x200000001L)); // EXPECT: 1 2
    PUT(2, as_short8(three).s24); // EXPECT: 2 3
}
