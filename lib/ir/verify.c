// Checks what ir.h promises: the types of operands, the shape of blocks, and dominance.
#include "ir/passes.h"

static bool has_lanes_of(const IrType *type, IrTypeKind kind) {
    return ir_type_lane(type)->kind == kind;
}

static bool is_value_type(const IrType *type) {
    return type->kind != IR_TYPE_VOID && type->kind != IR_TYPE_ARRAY &&
           type->kind != IR_TYPE_STRUCT && type->kind != IR_TYPE_FUNCTION;
}

static bool is_pointer(const IrValue *value) { return value->type->kind == IR_TYPE_POINTER; }

static bool operands_have_type(const IrValue *value, uint32_t first, const IrType *type) {
    for (uint32_t i = first; i < value->count; i++)
        if (value->operands[i]->type != type) return false;
    return true;
}

static bool operands_match_members(const IrValue *value, const IrType *type) {
    if (value->count != type->count) return false;
    for (uint32_t i = 0; i < value->count; i++)
        if (value->operands[i]->type != type->members[i]) return false;
    return true;
}

static bool check_memory(const IrModule *module, const IrValue *value) {
    if (value->op == IR_VARIABLE) return is_pointer(value) && !value->type->element->is_opaque;
    IrValue *const *operands = value->operands;
    if (!is_pointer(operands[0])) return false;
    const IrType *target = operands[0]->type->element;
    switch (value->op) {
    case IR_LOAD: return is_value_type(target) && value->type == target;
    case IR_STORE: return is_value_type(target) && operands[1]->type == target;
    case IR_COPY: return is_pointer(operands[1]) && value->bits;
    case IR_CLEAR: return value->bits;
    case IR_OFFSET: return operands[1]->type == module->size_type && !target->is_opaque;
    case IR_ELEMENT:
        return operands[1]->type == module->size_type &&
               (target->kind == IR_TYPE_ARRAY || target->kind == IR_TYPE_VECTOR);
    default: return target->kind == IR_TYPE_STRUCT && value->bits < target->count;
    }
}

static bool check_arithmetic(const IrValue *value) {
    if (!operands_have_type(value, 0, value->type)) return false;
    if (ir_op_has(value->op, IR_FLOAT_MATH)) return has_lanes_of(value->type, IR_TYPE_FLOAT);
    bool takes_bools = ir_op_has(value->op, IR_TAKES_BOOLS);
    return has_lanes_of(value->type, IR_TYPE_INT) ||
           (takes_bools && has_lanes_of(value->type, IR_TYPE_BOOL));
}

static bool check_comparison(const IrValue *value) {
    const IrType *type = value->operands[0]->type;
    if (!operands_have_type(value, 1, type)) return false;
    if (ir_op_has(value->op, IR_TAKES_BOOLS) && has_lanes_of(type, IR_TYPE_BOOL)) return true;
    return has_lanes_of(type, ir_op_has(value->op, IR_FLOAT_TEST) ? IR_TYPE_FLOAT : IR_TYPE_INT);
}

static bool is_address(const IrType *type) {
    return type->kind == IR_TYPE_POINTER || type->kind == IR_TYPE_QUEUE ||
           type->kind == IR_TYPE_CLK_EVENT;
}

static bool check_conversion(const IrModule *module, const IrValue *value) {
    const IrType *source = value->operands[0]->type, *result = value->type;
    const IrType *from = ir_type_lane(source), *to = ir_type_lane(result);
    if (value->op != IR_BITCAST && source->lanes != result->lanes) return false;
    switch (value->op) {
    case IR_TRUNCATE:
        return from->kind == IR_TYPE_INT && to->kind == IR_TYPE_INT && to->bits < from->bits;
    case IR_ZERO_EXTEND:
    case IR_SIGN_EXTEND:
        return (from->kind == IR_TYPE_INT || from->kind == IR_TYPE_BOOL) &&
               to->kind == IR_TYPE_INT && to->bits > from->bits;
    case IR_FLOAT_CONVERT: return from->kind == IR_TYPE_FLOAT && to->kind == IR_TYPE_FLOAT;
    case IR_FLOAT_TO_SIGNED:
    case IR_FLOAT_TO_UNSIGNED: return from->kind == IR_TYPE_FLOAT && to->kind == IR_TYPE_INT;
    case IR_SIGNED_TO_FLOAT:
    case IR_UNSIGNED_TO_FLOAT: return from->kind == IR_TYPE_INT && to->kind == IR_TYPE_FLOAT;
    case IR_BITCAST:
        if (from->kind == IR_TYPE_POINTER) return from->space == to->space;
        return from->bits && from->bits * source->lanes == to->bits * result->lanes;
    case IR_SPACE_CAST:
        return from->kind == IR_TYPE_POINTER && from->element == to->element &&
               (from->space == SPACE_GENERIC) != (to->space == SPACE_GENERIC) &&
               from->space != SPACE_CONSTANT && to->space != SPACE_CONSTANT;
    case IR_POINTER_TO_INTEGER: return is_address(from) && to == module->size_type;
    default: return from->kind == IR_TYPE_INT && is_address(to);
    }
}

static bool check_shuffle(const IrValue *value) {
    const IrType *first = value->operands[0]->type, *second = value->operands[1]->type;
    if (value->type->kind != IR_TYPE_VECTOR || first->kind != IR_TYPE_VECTOR) return false;
    if (second->kind != IR_TYPE_VECTOR || first->element != second->element) return false;
    for (unsigned i = 0; i < value->type->lanes; i++) {
        unsigned lane = value->lanes[i];
        if (lane != IR_UNDEFINED_LANE && lane >= first->lanes + second->lanes) return false;
    }
    return true;
}

static bool check_lane_access(const IrValue *value) {
    const IrType *vector = value->operands[0]->type;
    const IrType *index = value->operands[value->count - 1]->type;
    if (vector->kind != IR_TYPE_VECTOR || index->kind != IR_TYPE_INT) return false;
    return value->op == IR_EXTRACT || value->operands[1]->type == vector->element;
}

static bool check_types(const IrModule *module, const IrFunction *function, const IrBlock *block,
                        const IrValue *value) {
    if (!ir_is_instruction(value) || !ir_op_takes(value->op, value->count)) return false;
    if (ir_op_has(value->op, IR_MEMORY | IR_ADDRESS)) return check_memory(module, value);
    if (ir_op_has(value->op, IR_INTEGER_MATH | IR_FLOAT_MATH)) return check_arithmetic(value);
    if (ir_op_has(value->op, IR_INTEGER_TEST | IR_FLOAT_TEST)) return check_comparison(value);
    if (ir_op_has(value->op, IR_CONVERTS)) return check_conversion(module, value);
    const IrType *first = value->count ? value->operands[0]->type : NULL;
    switch (value->op) {
    case IR_SELECT:
        return first && has_lanes_of(first, IR_TYPE_BOOL) &&
               (first->lanes == 1 || first->lanes == value->type->lanes) &&
               operands_have_type(value, 1, value->type);
    case IR_EXTRACT:
    case IR_INSERT: return check_lane_access(value);
    case IR_SHUFFLE: return check_shuffle(value);
    case IR_VECTOR: return operands_have_type(value, 0, value->type->element);
    case IR_PHI:
        return value->count == block->predecessor_count &&
               operands_have_type(value, 0, value->type);
    case IR_CALL: return operands_match_members(value, value->function->type);
    case IR_ASSEMBLY_RESULT: return value->operands[0]->op == IR_ASSEMBLY;
    case IR_BRANCH: return first && first->kind == IR_TYPE_BOOL;
    case IR_SWITCH: return first && first->kind == IR_TYPE_INT;
    case IR_RETURN:
        if (first) return first == function->type->element;
        return function->type->element->kind == IR_TYPE_VOID;
    default: return true;
    }
}

typedef struct {
    const IrValue *value;
    const IrBlock *block;
} Definition;

typedef struct {
    const IrFunction *function;
    const IrSubtree *tree;
    Definition *definitions; // by id
} Verifier;

static bool operands_are_available(const Verifier *v, const IrBlock *block, const IrValue *user) {
    for (uint32_t i = 0; i < user->count; i++) {
        const IrValue *operand = user->operands[i];
        if (ir_is_constant(operand)) continue;
        if (operand->id >= v->function->value_count) return false;
        const Definition *definition = &v->definitions[operand->id];
        const IrBlock *place = user->op == IR_PHI ? block->predecessors[i] : block;
        if (definition->value != operand || !ir_dominates(v->tree, definition->block, place))
            return false;
        if (user->op != IR_PHI && definition->block == block && operand->id >= user->id)
            return false;
    }
    return true;
}

static bool is_in_place(const IrBlock *block, const IrValue *previous, const IrValue *value) {
    if (ir_op_has(value->op, IR_TERMINATES) != (value == block->last)) return false;
    if (value->op == IR_VARIABLE && block->id) return false;
    return !ir_op_has(value->op, IR_COMES_FIRST) || !previous || previous->op == value->op;
}

static const char *verify_function(const IrModule *module, const IrFunction *function) {
    Arena *scratch = &module->cx->scratch;
    Verifier v = {function, ir_number_dominator_tree(scratch, function),
                  ARENA_ARRAY(scratch, Definition, function->value_count)};
    for (uint32_t i = 0; i < function->type->count; i++)
        v.definitions[i] = (Definition){function->parameters[i].value, function->blocks[0]};
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next)
            v.definitions[at->id] = (Definition){at, function->blocks[i]};

    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        for (const IrValue *at = block->first, *last = NULL; at; last = at, at = at->next) {
            const char *fault = !is_in_place(block, last, at)               ? "is out of place"
                                : !check_types(module, function, block, at) ? "has a wrong type"
                                : !operands_are_available(&v, block, at)
                                    ? "uses a value that does not dominate it"
                                    : NULL;
            if (fault)
                return arena_format(&module->cx->arena, "in '%s', %%%u (%s) in b%u %s",
                                    function->name, at->id, ir_op_name(at->op), i, fault);
        }
    }
    return NULL;
}

const char *ir_verify_function(IrModule *module, const IrFunction *function) {
    ArenaMark mark = arena_mark(&module->cx->scratch);
    const char *fault = verify_function(module, function);
    arena_rewind(&module->cx->scratch, mark);
    return fault;
}

static bool check_constant(const IrValue *value) {
    if (!ir_is_constant(value)) return false;
    for (uint32_t i = 0; i < value->count; i++)
        if (!check_constant(value->operands[i])) return false;
    if (value->op != IR_COMPOSITE) return true;
    if (value->type->kind == IR_TYPE_STRUCT) return operands_match_members(value, value->type);
    return value->count == value->type->count && operands_have_type(value, 0, value->type->element);
}

const char *ir_verify(IrModule *module) {
    Context *cx = module->cx;
    for (size_t i = 0; i < module->globals.count; i++) {
        const IrGlobal *global = module->globals.items[i];
        const IrValue *value = global->initializer;
        if (value && (value->type != global->type || !check_constant(value)))
            return arena_format(&cx->arena, "'%s' has a wrong initializer", global->name);
    }
    const char *fault = NULL;
    for (size_t i = 0; i < module->functions.count && !fault; i++) {
        const IrFunction *function = module->functions.items[i];
        if (function->block_count) fault = ir_verify_function(module, function);
    }
    return fault;
}
