// RUN: %spirv -c %s | FileCheck %s --check-prefixes=CHECK,UNIT --implicit-check-not=LinkageAttributes \
// RUN:   --implicit-check-not=contraction_off
// RUN: %spirv -w %s | FileCheck %s --implicit-check-not=LinkageAttributes

// UNIT: OpString "oclcc.contraction_off.increment"
// CHECK-DAG: OpDecorate %elsewhere LinkageAttributes "elsewhere" Import
// CHECK-DAG: OpDecorate %limit LinkageAttributes "limit" Import
// UNIT-DAG: OpDecorate %table LinkageAttributes "table" Export
// UNIT-DAG: OpDecorate %increment LinkageAttributes "increment" Export
// UNIT-DAG: OpDecorate %halve LinkageAttributes "halve" Export
// UNIT-DAG: OpDecorate %test LinkageAttributes "test" Export

extern constant int limit;
constant int table[] = {1, 2};
int elsewhere(int);
int never_called(int);

// A caller in another unit may pass a product.
float increment(float x) { return x + 1; }
float halve(float x) { return x / 2; }
static int hidden(int x) { return x & limit; }

kernel void test(global int *out) {
    out[0] = elsewhere(hidden(out[1]));
    if (0) never_called(1);
}
