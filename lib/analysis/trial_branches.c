// Which work-items take which side of a branch, and what its condition says about the path.
#include "analysis/trial.h"

static void send(Trial *trial, ItemSet items, const IrBlock *from, const IrBlock *to) {
    if (items_are_none(&items)) return;
    trial->workers.active = items;
    analysis_trial_take_edge(trial, from, to);
}

static void note_flag(Trial *trial, const Spread *tested, int64_t value) {
    const Setting *setting = &trial->verdict.setting;
    if (!tested->argument || setting->guess != GUESS_LARGE) return;
    Flag *flag = &setting->flags[tested->argument - 1];
    for (unsigned i = 0; i < flag->count; i++)
        if (flag->values[i] == value) return;
    if (flag->count < MAX_FLAG_VALUES) flag->values[flag->count++] = value;
}

static void note_tested_flag(Trial *trial, const IrBlock *block) {
    const IrValue *terminator = block->last;
    uint32_t case_count = block->successor_count - 1;
    const IrValue *test = terminator->operands[0];
    bool is_equality = test->op == IR_EQUAL || test->op == IR_NOT_EQUAL;
    trial->verdict.has_guessed |= is_equality || terminator->op == IR_SWITCH;
    if (terminator->op == IR_SWITCH) {
        Spread tested = analysis_trial_value(trial, test);
        for (uint32_t i = 0; i < MIN(case_count, MAX_FLAG_VALUES); i++)
            note_flag(trial, &tested, integer_sign_extend(terminator->cases[i], test->type->bits));
    } else if (is_equality && test->operands[1]->op == IR_CONSTANT) {
        Spread tested = analysis_trial_value(trial, test->operands[0]);
        note_flag(trial, &tested, (int64_t)analysis_trial_value(trial, test->operands[1]).base);
    }
}

static bool leaves_loop(const Plan *plan, const IrBlock *block) {
    const IrLoop *loop = plan->forest.innermost[block->id];
    for (uint32_t i = 0; loop && i < MIN(block->successor_count, 2); i++)
        if (!ir_loop_contains(&plan->forest, loop, block->successors[i])) return true;
    return false;
}

// Marks the counters of the loop that `exit` ends, and what that block has computed from them.
static void open_counters(Trial *trial, const IrBlock *exit) {
    const Plan *plan = trial->activation->plan;
    const BlockPlan *header = &plan->blocks[plan->forest.innermost[exit->id]->header->id];
    const BlockPlan *own = &plan->blocks[exit->id];
    for (uint32_t i = 0; i < header->phi_count + own->step_count; i++) {
        const IrValue *value =
            i < header->phi_count ? header->phis[i] : own->steps[i - header->phi_count].instruction;
        Spread *spread = &trial_slot_of(trial, value)->value;
        if (spread->traits & FROM_COUNTER) spread->traits |= FROM_OPEN_COUNTER;
    }
}

// The positions that a condition may keep from going far. The host may promise that `id < n` keeps
// an index within its array, but `start + id < n` with a group's start only guards a buffer's end.
static unsigned limited_positions(Trial *trial, const IrBlock *block, unsigned traits) {
    if (!(traits & (FROM_GUESS | FROM_DATA | FROM_OPEN_COUNTER))) return 0;
    unsigned positions = traits & FROM_POSITION;
    if (traits & FROM_GLOBAL_ID) positions &= FROM_GLOBAL_ID | FROM_OPEN_COUNTER;
    if (!leaves_loop(trial->activation->plan, block)) return positions;
    open_counters(trial, block);
    return (positions & ~(unsigned)FROM_COUNTER) | FROM_OPEN_COUNTER;
}

static void note_decision(Trial *trial, const IrBlock *block, const Spread *condition) {
    Activation *activation = trial->activation;
    unsigned traits = condition->traits, decision = traits & ~(unsigned)FROM_POSITION;
    decision |= limited_positions(trial, block, traits) << LIMITS_SHIFT;
    if (traits & FROM_DATA && traits & FROM_POSITION) decision |= FROM_PICK;
    if (traits & FROM_DATA && !analysis_spread_is_uniform(&trial->workers, condition))
        decision |= FROM_OWN_DATA;
    activation->blocks[block->id].decision |= decision;
    trial->time++;
    if (traits & FROM_GUESS) activation->last_guess = trial->time;
    if (traits & FROM_SHAPE) activation->last_shape = trial->time;
    if (traits & FROM_DATA) activation->last_data = trial->time;
    if (traits & FROM_GUESS && block->successor_count > 1 && !trial->is_in_tail)
        note_tested_flag(trial, block);
    trial->verdict.has_group_branch |=
        (traits & (FROM_GLOBAL_ID | FROM_GUESS | FROM_DATA)) == FROM_GLOBAL_ID;
}

// Some work-items do not go to these sides, a bit for each, though in another launch they might.
static void note_missed_sides(Trial *trial, const IrBlock *block, unsigned traits, unsigned sides) {
    const Setting *setting = &trial->verdict.setting;
    IrOp test = block->last->operands[0]->op;
    // A later work-group that fails `id < 256` may never be launched.
    bool may_not_exist =
        setting->group && traits & FROM_GLOBAL_ID && test != IR_EQUAL && test != IR_NOT_EQUAL;
    bool is_open = traits & (FROM_GUESS | FROM_DATA | FROM_OPEN_COUNTER) ||
                   !setting->is_size_known || may_not_exist;
    const StorageSet *written = trial->activation->plan->blocks[block->id].written;
    if (is_open) trial->unseen |= (sides & 1 ? written[0] : 0) | (sides & 2 ? written[1] : 0);
}

// Where data decides, work-items stay in a loop until its rounds are cut short. If the data is the
// same for all, they take the side that has something to see.
static ItemSet choose_by_data(Trial *trial, const IrBlock *block, const Spread *condition) {
    const Plan *plan = trial->activation->plan;
    const IrLoop *loop = plan->forest.innermost[block->id];
    IrBlock *const *sides = block->successors;
    ItemSet all = trial->workers.active, none = {0};
    if (loop && !ir_loop_contains(&plan->forest, loop, sides[1])) return all;
    if (loop && !ir_loop_contains(&plan->forest, loop, sides[0])) return none;
    if (!analysis_spread_is_uniform(&trial->workers, condition))
        return analysis_spread_truth(&trial->workers, condition);
    bool is_idle = sides[0]->id == plan->flow->post_dominator[block->id] ||
                   (sides[0]->last->op == IR_RETURN && !plan->blocks[sides[0]->id].is_needed);
    return is_idle ? none : all;
}

static void branch(Trial *trial, const IrBlock *block, const Spread *condition) {
    ItemSet all = trial->workers.active;
    ItemSet taken = condition->traits & FROM_DATA
                        ? choose_by_data(trial, block, condition)
                        : analysis_spread_truth(&trial->workers, condition);
    ItemSet rest = items_without(all, &taken);
    note_missed_sides(trial, block, condition->traits,
                      (items_are_none(&rest) ? 0 : 1) | (items_are_none(&taken) ? 0 : 2));
    send(trial, taken, block, block->successors[0]);
    send(trial, rest, block, block->successors[1]);
}

static void branch_by_case(Trial *trial, const IrBlock *block, const Spread *value) {
    Workers *workers = &trial->workers;
    unsigned width = block->last->operands[0]->type->bits;
    ItemSet rest = workers->active;
    note_missed_sides(trial, block, value->traits, 3);
    for (uint32_t i = 1; i < block->successor_count && !items_are_none(&rest) && workers->fuel > 0;
         i++) {
        workers->active = rest;
        workers->fuel -= COST_OF_STEP;
        Spread label = spread_uniform(integer_sign_extend(block->last->cases[i - 1], width), 0);
        Spread is_equal = analysis_spread_compute(workers, IR_EQUAL, width, value, &label);
        ItemSet taken = analysis_spread_truth(workers, &is_equal);
        rest = items_without(rest, &taken);
        send(trial, taken, block, block->successors[i]);
    }
    send(trial, rest, block, block->successors[0]);
}

void analysis_trial_branch(Trial *trial, const IrBlock *block) {
    const IrValue *last = block->last;
    Spread condition = analysis_trial_value(trial, last->operands[0]);
    note_decision(trial, block, &condition);
    if (items_include(&trial->workers.active, &trial->living))
        trial->split = trial_now(trial, last);
    (last->op == IR_BRANCH ? branch : branch_by_case)(trial, block, &condition);
}
