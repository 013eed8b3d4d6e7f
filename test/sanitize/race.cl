// Each race is reported once, with the access that it collides with.
// RUN: %execute -fsanitize=race -w %s
// ROUTES: direct optimized ptx
// RANGE: 4 2
void put(local int *cell, int value) { *cell = value; }

kernel void test(global int *out) {
    local int cells[8], flag, count, fenced[8];
    local uchar bytes[8];
    int id = get_local_id(1) * 4 + get_local_id(0), next = (id + 1 + out[255]) % 8;
    if (id == 5) put(cells, 1);
    if (id == 6) out[0] = cells[0];
    barrier(CLK_LOCAL_MEM_FENCE);
    flag = id;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id == 0) count = 0;
    if (id == 3) atomic_inc(&count);
    barrier(CLK_LOCAL_MEM_FENCE);
    fenced[id] = id;
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[id] = fenced[next];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id == 1) vstore4((uchar4)1, 0, bytes);
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (id == 2) bytes[3] = 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[id] = cells[0];
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (id == 0) cells[0] = 2;
}

// Which of two accesses comes first is the driver's choice.
// PRINTS: race.cl:12:32:
// PRINTS: race.cl:5:46:
// PRINTS: race.cl:14:10: runtime error: data race in local memory: write at byte 0
// PRINTS: race.cl:16:24:
// PRINTS: race.cl:17:18:
// PRINTS: race.cl:21:21: runtime error: data race in local memory: read at byte
// PRINTS: race.cl:19:16: note:
// PRINTS: race.cl:25:27: runtime error: data race in local memory: write at byte 3 by work-item (2, 0, 0) of work-group (0, 0, 0)
// PRINTS: race.cl:23:18: note: no local barrier separates it from this access by work-item (1, 0, 0)
// PRINTS: race.cl:29:27: runtime error: data race in local memory: write at byte 0 by work-item (0, 0, 0)
// PRINTS: race.cl:27:20: note:
