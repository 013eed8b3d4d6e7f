// Folding keeps the bits of a signalling NaN, unless it converts it.
// RUN: %spirv -c %s | FileCheck %s
// CHECK: OpConstant %float 0x1.000002p+128
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
constant float kept = as_float(0x7f800001);
constant float2 lanes = as_float2(0x7fa00000ff800002UL);
_Static_assert(as_uint(kept) == 0x7f800001 && as_uint(-kept) == 0xff800001, "");
_Static_assert(as_uint(lanes.x) == 0xff800002 && as_uint((float)lanes.y) == 0x7fa00000, "");
_Static_assert(as_ushort(-as_half((ushort)0x7c01)) == 0xfc01, "");
_Static_assert(as_ulong((double)kept) == 0x7ff8000020000000, "");
_Static_assert(as_uint(__builtin_nansf("")) == 0x7fa00000 && as_uint(__builtin_nanf("0x12")) == 0x7fc00012, "");
