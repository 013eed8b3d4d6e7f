#include "analysis/unwritten.h"

#include "analysis/pointers.h"

typedef struct {
    const IrValue *first_read;
    bool may_be_written; // by anything but an update, such as `sums[i] += x`
} Usage;

typedef struct {
    const IrValue *first; // the variables' ids follow its own
    Usage *usages;
    uint32_t suspects; // how many may have no value
} Variables;

static void note_uses(Variables *variables, const IrValue *instruction) {
    for (uint32_t i = 0; i < instruction->count && variables->suspects; i++) {
        if (!may_point_to_private(instruction->operands[i]->type)) continue;
        const IrValue *root = pointer_root(instruction->operands[i]);
        if (pointer_is_derived(root)) variables->suspects = 0; // it is too far to see
        if (root->op != IR_VARIABLE) continue;
        Usage *usage = &variables->usages[root->id - variables->first->id];
        if (usage->may_be_written) continue;
        if (instruction->op == IR_LOAD) {
            if (!usage->first_read && !(instruction->flags & IR_VOLATILE))
                usage->first_read = instruction;
        } else if (i > 0 || !analysis_pointer_is_updated(instruction)) {
            usage->may_be_written = true;
            variables->suspects--;
        }
    }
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
    Variables variables = {first, ARENA_ARRAY(scratch, Usage, count), count};
    for (uint32_t id = 0; variables.suspects && id < function->block_count; id++)
        for (const IrValue *at = function->blocks[id]->first; at; at = at->next)
            if (!pointer_is_derived(at)) note_uses(&variables, at);
    for (const IrValue *at = first; variables.suspects && at->op == IR_VARIABLE; at = at->next) {
        const Usage *usage = &variables.usages[at->id - first->id];
        if (usage->first_read && !usage->may_be_written && at->name)
            report(findings, at, usage->first_read);
    }
    arena_rewind(scratch, mark);
}
