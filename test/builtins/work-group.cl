// RUN: %execute -cl-std=CL3.0 %s
// NEEDS: __opencl_c_work_group_collective_functions
// RANGE: 2 2 2
// The work-item whose linear id is 3 reports.
#define PUT(call)                                                                                  \
    result = call;                                                                                 \
    if (id == 3) *out++ = result

kernel void test(global int *out) {
    int id = get_local_linear_id(), x = id - 2, result;
    PUT(work_group_all(x) != 0);                      // EXPECT: 0
    PUT(work_group_all(x + 4) != 0);                  // EXPECT: 1
    PUT(work_group_any(x == 5) != 0);                 // EXPECT: 1
    PUT(work_group_broadcast(x, 0, 1, 1));            // EXPECT: 4
    PUT(work_group_reduce_add(x));                    // EXPECT: 12
    PUT(work_group_reduce_min(x));                    // EXPECT: -2
    PUT(work_group_reduce_min((uint)x));              // EXPECT: 0
    PUT(work_group_reduce_max((uint)x));              // EXPECT: -1
    PUT(work_group_reduce_max(x * 2.0f));             // EXPECT: 10
    PUT(work_group_scan_inclusive_add((long)x));      // EXPECT: -2
    PUT(work_group_scan_exclusive_add((float)x));     // EXPECT: -3
    PUT(work_group_scan_inclusive_max(x));            // EXPECT: 1
    PUT(work_group_scan_exclusive_min(-(float)id));   // EXPECT: -2
}
