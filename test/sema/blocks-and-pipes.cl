// RUN: %verify -cl-std=CL2.0 %s
typedef int (^Block)(void);
Block unset; // expected-error {{must be initialized}}
extern Block outside; // expected-error {{cannot be 'extern'}}
Block returns_block(void); // expected-error {{cannot return}}
void takes_block(Block b); // expected-error {{parameter cannot have type}}
struct Holds { Block b; }; // expected-error {{cannot have type}}
clk_event_t lasting; // expected-error {{program-scope}}
kernel void ranged(ndrange_t range) {} // expected-error {{cannot have type 'ndrange_t'}}

kernel void blocks(global int *out, queue_t queue) {
    int n = 1, array[2];
    Block a = ^{ return n; }, b = a;
    Block *pointer; // expected-error {{a pointer to}}
    Block several[2]; // expected-error {{an array of}}
    a = b; // expected-error {{const-qualified}}
    (n ? a : b)(); // expected-error {{cannot choose}}
    ^{ n = 2; }(); // expected-error {{has captured}}
    ^{ return a(); }(); // expected-error {{cannot capture 'a'}}
    ^{ array[0] = 1; }();
    while (n) ^{ break; }(); // expected-error {{not in a loop}}
    Block wrong = ^{ return 1.0f; }; // expected-error {{incompatible types}}

    ndrange_t range = ndrange_1D(1);
    enqueue_kernel(queue, 0, range, ^{ blocks(out, queue); }); // no recursion: it runs later
    enqueue_kernel(queue, 0, range, ^(int x){}, 1u); // expected-error {{all 'local void *'}}
    enqueue_kernel(queue, 0, range, ^(local void *p){}); // expected-error {{too few arguments}}
    enqueue_kernel(queue, 0, range, n); // expected-error {{must be a block}}
    enqueue_kernel(n, 0, range, ^{}); // expected-error {{'queue_t'}}
    to_global((constant int *)0); // expected-error {{can be generic}}

    atomic_int counter = 1; // expected-error {{atomic_init}}
    counter = 2; // expected-error {{atomic_store}}
    n = counter + 1; // expected-error {{invalid operands}}
}

kernel void two_way(read_write pipe int p) {} // expected-error {{cannot be 'read_write'}}
kernel void pipes(pipe int in, write_only pipe int out, global float *real) {
    int packet;
    pipe int own; // expected-error {{only a parameter}}
    read_pipe(out, &packet); // expected-error {{a read_only pipe}}
    reserve_write_pipe(in, 1); // expected-error {{a write_only pipe}}
    read_pipe(in, real); // expected-error {{a pointer to 'int'}}
    get_pipe_num_packets(packet); // expected-error {{must be a pipe}}
}
