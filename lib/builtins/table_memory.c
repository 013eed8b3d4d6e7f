// Functions that convert, move or print data.
#include "builtins/row.h"

#define AS(name, ...) ROW(name, NULL, 0, PURE, __VA_ARGS__, .form = FORM_REINTERPRET)
#define TO_SPACE(name, space)                                                                      \
    ROW(name, NULL, 0, PURE, LOWER_TO_SPACE, CODES(space), .form = FORM_TO_SPACE,                  \
        NEEDS(GENERIC_ADDRESS_SPACE))

#define COPY_ROW(name, signature, types, ...)                                                      \
    ROW(name, signature, types, COLLECTIVE, __VA_ARGS__, .group = GROUP_WORK_GROUP)
#define COPY(name, sizes)                                                                          \
    COPY_ROW(name, "event_t(local T*,const global T*," sizes ",event_t)", NUMBERS | ANY_WIDTH,     \
             LOWER_ASYNC_COPY),                                                                    \
        COPY_ROW(name, "event_t(global T*,const local T*," sizes ",event_t)", NUMBERS | ANY_WIDTH, \
                 LOWER_ASYNC_COPY)
#define BLOCK_COPY(name, sizes)                                                                    \
    COPY_ROW(name, "event_t(local void*,size_t,const global void*," sizes ",event_t)", 0,          \
             LOWER_NEVER, NEEDS(KHR_EXTENDED_ASYNC_COPIES)),                                       \
        COPY_ROW(name, "event_t(global void*,size_t,const local void*," sizes ",event_t)", 0,      \
                 LOWER_NEVER, NEEDS(KHR_EXTENDED_ASYNC_COPIES))
#define SIX_SIZES "size_t,size_t,size_t,size_t,size_t,size_t"

#define SHUFFLE(name, width, vectors, instruction)                                                 \
    ROW(name, "S" width "(" vectors ",U" width ")", NUMBERS | (VECTORS & ~WIDTH_3), PURE,          \
        EXTENDED(instruction))
#define SHUFFLES(name, ...)                                                                        \
    SHUFFLE(name, "2", __VA_ARGS__), SHUFFLE(name, "4", __VA_ARGS__),                              \
        SHUFFLE(name, "8", __VA_ARGS__), SHUFFLE(name, "16", __VA_ARGS__)

#define LOAD_FROM(space, name, element, types, scalar, vector)                                     \
    ROW(name, "T(size_t,const " space " " element "*)", types, READS, LOWER_VECTOR_LOAD,           \
        CODES(OpenCLstd_##scalar, OpenCLstd_##vector))
#define LOAD(...) LOAD_FROM("any", __VA_ARGS__), LOAD_FROM("constant", __VA_ARGS__)
#define STORE(name, element, types, scalar, vector)                                                \
    ROW(name, "void(T,size_t,any " element "*)", types, WRITES, LOWER_VECTOR_STORE,                \
        CODES(OpenCLstd_##scalar, OpenCLstd_##vector))

// clang-format off
static const BuiltinRow rows[] = {
    AS("as_%f%w", DEFINE_TYPE),
    AS("as_%i%w", DEFINE_TYPE),
    AS("as_intptr_t", DEFINE_SIZE, CODES(true)),
    AS("as_ptrdiff_t", DEFINE_SIZE, CODES(true)),
    AS("as_size_t", DEFINE_SIZE, CODES(false)),
    AS("as_uintptr_t", DEFINE_SIZE, CODES(false)),
    COPY("async_work_group_copy", "size_t"),
    BLOCK_COPY("async_work_group_copy_2D2D", SIX_SIZES),
    BLOCK_COPY("async_work_group_copy_3D3D", SIX_SIZES ",size_t,size_t,size_t"),
    ROW("async_work_group_copy_fence", "void(cl_mem_fence_flags)", 0, COLLECTIVE, LOWER_NEVER,
        .group = GROUP_WORK_GROUP, NEEDS(KHR_ASYNC_WORK_GROUP_COPY_FENCE)),
    COPY("async_work_group_strided_copy", "size_t,size_t"),
    ROW("convert_%f%w%r", "D(T)", NUMBERS, PURE, LOWER_CONVERT),
    ROW("convert_%i%w%s%r", "D(T)", NUMBERS, PURE, LOWER_CONVERT),
    ROW("get_fence", "cl_mem_fence_flags(generic void*)", 0, PURE, LOWER_GET_FENCE,
        NEEDS(GENERIC_ADDRESS_SPACE)),
    ROW("get_fence", "cl_mem_fence_flags(const generic void*)", 0, PURE, LOWER_GET_FENCE,
        NEEDS(GENERIC_ADDRESS_SPACE)),
    ROW("prefetch", "void(const global T*,size_t)", NUMBERS | ANY_WIDTH, EFFECT,
        EXTENDED(Prefetch)),
    ROW("printf", NULL, 0, EFFECT, LOWER_PRINTF, .form = FORM_PRINTF, SINCE(1_2)),
    SHUFFLES("shuffle", "T", Shuffle),
    SHUFFLES("shuffle2", "T,T", Shuffle2),
    TO_SPACE("to_global", SPACE_GLOBAL),
    TO_SPACE("to_local", SPACE_LOCAL),
    TO_SPACE("to_private", SPACE_PRIVATE),
    LOAD("vload%n", "S", NUMBERS, Vloadn, Vloadn),
    LOAD("vload_half%w", "half", KIND(FLOAT), Vload_half, Vload_halfn),
    LOAD("vloada_half%w", "half", KIND(FLOAT), Vload_half, Vloada_halfn),
    STORE("vstore%n", "S", NUMBERS, Vstoren, Vstoren),
    STORE("vstore_half%w%r", "half", KIND(FLOAT) | KIND(DOUBLE), Vstore_half, Vstore_halfn),
    STORE("vstorea_half%w%r", "half", KIND(FLOAT) | KIND(DOUBLE), Vstore_half, Vstorea_halfn),
    ROW("wait_group_events", "void(int,own event_t*)", 0, COLLECTIVE, INSTRUCTION(GroupWaitEvents),
        .flags = TAKES_SCOPE, .group = GROUP_WORK_GROUP),
};
// clang-format on

const BuiltinFamily builtin_memory = FAMILY(rows, "as_int");
