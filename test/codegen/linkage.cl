// RUN: %spirv %s | FileCheck %s --check-prefix=WHOLE
// RUN: %spirv -c %s | grep LinkageAttributes | grep -v '"entry"' | sed 's/.*Attributes //' \
// RUN:   | env LC_ALL=C sort | FileCheck %s --check-prefix=UNIT --match-full-lines --implicit-check-not={{.}}

// WHOLE-NOT: {{unused|overloaded|imported|"helper" Export}}

// UNIT: "_Z10overloadedPU3AS1fDv2_i" Export
// UNIT: "helper" Export
// UNIT: "imported" Import
// UNIT: "imported_table" Import
// UNIT: "unused" Export
// UNIT: "unused_table" Export
constant int unused_table[] = {1, 2};
extern constant int imported_table[4];
static constant int own_table[] = {3, 4};

int imported(int value);
static int hidden(int value) { return own_table[value]; }
inline int inlined(int value) { return value + 1; }
int helper(int value) { return hidden(value) + inlined(value); }
int unused(int value) { return imported(value) + imported_table[value]; }
__attribute__((overloadable)) void overloaded(global float *pointer, int2 pair) {}

kernel void entry(global int *out) { *out = helper(*out); }
