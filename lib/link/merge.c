// Makes one of the declarations that several inputs repeat. Types that a symbol's declarations
// share are unified first, which also covers recursive and opaque structs. Whatever is then alike
// in every word is merged. Recursive structs that no symbol connects stay apart, as SPIR-V allows.
#include "link/linker.h"
#include "source/diagnostic.h"

// Compares all but the ids.
static bool have_same_shape(const Instruction *first, const Instruction *second) {
    if (first->opcode != second->opcode || first->count != second->count ||
        first->is_packed != second->is_packed || first->built_in != second->built_in)
        return false;
    for (unsigned i = 1; i < first->count; i++) {
        if (first->roles[i] != second->roles[i]) return false;
        if (first->roles[i] == ROLE_LITERAL && first->words[i] != second->words[i]) return false;
    }
    return true;
}

static bool completes(const Instruction *type, const Instruction *opaque) {
    return opaque->opcode == SpvOpTypeOpaque &&
           (type->opcode == SpvOpTypeStruct || type->opcode == SpvOpTypeOpaque);
}

// Each pair is made one before its parts are compared, so a recursive type ends the walk.
bool link_unify_types(Linker *linker, Index first, Index second) {
    IndexList *pairs = &linker->work;
    pairs->count = 0;
    LIST_PUSH(linker->cx, pairs, first);
    LIST_PUSH(linker->cx, pairs, second);
    while (pairs->count) {
        second = resolve(linker, LIST_POP(pairs));
        first = resolve(linker, LIST_POP(pairs));
        if (first == second) continue;
        Instruction *one = at(linker, first), *other = at(linker, second);
        if (completes(one, other)) {
            other->replacement = first;
            continue;
        }
        bool is_completed = completes(other, one);
        if (!is_completed && !have_same_shape(one, other)) return false;
        if (one->section != SECTION_TYPE && one->opcode != SpvOpConstant) return false;
        // llvm-spirv gives an array's length 64 bits, and oclcc 32.
        bool has_same_length = one->opcode == SpvOpTypeArray && link_array_length(linker, one) &&
                               link_array_length(linker, one) == link_array_length(linker, other);
        one->replacement = second;
        for (unsigned i = 1; i < (unsigned)one->count - has_same_length; i++) {
            if (one->roles[i] != ROLE_ID) continue;
            LIST_PUSH(linker->cx, pairs, one->words[i]);
            LIST_PUSH(linker->cx, pairs, other->words[i]);
        }
    }
    return true;
}

typedef struct {
    Index index;
    unsigned next_word;
} Frame;

typedef struct {
    Linker *linker;
    Table unique;
    LIST(Frame) stack;
    IndexList postponed; // pointer types that are declared forward
} Merger;

static bool is_same_declaration(const void *value, const void *key) {
    const Instruction *first = value, *second = key;
    if (!have_same_shape(first, second)) return false;
    for (unsigned i = 1; i < first->count; i++)
        if (first->roles[i] == ROLE_ID && first->words[i] != second->words[i]) return false;
    return true;
}

// The first declaration that is like this one, whose operands must all be merged already.
static Instruction *first_alike(Merger *merger, Instruction *instruction) {
    uint64_t hash = hash_mix(instruction->opcode, instruction->built_in);
    for (unsigned i = 1; i < instruction->count; i++) {
        uint32_t *word = &instruction->words[i];
        if (instruction->roles[i] == ROLE_ID) *word = resolve(merger->linker, *word);
        if (instruction->roles[i] != ROLE_RESULT) hash = hash_mix(hash, *word);
    }
    void **slot =
        table_slot(merger->linker->cx, &merger->unique, hash, is_same_declaration, instruction);
    if (!*slot) *slot = instruction;
    return *slot;
}

static bool is_needless_cast(const Linker *linker, const Instruction *cast) {
    if (cast->opcode != SpvOpSpecConstantOp || cast->words[3] != SpvOpBitcast || cast->count < 5)
        return false;
    const Instruction *variable = operand(linker, cast, 4);
    return cast->name && variable->opcode == SpvOpVariable &&
           operand(linker, variable, 1) == operand(linker, cast, 1);
}

// Returns whether an earlier declaration replaces this one.
static bool merge(Merger *merger, Instruction *instruction) {
    if (instruction->opcode == SpvOpVariable && !instruction->built_in) return false;
    const Instruction *first = is_needless_cast(merger->linker, instruction)
                                   ? operand(merger->linker, instruction, 4)
                                   : first_alike(merger, instruction);
    if (first != instruction) instruction->replacement = (Index)(first - at(merger->linker, 0));
    return first != instruction;
}

static bool is_pointer_to_struct(const Linker *linker, const Instruction *type) {
    return type->opcode == SpvOpTypePointer && operand(linker, type, 3)->opcode == SpvOpTypeStruct;
}

static void report_cycle(Merger *merger) {
    Linker *linker = merger->linker;
    for (size_t i = merger->stack.count; i--;) {
        const Instruction *member = at(linker, merger->stack.items[i].index);
        if (member->opcode != SpvOpVariable) continue;
        LINK_ERROR(linker,
                   "the initializer of '%s' in '%s' leads back to its own address, which SPIR-V "
                   "cannot express",
                   display_name(member), input_name(linker, member));
        return;
    }
    LINK_ERROR(linker, "cannot link '%s': a type or constant contains itself",
               input_name(linker, at(linker, LIST_LAST(&merger->stack).index)));
}

// The walk has come back to `start`. A forward declaration of the last pointer to a struct on the
// way breaks the cycle; what that points to is walked later.
static void break_cycle(Merger *merger, Index start) {
    Linker *linker = merger->linker;
    size_t depth = merger->stack.count - 1;
    for (; !is_pointer_to_struct(linker, at(linker, merger->stack.items[depth].index)); depth--) {
        if (merger->stack.items[depth].index == start) {
            report_cycle(merger);
            return;
        }
    }
    Index pointer = merger->stack.items[depth].index;
    while (merger->stack.count > depth)
        at(linker, LIST_POP(&merger->stack).index)->progress = UNVISITED;
    at(linker, pointer)->progress = DECLARED_FORWARD;
    LIST_PUSH(linker->cx, &linker->globals, pointer);
    LIST_PUSH(linker->cx, &merger->postponed, pointer);
}

static bool is_global_declaration(const Instruction *instruction) {
    if (instruction->function || instruction->section < SECTION_TYPE) return false;
    return instruction->opcode != SpvOpTypeForwardPointer && instruction->opcode != SpvOpLine &&
           instruction->opcode != SpvOpNoLine;
}

static void enter(Merger *merger, Index index) {
    Instruction *instruction = at(merger->linker, index);
    if (!is_global_declaration(instruction)) return;
    if (instruction->progress == IN_PROGRESS) {
        break_cycle(merger, index);
    } else if (instruction->progress == UNVISITED) {
        instruction->progress = IN_PROGRESS;
        LIST_PUSH(merger->linker->cx, &merger->stack, (Frame){index, 1});
    }
}

// Lists `root` after its operands.
static void walk(Merger *merger, Index root) {
    Linker *linker = merger->linker;
    enter(merger, resolve(linker, root));
    while (merger->stack.count && !linker->failed) {
        Frame *frame = &LIST_LAST(&merger->stack);
        Instruction *instruction = at(linker, frame->index);
        if (frame->next_word < instruction->count) {
            unsigned word = frame->next_word++;
            if (instruction->roles[word] == ROLE_ID)
                enter(merger, resolve(linker, instruction->words[word]));
            continue;
        }
        instruction->progress = FINISHED;
        if (!merge(merger, instruction)) LIST_PUSH(linker->cx, &linker->globals, frame->index);
        merger->stack.count--;
    }
}

// A pointer type that was declared forward is in use already, so nothing may replace it.
static void finish_postponed(Merger *merger) {
    Linker *linker = merger->linker;
    for (size_t i = 0; i < merger->postponed.count && !linker->failed; i++) {
        Index pointer = merger->postponed.items[i];
        walk(merger, at(linker, pointer)->words[3]);
        first_alike(merger, at(linker, pointer));
        LIST_PUSH(linker->cx, &linker->globals, pointer);
    }
    merger->postponed.count = 0;
}

void link_merge_declarations(Linker *linker) {
    Merger merger = {.linker = linker};
    for (size_t i = 0; i < linker->header.count; i++) {
        Instruction *instruction = at(linker, linker->header.items[i]);
        if (instruction->section <= SECTION_MEMORY_MODEL || instruction->section == SECTION_SOURCE)
            merge(&merger, instruction);
    }
    // Structs go first, because only types may use a pointer type that is still to be defined.
    for (Index i = 1; i < linker->instructions.count && !linker->failed; i++) {
        if (at(linker, i)->opcode != SpvOpTypeStruct) continue;
        walk(&merger, i);
        finish_postponed(&merger);
    }
    for (Index i = 1; i < linker->instructions.count && !linker->failed; i++) walk(&merger, i);

    table_release(linker->cx, &merger.unique);
    LIST_RELEASE(linker->cx, &merger.stack);
    LIST_RELEASE(linker->cx, &merger.postponed);
}
