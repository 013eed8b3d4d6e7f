// Each item of OpenCL C's "Restrictions" has a message of its own.
// RUN: %verify %s
kernel void private_pointer(int *p) {} // expected-error {{must point to '__global', '__constant' or '__local'}}
kernel void nested(global int *global *p) {} // expected-error {{pointer to a pointer}}
kernel int result(void) { return 0; } // expected-error {{must return 'void'}}
kernel void flag(bool b) {} // expected-error {{cannot have type 'bool'}}
kernel void event(event_t e) {} // expected-error {{cannot have type 'event_t'}}
typedef size_t Count;
kernel void size(Count n) {} // expected-error {{'size_t'}}
typedef struct { struct { ptrdiff_t step[2]; } inner; } Walk; // expected-note {{declared here}}
kernel void walk(Walk w) {} // expected-error {{cannot contain 'size_t', 'ptrdiff_t'}}
typedef struct { global int *p; } Holder;
kernel void holder(Holder h) {} // expected-error {{cannot contain a pointer}}
kernel void tolerated(global int *p, Holder h) {} // expected-warning {{cannot contain a pointer}}
kernel void fine(global size_t *n, global bool *b, global Holder *h, ulong wide) {}
static kernel void hidden(void) {} // expected-error {{cannot be static}}

void (*callback)(void); // expected-error {{pointers to functions are not allowed}}
void takes(void f(void)); // expected-error {{pointers to functions are not allowed}}
int variadic(int, ...); // expected-error {{variadic functions are not supported}}
int main(void); // expected-error {{cannot be called 'main'}}
struct Bits { int low : 3; }; // expected-error {{bit-fields are not supported}}
struct Tail { int n; int rest[]; }; // expected-warning {{flexible array members}}
_Complex float wave(void); // expected-error {{complex and imaginary}}
quad wide(void); // expected-error {{'quad' is reserved}}
float5 odd(void); // expected-error {{'float5' is reserved}}

struct Opaque {
    image2d_t image; // expected-error {{cannot have type '__read_only image2d_t'}}
    sampler_t sampler; // expected-error {{cannot have type 'sampler_t'}}
    event_t event; // expected-error {{cannot have type 'event_t'}}
};
image2d_t returns_image(void); // expected-error {{cannot return}}
void image_pointer(image2d_t *p); // expected-error {{a pointer to '__read_only image2d_t'}}
void sampler_array(sampler_t s[2]); // expected-error {{an array of 'sampler_t'}}
void placed_image(global image2d_t i); // expected-error {{cannot be in the __global address space}}
void access(read_only int n); // expected-error {{only to images and pipes}}
void both(read_only write_only image2d_t i); // expected-error {{multiple access qualifiers}}
void later(read_write image2d_t i); // expected-error {{OpenCL C 2.0}}
sampler_t changing = CLK_FILTER_LINEAR; // expected-error {{must be 'const' or '__constant'}}
constant event_t lasting = 0; // expected-error {{cannot have type 'event_t'}}

kernel void body(global int *out, image2d_t image, sampler_t sampler) {
    int varying[out[0]]; // expected-error {{variable-length arrays}}
    register int fast; // expected-error {{'register'}}
    auto int plain; // expected-error {{'auto'}}
    restrict int number; // expected-error {{'restrict' requires a pointer}}
    image2d_t copy; // expected-error {{only a parameter}}
    image = image; // expected-error {{cannot assign}}
    sampler = sampler; // expected-error {{cannot assign}}
    local sampler_t shared; // expected-error {{sampler cannot be in the __local}}
    local event_t event; // expected-error {{private memory}}
    sampler_t computed = out[0]; // expected-error {{incompatible types}} expected-note {{only an integer constant}}
    undeclared(1); // expected-error {{call to undeclared function}}
    (void)&fine; // expected-error {{no pointers to functions}}
}
