// What the kernels and exports reach.
#include "link/linker.h"
#include "source/diagnostic.h"

static void mark(Linker *linker, Index index) {
    if (at(linker, index)->is_live) return;
    at(linker, index)->is_live = true;
    LIST_PUSH(linker->cx, &linker->work, index);
}

static bool may_lead_to_variable(const Instruction *instruction) {
    return can_be_symbol(instruction) || instruction->opcode == SpvOpConstantComposite ||
           instruction->opcode == SpvOpSpecConstantComposite ||
           instruction->opcode == SpvOpSpecConstantOp;
}

static void mark_operands(Linker *linker, const Instruction *user) {
    for (unsigned i = 1; i < user->count; i++) {
        if (user->roles[i] != ROLE_ID) continue;
        Index index = resolve(linker, user->words[i]);
        Instruction *target = at(linker, index);
        if (target->function && target->function != index) continue;
        mark(linker, index);
        bool is_call = user->opcode == SpvOpFunctionCall && target->opcode == SpvOpFunction;
        if (may_lead_to_variable(target) && (is_call || target->visitor != linker->walk_count))
            LIST_PUSH(linker->cx, &linker->uses, (LinkUse){index, is_call});
        target->visitor = linker->walk_count;
    }
}

static void mark_all_that_it_uses(Linker *linker, Instruction *user) {
    if (user->is_import && !user->built_in && linker->kind == LINK_EXECUTABLE)
        LINK_ERROR(linker, "undefined symbol '%s': the %s is used in '%s', but nothing defines it",
                   display_name(user), user->function ? "function" : "variable",
                   input_name(linker, user));
    linker->walk_count++;
    user->first_use = (uint32_t)linker->uses.count;
    mark_operands(linker, user);
    if (user->opcode == SpvOpFunction)
        for (const Instruction *part = user + 1; part->opcode != SpvOpFunctionEnd; part++)
            mark_operands(linker, part);
    user->use_count = (uint32_t)linker->uses.count - user->first_use;
}

// The kernel or export that this instruction of the header declares, or 0.
static Index root_of(const Linker *linker, const Instruction *instruction) {
    if (instruction->opcode == SpvOpEntryPoint)
        return operand(linker, instruction, 2)->is_enqueued ? 0 : instruction->words[2];
    if (linker->kind != LINK_LIBRARY || !is_linkage(instruction)) return 0;
    const Instruction *target = operand(linker, instruction, 1);
    return target->is_import || !can_be_symbol(target) ? 0 : instruction->words[1];
}

// `path` holds pairs: a function, and the position after the call that leads on from it.
static void report_recursion(Linker *linker, const IndexList *path, Index function) {
    const Instruction *start = at(linker, function);
    LINK_ERROR(linker, "recursion is not allowed: '%s' in '%s' calls itself", display_name(start),
               input_name(linker, start));
    size_t depth = 0;
    while (path->items[depth] != function) depth += 2;
    for (size_t last = MIN(path->count, depth + 20); depth < last; depth += 2) {
        const Instruction *caller = at(linker, path->items[depth]);
        LinkUse call = linker->uses.items[caller->first_use + path->items[depth + 1] - 1];
        note_at(linker->cx, NO_LOC, "'%s' in '%s' calls '%s'", display_name(caller),
                input_name(linker, caller), display_name(at(linker, call.target)));
    }
}

static void enter_function(Linker *linker, Index function) {
    if (at(linker, function)->progress == IN_PROGRESS)
        report_recursion(linker, &linker->work, function);
    if (at(linker, function)->progress != UNVISITED) return;
    at(linker, function)->progress = IN_PROGRESS;
    LIST_PUSH(linker->cx, &linker->work, function);
    LIST_PUSH(linker->cx, &linker->work, 0);
}

static void check_recursion(Linker *linker, Index kernel) {
    IndexList *path = &linker->work;
    path->count = 0;
    enter_function(linker, kernel);
    while (path->count && !linker->failed) {
        Instruction *function = at(linker, path->items[path->count - 2]);
        if (LIST_LAST(path) == function->use_count) {
            function->progress = FINISHED;
            path->count -= 2;
            continue;
        }
        LinkUse use = linker->uses.items[function->first_use + LIST_LAST(path)++];
        if (use.is_call) enter_function(linker, use.target);
    }
}

void link_mark_live(Linker *linker) {
    const IndexList *header = &linker->header;
    linker->work.count = 0;
    for (size_t i = 0; i < header->count; i++) {
        Index root = root_of(linker, at(linker, header->items[i]));
        if (root) mark(linker, resolve(linker, root));
    }
    for (size_t i = 0; i < linker->work.count; i++)
        mark_all_that_it_uses(linker, at(linker, linker->work.items[i]));

    for (size_t i = 0; i < header->count && !linker->failed; i++) {
        const Instruction *entry = at(linker, header->items[i]);
        if (entry->opcode == SpvOpEntryPoint && at(linker, entry->words[2])->is_live)
            check_recursion(linker, entry->words[2]);
    }
}

// From SPIR-V 1.4 on, the interface is every variable that the kernel reaches; before, the inputs.
static bool is_interface(const Linker *linker, const Instruction *instruction) {
    return instruction->opcode == SpvOpVariable &&
           (linker->version >= SPIRV_1_4 || instruction->words[3] == SpvStorageClassInput);
}

static ReachNode *node_of(Linker *linker, Index index) {
    if (!linker->nodes[index]) linker->nodes[index] = ARENA_NEW(&linker->cx->scratch, ReachNode);
    return linker->nodes[index];
}

// The placeholder at index 0 stands for "no contraction", to which each such function leads.
static void build_graph(Linker *linker) {
    Arena *arena = &linker->cx->scratch;
    linker->nodes = ARENA_ARRAY(arena, ReachNode *, linker->instructions.count);
    node_of(linker, 0)->wanted = at(linker, 0);
    for (Index i = 1; i < linker->instructions.count; i++) {
        const Instruction *user = at(linker, i);
        if (!user->is_live || !may_lead_to_variable(user)) continue;
        ReachNode *node = node_of(linker, i);
        if (is_interface(linker, user)) node->wanted = user;
        node->targets = ARENA_ARRAY(arena, ReachNode *, user->use_count + 1);
        for (uint32_t use = 0; use < user->use_count; use++)
            node->targets[node->target_count++] =
                node_of(linker, linker->uses.items[user->first_use + use].target);
        if (user->forbids_contraction) node->targets[node->target_count++] = node_of(linker, 0);
    }
}

bool link_survey_kernel(Linker *linker, Index kernel) {
    if (!linker->nodes) build_graph(linker);
    reach_find(linker->cx, &linker->reach, node_of(linker, kernel));
    bool forbids_contraction = false;
    linker->work.count = 0;
    for (size_t i = 0; i < linker->reach.found.count; i++) {
        Index index =
            (Index)((const Instruction *)linker->reach.found.items[i]->wanted - at(linker, 0));
        if (index)
            LIST_PUSH(linker->cx, &linker->work, index);
        else
            forbids_contraction = true;
    }
    return forbids_contraction;
}
