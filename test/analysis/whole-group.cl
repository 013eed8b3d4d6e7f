// Conditions that name the work-item, and still have one answer for the whole group.
// RUN: %verify -cl-std=CL3.0 %s
#define SIZE(x, y, z) __attribute__((reqd_work_group_size(x, y, z)))
#define SUB_GROUP(size) __attribute__((intel_reqd_sub_group_size(size)))
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define SUB_SYNC sub_group_barrier(CLK_LOCAL_MEM_FENCE)

kernel void any_size(int n) {
    int id = get_local_id(0), size = get_local_size(0);
    if (id < size && id >= 0 && id != size && id <= size - 1) SYNC;
    if (get_global_id(0) < get_global_size(0)) SYNC;
    if (get_sub_group_local_id() < get_sub_group_size()) SYNC;
    if (get_sub_group_id() < get_num_sub_groups()) SYNC;
    if (get_global_id(0) / size < n) SYNC;
    for (int i = id; i < id + n; i++) SYNC;
    for (int i = id; i - id < n; i += size) SYNC;
    for (int i = id; i < n * size; i += size) SYNC;
    if (id < get_sub_group_size()) SUB_SYNC;
    if (id / get_max_sub_group_size() == n) SUB_SYNC;

    if (id < size - 1) SYNC;           // expected-warning {{must be reached}}
    if (id < size / 2) SYNC;           // expected-warning {{must be reached}}
    if (id < get_local_size(1)) SYNC;  // expected-warning {{must be reached}}
    if (id < 256) SYNC;                // expected-warning {{must be reached}}
    if (id - 1u < size) SYNC;          // expected-warning {{must be reached}}
    if (id <= n * size) SYNC;          // expected-warning {{must be reached}}
    if (id < get_sub_group_size()) SYNC; // expected-warning {{only some sub-groups}}
    if (id / 16 == n) SUB_SYNC;        // expected-warning {{must be reached}}
}

SIZE(64, 1, 1) kernel void line(global int *out, int n) {
    int id = get_local_id(0);
    if (id < 64 && get_local_linear_id() <= 63) SYNC;
    if (get_local_id(1) + get_global_id(2) < n) SYNC;
    if ((id >> 6) + (get_global_id(0) & ~63) + get_global_id(0) / 128 < n) SYNC;
    for (int i = id; i < 256; i += 64) SYNC;
    if (get_global_id(0) < n * 64) SYNC;

    if (id < 63) SYNC;                       // expected-warning {{must be reached}}
    if (id >> 5) SYNC;                       // expected-warning {{must be reached}}
    for (int i = id; i < 250; i += 64) SYNC; // expected-warning {{must be reached}}
    for (int i = id; i < 256; i += 32) SYNC; // expected-warning {{must be reached}}
    if (get_global_id(0) < n * 32) SYNC;     // expected-warning {{must be reached}}
    if (id + (out[id] ? 64 : 0) < 64) SYNC;  // expected-warning {{must be reached}}
    if (id + out[id] * 64 < 256) SYNC;       // expected-warning {{must be reached}}
    if ((char)(id * 4) < 0) SYNC;            // expected-warning {{must be reached}}
    if (id >= 64) return;
    SYNC;
}

// A whole tile is inside the matrix, or none of it is.
SIZE(8, 8, 1) kernel void tiles(int width) {
    int column = get_local_id(0) * 4 + get_group_id(0) * 32;
    if (column < width / 32 * 32) SYNC;
    if (column < width / 16 * 16) SYNC; // expected-warning {{must be reached}}
    if (get_local_id(1) * 8 + get_local_id(0) < 64) SYNC;
}

SIZE(32, 4, 1) SUB_GROUP(16) kernel void rows(int n) {
    if (get_local_id(1) < n) SUB_SYNC;
    if (get_local_id(0) < 16) SUB_SYNC;
    if (get_local_linear_id() / 16 == n) SUB_SYNC;
    if (get_sub_group_size() == n) SYNC;
    if (get_local_id(0) < 8) SUB_SYNC; // expected-warning {{must be reached}}
    if (get_local_id(1) < n) SYNC;     // expected-warning {{only some sub-groups}}
}

SIZE(16, 1, 1) SUB_GROUP(16) kernel void one_sub_group(global int *out) {
    if (sub_group_any(out[get_local_id(0)])) SYNC;
}

SIZE(1, 1, 1) kernel void alone(global int *out) {
    if (atomic_inc(out)) SYNC;
}
