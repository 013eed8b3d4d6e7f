// -fsanitize=bounds. An access that would leave its object is reported and left out.
#include "sanitize/internal.h"

enum { MAX_SUBSCRIPTS = 4 };

typedef struct {
    IrValue *is_faulty, *is_outside;
    Origin origin;
    // Subscripts of arrays within the object, such as x in tile[y][x].
    unsigned subscript_count;
    const IrValue *subscripts[MAX_SUBSCRIPTS];
    IrValue *is_past[MAX_SUBSCRIPTS];
} Test;

static IrValue *truth(Sanitizer *s, bool value) {
    return ir_constant(s->module, ir_type_basic(s->module, IR_TYPE_BOOL), value);
}

IrValue *sanitize_is_outside(Sanitizer *s, Origin origin, const MemoryAccess *access) {
    IrBuilder *b = &s->b;
    IrValue *offset = ir_binary(b, IR_ADD, origin.offset, access->skip, 0);
    // Only the last comparison depends on the offset, so the rest can leave a loop.
    IrValue *last = ir_binary(b, IR_SUBTRACT, origin.size, access->size, 0);
    IrValue *is_too_long = ir_compare(b, IR_UNSIGNED_LESS, origin.size, access->size);
    IrValue *end = ir_binary(b, IR_ADD, last, size_value(s, 1), 0);
    end = ir_select(b, is_too_long, size_value(s, 0), end);
    IrValue *is_known = ir_compare(b, IR_NOT_EQUAL, origin.size, size_value(s, UINT64_MAX));
    IrValue *matters = ir_binary(b, IR_AND, is_known,
                                 ir_compare(b, IR_NOT_EQUAL, access->size, size_value(s, 0)), 0);
    return ir_binary(b, IR_AND, ir_compare(b, IR_UNSIGNED_GREATER_EQUAL, offset, end), matters, 0);
}

// Kernels run on from the first row of an array, from a union's member and from a last member.
static bool has_own_bounds(const IrValue *array) {
    if (array->type->element->kind != IR_TYPE_ARRAY || array->type->element->count <= 1)
        return false;
    if (array->op == IR_ELEMENT) return !ir_is_zero(array->operands[1]);
    if (array->op != IR_MEMBER) return false;
    const IrType *record = array->operands[0]->type->element;
    return array->bits + 1 < record->count && record->name &&
           strncmp(record->name, "union.", 6) != 0;
}

static Test test_access(Sanitizer *s, const IrValue *pointer, const MemoryAccess *access,
                        bool is_direct) {
    Test test = {.origin = sanitize_origin(s, pointer)};
    test.is_faulty = test.is_outside = sanitize_is_outside(s, test.origin, access);
    for (; is_direct && (pointer->op == IR_ELEMENT || pointer->op == IR_MEMBER) &&
           test.subscript_count < MAX_SUBSCRIPTS;
         pointer = pointer->operands[0]) {
        const IrValue *array = pointer->operands[0];
        if (pointer->op != IR_ELEMENT || !has_own_bounds(array)) continue;
        IrValue *is_past = ir_compare(&s->b, IR_UNSIGNED_GREATER_EQUAL, pointer->operands[1],
                                      size_value(s, array->type->element->count));
        test.subscripts[test.subscript_count] = pointer;
        test.is_past[test.subscript_count++] = is_past;
        test.is_faulty = ir_binary(&s->b, IR_OR, test.is_faulty, is_past, 0);
    }
    return test;
}

// The size of the elements that the source last counted in.
static uint64_t unit_of(const IrValue *pointer) {
    const IrValue *step = pointer;
    while (step->op == IR_MEMBER || step->op == IR_SPACE_CAST ||
           (step->op == IR_ELEMENT && step->operands[0]->type->element->kind == IR_TYPE_VECTOR))
        step = step->operands[0];
    return MAX(step->type->element->size, 1);
}

static void report(Sanitizer *s, const IrValue *pointer, const MemoryAccess *access,
                   const Test *test) {
    IrBuilder *b = &s->b;
    Overrun overrun = {ir_binary(b, IR_ADD, test->origin.offset, access->skip, 0),
                       test->origin.size, access->size, size_value(s, unit_of(pointer))};
    for (unsigned i = 0; i < test->subscript_count; i++) {
        const IrValue *subscript = test->subscripts[i];
        IrValue *unit = size_value(s, subscript->type->element->size), *is_past = test->is_past[i];
        IrValue *offset = ir_binary(b, IR_MULTIPLY, subscript->operands[1], unit, 0);
        IrValue *size = size_value(s, subscript->operands[0]->type->element->size);
        overrun.offset = ir_select(b, is_past, offset, overrun.offset);
        overrun.size = ir_select(b, is_past, size, overrun.size);
        overrun.unit = ir_select(b, is_past, unit, overrun.unit);
    }
    sanitize_report_overrun(s, access->kind, overrun);
}

static void report_if_faulty(Sanitizer *s, const IrValue *pointer, const MemoryAccess *access,
                             const Test *test) {
    if (ir_is_zero(test->is_faulty)) return;
    IrBlock *after = sanitize_if(s, test->is_faulty);
    report(s, pointer, access, test);
    ir_start_block(&s->b, after);
}

IrValue *sanitize_guard_argument(Sanitizer *s, IrValue *pointer, AccessKind kind) {
    const IrType *type = pointer->type->element;
    if (!s->cx->config->sanitize_bounds) return pointer;
    MemoryAccess access = {
        .kind = kind, .skip = size_value(s, 0), .size = size_value(s, type->size)};
    Test test = test_access(s, pointer, &access, true);
    if (ir_is_zero(test.is_faulty)) return pointer;
    IrValue *spare = ir_variable(&s->b, type, 0, NULL);
    IrBlock *after = sanitize_if(s, test.is_faulty);
    report(s, pointer, &access, &test);
    ir_clear(&s->b, spare, type->size, type->alignment);
    ir_start_block(&s->b, after);
    return ir_select(&s->b, test.is_faulty, spare, pointer);
}

// A function such as sincos still gives its first result, and stores the other in a spare place.
static IrValue *call_with_spare(Sanitizer *s, const IrValue *call) {
    const BuiltinOverload *wanted = call->overload;
    uint32_t last = call->count - 1;
    size_t count;
    const BuiltinOverload *overload = builtin_overloads(
        s->builtins, builtin_lookup(s->builtins, ident_from(s->cx, wanted->name)), &count);
    // Where there is a generic space, the function takes no other.
    const IrType *pointer = call->operands[last]->type;
    AddressSpace space = pointer->space == SPACE_GENERIC ? SPACE_GENERIC : SPACE_PRIVATE;
    while (overload->result != wanted->result ||
           type_space(overload->parameters[last]->element) != space)
        overload++;
    IrValue *spare = ir_variable(&s->b, pointer->element, 0, NULL);
    if (space == SPACE_GENERIC) spare = ir_convert(&s->b, IR_SPACE_CAST, spare, pointer);
    IrValue *copy = ir_clone(&s->b, call);
    copy->overload = overload;
    copy->operands[last] = spare;
    return ir_append(&s->b, copy);
}

// What stands for the value of an instruction that is left out.
static IrValue *substitute(Sanitizer *s, const IrValue *instruction) {
    if (instruction->op == IR_BUILTIN && instruction->overload->class == CLASS_WRITES)
        return call_with_spare(s, instruction);
    // A loop that retries until it succeeds must end.
    if (instruction->op == IR_BUILTIN &&
        instruction->overload->operation == OPERATION_ATOMIC_COMPARE_EXCHANGE)
        return ir_constant(s->module, instruction->type, 1);
    return ir_null(s->module, instruction->type);
}

static IrValue *branch_around(Sanitizer *s, IrValue *instruction, const MemoryAccess *accesses,
                              const Test *tests, unsigned count) {
    IrBuilder *b = &s->b;
    const IrType *type = instruction->type;
    IrValue *result = type->kind == IR_TYPE_VOID ? NULL : ir_variable(b, type, 0, NULL);
    IrBlock *done = ir_block_create(b);
    for (unsigned i = 0; i < count; i++) {
        if (ir_is_zero(tests[i].is_faulty)) continue;
        IrBlock *sound = sanitize_if(s, tests[i].is_faulty);
        report(s, instruction->operands[accesses[i].operand], &accesses[i], &tests[i]);
        if (result) ir_store(b, result, substitute(s, instruction), type->alignment, 0);
        if (instruction->op == IR_COPY && accesses[i].kind == ACCESS_READS)
            ir_clear(b, instruction->operands[0], instruction->bits, ir_alignment(instruction));
        ir_jump(b, done);
        ir_start_block(b, sound);
    }
    IrValue *value = sanitize_watch(s, instruction, accesses, count);
    if (result) ir_store(b, result, value, type->alignment, 0);
    ir_start_block(b, done);
    return result ? ir_load(b, result, type->alignment, 0) : value;
}

IrValue *sanitize_guard(Sanitizer *s, IrValue *instruction) {
    MemoryAccess accesses[MAX_ACCESSES];
    Test tests[MAX_ACCESSES];
    unsigned count = sanitize_accesses(s, instruction, true, accesses);
    IrValue *is_faulty = truth(s, false);
    for (unsigned i = 0; i < count && s->cx->config->sanitize_bounds; i++) {
        bool is_direct =
            instruction->op != IR_BUILTIN || instruction->overload->class == CLASS_ATOMIC;
        tests[i] =
            test_access(s, instruction->operands[accesses[i].operand], &accesses[i], is_direct);
        is_faulty = ir_binary(&s->b, IR_OR, is_faulty, tests[i].is_faulty, 0);
    }
    if (ir_is_zero(is_faulty)) return sanitize_watch(s, instruction, accesses, count);
    if (!sanitize_is_async_copy(instruction))
        return branch_around(s, instruction, accesses, tests, count);

    // The whole group must still make the call, so it copies nothing.
    for (unsigned i = 0; i < count; i++)
        report_if_faulty(s, instruction->operands[i], &accesses[i], &tests[i]);
    instruction->operands[2] =
        ir_select(&s->b, is_faulty, size_value(s, 0), instruction->operands[2]);
    return sanitize_watch(s, instruction, accesses, count);
}
