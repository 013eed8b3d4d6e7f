// RUN: %verify -cl-std=CL2.0 %s
// RUN: %verify -cl-std=CL2.0 -fsyntax-only %s
// RUN: %verify -cl-std=CL2.0 -c -DCYCLES --prefix=expected,cycles %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

int identity(int x) { return x; }
int first(int a, int b) { return a; }
int is_leader(void) { if (get_local_id(0)) return 0; return 1; }
int agrees(int n) { if (n) return 1; if (get_local_id(0)) return 0; return 0; }

// Each call has its own result.
kernel void results(global int *out, int n) {
    int id = get_local_id(0);
    out[identity(id)] = 0;
    if (identity(n) + first(n, id) + agrees(n)) SYNC;
    if (identity(id)) SYNC; // expected-warning {{must be reached}}
    if (is_leader()) SYNC;  // expected-warning {{must be reached}}
}

void wait(void) { SYNC; } // expected-warning 2 {{must be reached}}
void relay(void) { wait(); } // expected-note {{reached through this call in function 'relay'}}
void wait_if(int condition) { if (condition) SYNC; }
void wait_for(int condition) { if (condition) SYNC; } // expected-warning {{must be reached}}
void may_leave(int leaves) { if (get_local_id(0)) { if (leaves) return; } SYNC; }
void returns_early(global int *out) { if (get_local_id(0)) return; out[0] = 1; }

kernel void contexts(global int *out, int n) {
    relay();
    if (get_local_id(0)) relay(); // expected-note {{reached through this call in kernel 'contexts'}}
    if (get_local_id(1)) relay();
    wait_if(n);
    if (get_local_id(0)) wait_if(0);
    wait_for(n);
    wait_for(get_local_id(0));
    may_leave(0);
    returns_early(out);
    SYNC;
}

kernel void callee(int n) { if (n) SYNC; } // expected-warning {{must be reached}}
kernel void caller(void) { callee(get_local_id(0)); }

kernel void blocks(int n) {
    int id = get_local_id(0);
    void (^uniform)(void) = ^{ if (n + id * 0) SYNC; };
    void (^varying)(void) = ^{ if (id) SYNC; }; // expected-warning {{must be reached}}
    int (^add)(int) = ^(int x) { return x + n; };
    uniform();
    varying();
    if (add(1)) SYNC;
    if (add(id)) SYNC; // expected-warning {{must be reached}}

    // An enqueued block is a kernel of its own.
    if (id == 0)
        enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4), ^{
            if (id) SYNC;
            if (get_local_id(0)) SYNC; // expected-warning {{must be reached}}
        });
}

// Nothing calls these, so their parameters count as uniform.
int unused(int n) {
    if (n) SYNC;
    if (get_local_id(0) < n) SYNC; // expected-warning {{must be reached}}
    return work_group_broadcast(1, n);
}

#ifdef CYCLES
int imported(int x);
void odd(int n);
void even(int n) { if (n) odd(n - 1); SYNC; }
void odd(int n) {
    if (imported(n)) even(n - 1);
    if (imported(get_local_id(0))) SYNC; // cycles-warning {{must be reached}}
}
#endif
