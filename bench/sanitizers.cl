// The kernels of bench/sanitizers. Each runs in work-groups of 64, and `in` holds 16 floats between
// 0 and 1 for each work-item.
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

kernel void stencil(global const float *in, global float *out) {
    size_t id = get_global_id(0);
    float sum = 0;
    for (int y = 0; y < 5; y++)
        for (int x = 0; x < 5; x++) sum += in[id + y * 256 + x] * (x + y);
    out[id] = sum;
}

kernel void median(global const float *in, global float *out) {
    float sorted[9];
    for (int i = 0; i < 9; i++) {
        float value = in[get_global_id(0) * 16 + i];
        int at = i;
        for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
        sorted[at] = value;
    }
    out[get_global_id(0)] = sorted[4];
}

kernel void scan(global const float *in, global float *out) {
    local float cells[64];
    size_t id = get_local_id(0);
    cells[id] = in[get_global_id(0)];
    for (size_t step = 1; step < 64; step *= 2) {
        SYNC;
        float before = id >= step ? cells[id - step] : 0;
        SYNC;
        cells[id] += before;
    }
    out[get_global_id(0)] = cells[id];
}

kernel void tiled_product(global const float *in, global float *out) {
    local float left[8][8], right[8][8];
    size_t x = get_local_id(0) % 8, y = get_local_id(0) / 8;
    global const float *block = in + get_group_id(0) * 1024;
    float sum = 0;
    for (int start = 0; start < 32; start += 8) {
        left[y][x] = block[y * 32 + start + x];
        right[y][x] = block[256 + (start + y) * 8 + x];
        SYNC;
        for (int i = 0; i < 8; i++) sum += left[y][i] * right[i][x];
        SYNC;
    }
    out[get_global_id(0)] = sum;
}

kernel void histogram(global const float *in, global float *out) {
    local uint bins[64];
    bins[get_local_id(0)] = 0;
    SYNC;
    for (int i = 0; i < 16; i++) atomic_inc(&bins[(int)(in[get_global_id(0) * 16 + i] * 64)]);
    SYNC;
    out[get_global_id(0)] = bins[get_local_id(0)] * (get_local_id(0) + 1);
}
