// Inline PTX. codegen/ptx_assembly.c has checked it, and has left each constraint as one letter or,
// for an input that starts out in an output's register, as that output's number.
// In the text, % starts only %%, %= and %[NUMBER].
#include "ptx/writer.h"

#include <stdlib.h>

static PtxBank bank_of(const char *constraint) {
    return *constraint == 'h' ? PTX_16 : *constraint == 'l' || *constraint == 'd' ? PTX_64 : PTX_32;
}

static PtxValue input(PtxWriter *w, const IrValue *instruction, unsigned index,
                      const PtxValue *outputs) {
    const IrAssembly *assembly = instruction->assembly;
    const char *constraint = assembly->constraints[assembly->output_count + index];
    PtxValue value = ptx_extended(w, instruction->operands[index], 0, true);
    if (*constraint == 'n') {
        if (value.kind != PTX_CONSTANT)
            error_at(w->cx, instruction->loc, "the constraint 'n' needs a constant");
        return value;
    }
    value.is_float = false;
    if (*constraint > '9') return ptx_in_register(w, ptx_resize(w, value, bank_of(constraint)));
    PtxValue output = outputs[strtoul(constraint, NULL, 10)];
    ptx_emit(w, "mov.%s %v, %v", ptx_bits_type(output.bank), output,
             ptx_resize(w, value, output.bank));
    return output;
}

void ptx_write_assembly(PtxWriter *w, const IrValue *instruction) {
    const IrAssembly *assembly = instruction->assembly;
    unsigned outputs = assembly->output_count, unique = ptx_new_label(w);
    PtxValue *operands = ARENA_ARRAY(&w->cx->scratch, PtxValue, outputs + instruction->count);
    w->values[instruction->id] = operands;
    for (unsigned i = 0; i < outputs; i++)
        operands[i] = ptx_register(w, bank_of(assembly->constraints[i]));
    for (unsigned i = 0; i < instruction->count; i++)
        operands[outputs + i] = input(w, instruction, i, operands);

    ptx_print(w, "\t");
    for (const char *at = assembly->text; *at; at++) {
        if (*at == '\n') {
            ptx_print(w, "\n\t"); // an empty line would end the item
        } else if (*at != '%' || *++at == '%') {
            LIST_PUSH(w->cx, &w->code, *at);
        } else if (*at == '=') {
            ptx_print(w, "%u", unique);
        } else {
            char *end;
            ptx_print(w, "%v", operands[strtoul(at + 1, &end, 10)]);
            at = end;
        }
    }
    ptx_print(w, "\n");
}

void ptx_write_assembly_result(PtxWriter *w, const IrValue *instruction) {
    PtxValue output = w->values[instruction->operands[0]->id][instruction->bits];
    *ptx_define(w, instruction) = ptx_resize(w, output, ptx_bank(instruction->type));
}
