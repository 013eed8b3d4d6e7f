// Each check has its own name, and can be turned off, or between a warning and an error.
// RUN: not %oclcc -cl-std=CL2.0 -fsyntax-only %s 2>&1 | FileCheck %s -DKIND=error
// RUN: %oclcc -cl-std=CL2.0 -fsyntax-only -Wno-error=broadcast-id-range -Wno-error=broadcast-too-few-ids %s 2>&1 | FileCheck %s -DKIND=warning
// RUN: %oclcc -cl-std=CL2.0 -fsyntax-only -Wno-broadcast-id-range -Wno-broadcast-too-few-ids -Wno-broadcast-dimensions -Wno-divergent-broadcast-id -Wno-divergent-barrier %s 2>&1 | count 0
// RUN: not %oclcc -cl-std=CL2.0 -fsyntax-only -w %s 2>&1 | FileCheck %s --check-prefix=SILENT --implicit-check-not=warning:
// RUN: not %oclcc -cl-std=CL2.0 -fsyntax-only -Werror=divergent-barrier %s 2>&1 | FileCheck %s --check-prefix=STRICT

__attribute__((reqd_work_group_size(4, 4, 1))) kernel void certain(global int *out) {
    // CHECK: :[[@LINE+2]]:14: [[KIND]]: {{.*}}-Wbroadcast-id-range]
    // SILENT: :[[@LINE+1]]:14: error:
    out[0] = work_group_broadcast(1, 4, 0);
    // CHECK: :[[@LINE+1]]:14: [[KIND]]: {{.*}}-Wbroadcast-too-few-ids]
    out[1] = work_group_broadcast(1, 0);
}

kernel void likely(global int *out) {
    // CHECK: :[[@LINE+2]]:14: warning: {{.*}}[-Wbroadcast-dimensions]
    // CHECK: :[[@LINE+1]]:14: warning: {{.*}}[-Wdivergent-broadcast-id]
    out[0] = work_group_broadcast(1, get_local_id(1));
    // CHECK: :[[@LINE+2]]:26: warning: {{.*}}[-Wdivergent-barrier]
    // STRICT: :[[@LINE+1]]:26: error:
    if (get_local_id(0)) barrier(CLK_LOCAL_MEM_FENCE);
    // CHECK-NOT: {{warning|error}}:
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdivergent-barrier"
    if (get_local_id(0)) barrier(CLK_LOCAL_MEM_FENCE);
#pragma clang diagnostic pop
}
