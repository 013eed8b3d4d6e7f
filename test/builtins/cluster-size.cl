// RUN: %verify -cl-std=CL3.0 %s
kernel void test(global int *out, uint size) {
    out[0] = sub_group_clustered_reduce_add(1, size); // expected-error {{constant power of two}}
    out[1] = sub_group_clustered_rotate(1, 1, 3);     // expected-error {{constant power of two}}
}
