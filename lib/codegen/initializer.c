// Gives objects their values at run time.
#include "codegen/lower.h"

// A constant with more non-zero values than this is copied from constant memory, unless so much of
// it is zero that clearing it and storing the rest is smaller.
enum { MAX_STORED_VALUES = 8, MAX_BYTES_PER_VALUE = 256 };

void codegen_copy_object(Codegen *g, Address target, Address source, const Type *type) {
    ir_copy(&g->b, target.pointer, source.pointer, type_size(type),
            MIN(target.alignment, source.alignment), target.flags | source.flags);
}

static bool is_zero(const Expr *expr) {
    return expr->kind == EXPR_ZERO || (expr->kind == EXPR_INTEGER && expr->integer == 0);
}

// Whether the expression is made of numbers alone. Adds how many are not zero to `count`.
static bool is_plain_constant(const Expr *expr, uint64_t *count) {
    switch (expr->kind) {
    case EXPR_ZERO: return !type_is_opaque(expr->type);
    case EXPR_INTEGER:
    case EXPR_LARGE_INTEGER:
    case EXPR_FLOATING: *count += !is_zero(expr); return expr->type->kind != TYPE_POINTER;
    case EXPR_STRING: *count += expr->string.length; return true;
    case EXPR_VECTOR:
        for (size_t i = 0; i < expr->list.count; i++) {
            const Expr *item = expr->list.items[i];
            if (item->type->kind == TYPE_VECTOR || !is_plain_constant(item, count)) return false;
        }
        return true;
    case EXPR_AGGREGATE:
        for (size_t i = 0; i < expr->aggregate.count; i++)
            if (!is_plain_constant(expr->aggregate.entries[i].value, count)) return false;
        return true;
    default: return false;
    }
}

static bool leaves_zeros(const Expr *expr) {
    const Type *type = expr->type;
    if (expr->kind == EXPR_ZERO) return true;
    if (expr->kind == EXPR_STRING) return expr->string.length < type->count;
    if (type->kind == TYPE_ARRAY) return expr->aggregate.count < type->count;
    if (type->tag->has_bit_fields) return true;
    if (!type->tag->is_union) return expr->aggregate.count < type->tag->member_count;
    return !expr->aggregate.count ||
           type_size(expr->aggregate.entries[0].value->type) < type_size(type);
}

static void initialize(Codegen *g, Address target, Expr *value, bool is_cleared);

static NOINLINE void store_characters(Codegen *g, Address target, const Expr *string) {
    for (size_t i = 0; i < MIN(string->string.length, string->type->count); i++)
        store_to(g, codegen_element_address(g, target, string->type, size_constant(g, i)),
                 ir_constant(g->module, g->byte_type, (uint8_t)string->string.bytes[i]));
}

static void initialize_entries(Codegen *g, Address target, const Expr *expr, bool is_cleared) {
    for (size_t i = 0; i < expr->aggregate.count; i++) {
        const AggregateEntry *entry = &expr->aggregate.entries[i];
        if (is_cleared && is_zero(entry->value)) continue;
        const Tag *tag = expr->type->tag;
        if (tag && tag->members[entry->index].is_bit_field) {
            codegen_store_bit_field(g, target, &tag->members[entry->index],
                                    codegen_value(g, entry->value));
            continue;
        }
        Address part =
            expr->type->kind == TYPE_ARRAY
                ? codegen_element_address(g, target, expr->type, size_constant(g, entry->index))
                : codegen_member_address(g, target, expr->type, (uint32_t)entry->index);
        initialize(g, part, entry->value, is_cleared);
    }
}

static NOINLINE void copy_constant(Codegen *g, Address target, const Expr *value) {
    if (!is_reachable(g)) return;
    Address source = {codegen_constant_symbol(g, value, target.alignment)->address,
                      target.alignment, 0};
    codegen_copy_object(g, target, source, value->type);
}

static void initialize_in_pieces(Codegen *g, Address target, const Expr *value, bool is_cleared) {
    uint64_t size = type_size(value->type), count = 0;
    bool is_constant = is_plain_constant(value, &count);
    g->b.loc = value->loc;
    if (is_constant && count > MAX_STORED_VALUES && size / count <= MAX_BYTES_PER_VALUE) {
        copy_constant(g, target, value);
        return;
    }
    bool is_mostly_zero = is_constant && size > MAX_BYTES_PER_VALUE * count;
    if (!is_cleared && (is_mostly_zero || leaves_zeros(value))) {
        ir_clear(&g->b, target.pointer, size, target.alignment);
        is_cleared = true;
    }
    if (value->kind == EXPR_STRING) store_characters(g, target, value);
    if (value->kind == EXPR_AGGREGATE) initialize_entries(g, target, value, is_cleared);
}

static bool is_in_pieces(const Expr *expr) {
    return expr->kind == EXPR_AGGREGATE || expr->kind == EXPR_STRING || expr->kind == EXPR_ZERO;
}

// A compound literal that is only read needs no storage of its own.
static Expr *bare_value(Expr *expr) {
    for (;;) {
        if (expr->kind == EXPR_CAST && expr->op == CAST_VALUE)
            expr = expr->operand;
        else if (expr->kind == EXPR_COMPOUND_LITERAL)
            expr = expr->decl->initializer;
        else
            return expr;
    }
}

static void initialize(Codegen *g, Address target, Expr *value, bool is_cleared) {
    if (!type_is_aggregate(value->type)) {
        store_to(g, target, codegen_value(g, value));
        return;
    }
    value = bare_value(value);
    if (is_in_pieces(value))
        initialize_in_pieces(g, target, value, is_cleared);
    else
        codegen_copy_object(g, target, codegen_address(g, value), value->type);
}

void codegen_initialize_object(Codegen *g, Address target, Expr *value) {
    initialize(g, target, value, false);
}

void codegen_assign_object(Codegen *g, Address target, Expr *value) {
    uint64_t count = 0;
    value = bare_value(value);
    if (type_is_aggregate(value->type) && (target.flags || !is_plain_constant(value, &count)))
        codegen_copy_object(g, target, codegen_address(g, value), value->type);
    else
        codegen_initialize_object(g, target, value);
}
