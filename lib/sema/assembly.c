// The operands of GNU's asm statement. What the text and the constraints mean is up to the target.
#include "sema/internal.h"

static void check_output(Sema *s, const AssemblyOperand *output) {
    if (!sema_check_modifiable(s, output->value, output->value->first)) return;
    if (*output->constraint != '=' && *output->constraint != '+')
        (void)REJECT(s, output->value, "the constraint of an output must start with '=' or '+'");
}

static void check_input(Sema *s, const Assembly *assembly, AssemblyOperand *input) {
    Expr *value = input->value = sema_value(s, input->value);
    int tied = assembly_tied_output(input);
    if (is_error(value)) return;
    if (value->type->kind == TYPE_VOID)
        (void)REJECT(s, value, "an input of inline assembly needs a value");
    else if (strpbrk(input->constraint, "=+") || tied >= (int)assembly->output_count)
        (void)REJECT(s, value, "'%s' is not a constraint for an input", input->constraint);
    else if (tied >= 0)
        input->value = sema_cast(s, assembly->operands[tied].value->type, value, value->first);
}

void sema_assembly(Sema *s, StmtList *list, Assembly *assembly, Loc loc) {
    for (uint32_t i = 0; i < assembly->count; i++) {
        if (i < assembly->output_count)
            check_output(s, &assembly->operands[i]);
        else
            check_input(s, assembly, &assembly->operands[i]);
    }
    assembly->is_volatile |= !assembly->output_count;
    sema_append_statement(s, list, STMT_ASSEMBLY, loc)->assembly = assembly;
}
