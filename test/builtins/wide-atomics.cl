// An atomic of 64 bits needs both extensions, whatever its name.
// RUN: %verify -cl-std=CL2.0 -cl-ext=-cl_khr_int64_extended_atomics --prefix=expected,wide %s
// RUN: %verify -cl-std=CL2.0 -cl-ext=-cl_khr_int64_extended_atomics --target=spirv32 %s
void sizes(atomic_size_t *p);   // wide-error {{requires the extension cl_khr_int64_extended_atomics}}
void longs(atomic_long *p);     // expected-error {{cl_khr_int64_extended_atomics}}
void doubles(atomic_double *p); // expected-error {{cl_khr_int64_extended_atomics}}
