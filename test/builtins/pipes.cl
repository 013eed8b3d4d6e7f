// Pipes. Few drivers have them, so the module's shape is checked instead of values.
// RUN: %spirv -cl-std=CL2.0 --target-env=opencl2.0 --spirv-max-version=1.0 %s | FileCheck %s
typedef struct { long key; int value; } Packet;

// CHECK: OpCapability Pipes
// CHECK: OpReadPipe %uint [[IN:%[^ ]+]] {{%[^ ]+}} %uint_16 %uint_8
// CHECK: OpWritePipe %uint [[OUT:%[^ ]+]] {{%[^ ]+}} %uint_4 %uint_4
// CHECK: [[ID:%[^ ]+]] = OpReserveReadPipePackets {{%[^ ]+}} [[IN]] %uint_3 %uint_16 %uint_8
// CHECK: OpIsValidReserveId %bool [[ID]]
// CHECK: OpReservedReadPipe %uint [[IN]] [[ID]] %uint_1 {{%[^ ]+}} %uint_16 %uint_8
// CHECK: OpCommitReadPipe [[IN]] [[ID]] %uint_16 %uint_8
// CHECK: [[ID:%[^ ]+]] = OpGroupReserveWritePipePackets {{%[^ ]+}} %uint_2 [[OUT]] %uint_5 %uint_4
// CHECK: OpReservedWritePipe %uint [[OUT]] [[ID]] %uint_0 {{%[^ ]+}} %uint_4 %uint_4
// CHECK: OpGroupCommitWritePipe %uint_2 [[OUT]] [[ID]] %uint_4 %uint_4
// CHECK: OpGroupReserveReadPipePackets {{%[^ ]+}} %uint_3 [[IN]]
// CHECK: OpGroupCommitReadPipe %uint_3 [[IN]]
// CHECK: OpReserveWritePipePackets {{%[^ ]+}} [[OUT]]
// CHECK: OpCommitWritePipe [[OUT]]
// CHECK: OpGetNumPipePackets %uint [[IN]] %uint_16 %uint_8
// CHECK: OpGetMaxPipePackets %uint [[OUT]] %uint_4 %uint_4
kernel void move(read_only pipe Packet in, write_only pipe int out, global int *results) {
    Packet packet;
    results[0] = read_pipe(in, &packet);
    results[1] = write_pipe(out, &packet.value);

    reserve_id_t id = reserve_read_pipe(in, 3);
    results[2] = is_valid_reserve_id(id);
    read_pipe(in, id, 1, &packet);
    commit_read_pipe(in, id);

    id = work_group_reserve_write_pipe(out, 5);
    write_pipe(out, id, 0, results);
    work_group_commit_write_pipe(out, id);

    sub_group_commit_read_pipe(in, sub_group_reserve_read_pipe(in, 1));
    commit_write_pipe(out, reserve_write_pipe(out, 1));
    results[3] = get_pipe_num_packets(in);
    results[4] = get_pipe_max_packets(out);
}
