// Assignments to some lanes of a vector.
// RUN: %execute %s
// RANGE: 4
#define PUT(n, vector) (vstore##n(vector, 0, out), out += n)

typedef struct __attribute__((packed)) {
    char tag;
    int4 lanes;
} Packed;

kernel void test(global int *out) {
    int z = out[1023], me = get_local_id(0);

    // Each work-item owns one lane.
    local int4 shared;
    shared[me] = 10 + me;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me) return;
    PUT(4, shared); // EXPECT: 10 11 12 13
    shared.wx = (int2)(1, 2);
    shared.y++;
    PUT(4, shared); // EXPECT: 2 12 12 1

    int4 v = z;
    v.y = 5;
    v.wx = (int2)(1, 2);
    PUT(4, v); // EXPECT: 2 5 0 1
    v.xyzw = v.wzyx;
    PUT(4, v); // EXPECT: 1 0 5 2
    v.lo.y += 7;
    v.odd *= 2;
    v[z + 2]--;
    PUT(4, v); // EXPECT: 1 14 4 4
    PUT(2, v.zw = v.xy); // EXPECT: 1 14

    // The upper half of three lanes has a lane that does not exist.
    int3 three = z;
    three.hi = (int2)(8, 9);
    three.odd = (int2)(6, 7);
    PUT(3, three); // EXPECT: 0 6 8

    volatile int4 watched = z;
    watched.zx = (int2)(3, 4);
    watched.w += 2;
    PUT(4, watched); // EXPECT: 4 0 3 2

    Packed packed = {1, (int4)z};
    packed.lanes.yz = (int2)(5, 6);
    PUT(4, packed.lanes); // EXPECT: 0 5 6 0

    global int3 *far = (global int3 *)(out + 3);
    far->hi = (int2)(7, 8);
    far->x = 9; // EXPECT: 0 0 0 9 0 7 0
}
