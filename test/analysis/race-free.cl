// Correct kernels that look like races get no warning.
// RUN: %verify -cl-std=CL3.0 %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define ID get_local_id(0)
#define SIZE get_local_size(0)

kernel void same_value(global const float *in, global float *out, local float *tile, int n) {
    local int found, copy;
    found = 0;
    copy = n + 1;
    out[ID] = copy;
    SYNC;
    if (in[ID] > 0) found = 1;
    int clamped = min((int)ID, 40);
    tile[clamped] = 2 * in[clamped];
    SYNC;
    out[ID] = tile[ID / 2] + found;
}

kernel void one_winner(global int *keys, int wanted) {
    local int place;
    if (keys[ID] == wanted) place = ID;
    SYNC;
    keys[ID] = place;
}

// The kernel is written for 32 work-items, and for 8 x 8.
kernel void two_halves(global int *out, local int *cells) {
    cells[ID] = out[ID];
    cells[ID + 32] = out[ID + 32];
    SYNC;
    out[ID] = cells[63 - ID];
}

kernel void fixed_pitch(global int *out, local int *tile) {
    int x = get_local_id(0), y = get_local_id(1);
    tile[y * 8 + x] = out[y * 8 + x];
    SYNC;
    out[y * 8 + x] = tile[x * 8 + y];
}

// Only some arguments make sense.
kernel void arguments(global int *out, local int *tile, int pitch, int count, int mask) {
    tile[get_local_id(1) * pitch + ID] = out[get_global_id(1) * pitch + ID];
    SYNC;
    if (get_local_id(1)) return;
    for (int i = 0; i < count; i++) tile[4 * ID + i] = ID;
}

kernel void masked(global int *out, local int *tile, int mask) { tile[ID & mask] = out[ID]; }

kernel void double_buffer(global int *out, int n) {
    local int buffers[2][64];
    buffers[0][ID] = out[ID];
    for (int i = 0; i < n; i++) {
        SYNC;
        out[ID] += buffers[i % 2][63 - ID];
        buffers[(i + 1) % 2][ID] = out[ID];
    }
}

kernel void swapped_pointers(global int *out, local int *from, local int *to) {
    from[ID] = out[ID];
    for (int step = 1; step < SIZE; step *= 2) {
        SYNC;
        to[ID] = from[ID] + (ID >= step ? from[ID - step] : 0);
        local int *other = from;
        from = to, to = other;
    }
    out[ID] = from[ID];
}

kernel void bitonic(global int *out, local int *keys) {
    keys[ID] = out[ID];
    for (int k = 2; k <= SIZE; k *= 2)
        for (int j = k / 2; j; j /= 2) {
            SYNC;
            int other = ID ^ j;
            if (other > ID && (keys[ID] > keys[other]) == !(ID & k)) {
                int key = keys[ID];
                keys[ID] = keys[other], keys[other] = key;
            }
        }
}

typedef struct { int first, second; } Pair;
kernel void members(global int *out, local Pair *pairs, local char *bytes) {
    pairs[ID].first = 1, pairs[ID ^ 1].second = ID;
    bytes[ID] = ID;
    SYNC;
    out[ID] = pairs[ID ^ 2].second + ((local int *)bytes)[ID / 4];
}

kernel void own_histogram(global const uchar *in, local int *bins) {
    for (int i = 0; i < 256; i++) bins[i * SIZE + ID] = 0;
    bins[in[ID] * SIZE + ID]++;
}

kernel void compaction(global int *out, local int *list) {
    local int count;
    if (ID == 0) count = 0;
    SYNC;
    if (out[ID]) list[atomic_inc(&count)] = ID;
}

kernel void within_sub_group(global int *out, local int *tile) {
    tile[ID] = out[ID];
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    out[ID] = tile[ID ^ 1];
}

kernel void copied(global int *out, local int *tile) {
    event_t event = async_work_group_copy(tile, out, 64, 0);
    wait_group_events(1, &event);
    out[ID + 64] = tile[ID ^ 1];
}

kernel void rare_barrier(global int *out, local int *tile) {
    tile[ID] = out[ID];
    for (int i = 0; i < 1000; i++)
        if (i == 500) SYNC;
    out[ID] = tile[ID ^ 1];
}

kernel void handed_over(global int *out) {
    local atomic_int is_ready;
    local int value;
    if (ID == 0) atomic_init(&is_ready, 0);
    SYNC;
    if (ID == 0) value = 1, atomic_store(&is_ready, 1);
    while (!atomic_load(&is_ready)) {}
    out[ID] = value;
}

void advance(Pair *pair) { pair->first = pair->second; }
kernel void changed_members(global int *out, local int *tile) {
    Pair pair = {ID ^ 1, ID}, copy;
    tile[ID] = 1;
    advance(&pair);
    copy = pair;
    out[0] = tile[copy.first];
    pair.first = ID ^ 1;
    vstore2((int2)(ID), 0, &pair.first);
    out[1] = tile[pair.first];
    pair.first = ID + 1000;
    for (int i = 0; i < 1000; i++) pair.first--;
    out[2] = tile[pair.first];
}

void add_float(volatile local float *sum, float value) {
    float old;
    do old = *sum;
    while (atomic_cmpxchg((volatile local int *)sum, as_int(old), as_int(old + value)) != as_int(old));
}
kernel void exchanged(global const float *in, local float *sum) {
    *sum = 0;
    SYNC;
    add_float(sum, in[ID]);
    add_float(sum, in[ID + 1]);
}

__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void discarded(global int *out, local int *tile) {
    tile[ID + 1] = out[ID];
    SYNC;
    int left = tile[ID], right = tile[ID + 2];
    if (ID == 0) left = 0;
    if (ID < 63) left += right;
    out[ID] = left;
}
