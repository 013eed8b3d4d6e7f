// Device-side enqueue. Few drivers have it, so the module's shape is checked instead of values.
// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s

// CHECK: OpCapability DeviceEnqueue
// CHECK-DAG: OpBuildNDRange {{%[^ ]+}} %ulong_8 %ulong_0 %ulong_0
// CHECK-DAG: OpBuildNDRange {{%[^ ]+}} %ulong_8 %ulong_4 %ulong_0
// CHECK: OpBuildNDRange {{%[^ ]+}} %ulong_8 %ulong_4 %ulong_100
// CHECK: [[SIZES:%[^ ]+]] = OpLoad %_arr_ulong_{{[a-z]+}}_2
// CHECK: OpBuildNDRange {{%[^ ]+}} [[SIZES]] [[NONE:%[^ ]+]] [[NONE]]
// CHECK: OpGetKernelNDrangeSubGroupCount
// CHECK: OpGetKernelNDrangeMaxSubGroupSize
// CHECK: OpGetKernelWorkGroupSize
// CHECK: OpGetKernelPreferredWorkGroupSizeMultiple
// CHECK: [[QUEUE:%[^ ]+]] = OpGetDefaultQueue
// CHECK: [[FIRST:%[^ ]+]] = OpPtrAccessChain
// CHECK: OpStore [[FIRST]] %ulong_16
// CHECK: [[SECOND:%[^ ]+]] = OpPtrAccessChain
// CHECK: OpStore [[SECOND]] %ulong_32
// CHECK: OpEnqueueKernel %uint [[QUEUE]] %uint_1 {{.*}} [[FIRST]] [[SECOND]]{{$}}
// CHECK: OpEnqueueMarker %uint [[QUEUE]] %uint_1
// CHECK: [[EVENT:%[^ ]+]] = OpCreateUserEvent
// CHECK: OpIsValidEvent %bool [[EVENT]]
// CHECK: OpRetainEvent [[EVENT]]
// CHECK: OpSetUserEventStatus [[EVENT]] %uint_0
// CHECK: OpCaptureEventProfilingInfo [[EVENT]] %uint_1
// CHECK: OpReleaseEvent [[EVENT]]
kernel void parent(global int *out) {
    size_t sizes[] = {2, 3};
    ndrange_t ranges[] = {ndrange_1D(8), ndrange_1D(8, 4), ndrange_1D(100, 8, 4), ndrange_2D(sizes)};
    void (^child)(void) = ^{ out[9] = 1; };
    out[0] = get_kernel_sub_group_count_for_ndrange(ranges[0], child);
    out[1] = get_kernel_max_sub_group_size_for_ndrange(ranges[1], child);
    out[2] = get_kernel_work_group_size(child);
    out[3] = get_kernel_preferred_work_group_size_multiple(child);

    queue_t queue = get_default_queue();
    clk_event_t done, marked;
    enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ranges[2], 0, NULL, &done,
                   ^(local void *a, local void *b) { out[8] = 1; }, 16u, 32u);
    enqueue_marker(queue, 1, &done, &marked);

    clk_event_t event = create_user_event();
    out[4] = is_valid_event(event);
    retain_event(event);
    set_user_event_status(event, CL_COMPLETE);
    capture_event_profiling_info(event, CLK_PROFILING_COMMAND_EXEC_TIME, out + 6);
    release_event(event);
}
