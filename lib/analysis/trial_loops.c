// A trial runs a loop's first rounds. If the loop counts, it then skips to the last ones. Any other
// loop is left early, and what it computed is unknown from then on.
#include "analysis/trial.h"

enum {
    FIRST_ROUNDS = 3,
    LAST_ROUNDS = 4,
    GEOMETRIC_ROUNDS = 34,
    // A loop that fills local memory goes on for so long, to show what it leaves unwritten.
    FILLING_ROUNDS = 300,
    FILLING_FUEL = 1 << 15,
    MAX_COUNTER_DEPTH = 6,
};

typedef struct {
    Trial *trial;
    const Plan *plan;
    const IrLoop *loop;
    const LoopPlan *loop_plan;
    const BlockPlan *header;
    uint64_t start;
    const IrValue *test; // of the only exit, if it compares counters; or NULL
    // In the round before: the header's phis, and the difference of the test's operands.
    Spread *phis, distance;
    unsigned count; // of the rounds that have run
} Rounds;

static Slot *slot_of(const Rounds *rounds, const IrValue *value) {
    return trial_slot_of(rounds->trial, value);
}

static BlockState *state_of(const Rounds *rounds, const IrBlock *block) {
    return &rounds->trial->activation->blocks[block->id];
}

// ---- Counters --------------------------------------------------------------------------------

static bool is_invariant(const Rounds *rounds, const IrValue *value, unsigned depth) {
    if (ir_is_constant(value)) return true;
    const Plan *plan = rounds->plan;
    const IrBlock *block = plan->function->blocks[plan->values[value->id].block];
    if (!ir_loop_contains(&plan->forest, rounds->loop, block)) return true;
    bool is_pure = value->op == IR_BUILTIN
                       ? builtin_is_pure(value->overload)
                       : value->op != IR_PHI && ir_op_has(value->op, IR_COMPUTES);
    if (!depth || !is_pure || value->count > 3) return false;
    for (uint32_t i = 0; i < value->count; i++)
        if (!is_invariant(rounds, value->operands[i], depth - 1)) return false;
    return true;
}

// Takes off conversions and invariant terms; with `may_scale`, invariant factors too.
static const IrValue *varying_part(const Rounds *rounds, const IrValue *value, bool may_scale) {
    for (unsigned depth = 0; depth < MAX_COUNTER_DEPTH; depth++) {
        IrOp op = value->op;
        bool commutes = op == IR_ADD || (may_scale && op == IR_MULTIPLY);
        if (ir_op_has(op, IR_RESIZES) || op == IR_POINTER_TO_INTEGER ||
            ((commutes || op == IR_SUBTRACT || op == IR_OFFSET) &&
             is_invariant(rounds, value->operands[1], 3)))
            value = value->operands[0];
        else if (commutes && is_invariant(rounds, value->operands[0], 3))
            value = value->operands[1];
        else
            break;
    }
    return value;
}

// Whether it is a phi of the header that grows by the same step in each round.
static bool is_counter(const Rounds *rounds, const IrValue *phi) {
    const IrBlock *header = rounds->loop->header;
    if (phi->op != IR_PHI || rounds->plan->values[phi->id].block != header->id ||
        phi->type->lanes > 1)
        return false;
    const IrValue *next = NULL;
    for (uint32_t i = 0; i < phi->count; i++) {
        if (!ir_loop_contains(&rounds->plan->forest, rounds->loop, header->predecessors[i]))
            continue;
        if (next && next != phi->operands[i]) return false;
        next = phi->operands[i];
    }
    return next && varying_part(rounds, next, false) == phi;
}

static const IrValue *counting_test(const Rounds *rounds) {
    const IrBlock *exit = rounds->loop_plan->exit_from;
    if (rounds->loop_plan->exit_count != 1 || exit->last->op != IR_BRANCH) return NULL;
    const IrValue *test = exit->last->operands[0];
    if (!ir_op_has(test->op, IR_INTEGER_TEST)) return NULL;
    for (uint32_t i = 0; i < 2; i++)
        if (!is_invariant(rounds, test->operands[i], 3) &&
            !is_counter(rounds, varying_part(rounds, test->operands[i], true)))
            return NULL;
    return test;
}

static Spread distance_now(const Rounds *rounds) {
    Spread left = analysis_trial_value(rounds->trial, rounds->test->operands[0]);
    Spread right = analysis_trial_value(rounds->trial, rounds->test->operands[1]);
    return analysis_spread_add(&rounds->trial->workers, &left, &right, UINT64_MAX);
}

static void remember_round(Rounds *rounds) {
    rounds->test = counting_test(rounds);
    if (!rounds->test) return;
    rounds->distance = distance_now(rounds);
    rounds->phis = ARENA_ARRAY(rounds->trial->workers.arena, Spread, rounds->header->phi_count);
    for (uint32_t i = 0; i < rounds->header->phi_count; i++)
        rounds->phis[i] = slot_of(rounds, rounds->header->phis[i])->value;
}

// How many more rounds every work-item is sure to run; UINT64_MAX if that is not known.
static uint64_t rounds_left(const Rounds *rounds) {
    Workers *workers = &rounds->trial->workers;
    Spread now = distance_now(rounds);
    if (now.traits & FROM_DATA) return UINT64_MAX;
    uint64_t least = UINT64_MAX;
    workers->fuel -= 3 * (int64_t)workers->count;
    FOR_EACH_ITEM(item, &workers->active) {
        uint64_t distance = (uint64_t)spread_at(&now, item);
        uint64_t step = (uint64_t)spread_at(&rounds->distance, item) - distance;
        if ((int64_t)distance < 0) distance = -distance, step = -step;
        if ((int64_t)step <= 0) return UINT64_MAX;
        least = MIN(least, distance / step);
        if (!now.column && !rounds->distance.column) return least;
    }
    return least;
}

// ---- Leaving rounds out ----------------------------------------------------------------------

static unsigned exit_traits(const Rounds *rounds) {
    const IrBlock *exit = rounds->loop_plan->exit_from;
    return (exit ? state_of(rounds, exit)->decision : 0) |
           state_of(rounds, rounds->loop->header)->decision;
}

static void forget_accesses(const Rounds *rounds) {
    analysis_trial_order(rounds->trial, GROUP_WORK_GROUP, FENCE_LOCAL | FENCE_GLOBAL, NULL);
    analysis_trial_end_copies(rounds->trial);
}

static StorageSet written_in(const Rounds *rounds) {
    const IrBlock *exit = rounds->loop_plan->exit_from;
    if (!exit) return rounds->plan->written;
    return rounds->plan->blocks[exit->id].written[0] | rounds->plan->blocks[exit->id].written[1];
}

// Returns false if the loop does not count.
static bool skip_to_last_rounds(const Rounds *rounds) {
    Workers *workers = &rounds->trial->workers;
    if (!rounds->test) return false;
    uint64_t left = rounds_left(rounds);
    if (left <= 2 || left == UINT64_MAX) return left <= 2;
    for (uint32_t i = 0; i < rounds->header->phi_count; i++) {
        const IrValue *phi = rounds->header->phis[i];
        Slot *slot = slot_of(rounds, phi);
        Spread value = slot->value;
        if (is_counter(rounds, phi)) {
            Spread step = analysis_spread_add(workers, &value, &rounds->phis[i], UINT64_MAX);
            value = analysis_spread_add(workers, &value, &step, left - 2);
            if (phi->type->kind == IR_TYPE_INT)
                value = analysis_spread_resize(workers, &value, phi->type->bits, true);
        } else {
            value.traits |= FROM_DATA | FROM_UNTRACKED;
        }
        analysis_trial_merge(rounds->trial, slot, &value, phi->type);
    }
    if (rounds->loop_plan->has_barrier) forget_accesses(rounds);
    rounds->trial->unseen |= written_in(rounds);
    analysis_trial_forget_members(rounds->trial, rounds->start);
    return true;
}

static void mark_value(const Rounds *rounds, const IrValue *value, unsigned traits) {
    if (rounds->plan->values[value->id].outlives_loop)
        slot_of(rounds, value)->value.traits |= traits;
}

// What is used after the loop depends on when the loop ended.
static void mark_results(const Rounds *rounds, unsigned traits) {
    for (uint32_t place = rounds->loop->range.first; traits && place < rounds->loop->range.end;
         place++) {
        const BlockPlan *block = &rounds->plan->blocks[rounds->plan->forest.blocks[place]->id];
        rounds->trial->workers.fuel -= 1 + block->phi_count + block->step_count;
        for (uint32_t i = 0; i < block->phi_count; i++) mark_value(rounds, block->phis[i], traits);
        for (uint32_t i = 0; i < block->step_count; i++)
            mark_value(rounds, block->steps[i].instruction, traits);
    }
}

// If a guess or data ends the loop, it could as well have ended here.
static void leave_early(const Rounds *rounds) {
    Trial *trial = rounds->trial;
    const LoopPlan *plan = rounds->loop_plan;
    unsigned traits = exit_traits(rounds);
    if (traits & FROM_ATOMIC || (plan->has_barrier && !(traits & (FROM_GUESS | FROM_DATA))))
        forget_accesses(rounds);
    trial->unseen |= plan->exit_count == 1 ? written_in(rounds) : rounds->plan->written;
    analysis_trial_forget_members(trial, rounds->start);
    trial->activation->last_data = ++trial->time;
    state_of(rounds, rounds->loop->header)->waiting = (ItemSet){0};
    mark_results(rounds, FROM_DATA | FROM_UNTRACKED);
    if (plan->exit_from) analysis_trial_take_edge(trial, plan->exit_from, plan->exit_to);
}

static bool is_open(const Rounds *rounds) {
    for (uint32_t i = 0; i < rounds->header->phi_count; i++)
        if (!(slot_of(rounds, rounds->header->phis[i])->value.traits &
              (FROM_OPEN_COUNTER | FROM_DATA)))
            return false;
    return true;
}

static bool goes_on(const Rounds *rounds, int64_t spent) {
    unsigned count = rounds->count;
    if (count < FIRST_ROUNDS - 1) return true;
    unsigned traits = exit_traits(rounds);
    if (rounds->loop_plan->is_geometric && !(traits & FROM_DATA)) return count < GEOMETRIC_ROUNDS;
    bool is_filling = trial_tracks_bytes(rounds->trial) && written_in(rounds) &&
                      !(traits & (FROM_GUESS | FROM_DATA));
    return is_filling && count < FILLING_ROUNDS && spent < FILLING_FUEL;
}

// Returns whether any work-item has come back for another.
static bool run_round(Rounds *rounds) {
    Trial *trial = rounds->trial;
    trial->is_in_second_tile = ++rounds->count == 2 && rounds->loop_plan->has_barrier;
    analysis_trial_run_blocks(trial, rounds->loop, rounds->loop->range.first,
                              rounds->loop->range.end);
    trial->is_in_second_tile = false;
    trial->workers.active = state_of(rounds, rounds->loop->header)->waiting;
    return trial->workers.fuel > 0 && !items_are_none(&trial->workers.active);
}

void analysis_trial_run_loop(Trial *trial, const IrLoop *loop) {
    Activation *activation = trial->activation;
    const Plan *plan = activation->plan;
    Rounds rounds = {trial, plan, loop, &plan->loops[loop - plan->forest.loops],
                     .header = &plan->blocks[loop->header->id]};
    int64_t fuel = trial->workers.fuel;
    rounds.start = trial->time;
    bool is_running = run_round(&rounds);
    // The host may never pass what keeps the loop, and its barrier, from running at all.
    if (!is_running && rounds.loop_plan->has_barrier && activation->last_guess > rounds.start)
        forget_accesses(&rounds);
    // Further rounds would show no index that is sure and new.
    if (is_running && !(plan->purpose & USES_BARRIER) &&
        (!rounds.loop_plan->moves_access || is_open(&rounds))) {
        leave_early(&rounds);
        return;
    }
    while (is_running && goes_on(&rounds, fuel - trial->workers.fuel))
        is_running = run_round(&rounds);
    if (is_running) {
        remember_round(&rounds);
        is_running = run_round(&rounds);
    }
    if (is_running && skip_to_last_rounds(&rounds))
        for (unsigned i = 0; is_running && i < LAST_ROUNDS; i++) is_running = run_round(&rounds);
    if (is_running) leave_early(&rounds);
    if (!is_running)
        mark_results(&rounds,
                     exit_traits(&rounds) & (FROM_SHAPE | FROM_GUESS | FROM_DATA | FROM_UNTRACKED));
}
