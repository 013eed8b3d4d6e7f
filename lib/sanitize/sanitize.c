// The order of the steps, and the walk that puts checks into each function.
#include "device/device.h"
#include "sanitize/internal.h"

static void check_call(Sanitizer *s, IrValue *call) {
    const IrFunction *callee = call->function, *body = s->bodies[callee->id];
    IrValue **arguments = ARENA_ARRAY(&s->cx->scratch, IrValue *, call->count);
    Origin *origins = ARENA_ARRAY(&s->cx->scratch, Origin, call->count);
    for (uint32_t i = 0; i < call->count; i++) {
        unsigned flags = body->parameters[i].flags;
        IrValue *argument = arguments[i] = call->operands[i];
        if (flags & (IR_PARAMETER_BY_VALUE | IR_PARAMETER_RESULT))
            arguments[i] = sanitize_guard_argument(
                s, argument, flags & IR_PARAMETER_RESULT ? ACCESS_WRITES : ACCESS_READS);
        else if (is_pointer(argument))
            origins[i] = sanitize_origin(s, argument);
    }
    ir_replace(call, sanitize_call_body(s, callee, arguments, origins, &s->origins[call->id]));
}

static void check_instruction(Sanitizer *s, IrValue *instruction) {
    s->b.loc = instruction->loc;
    if (instruction->op == IR_CALL && s->bodies[instruction->function->id]) {
        check_call(s, instruction);
    } else if (ir_op_has(instruction->op, IR_TERMINATES)) {
        if (instruction->op == IR_RETURN && s->result_origin)
            sanitize_return(s, instruction->operands[0]);
        ir_keep(&s->b, instruction);
    } else {
        IrValue *value = sanitize_guard(s, instruction);
        sanitize_follow(s, instruction, value);
        if (value != instruction) ir_replace(instruction, value);
    }
}

static bool is_report(const IrValue *instruction) {
    return instruction->op == IR_BUILTIN && instruction->overload->operation == OPERATION_PRINTF;
}

static void check_function(Sanitizer *s, size_t id) {
    IrFunction *body = s->bodies[id];
    ArenaMark mark = arena_mark(&s->cx->scratch);
    bool counts_reports = id >= s->first_broadcast && s->cx->config->sanitize_arguments;
    if (s->shared_types[SHARED_RACES]) sanitize_find_used_lanes(s, body);
    if (s->cx->config->sanitize_bounds || s->shared_types[SHARED_RACES])
        sanitize_keep_loops_rolled(s, body);
    ir_edit_function(&s->b, s->module, body);
    sanitize_bind_parameters(s, body, s->signatures[id]);
    sanitize_begin_origins(s, body);
    for (uint32_t i = 0; i < body->block_count; i++) {
        for (IrValue *at = ir_reopen_block(&s->b, body->blocks[i]), *next; at; at = next) {
            next = at->next;
            if (counts_reports && is_report(at))
                SANITIZE_CALL(s, "count_report", s->shared[SHARED_REPORTED]);
            check_instruction(s, at);
        }
    }
    sanitize_end_origins(s, body);
    ir_finish_function(&s->b);
    arena_rewind(&s->cx->scratch, mark);
}

static bool stores_pointers(const Sanitizer *s) {
    for (size_t i = 0; i < s->function_count; i++) {
        const IrFunction *function = s->module->functions.items[i];
        for (uint32_t j = 0; j < function->block_count && !function->is_analysis_only; j++)
            for (const IrValue *at = function->blocks[j]->first; at; at = at->next)
                if (at->op == IR_STORE && is_pointer(at->operands[1])) return true;
    }
    return false;
}

static const IrType *first_parameter(Sanitizer *s, const char *helper) {
    return device_function(s->module, helper)->type->members[0];
}

// Where no buffer is passed and the language has no variable that outlives a work-group, each
// work-group keeps its own record of what it has reported.
static void choose_shared_values(Sanitizer *s) {
    const Config *config = s->cx->config;
    bool has_global = config->sanitize_arguments || config->targets_ptx ||
                      has_feature(s->cx, FEATURE_PROGRAM_SCOPE_GLOBAL_VARIABLES);
    s->shared_types[SHARED_REPORTED] =
        ir_type_pointer(s->module, s->word, has_global ? SPACE_GLOBAL : SPACE_LOCAL);
    if (config->sanitize_race && sanitize_prepare_races(s))
        s->shared_types[SHARED_RACES] = first_parameter(s, "start_races");
    if ((config->sanitize_bounds || s->shared_types[SHARED_RACES]) && stores_pointers(s))
        s->shared_types[SHARED_POINTERS] = first_parameter(s, "start_pointers");
}

void sanitize_module(IrModule *module, Builtins *builtins) {
    const Config *config = module->cx->config;
    if (!config->sanitize_bounds && !config->sanitize_race && !config->sanitize_broadcast) return;
    Sanitizer sanitizer = {.cx = module->cx,
                           .module = module,
                           .builtins = builtins,
                           .word = ir_type_int(module, 32),
                           .first_broadcast = module->functions.count},
              *s = &sanitizer;
    if (config->sanitize_broadcast) sanitize_wrap_broadcasts(s);
    if (!config->sanitize_bounds && !config->sanitize_race && !config->sanitize_arguments) return;

    s->function_count = module->functions.count;
    choose_shared_values(s);
    sanitize_extend_functions(s);
    // Entries come first, because they look at the bodies as the source has them.
    for (size_t i = 0; i < s->function_count; i++)
        if (s->bodies[i] && s->bodies[i] != module->functions.items[i])
            sanitize_define_entry(s, module->functions.items[i]);
    for (size_t i = 0; i < s->function_count; i++)
        if (s->bodies[i]) check_function(s, i);
    sanitize_define_reporters(s);
}
