// Sound idioms that look like faults get no report, and keep their results.
// RUN: %execute -fsanitize=bounds,race -w %s
// ROUTES: direct optimized ptx
// RANGE: 8
// PRINTS-NOT: runtime error
// EXPECT: 28 8 4 1 10 6 3 99 4 8 28
typedef struct { int *begin, *end; } Range;
typedef union { int few[2]; int many[4]; } Either;

int total(Range range) {
    int sum = 0;
    for (int *at = range.end; at != range.begin;) sum += *--at;
    return sum;
}

kernel void store_one(global int *out, local int *cell) { out[8] = *cell; }

kernel void test(global int *out) {
    local int cells[8], count, same, ring[8], sum;
    local int4 lanes[2];
    local uchar bytes[8];
    int id = get_local_id(0), four = out[255] + 4;

    // Neighbouring bytes and lanes, and one value from everyone.
    cells[id] = id;
    bytes[id] = 1;
    if (id == 0) lanes[0].x = count = sum = 0;
    if (id == 1) lanes[0].y = 1;
    if (id == 1) out[3] = lanes[0].y * bytes[1];
    same = four;
    out[2] = same;
    for (int step = 4; step; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < step) cells[id] += cells[id + step];
    }
    atomic_inc(&count);
    for (int old = *(volatile local int *)&sum, seen;
         (seen = atomic_cmpxchg(&sum, old, old + id)) != old;)
        old = seen;

    // More barriers than a cell can count, with each location left alone for 32 of them.
    for (int round = 0; round < 25 * four; round++) {
        if (id == round / 32) ring[round % 32 ? 1 : 0] = round;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    if (id) return;

    int first[4] = {1, 2, 3, 4}, grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, *from_one = first - 1;
    Either either = {.many = {1, 2, 3, 8}};
    out[0] = cells[0];
    out[1] = count;
    out[4] = total((Range){first, first + four});
    out[5] = (&grid[0][0])[four + 1];
    out[6] = from_one[four - 1];
    out[7] = ring[1];
    store_one(out, &same);
    out[9] = either.few[four - 1];
    out[10] = sum;
}
