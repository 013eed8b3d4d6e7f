// Members lie where the host expects them, which is checked through the bytes of a buffer.
// RUN: %execute %s
typedef struct __attribute__((packed)) {
    char a;
    int b;
    short c[2];
} Packed;
#pragma pack(push, 2)
typedef struct {
    short a;
    int b;
} Halved;
#pragma pack(pop)
typedef struct {
    char a;
    int b __attribute__((aligned(16)));
} Spaced;
typedef struct {
    char a;
    Spaced inner;
    int3 three;
    char last;
} Outer;
typedef struct {
} Empty;
typedef struct {
    int count;
    Empty nothing;
    long none[0];
    int after;
    int rest[];
} Odd;
typedef struct {
    int before;
    struct {
        union {
            int whole;
            char bytes[4];
        };
        int after;
    };
} Anonymous;

Empty pass(Empty empty) { return empty; }

kernel void test(global int *out) {
    int z = out[1023];
    global int *scratch = out + 512;

    global Packed *packed = (global Packed *)scratch;
    packed[z + 1].b = 0x04030201;
    packed[z + 1].c[z + 1] = 0x0605;
    vstore3(vload3(0, scratch + 2), 0, out); // EXPECT: 0x02010000 0x0403 0x0605
    out += 3;
    Packed copy = packed[1];
    *out++ = copy.b + copy.c[1]; // EXPECT: 0x04030806

    scratch += 16;
    ((global Halved *)scratch)[z + 1].b = 7;
    *out++ = scratch[2]; // EXPECT: 7

    scratch += 16;
    global Outer *outer = (global Outer *)scratch;
    outer[z + 1].inner.b = 1;
    outer[z + 1].three.z = 2;
    outer[z + 1].last = 3;
    *out++ = sizeof(Outer); // EXPECT: 80
    *out++ = scratch[28] * 100 + scratch[34] * 10 + scratch[36]; // EXPECT: 123

    scratch += 64;
    global Odd *odd = (global Odd *)scratch;
    odd->after = 4;
    odd->rest[z + 2] = 5;
    odd->nothing = pass(odd->nothing);
    *out++ = scratch[2] * 10 + scratch[5]; // EXPECT: 45
    *out++ = (global char *)odd->none - (global char *)odd; // EXPECT: 8
    Empty empties[4] = {};
    *out++ = (char *)&empties[z + 3] - (char *)empties; // EXPECT: 0

    Anonymous anonymous = {z + 1, {{0x0200}, 3}};
    *out++ = anonymous.bytes[1] * 10 + anonymous.after; // EXPECT: 23

    Spaced spaced[2];
    char buffer[3] __attribute__((aligned(128)));
    *out++ = (uintptr_t)&spaced[z + 1].b % 16 + (uintptr_t)&buffer[z] % 128; // EXPECT: 0
}
