#include "analysis/survey.h"

#include "analysis/pointers.h"

enum {
    MAX_CALL_DEPTH = 256,
    // How many values are looked at to see where an index comes from.
    MAX_INDEX_STEPS = 24,
};

// ---- Instructions ----------------------------------------------------------------------------

// Whether the value is computed without data, as far as `steps` allows one to see.
static bool is_computed(const IrValue *value, unsigned *steps) {
    if (value->op == IR_CONSTANT || value->op == IR_PARAMETER || value->op == IR_PHI) return true;
    if (value->op == IR_BUILTIN) return value->overload->class == CLASS_QUERY;
    // These keep an index in range.
    if (value->op == IR_AND || value->op == IR_UNSIGNED_REMAINDER) return false;
    if (!*steps || !ir_op_has(value->op, IR_INTEGER_MATH | IR_RESIZES)) return false;
    --*steps;
    for (uint32_t i = 0; i < value->count; i++)
        if (!is_computed(value->operands[i], steps)) return false;
    return true;
}

static bool has_computed_index(const IrValue *pointer) {
    bool has_variable = false;
    unsigned steps = MAX_INDEX_STEPS;
    for (; steps && pointer_is_derived(pointer); pointer = pointer->operands[0]) {
        steps--;
        if (pointer->count < 2 || pointer->operands[1]->op == IR_CONSTANT) continue;
        if (!is_computed(pointer->operands[1], &steps)) return false;
        has_variable = true;
    }
    return has_variable && pointer->op != IR_LOAD;
}

unsigned analysis_survey_pointer_use(const IrValue *pointer) {
    AddressSpace space = pointer->type->space;
    if (space == SPACE_LOCAL) return USES_LOCAL;
    if (space == SPACE_GLOBAL) return USES_GLOBAL;
    return (space == SPACE_GENERIC ? USES_GENERIC : 0) |
           (has_computed_index(pointer) ? USES_INDEX : 0);
}

bool analysis_survey_is_access(const IrValue *instruction, uint32_t operand) {
    if (instruction->operands[operand]->type->kind != IR_TYPE_POINTER) return false;
    if (instruction->op == IR_BUILTIN)
        return builtin_has_any(instruction->overload, EFFECT_READS | EFFECT_WRITES) &&
               instruction->overload->operation != OPERATION_PRINTF;
    return ir_op_has(instruction->op, IR_READS | IR_WRITES) &&
           (operand == 0 || instruction->op == IR_COPY);
}

bool analysis_survey_is_ordering(const BuiltinOverload *overload) {
    return builtin_is_convergent(overload) ||
           (overload->class != CLASS_ATOMIC && builtin_has_any(overload, EFFECT_SYNCHRONIZES));
}

static void note_query(Survey *survey, const IrValue *call) {
    const IrValue *dimension = call->count ? call->operands[0] : NULL;
    bool is_constant = dimension && dimension->op == IR_CONSTANT;
    uint8_t bit = is_constant && dimension->bits < DIMENSION_COUNT ? 1 << dimension->bits : 0;
    switch (call->overload->query) {
    case QUERY_LOCAL_ID:
        survey->local_ids |= is_constant ? bit : 1;
        survey->asks_any_dimension |= !is_constant;
        break;
    case QUERY_LOCAL_SIZE:
    case QUERY_ENQUEUED_LOCAL_SIZE:
        survey->local_sizes |= bit;
        survey->asks_any_dimension |= !is_constant;
        break;
    case QUERY_GLOBAL_ID: survey->global_ids |= is_constant ? bit : 1; break;
    case QUERY_GLOBAL_LINEAR_ID: survey->global_ids |= 1; break;
    case QUERY_LOCAL_LINEAR_ID: survey->local_ids |= 1; break;
    case QUERY_SUB_GROUP_ID: survey->uses |= USES_SUB_GROUP_ID; // fall through
    case QUERY_SUB_GROUP_LOCAL_ID: survey->local_ids |= 1;      // fall through
    case QUERY_SUB_GROUP_SIZE:
    case QUERY_MAX_SUB_GROUP_SIZE:
    case QUERY_NUM_SUB_GROUPS: survey->uses |= USES_SUB_GROUPS; break;
    default: break;
    }
}

static void note_builtin(Survey *survey, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    if (overload->class == CLASS_QUERY) note_query(survey, call);
    if (builtin_is_pure(overload)) return;
    if (overload->class == CLASS_ATOMIC) survey->uses |= USES_ATOMICS;
    if (analysis_survey_is_ordering(overload)) survey->uses |= USES_BARRIER;
    if (builtin_is_convergent(overload) && overload->group != GROUP_WORK_GROUP)
        survey->uses |= USES_SUB_GROUPS;
    for (uint32_t i = 0; i < call->count; i++)
        if (analysis_survey_is_access(call, i))
            survey->uses |= analysis_survey_pointer_use(call->operands[i]) |
                            (may_point_to_private(call->operands[i]->type) ? USES_PRIVATE : 0);
}

// ---- Functions -------------------------------------------------------------------------------

Survey *analysis_survey_of_callee(const Surveys *surveys, const IrValue *call) {
    Survey *callee = &surveys->by_function[call->function->id];
    return callee->is_finished ? callee : NULL;
}

static void visit(Surveys *surveys, const IrFunction *function, unsigned depth);

static void note_call(Surveys *surveys, Survey *survey, const IrValue *call, unsigned depth) {
    if (call->function->block_count && depth < MAX_CALL_DEPTH)
        visit(surveys, call->function, depth + 1);
    const Survey *callee = analysis_survey_of_callee(surveys, call);
    if (!callee) {
        survey->uses |= USES_BARRIER;
        return;
    }
    survey->uses |= callee->uses;
    survey->local_ids |= callee->local_ids;
    survey->local_sizes |= callee->local_sizes;
    survey->global_ids |= callee->global_ids;
    survey->asks_any_dimension |= callee->asks_any_dimension;
}

static void visit(Surveys *surveys, const IrFunction *function, unsigned depth) {
    Survey *survey = &surveys->by_function[function->id];
    if (survey->function) return;
    survey->function = function;
    surveys->value_count += function->value_count;
    for (uint32_t id = 0; id < function->block_count; id++) {
        for (const IrValue *value = function->blocks[id]->first; value; value = value->next) {
            switch (value->op) {
            case IR_COPY:
                survey->uses |= analysis_survey_pointer_use(value->operands[1]); // fall through
            case IR_STORE:
            case IR_CLEAR:
                if (may_point_to_private(value->operands[0]->type)) survey->uses |= USES_PRIVATE;
            // fall through
            case IR_LOAD: survey->uses |= analysis_survey_pointer_use(value->operands[0]); break;
            case IR_SPACE_CAST:
                if (value->operands[0]->type->space == SPACE_LOCAL)
                    survey->uses |= USES_GENERIC_LOCAL;
                break;
            case IR_BUILTIN: note_builtin(survey, value); break;
            case IR_CALL: note_call(surveys, survey, value, depth); break;
            default: break;
            }
        }
    }
    survey->is_finished = true;
}

Survey *analysis_survey_of(Surveys *surveys, const IrFunction *function) {
    visit(surveys, function, 0);
    return &surveys->by_function[function->id];
}

unsigned analysis_survey_dimensions(const Survey *survey) {
    if (survey->asks_any_dimension) return (1 << DIMENSION_COUNT) - 1;
    unsigned dimensions = survey->local_ids | survey->local_sizes;
    return dimensions ? dimensions : 1;
}
