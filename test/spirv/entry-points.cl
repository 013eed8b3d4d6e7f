// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s --check-prefixes=CHECK,ALL
// RUN: %spirv -cl-std=CL2.0 --spirv-max-version=1.2 --target-env=opencl2.2 %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,INPUTS

constant int table[] = {1, 2, 3};
constant int *constant pointer = &table[1];
global int counter;

static int position(void) { return get_global_id(0) + 1; }
static int indirect(void) { return position() + *pointer; }

// The interface follows calls and initialisers, and names each variable once.
// ALL: OpEntryPoint Kernel %reaches "reaches" [[ID:%[A-Za-z_0-9]+]] %pointer %table{{$}}
// INPUTS: OpEntryPoint Kernel %reaches "reaches" [[ID:%[A-Za-z_0-9]+]]{{$}}
kernel void reaches(global int *out) { out[0] = indirect() * position(); }

// Only a kernel that is called gets a wrapper.
// ALL: OpEntryPoint Kernel [[WRAPPER:%[0-9]+]] "called" %counter{{$}}
// INPUTS: OpEntryPoint Kernel [[WRAPPER:%[0-9]+]] "called"{{$}}
// CHECK: OpEntryPoint Kernel %caller "caller"
__attribute__((reqd_work_group_size(1, 2, 3))) kernel void called(global int *out) {
    out[0] = counter;
}

__attribute__((work_group_size_hint(4, 5, 6), vec_type_hint(float4))) kernel void
caller(global int *out) {
    called(out);
}

// CHECK: OpExecutionMode [[WRAPPER]] LocalSize 1 2 3
// CHECK: OpExecutionMode %caller LocalSizeHint 4 5 6
// CHECK: OpExecutionMode %caller VecTypeHint 262149
// CHECK: OpSource OpenCL_C 200000
// CHECK: OpDecorate [[ID]] BuiltIn GlobalInvocationId
// CHECK: [[WRAPPER]] = OpFunction
// CHECK: OpFunctionCall %void %called_body
// CHECK: %caller = OpFunction
// CHECK: OpFunctionCall %void %called_body
