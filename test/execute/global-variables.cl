// Variables in global memory keep their values from one kernel to the next.
// RUN: %execute -cl-std=CL3.0 %s
// KERNELS: first second
// NEEDS: __opencl_c_program_scope_global_variables __opencl_c_generic_address_space
typedef union {
    char small;
    int large;
} Number;

extern int later[3];
int *generic_pointer = &later[1];
global int *global *indirect = &(global int *){later + 2};
int later[3] = {1, 2, 3};
int tentative;
int tentative;
static Number number = {5};
Number *number_pointer = &number;
atomic_int counter = ATOMIC_VAR_INIT(40);

int next(void) {
    static int count = 10;
    {
        static int count = 100;
        tentative += count++;
    }
    return count++;
}

kernel void first(global int *out) {
    next();
    *generic_pointer += 20;
    number_pointer->large += 256;
    atomic_fetch_add(&counter, 2);
}

kernel void second(global int *out) {
    *out++ = next(); // EXPECT: 11
    *out++ = tentative; // EXPECT: 201
    *out++ = later[1]; // EXPECT: 22
    *out++ = **indirect; // EXPECT: 3
    *out++ = number.small; // EXPECT: 5
    *out++ = atomic_load(&counter); // EXPECT: 42
}
