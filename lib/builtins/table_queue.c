// Pipes, and device-side enqueue with its events.
#include "builtins/row.h"

#define PIPE(name, operation) ROW(name, NULL, 0, operation, .form = FORM_##operation, NEEDS(PIPES))
#define PIPE_QUERY(name, operation)                                                                \
    ROW(name, NULL, 0, operation, .form = FORM_PIPE_QUERY, NEEDS(PIPES))
#define GROUP_PIPE(name, operation, group_, feature)                                               \
    ROW(name, NULL, 0, GROUP_##operation, .form = FORM_##operation, .group = (group_),             \
        NEEDS_BOTH(PIPES, feature))
#define GROUP_PIPES(prefix, ...)                                                                   \
    GROUP_PIPE(prefix "reserve_read_pipe", RESERVE_READ_PIPE, __VA_ARGS__),                        \
        GROUP_PIPE(prefix "reserve_write_pipe", RESERVE_WRITE_PIPE, __VA_ARGS__),                  \
        GROUP_PIPE(prefix "commit_read_pipe", COMMIT_READ_PIPE, __VA_ARGS__),                      \
        GROUP_PIPE(prefix "commit_write_pipe", COMMIT_WRITE_PIPE, __VA_ARGS__)

#define ENQUEUE(name, signature, ...) ROW(name, signature, 0, __VA_ARGS__, NEEDS(DEVICE_ENQUEUE))
#define BLOCK_QUERY(name, operation) ENQUEUE(name, NULL, operation, .form = FORM_KERNEL_QUERY)
#define RANGE_QUERY(name, operation)                                                               \
    ROW(name, NULL, 0, operation, .form = FORM_KERNEL_NDRANGE_QUERY,                               \
        NEEDS_BOTH(DEVICE_ENQUEUE, SUBGROUPS))
#define SIZES "const private size_t*"

// clang-format off
static const BuiltinRow rows[] = {
    ENQUEUE("capture_event_profiling_info", "void(clk_event_t,clk_profiling_info,global void*)",
            CAPTURE_EVENT_PROFILING_INFO),
    PIPE("commit_read_pipe", COMMIT_READ_PIPE),
    PIPE("commit_write_pipe", COMMIT_WRITE_PIPE),
    ENQUEUE("create_user_event", "clk_event_t()", CREATE_USER_EVENT),
    ENQUEUE("enqueue_kernel", NULL, ENQUEUE_KERNEL, .form = FORM_ENQUEUE_KERNEL),
    ENQUEUE("enqueue_marker", "int(queue_t,uint,const generic clk_event_t*,generic clk_event_t*)",
            ENQUEUE_MARKER),
    ENQUEUE("get_default_queue", "queue_t()", GET_DEFAULT_QUEUE),
    RANGE_QUERY("get_kernel_max_sub_group_size_for_ndrange", KERNEL_MAX_SUB_GROUP_SIZE),
    BLOCK_QUERY("get_kernel_preferred_work_group_size_multiple",
                KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE),
    RANGE_QUERY("get_kernel_sub_group_count_for_ndrange", KERNEL_SUB_GROUP_COUNT),
    BLOCK_QUERY("get_kernel_work_group_size", KERNEL_WORK_GROUP_SIZE),
    PIPE_QUERY("get_pipe_max_packets", PIPE_MAX_PACKETS),
    PIPE_QUERY("get_pipe_num_packets", PIPE_NUM_PACKETS),
    ENQUEUE("is_valid_event", "bool(clk_event_t)", IS_VALID_EVENT),
    ROW("is_valid_reserve_id", "bool(reserve_id_t)", 0, IS_VALID_RESERVE_ID, NEEDS(PIPES)),
    ENQUEUE("ndrange_1D", "ndrange_t(size_t?size_t,size_t)", NDRANGE_1D),
    ENQUEUE("ndrange_2D", "ndrange_t(" SIZES "?" SIZES "," SIZES ")", NDRANGE_2D),
    ENQUEUE("ndrange_3D", "ndrange_t(" SIZES "?" SIZES "," SIZES ")", NDRANGE_3D),
    PIPE("read_pipe", READ_PIPE),
    ENQUEUE("release_event", "void(clk_event_t)", RELEASE_EVENT),
    PIPE("reserve_read_pipe", RESERVE_READ_PIPE),
    PIPE("reserve_write_pipe", RESERVE_WRITE_PIPE),
    ENQUEUE("retain_event", "void(clk_event_t)", RETAIN_EVENT),
    ENQUEUE("set_user_event_status", "void(clk_event_t,int)", SET_USER_EVENT_STATUS),
    GROUP_PIPES("sub_group_", GROUP_SUB_GROUP, SUBGROUPS),
    GROUP_PIPES("work_group_", GROUP_WORK_GROUP, NONE),
    PIPE("write_pipe", WRITE_PIPE),
};
// clang-format on

const BuiltinFamily builtin_queues = FAMILY(rows, "read_pipe");
