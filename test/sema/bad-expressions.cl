// RUN: %verify -cl-std=CL2.0 -ferror-limit=0 -Wno-unused %s
struct Unknown;
struct Unknown make(void);
typedef int Number;

void operands(struct Unknown *unknown, int n, int *p, int2 v, image2d_t image) {
    unknown + 1; // expected-error {{arithmetic on a pointer to incomplete type}}
    n = *unknown; // expected-error {{cannot read a value of incomplete type}}
    unknown[0]; // expected-error {{subscript of a pointer to incomplete type}}
    unknown->x; // expected-error {{member access into incomplete type}}
    make(); // expected-error {{'make' returns incomplete type}}
    n[0]; // expected-error {{a subscript needs an array, a pointer or a vector, not 'int'}}
    p[1.0f]; // expected-error {{a subscript must be an integer, not 'float'}}
    n.x; // expected-error {{'int' has no members or components}}
    n = Number; // expected-error {{expected an expression, but 'Number' is a type}}
    n = p; // expected-error {{incompatible pointer to integer conversion}}
    &(n + 1); // expected-error {{cannot take the address of an rvalue of type 'int'}}
    &image; // expected-error {{cannot take the address of a value of type}}
    vec_step(image); // expected-error {{'vec_step' needs a scalar or a vector}}
    sizeof *unknown; // expected-error {{'sizeof' does not apply to incomplete type}}
    (static int)n; // expected-error {{a type name cannot have a storage class}}
    (event_t){0}; // expected-error {{a compound literal cannot have type 'event_t'}}
    (local int){0}; // expected-error {{a compound literal here cannot be in the __local address space}}
    _Generic(n, int: 1, Number: 2); // expected-error {{more than one association fits}}
    _Generic(n, float: 1); // expected-error {{no association fits 'int'}}
    n = threadIdx; // expected-error {{OpenCL C spells it 'get_local_id(dimension)'}}
}

void intrinsics(int n, int2 v) {
    __builtin_offsetof(int, x); // expected-error {{'offsetof' needs a struct or union}}
    __builtin_convertvector(v, float4); // expected-error {{needs two vector types of one length}}
    __builtin_shufflevector(v, n, 0, 1); // expected-error {{needs two vectors of one type}}
    __builtin_shufflevector(v, v, 0, 4); // expected-error {{shuffle index is out of range}}
    __builtin_memset(n, 0, 4); // expected-error {{expected a pointer, not 'int'}}
    __builtin_add_overflow(n, n, n); // expected-error {{expected a pointer to an integer, not 'int'}}
}

void blocks_and_statements(int n) {
    ^(int first, ...){}; // expected-error {{a block cannot be variadic}}
    ^struct Unknown (void) {}; // expected-error {{block has incomplete result type}}
    ({ ^{}; })(); // expected-error {{the block that is called must be known at compile time}}
    void prototype(int parameter, int array[^{ return parameter; }()]); // expected-error {{a block cannot capture a prototype's parameter}}
    switch (n) {
    case 0 ... 100000: break; // expected-error {{a case range must have from 1 to the limit}}
    }
    while (({ break; 1; })) {} // expected-error {{'break' in a loop's condition or step is not supported}}
}

constant int two = L'ab'; // expected-error {{a wide character constant holds only one character}}
