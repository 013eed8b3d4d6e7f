// A module declares the lowest version that holds what it uses, and hints go where they can.
// RUN: %spirv %s | FileCheck %s --check-prefixes=V14,WRAP --implicit-check-not=OpExtension
// RUN: %spirv --spirv-max-version=1.6 %s | FileCheck %s --check-prefixes=V14,WRAP
// RUN: %spirv --spirv-max-version=1.3 %s \
// RUN:   | FileCheck %s --check-prefix=V10 --implicit-check-not=NoSignedWrap --implicit-check-not=OpExtension
// RUN: %spirv --spirv-max-version=1.2 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration \
// RUN:   --target-env=opencl2.2 %s | FileCheck %s --check-prefixes=V10,EXTENSION,WRAP
// RUN: %spirv --spirv-max-version=1.0 --spirv-ext=+all,-SPV_KHR_no_integer_wrap_decoration %s \
// RUN:   | FileCheck %s --check-prefix=V10 --implicit-check-not=NoSignedWrap
// RUN: %spirv -DUNSIGNED %s | FileCheck %s --check-prefix=V10 --implicit-check-not=NoSignedWrap
// RUN: %spirv --target=spirv32 %s | FileCheck %s --check-prefix=NARROW --implicit-check-not=Int64
// RUN: %spirv -DSUB_GROUP -DUNSIGNED %s | FileCheck %s --check-prefix=V11
// RUN: %verify -DSUB_GROUP --spirv-max-version=1.0 %s

// V10: Version: 1.0
// V11: Version: 1.1
// V11: OpCapability SubgroupDispatch
// V11: OpExecutionMode {{.*}} SubgroupSize 8
// V14: Version: 1.4
// EXTENSION: OpExtension "SPV_KHR_no_integer_wrap_decoration"
// WRAP: OpMemoryModel Physical64 OpenCL
// WRAP: OpDecorate [[SUM:%[0-9]+]] NoSignedWrap
// WRAP: [[SUM]] = OpIAdd
// NARROW: OpMemoryModel Physical32 OpenCL

#ifdef UNSIGNED
typedef uint number;
#else
typedef int number;
#endif

#ifdef SUB_GROUP
__attribute__((intel_reqd_sub_group_size(8)))
#endif
// expected-error@+1 {{'intel_reqd_sub_group_size' needs SPIR-V 1.1 (--spirv-max-version=1.1)}}
kernel void test(global number *out) { out[0] = out[1] + out[2]; }
