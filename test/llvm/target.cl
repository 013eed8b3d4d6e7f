// Optimised SPIR-V stays within --spirv-max-version and --spirv-ext.
// REQUIRES: llvm-spirv
// RUN: %spirv --optimizer=llvm -O2 --spirv-max-version=1.0 %s | FileCheck %s --check-prefix=OLD --implicit-check-not=OpExtension --implicit-check-not=NoSignedWrap
// RUN: %spirv --optimizer=llvm -O2 --spirv-max-version=1.2 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration %s | FileCheck %s --check-prefix=EXTENDED
// RUN: %spirv --optimizer=llvm -O2 %s | FileCheck %s --check-prefix=DEFAULT --implicit-check-not=OpExtension
// RUN: %spirv --optimizer=llvm -O2 -cl-kernel-arg-info %s | FileCheck %s --check-prefix=INFO
// RUN: %spirv --optimizer=llvm -O2 -cl-std=CL3.1 -DCLOCK %s | FileCheck %s --check-prefix=CLOCK
// RUN: rm -f %t && not %oclcc --optimizer=llvm -O2 -cl-std=CL3.1 -DCLOCK --spirv-ext=-all %s -o %t 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not test -e %t

// OLD: Version: 1.0
// EXTENDED: OpExtension "SPV_KHR_no_integer_wrap_decoration"
// DEFAULT: Version: 1.4
// DEFAULT: NoSignedWrap
// INFO: OpString "kernel_arg_type.scale.int*,int,"
// INFO: OpName %factor
// CLOCK: OpExtension "SPV_KHR_shader_clock"
// REFUSED: error: '{{.*}}' failed: {{.*}}extension
// REFUSED-NEXT: note: SPV_KHR_shader_clock
kernel void scale(global int *out, int factor) {
    out[0] *= factor;
#ifdef CLOCK
    out[1] = clock_read_device();
#endif
}
