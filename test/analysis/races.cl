// Each kind of race in local memory, with its whole message.
// RUN: %verify -cl-std=CL3.0 %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define ID get_local_id(0)
#define SIZE get_local_size(0)

kernel void no_barrier(global int *out) {
    local int tile[65];
    tile[ID] = out[ID]; // expected-note {{work-item 1 writes it here}}
    // expected-warning@+2 {{race in local memory: work-item 0 reads 'tile[1]', which work-item 1 writes}}
    // expected-note@+1 {{call 'barrier(CLK_LOCAL_MEM_FENCE)' before this}}
    out[ID] = tile[ID + 1];
}

kernel void wrong_fence(global int *out, local int *tile) {
    tile[ID] = out[ID];
    barrier(CLK_GLOBAL_MEM_FENCE); // expected-note {{this barrier lies between them, but its flags lack CLK_LOCAL_MEM_FENCE}}
    out[ID] = tile[SIZE - 1 - ID]; // expected-warning {{race in local memory}}
}

kernel void only_a_fence(global int *out, local int *tile) {
    tile[ID] = out[ID];
    mem_fence(CLK_LOCAL_MEM_FENCE); // expected-note {{'mem_fence' makes no work-item wait for another; use 'barrier(CLK_LOCAL_MEM_FENCE)'}}
    out[ID] = tile[ID ^ 1]; // expected-warning {{race in local memory}}
}

kernel void across_sub_groups(global int *out, local int *sums) {
    int sum = sub_group_reduce_add(out[ID]);
    if (get_sub_group_local_id() == 0) sums[get_sub_group_id()] = sum;
    sub_group_barrier(CLK_LOCAL_MEM_FENCE); // expected-note {{'sub_group_barrier' orders only the work-items of one sub-group}}
    out[ID] = sums[0]; // expected-warning {{race in local memory}}
}

kernel void one_place(global int *out) {
    local int last;
    // expected-warning@+2 {{work-item 1 writes 'last', which work-item 0 writes}}
    // expected-note@+1 {{no barrier can separate these; give each work-item its own element, or use an atomic function}}
    last = ID;
    SYNC;
    out[ID] = last;
}

kernel void scan_in_place(global int *out, local int *cells) {
    cells[ID] = out[ID];
    for (int step = 1; step < SIZE; step *= 2) {
        SYNC;
        if (ID >= step) // expected-note {{both lie under this condition; end it after the first, call 'barrier(CLK_LOCAL_MEM_FENCE)', and test it again}}
            cells[ID] += cells[ID - step]; // expected-warning {{work-item 1 writes 'cells[1]', which work-item 2 reads}}
    }
}

kernel void next_round(global const float *in, global float *out, local float *tile, int n) {
    float sum = 0;
    for (int start = 0; start < n; start += SIZE) {
        // expected-note@+1 {{the loop's next round can begin while others finish this one; call 'barrier(CLK_LOCAL_MEM_FENCE)' before this, or at the end of the round}}
        tile[ID] = in[start + ID]; // expected-warning {{race in local memory}}
        SYNC;
        for (int i = 0; i < min((int)SIZE, n - start); i++) sum += tile[i];
    }
    out[ID] = sum;
}

// One missing barrier gets one warning.
kernel void warp_synchronous(global int *out, volatile local int *cells) {
    cells[ID] = out[ID];
    for (int step = SIZE / 2; step > 32; step /= 2) {
        SYNC;
        if (ID < step) cells[ID] += cells[ID + step];
    }
    SYNC;
    if (ID < 32) {
        cells[ID] += cells[ID + 32];
        cells[ID] += cells[ID + 16]; // expected-warning {{work-item 0 reads 'cells[16]', which work-item 16 writes}}
        cells[ID] += cells[ID + 8];
    }
}

kernel void transpose(global int *out) {
    local int tile[16][17];
    int2 id = (int2)(get_local_id(0), get_local_id(1));
    tile[id.y][id.x] = out[mad24(id.y, 16, id.x)];
    // expected-warning@+1 {{work-item (1, 0) reads 'tile[1][0]', which work-item (0, 1) writes}}
    out[id.y * 16 + id.x] = tile[id.x][id.y];
}

kernel void halo_after_barrier(global int *out, int n) {
    local int tile[66];
    tile[ID + 1] = out[ID + 1];
    SYNC;
    if (ID == 0) tile[0] = out[0], tile[SIZE + 1] = out[SIZE + 1];
    if (get_global_id(0) < n) out[ID] = tile[ID] + tile[ID + 2]; // expected-warning {{race in local memory}}
}

kernel void one_buffer_too_few(global int *out, int n) {
    local int buffers[2][64];
    int side = 0;
    buffers[0][ID] = buffers[1][ID] = out[ID];
    for (int i = 0; i < n; i++, side ^= 1) {
        SYNC;
        out[ID] += buffers[side][63 - ID];
        buffers[side][ID] = out[i]; // expected-warning {{race in local memory}}
    }
}

int reduce(int *cells, int value) {
    cells[ID] = value; // expected-warning {{work-item 0 writes 'cells[0]', which work-item 1 reads}}
    for (int step = SIZE / 2; step; step >>= 1) {
        SYNC;
        if (ID < step) cells[ID] += cells[ID + step];
    }
    SYNC;
    return cells[0];
}

kernel void two_calls(global int *out, local int *cells) {
    int sum = reduce(cells, out[ID]);
    // expected-note@+1 {{before this}} expected-note@+1 {{reached through this call in kernel 'two_calls'}}
    out[ID] = reduce(cells, out[ID] - sum);
}

kernel void histogram(global const uchar *in, global int *out) {
    local int bins[256];
    for (int i = ID; i < 256; i += SIZE) bins[i] = 0;
    // expected-warning@+1 {{work-item 1 atomically updates an element of 'bins', which work-item 0 writes if the data selects the same one}}
    atomic_inc(&bins[in[ID]]);
    SYNC;
    bins[in[ID + 1]]++; // expected-warning {{writes an element of 'bins'}}
}

kernel void counter(global int *out) {
    local atomic_int count;
    if (ID == 0) atomic_init(&count, 0);
    out[ID] = atomic_load(&count); // expected-warning {{work-item 1 atomically reads 'count', which work-item 0 writes}}
}

kernel void vectors(global float *out, local float *tile) {
    vstore4(vload4(ID, out), 0, tile + 3 * ID); // expected-warning {{race in local memory}}
}

kernel void unwaited(global int *out, local int *tile) {
    event_t event = async_work_group_copy(tile, out, 64, 0);
    // expected-note@+1 {{call 'wait_group_events' before this}}
    int early = tile[ID]; // expected-warning {{which an asynchronous copy writes}}
    wait_group_events(1, &event);
    out[ID] = early;
}

kernel void under_a_flag(global int *out, local int *tile, int mode) {
    tile[ID] = out[ID];
    if (mode == 3) out[ID] = tile[ID ^ 1]; // expected-warning {{race in local memory}}
}

constant int partner[8] = {7, 6, 5, 4, 3, 2, 1, 0};
kernel void by_table(global int *out, local int *tile) {
    tile[ID] = out[ID];
    if (ID < 8) out[ID] = tile[partner[ID]]; // expected-warning {{work-item 0 reads 'tile[7]'}}
}

typedef struct { int id; local int *tile; } Place;
void put(const Place *place, int value) { place->tile[place->id] = value; }
int partner_of(Place place) { return place.tile[place.id ^ 1]; } // expected-warning {{race in local memory}}
kernel void through_struct(global int *out, local int *tile) {
    Place place = {ID, tile};
    put(&place, out[ID]);
    out[ID] = partner_of(place);
}

// expected-note@+1 {{the index depends on an argument or a buffer; the one shown is an example}}
kernel void by_argument(global int *out, local int *cells, int distance) {
    cells[ID] = out[ID];
    SYNC;
    cells[ID] += cells[ID + distance]; // expected-warning {{race in local memory}}
}

kernel void plain_count(global int *out, local int *queue) {
    local int count, length;
    count = length = 0;
    SYNC;
    if (out[ID]) count++; // expected-warning {{writes 'count'}}
    SYNC;
    if (out[ID]) queue[atomic_inc(&length)] = ID;
    out[ID] = queue[ID]; // expected-warning {{reads an element of 'queue'}}
}

kernel void after_exchange(global int *out, local int *most) {
    *most = 0;
    SYNC;
    for (int old = *most; old < out[ID];) old = atomic_cmpxchg(most, old, out[ID]);
    out[ID] = *most; // expected-warning {{atomically updates}}
}

kernel void by_mode(global int *out, local int *tile, int mode) {
    tile[ID] = out[ID];
    switch (mode) {
    case 0: out[ID] = tile[ID]; break;
    case 1: out[ID] = 0; break;
    case 2: out[ID] = tile[ID ^ 1]; break; // expected-warning {{race in local memory}}
    }
}

__attribute__((reqd_work_group_size(1024, 1, 1)))
kernel void far_apart(global int *out, local int *tile) {
    tile[ID] = out[ID];
    if (ID < 512) tile[ID] += tile[ID + 512]; // expected-warning {{which work-item 512 writes}}
}
