// __builtin_assume says what the host keeps to.
// RUN: %verify %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define ID get_local_id(0)

kernel void size(int n) {
    const int size = get_local_size(0);
    __builtin_assume(size == 48 && n % 48 == 0);
    if (ID < 48) SYNC;
    if (get_global_id(0) < n) SYNC;
    if (ID < 47) SYNC; // expected-warning {{must be reached}}
}

kernel void bounds(int n) {
    __builtin_assume(get_local_size(0) <= 20);
    __builtin_assume(10 > get_local_id(1));
    if (ID < 20 && get_local_id(1) < 10) SYNC;
    if (ID < 19) SYNC; // expected-warning {{must be reached}}
}

kernel void multiples(uint n, uint size, uint other) {
    __builtin_assume(!(n % get_local_size(0)));
    __builtin_assume(size == get_local_size(0));
    if (get_global_id(0) < n && ID < size) SYNC;
    if (ID < other) SYNC; // expected-warning {{must be reached}}
}

kernel void arguments(global int *out, local int *tile, int distance) {
    __builtin_assume(distance == 2);
    tile[ID] = out[ID];
    out[ID] = tile[ID + distance]; // expected-warning {{work-item 0 reads 'tile[2]'}}
}
