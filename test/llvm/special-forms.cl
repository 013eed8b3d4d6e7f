// The built-ins that Clang does not mangle, and their way through llvm-spirv.
// RUN: %oclcc -cl-std=CL2.0 -emit-llvm -S %s -o - | FileCheck %s
// RUN: %if llvm-spirv %{ %spirv -cl-std=CL2.0 --optimizer=llvm -O2 %s | FileCheck %s --check-prefix=SPIRV %}
// RUN: %if llvm-spirv %{ %oclcc -cl-std=CL2.0 -emit-llvm -c %s -o - | %llvm-spirv --spirv-max-version=1.3 - -o - | spirv-val - %}

// CHECK-LABEL: @pipes(
// CHECK: call spir_func i32 @__read_pipe_2(target("spirv.Pipe", 0) %in, ptr addrspace(4) %{{.*}}, i32 16, i32 16)
// CHECK: [[ID:%.*]] = call spir_func target("spirv.ReserveId") @__work_group_reserve_write_pipe(target("spirv.Pipe", 1) %out, i32 2, i32 16, i32 16)
// CHECK: call spir_func zeroext i1 @_Z19is_valid_reserve_id13ocl_reserveid(target("spirv.ReserveId") [[ID]])
// CHECK: call spir_func i32 @__write_pipe_4(target("spirv.Pipe", 1) %out, target("spirv.ReserveId") [[ID]], i32 1, ptr addrspace(4) %{{.*}}, i32 16, i32 16)
// CHECK: call spir_func void @__work_group_commit_write_pipe(target("spirv.Pipe", 1) %out, target("spirv.ReserveId") [[ID]], i32 16, i32 16)
// CHECK: call spir_func i32 @__get_pipe_num_packets_ro(target("spirv.Pipe", 0) %in, i32 16, i32 16)
// CHECK: call spir_func i32 @__get_pipe_max_packets_wo(target("spirv.Pipe", 1) %out, i32 16, i32 16)
// SPIRV-DAG: OpReadPipe
// SPIRV-DAG: OpReservedWritePipe
// SPIRV-DAG: OpGroupCommitWritePipe
kernel void pipes(read_only pipe float4 in, write_only pipe float4 out, global uint *counts) {
    float4 packet;
    read_pipe(in, &packet);
    reserve_id_t id = work_group_reserve_write_pipe(out, 2);
    counts[0] = is_valid_reserve_id(id);
    write_pipe(out, id, 1, &packet);
    work_group_commit_write_pipe(out, id);
    counts[1] = get_pipe_num_packets(in);
    counts[2] = get_pipe_max_packets(out);
}

// CHECK-LABEL: @spaces(
// CHECK: call spir_func ptr addrspace(1) @__to_global(ptr addrspace(4)
// CHECK: call spir_func ptr addrspace(3) @__to_local(ptr addrspace(4)
// CHECK: call spir_func ptr @__to_private(ptr addrspace(4)
// CHECK: call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) %{{.*}}, i32 %{{.*}}, <2 x float> %value, ptr addrspace(2) %{{.*}})
// SPIRV-DAG: OpGenericCastToPtrExplicit {{.*}} Workgroup
// SPIRV-DAG: printf
kernel void spaces(global int *out, float2 value) {
    int *any = out;
    out[0] = to_global(any) != 0;
    out[1] = to_local(any) != 0;
    out[2] = to_private(any) != 0;
    printf("%d %v2hlf %s\n", out[3], value, "text");
}

void (^const at_program_scope)(void) = ^{};

// CHECK-LABEL: @enqueues(
// CHECK: call spir_func void @_Z10ndrange_1Dm(ptr sret({{.*}}) align 8 %{{.*}}, i64 4)
// CHECK: call spir_func i32 @__enqueue_kernel_basic(target("spirv.Queue") %queue, i32 0, ptr byval({{.*}}) %{{.*}}, ptr addrspace(4) addrspacecast (ptr @{{.*}} to ptr addrspace(4)), ptr addrspace(4) %{{.*}})
// CHECK: call spir_func i32 @__enqueue_kernel_basic_events(target("spirv.Queue") %queue, i32 0, ptr %{{.*}}, i32 0, ptr addrspace(4) null, ptr addrspace(4) %
// CHECK: call spir_func i32 @__enqueue_kernel_varargs({{.*}}, i32 1, ptr %{{.*}})
// CHECK: call spir_func i32 @__enqueue_kernel_events_varargs({{.*}}, i32 2, ptr %{{.*}})
// CHECK: call spir_func i32 @__get_kernel_work_group_size_impl(ptr addrspace(4) addrspacecast
// CHECK: call spir_func i32 @__get_kernel_sub_group_count_for_ndrange_impl(ptr %{{.*}}, ptr addrspace(4) addrspacecast
// SPIRV-DAG: OpEnqueueKernel
// SPIRV-DAG: OpGetKernelWorkGroupSize
// SPIRV-DAG: OpGetKernelNDrangeSubGroupCount
kernel void enqueues(global int *out, queue_t queue) {
    ndrange_t range = ndrange_1D(4);
    clk_event_t event = CLK_NULL_EVENT;
    void (^fill)(void) = ^{ out[0] = 1; };
    enqueue_kernel(queue, 0, range, fill);
    enqueue_kernel(queue, 0, range, 0, NULL, &event, fill);
    enqueue_kernel(queue, 0, range, ^(local void *a) { out[1] = 2; }, 4u);
    enqueue_kernel(queue, 0, range, 1, &event, NULL, ^(local void *a, local void *b) {}, 4u, 8u);
    out[2] = get_kernel_work_group_size(fill);
    out[3] = get_kernel_sub_group_count_for_ndrange(range, fill);
    out[4] = event == CLK_NULL_EVENT || queue == CLK_NULL_QUEUE;
    enqueue_kernel(queue, 0, range, at_program_scope);
    double16 wide = out[5];
    enqueue_kernel(queue, 0, range, ^{ out[0] = wide.s7; });
}

// The sizes are a part of a longer array.
// CHECK-LABEL: @ranges(
// CHECK: [[SIZES:%.*]] = alloca [2 x i64]
// CHECK: call spir_func void @_Z10ndrange_2DPKm(ptr {{.*}}, ptr [[SIZES]])
// SPIRV-DAG: OpBuildNDRange
kernel void ranges(queue_t queue, int start) {
    size_t sizes[4] = {1, 2, 3, 4};
    enqueue_kernel(queue, 0, ndrange_2D(sizes + start), ^{});
}
