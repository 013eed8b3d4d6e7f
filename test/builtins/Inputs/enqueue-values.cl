// NEEDS: __opencl_c_device_enqueue
kernel void parent(global int *out) {
    queue_t queue = get_default_queue();
    int captured = 5;
    clk_event_t gate = create_user_event(), first, marked;
    size_t offset[] = {10, 20}, sizes[] = {4, 6}, group[] = {2, 3};

    out[0] = is_valid_event(gate); // EXPECT: 1
    out[1] = enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_2D(offset, sizes, group), 1,
                            &gate, &first, ^{
                                atomic_add(out + 4, captured);
                                atomic_max(out + 5, (int)get_global_id(1));
                                out[6] = get_local_size(1);
                            }); // EXPECT: 0
    out[2] = enqueue_marker(queue, 1, &first, &marked); // EXPECT: 0
    out[3] = get_kernel_work_group_size(^{ out[63] = 1; }) > 0; // EXPECT: 1
    // EXPECT: 120 25 3

    void (^second)(local void *, local void *) = ^(local void *a, local void *b) {
        local int *low = a, *high = b;
        int id = get_local_id(0);
        low[id] = id;
        high[id] = out[4] + id;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[7 + id] = low[1 - id] + high[1 - id]; // EXPECT: 122 120
    };
    enqueue_kernel(queue, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(2, 2), 1, &marked, NULL, second,
                   8u, 16u);
    set_user_event_status(gate, CL_COMPLETE);
    release_event(gate);
    release_event(first);
    release_event(marked);
}
