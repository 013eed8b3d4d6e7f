// RUN: %verify -cl-std=CL3.0 %s
// RUN: %verify -cl-std=CL3.0 -fsyntax-only %s
// RUN: %if llvm %{ %verify -cl-std=CL3.0 -emit-llvm %s %}
int unused(int x, uint size) { return sub_group_clustered_reduce_add(x, size); }
kernel void test(global int *out) {
    uint four = 4;
    out[0] = sub_group_clustered_reduce_add(out[0], four);
    out[1] = sub_group_clustered_reduce_add(out[1], 3);      // expected-error {{must be a constant power of two}}
    out[2] = sub_group_clustered_reduce_min(out[2], out[3]); // expected-error {{must be a constant power of two}}
    out[3] = sub_group_clustered_rotate(out[3], 1, 0);       // expected-error {{the cluster size of 'sub_group_clustered_rotate'}}
}
