#include "analysis/unwritten.h"

#include "analysis/pointers.h"

typedef struct {
    const IrValue *first_read;
    bool may_be_written; // by anything but an update, such as `sums[i] += x`
} Usage;

// Gives NULL unless the pointer is into a variable. Their ids are consecutive.
static Usage *usage_of(const IrValue *pointer, const IrValue *first, Usage *usages) {
    while (pointer_is_derived(pointer)) pointer = pointer->operands[0];
    return pointer->op == IR_VARIABLE ? &usages[pointer->id - first->id] : NULL;
}

// Returns how many more variables may be written.
static uint32_t note_uses(const IrValue *instruction, const IrValue *first, Usage *usages) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < instruction->count; i++) {
        const IrValue *operand = instruction->operands[i];
        Usage *usage =
            may_point_to_private(operand->type) ? usage_of(operand, first, usages) : NULL;
        if (!usage || usage->may_be_written) continue;
        if (instruction->op == IR_LOAD) {
            if (!usage->first_read && !(instruction->flags & IR_VOLATILE))
                usage->first_read = instruction;
        } else if (i > 0 || !analysis_pointer_is_updated(instruction)) {
            usage->may_be_written = true;
            count++;
        }
    }
    return count;
}

static void report(Findings *findings, const IrValue *variable, const IrValue *read) {
    Finding *finding =
        analysis_findings_add(findings, (Charge){FAULT_UNWRITTEN, WARNING_UNINITIALIZED_PRIVATE,
                                                 CERTAINTY_LIKELY, read->loc, read->loc});
    if (!finding) return;
    analysis_finding_say(
        finding, read->loc,
        arena_format(&findings->cx->arena,
                     "'%s' is read, but nothing gives it a value; private memory does not start as "
                     "zeros",
                     variable->name));
}

void analysis_find_unwritten(const IrFunction *function, Findings *findings) {
    const IrValue *first = function->block_count ? function->blocks[0]->first : NULL;
    uint32_t count = 0;
    for (const IrValue *at = first; at && at->op == IR_VARIABLE; at = at->next) count++;
    if (!count) return;
    Arena *scratch = &findings->cx->scratch;
    ArenaMark mark = arena_mark(scratch);
    Usage *usages = ARENA_ARRAY(scratch, Usage, count);
    uint32_t left = count;
    for (uint32_t id = 0; left && id < function->block_count; id++)
        for (const IrValue *at = function->blocks[id]->first; left && at; at = at->next)
            if (!pointer_is_derived(at)) left -= note_uses(at, first, usages);
    for (const IrValue *at = first; at->op == IR_VARIABLE; at = at->next) {
        const Usage *usage = usage_of(at, first, usages);
        if (usage->first_read && !usage->may_be_written && at->name)
            report(findings, at, usage->first_read);
    }
    arena_rewind(scratch, mark);
}
