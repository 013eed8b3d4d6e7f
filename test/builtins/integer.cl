// Integer functions; each is called with values on which its signed and unsigned forms differ.
// RUN: %execute -cl-std=CL3.0 %s
// ROUTES: direct
kernel void test(global int *out) {
    int z = out[1023];
    char c = z - 100;
    uchar u = z + 200;
    *out++ = abs(c);                         // EXPECT: 100
    *out++ = abs(u);                         // EXPECT: 200
    *out++ = abs_diff(c, (char)100);         // EXPECT: 200
    *out++ = abs_diff(u, (uchar)100);        // EXPECT: 100
    *out++ = add_sat(c, c);                  // EXPECT: -128
    *out++ = add_sat(u, u);                  // EXPECT: 255
    *out++ = sub_sat(c, (char)100);          // EXPECT: -128
    *out++ = sub_sat((uchar)1, u);           // EXPECT: 0
    *out++ = hadd(c, (char)1);               // EXPECT: -50
    *out++ = hadd(u, (uchar)1);              // EXPECT: 100
    *out++ = rhadd(c, (char)1);              // EXPECT: -49
    *out++ = rhadd(u, (uchar)1);             // EXPECT: 101
    *out++ = max(c, (char)1);                // EXPECT: 1
    *out++ = max(u, (uchar)1);               // EXPECT: 200
    *out++ = min((char2)(0, c), (char)1).y;  // EXPECT: -100
    *out++ = min((uchar2)(0, u), (uchar)1).y; // EXPECT: 1
    *out++ = clamp((char3)c, (char)-3, (char)5).z;   // EXPECT: -3
    *out++ = clamp((uchar3)u, (uchar)3, (uchar)5).z; // EXPECT: 5
    *out++ = mul_hi(c, (char)4);             // EXPECT: -2
    *out++ = mul_hi(u, (uchar)4);            // EXPECT: 3
    *out++ = mad_hi(c, (char)4, (char)10);   // EXPECT: 8
    *out++ = mad_hi(u, (uchar)4, (uchar)10); // EXPECT: 13
    *out++ = mad_sat(c, (char)4, (char)10);  // EXPECT: -128
    *out++ = mad_sat(u, (uchar)4, (uchar)1); // EXPECT: 255
    *out++ = mul24(z - 3, 5);                // EXPECT: -15
    *out++ = mad24((uint)z + 3, 5u, 1u);     // EXPECT: 16
    *out++ = upsample(c, u);                 // EXPECT: -25400
    *out++ = upsample(u, u);                 // EXPECT: 51400
    *out++ = upsample(z - 2, 1u) >> 32;      // EXPECT: -2
    *out++ = rotate(u, (uchar)1);            // EXPECT: 145
    *out++ = clz((short)u);                  // EXPECT: 8
    *out++ = ctz(u);                         // EXPECT: 3
    *out++ = ctz((long)z);                   // EXPECT: 64
    *out++ = popcount(c);                    // EXPECT: 4
}
