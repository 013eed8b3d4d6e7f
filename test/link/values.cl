// Each kind of thing that crosses units works when it is run.
// RUN: %execute -cl-std=CL3.0 %S/Inputs/list.cl %S/Inputs/other.cl %s
// ROUTES: direct ptx
// NEEDS: __opencl_c_program_scope_global_variables
// EXPECT: 142 7 -1 5
// EXPECT: 1 2 21 4 77 77

#define test list_test
#include "Inputs/list-user.cl"
#undef test

typedef struct {
    char small;
    long large;
} Pair;

int other_helper(void);
Pair swap(Pair pair);
global void *before(global void *pointer, Pair unused); // defined with pointers to int
kernel void fill(global int *out, int value);

// These names are also taken in the other unit.
static __attribute__((noinline)) int helper(void) { return 1; }
static constant int table[] = {1, 2};

kernel void test(global int *out) {
    list_test(out);
    out[4] = helper() * table[get_global_id(0)];
    out[5] = other_helper();
    Pair pair = {4, 21};
    out[6] = swap(pair).small;
    out[7] = pair.small;
    fill(out + 8, 77);
    out[9] = *(global int *)before(out + 9, pair);
}
