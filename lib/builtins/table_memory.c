// Functions that convert, move or print data.
#include "builtins/row.h"

#define AS(name, what, value_)                                                                     \
    ROW(name, NULL, 0, REINTERPRET, .form = FORM_REINTERPRET, .definition = DEFINE_##what,         \
        .value = (value_))
#define TO_SPACE(name, space)                                                                      \
    ROW(name, NULL, 0, TO_##space, .form = FORM_TO_SPACE, .value = SPACE_##space,                  \
        NEEDS(GENERIC_ADDRESS_SPACE))
#define BFLOAT16(width)                                                                            \
    ROW("intel_convert_bfloat16" width "_as_ushort" width, "ushort" width "(float" width ")", 0,   \
        TO_BFLOAT16, NEEDS(INTEL_BFLOAT16_CONVERSIONS)),                                           \
        ROW("intel_convert_as_bfloat16" width "_float" width, "float" width "(ushort" width ")",   \
            0, FROM_BFLOAT16, NEEDS(INTEL_BFLOAT16_CONVERSIONS))

#define COPY_ROW(...) ROW(__VA_ARGS__, .group = GROUP_WORK_GROUP)
#define COPY(name, sizes, operation)                                                               \
    COPY_ROW(name, "event_t(local T*,const global T*," sizes ",event_t)", NUMBERS | ANY_WIDTH,     \
             operation),                                                                           \
        COPY_ROW(name, "event_t(global T*,const local T*," sizes ",event_t)", NUMBERS | ANY_WIDTH, \
                 operation)
#define BLOCK_COPY(name, sizes, operation)                                                         \
    COPY_ROW(name, "event_t(local void*,size_t,const global void*," sizes ",event_t)", 0,          \
             operation, NEEDS(KHR_EXTENDED_ASYNC_COPIES)),                                         \
        COPY_ROW(name, "event_t(global void*,size_t,const local void*," sizes ",event_t)", 0,      \
                 operation, NEEDS(KHR_EXTENDED_ASYNC_COPIES))
#define SIX_SIZES "size_t,size_t,size_t,size_t,size_t,size_t"

#define SHUFFLE_TO(name, width, vectors, operation)                                                \
    ROW(name, "S" width "(" vectors ",U" width ")", NUMBERS | (VECTORS & ~WIDTH_3), operation)
#define SHUFFLES(name, ...)                                                                        \
    SHUFFLE_TO(name, "2", __VA_ARGS__), SHUFFLE_TO(name, "4", __VA_ARGS__),                        \
        SHUFFLE_TO(name, "8", __VA_ARGS__), SHUFFLE_TO(name, "16", __VA_ARGS__)

#define LOAD_FROM(space, name, element, types, operation)                                          \
    ROW(name, "T(size_t,const " space " " element "*)", types, operation)
#define LOAD(...) LOAD_FROM("any", __VA_ARGS__), LOAD_FROM("constant", __VA_ARGS__)
#define STORE(name, element, types, operation)                                                     \
    ROW(name, "void(T,size_t,any " element "*)", types, operation)

// clang-format off
static const BuiltinRow rows[] = {
    AS("as_%f%w", TYPE, 0),
    AS("as_%i%w", TYPE, 0),
    AS("as_intptr_t", SIZE, true),
    AS("as_ptrdiff_t", SIZE, true),
    AS("as_size_t", SIZE, false),
    AS("as_uintptr_t", SIZE, false),
    COPY("async_work_group_copy", "size_t", ASYNC_COPY),
    BLOCK_COPY("async_work_group_copy_2D2D", SIX_SIZES, ASYNC_COPY_2D),
    BLOCK_COPY("async_work_group_copy_3D3D", SIX_SIZES ",size_t,size_t,size_t", ASYNC_COPY_3D),
    COPY_ROW("async_work_group_copy_fence", "void(cl_mem_fence_flags)", 0, ASYNC_COPY_FENCE,
             NEEDS(KHR_ASYNC_WORK_GROUP_COPY_FENCE)),
    COPY("async_work_group_strided_copy", "size_t,size_t", ASYNC_STRIDED_COPY),
    ROW("convert_%f%w%r", "D(T)", NUMBERS, CONVERT),
    ROW("convert_%i%w%s%r", "D(T)", NUMBERS, CONVERT),
    ROW("get_fence", "cl_mem_fence_flags(generic void*)", 0, GET_FENCE,
        NEEDS(GENERIC_ADDRESS_SPACE)),
    ROW("get_fence", "cl_mem_fence_flags(const generic void*)", 0, GET_FENCE,
        NEEDS(GENERIC_ADDRESS_SPACE)),
    BFLOAT16(""), BFLOAT16("2"), BFLOAT16("3"), BFLOAT16("4"), BFLOAT16("8"), BFLOAT16("16"),
    ROW("prefetch", "void(const global T*,size_t)", NUMBERS | ANY_WIDTH, PREFETCH),
    ROW("printf", NULL, 0, PRINTF, .form = FORM_PRINTF, SINCE(1_2)),
    SHUFFLES("shuffle", "T", SHUFFLE),
    SHUFFLES("shuffle2", "T,T", SHUFFLE2),
    TO_SPACE("to_global", GLOBAL),
    TO_SPACE("to_local", LOCAL),
    TO_SPACE("to_private", PRIVATE),
    LOAD("vload%n", "S", NUMBERS, VLOAD),
    LOAD("vload_half%w", "half", KIND(FLOAT), VLOAD_HALF),
    LOAD("vloada_half%w", "half", KIND(FLOAT), VLOADA_HALF),
    STORE("vstore%n", "S", NUMBERS, VSTORE),
    STORE("vstore_half%w%r", "half", KIND(FLOAT) | KIND(DOUBLE), VSTORE_HALF),
    STORE("vstorea_half%w%r", "half", KIND(FLOAT) | KIND(DOUBLE), VSTOREA_HALF),
    COPY_ROW("wait_group_events", "void(int,own event_t*)", 0, WAIT_GROUP_EVENTS),
};
// clang-format on

const BuiltinFamily builtin_memory = FAMILY(rows, "as_int");
