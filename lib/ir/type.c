#include "ir/tables.h"

static IrType *create(IrModule *module, const IrType *model) {
    IrType *type = arena_copy(&module->cx->arena, model, sizeof *model);
    type->id = module->type_count++;
    type->lanes = MAX(type->lanes, 1);
    type->alignment = MAX(type->alignment, 1);
    return type;
}

static const IrType *const *copy_members(IrModule *module, const IrType *const *members,
                                         size_t count) {
    return arena_copy(&module->cx->arena, members, count * sizeof(IrType *));
}

static uint64_t pack_small_fields(const IrType *type) {
    return type->kind | (uint64_t)type->space << 8 | (uint64_t)type->shape << 16 |
           (uint64_t)type->access << 24 | (uint64_t)type->is_packed << 32;
}

static size_t member_count(const IrType *type) {
    return type->kind == IR_TYPE_STRUCT || type->kind == IR_TYPE_FUNCTION ? type->count : 0;
}

static bool same_type(const void *value, const void *key) {
    const IrType *a = value, *b = key;
    if (pack_small_fields(a) != pack_small_fields(b)) return false;
    if (a->element != b->element || a->count != b->count) return false;
    for (size_t i = 0; i < member_count(a); i++)
        if (a->members[i] != b->members[i]) return false;
    return true;
}

static const IrType *unique(IrModule *module, const IrType *model) {
    uint64_t hash = hash_mix(pack_small_fields(model), (uintptr_t)model->element);
    hash = hash_mix(hash, model->count);
    for (size_t i = 0; i < member_count(model); i++) hash = hash_mix(hash, model->members[i]->id);
    void **slot = table_slot(module->cx, &module->tables->types, hash, same_type, model);
    if (!*slot) {
        IrType *type = create(module, model);
        type->members = copy_members(module, model->members, member_count(model));
        *slot = type;
    }
    return *slot;
}

// Pointers, and the handles of images, events and their kin, are as large as an address.
static IrType address_sized(const IrModule *module, IrTypeKind kind) {
    unsigned size = module->cx->config->address_bits / 8;
    return (IrType){.kind = (uint8_t)kind, .size = size, .alignment = size};
}

const IrType *ir_type_basic(IrModule *module, IrTypeKind kind) {
    const IrType **slot = &module->tables->basic[kind];
    if (!*slot) {
        IrType model = {.kind = kind};
        if (ir_type_is_handle(&model)) model = address_sized(module, kind);
        *slot = create(module, &model);
    }
    return *slot;
}

static const IrType *number(IrModule *module, const IrType **cache, IrTypeKind kind,
                            unsigned bits) {
    unsigned size = bits / 8;
    if (!cache[size]) {
        IrType model = {.kind = kind, .bits = (uint8_t)bits, .size = size, .alignment = size};
        cache[size] = create(module, &model);
    }
    return cache[size];
}

const IrType *ir_type_int(IrModule *module, unsigned bits) {
    return number(module, module->tables->integers, IR_TYPE_INT, bits);
}

const IrType *ir_type_float(IrModule *module, unsigned bits) {
    return number(module, module->tables->floats, IR_TYPE_FLOAT, bits);
}

const IrType *ir_type_vector(IrModule *module, const IrType *element, unsigned lanes) {
    if (lanes == 1) return element;
    uint64_t size = element->size * (lanes == 3 ? 4 : lanes);
    return unique(module, &(IrType){.kind = IR_TYPE_VECTOR,
                                    .lanes = (uint8_t)lanes,
                                    .element = element,
                                    .count = lanes,
                                    .size = size,
                                    .alignment = (uint32_t)size});
}

const IrType *ir_type_pointer(IrModule *module, const IrType *target, AddressSpace space) {
    IrType model = address_sized(module, IR_TYPE_POINTER);
    model.element = target;
    model.space = space == SPACE_NONE ? SPACE_PRIVATE : space;
    return unique(module, &model);
}

const IrType *ir_type_array(IrModule *module, const IrType *element, uint64_t count) {
    return unique(module, &(IrType){.kind = IR_TYPE_ARRAY,
                                    .element = element,
                                    .count = count,
                                    .size = element->size * count,
                                    .alignment = element->alignment});
}

const IrType *ir_type_image(IrModule *module, unsigned shape, Access access) {
    IrType model = address_sized(module, IR_TYPE_IMAGE);
    model.shape = (uint8_t)shape;
    model.access = access;
    return unique(module, &model);
}

const IrType *ir_type_pipe(IrModule *module, Access access) {
    IrType model = address_sized(module, IR_TYPE_PIPE);
    model.access = access;
    return unique(module, &model);
}

const IrType *ir_type_function(IrModule *module, const IrType *result,
                               const IrType *const *parameters, size_t count) {
    IrType model = {
        .kind = IR_TYPE_FUNCTION, .element = result, .members = parameters, .count = count};
    return unique(module, &model);
}

static void lay_out(IrModule *module, IrType *type, const IrType *const *members, size_t count,
                    bool is_packed) {
    uint64_t size = 0, *offsets = arena_allocate(&module->cx->arena, count * sizeof *offsets);
    uint32_t alignment = 1;
    for (size_t i = 0; i < count; i++) {
        uint32_t member_alignment = is_packed ? 1 : members[i]->alignment;
        offsets[i] = align_up(size, member_alignment);
        size = offsets[i] + members[i]->size;
        alignment = MAX(alignment, member_alignment);
    }
    type->members = members;
    type->offsets = offsets;
    type->count = count;
    type->is_packed = is_packed;
    type->size = align_up(size, alignment);
    type->alignment = alignment;
}

const IrType *ir_type_struct(IrModule *module, const IrType *const *members, size_t count,
                             bool is_packed) {
    IrType model = {.kind = IR_TYPE_STRUCT};
    lay_out(module, &model, members, count, is_packed);
    return unique(module, &model);
}

IrType *ir_type_named_struct(IrModule *module, const char *name) {
    return create(module, &(IrType){.kind = IR_TYPE_STRUCT, .is_opaque = true, .name = name});
}

void ir_type_set_body(IrModule *module, IrType *type, const IrType *const *members, size_t count,
                      bool is_packed) {
    lay_out(module, type, copy_members(module, members, count), count, is_packed);
    type->is_opaque = false;
}

uint64_t ir_type_part_at(const IrType *type, uint64_t *offset) {
    if (type->kind != IR_TYPE_STRUCT) {
        uint64_t index = *offset / type->element->size;
        *offset %= type->element->size;
        return index;
    }
    uint64_t low = 0, high = type->count - 1;
    while (low < high) {
        uint64_t middle = (low + high + 1) / 2;
        if (type->offsets[middle] <= *offset)
            low = middle;
        else
            high = middle - 1;
    }
    *offset -= type->offsets[low];
    return low;
}
