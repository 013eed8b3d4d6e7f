// Blocks run in an order in which each loop is one stretch, and each block comes after the others
// that lead to it. So work-items that part at a branch meet again as early as they can.
#include "analysis/trial.h"

enum { COST_OF_EDGE = 8, FUEL_OF_TAIL = 1 << 14 };

// Keeps the stack small.
enum { MAX_TRIAL_DEPTH = 32 };

// ---- Edges -----------------------------------------------------------------------------------

// What the branches since the block's dominator add to the values that they choose.
static unsigned choice_traits(const Activation *activation, const IrBlock *block) {
    uint64_t start = activation->blocks[block->dominator->id].start;
    return (activation->last_guess > start ? FROM_GUESS : 0) |
           (activation->last_shape > start ? FROM_SHAPE : 0) |
           (activation->last_data > start ? FROM_DATA | FROM_UNTRACKED : 0);
}

static uint32_t predecessor_index(const IrBlock *from, const IrBlock *to) {
    uint32_t index = 0;
    while (index < to->predecessor_count && to->predecessors[index] != from) index++;
    return index;
}

void analysis_trial_take_edge(Trial *trial, const IrBlock *from, const IrBlock *to) {
    Activation *activation = trial->activation;
    const BlockPlan *plan = &activation->plan->blocks[to->id];
    ItemSet *waiting = &activation->blocks[to->id].waiting;
    trial->workers.fuel -= COST_OF_EDGE;
    if (plan->phi_count) {
        const IrLoop *loop = activation->plan->forest.innermost[to->id];
        unsigned traits = loop && loop->header == to ? FROM_COUNTER : choice_traits(activation, to);
        uint32_t index = predecessor_index(from, to);
        trial->workers.fuel -= index / 2 + COST_OF_STEP * (int64_t)plan->phi_count;
        // One phi may be another's operand, so all are read before any is set.
        Spread *values = arena_allocate(trial->workers.arena, plan->phi_count * sizeof *values);
        for (uint32_t i = 0; i < plan->phi_count; i++)
            values[i] = index < to->predecessor_count
                            ? analysis_trial_value(trial, plan->phis[i]->operands[index])
                            : analysis_trial_untracked(trial);
        for (uint32_t i = 0; i < plan->phi_count; i++) {
            const IrValue *phi = plan->phis[i];
            Slot *slot = trial_slot_of(trial, phi);
            // Who has passed the block needs the old value only after leaving a loop.
            if (items_are_none(waiting) && !activation->plan->values[phi->id].outlives_loop)
                slot->items = (ItemSet){0};
            values[i].traits |= traits;
            analysis_trial_merge(trial, slot, &values[i], phi->type);
        }
    }
    *waiting = items_union(*waiting, &trial->workers.active);
}

static void leave_function(Trial *trial) {
    if (!trial->activation->path)
        trial->living = items_without(trial->living, &trial->workers.active);
}

static void finish_block(Trial *trial, const IrBlock *block) {
    Activation *activation = trial->activation;
    const Plan *plan = activation->plan;
    const IrValue *last = block->last;
    if (last->op == IR_JUMP) {
        analysis_trial_take_edge(trial, block, block->successors[0]);
    } else if (!plan->values[last->id].slot) {
        // Nothing that matters lies between here and the post-dominator.
        uint32_t next = plan->flow->post_dominator[block->id];
        if (next < plan->function->block_count)
            analysis_trial_take_edge(trial, block, plan->function->blocks[next]);
        else
            leave_function(trial);
    } else if (last->op == IR_RETURN) {
        Spread result = analysis_trial_value(trial, last->operands[0]);
        if (block->dominator) result.traits |= choice_traits(activation, block);
        analysis_trial_merge(trial, &activation->result, &result, last->operands[0]->type);
    } else {
        analysis_trial_branch(trial, block);
    }
}

// ---- Calls -----------------------------------------------------------------------------------

static Activation prepare(Trial *trial, const Plan *plan) {
    uint32_t block_count = plan->function->block_count;
    Activation activation = {
        .plan = plan,
        .slots = ARENA_ARRAY(trial->workers.arena, Slot, plan->slot_count + 1),
        .blocks = ARENA_ARRAY(trial->workers.arena, BlockState, block_count),
        .control = trial->control,
    };
    trial->workers.fuel -= 2 * ((int64_t)plan->slot_count + block_count);
    activation.blocks[0].waiting = trial->workers.active;
    return activation;
}

static void note_skipped_access(Trial *trial) {
    const Activation *activation = trial->activation;
    const Plan *plan = activation->plan;
    uint32_t end = !trial->is_in_tail ? plan->function->block_count
                   : activation->path ? 0
                                      : trial->tail_start;
    for (uint32_t place = 0; place < end; place++) {
        uint32_t id = plan->forest.blocks[place]->id;
        trial->verdict.has_skipped_access |=
            plan->blocks[id].has_access && !activation->blocks[id].start;
    }
}

static void run_function(Trial *trial, Activation *activation) {
    Activation *caller = trial->activation;
    ItemSet active = trial->workers.active;
    trial->activation = activation;
    analysis_trial_run_blocks(trial, NULL, 0, activation->plan->function->block_count);
    if (activation->last_guess) note_skipped_access(trial);
    trial->activation = caller;
    trial->workers.active = active;
    trial->control = activation->control;
}

static Spread call(Trial *trial, const Step *step) {
    const IrValue *instruction = step->instruction;
    const CallPath *outer = trial->activation->path;
    const Plan *plan = step->callee;
    if (!plan || (outer && outer->depth == MAX_PLAN_DEPTH)) {
        analysis_trial_order(trial, GROUP_WORK_GROUP, FENCE_LOCAL | FENCE_GLOBAL, NULL);
        analysis_trial_end_copies(trial);
        analysis_trial_forget_members(trial, 0);
        trial->unseen = ALL_STORAGES;
        return analysis_trial_untracked(trial);
    }
    Activation callee = prepare(trial, plan);
    CallPath path = {instruction, trial->activation->plan->function, outer,
                     outer ? outer->depth + 1 : 1};
    callee.path = arena_copy(trial->workers.arena, &path, sizeof path);
    for (uint32_t i = 0; i < instruction->count; i++) {
        uint32_t slot = plan->values[plan->function->parameters[i].value->id].slot;
        if (slot)
            callee.slots[slot] = (Slot){analysis_trial_value(trial, instruction->operands[i]),
                                        trial->workers.active};
    }
    run_function(trial, &callee);
    return items_are_none(&callee.result.items) ? analysis_trial_untracked(trial)
                                                : callee.result.value;
}

// ---- Blocks ----------------------------------------------------------------------------------

static void run_block(Trial *trial, const IrBlock *block) {
    Activation *activation = trial->activation;
    const Plan *plan = activation->plan;
    const BlockPlan *block_plan = &plan->blocks[block->id];
    BlockState *state = &activation->blocks[block->id];
    Workers *workers = &trial->workers;
    unsigned control = 0;
    for (const Controller *c = plan->flow->controllers[block->id]; c; c = c->next, workers->fuel--)
        if (c->branch) control |= activation->blocks[c->branch->id].decision;
    workers->active = state->waiting;
    *state = (BlockState){.start = ++trial->time, .decision = control};
    trial->control = activation->control | control;

    for (uint32_t i = 0; i < block_plan->step_count && workers->fuel > 0; i++) {
        const Step *step = &block_plan->steps[i];
        const IrValue *instruction = step->instruction;
        workers->fuel -= COST_OF_STEP;
        Spread value = instruction->op == IR_CALL ? call(trial, step)
                                                  : analysis_trial_evaluate(trial, instruction);
        if (!plan->values[instruction->id].slot) continue;
        if (plan->values[instruction->id].outlives_loop)
            analysis_trial_merge(trial, trial_slot_of(trial, instruction), &value,
                                 instruction->type);
        else
            *trial_slot_of(trial, instruction) = (Slot){value, workers->active};
    }
    if (workers->fuel > 0) finish_block(trial, block);
}

static void try_to_enter_tail(Trial *trial, uint32_t place) {
    for (const TrialStorage *storage = trial->first_storage; storage;
         storage = storage->next, trial->workers.fuel--)
        if (storage->has_unordered_write) return;
    trial->is_in_tail = true;
    trial->tail_start = place;
    trial->spare_fuel = MAX(trial->workers.fuel - FUEL_OF_TAIL, 0);
    trial->workers.fuel -= trial->spare_fuel;
}

void analysis_trial_run_blocks(Trial *trial, const IrLoop *loop, uint32_t first, uint32_t end) {
    Activation *activation = trial->activation;
    const IrLoopForest *forest = &activation->plan->forest;
    if (++trial->depth > MAX_TRIAL_DEPTH) trial->workers.fuel = MIN(trial->workers.fuel, 0);
    for (uint32_t place = first; place < end && trial->workers.fuel-- > 0;) {
        const IrBlock *block = forest->blocks[place];
        const IrLoop *inner = forest->innermost[block->id];
        if (trial->depth == 1 && !trial->is_in_tail && place >= activation->plan->write_end &&
            activation->plan->purpose & USES_BARRIER)
            try_to_enter_tail(trial, place);
        bool is_reached = !items_are_none(&activation->blocks[block->id].waiting);
        if (is_reached && inner == loop) run_block(trial, block);
        if (is_reached && inner != loop) analysis_trial_run_loop(trial, inner);
        place = inner == loop ? place + 1 : inner->range.end;
    }
    trial->depth--;
}

// ---- The kernel ------------------------------------------------------------------------------

// Of a work-group that is too large, eight stretches run. Their starts are the distances at which
// work-items most often meet: powers of two, quarters of the group, and its end.
static uint32_t place_in_group(unsigned item, uint32_t total) {
    enum { LENGTH = MAX_ITEMS / 8 };
    if (total <= MAX_ITEMS) return item;
    uint32_t fourth = total >= 4 * MAX_ITEMS ? 4 * LENGTH : 3 * LENGTH;
    const uint32_t starts[] = {0,
                               LENGTH,
                               2 * LENGTH,
                               fourth,
                               MAX(total / 4, 4 * LENGTH),
                               MAX(total / 2, 5 * LENGTH),
                               total / 4 * 3,
                               total - LENGTH};
    return starts[item / LENGTH] + item % LENGTH;
}

static void choose_items(Trial *trial) {
    const uint32_t *size = trial->verdict.setting.size;
    Workers *workers = &trial->workers;
    uint32_t total = size[0] * size[1] * size[2];
    workers->count = MIN(total, MAX_ITEMS);
    int64_t linear[MAX_ITEMS], ids[MAX_ITEMS];
    for (unsigned item = 0; item < workers->count; item++) {
        items_add(&workers->active, item);
        linear[item] = place_in_group(item, total);
    }
    trial->living = workers->active;
    trial->unseen = total > MAX_ITEMS ? ALL_STORAGES : 0;
    trial->linear_id = analysis_spread_gather(workers, linear, &workers->active, FROM_LOCAL_ID);
    for (uint32_t d = 0, step = 1; d < DIMENSION_COUNT; step *= size[d++]) {
        trial->ids[d] = size[d] == total ? trial->linear_id : spread_uniform(0, FROM_LOCAL_ID);
        if (size[d] == 1 || size[d] == total) continue;
        for (unsigned item = 0; item < workers->count; item++)
            ids[item] = (uint32_t)linear[item] / step % size[d];
        trial->ids[d] = analysis_spread_gather(workers, ids, &workers->active, FROM_LOCAL_ID);
    }
}

static Spread kernel_argument(Trial *trial, const IrValue *parameter, unsigned *ordinal) {
    const Setting *setting = &trial->verdict.setting;
    if (parameter->type->kind == IR_TYPE_POINTER)
        return (Spread){.storage = analysis_trial_storage(trial, parameter)};
    if (ir_type_lane(parameter->type)->kind != IR_TYPE_INT)
        return spread_uniform((int64_t)hash_mix(1, parameter->bits), FROM_DATA);
    const Number *known = &setting->arguments[parameter->bits];
    if (analysis_number_is_constant(known)) return spread_uniform(known->constant, 0);
    if (!known->stride && axis_is_dimension(known->unit))
        return spread_uniform(setting->size[known->unit], FROM_SHAPE);
    Spread guess = analysis_trial_guess(trial, parameter->type, (*ordinal)++);
    const Flag *flag = &setting->flags[parameter->bits];
    if (flag->count && setting->guess != GUESS_LARGE)
        guess.base = (uint64_t)flag->values[setting->flag_choice % flag->count];
    guess.argument = (uint16_t)(parameter->bits + 1);
    return guess;
}

Verdict analysis_trial_run(Context *cx, const Plan *kernel, const Setting *setting, int64_t *fuel) {
    ArenaMark mark = arena_mark(&cx->scratch);
    Trial trial = {
        .cx = cx, .verdict.setting = *setting, .workers = {.arena = &cx->scratch, .fuel = *fuel}};
    trial.fillable = kernel->written;
    choose_items(&trial);
    Activation activation = prepare(&trial, kernel);
    const IrFunction *function = kernel->function;
    for (unsigned i = 0, ordinal = 0; i < function->type->count; i++) {
        const IrValue *parameter = function->parameters[i].value;
        uint32_t slot = kernel->values[parameter->id].slot;
        if (slot)
            activation.slots[slot] =
                (Slot){kernel_argument(&trial, parameter, &ordinal), trial.living};
    }
    run_function(&trial, &activation);
    trial.verdict.is_finished = trial.workers.fuel > 0 || trial.is_in_tail;
    trial.workers.fuel += trial.spare_fuel;
    trial.activation = &activation;
    analysis_trial_order(&trial, GROUP_WORK_GROUP, FENCE_LOCAL | FENCE_GLOBAL, NULL);

    for (TrialStorage *storage = trial.first_storage; storage; storage = storage->next)
        LIST_RELEASE(cx, &storage->touches);
    table_release(cx, &trial.storages);
    arena_rewind(&cx->scratch, mark);
    *fuel = trial.workers.fuel;
    return trial.verdict;
}

void analysis_verdict_release(Context *cx, Verdict *verdict) {
    LIST_RELEASE(cx, &verdict->mishaps);
    table_release(cx, &verdict->runs);
}
