// An error needs a call that surely runs; one that may run gets a warning, and dead code nothing.
// RUN: %verify -cl-std=CL2.0 -ferror-limit=0 %s
#define SIZE __attribute__((reqd_work_group_size(16, 1, 1)))

SIZE kernel void conditions(global int *out, int n) {
    if (n) out[0] = work_group_broadcast(1, 16); // expected-warning {{out of range}}
    out[1] = work_group_broadcast(1, 16);        // expected-error {{out of range}}
    for (int i = 0; i < n; i++) out[2] = work_group_broadcast(1, 16); // expected-warning {{out of range}}
    do out[3] = work_group_broadcast(1, 16); while (--n); // expected-error {{out of range}}
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < get_local_size(0); j++) out[4] = work_group_broadcast(1, 16); // expected-error {{out of range}}
        if (i == 7) out[5] = work_group_broadcast(1, 16); // expected-warning {{out of range}}
    }
    out[6] = work_group_broadcast(1, 16); // expected-error {{out of range}}
    if (out[0]) return;
    out[7] = work_group_broadcast(1, 16); // expected-warning {{out of range}}
}

int guarded(int id) { return id < get_local_size(0) ? work_group_broadcast(1, id) : 0; }
int optional(bool wanted) { return wanted ? work_group_broadcast(1, 99) : 0; }
int by_mode(int mode) {
    switch (mode) {
    case 0: return work_group_broadcast(1, 99);
    case -1: return work_group_broadcast(1, 0);
    default: return work_group_broadcast(1, 98);
    }
}
int repeated(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += work_group_broadcast(1, 99);
    return sum;
}
int never_called_alive(void) { return work_group_broadcast(1, -1); }

SIZE kernel void dead(global int *out) {
    out[0] = guarded(16) + optional(false) + by_mode(-1) + repeated(0);
    if (get_local_size(0) > 32) out[1] = work_group_broadcast(1, 32) + never_called_alive();
    for (int step = 32; step < get_local_size(0); step *= 2) out[2] = work_group_broadcast(1, step);
    if (get_local_id(1)) barrier(CLK_LOCAL_MEM_FENCE);
    return;
    out[3] = work_group_broadcast(1, 99);
}

// One report for the place, and the gravest.
int shared(void) { return work_group_broadcast(1, 16); } // expected-error {{out of range}}
SIZE kernel void perhaps(global int *out) { if (out[0]) out[0] = shared(); }
SIZE kernel void surely(global int *out) { out[0] = shared() + shared(); } // expected-note {{kernel 'surely'}}
kernel void larger(global int *out) { out[0] = shared(); }

int conditional_call(void) { return work_group_broadcast(1, 16); } // expected-warning {{out of range}}
SIZE kernel void caller(global int *out) { if (out[0]) out[0] = conditional_call(); }
