// Built-in types and enumeration constants. The keywords are here too, for signatures to name.
#include "builtins/internal.h"

#define DEFINE(name, what, ...) ROW(name, NULL, 0, NONE, .definition = DEFINE_##what, __VA_ARGS__)
#define TYPE(name, kind, ...) DEFINE(name, TYPE, .value = TYPE_##kind, __VA_ARGS__)
#define SIZE(name, is_signed) DEFINE(name, SIZE, .value = (is_signed))
#define IMAGE(name, shape, ...) DEFINE(name, IMAGE, .value = (shape), __VA_ARGS__)
#define ATOMIC(name, element, ...)                                                                 \
    ROW(name, element, 0, NONE, .definition = DEFINE_ATOMIC, SINCE(2_0), __VA_ARGS__)
#define CONSTANT(name, value_, ...) DEFINE(name, CONSTANT, .value = (value_), __VA_ARGS__)
#define ALWAYS NEEDS(NONE)
#define MSAA NEEDS(KHR_GL_MSAA_SHARING)

// clang-format off
static const BuiltinRow rows[] = {
    ATOMIC("atomic_double", "double", NEEDS(FP64)),
    ATOMIC("atomic_flag", "int", ALWAYS),
    ATOMIC("atomic_float", "float", ALWAYS),
    ATOMIC("atomic_half", "half", NEEDS_BOTH(EXT_FLOAT_ATOMICS, KHR_FP16)),
    ATOMIC("atomic_int", "int", ALWAYS),
    ATOMIC("atomic_intptr_t", "intptr_t", ALWAYS),
    ATOMIC("atomic_long", "long", ALWAYS),
    ATOMIC("atomic_ptrdiff_t", "ptrdiff_t", ALWAYS),
    ATOMIC("atomic_size_t", "size_t", ALWAYS),
    ATOMIC("atomic_uint", "uint", ALWAYS),
    ATOMIC("atomic_uintptr_t", "uintptr_t", ALWAYS),
    ATOMIC("atomic_ulong", "ulong", ALWAYS),
    TYPE("bool", BOOL, ALWAYS),
    TYPE("char%w", CHAR, ALWAYS),
    TYPE("cl_mem_fence_flags", UINT, ALWAYS),
    TYPE("clk_event_t", CLK_EVENT, NEEDS(DEVICE_ENQUEUE)),
    TYPE("clk_profiling_info", INT, SINCE(2_0)),
    TYPE("double%w", DOUBLE, NEEDS(FP64)),
    TYPE("event_t", EVENT, ALWAYS),
    TYPE("float%w", FLOAT, ALWAYS),
    TYPE("half%w", HALF, NEEDS(KHR_FP16)),
    IMAGE("image1d_array_t", IMAGE_1D | IMAGE_ARRAY, NEEDS(IMAGES)),
    IMAGE("image1d_buffer_t", IMAGE_BUFFER, NEEDS(IMAGES)),
    IMAGE("image1d_t", IMAGE_1D, NEEDS(IMAGES)),
    IMAGE("image2d_array_depth_t", IMAGE_2D | IMAGE_ARRAY | IMAGE_DEPTH, NEEDS(KHR_DEPTH_IMAGES)),
    IMAGE("image2d_array_msaa_depth_t", IMAGE_2D | IMAGE_ARRAY | IMAGE_MSAA | IMAGE_DEPTH, MSAA),
    IMAGE("image2d_array_msaa_t", IMAGE_2D | IMAGE_ARRAY | IMAGE_MSAA, MSAA),
    IMAGE("image2d_array_t", IMAGE_2D | IMAGE_ARRAY, NEEDS(IMAGES)),
    IMAGE("image2d_depth_t", IMAGE_2D | IMAGE_DEPTH, NEEDS(KHR_DEPTH_IMAGES)),
    IMAGE("image2d_msaa_depth_t", IMAGE_2D | IMAGE_MSAA | IMAGE_DEPTH, MSAA),
    IMAGE("image2d_msaa_t", IMAGE_2D | IMAGE_MSAA, MSAA),
    IMAGE("image2d_t", IMAGE_2D, NEEDS(IMAGES)),
    IMAGE("image3d_t", IMAGE_3D, NEEDS(IMAGES)),
    TYPE("int%w", INT, ALWAYS),
    SIZE("intptr_t", true),
    TYPE("kernel_enqueue_flags_t", INT, SINCE(2_0)),
    TYPE("long%w", LONG, NEEDS(INT64)),
    DEFINE("memory_order", ORDER, SINCE(2_0)),
    // Fences have these three orders even where atomic operations lack them.
    CONSTANT("memory_order_acq_rel", ORDER_ACQ_REL, SINCE(2_0)),
    CONSTANT("memory_order_acquire", ORDER_ACQUIRE, SINCE(2_0)),
    CONSTANT("memory_order_release", ORDER_RELEASE, SINCE(2_0)),
    CONSTANT("memory_order_relaxed", ORDER_RELAXED, SINCE(2_0)),
    CONSTANT("memory_order_seq_cst", ORDER_SEQ_CST, NEEDS(ATOMIC_ORDER_SEQ_CST)),
    DEFINE("memory_scope", SCOPE, SINCE(2_0)),
    CONSTANT("memory_scope_all_devices", MEMORY_SCOPE_ALL_DEVICES, SINCE(3_0),
             NEEDS(ATOMIC_SCOPE_ALL_DEVICES)),
    CONSTANT("memory_scope_all_svm_devices", MEMORY_SCOPE_ALL_DEVICES,
             NEEDS(ATOMIC_SCOPE_ALL_DEVICES)),
    CONSTANT("memory_scope_device", MEMORY_SCOPE_DEVICE, NEEDS(ATOMIC_SCOPE_DEVICE)),
    CONSTANT("memory_scope_sub_group", MEMORY_SCOPE_SUB_GROUP, SINCE(2_0), NEEDS(SUBGROUPS)),
    CONSTANT("memory_scope_work_group", MEMORY_SCOPE_WORK_GROUP, SINCE(2_0)),
    CONSTANT("memory_scope_work_item", MEMORY_SCOPE_WORK_ITEM, SINCE(2_0)),
    DEFINE("ndrange_t", NDRANGE, NEEDS(DEVICE_ENQUEUE)),
    SIZE("ptrdiff_t", true),
    TYPE("queue_t", QUEUE, NEEDS(DEVICE_ENQUEUE)),
    TYPE("reserve_id_t", RESERVE_ID, NEEDS(PIPES)),
    TYPE("sampler_t", SAMPLER, NEEDS(IMAGES)),
    TYPE("short%w", SHORT, ALWAYS),
    SIZE("size_t", false),
    TYPE("uchar%w", UCHAR, ALWAYS),
    TYPE("uint%w", UINT, ALWAYS),
    SIZE("uintptr_t", false),
    TYPE("ulong%w", ULONG, NEEDS(INT64)),
    TYPE("ushort%w", USHORT, ALWAYS),
    TYPE("void", VOID, ALWAYS),
};
// clang-format on

const BuiltinFamily builtin_types = FAMILY(rows, "int");

static const Type *enumeration(Types *types, const Type **cached, const char *name) {
    if (*cached) return *cached;
    Tag *tag = tag_create_enum(types, ident_from(types->cx, name), NO_LOC);
    tag_complete_enum(types, tag, TYPE_UINT);
    return *cached = tag->type;
}

// The members and their names are Clang's.
static const Type *ndrange(Builtins *builtins) {
    static const char *const names[] = {"workDimension", "globalWorkOffset", "globalWorkSize",
                                        "localWorkSize"};
    if (builtins->ndrange) return builtins->ndrange;
    Types *types = builtins->types;
    Context *cx = types->cx;
    Tag *tag = tag_create_record(types, ident_from(cx, "ndrange_t"), NO_LOC, false);
    tag->is_named_by_typedef = true;
    tag->member_count = COUNT_OF(names);
    tag->members = ARENA_ARRAY(&cx->arena, Member, COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        tag->members[i] =
            (Member){.name = ident_from(cx, names[i]),
                     .type = i ? type_array(types, types->size, 3) : type_basic(types, TYPE_UINT),
                     .is_size_type = i > 0};
    tag_complete_record(tag, 0, 0);
    return builtins->ndrange = tag->type;
}

const Type *builtin_row_type(Builtins *builtins, const BuiltinRow *row, NameParts parts) {
    Types *types = builtins->types;
    switch (row->definition) {
    case DEFINE_TYPE: {
        TypeKind kind = parts.kind ? parts.kind : row->value;
        return parts.lanes ? type_vector(types, kind, parts.lanes) : type_basic(types, kind);
    }
    case DEFINE_SIZE: return row->value ? types->ptrdiff : types->size;
    case DEFINE_IMAGE: return type_image(types, row->value, ACCESS_READ_ONLY);
    case DEFINE_ATOMIC: return type_atomic(types, builtin_type_named(builtins, row->signature));
    case DEFINE_ORDER: return enumeration(types, &builtins->memory_order, row->name);
    case DEFINE_SCOPE: return enumeration(types, &builtins->memory_scope, row->name);
    case DEFINE_NDRANGE: return ndrange(builtins);
    default: return type_basic(types, TYPE_INT); // C gives an enumeration constant this type
    }
}
