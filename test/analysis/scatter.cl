// Indexes that data decides.
// RUN: %verify %s
#define ID get_local_id(0)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

kernel void clamped(global const float *in, local uint *bins, int count, float low) {
    for (int i = ID; i < count; i += get_local_size(0)) bins[i] = 0;
    float value = in[get_global_id(0)];
    if (value >= low) atomic_inc(&bins[clamp((int)value, 0, count - 1)]); // expected-warning {{atomically updates an element of 'bins'}}
    SYNC;
    if (value >= low) bins[min((int)value, count - 1)]++; // expected-warning {{if the data selects the same one}}
}

kernel void channels(global const uchar2 *in, global uint *out) {
    local uint bins[512];
    for (int i = ID; i < 512; i += get_local_size(0)) bins[i] = 0;
    SYNC;
    bins[in[ID].x] = bins[in[ID].x] + 1; // expected-warning {{race in local memory}}
    SYNC;
    atomic_inc(&bins[256 + in[ID].y]);
    if (ID == 0)
        for (int i = 256; i < 512; i++) out[i] = bins[i]; // expected-warning {{race in local memory}}
}

kernel void copies(global const uchar *in, local uint *bins) {
    for (int i = 0; i < 256; i++) bins[256 * ID + i] = 0;
    bins[256 * ID + in[ID]]++;
    SYNC;
    bins[4 * in[ID] + ID % 4]++; // expected-warning {{work-item 4 writes an element of 'bins'}}
}

kernel void separate_parts(global const uchar *in, global uint *out, local uint *scratch) {
    scratch[1024 + ID] = 0;
    SYNC;
    scratch[ID] = 1;
    atomic_inc(&scratch[1024 + in[ID]]);
}

kernel void own_runs(global const int *keys, global const int *starts, local int *sums) {
    sums[ID] = 0;
    SYNC;
    if (keys[ID] != keys[ID + 1]) sums[keys[ID]] += starts[ID];
    SYNC;
    for (int i = 0; i < 4; i++) sums[starts[ID] + i]++;
}

kernel void double_buffer(global int *out, local int *tiles) {
    local int current;
    current = tiles[1024 + ID] = 1;
    SYNC;
    tiles[ID] = 1;
    out[ID] = tiles[1024 * current + (ID ^ 1)];
}

kernel void rows(global const int *starts, global int *out, local int *cells) {
    int first = starts[get_group_id(0) * 64], end = starts[get_group_id(0) * 64 + 64];
    for (int i = first + ID; i < end; i += get_local_size(0)) cells[i - first] = out[i];
    out[ID] = cells[starts[get_global_id(0)] - first]; // expected-warning {{race in local memory}}
}

kernel void queue(global int *out, global int *total, local int *kept, int count) {
    local int length, start;
    length = 0;
    SYNC;
    if (get_global_id(0) < count && out[ID]) kept[length++] = ID; // expected-warning {{'length'}}
    SYNC;
    start = atomic_add(total, length); // expected-warning {{writes 'start'}}
}

__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void partly_cleared(global const uchar *in, global uint *out, int count) {
    local uint bins[256];
    bins[ID] = 0;
    SYNC;
    for (int i = ID; i < count; i += 64) atomic_inc(&bins[in[i]]);
    SYNC;
    for (int i = ID; i < 256; i += 64) out[i] = bins[i]; // expected-warning {{reads 'bins[64]', which no work-item has written}}
}
