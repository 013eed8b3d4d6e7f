// A bool crosses between modules as a byte, or with -fclang-bool-abi as Clang's does.
// RUN: %spirv -c %s | FileCheck %s --check-prefix=BYTE
// RUN: %spirv -c -DIMPORT -fclang-bool-abi %s | FileCheck %s
// RUN: %spirv -c -DIMPORT -fclang-bool-abi -O2 -g %s | FileCheck %s --check-prefix=OPTIMIZED
// RUN: %execute -c -fclang-bool-abi %s
// RUN: not %oclcc -fclang-bool-abi --target=nvptx64 %s 2>&1 | FileCheck %s --check-prefix=OTHER
// ROUTES: direct optimized
// EXPECT: 0 1 1 0
// OTHER: error: '-fclang-bool-abi' is only for the SPIR-V that oclcc writes itself

// CHECK: %imported = OpFunction %bool
// CHECK-NEXT: OpFunctionParameter %bool
// CHECK-NEXT: OpFunctionParameter %uchar
bool imported(bool, char);

// CHECK: %hidden = OpFunction %uchar
static bool hidden(bool x) { return !x; }

// BYTE: %differ = OpFunction %uchar
// OPTIMIZED: %differ = OpFunction %bool
// CHECK: %differ = OpFunction %bool
// CHECK-NEXT: OpFunctionParameter %bool
// CHECK: OpFunctionCall %bool %imported
__attribute__((noinline)) bool differ(bool a, const bool b) {
#ifdef IMPORT
    a = imported(a, b);
#endif
    bool both[2] = {a, hidden(b)};
    return both[0] == both[1];
}

kernel void test(global int *out) {
    for (int i = 0; i < 4; i++) out[i] = differ(i & 2, (i + out[9]) & 1);
}
