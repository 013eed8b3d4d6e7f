// A broadcast's id must be the same in the whole group.
// RUN: %verify -Wno-uninitialized-local -cl-std=CL3.0 %s

kernel void by_data(global int *out, global const int *table, local int *shared, int n) {
    int id = get_local_id(0); // expected-note {{the difference comes from this call to 'get_local_id'}}
    // expected-warning@+1 {{the id of 'work_group_broadcast' can differ between work-items, but the whole work-group must pass the same one}}
    out[0] = work_group_broadcast(1, id ^ 1);
    out[1] = work_group_broadcast(1, table[id]); // expected-warning {{can differ}}
    out[2] = work_group_broadcast(1, atomic_inc(shared)); // expected-warning {{can differ}} expected-note {{'atomic_inc'}}
    out[3] = work_group_broadcast(1, work_group_scan_inclusive_add(1) - 1); // expected-warning {{can differ}}
    out[4] = work_group_broadcast(1, (int)sqrt((float)id)); // expected-warning {{can differ}}
    out[5] = work_group_broadcast(1, get_sub_group_id()); // expected-warning {{between sub-groups}}
    out[6] = work_group_broadcast(1, sub_group_reduce_min(id)); // expected-warning {{between sub-groups}}

    out[7] = work_group_broadcast(id, table[n] + *shared + get_group_id(0));
    out[8] = work_group_broadcast(id, work_group_reduce_max(id));
    out[9] = work_group_broadcast(id, work_group_broadcast(id, 0));
    out[10] = work_group_broadcast(id, sub_group_broadcast(n, 0));
    out[11] = work_group_broadcast(id, get_global_id(0) - id);
    out[12] = work_group_broadcast(id, id * 0 + (id & 0));
}

kernel void by_control(global int *out, int n) {
    int id = get_local_id(0), from = 0, count = 0, same = n, chosen = 0;
    if (id > 2) from = 1; // expected-note {{this condition can differ between work-items}}
    out[0] = work_group_broadcast(1, from); // expected-warning {{can differ}}
    out[1] = work_group_broadcast(1, id > 2 ? 1 : 0); // expected-warning {{can differ}}
    while (out[count] < id) count++;
    out[2] = work_group_broadcast(1, count); // expected-warning {{can differ}}
    int unset;
    if (id == 0) unset = out[n];
    out[3] = work_group_broadcast(1, unset); // expected-warning {{can differ}}

    if (id > 2) same = n;
    if (n > 2) chosen = 1;
    out[4] = work_group_broadcast(1, same + chosen);
    from = 3;
    out[5] = work_group_broadcast(1, from);
}

kernel void second_id(global int *out) {
    out[0] = work_group_broadcast(1, 0, get_local_id(1)); // expected-warning {{can differ}}
}

kernel void sub_groups(global int *out, int n) {
    int id = get_sub_group_local_id();
    out[0] = sub_group_broadcast(1, id); // expected-warning {{the whole sub-group must pass}}
    out[1] = sub_group_non_uniform_broadcast(1, id); // expected-warning {{can differ}}
    out[2] = sub_group_broadcast(1, sub_group_shuffle_xor(id, 1)); // expected-warning {{can differ}}
    out[3] = sub_group_broadcast(1, sub_group_shuffle(id, id ^ 1)); // expected-warning {{can differ}}

    out[4] = sub_group_broadcast(1, get_sub_group_id() % 2);
    out[5] = sub_group_broadcast(1, sub_group_ballot_find_lsb(sub_group_ballot(id > n)));
    out[6] = sub_group_broadcast(1, sub_group_broadcast_first(id));
    out[7] = sub_group_broadcast(1, sub_group_shuffle(id, n));
    out[8] = sub_group_shuffle(1, id);
    for (int i = 0; i < id; i++) out[9] += sub_group_non_uniform_broadcast(1, i);
}

// One mistake, one message.
kernel void in_divergent_loop(global int *out) {
    for (int i = 0; i < get_local_id(0); i++)
        out[0] = work_group_broadcast(1, i); // expected-warning {{must be reached}}
}
