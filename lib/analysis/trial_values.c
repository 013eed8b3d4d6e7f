// What each instruction gives in a trial.
#include "analysis/pointers.h"
#include "analysis/trial.h"

enum { LARGE_FACTOR = 16, SMALL_GUESS = 4 };

static bool is_integral(const IrType *type) {
    const IrType *lane = ir_type_lane(type);
    return (lane->kind == IR_TYPE_INT && lane->bits <= 64) || lane->kind == IR_TYPE_BOOL;
}

static unsigned width_of(const IrType *type) {
    const IrType *lane = ir_type_lane(type);
    return lane->kind == IR_TYPE_BOOL ? 1 : lane->bits;
}

// Each work-item has its own hash.
static Spread own_data(Trial *trial, uint64_t salt, unsigned traits) {
    Spread zero = {0}, data = analysis_spread_hash(&trial->workers, 0, &trial->linear_id, &zero);
    data.base += hash_mix(0, salt);
    data.traits = FROM_DATA | traits;
    return data;
}

Spread analysis_trial_untracked(Trial *trial) {
    return own_data(trial, ++trial->time, FROM_UNTRACKED | FROM_LOST);
}

Spread analysis_trial_guess(const Trial *trial, const IrType *type, unsigned ordinal) {
    const Setting *setting = &trial->verdict.setting;
    uint64_t guess = setting->size[0] * setting->size[1] * setting->size[2];
    if (setting->guess == GUESS_SIZE && setting->size[1] > 1) guess = setting->size[0];
    if (setting->guess == GUESS_LARGE) guess = MAX(guess, 64) * LARGE_FACTOR * (ordinal + 1);
    guess += guess / LARGE_FACTOR * setting->group;
    if (setting->is_small) guess = SMALL_GUESS;
    guess = MIN(guess, (uint64_t)1 << (MIN(width_of(type), 32) - 2));
    return spread_uniform((int64_t)guess - setting->is_one_less, FROM_GUESS);
}

// ---- Vectors ---------------------------------------------------------------------------------

static Spread lane_of(const Spread *vector, unsigned index) {
    Spread lane = vector->lanes ? vector->lanes[index] : *vector;
    if (!vector->lanes && lane.traits & FROM_DATA) lane.base += hash_mix(0, index);
    lane.traits |= vector->traits;
    return lane;
}

static Spread *new_lanes(Trial *trial, const IrType *type) {
    trial->workers.fuel -= 6 * (int64_t)type->lanes;
    return arena_allocate(trial->workers.arena, type->lanes * sizeof(Spread));
}

// One spread that stands for all lanes.
static Spread whole_value(Trial *trial, const IrValue *value) {
    Spread vector = analysis_trial_value(trial, value), hash = {0};
    if (!vector.lanes) return vector;
    for (unsigned i = 0; i < value->type->lanes; i++) {
        Spread lane = lane_of(&vector, i);
        hash = analysis_spread_hash(&trial->workers, IR_VECTOR, &hash, &lane);
    }
    return hash;
}

Spread analysis_trial_hash_operands(Trial *trial, const IrValue *instruction) {
    uint64_t salt = instruction->op == IR_BUILTIN ? IR_OP_COUNT + instruction->overload->operation
                                                  : instruction->op;
    Spread hash = spread_uniform((int64_t)salt, FROM_DATA);
    for (uint32_t i = 0; i < instruction->count; i++) {
        Spread operand = whole_value(trial, instruction->operands[i]);
        hash = analysis_spread_hash(&trial->workers, salt, &hash, &operand);
    }
    return hash;
}

Spread analysis_trial_map_lanes(Trial *trial, const IrValue *instruction, LaneFunction *apply) {
    Spread operands[3], parts[3];
    assert(instruction->count <= COUNT_OF(operands));
    bool is_data = false;
    for (uint32_t i = 0; i < instruction->count; i++) {
        if (!is_integral(instruction->operands[i]->type))
            return analysis_trial_hash_operands(trial, instruction);
        operands[i] = analysis_trial_value(trial, instruction->operands[i]);
        is_data |= operands[i].traits & FROM_DATA;
    }
    if (instruction->type->lanes == 1) return apply(trial, instruction, operands);
    if (is_data) return analysis_trial_hash_operands(trial, instruction);
    Spread *lanes = new_lanes(trial, instruction->type);
    for (unsigned lane = 0; lane < instruction->type->lanes; lane++) {
        for (uint32_t i = 0; i < instruction->count; i++) parts[i] = lane_of(&operands[i], lane);
        lanes[lane] = apply(trial, instruction, parts);
    }
    return (Spread){.lanes = lanes};
}

// The lane that a constant names, or else the number of lanes.
static unsigned named_lane(Trial *trial, const IrValue *index, const IrValue *vector) {
    Spread lane = analysis_trial_value(trial, index);
    bool is_known = !lane.column && !(lane.traits & FROM_DATA) && lane.base < vector->type->lanes;
    return is_known ? (unsigned)lane.base : vector->type->lanes;
}

static Spread assemble(Trial *trial, const IrValue *instruction) {
    IrValue *const *operands = instruction->operands;
    unsigned count = instruction->type->lanes;
    unsigned inserted =
        instruction->op == IR_INSERT ? named_lane(trial, operands[2], instruction) : 0;
    if (inserted == count || !is_integral(instruction->type))
        return analysis_trial_hash_operands(trial, instruction);
    Spread *lanes = new_lanes(trial, instruction->type);
    for (unsigned i = 0; i < count; i++) {
        unsigned operand = i, lane = i;
        if (instruction->op == IR_INSERT) operand = i == inserted;
        if (instruction->op == IR_SHUFFLE) {
            lane = instruction->lanes[i] == IR_UNDEFINED_LANE ? 0 : instruction->lanes[i];
            operand = lane >= operands[0]->type->lanes;
            if (operand) lane -= operands[0]->type->lanes;
        }
        lanes[i] = analysis_trial_value(trial, operands[operand]);
        if (operands[operand]->type->lanes > 1) lanes[i] = lane_of(&lanes[i], lane);
    }
    return (Spread){.lanes = lanes};
}

static Spread extract(Trial *trial, const IrValue *instruction) {
    unsigned lane = named_lane(trial, instruction->operands[1], instruction->operands[0]);
    if (lane == instruction->operands[0]->type->lanes)
        return analysis_trial_hash_operands(trial, instruction);
    Spread vector = analysis_trial_value(trial, instruction->operands[0]);
    return lane_of(&vector, lane);
}

// ---- Slots -----------------------------------------------------------------------------------

static Spread constant_value(Trial *trial, const IrValue *value) {
    if (value->op == IR_GLOBAL) return (Spread){.storage = analysis_trial_storage(trial, value)};
    if (value->op == IR_UNDEFINED) return analysis_trial_untracked(trial);
    if (value->op == IR_COMPOSITE && value->type->kind == IR_TYPE_VECTOR)
        return assemble(trial, value);
    if (value->op == IR_NULL && is_integral(value->type)) return spread_uniform(0, 0);
    if (value->op == IR_CONSTANT && is_integral(value->type))
        return spread_uniform(integer_sign_extend(value->bits, width_of(value->type)), 0);
    return spread_uniform((int64_t)hash_mix(2, value->id), FROM_DATA);
}

Spread analysis_trial_value(Trial *trial, const IrValue *value) {
    if (ir_is_constant(value)) return constant_value(trial, value);
    const Activation *activation = trial->activation;
    uint32_t index = activation->plan->values[value->id].slot;
    if (!index) return own_data(trial, value->id, 0); // a float, which this plan leaves out
    const Slot *slot = &activation->slots[index];
    return items_include(&slot->items, &trial->workers.active) ? slot->value
                                                               : analysis_trial_untracked(trial);
}

void analysis_trial_merge(Trial *trial, Slot *slot, const Spread *value, const IrType *type) {
    Workers *workers = &trial->workers;
    ItemSet all = items_union(slot->items, &workers->active);
    if (items_include(&workers->active, &all)) {
        slot->value = *value;
    } else if (!value->lanes && !slot->value.lanes) {
        slot->value = analysis_spread_choose(workers, &all, &workers->active, value, &slot->value);
    } else {
        Spread *lanes = new_lanes(trial, type);
        for (unsigned i = 0; i < type->lanes; i++) {
            Spread new = lane_of(value, i), old = lane_of(&slot->value, i);
            lanes[i] = analysis_spread_choose(workers, &all, &workers->active, &new, &old);
        }
        slot->value = (Spread){.lanes = lanes};
    }
    slot->items = all;
}

// ---- Scalars ---------------------------------------------------------------------------------

Spread analysis_trial_select(Trial *trial, const Spread *condition, const Spread *a,
                             const Spread *b) {
    Workers *workers = &trial->workers;
    Spread result;
    if (condition->traits & FROM_DATA) {
        result = analysis_spread_hash(workers, IR_SELECT, a, b);
        result = analysis_spread_hash(workers, IR_SELECT, &result, condition);
        result.storage = a->storage == b->storage ? a->storage : NULL;
        result.traits |= FROM_UNTRACKED;
        return result;
    }
    ItemSet chosen = analysis_spread_truth(workers, condition);
    result = analysis_spread_choose(workers, &workers->active, &chosen, a, b);
    result.traits |= condition->traits;
    return result;
}

static Spread compute(Trial *trial, const IrValue *instruction, const Spread *operands) {
    Workers *workers = &trial->workers;
    unsigned width = width_of(instruction->operands[0]->type);
    Spread zero = spread_uniform(0, 0), ones = spread_uniform(-1, 0);
    switch (instruction->op) {
    case IR_SELECT: return analysis_trial_select(trial, &operands[0], &operands[1], &operands[2]);
    case IR_NOT: return analysis_spread_compute(workers, IR_SUBTRACT, width, &ones, operands);
    case IR_NEGATE: return analysis_spread_compute(workers, IR_SUBTRACT, width, &zero, operands);
    case IR_SIGN_EXTEND: return operands[0];
    case IR_ZERO_EXTEND: return analysis_spread_resize(workers, operands, width, false);
    case IR_TRUNCATE:
        return analysis_spread_resize(workers, operands, width_of(instruction->type), true);
    default:
        return analysis_spread_compute(workers, instruction->op, width, &operands[0], &operands[1]);
    }
}

static Spread address(Trial *trial, const IrValue *instruction) {
    const IrType *target = instruction->operands[0]->type->element;
    Spread pointer = analysis_trial_value(trial, instruction->operands[0]);
    if (instruction->op == IR_MEMBER) {
        trial->workers.fuel -= (int64_t)instruction->bits;
        pointer.base += analysis_member_offset(target, instruction->bits);
        return pointer;
    }
    Spread index = analysis_trial_value(trial, instruction->operands[1]);
    return analysis_spread_add(&trial->workers, &pointer, &index,
                               instruction->op == IR_OFFSET ? target->size : target->element->size);
}

static Spread select_pointer(Trial *trial, const IrValue *instruction) {
    Spread operands[3];
    for (uint32_t i = 0; i < 3; i++)
        operands[i] = analysis_trial_value(trial, instruction->operands[i]);
    return compute(trial, instruction, operands);
}

// ---- Any instruction -------------------------------------------------------------------------

// A three-lane vector's fourth lane is not part of its value.
static int64_t access_size(const IrType *type) {
    return (int64_t)(ir_type_lane(type)->size * type->lanes);
}

static Spread load(Trial *trial, const IrValue *instruction) {
    const Plan *plan = trial->activation->plan;
    const IrValue *pointer = instruction->operands[0];
    Spread source = analysis_trial_value(trial, pointer);
    TouchKind kind = plan->values[instruction->id].is_verified ? TOUCH_ATOMIC_READ : TOUCH_READ;
    analysis_trial_touch(trial, instruction, 0, kind, &source, access_size(instruction->type),
                         NULL);
    if (!plan->values[instruction->id].slot) return source;
    Spread value = analysis_trial_contents(trial, &source, instruction->type);
    bool is_member = may_point_to_private(pointer->type) && pointer->op != IR_ELEMENT &&
                     pointer->op != IR_OFFSET;
    if (is_member && value.traits & FROM_UNTRACKED) value.traits |= FROM_MEMBER;
    return value;
}

// Also for a copy and a clearing.
static Spread store(Trial *trial, const IrValue *instruction) {
    const IrValue *pointer = instruction->operands[0];
    Spread target = analysis_trial_value(trial, pointer), value = spread_uniform(0, 0);
    int64_t size = (int64_t)instruction->bits;
    if (instruction->op == IR_STORE) {
        size = access_size(instruction->operands[1]->type);
        if (pointer->type->space != SPACE_PRIVATE)
            value = whole_value(trial, instruction->operands[1]);
    } else if (instruction->op == IR_COPY) {
        Spread source = analysis_trial_value(trial, instruction->operands[1]);
        analysis_trial_touch(trial, instruction, 1, TOUCH_READ, &source, size, NULL);
        value = analysis_trial_contents(trial, &source, pointer->type->element);
    }
    analysis_trial_touch(trial, instruction, 0, TOUCH_WRITE, &target, size, &value);
    return value;
}

Spread analysis_trial_evaluate(Trial *trial, const IrValue *instruction) {
    IrOp op = instruction->op;
    if (ir_op_has(op, IR_INTEGER_MATH | IR_INTEGER_TEST | IR_RESIZES) &&
        is_integral(instruction->type))
        return analysis_trial_map_lanes(trial, instruction, compute);
    if (ir_op_has(op, IR_ADDRESS)) return address(trial, instruction);
    if (op == IR_LOAD) return load(trial, instruction);
    if (ir_op_has(op, IR_WRITES)) return store(trial, instruction);
    bool gives_pointer = instruction->type->kind == IR_TYPE_POINTER;
    switch (op) {
    case IR_BUILTIN: return analysis_trial_call_builtin(trial, instruction);
    case IR_VARIABLE: return (Spread){.storage = analysis_trial_storage(trial, instruction)};
    case IR_SELECT:
        return gives_pointer ? select_pointer(trial, instruction)
                             : analysis_trial_map_lanes(trial, instruction, compute);
    case IR_VECTOR:
    case IR_INSERT:
    case IR_SHUFFLE: return assemble(trial, instruction);
    case IR_EXTRACT: return extract(trial, instruction);
    case IR_BITCAST:
    case IR_SPACE_CAST:
        return gives_pointer ? analysis_trial_value(trial, instruction->operands[0])
                             : analysis_trial_hash_operands(trial, instruction);
    case IR_POINTER_TO_INTEGER: {
        // Only differences within one storage are right, so this counts as a guess.
        Spread offset = analysis_trial_value(trial, instruction->operands[0]);
        if (!offset.storage) return analysis_trial_hash_operands(trial, instruction);
        offset.base += (uint64_t)(offset.storage->origin->id + 1) << 20;
        offset.storage = NULL;
        offset.traits |= FROM_GUESS;
        return analysis_spread_resize(&trial->workers, &offset, width_of(instruction->type), true);
    }
    default: return analysis_trial_hash_operands(trial, instruction);
    }
}
