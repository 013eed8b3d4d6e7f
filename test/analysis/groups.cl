// Faults that depend on the launch: on which work-group runs, how full it is, and its size.
// RUN: %verify -cl-std=CL2.0 %s
// RUN: %verify -cl-std=CL2.0 -Wlaunch-dependent --prefix=expected,all %s
#define ID get_local_id(0)
#define GLOBAL_ID get_global_id(0)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define SIZED __attribute__((reqd_work_group_size(64, 1, 1)))

// expected-note@+1 {{the first work-group is spared, so a launch with only one works}}
kernel void by_global_id(global int *out, local int *tile, int count) {
    if (GLOBAL_ID < count) tile[GLOBAL_ID] = out[GLOBAL_ID]; // expected-warning {{'tile' is in local memory, but its index grows with the work-group's id}}
    SYNC;
    out[GLOBAL_ID] = tile[ID];
}

SIZED kernel void read_by_group(global int *out) {
    local int tile[64];
    tile[ID] = out[GLOBAL_ID];
    SYNC;
    out[GLOBAL_ID] = tile[get_group_id(0) * 64 + ID]; // expected-warning {{its index grows}}
}

kernel void single_group(global int *out, local int *tile) {
    tile[GLOBAL_ID] = out[GLOBAL_ID]; // all-warning {{its index grows}}
}

kernel void whole_table(global int *out, local int *table, int count) {
    for (int i = ID; i < count; i += get_local_size(0)) table[i] = out[i];
    SYNC;
    out[GLOBAL_ID] = table[GLOBAL_ID];
}

kernel void back_to_local(global int *out, local int *tile) {
    tile[GLOBAL_ID % get_local_size(0)] = 1;
    SYNC;
    out[GLOBAL_ID] = tile[GLOBAL_ID - get_group_id(0) * get_local_size(0)];
}

constant int weights[64] = {1};
kernel void small_launch(global int *out, local int *tile) {
    if (GLOBAL_ID < 64) tile[ID] = weights[GLOBAL_ID];
    SYNC;
    out[GLOBAL_ID] = tile[0];
}

kernel void add_carry(global int *out, global const int *sums) {
    local int carry;
    if (get_group_id(0) == 0) return;
    if (ID == 0) carry = sums[get_group_id(0) - 1];
    out[GLOBAL_ID] += carry; // expected-warning {{race in local memory}}
}

SIZED kernel void cleared_once(global int *out) {
    local int count, queue[64];
    if (GLOBAL_ID == 0) count = 0;
    SYNC;
    if (out[GLOBAL_ID]) queue[atomic_inc(&count)] = ID; // expected-warning {{'count' is read before anything is written}}
}

kernel void shifted(global int *out, local int *tile) {
    tile[ID] = out[GLOBAL_ID];
    SYNC;
    out[GLOBAL_ID] = GLOBAL_ID ? tile[ID - 1] : 0; // expected-warning {{reads 'tile[-1]'}}
}

int total(local int *tile) {
    for (int step = get_local_size(0) / 2; step; step /= 2) {
        SYNC;
        if (ID < step) tile[ID] += tile[ID + step]; // all-warning {{which no work-item has written}}
    }
    return ID ? 0 : tile[0];
}

// all-note@+1 {{this happens where the data ends within a work-group}}
kernel void gap(global int *out, local int *tile, int count) {
    if (GLOBAL_ID < count) tile[ID] = out[GLOBAL_ID];
    out[GLOBAL_ID] = total(tile);
}

kernel void harmless_gap(global int *out, local int *tile, int count) {
    if (GLOBAL_ID < count) tile[ID] = out[GLOBAL_ID];
    SYNC;
    out[GLOBAL_ID] = tile[ID] + tile[ID / 2];
}

// all-note@+1 {{this is for a work-group of 64, and each size that was tried has a fault}}
kernel void no_size_suits(global int *out) {
    local int tile[64];
    tile[ID] = out[ID];
    SYNC;
    out[ID] = tile[ID + 1]; // all-warning {{work-item 63 reads 'tile[64]'}}
}

kernel void large_size_suits(global int *out) {
    local int tile[512];
    tile[ID] = out[ID];
    SYNC;
    out[ID] = tile[511 - ID];
}
