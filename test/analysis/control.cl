// Every work-item of a group must reach a barrier or a collective.
// RUN: %verify -cl-std=CL3.0 %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

kernel void branches(global int *out, int n) {
    int id = get_local_id(0); // expected-note {{the difference comes from this call to 'get_local_id'}}
    // expected-warning@+1 {{'barrier' must be reached by the whole work-group, but only some work-items may reach it}}
    if (id < n) SYNC; // expected-note {{this condition can differ between work-items}}
    if (id) SYNC; else SYNC; // expected-warning {{must be reached}} expected-note {{same condition}}
    if (id && n) SYNC;       // expected-warning {{must be reached}}
    if (id) { if (n) SYNC; } // expected-warning {{must be reached}}
    switch (id) { case 1: out[0] = 1; case 2: SYNC; } // expected-warning {{must be reached}}
    out[0] = id ? work_group_reduce_add(1) : 0; // expected-warning {{'work_group_reduce_add' must}}
    out[0] = id || work_group_any(1);           // expected-warning {{'work_group_any' must}}

    if (id < n) out[0] = 1;
    SYNC;
    if (n) { if (id) out[0] = 1; SYNC; }
    switch (id) { case 1: out[0] = 1; default: SYNC; }
    if (work_group_any(id == n) && out[n] && get_group_id(1)) SYNC;
    if (id) mem_fence(CLK_LOCAL_MEM_FENCE);
    if (id > n) __builtin_unreachable();
    SYNC;
}

kernel void early_return(global int *out, int n) {
    if (get_group_id(0) > n) return;
    SYNC;
    if (get_global_id(0) >= n) return; // expected-note {{this condition}}
    SYNC; // expected-warning {{must be reached}}
}

kernel void loops(global int *out, int n) {
    int id = get_local_id(0), i;
    for (i = id; i < n; i += get_local_size(0)) SYNC; // expected-warning {{must be reached}}
    for (i = 0; i < n; i++) { SYNC; if (out[id]) break; } // expected-warning {{must be reached}}
    for (i = 0; i < n; i++) { if (out[id]) continue; SYNC; } // expected-warning {{must be reached}}
    for (i = 0; i < n; i++) { SYNC; if (out[id]) i++; } // expected-warning {{must be reached}}
    for (i = 0; i < n; i++) if (out[i] == id) break;
    if (i) SYNC; // expected-warning {{must be reached}}

    for (i = 0; i < n; i++) { SYNC; if (out[id]) continue; out[id]++; }
    i = 0;
    while (i < n) { SYNC; i++; if (out[id]) continue; out[id]++; }
    for (int step = get_local_size(0) / 2; step; step /= 2) { if (id < step) out[id]++; SYNC; }
    for (i = 0; i < n; i++) { for (int j = id; j < n; j++) if (out[j]) break; SYNC; }
    for (i = 0; i < n; i++) if (out[id]) out[i] = 0;
    if (i) SYNC;
}

kernel void endless(global int *out) {
    for (;;) {
        for (int i = 0; i < get_local_id(0); i++) out[i]++;
        SYNC;
        if (get_local_id(0)) SYNC; // expected-warning {{must be reached}}
    }
}

kernel void hangs(void) {
    if (get_local_id(0)) for (;;) {}
    SYNC; // expected-warning {{must be reached}}
}

kernel void irreducible(global int *out, int n) {
    int i = 0;
    if (n) goto middle;
top:
    if (get_local_id(0)) out[i] = 1;
middle:
    SYNC;
    if (++i < n) goto top;

    if (get_local_id(0)) goto second;
first:
    SYNC; // expected-warning {{must be reached}}
second:
    if (out[0]) goto first;
    SYNC;
}

kernel void sub_groups(global int *out, int n) {
    if (get_sub_group_id() == 0) { // expected-note {{can differ between sub-groups}}
        sub_group_barrier(CLK_LOCAL_MEM_FENCE);
        out[0] = sub_group_reduce_add(1);
        SYNC; // expected-warning {{only some sub-groups may reach it}}
    }
    if (sub_group_any(get_local_id(0) == n)) out[0] = sub_group_broadcast(1, 0);
    for (int i = get_sub_group_id(); i < n; i += get_num_sub_groups()) out[i] = sub_group_all(n);
    if (get_sub_group_local_id() < n) {
        out[0] = sub_group_reduce_add(1); // expected-warning {{the whole sub-group, but only some work-items}}
        out[1] = sub_group_non_uniform_reduce_add(1) + sub_group_ballot(1).x + sub_group_elect();
        out[2] = sub_group_shuffle(1, 0) + sub_group_non_uniform_broadcast(1, 0);
    }
    if (sub_group_elect()) sub_group_barrier(CLK_LOCAL_MEM_FENCE); // expected-warning {{must be reached}}
}

kernel void copies(global int *out, local int *shared) {
    if (get_local_id(0) == 0) {
        event_t event = async_work_group_copy(shared, out, 4, 0); // expected-warning {{'async_work_group_copy'}}
        wait_group_events(1, &event); // expected-note {{the same condition guards this call to 'wait_group_events'}}
    }
}

kernel void sources(global atomic_int *counter, read_only image2d_t image, int n) {
    if (atomic_load(counter)) SYNC; // expected-warning {{must be reached}}
    if (get_global_linear_id() < n) SYNC; // expected-warning {{must be reached}}
    if (get_local_id(n)) SYNC; // expected-warning {{must be reached}}
    if (read_imagei(image, (int2)(0, get_global_id(1))).x) SYNC; // expected-warning {{must be reached}}
    if (read_imagei(image, (int2)(n, 0)).x + get_image_width(image) + get_local_size(n)) SYNC;
}

kernel void lanes(int n) {
    int4 v = (int4)(get_local_id(0), n, 1, 2) * 2;
    if (v.y + max(v, 1).z + v.wzyx.x) SYNC;
    if (v.yx.y) SYNC; // expected-warning {{must be reached}}
    if (any(v < n)) SYNC; // expected-warning {{must be reached}}
    if (shuffle(v, (uint4)(1, 0, 0, 0)).y) SYNC; // expected-warning {{must be reached}}
    v.x = n;
    if (v.x) SYNC;
}
