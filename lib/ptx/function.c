// Signatures, parameters, calls and returns.
//
// A kernel takes its arguments as NVIDIA's own compiler declares them, because the driver reads
// from the declarations what clSetKernelArg must be given.
#include "ptx/writer.h"

enum { SLOT_ALIGNMENT = 16 };

static bool is_kernel(const PtxWriter *w) { return w->current->item.kind == PTX_KERNEL; }

static PtxValue parameter_address(unsigned number) {
    return (PtxValue){.kind = PTX_PARAMETER, .bank = PTX_64, .number = number};
}

// A function's parameter or result. Scalars take at least 32 bits.
static void declare_slot(PtxWriter *w, const IrType *type, unsigned number) {
    PtxValue name = parameter_address(number);
    if (type->kind == IR_TYPE_VECTOR)
        ptx_print(w, ".param .align %u .b8 %v[%u]", SLOT_ALIGNMENT, name,
                  MAX((unsigned)type->size, 4U * type->lanes));
    else
        ptx_print(w, ".param .%s%u %v", type->kind == IR_TYPE_FLOAT ? "f" : "b",
                  ptx_bank(type) == PTX_64 ? 64 : 32, name);
}

static void store_slot(PtxWriter *w, unsigned number, const IrValue *value) {
    PtxValue address = parameter_address(number);
    for (unsigned i = 0; i < value->type->lanes; i++) {
        PtxValue lane = ptx_operand(w, value, i);
        if (lane.bank == PTX_PREDICATE) lane = ptx_truth(w, lane);
        if (lane.bank == PTX_16) lane = ptx_resize(w, lane, PTX_32);
        ptx_emit(w, "st.param.%s %a, %v", ptx_bits_type(lane.bank), address, lane);
        address.bits += ptx_width(lane.bank) / 8;
    }
}

static void load_slot(PtxWriter *w, unsigned number, const IrValue *value) {
    PtxValue address = parameter_address(number), *lanes = ptx_define(w, value);
    PtxBank bank = ptx_bank(value->type), stored = bank == PTX_64 ? PTX_64 : PTX_32;
    for (unsigned i = 0; i < value->type->lanes; i++) {
        PtxValue lane = ptx_compute(w, stored, "ld.param.%s %a", ptx_bits_type(stored), address);
        lanes[i] = bank == PTX_PREDICATE ? ptx_is_true(w, lane) : ptx_resize(w, lane, bank);
        address.bits += ptx_width(stored) / 8;
    }
}

static bool has_result(const IrFunction *function) {
    return function->type->element->kind != IR_TYPE_VOID;
}

// A call's slots are numbered after the caller's own parameters and result.
void ptx_write_call(PtxWriter *w, const IrValue *call) {
    unsigned first = (unsigned)w->current->function->type->count + 1, result = first + call->count;
    ptx_print(w, "\t{\n");
    for (unsigned i = 0; i < call->count + has_result(call->function); i++) {
        ptx_print(w, "\t");
        declare_slot(w, (i < call->count ? call->operands[i] : call)->type, first + i);
        ptx_print(w, ";\n");
        if (i < call->count) store_slot(w, first + i, call->operands[i]);
    }
    ptx_print(w, "\tcall ");
    if (has_result(call->function)) ptx_print(w, "(%v), ", parameter_address(result));
    ptx_print(w, "%v, (", ptx_function(w, call->function));
    for (unsigned i = 0; i < call->count; i++)
        ptx_print(w, "%s%v", i ? ", " : "", parameter_address(first + i));
    ptx_print(w, ");\n");
    if (has_result(call->function)) load_slot(w, result, call);
    ptx_print(w, "\t}\n");
}

void ptx_write_return(PtxWriter *w, const IrValue *instruction) {
    if (instruction->count)
        store_slot(w, (unsigned)w->current->function->type->count, instruction->operands[0]);
    ptx_emit(w, "ret");
}

// Kernels

// The driver wants this one handle as a number, and all others by name.
static bool is_written_buffer_image(const IrType *type) {
    return type->kind == IR_TYPE_IMAGE && type->shape == IMAGE_BUFFER &&
           type->access != ACCESS_READ_ONLY;
}

static PtxValue argument_name(const IrType *type, unsigned number) {
    PtxValue name = parameter_address(number);
    if (ir_type_is_handle(type)) name.kind = PTX_HANDLE;
    return name;
}

static void declare_argument(PtxWriter *w, const IrParameter *parameter, unsigned number) {
    const IrType *type = parameter->value->type;
    PtxValue name = argument_name(type, number);
    if (parameter->flags & IR_PARAMETER_BY_VALUE) {
        ptx_print(w, ".param .align %u .b8 %v[%v]", parameter->alignment, name,
                  ptx_constant(PTX_64, (int64_t)MAX(type->element->size, 1)));
    } else if (type->kind == IR_TYPE_VECTOR) {
        ptx_print(w, ".param .align %u .b8 %v[%u]", type->alignment, name, (unsigned)type->size);
    } else if (type->kind == IR_TYPE_POINTER) {
        ptx_print(w, ".param .u64 .ptr %s .align %u %v", ptx_space(w, type->space),
                  MAX(parameter->alignment, 1), name);
    } else if (is_written_buffer_image(type)) {
        ptx_print(w, ".param .u64 .ptr .surfref %v", name);
    } else if (type->kind == IR_TYPE_IMAGE) {
        ptx_print(w, ".param .%s %v", type->access == ACCESS_READ_ONLY ? "texref" : "surfref",
                  name);
    } else if (type->kind == IR_TYPE_SAMPLER) {
        ptx_print(w, ".param .samplerref %v", name);
    } else {
        assert(ir_type_is_number(type)); // the target has no pipes or queues
        const char *letter = type->kind == IR_TYPE_INT ? "u" : type->bits == 16 ? "b" : "f";
        ptx_print(w, ".param .%s%u %v", letter, type->bits, name);
    }
}

static bool passes_address_on(const IrValue *value) {
    return ir_op_has(value->op, IR_ADDRESS) || value->op == IR_BITCAST || ptx_is_advancing(value);
}

// For each parameter, whether all that is done with it is to read what it points to.
static bool *find_only_read(PtxWriter *w, const IrFunction *function) {
    size_t count = function->type->count;
    bool *is_only_read = arena_allocate(&w->cx->scratch, count + 1);
    memset(is_only_read, true, count + 1);
    // By value id: the parameter that it points into, from 1. Other values get 0.
    uint32_t *origins = ARENA_ARRAY(&w->cx->scratch, uint32_t, function->value_count);
    for (uint32_t i = 0; i < count; i++) origins[function->parameters[i].value->id] = i + 1;
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next)
            if (passes_address_on(at) && !ir_is_constant(at->operands[0]))
                origins[at->id] = origins[at->operands[0]->id];

    for (uint32_t i = 0; i < function->block_count; i++) {
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) {
            if (passes_address_on(at)) continue;
            bool is_read = (at->op == IR_LOAD || at->op == IR_COPY) && !(at->flags & IR_VOLATILE);
            for (uint32_t j = 0; j < at->count - is_read; j++)
                if (!ir_is_constant(at->operands[j]))
                    is_only_read[origins[at->operands[j]->id]] = false;
        }
    }
    return is_only_read + 1;
}

static void load_argument(PtxWriter *w, const IrParameter *parameter, unsigned number,
                          bool is_only_read) {
    const IrType *type = parameter->value->type;
    PtxValue address = argument_name(type, number), *lanes = ptx_define(w, parameter->value);
    if (parameter->flags & IR_PARAMETER_BY_VALUE) {
        address.is_in_parameter = true;
        *lanes = address;
        if (is_only_read) return;
        *lanes = ptx_new_variable(w, type->element->size, parameter->alignment);
        ptx_copy_parameter(w, *lanes, address, type->element->size, parameter->alignment);
    } else if (ir_type_is_handle(type) && !is_written_buffer_image(type)) {
        *lanes = address;
    } else {
        ptx_load(w, ".param", address, type, MAX(type->alignment, type->size), lanes);
        if (type->space == SPACE_LOCAL) *lanes = ptx_mark_local(w, *lanes);
        lanes->is_read_only = type->space == SPACE_GLOBAL &&
                              parameter->flags & IR_PARAMETER_RESTRICT &&
                              (is_only_read || parameter->flags & IR_PARAMETER_READ_ONLY);
    }
}

static void load_parameters(PtxWriter *w, const IrFunction *function) {
    const bool *is_only_read = is_kernel(w) ? find_only_read(w, function) : NULL;
    for (unsigned i = 0; i < function->type->count; i++) {
        if (is_only_read)
            load_argument(w, &function->parameters[i], i, is_only_read[i]);
        else
            load_slot(w, i, function->parameters[i].value);
    }
}

static void print_kernel_limits(PtxWriter *w, const IrFunction *kernel) {
    if (w->cx->config->max_registers) ptx_print(w, "\n.maxnreg %u", w->cx->config->max_registers);
    if (!kernel->source) return;
    const uint32_t *size = kernel->source->attributes.required_size;
    if (size[0]) ptx_print(w, "\n.reqntid %u, %u, %u", size[0], size[1], size[2]);
}

static void print_signature(PtxWriter *w, const IrFunction *function) {
    unsigned count = (unsigned)function->type->count;
    ptx_print(w, is_kernel(w) ? ".entry " : ".func ");
    if (has_result(function)) {
        ptx_print(w, "(");
        declare_slot(w, function->type->element, count);
        ptx_print(w, ") ");
    }
    ptx_print(w, "%s(", w->current->item.name);
    for (unsigned i = 0; i < count; i++) {
        ptx_print(w, i ? ",\n\t" : "\n\t");
        if (is_kernel(w))
            declare_argument(w, &function->parameters[i], i);
        else
            declare_slot(w, function->type->members[i], i);
    }
    ptx_print(w, ")");
    if (is_kernel(w)) print_kernel_limits(w, function);
}

// Registers are declared before the code, but counted only by its end.
static void declare_registers(PtxWriter *w, size_t start) {
    size_t end = w->code.count;
    for (PtxBank bank = 0; bank < PTX_BANK_COUNT; bank++) {
        const char letter[] = {"phrd"[bank], 0};
        if (w->register_counts[bank])
            ptx_emit(w, ".reg .%s %%%s<%u>", ptx_bits_type(bank), letter, w->register_counts[bank]);
    }
    size_t size = w->code.count - end;
    const char *declarations = arena_copy(&w->cx->scratch, w->code.items + end, size);
    memmove(w->code.items + start + size, w->code.items + start, end - start);
    memcpy(w->code.items + start, declarations, size);
}

void ptx_write_function(PtxWriter *w, const IrFunction *function) {
    print_signature(w, function);
    ptx_print(w, function->block_count ? "\n{\n" : ";\n");
    if (!function->block_count) return;

    size_t start = w->code.count;
    w->values = ARENA_ARRAY(&w->cx->scratch, PtxValue *, function->value_count);
    memset(w->register_counts, 0, sizeof w->register_counts);
    w->label_count = function->block_count;
    w->variable_count = 0;
    w->place = (Place){0};
    if (w->cx->config->debug_info) ptx_mark_line(w, function->loc);
    load_parameters(w, function);
    ptx_write_blocks(w, function);
    declare_registers(w, start);
    ptx_print(w, "}\n");
}
