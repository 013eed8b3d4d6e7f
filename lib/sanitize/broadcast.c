// -fsanitize=broadcast. Each broadcast becomes a call of a function made for it, which
//   - finds the lowest and highest of each id in the group;
//   - in the group's first work-item, reports what is wrong, if anything;
//   - broadcasts from 0 if anything is wrong, since a bad id could crash the driver.
#include "sanitize/internal.h"

enum { MAX_IDS = 3 };

typedef struct {
    const BuiltinOverload *overload;
    bool is_work_group;
    unsigned id_count, size_count;
    IrValue *lowest[MAX_IDS], *highest[MAX_IDS], *sizes[MAX_IDS];
    IrValue *dimensions; // NULL for a sub-group
    IrValue *has_wrong_dimensions, *varies, *is_out_of_range;
} Broadcast;

static IrValue *either(Sanitizer *s, IrValue *first, IrValue *second) {
    return first ? ir_binary(&s->b, IR_OR, first, second, 0) : second;
}

static IrValue *is_first_work_item(Sanitizer *s, const Broadcast *cast) {
    IrValue *id =
        cast->is_work_group ? NULL : sanitize_builtin(s, "get_sub_group_local_id", NULL, NULL);
    for (unsigned i = 0; cast->is_work_group && i < MAX_IDS; i++)
        id = either(s, id, sanitize_query(s, "get_local_id", i));
    return ir_compare(&s->b, IR_EQUAL, id, ir_null(s->module, id->type));
}

static void measure_group(Sanitizer *s, Broadcast *cast, const IrParameter *ids) {
    const char *minimum = cast->is_work_group ? "work_group_reduce_min" : "sub_group_reduce_min";
    const char *maximum = cast->is_work_group ? "work_group_reduce_max" : "sub_group_reduce_max";
    const Type *id_type = cast->overload->parameters[1];
    for (unsigned i = 0; i < cast->id_count; i++) {
        cast->lowest[i] = sanitize_builtin(s, minimum, id_type, ids[i].value);
        cast->highest[i] = sanitize_builtin(s, maximum, id_type, ids[i].value);
    }
    for (unsigned i = 0; i < cast->size_count; i++)
        cast->sizes[i] = cast->is_work_group
                             ? sanitize_query(s, "get_local_size", i)
                             : sanitize_builtin(s, "get_sub_group_size", NULL, NULL);
}

static void find_faults(Sanitizer *s, Broadcast *cast) {
    if (cast->is_work_group) {
        cast->dimensions = sanitize_builtin(s, "get_work_dim", NULL, NULL);
        cast->has_wrong_dimensions =
            ir_compare(&s->b, IR_NOT_EQUAL, cast->dimensions, word_value(s, cast->id_count));
    }
    for (unsigned i = 0; i < cast->id_count; i++) {
        IrValue *highest = cast->highest[i];
        IrValue *varies = ir_compare(&s->b, IR_NOT_EQUAL, cast->lowest[i], highest);
        IrValue *exceeds = ir_compare(&s->b, IR_UNSIGNED_GREATER_EQUAL, highest, cast->sizes[i]);
        cast->varies = either(s, cast->varies, varies);
        cast->is_out_of_range = either(s, cast->is_out_of_range, exceeds);
    }
}

static Message begin_message(Sanitizer *s, const Broadcast *cast) {
    Message message = {0};
    sanitize_add_place(s, &message, s->b.loc);
    buffer_format(s->cx, &message.format, "runtime error: %s", cast->overload->name);
    return message;
}

// Ends the message with the group's size, prints it if `condition` holds, and then goes to `done`.
static void report_if(Sanitizer *s, const Broadcast *cast, IrValue *condition, Message *message,
                      IrBlock *done) {
    sanitize_add_numbers(s, message,
                         cast->is_work_group ? " work-group of size " : " sub-group of size ",
                         cast->sizes, cast->size_count);
    IrBlock *otherwise = sanitize_if(s, condition);
    sanitize_print(s, message);
    ir_jump(&s->b, done);
    ir_start_block(&s->b, otherwise);
}

static void report_first_fault(Sanitizer *s, const Broadcast *cast) {
    IrBlock *done = sanitize_if(s, is_first_work_item(s, cast));
    if (cast->dimensions) {
        Message message = begin_message(s, cast);
        sanitize_add_numbers(s, &message, " id ", cast->highest, cast->id_count);
        buffer_format(s->cx, &message.format, " is %u-dimensional,", cast->id_count);
        sanitize_add_numbers(s, &message, " but the launch has a ", &cast->dimensions, 1);
        sanitize_add_text(s, &message, "-dimensional");
        report_if(s, cast, cast->has_wrong_dimensions, &message, done);
    }
    Message message = begin_message(s, cast);
    sanitize_add_numbers(s, &message, " id varies from ", cast->lowest, cast->id_count);
    sanitize_add_numbers(s, &message, " to ", cast->highest, cast->id_count);
    sanitize_add_text(s, &message, " within a");
    report_if(s, cast, cast->varies, &message, done);

    message = begin_message(s, cast);
    sanitize_add_numbers(s, &message, " id ", cast->highest, cast->id_count);
    sanitize_add_text(s, &message, " is out of range for a");
    report_if(s, cast, cast->is_out_of_range, &message, done);
    ir_start_block(&s->b, done);
}

static void define_check(Sanitizer *s, Broadcast *cast, IrFunction *check) {
    ir_begin_function(&s->b, s->module, check);
    s->b.loc = check->loc;
    measure_group(s, cast, check->parameters + 1);
    find_faults(s, cast);
    report_first_fault(s, cast);

    IrValue *is_bad =
        either(s, cast->has_wrong_dimensions, either(s, cast->varies, cast->is_out_of_range));
    IrValue *arguments[1 + MAX_IDS] = {check->parameters[0].value};
    for (unsigned i = 1; i <= cast->id_count; i++) {
        IrValue *id = check->parameters[i].value;
        arguments[i] = ir_select(&s->b, is_bad, ir_null(s->module, id->type), id);
    }
    const IrType *result = check->type->element;
    ir_return(&s->b, ir_builtin(&s->b, cast->overload, result, arguments, 1 + cast->id_count));
    ir_finish_function(&s->b);
}

// The instruction becomes a call with the same operands.
static void wrap_broadcast(Sanitizer *s, IrValue *instruction) {
    Broadcast cast = {.overload = instruction->overload, .id_count = instruction->count - 1};
    cast.is_work_group = cast.overload->group == GROUP_WORK_GROUP;
    cast.size_count = cast.is_work_group ? MAX_IDS : 1;

    const IrType *parameters[1 + MAX_IDS];
    for (unsigned i = 0; i < instruction->count; i++)
        parameters[i] = instruction->operands[i]->type;
    IrFunction *check = ir_function_create(
        s->module, sanitize_name(s, "checked_broadcast"),
        ir_type_function(s->module, instruction->type, parameters, instruction->count));
    check->loc = instruction->loc;
    check->is_called = true;
    define_check(s, &cast, check);

    instruction->op = IR_CALL;
    instruction->function = check;
}

static void wrap_broadcasts_of(Sanitizer *s, IrFunction *function) {
    bool has_changed = false;
    for (uint32_t i = 0; i < function->block_count; i++) {
        for (IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (at->op != IR_BUILTIN || at->overload->operation != OPERATION_BROADCAST) continue;
            wrap_broadcast(s, at);
            has_changed = true;
        }
    }
    if (!has_changed) return;
    ir_edit_function(&s->b, s->module, function);
    ir_finish_function(&s->b);
}

void sanitize_wrap_broadcasts(Sanitizer *s) {
    size_t count = s->module->functions.count; // not the checks themselves
    for (size_t i = 0; i < count; i++)
        if (!s->module->functions.items[i]->is_analysis_only)
            wrap_broadcasts_of(s, s->module->functions.items[i]);
}
