// RUN: %verify %s
half scale(void); // expected-error {{return value of type 'half'}}
void shift(half by); // expected-error {{parameter of type 'half'}}

void storage_only(global half *p) {
    half h; // expected-error {{variable of type 'half'}}
    half several[2]; // expected-error {{variable of type 'half'}}
    float f = p[0]; // expected-error {{reading a value of type 'half'}}
    p[1] = f; // expected-error {{storing a value of type 'half'}}
    f = 1.0h; // expected-error {{constant of type 'half'}}
    f = (half)f; // expected-error {{cast to a value of type 'half'}}
    vstore_half(vload_half(sizeof *p, p + 1), 0, &p[2]);
}

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half arithmetic(half a, global half *p) { return *p = a * a + 1.0h; }
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
void again(half h); // expected-error {{cl_khr_fp16 : enable}}
