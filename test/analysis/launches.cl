// What holds only for some launches waits for -Wall, or for the launch.
// RUN: %verify -cl-std=CL3.0 %s
// RUN: %verify --prefix=expected,all -cl-std=CL3.0 -Wall %s
// RUN: %verify --prefix=deep -cl-std=CL3.0 -flaunch=batch:8,1,2 %s
// RUN: %verify --prefix=none -cl-std=CL3.0 -flaunch=batch:8 %s
// RUN: %verify --prefix=wide -cl-std=CL3.0 -flaunch=halves:64 %s
// RUN: %verify --prefix=none -cl-std=CL3.0 -flaunch=halves:32 %s
// RUN: %verify --prefix=flat -cl-std=CL3.0 -flaunch=from_ten:0,0 %s
// RUN: %verify --prefix=few -cl-std=CL3.0 -flaunch=from_ten:8 %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define ID get_local_id(0)

// all-note@+1 {{this depends on the sizes of the work-group and its sub-groups; state them with 'reqd_work_group_size' and 'intel_reqd_sub_group_size'}}
kernel void batch(int n) {
    if (get_global_id(2) >= n) return;
    SYNC; // all-warning {{[-Wlaunch-dependent]}} deep-warning {{[-Wdivergent-barrier]}}
}

kernel void rows(int n) {
    if (get_local_id(1) < n) sub_group_barrier(0); // all-warning {{must be reached}}
    if (ID < 64) sub_group_barrier(0);             // all-warning {{must be reached}}
    if (get_local_id(1) < n) SYNC;                 // expected-warning {{must be reached}}
}

kernel void strides(int n) {
    for (int i = ID; i < 256; i += 64) SYNC;                   // all-warning {{must be reached}}
    for (int i = ID; i < 64 * n; i += get_local_size(0)) SYNC; // all-warning {{must be reached}}
    for (int i = ID; i < 250; i += 64) SYNC;                   // expected-warning {{must be reached}}
}

kernel void group_of_one(global const int *in) {
    int rounds = get_local_size(0) == 1 ? in[get_global_id(0)] : in[get_group_id(0)];
    for (int i = 0; i < rounds; i++) SYNC;
}

// all-note@+1 {{this happens in a work-group of 256, but not in every launch; state the size with 'reqd_work_group_size'}}
kernel void halves(local int *cells) {
    cells[ID] = ID;
    cells[ID + 32] = ID; // all-warning {{[-Wlaunch-dependent]}} wide-warning {{[-Wlocal-race]}}
}

kernel void from_ten(global int *out) { // few-note {{kernel 'from_ten' is launched with a work-group size of 8 x 1 x 1}}
    // flat-warning@+2 {{'work_group_broadcast' is given 1 id, but the launch has 2 dimensions; ids and dimensions must match}}
    // few-warning@+1 {{id 10 of 'work_group_broadcast' is out of range}}
    out[ID] = work_group_broadcast(out[ID], 10);
}

kernel void in_global_memory(global int *out) {
    out[ID] = ID;
    SYNC; // all-note {{its flags lack CLK_GLOBAL_MEM_FENCE}}
    // all-warning@+1 {{race in global memory: work-item 0 reads 'out[1]', which work-item 1 writes [-Wglobal-race]}}
    int other = out[ID ^ 1];
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[ID] = other;
}

kernel void many_calls(int n) {
    if (ID >= n) return;
    SYNC; // expected-warning {{must be reached}}
    SYNC; SYNC; SYNC; SYNC; SYNC; SYNC; SYNC; SYNC; SYNC; SYNC; SYNC;
    SYNC; // expected-note {{the same condition guards this call to 'barrier', and later ones}}
    SYNC;
}
