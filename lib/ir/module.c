// Modules, and what belongs to them: globals, functions and constants.
#include "ir/tables.h"

IrModule *ir_module_create(Unit *unit) {
    Context *cx = unit->cx;
    IrModule *module = ARENA_NEW(&cx->arena, IrModule);
    module->cx = cx;
    module->unit = unit;
    module->tables = ARENA_NEW(&cx->arena, struct IrTables);
    module->size_type = ir_type_int(module, cx->config->address_bits);
    return module;
}

static IrValue *create_constant(IrModule *module, IrOp op, const IrType *type, uint64_t bits,
                                IrValue *const *operands, size_t count) {
    IrValue *value = ir_value_create(module, op, type, count);
    value->id = module->constant_count++;
    value->bits = bits;
    for (size_t i = 0; i < count; i++) value->operands[i] = operands[i];
    return value;
}

typedef struct {
    IrOp op;
    const IrType *type;
    uint64_t bits;
    IrValue *const *operands;
    size_t count;
} ConstantKey;

static bool same_constant(const void *found, const void *wanted) {
    const IrValue *value = found;
    const ConstantKey *key = wanted;
    if (value->op != key->op || value->type != key->type || value->bits != key->bits) return false;
    for (size_t i = 0; i < key->count; i++)
        if (value->operands[i] != key->operands[i]) return false;
    return true;
}

static inline IrValue *unique_constant(IrModule *module, ConstantKey key) {
    uint64_t hash = hash_mix(hash_mix(key.op, (uintptr_t)key.type), key.bits);
    for (size_t i = 0; i < key.count; i++) hash = hash_mix(hash, key.operands[i]->id);
    void **slot = table_slot(module->cx, &module->tables->constants, hash, same_constant, &key);
    if (!*slot)
        *slot = create_constant(module, key.op, key.type, key.bits, key.operands, key.count);
    return *slot;
}

static IrValue *unique_leaf(IrModule *module, IrOp op, const IrType *type, uint64_t bits) {
    return unique_constant(module, (ConstantKey){.op = op, .type = type, .bits = bits});
}

IrGlobal *ir_global_create(IrModule *module, const char *name, const IrType *type,
                           AddressSpace space) {
    IrGlobal *global = ARENA_NEW(&module->cx->arena, IrGlobal);
    global->name = name;
    global->type = type;
    global->space = space;
    global->alignment = type->alignment;
    global->id = (uint32_t)module->globals.count;
    global->address =
        create_constant(module, IR_GLOBAL, ir_type_pointer(module, type, space), 0, NULL, 0);
    global->address->global = global;
    LIST_PUSH(module->cx, &module->globals, global);
    return global;
}

IrFunction *ir_function_create(IrModule *module, const char *name, const IrType *type) {
    Arena *arena = &module->cx->arena;
    IrFunction *function = ARENA_NEW(arena, IrFunction);
    function->name = name;
    function->type = type;
    function->id = (uint32_t)module->functions.count;
    function->parameters = ARENA_ARRAY(arena, IrParameter, type->count);
    function->value_count = (uint32_t)type->count;
    for (uint32_t i = 0; i < type->count; i++) {
        IrValue *value = ir_value_create(module, IR_PARAMETER, type->members[i], 0);
        value->bits = value->id = i;
        function->parameters[i].value = value;
    }
    LIST_PUSH(module->cx, &module->functions, function);
    return function;
}

IrValue *ir_constant(IrModule *module, const IrType *type, uint64_t bits) {
    const IrType *lane = ir_type_lane(type);
    IrValue *scalar = unique_leaf(module, IR_CONSTANT, lane, bits & ir_type_mask(lane));
    if (lane == type) return scalar;
    IrValue *lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < type->lanes; i++) lanes[i] = scalar;
    return ir_composite(module, type, lanes, type->lanes);
}

IrValue *ir_constant_float(IrModule *module, const IrType *type, double value) {
    return ir_constant(module, type, float_encode(value, ir_type_lane(type)->bits));
}

IrValue *ir_null(IrModule *module, const IrType *type) {
    return unique_leaf(module, ir_type_is_number(type) ? IR_CONSTANT : IR_NULL, type, 0);
}

IrValue *ir_undefined(IrModule *module, const IrType *type) {
    return unique_leaf(module, IR_UNDEFINED, type, 0);
}

IrValue *ir_composite(IrModule *module, const IrType *type, IrValue *const *parts, size_t count) {
    size_t zeros = 0;
    while (zeros < count && ir_is_zero(parts[zeros])) zeros++;
    if (zeros == count) return ir_null(module, type);
    if (type->kind == IR_TYPE_VECTOR)
        return unique_constant(module, (ConstantKey){IR_COMPOSITE, type, 0, parts, count});
    return create_constant(module, IR_COMPOSITE, type, 0, parts, count);
}

IrValue *ir_sampler(IrModule *module, uint32_t flags) {
    return unique_leaf(module, IR_SAMPLER, ir_type_basic(module, IR_TYPE_SAMPLER), flags);
}

IrValue *ir_constant_address(IrModule *module, const IrType *type, IrValue *base, int64_t offset) {
    if (base->op == IR_NULL && type->kind == IR_TYPE_INT)
        return ir_constant(module, type, (uint64_t)offset);
    if (base->op == IR_NULL && !offset) return ir_null(module, type);
    return create_constant(module, IR_CONSTANT_ADDRESS, type, (uint64_t)offset, &base, 1);
}

IrValue *ir_function_value(IrModule *module, IrFunction *function) {
    IrValue named = {0};
    named.function = function;
    return unique_leaf(module, IR_FUNCTION, function->type, named.bits);
}
