// What is known of local ids shortens the arithmetic of indexes, and does not change its results.
// RUN: %ptx %s | FileCheck %s
// RUN: %execute %s
// ROUTES: optimized ptx
#include "Inputs/holds.h"

// CHECK-LABEL: .entry unsigned_ids
// CHECK-NOT: shr.s
// CHECK: ret;
kernel void unsigned_ids(global int *out) {
    int id = get_local_id(0) + 16 * get_local_id(1);
    out[0] = id % 8;
    out[1] = id / 8;
}

// The constants are found though the sums are cut to `int`, or could wrap as `uint`s.
// CHECK-LABEL: .entry neighbours
// CHECK: ld.shared.b32 {{.*}}, [[[ROW:%d[0-9]+]]+260];
// CHECK: ld.shared.b32 {{.*}}, [[[ROW]]+520];
// CHECK: ld.shared.b32 {{.*}}, [%d{{[0-9]+}}+12];
kernel void neighbours(global int *out, local int *tile, int column) {
    int first = 2 * get_local_id(0) + 1, second = 2 * get_local_id(0) + 2;
    out[0] = tile[first * 65 + column] + tile[second * 65 + column];
    out[1] = tile[(uint)get_local_id(1) + 3];
}

// RANGE: 256
// EXPECT: 0 256
kernel void test(global int *out) {
    local int own[256];
    int id = get_local_id(0), zero = out[1023];
    own[id] = id;
    barrier(CLK_LOCAL_MEM_FENCE);
    // Each of these wraps or has a sign.
    HOLDS(own[(uint)id + 0xffffff01u + (uint)(255 + zero)] == id);
    HOLDS(own[(int)(get_local_id(0) + 0x100000000)] == id);
    HOLDS(own[(uchar)(get_local_id(0) + 200)] == (id + 200) % 256);
    HOLDS((own + 128)[(char)(get_local_id(0) + 100)] == (id + 228) % 256);
    HOLDS((int)(get_local_id(0) << 24) / 8 == (id << 24) / (8 + zero));
    HOLDS((int)(get_local_id(0) * 0x1000001) % 8 == (int)(id * 0x1000001u) % (8 + zero));
    HOLDS((id - 100) % 8 == (id - 100) % (8 + zero));
    HOLDS(((id - 100) % 8 == 0) == (id % 8 == 4));
    atomic_inc(out + 1);
}
