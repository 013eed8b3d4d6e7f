// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s
// RUN: %spirv -cl-std=CL2.0 --target=spirv32 %s | FileCheck %s --check-prefix=NARROW

// A block that is only called gets no kernel, and one that is enqueued twice gets one.
// CHECK: OpEntryPoint Kernel %{{.*}} "parent"
// CHECK-NEXT: OpEntryPoint Kernel %[[PLAIN:[^ ]+]] "__parent_block_invoke_{{[0-9]+}}_kernel"
// CHECK-NEXT: OpEntryPoint Kernel %[[LOCAL:[^ ]+]] "__parent_block_invoke_{{[0-9]+}}_kernel"
// CHECK-NOT: OpEntryPoint
kernel void parent(global int *out, int value) {
    queue_t queue = get_default_queue();
    ndrange_t range = ndrange_1D(4);
    void (^plain)(void) = ^{ *out = value; };
    ^{ out[1] = 2; }();

    // A literal has 8 bytes and a pointer before its captures.
    // CHECK: OpEnqueueKernel {{.*}} %[[PLAIN]] %{{[^ ]+}} %uint_32 %uint_8{{$}}
    // NARROW: OpEnqueueKernel {{.*}} %uint_20 %uint_4{{$}}
    enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, plain);

    // CHECK: OpEnqueueKernel {{.*}} %[[LOCAL]] %{{[^ ]+}} %uint_16 %uint_8 %{{[^ ]+}} %{{[^ ]+$}}
    clk_event_t done;
    enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, range, 0, NULL, &done,
                   ^(local void *first, local void *second){ *(local int *)first = 1; }, 16, value);

    // CHECK: OpGetKernelWorkGroupSize %uint %[[PLAIN]]
    out[2] = get_kernel_work_group_size(plain) + (done == CLK_NULL_EVENT);
}
