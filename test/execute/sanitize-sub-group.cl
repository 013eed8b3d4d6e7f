// RUN: %execute -cl-std=CL3.0 -w -fsanitize=broadcast %s
// RANGE: 2
// NEEDS: cl_khr_subgroups
kernel void test(global int *out) {
    int z = out[1023], me = get_local_id(0);
    // PRINTS-NOT: .cl:7:
    out[me] = sub_group_broadcast(me + 5, z + 1); // EXPECT: 6 6
    // PRINTS: .cl:9:5: runtime error: sub_group_broadcast id 1000 is out of range for a sub-group of size 2
    sub_group_broadcast(me, z + 1000);
    // PRINTS: .cl:11:5: runtime error: sub_group_broadcast id varies from 0 to 1 within a sub-group of size 2
    sub_group_broadcast(me, me);
}
