// RUN: %spirv -c %s | FileCheck %s
// CHECK: OpTypePointer Function %uint
enum Forward;
int never_completed(enum Forward *p) { return p != 0; }
