// RUN: %execute %s
typedef struct {
    char tag;
    long wide;
    float3 place;
    constant char *name;
    short tail[200];
} Entry;
typedef struct __attribute__((packed)) {
    char tag;
    int value;
} Packed;

constant int numbers[] = {10, 20, 30};
constant int sparse[100000] = {1, [70000] = 2, 3};
constant int rows[300][2] = {[1] = {4, 5}, [299][1] = 6};
constant int nothing[50] = {0};
constant char text[100] = "a\0b";
constant Entry entries[] = {{1, -2, (float3)(3, 4, 5), "first", {6}}, {.name = "second" + 1}};
constant Packed packed[] = {{1, 2}, {3, 4}};
constant int4 vectors[] = {(int4)(1), (int4)((int2)(2, 3), 4, 5)};
constant bool flags[] = {2, 0.0f};
constant int *constant inside[] = {numbers + 2, &sparse[70001], 0};

int own_table(int index) {
    return "xyz"[index];
}

kernel void other(global int *out) {
    constant int scoped = 1;
    local int shared[2];
    *out = shared[0] = scoped;
}

kernel void test(global int *out) {
    constant int scoped[] = {7, 8};
    local int shared;
    int z = out[1023];
    *out++ = sparse[z] + sparse[z + 1] + sparse[z + 70000] + sparse[z + 99999]; // EXPECT: 3
    *out++ = rows[z + 1][1] * 10 + rows[z + 299][1] + rows[z + 150][0]; // EXPECT: 56
    *out++ = nothing[z + 49]; // EXPECT: 0
    *out++ = text[z + 1] + text[z + 2] + text[z + 99]; // EXPECT: 98
    *out++ = entries[z].wide + entries[z].place.z; // EXPECT: 3
    *out++ = entries[z].tail[0] + entries[z].tail[199] + entries[z + 1].tag; // EXPECT: 6
    *out++ = entries[z + 1].name[0]; // EXPECT: 101
    *out++ = packed[z + 1].value; // EXPECT: 4
    *out++ = vectors[z].w * 10 + vectors[z + 1].y; // EXPECT: 13
    *out++ = flags[z] * 10 + flags[z + 1]; // EXPECT: 10
    *out++ = *inside[z] + *inside[z + 1] + !inside[z + 2]; // EXPECT: 34
    *out++ = own_table(z + 2); // EXPECT: 122
    shared = scoped[z + 1];
    *out++ = shared; // EXPECT: 8
}
