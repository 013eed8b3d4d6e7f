// The integer functions that OpenCL C 3.1 made core.
// RUN: %execute -cl-std=CL3.1 -cl-ext=-all --prefix=BITS -DBITS %s
// RUN: %execute -cl-std=CL3.1 --prefix=DOT %s
// BITS-NEEDS: cl_khr_extended_bit_ops
// DOT-NEEDS: cl_khr_integer_dot_product
kernel void test(global int *out) {
    int z = out[1023];
#ifdef BITS
    *out++ = bit_reverse((uchar)(z + 3));                    // BITS-EXPECT: 192
    *out++ = bitfield_insert(z + 0xfff, 2, 4, 4);            // BITS-EXPECT: 0xf2f
    *out++ = bitfield_extract_signed((uint)z + 0xe0, 4, 4);  // BITS-EXPECT: -2
    *out++ = bitfield_extract_unsigned((int2)(z - 1), 4, 4).y; // BITS-EXPECT: 15
#else
    char4 c = (char4)(z - 1, 2, 0, 0);
    uchar4 u = (uchar4)(z + 200, 3, 0, 0);
    *out++ = dot(c, c);                       // DOT-EXPECT: 5
    *out++ = dot(u, u);                       // DOT-EXPECT: 40009
    *out++ = dot(c, u);                       // DOT-EXPECT: -194
    *out++ = dot(u, c);                       // DOT-EXPECT: -194
    *out++ = dot_acc_sat(u, c, INT_MIN + 5);  // DOT-EXPECT: -2147483648
    *out++ = dot_4x8packed_us_int(as_uint(u), as_uint(c));             // DOT-EXPECT: -194
    *out++ = dot_acc_sat_4x8packed_ss_int(as_uint(u), as_uint(c), 10); // DOT-EXPECT: 72
#endif
}
