// Writes functions: their headers, blocks and control flow.
#include "spirv/state.h"

static void add_attributes(SpirvWriter *w, SpvId target, unsigned flags) {
    static const struct {
        uint8_t flag, attribute;
    } rows[] = {
        {IR_PARAMETER_BY_VALUE, SpvFunctionParameterAttributeByVal},
        {IR_PARAMETER_RESULT, SpvFunctionParameterAttributeSret},
        {IR_PARAMETER_RESTRICT, SpvFunctionParameterAttributeNoAlias},
        {IR_PARAMETER_SIGN_EXTEND, SpvFunctionParameterAttributeSext},
        {IR_PARAMETER_ZERO_EXTEND, SpvFunctionParameterAttributeZext},
        {IR_PARAMETER_READ_ONLY, SpvFunctionParameterAttributeNoWrite},
    };
    for (size_t i = 0; flags && i < COUNT_OF(rows); i++)
        if (flags & rows[i].flag)
            SPIRV_DECORATE(w, target, SpvDecorationFuncParamAttr, rows[i].attribute);
}

static uint32_t function_control(const IrFunction *function) {
    const Function *source = function->source;
    if (!source) return SpvFunctionControlMaskNone;
    // Drivers take Inline as an order, so a plain `inline` is left to their judgement.
    uint32_t control = source->is_noinline        ? SpvFunctionControlDontInlineMask
                       : source->is_always_inline ? SpvFunctionControlInlineMask
                                                  : SpvFunctionControlMaskNone;
    // Passing a struct reads or writes memory, whatever the source promises.
    for (size_t i = 0; i < function->type->count; i++)
        if (function->parameters[i].flags & (IR_PARAMETER_BY_VALUE | IR_PARAMETER_RESULT))
            return control;
    if (source->is_const) return control | SpvFunctionControlConstMask;
    return source->is_pure ? control | SpvFunctionControlPureMask : control;
}

static void write_header(SpirvWriter *w, const IrFunction *function, SpvId id, uint32_t control) {
    const Config *config = w->cx->config;
    const IrType *signature = spirv_signature(w, function);
    SpvId type = spirv_type(w, signature);
    // Mesa's build names its bindings' arguments after those of a library's functions.
    bool is_visible = function->is_kernel || spirv_is_exported(w, function);
    bool is_named = config->debug_info || (is_visible && config->kernel_arg_info);
    SPIRV_EMIT_VOID(w, SpvOpFunction, spirv_type(w, signature->element), id, control, type);
    add_attributes(w, id, function->result_flags);
    for (size_t i = 0; i < function->type->count; i++) {
        const IrParameter *parameter = &function->parameters[i];
        SpvId value = w->values[parameter->value->id] =
            spirv_emit(w, SpvOpFunctionParameter, spirv_type(w, signature->members[i]), NULL, 0);
        add_attributes(w, value, parameter->flags);
        if (parameter->alignment)
            SPIRV_DECORATE(w, value, SpvDecorationAlignment, parameter->alignment);
        if (is_named && parameter->decl && parameter->decl->name)
            spirv_name(w, value, parameter->decl->name->text);
    }
}

static SpvId label_of(const SpirvWriter *w, const IrBlock *block) {
    return w->first_label + block->id;
}

static void write_label(SpirvWriter *w, SpvId label) {
    spirv_reserve(w, SECTION_CODE, SpvOpLabel, 1)[0] = label;
    if (w->debug) spirv_debug_block(w);
}

static SpvId write_variable(SpirvWriter *w, const IrValue *variable) {
    SpvId id = SPIRV_EMIT(w, SpvOpVariable, spirv_type(w, variable->type), SpvStorageClassFunction);
    SPIRV_DECORATE(w, id, SpvDecorationAlignment, ir_alignment(variable));
    if (w->debug) spirv_name(w, id, variable->name);
    return id;
}

SpvId spirv_temporary(SpirvWriter *w, const IrType *type) {
    SpvId pointer = spirv_type(w, ir_type_pointer(w->module, type, SPACE_PRIVATE));
    SpvId id = spirv_new_id(w);
    const uint32_t words[] = {spirv_format_first_word(SpvOpVariable, 4), pointer, id,
                              SpvStorageClassFunction};
    for (size_t i = 0; i < COUNT_OF(words); i++) LIST_PUSH(w->cx, &w->temporaries, words[i]);
    return id;
}

static void place_temporaries(SpirvWriter *w, size_t position) {
    Words *code = &w->sections[SECTION_CODE];
    size_t count = w->temporaries.count;
    if (!count) return;
    LIST_RESERVE(w->cx, code, count);
    uint32_t *start = code->items + position;
    memmove(start + count, start, (code->count - position) * sizeof *start);
    memcpy(start, w->temporaries.items, count * sizeof *start);
    code->count += count;
    w->temporaries.count = 0;
}

static SpvId write_phi(SpirvWriter *w, const IrBlock *block, const IrValue *phi) {
    uint32_t *words = spirv_reserve(w, SECTION_CODE, SpvOpPhi, 2 + 2 * (size_t)phi->count);
    size_t position = (size_t)(words + 2 - w->sections[SECTION_CODE].items);
    LIST_PUSH(w->cx, &w->phis, (PendingPhi){phi, block, position});
    words[0] = spirv_type_id(w, phi->type);
    return words[1] = spirv_new_id(w);
}

static void complete_phis(SpirvWriter *w) {
    for (size_t i = 0; i < w->phis.count; i++) {
        const PendingPhi *pending = &w->phis.items[i];
        uint32_t *words = w->sections[SECTION_CODE].items + pending->position;
        for (uint32_t j = 0; j < pending->phi->count; j++) {
            *words++ = spirv_value_id(w, pending->phi->operands[j]);
            *words++ = w->end_labels[pending->block->predecessors[j]->id];
        }
    }
    w->phis.count = 0;
}

static void write_switch(SpirvWriter *w, const IrBlock *block) {
    const IrValue *selection = block->last;
    bool is_wide = selection->operands[0]->type->bits == 64;
    size_t count = block->successor_count - 1;
    uint32_t *words = spirv_reserve(w, SECTION_CODE, SpvOpSwitch, 2 + count * (is_wide ? 3 : 2));
    *words++ = spirv_value_id(w, selection->operands[0]);
    *words++ = label_of(w, block->successors[0]);
    for (size_t i = 0; i < count; i++) {
        *words++ = (uint32_t)selection->cases[i];
        if (is_wide) *words++ = (uint32_t)(selection->cases[i] >> 32);
        *words++ = label_of(w, block->successors[i + 1]);
    }
}

static void write_terminator(SpirvWriter *w, const IrBlock *block) {
    const IrValue *last = block->last;
    switch (last->op) {
    case IR_JUMP: SPIRV_EMIT_VOID(w, SpvOpBranch, label_of(w, block->successors[0])); break;
    case IR_BRANCH:
        SPIRV_EMIT_VOID(w, SpvOpBranchConditional, spirv_value_id(w, last->operands[0]),
                        label_of(w, block->successors[0]), label_of(w, block->successors[1]));
        break;
    case IR_SWITCH: write_switch(w, block); break;
    case IR_RETURN: spirv_write_return(w, last); break;
    default: spirv_emit_void(w, SpvOpUnreachable, NULL, 0);
    }
}

static uint32_t loop_control(SpirvWriter *w, int32_t unroll) {
    if (unroll == UNROLL_ENABLE) return SpvLoopControlUnrollMask;
    if (unroll == UNROLL_NEVER) return SpvLoopControlDontUnrollMask;
    return spirv_try(w, SPIRV_1_4, SPIRV_NO_EXTENSION) ? SpvLoopControlPartialCountMask
                                                       : SpvLoopControlMaskNone;
}

// Once blocks have been joined, a loop's exit may be another's too, or part of the loop itself.
static bool claim_exit(SpirvWriter *w, const IrBlock *header) {
    const IrBlock *exit = header->loop_exit;
    if (!exit || exit == header || exit == header->loop_continue || w->is_merge[exit->id])
        return false;
    return w->is_merge[exit->id] = true;
}

// The hint needs a merge block even if nothing leaves the loop, and cannot stand before a switch.
static void write_hinted_terminator(SpirvWriter *w, const IrBlock *header) {
    bool is_loop = header->loop_continue && header->successor_count;
    uint32_t control = is_loop ? loop_control(w, header->unroll) : 0;
    if (!control) {
        write_terminator(w, header);
        return;
    }
    bool has_exit = claim_exit(w, header);
    SpvId merge = has_exit ? label_of(w, header->loop_exit) : spirv_new_id(w);
    const uint32_t operands[] = {merge, label_of(w, header->loop_continue), control,
                                 (uint32_t)header->unroll};
    spirv_emit_void(w, SpvOpLoopMerge, operands, control == SpvLoopControlPartialCountMask ? 4 : 3);
    if (header->last->op == IR_SWITCH) {
        SpvId rest = w->end_labels[header->id] = spirv_new_id(w);
        SPIRV_EMIT_VOID(w, SpvOpBranch, rest);
        write_label(w, rest);
    }
    write_terminator(w, header);
    if (!has_exit) {
        write_label(w, merge);
        spirv_emit_void(w, SpvOpUnreachable, NULL, 0);
    }
}

static void locate(SpirvWriter *w, const IrValue *instruction) {
    if (instruction->loc) w->loc = instruction->loc;
    if (UNLIKELY(w->debug)) spirv_debug_line(w, w->loc);
}

static void write_block(SpirvWriter *w, const IrBlock *block) {
    write_label(w, w->end_labels[block->id] = label_of(w, block));
    const IrValue *at = block->first;
    for (uint32_t count = 0; at->op == IR_VARIABLE; at = at->next) {
        if (at->loc) w->loc = at->loc;
        if (count++ == SPIRV_MAX_LOCAL_VARIABLES)
            spirv_exceed_limit(w, SPIRV_MAX_LOCAL_VARIABLES, "variables in a function");
        w->values[at->id] = write_variable(w, at);
    }
    if (block == w->current->function->blocks[0]) spirv_receive_parameters(w, w->current->function);
    for (; at->op == IR_PHI; at = at->next) w->values[at->id] = write_phi(w, block, at);
    for (; at != block->last; at = at->next) {
        locate(w, at);
        w->values[at->id] = spirv_write_instruction(w, at);
    }
    locate(w, at);
    if (block->unroll)
        write_hinted_terminator(w, block);
    else
        write_terminator(w, block);
    spirv_check_limit(w, w->bound, SPIRV_MAX_ID_BOUND, "ids in a module");
}

static void write_body(SpirvWriter *w, const IrFunction *function) {
    w->first_label = w->bound;
    w->bound += function->block_count;
    w->end_labels = arena_allocate(&w->cx->scratch, function->block_count * sizeof(SpvId));
    w->is_merge = ARENA_ARRAY(&w->cx->scratch, bool, function->block_count);
    size_t after_first_label = w->sections[SECTION_CODE].count + 2;
    for (uint32_t i = 0; i < function->block_count; i++) write_block(w, function->blocks[i]);
    complete_phis(w);
    place_temporaries(w, after_first_label);
}

// A function cannot be both an entry point and the target of a call.
static SpvId write_wrapper(SpirvWriter *w, const FunctionRecord *record) {
    const IrFunction *function = record->function;
    SpvId id = spirv_new_id(w);
    write_header(w, function, id, SpvFunctionControlMaskNone);
    SPIRV_EMIT_VOID(w, SpvOpLabel, spirv_new_id(w));
    uint32_t *words = spirv_reserve(w, SECTION_CODE, SpvOpFunctionCall, function->type->count + 3);
    words[0] = spirv_type(w, function->type->element);
    words[1] = spirv_new_id(w);
    words[2] = record->id;
    for (size_t i = 0; i < function->type->count; i++)
        words[i + 3] = w->values[function->parameters[i].value->id];
    spirv_emit_void(w, SpvOpReturn, NULL, 0);
    spirv_emit_void(w, SpvOpFunctionEnd, NULL, 0);
    return id;
}

void spirv_write_function(SpirvWriter *w, FunctionRecord *record) {
    const IrFunction *function = record->function;
    ArenaMark mark = arena_mark(&w->cx->scratch);
    w->current = record;
    w->writes_mad = record->is_under_contraction_off || spirv_gains_by_mad(w, record);
    w->loc = function->loc;
    w->values = arena_allocate(&w->cx->scratch, function->value_count * sizeof(SpvId));
    spirv_begin_uses(w);
    spirv_name_function(w, record);
    if (w->debug && function->block_count) spirv_debug_function(w, record);
    uint32_t sharing = record->is_shared ? SpvFunctionControlDontInlineMask : 0;
    write_header(w, function, record->id, function_control(function) | sharing);
    if (function->block_count) write_body(w, function);
    spirv_emit_void(w, SpvOpFunctionEnd, NULL, 0);
    spirv_finish_uses(w);
    if (function->is_kernel) {
        bool needs_wrapper = record->is_called || spirv_is_exported(w, function);
        record->entry_point = needs_wrapper ? write_wrapper(w, record) : record->id;
    }
    arena_rewind(&w->cx->scratch, mark);
}
