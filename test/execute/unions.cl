// A copy of a union keeps every byte, also where one member has padding.
// RUN: %execute %s
typedef union {
    struct {
        char a;
        long b;
    } holed;
    uchar bytes[16];
} Holed;
typedef union {
    int3 three;
    int four[4];
} Lanes;
typedef union {
    bool flag;
    uchar byte;
} Flag;
typedef union {
    char small;
    float number;
    uint bits;
    char five[5];
} Uneven;

constant Uneven table[] = {{1}, {.number = 2.0f}, {.five = "abcd"}, {}};
constant struct {
    char before;
    Uneven middle;
    int after;
} holder = {1, {.bits = 0x0302}, 4};

__attribute__((noinline)) Holed pass_holed(Holed value) { return value; }
__attribute__((noinline)) Lanes pass_lanes(Lanes value) { return value; }
__attribute__((noinline)) Flag pass_flag(Flag value) { return value; }

kernel void test(global int *out) {
    int z = out[1023];
    Holed holed;
    for (int i = 0; i < 16; i++) holed.bytes[i] = z + i;
    *out++ = pass_holed(holed).bytes[z + 5]; // EXPECT: 5
    *out++ = pass_lanes((Lanes){.four = {1, 2, 3, z + 4}}).four[3]; // EXPECT: 4
    *out++ = pass_flag((Flag){.byte = z + 0xfe}).byte; // EXPECT: 254

    Uneven uneven = {.number = z + 1.0f};
    *out++ = uneven.bits; // EXPECT: 1.0
    *out++ = uneven.five[3]; // EXPECT: 0x3f

    *out++ = table[z].small; // EXPECT: 1
    *out++ = table[z + 1].bits; // EXPECT: 2.0
    *out++ = table[z + 2].five[3]; // EXPECT: 100
    *out++ = table[z + 3].bits; // EXPECT: 0
    *out++ = holder.before * 100 + holder.middle.five[z + 1] * 10 + holder.after; // EXPECT: 134
}
