// Finds the loads whose value a work-item holds across a barrier, so that they can be Volatile.
//
// PoCL 7.1 does not always save such a value. If a short expression gives it, PoCL computes the
// expression again after the barrier, loads included, and so reads what has been written since. It
// never repeats a volatile load. Other drivers lose a little by Volatile, so loads that PoCL would
// not repeat, such as those that feed a running sum, are left alone.
//
// Barriers cut a function's instructions, in their order, into numbered phases. A value is held if
// it is used in a later phase than its own.
#include "builtins/builtins.h"
#include "spirv/state.h"

// PoCL repeats up to 10 instructions, counted after LLVM has simplified them.
enum { LONGEST_REPEAT = 16 };

typedef struct {
    uint32_t phase;     // in which it is computed
    uint32_t last_read; // of a variable: the last phase that loads from it
    bool is_written;    // of a parameter: the function writes through it
} Facts;

typedef struct {
    SpirvWriter *w;
    FunctionRecord *record;
    Facts *facts;          // by value id
    bool writes_elsewhere; // to global memory, not through a parameter

    // Of the expression that is being followed.
    unsigned length, source_count;
    const IrValue *sources[LONGEST_REPEAT]; // its loads and calls
} Finder;

static bool is_barrier(const SpirvWriter *w, const IrValue *instruction) {
    if (instruction->op == IR_CALL) return w->functions[instruction->function->id].has_barrier;
    return instruction->op == IR_BUILTIN && builtin_is_convergent(instruction->overload);
}

static bool has_barrier(const SpirvWriter *w, const IrBlock *block) {
    for (const IrValue *at = block->first; at; at = at->next)
        if (is_barrier(w, at)) return true;
    return false;
}

// What a pointer was derived from. A long chain is cut short, which bounds the work.
static const IrValue *base_of(const IrValue *pointer) {
    for (unsigned i = 0; i < LONGEST_REPEAT; i++) {
        bool is_cast = pointer->op == IR_BITCAST || pointer->op == IR_SPACE_CAST;
        if (!is_cast && !ir_op_has(pointer->op, IR_ADDRESS)) break;
        pointer = pointer->operands[0];
    }
    return pointer;
}

static void note_write(Finder *f, const IrValue *pointer) {
    const IrValue *base = base_of(pointer);
    if (base->op == IR_PARAMETER)
        f->facts[base->id].is_written = true;
    else if (base->type->space == SPACE_GLOBAL || base->type->space == SPACE_GENERIC)
        f->writes_elsewhere = true;
}

static void note_accesses(Finder *f, const IrValue *at, uint32_t phase) {
    if (ir_op_has(at->op, IR_WRITES)) note_write(f, at->operands[0]);
    if (ir_op_has(at->op, IR_READS)) {
        const IrValue *base = base_of(at->operands[at->count - 1]);
        if (base->op == IR_VARIABLE) f->facts[base->id].last_read = phase;
    }
    bool may_write =
        at->op == IR_CALL || (at->op == IR_BUILTIN && builtin_has_any(at->overload, EFFECT_WRITES));
    for (uint32_t i = 0; may_write && i < at->count; i++)
        if (at->operands[i]->type->kind == IR_TYPE_POINTER) note_write(f, at->operands[i]);
}

// A loop with a barrier in it starts a phase too, since its second pass comes after that barrier.
static void number_phases(Finder *f) {
    const IrFunction *function = f->record->function;
    uint32_t *next_barrier = ARENA_ARRAY(&f->w->cx->scratch, uint32_t, function->block_count);
    for (uint32_t i = function->block_count, next = UINT32_MAX; i-- > 0;)
        next_barrier[i] = next = has_barrier(f->w, function->blocks[i]) ? i : next;

    uint32_t phase = 0;
    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        for (uint32_t j = 0; j < block->predecessor_count; j++)
            phase += block->predecessors[j]->id >= next_barrier[i];
        for (const IrValue *at = block->first; at; at = at->next) {
            phase += is_barrier(f->w, at);
            f->facts[at->id].phase = phase;
            note_accesses(f, at, phase);
        }
    }
}

static bool may_be_overwritten(const Finder *f, const IrValue *pointer) {
    const IrValue *base = base_of(pointer);
    if (base->type->space != SPACE_GLOBAL)
        return base->type->space == SPACE_LOCAL || base->type->space == SPACE_GENERIC;
    return base->op == IR_PARAMETER ? f->facts[base->id].is_written : f->writes_elsewhere;
}

// PoCL saves a phi, unless all its other operands are undefined.
static const IrValue *only_defined_operand(const IrValue *phi) {
    const IrValue *found = NULL;
    for (uint32_t i = 0; i < phi->count; i++) {
        if (phi->operands[i]->op == IR_UNDEFINED) continue;
        if (found) return NULL;
        found = phi->operands[i];
    }
    return found;
}

// Collects the sources of an expression. Returns false if PoCL would not repeat it.
static bool follow(Finder *f, const IrValue *value) {
    if (ir_is_constant(value) || value->op == IR_PARAMETER) return true;
    if (++f->length > LONGEST_REPEAT) return false;
    if (value->op == IR_PHI) {
        const IrValue *operand = only_defined_operand(value);
        return operand && follow(f, operand);
    }
    if (value->op == IR_LOAD || value->op == IR_CALL) {
        f->sources[f->source_count++] = value;
        return value->op == IR_CALL || base_of(value->operands[0])->op != IR_VARIABLE;
    }
    for (uint32_t i = 0; i < value->count; i++)
        if (!follow(f, value->operands[i])) return false;
    return true;
}

static void mark(Finder *f, const IrValue *access) {
    FunctionRecord *record = f->record;
    if (!may_be_overwritten(f, access->operands[access->count - 1])) return;
    if (!record->is_held)
        record->is_held = ARENA_ARRAY(&f->w->cx->arena, bool, record->function->value_count);
    record->is_held[access->id] = true;
}

static void hold(Finder *f, const IrValue *value) {
    f->length = f->source_count = 0;
    if (!follow(f, value)) return;
    for (unsigned i = 0; i < f->source_count; i++) {
        const IrValue *source = f->sources[i];
        if (source->op == IR_CALL)
            f->w->functions[source->function->id].is_result_held = true;
        else
            mark(f, source);
    }
}

// The driver's optimiser turns small private arrays and structs into values.
static bool is_read_in_later_phase(const Finder *f, const IrValue *write) {
    const IrValue *base = base_of(write->operands[0]);
    return base->op == IR_VARIABLE && f->facts[base->id].last_read > f->facts[write->id].phase;
}

static void examine(Finder *f, const IrValue *user) {
    if (user->op == IR_RETURN && user->count && f->record->is_result_held)
        hold(f, user->operands[0]);
    if (user->op == IR_STORE && is_read_in_later_phase(f, user)) hold(f, user->operands[1]);
    if (user->op == IR_COPY && is_read_in_later_phase(f, user)) mark(f, user);

    // A collective reads its operands before the work-items meet.
    uint32_t phase = f->facts[user->id].phase;
    if (user->op == IR_BUILTIN && is_barrier(f->w, user)) phase--;
    for (uint32_t i = 0; i < user->count; i++) {
        const IrValue *operand = user->operands[i];
        if (!ir_is_constant(operand) && f->facts[operand->id].phase < phase) hold(f, operand);
    }
}

static void find_in(SpirvWriter *w, FunctionRecord *record) {
    const IrFunction *function = record->function;
    ArenaMark start = arena_mark(&w->cx->scratch);
    Finder finder = {.w = w, .record = record};
    finder.facts = ARENA_ARRAY(&w->cx->scratch, Facts, function->value_count);
    number_phases(&finder);
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next)
            examine(&finder, at);
    arena_rewind(&w->cx->scratch, start);
}

void spirv_find_held_loads(SpirvWriter *w) {
    for (size_t i = 0; i < w->order.count; i++) {
        FunctionRecord *record = w->order.items[i];
        for (uint32_t j = 0; j < record->callee_count; j++)
            record->has_barrier |= record->callees[j]->has_barrier;
    }
    for (size_t i = w->order.count; i-- > 0;) {
        FunctionRecord *record = w->order.items[i];
        if (record->has_barrier || record->is_result_held) find_in(w, record);
    }
}
