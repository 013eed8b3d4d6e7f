// PoCL 7.1 repeats a plain load after a barrier, so a value that is held across one is loaded with
// Volatile. No other load is.
// RUN: %spirv %s | FileCheck %s
// RUN: %execute %s
// ROUTES: direct optimized ptx
// RANGE: 4
// EXPECT: 9 6 3 0  4 3 2 1  3 2 1 0  0 0 1 2  3 2 1 0  13 12 11 10  6 6 6 6
#define WAIT() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define FILL() WAIT(), cells[id] = id, WAIT()
#define SPOIL() WAIT(), cells[id] = 100, WAIT()

// CHECK-LABEL: %mirror_body = OpFunction
// CHECK: OpLoad {{.*}} Volatile
static int mirror(local int *cells, int id) { return cells[3 - id]; }

// CHECK-LABEL: %peek_body = OpFunction
// CHECK-NOT: Volatile
static int peek(local int *cells, int id) { return cells[id]; }

// CHECK-LABEL: %test = OpFunction
kernel void test(global int *out) {
    local int cells[4];
    int id = get_local_id(0);

    // CHECK-COUNT-4: OpLoad {{.*}} Volatile
    FILL();
    int tripled = 3 * cells[3 - id];
    SPOIL();
    out[id] = tripled;

    FILL();
    int array[2] = {1, cells[3 - id]};
    SPOIL();
    out[4 + id] = array[0] + array[1];

    FILL();
    int returned = mirror(cells, id);
    SPOIL();
    out[8 + id] = returned;

    FILL();
    int left;
    if (id) left = cells[id - 1];
    SPOIL();
    if (id) out[12 + id] = left;

    out[16 + id] = id;
    WAIT();
    int swapped = out[19 - id];
    WAIT();
    out[16 + id] = swapped;

    // CHECK-NOT: Volatile
    FILL();
    out[20 + id] = cells[3 - id] + peek(cells, 0) + 10;
    int sum = 0;
    for (int i = 0; i < get_local_size(0); i++) sum += cells[i];
    SPOIL();
    out[24 + id] = sum;
}

// Nothing writes to `in`.
// CHECK-LABEL: %staged = OpFunction
// CHECK-NOT: Volatile
kernel void staged(global int *out, global const int *in) {
    int value = in[get_global_id(0)];
    WAIT();
    out[get_global_id(0)] = value;
}
