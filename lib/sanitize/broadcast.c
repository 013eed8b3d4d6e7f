// -fsanitize=broadcast. Each broadcast becomes a call of a function made for it:
//
//     highest = reduce_max(id), lowest = reduce_min(id)       for each id; the same in all the
//     group if (this is the group's first work-item) report what is wrong, if anything return
//     broadcast(value, something is wrong ? 0 : id)    a bad id could crash the driver
#include "ir/builder.h"
#include "sanitize/sanitize.h"
#include "source/source.h"

enum { MAX_IDS = 3 };

typedef struct {
    Context *cx;
    IrModule *module;
    Builtins *builtins;
    IrBuilder b;
    unsigned check_count, message_count;

    // The broadcast being checked.
    const BuiltinOverload *broadcast;
    bool is_work_group;
    const Type *id_type;
    unsigned id_count, size_count;
    IrValue *lowest[MAX_IDS], *highest[MAX_IDS], *sizes[MAX_IDS];
} Sanitizer;

static BuiltinName *find_builtin(Sanitizer *s, const char *name) {
    return builtin_lookup(s->builtins, ident_from(s->cx, name));
}

static const IrType *integer_type(Sanitizer *s, const Type *type) {
    return ir_type_int(s->module, (unsigned)type_size(type) * 8);
}

// Calls a built-in that gives an integer. It takes `argument`, of type `type`, or nothing.
static IrValue *call_builtin(Sanitizer *s, const char *name, const Type *type, IrValue *argument) {
    size_t count;
    const BuiltinOverload *overload = builtin_overloads(s->builtins, find_builtin(s, name), &count);
    while (argument && overload->parameters[0] != type) overload++;
    return ir_builtin(&s->b, overload, integer_type(s, overload->result), &argument, !!argument);
}

static const Type *uint_type(Sanitizer *s) {
    return type_basic(&s->module->unit->types, TYPE_UINT);
}

static IrValue *uint_constant(Sanitizer *s, unsigned value) {
    return ir_constant(s->module, integer_type(s, uint_type(s)), value);
}

static IrValue *query_dimension(Sanitizer *s, const char *name, unsigned dimension) {
    return call_builtin(s, name, uint_type(s), uint_constant(s, dimension));
}

static IrValue *either(Sanitizer *s, IrValue *first, IrValue *second) {
    return first ? ir_binary(&s->b, IR_OR, first, second, 0) : second;
}

static IrValue *is_first_work_item(Sanitizer *s) {
    IrValue *id = s->is_work_group ? NULL : call_builtin(s, "get_sub_group_local_id", NULL, NULL);
    for (unsigned i = 0; s->is_work_group && i < MAX_IDS; i++)
        id = either(s, id, query_dimension(s, "get_local_id", i));
    return ir_compare(&s->b, IR_EQUAL, id, ir_null(s->module, id->type));
}

static void measure_group(Sanitizer *s, const IrParameter *ids) {
    const char *minimum = s->is_work_group ? "work_group_reduce_min" : "sub_group_reduce_min";
    const char *maximum = s->is_work_group ? "work_group_reduce_max" : "sub_group_reduce_max";
    for (unsigned i = 0; i < s->id_count; i++) {
        s->lowest[i] = call_builtin(s, minimum, s->id_type, ids[i].value);
        s->highest[i] = call_builtin(s, maximum, s->id_type, ids[i].value);
    }
    for (unsigned i = 0; i < s->size_count; i++)
        s->sizes[i] = s->is_work_group ? query_dimension(s, "get_local_size", i)
                                       : call_builtin(s, "get_sub_group_size", NULL, NULL);
}

// A call of printf being put together. At most it shows two ids and a size.
typedef struct {
    Buffer format;
    unsigned count;
    IrValue *arguments[1 + 3 * MAX_IDS];
    const Type *types[1 + 3 * MAX_IDS];
} Message;

static void add_text(Sanitizer *s, Message *message, const char *text) {
    for (; *text; text++) {
        if (*text == '%') LIST_PUSH(s->cx, &message->format, '%');
        LIST_PUSH(s->cx, &message->format, *text);
    }
}

static void add_numbers(Sanitizer *s, Message *message, const char *before, IrValue *const *numbers,
                        unsigned count) {
    add_text(s, message, before);
    if (count > 1) add_text(s, message, "(");
    for (unsigned i = 0; i < count; i++) {
        bool is_long = numbers[i]->type->bits == 64;
        buffer_format(s->cx, &message->format, "%s%s", i ? ", " : "", is_long ? "%lu" : "%u");
        message->arguments[message->count] = numbers[i];
        message->types[message->count++] =
            type_basic(&s->module->unit->types, is_long ? TYPE_ULONG : TYPE_UINT);
    }
    if (count > 1) add_text(s, message, ")");
}

static Message begin_message(Sanitizer *s) {
    Message message = {.count = 1};
    Place place = source_place(s->cx, s->b.loc);
    add_text(s, &message, place.file);
    buffer_format(s->cx, &message.format, ":%u:%u: runtime error: %s", place.line, place.column,
                  s->broadcast->name);
    return message;
}

static IrValue *format_string(Sanitizer *s, const char *text) {
    IrModule *module = s->module;
    const IrType *byte = ir_type_int(module, 8);
    size_t size = strlen(text) + 1;
    IrValue **bytes = ARENA_ARRAY(&s->cx->arena, IrValue *, size);
    for (size_t i = 0; i < size; i++) bytes[i] = ir_constant(module, byte, (uint8_t)text[i]);

    const IrType *type = ir_type_array(module, byte, size);
    const char *name = arena_format(&s->cx->arena, ".broadcast_error.%u", s->message_count++);
    IrGlobal *global = ir_global_create(module, name, type, SPACE_CONSTANT);
    global->initializer = ir_composite(module, type, bytes, size);
    global->alignment = 1;
    global->is_constant = true;
    return ir_element(&s->b, global->address, ir_null(module, module->size_type));
}

// Ends the message with the group's size, prints it if `condition` holds, and then goes to `done`.
static void report_if(Sanitizer *s, IrValue *condition, Message *message, IrBlock *done) {
    add_numbers(s, message, s->is_work_group ? " work-group of size " : " sub-group of size ",
                s->sizes, s->size_count);
    add_text(s, message, "\n");
    IrBlock *report = ir_block_create(&s->b), *otherwise = ir_block_create(&s->b);
    ir_branch(&s->b, condition, report, otherwise);
    ir_start_block(&s->b, report);

    Types *types = &s->module->unit->types;
    const Type *result = type_basic(types, TYPE_INT), *character = type_basic(types, TYPE_CHAR);
    message->arguments[0] = format_string(s, buffer_finish(s->cx, &message->format));
    message->types[0] =
        type_pointer(types, type_qualified(types, character, QUALIFIER_CONST, SPACE_CONSTANT));
    const BuiltinOverload *print = builtin_instantiate(s->builtins, find_builtin(s, "printf"),
                                                       result, message->types, message->count);
    ir_builtin(&s->b, print, integer_type(s, result), message->arguments, message->count);
    ir_jump(&s->b, done);
    ir_start_block(&s->b, otherwise);
}

typedef struct {
    IrValue *dimensions; // NULL for a sub-group
    IrValue *has_wrong_dimensions, *varies, *is_out_of_range;
} Faults;

static Faults find_faults(Sanitizer *s) {
    Faults faults = {0};
    if (s->is_work_group) {
        faults.dimensions = call_builtin(s, "get_work_dim", NULL, NULL);
        faults.has_wrong_dimensions =
            ir_compare(&s->b, IR_NOT_EQUAL, faults.dimensions, uint_constant(s, s->id_count));
    }
    for (unsigned i = 0; i < s->id_count; i++) {
        IrValue *varies = ir_compare(&s->b, IR_NOT_EQUAL, s->lowest[i], s->highest[i]);
        IrValue *exceeds = ir_compare(&s->b, IR_UNSIGNED_GREATER_EQUAL, s->highest[i], s->sizes[i]);
        faults.varies = either(s, faults.varies, varies);
        faults.is_out_of_range = either(s, faults.is_out_of_range, exceeds);
    }
    return faults;
}

static void report_first_fault(Sanitizer *s, const Faults *faults) {
    IrBlock *first = ir_block_create(&s->b), *done = ir_block_create(&s->b);
    ir_branch(&s->b, is_first_work_item(s), first, done);
    ir_start_block(&s->b, first);
    if (faults->dimensions) {
        Message message = begin_message(s);
        add_numbers(s, &message, " id ", s->highest, s->id_count);
        add_text(s, &message, arena_format(&s->cx->arena, " is %u-dimensional,", s->id_count));
        add_numbers(s, &message, " but the launch has a ", &faults->dimensions, 1);
        add_text(s, &message, "-dimensional");
        report_if(s, faults->has_wrong_dimensions, &message, done);
    }
    Message message = begin_message(s);
    add_numbers(s, &message, " id varies from ", s->lowest, s->id_count);
    add_numbers(s, &message, " to ", s->highest, s->id_count);
    add_text(s, &message, " within a");
    report_if(s, faults->varies, &message, done);

    message = begin_message(s);
    add_numbers(s, &message, " id ", s->highest, s->id_count);
    add_text(s, &message, " is out of range for a");
    report_if(s, faults->is_out_of_range, &message, done);
    ir_start_block(&s->b, done);
}

static void define_check(Sanitizer *s, IrFunction *check) {
    ir_begin_function(&s->b, s->module, check);
    s->b.loc = check->loc;
    measure_group(s, check->parameters + 1);
    Faults faults = find_faults(s);
    report_first_fault(s, &faults);

    IrValue *is_bad =
        either(s, faults.has_wrong_dimensions, either(s, faults.varies, faults.is_out_of_range));
    IrValue *arguments[1 + MAX_IDS] = {check->parameters[0].value};
    for (unsigned i = 1; i <= s->id_count; i++) {
        IrValue *id = check->parameters[i].value;
        arguments[i] = ir_select(&s->b, is_bad, ir_null(s->module, id->type), id);
    }
    const IrType *result = check->type->element;
    ir_return(&s->b, ir_builtin(&s->b, s->broadcast, result, arguments, 1 + s->id_count));
    ir_finish_function(&s->b);
}

// The instruction keeps its operands and its number, so the function that holds it stays finished.
static void wrap_broadcast(Sanitizer *s, IrValue *instruction) {
    s->broadcast = instruction->overload;
    s->is_work_group = s->broadcast->group == GROUP_WORK_GROUP;
    s->id_type = s->broadcast->parameters[1];
    s->id_count = instruction->count - 1;
    s->size_count = s->is_work_group ? MAX_IDS : 1;

    const IrType *parameters[1 + MAX_IDS];
    for (unsigned i = 0; i < instruction->count; i++)
        parameters[i] = instruction->operands[i]->type;
    const char *name = arena_format(&s->cx->arena, "__cl_checked_broadcast_%u", s->check_count++);
    IrFunction *check = ir_function_create(
        s->module, name,
        ir_type_function(s->module, instruction->type, parameters, instruction->count));
    check->loc = instruction->loc;
    check->is_called = true;
    define_check(s, check);

    instruction->op = IR_CALL;
    instruction->function = check;
}

static bool is_broadcast(const IrValue *instruction) {
    if (instruction->op != IR_BUILTIN) return false;
    Feature feature = instruction->overload->requirement.feature;
    return instruction->overload->operation == OPERATION_BROADCAST &&
           feature != FEATURE_INTEL_SUBGROUPS_CHAR && feature != FEATURE_INTEL_SUBGROUPS_SHORT;
}

void sanitize_broadcasts(IrModule *module, Builtins *builtins) {
    Sanitizer s = {.cx = module->cx, .module = module, .builtins = builtins};
    size_t count = module->functions.count; // not the checks themselves
    for (size_t i = 0; i < count; i++) {
        const IrFunction *function = module->functions.items[i];
        for (uint32_t j = 0; j < function->block_count && !function->is_analysis_only; j++)
            for (IrValue *value = function->blocks[j]->first; value; value = value->next)
                if (is_broadcast(value)) wrap_broadcast(&s, value);
    }
}
