// SSA construction (Cytron and others): phis go at the iterated dominance frontier of a variable's
// stores, and one walk of the dominator tree then gives each load its value.
//
// Frontiers and phis can both grow with the square of a function's size. So the work has a budget
// in proportion to that size, and a variable that would exceed it simply stays in memory.
#include "ir/passes.h"

enum { BUDGET_BASE = 1 << 16, BUDGET_PER_INSTRUCTION = 16 };

typedef struct BlockLink {
    IrBlock *block;
    struct BlockLink *next;
} BlockLink;

typedef struct {
    IrBlock *scope;    // dominates every access, and no value lives through it; NULL for the entry
    BlockLink *stores; // the blocks that store to it, the latest first
    bool crosses_blocks;       // some block loads it before storing to it
    IrValue *current;          // during renaming; NULL if it is undefined
    const IrBlock *defined_in; // the latest block to change `current`
} Promotion;

typedef struct {
    BlockLink *frontier;
    uint32_t reached_by; // one more than the latest variable with a phi here
    size_t change_count; // the length of the log at the block's end
} BlockState;

typedef struct {
    Promotion *variable;
    IrValue *previous;
} Change;

typedef struct {
    IrModule *module;
    IrFunction *function;
    Arena *scratch;
    Promotion *variables;
    IrSubtree *tree;
    BlockState *blocks;
    IrBlock **worklist;
    int64_t budget;
    bool has_frontiers;
    size_t definition_count; // stores and phis
    Change *changes; // a log, for undoing a block's definitions when the walk leaves its subtree
    size_t change_count;
} Ssa;

// The variable that a load or store accesses, if that is being promoted.
static inline Promotion *accessed_variable(const Ssa *ssa, const IrValue *instruction) {
    if ((instruction->op != IR_LOAD && instruction->op != IR_STORE) || ir_is_gone(instruction))
        return NULL;
    const IrValue *pointer = instruction->operands[0];
    if (pointer->op != IR_VARIABLE || pointer->marks & IR_ESCAPES) return NULL;
    return &ssa->variables[pointer->id];
}

static void prepend(Ssa *ssa, BlockLink **list, IrBlock *block) {
    BlockLink *link = arena_allocate(ssa->scratch, sizeof *link);
    *link = (BlockLink){block, *list};
    *list = link;
}

static void survey_accesses(Ssa *ssa, IrBlock *block) {
    for (IrValue *instruction = block->first; instruction; instruction = instruction->next) {
        ssa->budget += BUDGET_PER_INSTRUCTION;
        Promotion *variable = accessed_variable(ssa, instruction);
        if (!variable || (variable->stores && variable->stores->block == block)) continue;
        // No value lives through a store that comes before every other access.
        if (instruction->op == IR_STORE && !variable->scope && !variable->stores &&
            !variable->crosses_blocks)
            variable->scope = block;
        if (variable->scope && !ir_dominates(ssa->tree, variable->scope, block))
            variable->scope = NULL; // a jump passes its declaration
        if (instruction->op == IR_LOAD) {
            variable->crosses_blocks = true;
        } else {
            prepend(ssa, &variable->stores, block);
            ssa->definition_count++;
        }
    }
}

// Cooper, Harvey and Kennedy's method. Returns false if the budget does not last.
static bool find_frontiers(Ssa *ssa) {
    int64_t budget = ssa->budget;
    for (uint32_t i = 1; i < ssa->function->block_count; i++) {
        IrBlock *join = ssa->function->blocks[i];
        for (uint32_t j = 0; j < join->predecessor_count; j++) {
            for (IrBlock *at = join->predecessors[j]; at != join->dominator; at = at->dominator) {
                BlockLink **frontier = &ssa->blocks[at->id].frontier;
                if (*frontier && (*frontier)->block == join) break;
                if (--budget < 0) return false;
                prepend(ssa, frontier, join);
            }
        }
    }
    return true;
}

// Puts the joins in the frontier of `block` that the variable newly reaches in the worklist.
static bool reach_frontier(Ssa *ssa, uint32_t index, const IrBlock *block, size_t *count) {
    const IrBlock *scope = ssa->variables[index].scope;
    if (block == scope || !block->dominator) return true;
    if (!ssa->has_frontiers) return false;
    for (const BlockLink *link = ssa->blocks[block->id].frontier; link; link = link->next) {
        IrBlock *join = link->block;
        if (--ssa->budget < 0) return false;
        if (ssa->blocks[join->id].reached_by == index + 1) continue;
        if (scope && (join == scope || !ir_dominates(ssa->tree, scope, join))) continue;
        if (join->predecessor_count > IR_MAX_PHI_OPERANDS) return false;
        ssa->budget -= join->predecessor_count;
        ssa->blocks[join->id].reached_by = index + 1;
        ssa->worklist[(*count)++] = join;
    }
    return true;
}

// Until it is numbered, a phi's `id` is its variable's index.
static void add_phi(Ssa *ssa, IrBlock *block, const IrValue *variable) {
    IrValue *phi = ir_block_add_phi(ssa->module, block, variable->type->element);
    phi->marks = IR_MERGES_VARIABLE;
    phi->id = variable->id;
    phi->loc = variable->loc;
    ssa->definition_count++;
}

static bool place_phis(Ssa *ssa, const IrValue *variable) {
    size_t count = 0;
    for (const BlockLink *link = ssa->variables[variable->id].stores; link; link = link->next)
        if (!reach_frontier(ssa, variable->id, link->block, &count)) return false;
    for (size_t i = 0; i < count; i++)
        if (!reach_frontier(ssa, variable->id, ssa->worklist[i], &count)) return false;
    for (size_t i = 0; i < count; i++) add_phi(ssa, ssa->worklist[i], variable);
    return true;
}

static IrValue *current_value(Ssa *ssa, const Promotion *variable, const IrType *type) {
    return variable->current ? variable->current : ir_undefined(ssa->module, type);
}

static void define(Ssa *ssa, Promotion *variable, IrValue *value, const IrBlock *block) {
    if (variable->defined_in != block)
        ssa->changes[ssa->change_count++] = (Change){variable, variable->current};
    variable->defined_in = block;
    variable->current = value;
}

static void rename_instruction(Ssa *ssa, IrValue *instruction, const IrBlock *block) {
    Promotion *variable = accessed_variable(ssa, instruction);
    bool has_changed = ir_resolve_operands(instruction);
    if (variable && instruction->op == IR_LOAD) {
        ir_replace(instruction, current_value(ssa, variable, instruction->type));
    } else if (variable) {
        define(ssa, variable, instruction->operands[1], block);
        ir_remove(instruction);
    } else if (has_changed) {
        IrValue *folded = ir_fold(ssa->module, instruction);
        if (folded) ir_replace(instruction, folded);
    }
}

static void rename_block(Ssa *ssa, const IrBlock *block) {
    IrValue *instruction = block->first;
    for (; instruction->marks & IR_MERGES_VARIABLE; instruction = instruction->next)
        define(ssa, &ssa->variables[instruction->id], instruction, block);
    for (; instruction; instruction = instruction->next)
        if (!ir_is_gone(instruction)) rename_instruction(ssa, instruction, block);
    for (uint32_t i = 0; i < block->successor_count; i++) {
        const IrBlock *next = block->successors[i];
        if (!(next->first->marks & IR_MERGES_VARIABLE)) continue;
        uint32_t index = ir_predecessor_index(next, block);
        for (IrValue *phi = next->first; phi->marks & IR_MERGES_VARIABLE; phi = phi->next)
            phi->operands[index] = current_value(ssa, &ssa->variables[phi->id], phi->type);
    }
}

static void rename_blocks(Ssa *ssa) {
    uint32_t count = ssa->function->block_count;
    IrBlock **preorder = ssa->worklist;
    for (uint32_t i = 0; i < count; i++) preorder[ssa->tree[i].first] = ssa->function->blocks[i];
    ssa->changes = arena_allocate(ssa->scratch, ssa->definition_count * sizeof(Change));
    for (uint32_t i = 0; i < count; i++) {
        const IrBlock *block = preorder[i];
        size_t kept = block->dominator ? ssa->blocks[block->dominator->id].change_count : 0;
        while (ssa->change_count > kept) {
            const Change *change = &ssa->changes[--ssa->change_count];
            change->variable->current = change->previous;
        }
        rename_block(ssa, block);
        ssa->blocks[block->id].change_count = ssa->change_count;
    }
}

void ir_promote_variables(IrModule *module, IrFunction *function, const IrVariable *variables,
                          size_t count) {
    if (!count) return;
    Arena *scratch = &module->cx->scratch;
    Ssa ssa = {.module = module, .function = function, .scratch = scratch, .budget = BUDGET_BASE};
    ssa.variables = ARENA_ARRAY(scratch, Promotion, count);
    ssa.blocks = ARENA_ARRAY(scratch, BlockState, function->block_count);
    ssa.worklist = arena_allocate(scratch, function->block_count * sizeof(IrBlock *));
    ssa.tree = ir_number_dominator_tree(scratch, function);
    for (size_t i = 0; i < count; i++)
        if (variables[i].start)
            ssa.variables[i].scope = ir_surviving_block(function, variables[i].start);

    for (uint32_t i = 0; i < function->block_count; i++) survey_accesses(&ssa, function->blocks[i]);
    ssa.has_frontiers = find_frontiers(&ssa);
    for (size_t i = count; i-- > 0;)
        if (ssa.variables[i].crosses_blocks && !place_phis(&ssa, variables[i].value))
            variables[i].value->marks |= IR_ESCAPES;
    rename_blocks(&ssa);
}
