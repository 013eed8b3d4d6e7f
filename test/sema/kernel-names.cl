// RUN: %verify '-fkernel-names=*_kernel' %s
// RUN: %verify --prefix=class '-fkernel-names=[!s-t]???_*' %s
kernel void fill_kernel(void) {}
kernel void scale(void) {} // expected-warning {{does not match}} class-warning {{does not match}}
kernel void a_kernel_b_kernel(void) {} // class-warning {{does not match}}
void twice_kernel(void) {} // expected-warning {{not a kernel}}
void copy_kernels(void) {} // class-warning {{not a kernel}}
