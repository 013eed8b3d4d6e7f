// RUN: %verify --prefix=expected,named %s
// RUN: %verify --prefix=expected,generic -cl-std=CL2.0 %s
int counter; // named-error {{outside the __constant address space requires OpenCL C 2.0}}
local int shared; // expected-error {{cannot be in the __local address space}}
constant int unset; // expected-error {{must be initialized}}
constant int table[2] = {1, 2};
local global int *twice(void); // expected-error {{multiple address spaces}}
private int placed(void); // expected-error {{return type cannot have an address space}}
void by_value(local int n); // expected-error {{is a '*' missing?}}
struct Placed { global int n; }; // expected-error {{member cannot have an address space}}

void helper(void) {
    local int tile; // expected-error {{only a kernel}}
    static constant int fixed = 1;
}

kernel void test(global int *g, local int *l, constant int *c) {
    global int here; // expected-error {{unless it is static}}
    local int started = 1; // expected-error {{cannot have an initializer}}
    constant int computed = *g; // expected-error {{not a compile-time constant}}
    {
        local int inner; // expected-error {{outermost scope}}
    }
    table[0] = 1; // expected-error {{__constant address space}}
    g = l; // expected-error {{changes the address space}}
    g = (global int *)c; // expected-error {{changes the address space}}
    *g = g == l; // expected-error {{disjoint address spaces}}
    *g = *(*g ? g : l); // expected-error {{disjoint address spaces}}
    int *any = g; // named-error {{changes the address space}}
    any = c; // expected-error {{changes the address space}}
    g = any; // expected-error {{changes the address space}}
    g = (global int *)any; // named-error {{changes the address space}}
    int *private *nested = &g; // expected-error {{address space of a nested pointer}}
    g = NULL;
    c = (void *)0;
    l = 0;
}

__typeof__(table) same_space = {3, 4};
constant float4 from_literal = (float4){1, 2, 3, 4};

kernel void operands_of_typeof(global int *g, local int *l, global void *bytes) {
    __typeof__(*g) copy = *(volatile __typeof__(*g) *)g;
    typedef __typeof__(*l) Shared;
    Shared *shared = l;
    l = shared + copy + same_space[0];
    bytes = &bytes[4];
}

void spelled_generic(global int *g) {
    generic int *spelled; // named-error {{the generic address space requires OpenCL C 2.0}}
    // named-note@+1 {{__opencl_c_generic_address_space; use -cl-std=CL2.0}}
    int *implied = g; // named-error {{changes the address space}}
}

kernel void attributes_in_declarators(local int *l) {
    int tile[4] __attribute__((opencl_local)), own[4];
    local int *__attribute__((address_space(3))) shared;
    local int *local *pointer = &shared;
    *pointer = tile;
    l = own; // expected-error {{changes the address space}}
}
