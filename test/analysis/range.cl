// RUN: %verify -cl-std=CL3.0 -ferror-limit=0 %s
// RUN: %verify -cl-std=CL3.0 -ferror-limit=0 -fsyntax-only %s
// RUN: %verify -cl-std=CL3.0 -ferror-limit=0 --target=spirv32 %s
#define SIZE(x, y, z) __attribute__((reqd_work_group_size(x, y, z)))

// expected-note@+1 {{kernel 'constants' requires a work-group size of 64 x 1 x 1}}
SIZE(64, 1, 1) kernel void constants(global int *out) {
    out[0] = work_group_broadcast(out[0], 63);
    // expected-error@+1 {{id 64 of 'work_group_broadcast' is out of range: the work-group has 64 work-items in dimension 0}}
    out[1] = work_group_broadcast(out[0], 64);
    out[2] = work_group_broadcast(out[0], get_local_size(0) - 1);
    out[3] = work_group_broadcast(out[0], get_local_size(0) * 3 / 2); // expected-error {{id 96}}
}

SIZE(8, 4, 2) kernel void each_dimension(global int *out) {
    out[0] = work_group_broadcast(out[0], 7, 3, 1);
    out[1] = work_group_broadcast(out[0], 3, 7, 1); // expected-error {{4 work-items in dimension 1}}
    out[2] = work_group_broadcast(out[0], 0, 0, 2); // expected-error {{2 work-items in dimension 2}}
}

kernel void any_size(global int *out, int n) {
    out[0] = work_group_broadcast(out[0], -1); // expected-error {{id -1 of 'work_group_broadcast' is out of range: ids are never negative}}
    out[1] = work_group_broadcast(out[0], get_local_size(0)); // expected-error {{the last id is get_local_size(0) - 1}}
    int size = get_local_size(0);
    out[2] = work_group_broadcast(out[0], size + 1); // expected-error {{out of range}}
    out[3] = work_group_broadcast(out[0], 2 * size - 1); // expected-error {{out of range}}
    out[4] = work_group_broadcast(out[0], get_enqueued_local_size(0)); // expected-error {{out of range}}
    out[5] = work_group_broadcast(out[0], 0xffffffffu); // expected-error {{out of range}}

    out[6] = work_group_broadcast(out[0], size - 1);
    out[7] = work_group_broadcast(out[0], size - 2);
    out[8] = work_group_broadcast(out[0], size / 2);
    out[9] = work_group_broadcast(out[0], 1000);
    out[10] = work_group_broadcast(out[0], n);
    out[11] = work_group_broadcast(out[0], size - n);
    out[12] = work_group_broadcast(out[0], size % size);
    out[13] = work_group_broadcast(out[0], (uchar)size);
    out[14] = work_group_broadcast(out[0], n ? -1 : 0);
    for (int i = size - 1; i >= 0; i--) out[15] += work_group_broadcast(out[0], i);
}

kernel void other_dimension(global int *out) {
    out[0] = work_group_broadcast(out[0], get_local_size(1), 0);
    out[1] = work_group_broadcast(out[0], 0, get_local_size(1)); // expected-error {{get_local_size(1) - 1}}
}

SIZE(8, 2, 1) kernel void sub_groups(global int *out) {
    out[0] = sub_group_broadcast(out[0], 15);
    out[1] = sub_group_broadcast(out[0], 16); // expected-error {{a sub-group has at most 16 work-items}}
    out[2] = sub_group_broadcast(out[0], -1); // expected-error {{never negative}}
    out[3] = sub_group_broadcast(out[0], get_sub_group_size()); // expected-error {{get_sub_group_size() - 1}}
    out[4] = sub_group_broadcast(out[0], get_max_sub_group_size()); // expected-error {{out of range}}
    out[5] = sub_group_broadcast(out[0], get_sub_group_size() - 1);
    out[6] = sub_group_non_uniform_broadcast(out[0], 16);
}

// expected-note@+1 {{requires a sub-group size of 8}}
__attribute__((intel_reqd_sub_group_size(8))) kernel void required_sub_group(global int *out) {
    out[0] = sub_group_broadcast(out[0], 7);
    out[1] = sub_group_broadcast(out[0], 8); // expected-error {{at most 8 work-items}}
}

// Constants pass through arguments, results, structs, arrays, vectors and out-parameters.
int from(int value, size_t id) { return work_group_broadcast(value, id); } // expected-error {{id 16}}
int twice(int x) { return 2 * x; }
void choose(int *id) { *id = 17; }
typedef struct { int value, id; } Request;
int serve(Request request) { return work_group_broadcast(request.value, request.id); } // expected-error {{id 18}}

SIZE(16, 1, 1) kernel void through_calls(global int *out) {
    out[0] = from(out[0], 15);
    out[1] = from(out[0], twice(8)); // expected-note {{reached through this call in kernel 'through_calls'}}
    out[2] = from(out[0], 99);
    int id;
    choose(&id);
    out[3] = work_group_broadcast(out[0], id); // expected-error {{id 17}}
    out[4] = serve((Request){out[0], 18});
    int ids[] = {1, 19};
    out[5] = work_group_broadcast(out[0], ids[0]);
    out[6] = work_group_broadcast(out[0], ids[1]); // expected-error {{id 19}}
    int2 pair = (int2)(out[0], 20);
    out[7] = work_group_broadcast(pair.x, pair.y); // expected-error {{id 20}}
}

// What may have changed is no constant.
typedef struct { int *id; } Holder;
void reset(Holder *holder) { *holder->id = 0; }
int aliased(int *a, int *b) { *a = 0; return work_group_broadcast(1, *b); }
int *same(int *p) { return p; }

SIZE(16, 1, 1) kernel void changed_unseen(global int *out, int n) {
    int a = 99, b = 99, c = 99, d = 99, other, ids[2] = {99, 99};
    Holder holder = {&a};
    reset(&holder);
    out[0] = work_group_broadcast(out[0], a);
    *(n ? &b : &other) = 0;
    out[1] = work_group_broadcast(out[0], b);
    out[2] = aliased(&c, &c);
    *same(&d) = 0;
    out[3] = work_group_broadcast(out[0], d);
    ids[n] = 0;
    out[4] = work_group_broadcast(out[0], ids[0]);
    union { int whole; char bytes[4]; } u = {256};
    u.bytes[1] = 0;
    out[5] = work_group_broadcast(out[0], u.whole);
}

constant int sources[2][2] = {{1, 2}, {3, 21}};

SIZE(16, 1, 1) kernel void from_table(global int *out, int n) {
    out[0] = work_group_broadcast(out[0], sources[1][0]);
    out[1] = work_group_broadcast(out[0], sources[1][n]);
    out[2] = work_group_broadcast(out[0], sources[1][1]); // expected-error {{id 21}}
}
