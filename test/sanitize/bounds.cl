// Faulty loads give zeros, faulty stores are left out, and each is reported with its index.
// RUN: %execute -fsanitize=bounds -w %s
// ROUTES: direct optimized ptx
// EXPECT: 0 0 0 0 3 0 0 7 0 0 1 0 0 0 0
// PRINTS: bounds.cl:38:19: runtime error: out-of-bounds read at index 4 of 4 (4 bytes at offset 16 of 16) by work-item (0, 0, 0)
// PRINTS: bounds.cl:24:46: runtime error: out-of-bounds read at index -1 of 4 (4 bytes at offset -4 of 16)
// PRINTS: bounds.cl:40:19: runtime error: out-of-bounds read at index 4 of 3
// PRINTS: bounds.cl:41:14: runtime error: out-of-bounds read at index 3 of 4 (12 bytes at offset 12 of 16)
// PRINTS: bounds.cl:42:30: runtime error: out-of-bounds write at index 4 of 4
// PRINTS: bounds.cl:45:14: runtime error: out-of-bounds atomic operation at index 4 of 4
// PRINTS: bounds.cl:46:27: runtime error: out-of-bounds read at index 2 of 2
// PRINTS: bounds.cl:47:27: runtime error: out-of-bounds write at index 2 of 2
// PRINTS: bounds.cl:26:61: runtime error: out-of-bounds read at index 4 of 4
// PRINTS: bounds.cl:50:27: runtime error: out-of-bounds read at index 2 of 2
// PRINTS: bounds.cl:51:15: runtime error: out-of-bounds write at index 4 of 1
// PRINTS: bounds.cl:52:19: runtime error: out-of-bounds read at index 4 of 2 (12 bytes
// PRINTS: bounds.cl:54:31: runtime error: out-of-bounds read at index 4 of 2 (12 bytes
// PRINTS: bounds.cl:56:15: runtime error: out-of-bounds read at index 0 of 0
// PRINTS: bounds.cl:57:20: runtime error: out-of-bounds write at index 0 of 4 (20 bytes
typedef struct { int cells[2], guard; } Record;
typedef struct { int *cells; } View;
constant int table[3] = {1, 2, 3};

int get(int *cells, int index) { return cells[index]; }
int *pick(int *first, int *second, int which) { return which ? first + 1 : second; }
int through_memory(View view, int index) { return view.cells[index]; }
int guard_of(Record record) { return record.guard; }

kernel void test(global int *out) {
    local int shared[4];
    int four = out[255] + 4, two = four / 2;
    int cells[4] = {1, 2, 3, 4}, other[8] = {0}, grid[3][2] = {{1, 1}, {1, 1}, {1, 1}};
    Record records[2] = {{{1, 2}, 7}, {{1, 2}, 7}}, copy;
    View view = {cells};
    float cosine;
    int *none = four ? NULL : cells;

    out[0] = cells[four];
    out[1] = get(cells + 2, -3);
    out[2] = table[four];
    out[3] = vload3(four - 3, cells).x;
    pick(cells, other, 1)[3] = 9;
    out[4] = pick(cells, other, 1)[1];
    shared[0] = 0;
    out[5] = atomic_inc(&shared[four]);
    out[6] = grid[two - 1][two];
    records[0].cells[two] = 9;
    out[7] = records[0].guard;
    out[8] = through_memory(view, four);
    out[9] = records[two].guard;
    out[10] = sincos(1.5707964f, &cosine + four) + 0.5f;
    copy = records[four];
    out[11] = copy.guard;
    out[12] = guard_of(records[four]);

    out[13] = *none;
    event_t done = async_work_group_copy(shared, out + 4, four + 1, 0);
    wait_group_events(1, &done);
    out[14] = shared[3 - four + 1];
}

// With the generic space, sincos has no overload for private memory.
// RUN: %execute -fsanitize=bounds -w -cl-std=CL3.0 %s
