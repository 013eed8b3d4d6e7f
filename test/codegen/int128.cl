// A half that nothing uses is not computed.
// RUN: %spirv -c %s | FileCheck %s --implicit-check-not=u_mul_hi --implicit-check-not=OpFunctionCall
// CHECK: LinkageAttributes "_Z7mangledxy"
__attribute__((overloadable)) void mangled(long long a, unsigned __int128 b) {}

// CHECK: OpIMul
// CHECK-NEXT: OpIAdd
// CHECK-NEXT: OpReturnValue
ulong low(ulong a) {
    unsigned long long product = a * 0x9e3779b97f4a7c15ULL;
    return product + 1;
}

// CHECK: OpFunctionParameter
// CHECK: OpLabel
// CHECK-NEXT: u_mul_hi
// CHECK-NEXT: OpReturnValue
ulong high(ulong a, ulong b) { return (unsigned __int128)a * b >> 64; }

// CHECK: OpLabel
// CHECK-NEXT: OpUDiv
// CHECK-NEXT: OpReturnValue
ulong narrow_division(ulong a) { return a / 1000ULL; }
