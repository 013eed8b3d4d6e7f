// Faults within loops and conditions that arguments decide.
// RUN: %verify -cl-std=CL2.0 %s
#define ID get_local_id(0)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define SIZED __attribute__((reqd_work_group_size(64, 1, 1)))

SIZED kernel void in_tile_loop(global int *out, int count) {
    local int tile[64], next[64];
    int sums[4] = {0};
    for (int start = 0; start < count; start += 64) {
        tile[ID] = out[start + ID];
        if (ID) next[ID] = 0;
        SYNC;
        out[ID] = next[ID]; // expected-warning {{work-item 0 reads 'next[0]', which no work-item has written}}
        for (int i = 0; i <= 64; i++) sums[0] += tile[i]; // expected-warning {{reads 'tile[64]'}}
        for (int i = 0; i <= 4; i++) sums[i] += 1; // expected-warning {{reads 'sums[4]'}}
        if (start + ID < count) out[ID] = tile[ID - 1]; // expected-warning {{reads 'tile[-1]'}}
        SYNC;
    }
}

SIZED kernel void at_buffer_end(global int *out, int count) {
    local int tile[64];
    size_t at = get_group_id(0) * 64 + ID;
    tile[ID] = 0;
    SYNC;
    if (at < count) out[at] = tile[ID + 1]; // expected-warning {{work-item 63 reads 'tile[64]'}}
}

int after_loop(const int *words, int length) {
    int at = 0;
    for (int done = 0; done < length - 64; done += 64) at += 16;
    return words[at];
}

// The host keeps `count` small.
SIZED kernel void short_lists(global int *out, int count) {
    local int tile[32];
    int words[16] = {0};
    if (get_global_id(0) >= out[0]) return;
    for (int i = ID; i < count; i += 64) tile[ID] = words[i];
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) words[j]++;
        if (ID + 1 < count - i) out[ID] = words[ID + 1];
    }
    for (int i = 0;; i++) {
        int at = 2 * i;
        if (at >= count) break;
        words[at] = 1;
    }
    out[0] = after_loop(words, count);
}

// expected-note@+1 2 {{this is for a work-group of 256; other sizes fail too}}
kernel void in_every_size(global int *out, local int *cells) {
    local int bins[256];
    for (int i = ID; i <= 256; i += get_local_size(0)) bins[i] = 0; // expected-warning {{writes 'bins[256]'}}
    cells[ID] = 0;
    SYNC;
    for (int step = 1; step < get_local_size(0); step *= 2) out[ID] += cells[ID - step]; // expected-warning {{reads 'cells[-1]'}}
}

kernel void in_some_sizes(global int *out) {
    local int few[2], odd[81], parts[2];
    int share = (81 + get_local_size(0) - 1) / get_local_size(0);
    few[ID] = 0;
    for (int i = 0; i < share; i++) odd[ID * share + i] = 0;
    for (int i = 0; i < 1024 / get_local_size(0); i++) parts[i] = 0;
}

// A product of large guesses is 0 in 32 bits.
kernel void product(global int *out, local int *tile, uint x, uint y, uint z) {
    for (uint i = 0; i < x * y * z; i += 64) {
        tile[ID] = out[i + ID];
        out[i + ID] = tile[ID ^ 1]; // expected-warning {{race in local memory}}
        SYNC;
    }
}

kernel void by_radius(global int *out, local int *tile, float sigma) {
    for (int i = 0; i < (int)ceil(3 * sigma); i++) {
        tile[ID] = out[i + ID];
        out[i + ID] = tile[0]; // expected-warning {{race in local memory}}
        SYNC;
    }
}

kernel void cleared_late(global float *out, local float *partial, int count) {
    float sum = 0;
    if (get_sub_group_id() == 0) partial[get_sub_group_local_id()] = 0;
    for (int i = ID; i < count; i += get_local_size(0)) sum += out[i];
    if (get_sub_group_local_id() == 0) partial[get_sub_group_id()] = sum; // expected-warning {{race in local memory}}
}

// Too much arithmetic to follow for each work-item.
#define TIMES_8(x) x x x x x x x x
kernel void long_sum(global float *out, local float *partial, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) { TIMES_8(TIMES_8(TIMES_8(sum = sum * sum + out[ID + i];))) }
    if (get_local_id(1) == 1) partial[get_sub_group_local_id()] = sum;
    if (get_local_id(1) == 0) out[ID] = partial[get_sub_group_local_id()]; // expected-warning {{race in local memory}}
}

kernel void next_tile(global int *out, int count) {
    local int tile[16][16], history[16][16];
    size_t x = get_local_id(0), y = get_local_id(1);
    for (int start = 0; start < count; start += 16) {
        tile[y][start + x] = out[start + x]; // expected-warning {{uses index 16 in a part of 'tile'}}
        if (y == 0) history[start / 16][x] = 0;
        SYNC;
    }
}

SIZED kernel void chosen_read(global int *out, local int *tile) {
    tile[ID] = out[ID];
    SYNC;
    out[ID] = ID > 0 ? tile[ID + 1] : 0; // expected-warning {{work-item 63 reads 'tile[64]', which no work-item has written}}
}

kernel void copy_of_any_size(global int *out) {
    local int tile[64];
    event_t done = async_work_group_copy(tile, out, get_local_size(0), 0);
    wait_group_events(1, &done);
}
