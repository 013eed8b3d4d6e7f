#include "analysis/plan.h"

#include "analysis/pointers.h"

// In units of fuel.
enum { COST_OF_VALUE = 4, COST_OF_BLOCK = 60 };

typedef struct {
    Surveys *surveys;
    int64_t *fuel;
    unsigned depth;
    Plan *plan;
    bool has_atomics;
    const Plan **callees;     // by value id
    const IrValue **pending;  // values whose operands are yet to be needed
    uint32_t *pending_blocks; // likewise, for their controllers
    uint32_t pending_count, pending_block_count;
} Planner;

static const Plan *find_plan(Surveys *surveys, Survey *survey, unsigned purpose, int64_t *fuel,
                             unsigned depth);

bool analysis_plan_watches(const Plan *plan, const IrValue *instruction, uint32_t operand) {
    if (!analysis_survey_is_access(instruction, operand)) return false;
    const IrValue *pointer = instruction->operands[operand];
    if (plan->purpose & USES_PRIVATE && may_point_to_private(pointer->type) &&
        analysis_pointer_is_written(instruction, operand))
        return true;
    return analysis_survey_pointer_use(pointer) & plan->purpose;
}

static bool is_decision(const IrValue *terminator) {
    return terminator->op == IR_BRANCH || terminator->op == IR_SWITCH;
}

// ---- What is needed --------------------------------------------------------------------------

static void need(Planner *p, const IrValue *value) {
    if (ir_is_constant(value) || p->plan->values[value->id].slot) return;
    p->plan->values[value->id].slot = ++p->plan->slot_count;
    p->pending[p->pending_count++] = value;
}

// Floats are many and seldom matter. Those that become an integer, such as a radius, may.
static bool needs_floats(const Plan *plan, const IrValue *user) {
    bool converts = user->op == IR_FLOAT_TO_SIGNED || user->op == IR_FLOAT_TO_UNSIGNED ||
                    (user->op == IR_BUILTIN && user->overload->operation == OPERATION_CONVERT);
    bool is_needed_float =
        ir_type_lane(user->type)->kind == IR_TYPE_FLOAT && plan->values[user->id].slot;
    return plan->purpose & PLAN_VALUES ||
           (plan->purpose & USES_LOCAL && (converts || is_needed_float));
}

static void need_operand(Planner *p, const IrValue *user, uint32_t index) {
    const IrValue *value = user->operands[index];
    Plan *plan = p->plan;
    if (ir_is_constant(value)) return;
    if (ir_type_lane(value->type)->kind == IR_TYPE_FLOAT && !needs_floats(plan, user)) return;
    const IrLoop *loop = plan->forest.innermost[plan->values[value->id].block];
    const IrBlock *place = plan->function->blocks[plan->values[user->id].block];
    if (user->op == IR_PHI) place = place->predecessors[index];
    if (loop && !ir_loop_contains(&plan->forest, loop, place))
        plan->values[value->id].outlives_loop = true;
    need(p, value);
}

static void need_block(Planner *p, uint32_t id) {
    if (p->plan->blocks[id].is_needed) return;
    p->plan->blocks[id].is_needed = true;
    p->pending_blocks[p->pending_block_count++] = id;
}

static void follow_call(Planner *p, const IrValue *call, unsigned result) {
    Survey *survey = analysis_survey_of_callee(p->surveys, call);
    unsigned purpose = (p->plan->purpose & ~(unsigned)PLAN_RESULT) | result;
    const Plan *callee =
        survey ? find_plan(p->surveys, survey, purpose, p->fuel, p->depth + 1) : NULL;
    p->callees[call->id] = callee;
    for (uint32_t i = 0; callee && i < call->count; i++)
        if (callee->values[call->function->parameters[i].value->id].slot) need_operand(p, call, i);
}

// A kernel's struct argument is in private memory too.
static bool may_read_known_memory(const Plan *plan, const IrValue *pointer) {
    if (pointer->type->space != SPACE_PRIVATE || plan->purpose & USES_PRIVATE) return true;
    return pointer_root(pointer)->op == IR_PARAMETER &&
           (plan->function->is_kernel || pointer->op == IR_MEMBER);
}

// For an instruction whose result is needed.
static void need_sources(Planner *p, const IrValue *value) {
    const IrBlock *block = p->plan->function->blocks[p->plan->values[value->id].block];
    if (value->op == IR_CALL) {
        follow_call(p, value, PLAN_RESULT);
    } else if (value->op != IR_LOAD || may_read_known_memory(p->plan, value->operands[0])) {
        for (uint32_t i = 0; i < value->count; i++) need_operand(p, value, i);
    }
    need_block(p, block->id);
    for (uint32_t i = 0; value->op == IR_PHI && i < value->count; i++) {
        const IrBlock *source = block->predecessors[i];
        need_block(p, source->id);
        if (is_decision(source->last)) need(p, source->last);
    }
}

static void need_all_sources(Planner *p) {
    while (p->pending_count || p->pending_block_count) {
        if (p->pending_count) {
            need_sources(p, p->pending[--p->pending_count]);
            continue;
        }
        const Controller *controller =
            p->plan->flow->controllers[p->pending_blocks[--p->pending_block_count]];
        for (; controller; controller = controller->next)
            if (controller->branch) need(p, controller->branch->last);
    }
}

// ---- What is watched -------------------------------------------------------------------------

typedef struct {
    bool is_watched, is_barrier, writes;
    StorageSet written; // an update does not count: it gives no value to what had none
} Role;

static Role role_of_call(Planner *p, const IrValue *call) {
    const Survey *survey = analysis_survey_of_callee(p->surveys, call);
    if (!((survey ? survey->uses : USES_BARRIER) & p->plan->purpose)) return (Role){0};
    follow_call(p, call, 0);
    const Plan *callee = p->callees[call->id];
    return (Role){true, !callee || callee->has_barrier, !callee || callee->write_end,
                  callee ? callee->written : ALL_STORAGES};
}

static StorageSet filled_through(const Plan *plan, const IrValue *instruction, uint32_t operand) {
    const IrValue *root = pointer_root(instruction->operands[operand]);
    AddressSpace space = root->type->space;
    if ((space != SPACE_LOCAL && space != SPACE_GENERIC) ||
        !analysis_pointer_is_written(instruction, operand) ||
        (operand == 0 && analysis_pointer_is_updated(instruction)))
        return 0;
    bool is_argument =
        root->op == IR_PARAMETER && plan->function->is_kernel && !plan->function->is_called;
    return root->op == IR_GLOBAL || is_argument ? storage_set_of(root) : ALL_STORAGES;
}

// Also needs what the instruction is watched for.
static Role role_of(Planner *p, const IrValue *value) {
    if (value->op == IR_CALL) return role_of_call(p, value);
    Role role = {0};
    unsigned purpose = p->plan->purpose;
    if (value->op == IR_RETURN && purpose & PLAN_RESULT && value->count) need(p, value);
    if (!ir_op_has(value->op, IR_READS | IR_WRITES | IR_CALLS)) return role;
    bool is_builtin = value->op == IR_BUILTIN;
    role.is_barrier =
        is_builtin && purpose & USES_BARRIER && analysis_survey_is_ordering(value->overload);
    role.is_watched = role.is_barrier;
    if (role.is_barrier && value->overload->class == CLASS_BARRIER) need_operand(p, value, 0);
    for (uint32_t i = 0; i < value->count; i++) {
        if (!analysis_plan_watches(p->plan, value, i)) continue;
        AddressSpace space = value->operands[i]->type->space;
        role.is_watched = true;
        role.writes |= space != SPACE_PRIVATE && analysis_pointer_is_written(value, i);
        role.written |= filled_through(p->plan, value, i);
        need_operand(p, value, i);
        if (value->op == IR_STORE &&
            ((purpose & PLAN_VALUES && space != SPACE_PRIVATE) ||
             (purpose & USES_PRIVATE && may_point_to_private(value->operands[0]->type) &&
              survey_is_member_type(value->operands[1]->type))))
            need_operand(p, value, 1);
        for (uint32_t other = 0; other < value->count && (is_builtin || value->op == IR_COPY);
             other++)
            if (!is_builtin || value->overload->class != CLASS_ATOMIC)
                need_operand(p, value, other);
    }
    return role;
}

static void mark_guards(Planner *p, uint32_t id, StorageSet written) {
    Plan *plan = p->plan;
    uint32_t *stack = p->pending_blocks + plan->function->block_count, height = 0;
    stack[height++] = id;
    while (height) {
        for (const Controller *c = plan->flow->controllers[stack[--height]]; c; c = c->next) {
            if (!c->branch) continue;
            StorageSet *sides = plan->blocks[c->branch->id].written;
            if (written & ~(sides[0] | sides[1])) stack[height++] = c->branch->id;
            if (!c->target || c->target == c->branch->successors[0]) sides[0] |= written;
            if (c->target != c->branch->successors[0]) sides[1] |= written;
        }
    }
}

static LoopPlan *loop_plan(const Plan *plan, const IrLoop *loop) {
    return &plan->loops[loop - plan->forest.loops];
}

static void find_watched(Planner *p, const IrBlock *block, bool *is_watched) {
    Plan *plan = p->plan;
    Role all = {0};
    for (const IrValue *value = block->first; value; value = value->next) {
        Role role = role_of(p, value);
        is_watched[value->id] = role.is_watched;
        if (role.is_watched && value->op == IR_LOAD && p->has_atomics)
            plan->values[value->id].is_verified =
                analysis_pointer_is_verified(plan->function, value, block->id);
        all.is_barrier |= role.is_barrier;
        all.is_watched |= role.is_watched && (!role.is_barrier || value->op == IR_CALL);
        all.writes |= role.writes;
        all.written |= role.written;
        if (role.is_watched) need_block(p, block->id);
    }
    plan->blocks[block->id].has_access = all.is_watched;
    plan->blocks[block->id].has_write = all.writes;
    plan->has_barrier |= all.is_barrier;
    plan->written |= all.written;
    if (all.written) mark_guards(p, block->id, all.written);
    for (const IrLoop *loop = plan->forest.innermost[block->id]; loop && all.is_barrier;
         loop = loop->parent)
        loop_plan(plan, loop)->has_barrier = true;
}

// ---- The plan --------------------------------------------------------------------------------

static void list_steps(Planner *p, const IrBlock *block, const bool *is_watched) {
    Arena *arena = &p->surveys->cx->arena;
    const ValuePlan *values = p->plan->values;
    BlockPlan *plan = &p->plan->blocks[block->id];
    if (!plan->is_needed) return;
    uint32_t phis = 0, steps = 0;
    for (const IrValue *value = block->first; value != block->last; value = value->next)
        *(value->op == IR_PHI ? &phis : &steps) += values[value->id].slot || is_watched[value->id];
    plan->phis = arena_allocate(arena, phis * sizeof *plan->phis);
    plan->steps = arena_allocate(arena, steps * sizeof *plan->steps);
    for (const IrValue *value = block->first; value != block->last; value = value->next) {
        if (!values[value->id].slot && !is_watched[value->id]) continue;
        if (value->op == IR_PHI)
            plan->phis[plan->phi_count++] = value;
        else
            plan->steps[plan->step_count++] = (Step){value, p->callees[value->id]};
    }
}

static bool doubles_or_halves(const IrValue *phi) {
    for (uint32_t i = 0; i < phi->count; i++) {
        const IrValue *next = phi->operands[i];
        bool scales = next->op == IR_MULTIPLY || next->op == IR_SHIFT_LEFT ||
                      next->op == IR_SIGNED_SHIFT_RIGHT || next->op == IR_UNSIGNED_SHIFT_RIGHT ||
                      next->op == IR_SIGNED_DIVIDE || next->op == IR_UNSIGNED_DIVIDE;
        if (scales && (next->operands[0] == phi || next->operands[1] == phi)) return true;
        if (next->op == IR_ADD && next->operands[0] == phi && next->operands[1] == phi) return true;
    }
    return false;
}

// Values with slots up to `last_for_address` are those that addresses are made of.
static void describe_loops(Plan *plan, uint32_t last_for_address) {
    const IrLoopForest *forest = &plan->forest;
    for (uint32_t place = 0; place < plan->function->block_count; place++) {
        const IrBlock *block = forest->blocks[place];
        if (plan->blocks[block->id].has_write) plan->write_end = place + 1;
        for (uint32_t i = 0; i < block->successor_count; i++) {
            const IrLoop *loop = forest->innermost[block->id];
            for (; loop && !ir_loop_contains(forest, loop, block->successors[i]);
                 loop = loop->parent) {
                LoopPlan *left = loop_plan(plan, loop);
                left->exit_count++;
                if (left->exit_from == loop->header) continue;
                left->exit_from = block;
                left->exit_to = block->successors[i];
            }
        }
    }
    for (uint32_t i = 0; i < forest->count; i++) {
        const BlockPlan *header = &plan->blocks[forest->loops[i].header->id];
        for (uint32_t phi = 0; phi < header->phi_count; phi++) {
            plan->loops[i].is_geometric |= doubles_or_halves(header->phis[phi]);
            plan->loops[i].moves_access |=
                plan->values[header->phis[phi]->id].slot <= last_for_address;
        }
    }
}

static bool has_deep_loops(const IrLoopForest *forest) {
    for (uint32_t i = 0; i < forest->count; i++) {
        unsigned depth = 0;
        for (const IrLoop *loop = &forest->loops[i]; loop; loop = loop->parent)
            if (++depth > MAX_PLAN_DEPTH) return true;
    }
    return false;
}

static void fill_plan(Planner *p) {
    Context *cx = p->surveys->cx;
    Plan *plan = p->plan;
    const IrFunction *function = plan->function;
    plan->blocks = ARENA_ARRAY(&cx->arena, BlockPlan, function->block_count);
    plan->loops = ARENA_ARRAY(&cx->arena, LoopPlan, plan->forest.count);
    plan->values = ARENA_ARRAY(&cx->arena, ValuePlan, function->value_count);
    p->callees = ARENA_ARRAY(&cx->scratch, const Plan *, function->value_count);
    p->pending = arena_allocate(&cx->scratch, function->value_count * sizeof *p->pending);
    // The second half is for mark_guards.
    p->pending_blocks =
        arena_allocate(&cx->scratch, (2 * (size_t)function->block_count + 1) * sizeof(uint32_t));
    bool *is_watched = ARENA_ARRAY(&cx->scratch, bool, function->value_count);

    for (uint32_t id = 1; id < function->block_count; id++)
        for (const IrValue *value = function->blocks[id]->first; value; value = value->next)
            plan->values[value->id].block = id;
    for (uint32_t id = 0; id < function->block_count; id++)
        find_watched(p, function->blocks[id], is_watched);
    while (p->pending_count) need_sources(p, p->pending[--p->pending_count]);
    uint32_t last_for_address = plan->slot_count;
    need_all_sources(p);
    for (uint32_t id = 0; id < function->block_count; id++)
        list_steps(p, function->blocks[id], is_watched);
    describe_loops(plan, last_for_address);
}

static const Plan *find_plan(Surveys *surveys, Survey *survey, unsigned purpose, int64_t *fuel,
                             unsigned depth) {
    for (const Plan *plan = survey->plans; plan; plan = plan->next)
        if (plan->purpose == purpose) return plan->is_runnable ? plan : NULL;
    Context *cx = surveys->cx;
    const IrFunction *function = survey->function;
    int64_t cost = (int64_t)COST_OF_VALUE * function->value_count +
                   (int64_t)COST_OF_BLOCK * function->block_count;
    if (depth > MAX_PLAN_DEPTH || *fuel < cost) return NULL;
    *fuel -= cost;

    ArenaMark mark = arena_mark(&cx->scratch);
    const Plan *earlier = survey->plans;
    Plan *plan = survey->plans = ARENA_NEW(&cx->arena, Plan);
    *plan = (Plan){function, purpose, .next = (Plan *)earlier};
    plan->flow = earlier ? earlier->flow : analysis_flow_create(&cx->arena, function, NULL);
    plan->forest = earlier ? earlier->forest : ir_find_loops(&cx->arena, function);
    if (plan->flow->has_controllers && !plan->forest.has_irreducible_cycle &&
        !has_deep_loops(&plan->forest)) {
        fill_plan(&(Planner){surveys, fuel, depth, .plan = plan,
                             .has_atomics = survey->uses & USES_ATOMICS});
        plan->is_runnable = true;
    }
    arena_rewind(&cx->scratch, mark);
    return plan->is_runnable ? plan : NULL;
}

const Plan *analysis_plan_of(Surveys *surveys, Survey *survey, unsigned purpose, int64_t *fuel) {
    return find_plan(surveys, survey, purpose, fuel, 0);
}
