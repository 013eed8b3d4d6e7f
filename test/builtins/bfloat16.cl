// Debian 12's SPIRV-Tools do not know these instructions, so this reads the module's words.
// RUN: %oclcc -c %s -o %t.spv
// RUN: od -An -v -tx4 -w4 %t.spv | FileCheck %s
// RUN: grep -c SPV_INTEL_bfloat16_conversion %t.spv
// RUN: %verify -fsyntax-only -cl-ext=-cl_intel_bfloat16_conversions %s

// OpCapability 6115
// CHECK: 00020011
// CHECK: 000017e3

// OpConvertFToBF16INTEL is 6116.
// CHECK-COUNT-2: 000417e4
ushort narrow(float x) { return intel_convert_bfloat16_as_ushort(x); } // expected-error {{requires}}
ushort3 narrow3(float3 x) { return intel_convert_bfloat163_as_ushort3(x); } // expected-error {{requires}}

// OpConvertBF16ToFINTEL is 6117.
// CHECK-COUNT-2: 000417e5
float widen(ushort x) { return intel_convert_as_bfloat16_float(x); } // expected-error {{requires}}
float16 widen16(ushort16 x) { return intel_convert_as_bfloat1616_float16(x); } // expected-error {{requires}}
