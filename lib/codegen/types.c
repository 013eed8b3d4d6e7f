// Source types to IR types of the same size, with every member at the same offset.
#include "codegen/lower.h"

static const IrType *convert(Codegen *g, const Type *type);

// The result is valid until the next type is converted.
static LoweredType *entry(Codegen *g, const Type *type) {
    size_t count = g->unit->types.count;
    if (UNLIKELY(g->types.count < count)) {
        size_t added = count - g->types.count;
        LIST_RESERVE(g->cx, &g->types, added);
        memset(g->types.items + g->types.count, 0, added * sizeof(LoweredType));
        g->types.count = count;
    }
    return &g->types.items[type->bare->id];
}

const IrType *codegen_byte_pointer_type(Codegen *g, AddressSpace space) {
    return ir_type_pointer(g->module, g->byte_type, space);
}

const IrType *codegen_pop_packed_type(Codegen *g, size_t start) {
    size_t count = g->type_stack.count - start;
    g->type_stack.count = start;
    return ir_type_struct(g->module, count ? g->type_stack.items + start : NULL, count, true);
}

const IrType *codegen_pop_function_type(Codegen *g, const IrType *result, size_t start) {
    size_t count = g->type_stack.count - start;
    g->type_stack.count = start;
    return ir_type_function(g->module, result, count ? g->type_stack.items + start : NULL, count);
}

static void push_padding(Codegen *g, uint64_t size) {
    if (size) LIST_PUSH(g->cx, &g->type_stack, ir_type_array(g->module, g->byte_type, size));
}

// A struct is packed only if natural alignment would put something in the wrong place.
static bool needs_packing(Codegen *g, const Type *record) {
    const Tag *tag = record->tag;
    for (const Member *member = tag->members; member < tag->members + tag->member_count; member++) {
        if (type_size(member->type) == 0) continue;
        unsigned alignment = convert(g, member->type)->alignment;
        if (member->offset % alignment || alignment > record->alignment) return true;
    }
    return false;
}

static void push_struct_fields(Codegen *g, const Type *record, bool is_packed, uint32_t *fields) {
    const Tag *tag = record->tag;
    size_t start = g->type_stack.count;
    uint64_t end = 0;
    unsigned largest_alignment = 1;
    for (uint32_t i = 0; i < tag->member_count; i++) {
        const Member *member = &tag->members[i];
        if (type_size(member->type) == 0) continue;
        const IrType *type = convert(g, member->type);
        unsigned alignment = is_packed ? 1 : type->alignment;
        if (align_up(end, alignment) != member->offset) push_padding(g, member->offset - end);
        fields[i] = (uint32_t)(g->type_stack.count - start);
        LIST_PUSH(g->cx, &g->type_stack, type);
        end = member->offset + type->size;
        largest_alignment = MAX(largest_alignment, alignment);
    }
    if (align_up(end, largest_alignment) != record->size) push_padding(g, record->size - end);
}

// Whether a copy that goes value by value moves every byte unchanged. Halves are left out because
// a device need not have them.
static bool is_solid(const Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->element;
    const Type *lane = type_lane(type);
    return type->lanes != 3 && type_is_scalar(lane) && lane->kind != TYPE_BOOL &&
           lane->kind != TYPE_HALF;
}

// Integers that fill the record and have its alignment, as far as a vector can.
static const IrType *filler(Codegen *g, const Type *record) {
    unsigned size = MIN(record->alignment, 64U);
    const IrType *unit = size < 4 ? ir_type_int(g->module, size * 8)
                                  : ir_type_vector(g->module, g->int_type, size / 4);
    return size == record->size ? unit : ir_type_array(g->module, unit, record->size / size);
}

// One field that covers every byte, so that no driver's copy can skip what another member holds.
static void push_covering_field(Codegen *g, const Type *record, uint32_t *fields) {
    const Tag *tag = record->tag;
    for (uint32_t i = 0; i < tag->member_count; i++) {
        const Type *type = tag->members[i].type->bare;
        if (type->size == record->size && type->alignment == record->alignment && is_solid(type) &&
            !tag->members[i].is_bit_field) {
            fields[i] = 0;
            LIST_PUSH(g->cx, &g->type_stack, convert(g, type));
            return;
        }
    }
    LIST_PUSH(g->cx, &g->type_stack, filler(g, record));
}

static bool is_covered(const Tag *tag) {
    return tag->is_union || tag->has_bit_fields ||
           tag->member_count >= IR_MAX_STRUCT_MEMBERS / 2; // each may need padding
}

static void define_record(Codegen *g, const Type *record) {
    const Tag *tag = record->tag;
    uint32_t *fields = ARENA_ARRAY(&g->cx->arena, uint32_t, tag->member_count);
    for (uint32_t i = 0; i < tag->member_count; i++) fields[i] = NO_FIELD;

    size_t start = g->type_stack.count;
    bool is_packed = !is_covered(tag) && needs_packing(g, record);
    if (!is_covered(tag))
        push_struct_fields(g, record, is_packed, fields);
    else if (record->size)
        push_covering_field(g, record, fields);

    IrType *type = (IrType *)convert(g, record);
    size_t count = g->type_stack.count - start;
    ir_type_set_body(g->module, type, count ? g->type_stack.items + start : NULL, count, is_packed);
    g->type_stack.count = start;
    entry(g, record)->fields = fields;
    assert(type->size == record->size);
}

// The record without a body whose size `type` needs, if there is one. Behind a pointer, only an
// array needs the size of its elements.
static const Type *missing_record(Codegen *g, const Type *type) {
    bool needs_size = true;
    for (; type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY; type = type->element)
        needs_size = type->kind == TYPE_ARRAY;
    if (!needs_size || type->kind != TYPE_RECORD || !type->tag->is_complete) return NULL;
    return entry(g, type)->fields ? NULL : type->bare;
}

// Defines `record` after the records that it holds. Chains of them may be of any length.
static void define_in_order(Codegen *g, const Type *record) {
    LIST_PUSH(g->cx, &g->record_stack, record);
    while (g->record_stack.count) {
        size_t depth = g->record_stack.count;
        record = LIST_LAST(&g->record_stack);
        if (entry(g, record)->fields) {
            g->record_stack.count--;
            continue;
        }
        for (uint32_t i = 0; i < record->tag->member_count; i++) {
            const Type *missing = missing_record(g, record->tag->members[i].type);
            if (missing) LIST_PUSH(g->cx, &g->record_stack, missing);
        }
        if (g->record_stack.count == depth) define_record(g, record);
    }
}

static const IrType *declare_record(Codegen *g, const Type *record) {
    const Tag *tag = record->tag;
    if (tag->is_complete) LIST_PUSH(g->cx, &g->bare_records, record);
    const char *name = ARENA_JOIN(&g->cx->arena, tag->is_union ? "union." : "struct.",
                                  tag->name ? tag->name->text : "anon");
    return ir_type_named_struct(g->module, name);
}

static const IrType *convert_array(Codegen *g, const Type *array) {
    if (array->is_unsized) return ir_type_array(g->module, convert(g, array->element), 1);
    if (array->size == 0) return codegen_pop_packed_type(g, g->type_stack.count);
    return ir_type_array(g->module, convert(g, array->element), array->count);
}

static const IrType *convert_pointer_type(Codegen *g, const Type *target) {
    if (target->kind == TYPE_VOID) return codegen_byte_pointer_type(g, type_space(target));
    return ir_type_pointer(g->module, convert(g, target), type_space(target));
}

static const IrType *create(Codegen *g, const Type *type) {
    IrModule *module = g->module;
    if (type_is_int128(type)) return ir_type_vector(module, ir_type_int(module, 64), 2);
    if (type_is_integer(type)) return ir_type_int(module, (unsigned)type->size * 8);
    if (type_is_floating(type)) return ir_type_float(module, (unsigned)type->size * 8);
    switch (type->kind) {
    case TYPE_SAMPLER: return ir_type_basic(module, IR_TYPE_SAMPLER);
    case TYPE_EVENT: return ir_type_basic(module, IR_TYPE_EVENT);
    case TYPE_QUEUE: return ir_type_basic(module, IR_TYPE_QUEUE);
    case TYPE_CLK_EVENT: return ir_type_basic(module, IR_TYPE_CLK_EVENT);
    case TYPE_RESERVE_ID: return ir_type_basic(module, IR_TYPE_RESERVE_ID);
    case TYPE_IMAGE: return ir_type_image(module, type->shape, type->access);
    case TYPE_PIPE: return ir_type_pipe(module, type->access);
    case TYPE_VECTOR: return ir_type_vector(module, convert(g, type->element), type->lanes);
    case TYPE_POINTER: return convert_pointer_type(g, type->element);
    case TYPE_ARRAY: return convert_array(g, type);
    case TYPE_RECORD: return declare_record(g, type);
    case TYPE_ATOMIC: return convert(g, type->element);
    case TYPE_BLOCK: return codegen_byte_pointer_type(g, SPACE_GENERIC);
    default: assert(type->kind == TYPE_VOID); return g->void_type;
    }
}

// Leaves the records that it meets without a body.
static const IrType *convert(Codegen *g, const Type *type) {
    const IrType *result = entry(g, type)->type;
    if (!result) {
        result = create(g, type->bare);
        entry(g, type)->type = result;
    }
    return result;
}

static NOINLINE const IrType *convert_fully(Codegen *g, const Type *type) {
    const Type *missing = missing_record(g, type);
    if (missing) define_in_order(g, missing);
    const IrType *result = convert(g, type);
    while (g->bare_records.count) define_in_order(g, LIST_POP(&g->bare_records));
    return result;
}

const IrType *codegen_type(Codegen *g, const Type *type) {
    uint32_t id = type->bare->id;
    if (LIKELY(id < g->types.count && g->types.items[id].type)) return g->types.items[id].type;
    return convert_fully(g, type);
}

uint32_t codegen_field(Codegen *g, const Type *record, uint32_t member) {
    codegen_type(g, record);
    return entry(g, record)->fields[member];
}
