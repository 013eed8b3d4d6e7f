// RUN: %verify -cl-std=CL2.0 %s
#define SIZE(x, y, z) __attribute__((reqd_work_group_size(x, y, z)))

SIZE(8, 8, 1) kernel void square(global int *out) { // expected-note {{8 x 8 x 1}}
    // expected-error@+1 {{'work_group_broadcast' is given 1 id, but the work-group has 2 dimensions}}
    out[get_local_id(1)] = work_group_broadcast(1, 0);
    out[1] = work_group_broadcast(1, 0, 0);
    if (out[0]) out[2] = work_group_broadcast(1, 0); // expected-warning {{has 2 dimensions}}
}

SIZE(1, 1, 4) kernel void column(global int *out) {
    out[0] = work_group_broadcast(1, 0, 0); // expected-error {{given 2 ids, but the work-group has 3}}
}

// The launch may well have dimensions of size 1.
SIZE(8, 1, 1) kernel void row(global int *out) { out[0] = work_group_broadcast(1, 0, 0, 0); }

int inner(void) { return work_group_broadcast(1, 0, 0); } // expected-error {{has 3 dimensions}}
int outer(void) { return inner(); } // expected-note {{reached through this call in function 'outer'}}
SIZE(2, 2, 2) kernel void cube(global int *out) { out[0] = outer(); } // expected-note {{kernel 'cube'}}
SIZE(2, 2, 1) kernel void flat(global int *out) { out[0] = outer(); }

kernel void uses_two(global int *out) {
    size_t y = get_global_id(1); // expected-note {{'get_global_id' asks for dimension 1 here}}
    out[y] = work_group_broadcast(1, 0); // expected-warning {{given 1 id, but kernel 'uses_two' uses 2 dimensions}}
}

size_t group(uint dimension) { return get_group_id(dimension); }
kernel void uses_three(global int *out) {
    out[group(2)] = work_group_broadcast(1, 0, 0); // expected-warning {{uses 3 dimensions}}
}
kernel void uses_one(global int *out) { out[group(0)] = work_group_broadcast(1, 0); }

size_t index(bool is_flat) { return is_flat ? get_local_id(0) : get_local_id(1); }
kernel void dead_use(global int *out) { out[index(true)] = work_group_broadcast(1, 0); }

SIZE(8, 1, 1) kernel void idle_id(global int *out) { out[get_local_id(1)] = work_group_broadcast(1, 0); }
SIZE(8, 1, 1) kernel void many_rows(global int *out) {
    out[get_global_id(1)] = work_group_broadcast(1, 0); // expected-warning {{uses 2 dimensions}}
}

kernel void sizes_only(global int *out) {
    out[get_local_size(0) * get_local_size(1) - 1] = work_group_broadcast(1, 0);
}

kernel void mixes(global int *out) {
    out[0] = work_group_broadcast(1, 0); // expected-warning {{kernel 'mixes' also calls it with 2}}
    out[1] = work_group_broadcast(1, 0, 0); // expected-note {{called with 2 ids here}}
}

kernel void sub_group_has_one_id(global int *out) { out[get_local_id(1)] = sub_group_broadcast(1, 0); }

int by_switch(void) {
    switch (get_work_dim()) {
    case 1: return work_group_broadcast(1, 63);
    case 2: return work_group_broadcast(1, 7, 7);
    default: return work_group_broadcast(1, 0, 0, 0);
    }
}
int in_line(void) { return work_group_broadcast(1, 0); }
int by_argument(uint dimensions) {
    bool is_line = dimensions == 1;
    if (is_line) return in_line();
    return work_group_broadcast(1, 0, 0);
}
kernel void dispatches(global int *out) { out[get_local_id(2)] = by_switch() + by_argument(get_work_dim()); }
SIZE(8, 8, 1) kernel void sized(global int *out) { out[0] = by_switch() + by_argument(get_work_dim()); }

kernel void after_dispatch(global int *out) {
    if (get_work_dim() == 2) out[get_local_id(1)] = 1;
    out[0] = work_group_broadcast(1, 0); // expected-warning {{uses 2 dimensions}}
}
