// Initialisers in constant form (see ast.h) to IR constants.
//
// A constant has the exact IR type of its source type where it can. Otherwise it is a packed struct
// of pieces with the same bytes, and its users cast the variable's address.
#include "codegen/lower.h"

// A longer run of zeros is one piece, so that the work follows the length of the source.
enum { MAX_SPELLED_ZEROS = 64 };

static IrValue *pop_composite(Codegen *g, const IrType *type, size_t start) {
    size_t count = g->values.count - start;
    g->values.count = start;
    return ir_composite(g->module, type, g->values.items + start, count);
}

static IrValue *packed_struct(Codegen *g, IrValue *const *pieces, size_t count) {
    size_t start = g->type_stack.count;
    for (size_t i = 0; i < count; i++) LIST_PUSH(g->cx, &g->type_stack, pieces[i]->type);
    return ir_composite(g->module, codegen_pop_packed_type(g, start), pieces, count);
}

// Joins the pieces from `start` on, in nested structs if there are too many for one.
static IrValue *pop_pieces(Codegen *g, size_t start) {
    IrValue **pieces = g->values.items + start;
    size_t count = g->values.count - start;
    g->values.count = start;
    while (count > 1) {
        size_t groups = 0;
        for (size_t i = 0; i < count; i += IR_MAX_STRUCT_MEMBERS)
            pieces[groups++] = packed_struct(g, pieces + i, MIN(count - i, IR_MAX_STRUCT_MEMBERS));
        count = groups;
    }
    return pieces[0];
}

static void push_zeros(Codegen *g, const IrType *element, uint64_t count) {
    if (count)
        LIST_PUSH(g->cx, &g->values, ir_null(g->module, ir_type_array(g->module, element, count)));
}

// On the value stack are the finished pieces, and then a run of elements of one type.
typedef struct {
    const IrType *element;
    size_t start, run_start;
    uint64_t next_index;
} ArrayBuilder;

static ArrayBuilder begin_array(Codegen *g, const Type *array) {
    return (ArrayBuilder){codegen_type(g, array->element), g->values.count, g->values.count, 0};
}

static void end_run(Codegen *g, ArrayBuilder *array) {
    size_t count = g->values.count - array->run_start;
    if (!count) return;
    const IrType *type = ir_type_array(g->module, LIST_LAST(&g->values)->type, count);
    LIST_PUSH(g->cx, &g->values, pop_composite(g, type, array->run_start));
    array->run_start = g->values.count;
}

static void append_element(Codegen *g, ArrayBuilder *array, IrValue *value) {
    size_t count = g->values.count - array->run_start;
    if (count == IR_MAX_COMPOSITE_PARTS || (count && LIST_LAST(&g->values)->type != value->type))
        end_run(g, array);
    LIST_PUSH(g->cx, &g->values, value);
    array->next_index++;
}

static void skip_to_element(Codegen *g, ArrayBuilder *array, uint64_t index) {
    if (index - array->next_index > MAX_SPELLED_ZEROS) {
        end_run(g, array);
        push_zeros(g, array->element, index - array->next_index);
        array->run_start = g->values.count;
        array->next_index = index;
    }
    while (array->next_index < index) append_element(g, array, ir_null(g->module, array->element));
}

static IrValue *finish_array(Codegen *g, ArrayBuilder *array, uint64_t count) {
    skip_to_element(g, array, count);
    end_run(g, array);
    return pop_pieces(g, array->start);
}

static IrValue *string_constant(Codegen *g, const Expr *expr) {
    ArrayBuilder array = begin_array(g, expr->type);
    for (size_t i = 0; i < MIN(expr->string.length, expr->type->count); i++)
        append_element(g, &array,
                       ir_constant(g->module, array.element, (uint8_t)expr->string.bytes[i]));
    return finish_array(g, &array, expr->type->count);
}

static IrValue *array_constant(Codegen *g, const Expr *expr) {
    ArrayBuilder array = begin_array(g, expr->type);
    for (size_t i = 0; i < expr->aggregate.count; i++) {
        const AggregateEntry *entry = &expr->aggregate.entries[i];
        skip_to_element(g, &array, entry->index);
        append_element(g, &array, codegen_constant(g, entry->value));
    }
    return finish_array(g, &array, expr->type->count);
}

// These two take one value for each of the initialiser's entries, from `values` on the stack.
static IrValue *exact_record(Codegen *g, const Expr *expr, size_t values) {
    const IrType *type = codegen_type(g, expr->type);
    size_t start = g->values.count;
    for (size_t i = 0; i < type->count; i++)
        LIST_PUSH(g->cx, &g->values, ir_null(g->module, type->members[i]));
    for (size_t i = 0; i < expr->aggregate.count; i++) {
        uint32_t field = codegen_field(g, expr->type, (uint32_t)expr->aggregate.entries[i].index);
        if (field != NO_FIELD) g->values.items[start + field] = g->values.items[values + i];
    }
    return pop_composite(g, type, start);
}

// Pushes the field's bytes, of which the first may be shared with the one before. The pieces so
// far reach to `end`; gives the new end.
static uint64_t push_bit_field(Codegen *g, const Member *field, const Expr *value, uint64_t end) {
    uint64_t bits = value->kind == EXPR_ZERO
                        ? 0
                        : integer_zero_extend(expr_int128(value).low, field->bit_width);
    uint64_t first = bits << field->bit_offset;
    if (field->offset < end)
        first |= LIST_POP(&g->values)->bits;
    else
        push_zeros(g, g->byte_type, field->offset - end);
    LIST_PUSH(g->cx, &g->values, ir_constant(g->module, g->byte_type, first));
    end = field->offset + 1;
    for (unsigned done = 8U - field->bit_offset; done < field->bit_width; done += 8, end++)
        LIST_PUSH(g->cx, &g->values, ir_constant(g->module, g->byte_type, bits >> done));
    return end;
}

static IrValue *pieced_record(Codegen *g, const Expr *expr, size_t values) {
    size_t start = g->values.count;
    uint64_t end = 0;
    for (size_t i = 0; i < expr->aggregate.count; i++) {
        IrValue *value = g->values.items[values + i];
        if (value->type->size == 0) continue;
        const Member *member = &expr->type->tag->members[expr->aggregate.entries[i].index];
        if (member->is_bit_field) {
            end = push_bit_field(g, member, expr->aggregate.entries[i].value, end);
            continue;
        }
        uint64_t offset = member->offset;
        push_zeros(g, g->byte_type, offset - end);
        LIST_PUSH(g->cx, &g->values, value);
        end = offset + value->type->size;
    }
    push_zeros(g, g->byte_type, type_size(expr->type) - end);
    return pop_pieces(g, start);
}

static IrValue *record_constant(Codegen *g, const Expr *expr) {
    const IrType *type = codegen_type(g, expr->type);
    size_t start = g->values.count;
    bool is_exact = type->count <= expr->aggregate.count + MAX_SPELLED_ZEROS;
    for (size_t i = 0; i < expr->aggregate.count; i++) {
        const AggregateEntry *entry = &expr->aggregate.entries[i];
        IrValue *value = codegen_constant(g, entry->value);
        uint32_t field = codegen_field(g, expr->type, (uint32_t)entry->index);
        if (field == NO_FIELD ? value->type->size != 0 : type->members[field] != value->type)
            is_exact = false;
        LIST_PUSH(g->cx, &g->values, value);
    }
    IrValue *result = is_exact ? exact_record(g, expr, start) : pieced_record(g, expr, start);
    g->values.count = start;
    return result;
}

static IrValue *vector_constant(Codegen *g, const Expr *expr) {
    size_t start = g->values.count;
    for (size_t i = 0; i < expr->list.count; i++)
        LIST_PUSH(g->cx, &g->values, codegen_constant(g, expr->list.items[i]));
    return pop_composite(g, codegen_type(g, expr->type), start);
}

static IrValue *address_constant(Codegen *g, const Expr *expr) {
    IrValue *unresolved = ir_undefined(g->module, g->void_type);
    IrValue *address = ir_constant_address(g->module, codegen_type(g, expr->type), unresolved,
                                           expr->address.offset);
    LIST_PUSH(g->cx, &g->pending_addresses, (PendingAddress){address, expr->address.variable});
    return address;
}

static IrValue *integer_constant(Codegen *g, const IrType *type, uint64_t value) {
    if (type->kind != IR_TYPE_POINTER) return ir_constant(g->module, type, value);
    IrValue *null = ir_null(g->module, type);
    return value ? ir_constant_address(g->module, type, null, (int64_t)value) : null;
}

IrValue *codegen_constant(Codegen *g, const Expr *initializer) {
    const IrType *type = codegen_type(g, initializer->type);
    if (type_is_aggregate(initializer->type) && type_size(initializer->type) == 0)
        return ir_null(g->module, type);
    if (type_is_int128(initializer->type) && initializer->kind != EXPR_ZERO)
        return codegen_int128_constant(g, expr_int128(initializer));
    switch (initializer->kind) {
    case EXPR_INTEGER: return integer_constant(g, type, initializer->integer);
    case EXPR_FLOATING: return ir_constant_float(g->module, type, initializer->floating);
    case EXPR_STATIC_ADDRESS: return address_constant(g, initializer);
    case EXPR_STRING: return string_constant(g, initializer);
    case EXPR_VECTOR: return vector_constant(g, initializer);
    case EXPR_CAST: return ir_sampler(g->module, (uint32_t)initializer->operand->integer);
    case EXPR_AGGREGATE:
        if (initializer->aggregate.count == 0) return ir_null(g->module, type);
        return initializer->type->kind == TYPE_ARRAY ? array_constant(g, initializer)
                                                     : record_constant(g, initializer);
    default: assert(initializer->kind == EXPR_ZERO); return ir_null(g->module, type);
    }
}
