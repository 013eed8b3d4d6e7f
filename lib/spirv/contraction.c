// Decides which kernels need the ContractionOff mode.
//
// Without it a driver may fuse any product with any sum, but C99 allows that only within one
// expression. With it, what may be fused must be spelled as `mad`, which is slower on some drivers.
// So a kernel gets the mode only if one of its products can flow into a sum that must not absorb
// it.
//
// Inside a function, flow is followed value by value. Between functions and through memory, which
// a driver's optimiser sees through, it is followed by channel: a function's summary tells which
// channels flow into which, and a kernel's is the union over all that it reaches.
#include "builtins/builtins.h"
#include "spirv/state.h"

typedef enum {
    PRIVATE_MEMORY,
    SHARED_MEMORY, // global and local
    ARGUMENTS,
    RESULTS,
    // As origins these are products, and as destinations sums. IR_MAY_CONTRACT makes one loose.
    STRICT,
    LOOSE,
} Channel;

typedef uint8_t Channels; // a set

enum {
    MEMORY = 1 << PRIVATE_MEMORY | 1 << SHARED_MEMORY,
    SUMS = 1 << STRICT | 1 << LOOSE,
};

// A summary has a byte for each origin: the set of its destinations.
static uint64_t flow(Channels origins, Channels destinations) {
    uint64_t summary = 0;
    for (unsigned origin = 0; origin <= LOOSE; origin++)
        if (origins >> origin & 1) summary |= (uint64_t)destinations << 8 * origin;
    return summary;
}

static Channels destinations_of(uint64_t summary, Channel origin) {
    Channels reached = (Channels)(summary >> 8 * origin), before;
    do {
        before = reached;
        for (unsigned carrier = 0; carrier < STRICT; carrier++)
            if (reached >> carrier & 1) reached |= (Channels)(summary >> 8 * carrier);
    } while (reached != before);
    return reached;
}

static bool forbids_fusing(uint64_t summary) {
    return destinations_of(summary, STRICT) & SUMS || destinations_of(summary, LOOSE) & 1 << STRICT;
}

static Channels memory_of(const IrValue *pointer) {
    switch (pointer->type->space) {
    case SPACE_PRIVATE: return 1 << PRIVATE_MEMORY;
    case SPACE_GENERIC: return MEMORY;
    case SPACE_CONSTANT: return 0;
    default: return 1 << SHARED_MEMORY;
    }
}

static Channels strictness(const IrValue *operation) {
    return operation->flags & IR_MAY_CONTRACT ? 1 << LOOSE : 1 << STRICT;
}

static bool is_vector_load(const IrValue *call) {
    BuiltinOperation operation = call->overload->operation;
    return operation == OPERATION_VLOAD || operation == OPERATION_VLOAD_HALF ||
           operation == OPERATION_VLOADA_HALF;
}

static bool is_vector_store(const IrValue *call) {
    BuiltinOperation operation = call->overload->operation;
    return operation == OPERATION_VSTORE || operation == OPERATION_VSTORE_HALF ||
           operation == OPERATION_VSTOREA_HALF;
}

static bool may_give_an_argument(const BuiltinOverload *overload) {
    switch (overload->operation) {
    case OPERATION_SELECT:
    case OPERATION_BITSELECT:
    case OPERATION_SHUFFLE:
    case OPERATION_SHUFFLE2:
    case OPERATION_CONVERT:
    case OPERATION_FABS: return true;
    default: return false;
    }
}

// Whether an optimiser may find that the result is just one of the operands.
static bool passes_operands_on(const IrValue *value) {
    switch (value->op) {
    case IR_FLOAT_NEGATE:
    case IR_FLOAT_CONVERT:
    case IR_BITCAST: return true;
    case IR_BUILTIN: return may_give_an_argument(value->overload);
    default: return ir_op_has(value->op, IR_FORWARDS);
    }
}

typedef struct {
    Context *cx;
    bool is_called;
    uint64_t summary;
    Channels *destinations; // by value id
    LIST(const IrValue *) worklist;
} Tracer;

static void send(Tracer *t, const IrValue *value, Channels destinations) {
    if (ir_is_constant(value) || !(destinations & ~t->destinations[value->id])) return;
    t->destinations[value->id] |= destinations;
    LIST_PUSH(t->cx, &t->worklist, value);
}

static void send_operands(Tracer *t, const IrValue *user, Channels destinations) {
    for (uint32_t i = 0; i < user->count; i++) send(t, user->operands[i], destinations);
}

static Channels origins_of(const Tracer *t, const IrValue *value) {
    switch (value->op) {
    case IR_FLOAT_MULTIPLY: return strictness(value);
    case IR_LOAD: return value->flags & IR_VOLATILE ? 0 : memory_of(value->operands[0]);
    case IR_PARAMETER: return t->is_called ? 1 << ARGUMENTS : 0;
    case IR_CALL: return 1 << RESULTS;
    case IR_BUILTIN: return is_vector_load(value) ? memory_of(value->operands[1]) : 0;
    default: return 0;
    }
}

static void start_at(Tracer *t, const IrValue *user) {
    IrValue *const *operands = user->operands;
    switch (user->op) {
    case IR_FLOAT_ADD:
    case IR_FLOAT_SUBTRACT: send_operands(t, user, strictness(user)); break;
    case IR_FLOAT_MULTIPLY_ADD:
        if (!(user->flags & IR_ADDS_OWN_PRODUCT)) send(t, operands[2], 1 << STRICT);
        break;
    case IR_STORE: send(t, operands[1], memory_of(operands[0])); break;
    case IR_COPY: t->summary |= flow(memory_of(operands[1]), memory_of(operands[0])); break;
    case IR_CALL: send_operands(t, user, 1 << ARGUMENTS); break;
    case IR_RETURN: send_operands(t, user, 1 << RESULTS); break;
    case IR_BUILTIN:
        if (is_vector_store(user)) send(t, operands[0], memory_of(operands[2]));
        break;
    default: break;
    }
}

static uint64_t summarize(Tracer *t, const FunctionRecord *record) {
    const IrFunction *function = record->function;
    // Across units, the one with the sum asks for the mode: it takes all that comes in as products.
    if (!function->block_count) return flow(1 << STRICT, MEMORY | 1 << RESULTS);

    ArenaMark mark = arena_mark(&t->cx->scratch);
    t->is_called = record->is_called || t->cx->config->export_functions;
    t->summary = 0;
    t->destinations = ARENA_ARRAY(&t->cx->scratch, Channels, function->value_count);
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) start_at(t, at);
    while (t->worklist.count) {
        const IrValue *value = LIST_POP(&t->worklist);
        Channels destinations = t->destinations[value->id], origins = origins_of(t, value);
        if (origins)
            t->summary |= flow(origins, destinations);
        else if (passes_operands_on(value))
            send_operands(t, value, destinations);
    }
    arena_rewind(&t->cx->scratch, mark);
    return t->summary;
}

static void decide(SpirvWriter *w, FunctionRecord *record) {
    const IrFunction *function = record->function;
    uint64_t from_callers = flow(1 << STRICT, MEMORY | 1 << ARGUMENTS);
    record->needs_contraction_off = function->is_kernel && forbids_fusing(record->flows);
    record->exports_contraction_off = w->cx->config->export_functions &&
                                      function->linkage == LINKAGE_EXPORT &&
                                      forbids_fusing(record->flows | from_callers);
    record->is_under_contraction_off =
        function->is_kernel ? record->needs_contraction_off : record->exports_contraction_off;
}

void spirv_decide_contraction(SpirvWriter *w) {
    if (!w->has_products && !w->has_imports && !w->cx->config->export_functions) return;
    Tracer tracer = {.cx = w->cx};
    for (size_t i = 0; i < w->order.count; i++) {
        FunctionRecord *record = w->order.items[i];
        record->flows = summarize(&tracer, record);
        for (uint32_t j = 0; j < record->callee_count; j++)
            record->flows |= record->callees[j]->flows;
        decide(w, record);
    }
    LIST_RELEASE(w->cx, &tracer.worklist);
    for (size_t i = w->order.count; i-- > 0;) {
        const FunctionRecord *record = w->order.items[i];
        for (uint32_t j = 0; j < record->callee_count; j++)
            record->callees[j]->is_under_contraction_off |= record->is_under_contraction_off;
    }
}
