// An id that is out of range in a loop's first or last round.
// RUN: %verify -cl-std=CL3.0 %s
#define FROM(id) out[0] += work_group_broadcast(1, id)

int from(size_t id) { return work_group_broadcast(1, id); } // expected-warning {{last round}}

kernel void any_size(global int *out, int n) {
    int size = get_local_size(0);
    for (int i = 0; i <= get_local_size(0); i++) FROM(i); // expected-warning {{out of range in the loop's last round: the last id is get_local_size(0) - 1}}
    for (size_t i = 0; i < size; i++) FROM(i + 1); // expected-warning {{last round}}
    for (int i = size; i > 0; i--) FROM(i);        // expected-warning {{first round}}
    for (int i = 0; i < size; i++) FROM(i - 1);    // expected-warning {{first round: ids are never negative}}
    for (int i = n; i <= size; i++) out[0] += from(i);
    for (uint i = 0; i <= get_sub_group_size(); i++) out[0] += sub_group_broadcast(1, i); // expected-warning {{last round}}

    for (int i = 0; i < size; i++) FROM(i);
    for (int i = 0; i != size; i++) FROM(size - 1 - i);
    for (int i = 1; i <= size; i++) FROM(i - 1);
    for (int i = size; i > 0; i--) FROM(i - 1);
    for (int i = size; i--;) FROM(i);
    for (int i = 0; i <= size; i++) FROM(i % size);
    for (int i = 0; i <= size; i++) FROM(i < size ? i : 0);
    for (int i = 0; i <= size; i++) if (i != size) FROM(i);
    for (int i = 0; i <= size; i++) { FROM(i); if (out[i]) break; }
    for (int i = 1; i <= size; i += 2) FROM(i);
    for (int i = 0; i <= n; i++) FROM(i);
}

__attribute__((reqd_work_group_size(16, 1, 1))) kernel void sized(global int *out) {
    for (int i = 0; i < 32; i++) FROM(i); // expected-warning {{id 31 of}}
    for (int i = 0; i < 16; i++) FROM(i);
    for (int i = 0; i < 32; i++) FROM(i / 2);
    for (int i = 0; i < 32; i++) FROM(i & 15);
}
