// RUN: %execute -cl-std=CL3.0 %s
// ROUTES: direct optimized llvm llvm-optimized
// NEEDS: __opencl_c_generic_address_space
typedef struct {
    int values[3];
} Triple;

int (^const twice)(int) = ^(int value) { return 2 * value; };

kernel void test(global int *out) {
    int z = out[1023], number = z + 1;
    char small = z + 2;
    float4 wide = z + 3;
    Triple triple = {{4, z + 5, 6}};

    int (^sum)(int) = ^(int more) { return number + small + (int)wide.w + triple.values[z + 1] + more; };
    number = triple.values[1] = 100; // the block has copies
    *out++ = sum(10); // EXPECT: 21
    *out++ = twice(z + 4); // EXPECT: 8
    *out++ = ^{ return number; }(); // EXPECT: 100

    int (^alias)(int) = sum;
    *out++ = alias(20); // EXPECT: 31
    int (^outer)(void) = ^{
      int (^nested)(void) = ^{ return small + twice(number); };
      return nested() + 1;
    };
    *out++ = outer(); // EXPECT: 203

    Triple (^reversed)(Triple) = ^(Triple t) { return (Triple){{t.values[2], small, t.values[0]}}; };
    Triple result = reversed(triple);
    *out++ = result.values[0] * 100 + result.values[1] * 10 + result.values[2]; // EXPECT: 624

    for (int i = 0; i < 2; i++) ^{ out[i] = i + 7; }(); // EXPECT: 7 8
}
