// RUN: %execute %s
// NEEDS: cl_khr_fp64
int unfused(float a, float b, float c) {
#pragma OPENCL FP_CONTRACT OFF
    return a * b - c == 0;
}

int separate_statements(float a, float b, float c) {
    float product = a * b;
    return product - c == 0;
}

kernel void test(global int *out) {
    int z = out[1023];
    float two = z + 2, three = z + 3, ten = z + 10, nan = as_float(z + 0x7fc00000);
    *out++ = two * three + ten; // EXPECT: 16
    *out++ = ten + two * three; // EXPECT: 16
    *out++ = two * three - ten; // EXPECT: -4
    *out++ = ten - two * three; // EXPECT: 4
    *out++ = two * two - ten * three; // EXPECT: -26
    float sum = ten;
    *out++ = sum += two * three; // EXPECT: 16
    *out++ = sum -= two * two; // EXPECT: 12
    *out++ = sum /= three; // EXPECT: 4
    *out++ = sum++; // EXPECT: 4
    *out++ = sum; // EXPECT: 5
    int whole = z + 1;
    *out++ = whole -= two * 1.25f; // EXPECT: -1

    // The exact square of 1 + 2^-12 has a bit that rounding drops.
    float a = z + 0x1.001p0f;
    *out++ = unfused(a, a, 0x1.002p0f); // EXPECT: 1
    *out++ = separate_statements(a, a, 0x1.002p0f); // EXPECT: 1

    *out++ = (nan == nan) + (nan < two) + (nan <= two) + (nan > two) + (nan >= two); // EXPECT: 0
    *out++ = (nan != nan) + (bool)nan + (nan && two) + !nan; // EXPECT: 3
    *out++ = as_uint(-(float)z) >> 31; // EXPECT: 1
    *out++ = (bool)-(float)z; // EXPECT: 0

    *out++ = (int)(z - 2.9f); // EXPECT: -2
    *out++ = (uint)(z + 4e9f) / 1000; // EXPECT: 4000000
    *out++ = (float)(uint)(z - 1) > 0; // EXPECT: 1
    *out++ = (float)(char)(z + 255); // EXPECT: -1
    *out++ = (float)(bool)(z + 9); // EXPECT: 1
    double precise = z + 16777217;
    *out++ = precise; // EXPECT: 16777217
    *out++ = (float)precise; // EXPECT: 16777216
    *out++ = as_int(ten += 0.5); // EXPECT: 10.5
}
