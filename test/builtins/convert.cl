// Conversions, with saturation and rounding.
// RUN: %execute %s
kernel void test(global int *out) {
    int z = out[1023];
    *out++ = convert_char(z + 200);                    // EXPECT: -56
    *out++ = convert_char_sat(z + 200);                // EXPECT: 127
    *out++ = convert_char_sat((uchar)(z + 200));       // EXPECT: 127
    *out++ = convert_char_sat((uint)z - 1);            // EXPECT: 127
    *out++ = convert_uchar_sat(z - 1);                 // EXPECT: 0
    *out++ = convert_uchar_sat((uint)z + 300);         // EXPECT: 255
    *out++ = convert_uint_sat((char)(z - 1));          // EXPECT: 0
    *out++ = convert_uint((char)(z - 1));              // EXPECT: -1
    *out++ = convert_int_sat((uchar)(z - 1));          // EXPECT: 255
    *out++ = convert_int_sat_rtp((short)(z - 1));      // EXPECT: -1
    *out++ = convert_int_sat(z - 5);                   // EXPECT: -5
    *out++ = convert_short3_sat((long3)(z - 99999)).z; // EXPECT: -32768

    float2 v = (float2)(z + 2.5f, z - 2.5f);
    vstore2(convert_int2(v + 0.4f), 0, out);     // EXPECT: 2 -2
    vstore2(convert_int2_rte(v + 1), 1, out);    // EXPECT: 4 -2
    vstore2(convert_int2_rtz(v), 2, out);        // EXPECT: 2 -2
    vstore2(convert_int2_rtp(v), 3, out);        // EXPECT: 3 -2
    vstore2(convert_int2_rtn(v), 4, out);        // EXPECT: 2 -3
    out += 10;
    *out++ = convert_int_sat(z + 1e20f);         // EXPECT: 2147483647
    *out++ = convert_int_sat(z + NAN);           // EXPECT: 0
    *out++ = convert_uchar_sat_rtp(z - 7.5f);    // EXPECT: 0
    *out++ = convert_uchar_sat_rtp(z + 7.5f);    // EXPECT: 8

    *out++ = convert_float(z + 16777219);        // EXPECT: 16777220
    *out++ = convert_float_rtz(z + 16777219);    // EXPECT: 16777218
    *out++ = convert_float_rtp(z + 16777217);    // EXPECT: 16777218
    *out++ = convert_float((uint)z - 1) > 0;     // EXPECT: 1
    *out++ = as_int(convert_float_rtn(v.x));     // EXPECT: 2.5
    *out++ = as_uchar4(z + 0x04030201).y;        // EXPECT: 2
    *out++ = sizeof(as_size_t((size_t)z)) == sizeof(size_t); // EXPECT: 1
}
