// RUN: %execute -cl-std=CL3.0 -w -fsanitize=broadcast %s
// RANGE: 3 2
// NEEDS: __opencl_c_work_group_collective_functions
kernel void test(global int *out) {
    int z = out[1023], me = get_local_linear_id();
    // PRINTS-NOT: .cl:7:
    out[me] = work_group_broadcast(me, z + 2, 1); // EXPECT: 5 5 5 5 5 5
    // PRINTS: .cl:9:5: runtime error: work_group_broadcast id (1, 2000000) is out of range for a work-group of size (3, 2, 1)
    work_group_broadcast(me, 1, z + 2000000);
    // PRINTS: .cl:11:5: runtime error: work_group_broadcast id varies from (0, 1) to (2, 1) within a work-group of size (3, 2, 1)
    work_group_broadcast(1.0f, get_local_id(0), 1);
    // PRINTS: .cl:13:5: runtime error: work_group_broadcast id 1 is 1-dimensional, but the launch has a 2-dimensional work-group of size (3, 2, 1)
    work_group_broadcast(me, 1);
    // PRINTS: .cl:15:5: runtime error: work_group_broadcast id (0, 0, 0) is 3-dimensional, but
    work_group_broadcast(me, 0, 0, 0);
}
