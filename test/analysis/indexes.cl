// Indexes that leave their array, and local memory that nobody has written.
// RUN: %verify -cl-std=CL2.0 %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define ID get_local_id(0)
#define SIZE(x, y) __attribute__((reqd_work_group_size(x, y, 1)))

SIZE(64, 1) kernel void too_small(global int *out, int n) { // expected-note {{the work-group's size is 64}}
    local int tile[32];
    // expected-warning@+1 {{work-item 32 writes 'tile[32]', but the array has 32 elements}}
    if (get_global_id(0) < n) tile[ID] = 1;
    SYNC;
    if (ID < n) out[ID] = tile[ID + 1];
    if (ID < 32) out[ID] = tile[ID];
}

SIZE(8, 8) kernel void rows(global int *out) {
    local int tile[8][8];
    tile[get_local_id(1)][ID] = 1;
    SYNC;
    out[ID] = tile[get_local_id(1) + 1][ID]; // expected-warning {{work-item (0, 7) reads 'tile[8][0]'}}
    // expected-warning@+1 {{reads 16 bytes at byte 244 of 'tile', which has only 256}}
    out[ID] = vload4(0, &tile[7][ID]).x;
}

SIZE(8, 8) kernel void leaves_row(global int *out) {
    local int tile[9][8];
    for (int i = get_local_id(1) * 8 + ID; i < 72; i += 64) tile[0][i] = 1;
    SYNC;
    // expected-warning@+1 {{work-item (7, 0) uses index 8 in a part of 'tile' that has 8 elements}}
    out[ID] = tile[get_local_id(1)][ID + 1];
}

kernel void any_size(global int *out, local int *cells) {
    local int tile[16];
    cells[ID] = tile[ID] = 1;
    SYNC;
    out[ID] = cells[ID - 1]; // expected-warning {{work-item 0 reads 'cells[-1]', before the start of the array}}
    if (ID) out[ID] = cells[ID - 1] + tile[get_local_size(0) - 1];
}

constant int weights[3] = {1, 2, 1};
void clear(private int *cells, int count) {
    for (int i = 0; i < count; i++) cells[i] = 0; // expected-warning {{this writes 'few[4]'}}
}

kernel void loops(global int *out, int n) {
    int many[1000], few[4];
    for (int i = 0; i <= 1000; i++) many[i] = n; // expected-warning {{this writes 'many[1000]', but the array has 1000 elements}}
    for (int i = 3; i >= 0; i--) out[i] = weights[i]; // expected-warning {{this reads 'weights[3]'}}
    clear(few, 4);
    clear(few, 5); // expected-note {{reached through this call in kernel 'loops'}}

    for (int i = 0; i < n; i++) few[i] = many[i];
    for (int i = 0; i < 8; i++) if (i < n) out[i] = few[i];
    for (int i = 0; i < 8 && out[i]; i++) out[i] = few[i];
    for (int i = 0; i < 2000; i++) { if (i == 1000) break; out[i] = many[i]; }
    for (int *p = many; p != many + 1000; p++) *p = 0;
}

kernel void never_written(global int *out, int n) {
    local int tile[64], other[64], count;
    if (ID < n) other[ID] = 1;
    SYNC;
    // expected-warning@+1 {{'tile' is read before anything is written to it; local memory does not start as zeros}}
    out[ID] = tile[ID] + other[0];
    out[ID] += tile[0];
    atomic_inc(&count); // expected-warning {{'count' is read before}}
}

SIZE(64, 1) kernel void halo_left_out(global int *out) {
    local int tile[66];
    tile[ID + 1] = out[ID];
    if (ID == 0) tile[0] = 0;
    SYNC;
    out[ID] = tile[ID] + tile[ID + 2]; // expected-warning {{work-item 63 reads 'tile[65]', which no work-item has written}}
}

kernel void written_for_some(global int *out, int mode) {
    local int value;
    if (mode == 7 && ID == 0) value = 1;
    SYNC;
    out[ID] = value;
}
