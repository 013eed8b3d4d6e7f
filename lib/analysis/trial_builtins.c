// What built-in functions give and do in a trial.
#include "analysis/behavior.h"
#include "analysis/pointers.h"
#include "analysis/trial.h"

enum { MANY_GROUPS = 4 };

// ---- Work-item functions ---------------------------------------------------------------------

// A work-group other than the first is the last.
static Spread query_dimension(Trial *trial, WorkItemQuery query, unsigned d, unsigned shape) {
    const Setting *setting = &trial->verdict.setting;
    int64_t size = setting->size[d], group = setting->group;
    int64_t groups = group ? group + 1 : setting->guess == GUESS_LARGE ? MANY_GROUPS : 1;
    Spread id = trial->ids[d];
    switch (query) {
    case QUERY_GLOBAL_ID:
        id.base += (uint64_t)(group * size);
        id.traits = FROM_GLOBAL_ID;
        return id;
    case QUERY_GROUP_ID: return spread_uniform(group, FROM_GLOBAL_ID);
    case QUERY_LOCAL_ID: return id;
    case QUERY_LOCAL_SIZE:
    case QUERY_ENQUEUED_LOCAL_SIZE: return spread_uniform(size, shape);
    case QUERY_GLOBAL_SIZE: return spread_uniform(groups * size, shape | FROM_GUESS);
    case QUERY_NUM_GROUPS: return spread_uniform(groups, FROM_GUESS);
    default: return spread_uniform(0, 0);
    }
}

static Spread query(Trial *trial, const IrValue *call) {
    const Setting *setting = &trial->verdict.setting;
    WorkItemQuery query = call->overload->query;
    unsigned shape = setting->is_size_known ? 0 : FROM_SHAPE;
    if (call->count) {
        Spread dimension = analysis_trial_value(trial, call->operands[0]);
        if (dimension.column || dimension.traits & FROM_DATA)
            return analysis_trial_untracked(trial);
        if (dimension.base >= DIMENSION_COUNT)
            return spread_uniform(query_is_size(query) ? 1 : 0, 0);
        return query_dimension(trial, query, (unsigned)dimension.base, shape);
    }
    int64_t total = (int64_t)setting->size[0] * setting->size[1] * setting->size[2];
    int64_t most = setting->sub_group_size;
    Spread width = spread_uniform(most, setting->is_sub_group_size_known ? 0 : FROM_SHAPE);
    switch (query) {
    case QUERY_LOCAL_LINEAR_ID:
    case QUERY_GLOBAL_LINEAR_ID: return trial->linear_id;
    case QUERY_SUB_GROUP_ID:
        return analysis_spread_compute(&trial->workers, IR_UNSIGNED_DIVIDE, 32, &trial->linear_id,
                                       &width);
    case QUERY_SUB_GROUP_LOCAL_ID:
        return analysis_spread_compute(&trial->workers, IR_UNSIGNED_REMAINDER, 32,
                                       &trial->linear_id, &width);
    case QUERY_SUB_GROUP_SIZE: return spread_uniform(MIN(total, most), width.traits | shape);
    case QUERY_MAX_SUB_GROUP_SIZE: return width;
    case QUERY_NUM_SUB_GROUPS:
    case QUERY_ENQUEUED_NUM_SUB_GROUPS:
        return spread_uniform((total + most - 1) / most, width.traits | shape);
    case QUERY_WORK_DIM:
        return spread_uniform(setting->size[2] > 1 ? 3 : setting->size[1] > 1 ? 2 : 1, FROM_GUESS);
    default: return analysis_trial_untracked(trial);
    }
}

// ---- Integer functions -----------------------------------------------------------------------

static Spread extreme(Trial *trial, const IrValue *call, const Spread *a, const Spread *b,
                      bool is_least) {
    IrOp less = type_is_signed(type_lane(call->overload->parameters[0])) ? IR_SIGNED_LESS
                                                                         : IR_UNSIGNED_LESS;
    Spread is_less =
        analysis_spread_compute(&trial->workers, less, ir_type_lane(call->type)->bits, a, b);
    return analysis_trial_select(trial, &is_less, is_least ? a : b, is_least ? b : a);
}

static Spread count_leading_zeros(const Spread *a, unsigned width) {
    uint64_t bits = integer_zero_extend(a->base, width);
    return spread_uniform(bits ? __builtin_clzll(bits) - (64 - (int)width) : (int)width, a->traits);
}

static Spread compute(Trial *trial, const IrValue *call, const Spread *operands) {
    Workers *workers = &trial->workers;
    unsigned width = ir_type_lane(call->type)->bits;
    Spread result;
    switch (call->overload->operation) {
    case OPERATION_MIN: return extreme(trial, call, &operands[0], &operands[1], true);
    case OPERATION_MAX: return extreme(trial, call, &operands[0], &operands[1], false);
    case OPERATION_CLAMP:
        result = extreme(trial, call, &operands[0], &operands[1], false);
        return extreme(trial, call, &result, &operands[2], true);
    case OPERATION_MUL24:
        return analysis_spread_compute(workers, IR_MULTIPLY, width, &operands[0], &operands[1]);
    case OPERATION_MAD24:
        result = analysis_spread_compute(workers, IR_MULTIPLY, width, &operands[0], &operands[1]);
        return analysis_spread_compute(workers, IR_ADD, width, &result, &operands[2]);
    case OPERATION_SELECT:
        result = spread_uniform(0, 0);
        result =
            analysis_spread_compute(workers, call->type->lanes > 1 ? IR_SIGNED_LESS : IR_NOT_EQUAL,
                                    width, &operands[2], &result);
        return analysis_trial_select(trial, &result, &operands[1], &operands[0]);
    case OPERATION_CONVERT:
        result =
            analysis_spread_resize(workers, operands, ir_type_lane(call->operands[0]->type)->bits,
                                   type_is_signed(type_lane(call->overload->parameters[0])));
        return analysis_spread_resize(workers, &result, width, true);
    default:
        if (operands->column || operands->traits & FROM_DATA)
            return analysis_spread_hash(workers, OPERATION_CLZ, operands, operands);
        return count_leading_zeros(operands, width);
    }
}

static bool is_computed(const IrValue *call) {
    if (ir_type_lane(call->type)->kind != IR_TYPE_INT) return false;
    switch (call->overload->operation) {
    case OPERATION_MIN:
    case OPERATION_MAX:
    case OPERATION_CLAMP:
    case OPERATION_MUL24:
    case OPERATION_MAD24:
    case OPERATION_SELECT:
    case OPERATION_CLZ: return true;
    case OPERATION_CONVERT: return !call->overload->parts.saturates;
    default: return false;
    }
}

// ---- Memory ----------------------------------------------------------------------------------

// vload(offset, pointer) and vstore(value, offset, pointer).
static Spread move_vector(Trial *trial, const IrValue *call) {
    uint32_t last = call->count - 1;
    BuiltinOperation operation = call->overload->operation;
    bool is_store = builtin_has_any(call->overload, EFFECT_WRITES);
    unsigned lanes = (is_store ? call->operands[0] : call)->type->lanes;
    bool is_padded =
        lanes == 3 && (operation == OPERATION_VLOADA_HALF || operation == OPERATION_VSTOREA_HALF);
    uint64_t element = call->operands[last]->type->element->size;
    Spread pointer = analysis_trial_value(trial, call->operands[last]),
           offset = analysis_trial_value(trial, call->operands[last - 1]);
    pointer =
        analysis_spread_add(&trial->workers, &pointer, &offset, element * (lanes + is_padded));
    Spread value = is_store ? analysis_trial_value(trial, call->operands[0])
                            : analysis_trial_contents(trial, &pointer, call->type);
    if (value.lanes) value = analysis_trial_hash_operands(trial, call);
    analysis_trial_touch(trial, call, last, is_store ? TOUCH_WRITE : TOUCH_READ, &pointer,
                         (int64_t)(element * lanes), &value);
    return value;
}

// The size of what the call touches through a pointer; 0 if that is not known.
static int64_t touched_size(Trial *trial, const IrValue *call, uint32_t operand, Spread *pointer) {
    const BuiltinOverload *overload = call->overload;
    int64_t size = (int64_t)call->operands[operand]->type->element->size;
    if (overload->class == CLASS_ATOMIC || overload->class == CLASS_WRITES) return size;
    bool is_dense = overload->operation == OPERATION_ASYNC_COPY ||
                    (overload->operation == OPERATION_ASYNC_STRIDED_COPY &&
                     call->operands[operand]->type->space == SPACE_LOCAL);
    if (!is_dense) return 0;
    Spread count = analysis_trial_value(trial, call->operands[2]);
    if (count.column || count.traits & FROM_DATA || count.base > UINT32_MAX) return 0;
    pointer->traits |= count.traits & FROM_SHAPE; // as its end depends on the size
    return count.traits & FROM_GUESS ? MIN(size, size * (int64_t)count.base)
                                     : size * (int64_t)count.base;
}

static void touch_arguments(Trial *trial, const IrValue *call) {
    for (uint32_t i = 0; i < call->count; i++) {
        if (!analysis_plan_watches(trial->activation->plan, call, i)) continue;
        Spread pointer = analysis_trial_value(trial, call->operands[i]);
        TouchKind kind = analysis_pointer_is_written(call, i) ? TOUCH_WRITE : TOUCH_READ;
        if (call->overload->class == CLASS_ATOMIC && i == 0)
            kind = call->overload->operation == OPERATION_ATOMIC_LOAD ? TOUCH_ATOMIC_READ
                                                                      : TOUCH_ATOMIC_WRITE;
        int64_t size = touched_size(trial, call, i, &pointer);
        analysis_trial_touch(trial, call, i, kind, &pointer, size, NULL);
    }
}

// ---- Order -----------------------------------------------------------------------------------

// The specification gives other collectives no fence. But devices make them from barriers, so a
// race across one cannot be shown.
static void order(Trial *trial, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    unsigned fences = FENCE_LOCAL | FENCE_GLOBAL;
    GroupScope scope = overload->group == GROUP_WORK_GROUP ? GROUP_WORK_GROUP : GROUP_SUB_GROUP;
    switch (overload->operation) {
    case OPERATION_BARRIER: {
        Spread flags = analysis_trial_value(trial, call->operands[0]);
        if (!flags.column && !(flags.traits & (FROM_DATA | FROM_GUESS)))
            fences = (unsigned)flags.base;
        break;
    }
    case OPERATION_MEM_FENCE:
    case OPERATION_READ_MEM_FENCE:
    case OPERATION_WRITE_MEM_FENCE:
    case OPERATION_WORK_ITEM_FENCE: fences = 0; break;
    case OPERATION_WAIT_GROUP_EVENTS:
    case OPERATION_ASYNC_COPY_FENCE: analysis_trial_end_copies(trial); return;
    case OPERATION_ASYNC_COPY:
    case OPERATION_ASYNC_STRIDED_COPY:
    case OPERATION_ASYNC_COPY_2D:
    case OPERATION_ASYNC_COPY_3D: return;
    default:
        if (!builtin_is_convergent(overload)) return;
        analysis_trial_order(trial, scope, fences, NULL);
        return;
    }
    analysis_trial_order(trial, scope, fences, call);
}

Spread analysis_trial_call_builtin(Trial *trial, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    if (overload->class == CLASS_QUERY) return query(trial, call);
    if (is_computed(call)) return analysis_trial_map_lanes(trial, call, compute);
    if (overload->form == FORM_TO_SPACE) return analysis_trial_value(trial, call->operands[0]);
    if (builtin_is_pure(overload)) return analysis_trial_hash_operands(trial, call);
    if (analysis_behavior_of(overload) == BEHAVIOR_INDEXES) return move_vector(trial, call);
    touch_arguments(trial, call);
    if (analysis_survey_is_ordering(overload)) order(trial, call);
    if (overload->class == CLASS_READS || overload->class == CLASS_WRITES)
        return analysis_trial_hash_operands(trial, call);
    if (analysis_behavior_of(overload) == BEHAVIOR_UNIFORM)
        return spread_uniform((int64_t)hash_mix(3, ++trial->time), FROM_DATA);
    Spread result = analysis_trial_untracked(trial);
    // A lock is taken by comparing with a constant. Any other exchange only retries an update.
    bool retries =
        overload->operation == OPERATION_OLD_ATOMIC_CMPXCHG && !ir_is_constant(call->operands[1]);
    if (overload->class == CLASS_ATOMIC && !retries) result.traits |= FROM_ATOMIC;
    return result;
}
