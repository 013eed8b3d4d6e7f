// NEEDS: __opencl_c_pipes
// ARGUMENT: pipe
kernel void produce(global int *out, write_only pipe int packets) {
    int id = get_local_id(0), value = 10 + id;
    reserve_id_t reservation = work_group_reserve_write_pipe(packets, 4);
    write_pipe(packets, reservation, 3 - id, &value);
    work_group_commit_write_pipe(packets, reservation);
    if (id) return;
    out[0] = write_pipe(packets, &(int){77});                       // EXPECT: 0
    out[1] = is_valid_reserve_id(reserve_write_pipe(packets, 999)); // EXPECT: 0
    out[2] = get_pipe_max_packets(packets);                         // EXPECT: 16
}

kernel void consume(global int *out, read_only pipe int packets) {
    if (get_local_id(0)) return;
    out[3] = get_pipe_num_packets(packets);        // EXPECT: 5
    reserve_id_t reservation = reserve_read_pipe(packets, 4);
    out[4] = is_valid_reserve_id(reservation);     // EXPECT: 1
    for (int i = 0; i < 4; i++)
        read_pipe(packets, reservation, i, out + 5 + i); // EXPECT: 13 12 11 10
    commit_read_pipe(packets, reservation);
    read_pipe(packets, out + 9);                   // EXPECT: 77
    out[10] = read_pipe(packets, out + 11) < 0;    // EXPECT: 1
}
