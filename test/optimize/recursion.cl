// Recursion is an error only where a kernel reaches it, so an object may hold some.
// RUN: %oclcc -c -O2 --print-ir %s | FileCheck %s
// RUN: %spirv -c -O3 %s > /dev/null
// RUN: %oclcc -c --target=nvptx64 %s -o %t.ptx

// CHECK-LABEL: function @direct
// CHECK: call @direct
int direct(int n) { return direct(n); }

int pong(global int *p);

int ping(global int *p) { return (*p)++ ? pong(p) : 0; }

// The call may change what the pointer points to.
// CHECK-LABEL: function @pong
// CHECK: call @p{{[io]}}ng
// CHECK: load
int pong(global int *p) {
    int before = *p;
    return ping(p) + *p - before;
}
