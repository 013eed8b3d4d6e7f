// Pipes, and device-side enqueue with its events.
#include "builtins/row.h"

#define PIPE(name, form_, ...)                                                                     \
    ROW(name, NULL, 0, EFFECT, __VA_ARGS__, .form = FORM_##form_, CAPABILITY(Pipes), NEEDS(PIPES))
#define GROUP_PIPE(name, form_, op, group_, feature)                                               \
    ROW(name, NULL, 0, COLLECTIVE, INSTRUCTION(Group##op), .flags = TAKES_SCOPE,                   \
        .form = FORM_##form_, .group = (group_), CAPABILITY(Pipes), NEEDS_BOTH(PIPES, feature))
#define GROUP_PIPES(prefix, ...)                                                                   \
    GROUP_PIPE(prefix "reserve_read_pipe", RESERVE_READ_PIPE, ReserveReadPipePackets,              \
               __VA_ARGS__),                                                                       \
        GROUP_PIPE(prefix "reserve_write_pipe", RESERVE_WRITE_PIPE, ReserveWritePipePackets,       \
                   __VA_ARGS__),                                                                   \
        GROUP_PIPE(prefix "commit_read_pipe", COMMIT_READ_PIPE, CommitReadPipe, __VA_ARGS__),      \
        GROUP_PIPE(prefix "commit_write_pipe", COMMIT_WRITE_PIPE, CommitWritePipe, __VA_ARGS__)

#define ENQUEUE(name, signature, ...)                                                              \
    ROW(name, signature, 0, EFFECT, __VA_ARGS__, CAPABILITY(DeviceEnqueue), NEEDS(DEVICE_ENQUEUE))
#define EVENT(name, signature, op) ENQUEUE(name, signature, INSTRUCTION(op))
#define BLOCK_QUERY(name, op) ENQUEUE(name, NULL, INSTRUCTION(op), .form = FORM_KERNEL_QUERY)
#define RANGE_QUERY(name, op)                                                                      \
    ROW(name, NULL, 0, EFFECT, INSTRUCTION(op), .form = FORM_KERNEL_NDRANGE_QUERY,                 \
        CAPABILITY(DeviceEnqueue), NEEDS_BOTH(DEVICE_ENQUEUE, SUBGROUPS))
#define SIZES "const private size_t*"

// clang-format off
static const BuiltinRow rows[] = {
    EVENT("capture_event_profiling_info", "void(clk_event_t,clk_profiling_info,global void*)",
          CaptureEventProfilingInfo),
    PIPE("commit_read_pipe", COMMIT_READ_PIPE, INSTRUCTION(CommitReadPipe)),
    PIPE("commit_write_pipe", COMMIT_WRITE_PIPE, INSTRUCTION(CommitWritePipe)),
    EVENT("create_user_event", "clk_event_t()", CreateUserEvent),
    ENQUEUE("enqueue_kernel", NULL, LOWER_ENQUEUE, CODE(SpvOpEnqueueKernel),
            .form = FORM_ENQUEUE_KERNEL),
    EVENT("enqueue_marker", "int(queue_t,uint,const generic clk_event_t*,generic clk_event_t*)",
          EnqueueMarker),
    EVENT("get_default_queue", "queue_t()", GetDefaultQueue),
    RANGE_QUERY("get_kernel_max_sub_group_size_for_ndrange", GetKernelNDrangeMaxSubGroupSize),
    BLOCK_QUERY("get_kernel_preferred_work_group_size_multiple",
                GetKernelPreferredWorkGroupSizeMultiple),
    RANGE_QUERY("get_kernel_sub_group_count_for_ndrange", GetKernelNDrangeSubGroupCount),
    BLOCK_QUERY("get_kernel_work_group_size", GetKernelWorkGroupSize),
    PIPE("get_pipe_max_packets", PIPE_QUERY, INSTRUCTION(GetMaxPipePackets)),
    PIPE("get_pipe_num_packets", PIPE_QUERY, INSTRUCTION(GetNumPipePackets)),
    ENQUEUE("is_valid_event", "bool(clk_event_t)", INSTRUCTION(IsValidEvent), .flags = GIVES_BOOL),
    ROW("is_valid_reserve_id", "bool(reserve_id_t)", 0, PURE, INSTRUCTION(IsValidReserveId),
        .flags = GIVES_BOOL, CAPABILITY(Pipes), NEEDS(PIPES)),
    ENQUEUE("ndrange_1D", "ndrange_t(size_t?size_t,size_t)", LOWER_NDRANGE, CODES(1)),
    ENQUEUE("ndrange_2D", "ndrange_t(" SIZES "?" SIZES "," SIZES ")", LOWER_NDRANGE, CODES(2)),
    ENQUEUE("ndrange_3D", "ndrange_t(" SIZES "?" SIZES "," SIZES ")", LOWER_NDRANGE, CODES(3)),
    PIPE("read_pipe", READ_PIPE, LOWER_PIPE_ACCESS, CODES(SpvOpReadPipe, SpvOpReservedReadPipe)),
    EVENT("release_event", "void(clk_event_t)", ReleaseEvent),
    PIPE("reserve_read_pipe", RESERVE_READ_PIPE, INSTRUCTION(ReserveReadPipePackets)),
    PIPE("reserve_write_pipe", RESERVE_WRITE_PIPE, INSTRUCTION(ReserveWritePipePackets)),
    EVENT("retain_event", "void(clk_event_t)", RetainEvent),
    EVENT("set_user_event_status", "void(clk_event_t,int)", SetUserEventStatus),
    GROUP_PIPES("sub_group_", GROUP_SUB_GROUP, SUBGROUPS),
    GROUP_PIPES("work_group_", GROUP_WORK_GROUP, NONE),
    PIPE("write_pipe", WRITE_PIPE, LOWER_PIPE_ACCESS,
         CODES(SpvOpWritePipe, SpvOpReservedWritePipe)),
};
// clang-format on

const BuiltinFamily builtin_queues = FAMILY(rows, "read_pipe");
