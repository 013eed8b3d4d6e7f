#include "plugin/repair.h"

#include "plugin/symbol.h"

#include <spirv/unified1/OpenCLDebugInfo100.h>
#include <spirv/unified1/spirv.h>

enum { VERSION_WORD = 1, BOUND_WORD = 3, HEADER_WORDS = 5, VERSION_1_4 = 0x10400 };
enum { MAX_INSTRUCTION_WORDS = 0xffff };

// What is known of an id.
enum {
    IS_VARIABLE = 1,
    IS_UNLISTED = 2,
    IS_IN_SOME_INTERFACE = 4,
    IS_IN_THIS_INTERFACE = 8,
    IS_MERGE_BLOCK = 16,
};

typedef struct {
    Context *cx;
    const uint32_t *start, *end; // of the instructions
    uint32_t bound, version;
    uint8_t *facts;
    uint32_t debug_set;      // the import of OpenCL.DebugInfo.100
    uint32_t block;          // the current label
    LIST(uint32_t) unlisted; // variables that an interface may need but lack
    LIST(uint32_t) words;    // the new module
} Repair;

static uint32_t length_of(const uint32_t *instruction) { return *instruction >> SpvWordCountShift; }
static SpvOp op_of(const uint32_t *instruction) { return (SpvOp)(*instruction & SpvOpCodeMask); }

static bool is_well_formed(const Buffer *module) {
    const uint32_t *words = (const uint32_t *)module->items;
    size_t count = module->count / sizeof *words, next = HEADER_WORDS;
    if (module->count % sizeof *words || count < HEADER_WORDS || words[0] != SpvMagicNumber)
        return false;
    while (next < count && length_of(&words[next])) next += length_of(&words[next]);
    return next == count;
}

// Ids past the bound share the unused slot 0.
static uint8_t *facts_of(Repair *r, uint32_t id) { return &r->facts[id < r->bound ? id : 0]; }

// Where the ids start that an instruction outside any function refers to, or 0.
static unsigned first_reference(const uint32_t *instruction) {
    switch (op_of(instruction)) {
    case SpvOpConstantComposite:
    case SpvOpSpecConstantComposite: return 3;
    case SpvOpVariable:
    case SpvOpSpecConstantOp: return 4;
    default: return 0;
    }
}

static unsigned interface_start(const uint32_t *entry) {
    unsigned start = 3;
    while (start < length_of(entry) && entry[start++] >> 24) continue; // the name
    return start;
}

static void add_unlisted(Repair *r, uint32_t id) {
    uint8_t *facts = facts_of(r, id);
    if (!(*facts & IS_VARIABLE) || *facts & IS_UNLISTED) return;
    *facts |= IS_UNLISTED;
    LIST_PUSH(r->cx, &r->unlisted, id);
}

// llvm-spirv leaves out the variables that a kernel reaches only through an initialiser, and those
// that it makes itself, which no interface has.
static void find_indirect_variables(Repair *r) {
    if (r->version < VERSION_1_4) return;
    for (const uint32_t *at = r->start; at < r->end; at += length_of(at)) {
        if (op_of(at) == SpvOpFunction) break;
        if (op_of(at) == SpvOpEntryPoint)
            for (unsigned i = interface_start(at); i < length_of(at); i++)
                *facts_of(r, at[i]) |= IS_IN_SOME_INTERFACE;
        for (unsigned i = first_reference(at); i && i < length_of(at); i++) add_unlisted(r, at[i]);
        if (op_of(at) != SpvOpVariable || length_of(at) < 3) continue;
        *facts_of(r, at[2]) |= IS_VARIABLE;
        if (!(*facts_of(r, at[2]) & IS_IN_SOME_INTERFACE)) add_unlisted(r, at[2]);
    }
}

// spirv-link adds nothing for the functions that a kernel calls in other modules.
static void find_all_variables(Repair *r) {
    for (const uint32_t *at = r->start; at < r->end; at += length_of(at)) {
        if (op_of(at) == SpvOpFunction) break;
        if (op_of(at) == SpvOpVariable && length_of(at) > 3 &&
            (r->version >= VERSION_1_4 || at[3] == SpvStorageClassInput))
            LIST_PUSH(r->cx, &r->unlisted, at[2]);
    }
}

static void append(Repair *r, const uint32_t *words, size_t count) {
    LIST_RESERVE(r->cx, &r->words, count);
    memcpy(r->words.items + r->words.count, words, count * sizeof *words);
    r->words.count += count;
}

static void set_length(Repair *r, size_t start) {
    uint32_t *instruction = &r->words.items[start];
    *instruction = (uint32_t)(r->words.count - start) << SpvWordCountShift | op_of(instruction);
}

// The interface lists the input variables that a kernel reaches, and from SPIR-V 1.4 on all the
// others. It may list more than the kernel needs.
static void write_entry_point(Repair *r, const uint32_t *entry) {
    size_t start = r->words.count, length = length_of(entry), interface = interface_start(entry);
    append(r, entry, length);
    if (length + r->unlisted.count > MAX_INSTRUCTION_WORDS) return;
    for (size_t i = interface; i < length; i++) *facts_of(r, entry[i]) |= IS_IN_THIS_INTERFACE;
    for (size_t i = 0; i < r->unlisted.count; i++) {
        uint32_t variable = r->unlisted.items[i];
        if (!(*facts_of(r, variable) & IS_IN_THIS_INTERFACE)) append(r, &variable, 1);
    }
    for (size_t i = interface; i < length; i++)
        *facts_of(r, entry[i]) &= (uint8_t)~IS_IN_THIS_INTERFACE;
    set_length(r, start);
}

// Other modules know a function by the source's name. llvm-spirv's own helpers, such as that for a
// memory order that is not constant, are internal, but it gives them a kind that does not exist.
static void write_decoration(Repair *r, const uint32_t *decoration) {
    size_t length = length_of(decoration), prefix = strlen(USER_SYMBOL_PREFIX);
    bool is_linkage = length > 4 && decoration[2] == SpvDecorationLinkageAttributes;
    const uint32_t *kind = &decoration[length - 1];
    if (is_linkage && *kind > SpvLinkageTypeLinkOnceODR) return;
    if (!is_linkage || length <= 4 + prefix / 4 ||
        memcmp(&decoration[3], USER_SYMBOL_PREFIX, prefix) != 0) {
        append(r, decoration, length);
        return;
    }
    const char *name = (const char *)&decoration[3] + prefix;
    size_t start = r->words.count, size = strnlen(name, (size_t)((const char *)kind - name));
    append(r, decoration, 3);
    for (size_t i = 0; i <= size; i += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, name + i, MIN(sizeof word, size - i));
        append(r, &word, 1);
    }
    append(r, kind, 1);
    set_length(r, start);
}

// llvm-spirv guesses the blocks that go with an unrolling hint, and in optimised loops it often
// guesses wrong. Such a hint is dropped.
static void write_loop_merge(Repair *r, const uint32_t *merge) {
    const uint32_t *next = merge + length_of(merge);
    if (length_of(merge) < 4 || next == r->end) return;
    uint8_t *exit = facts_of(r, merge[1]);
    if (*exit & IS_MERGE_BLOCK || merge[1] == merge[2] || merge[1] == r->block ||
        (op_of(next) != SpvOpBranch && op_of(next) != SpvOpBranchConditional))
        return;
    *exit |= IS_MERGE_BLOCK;
    append(r, merge, length_of(merge));
}

static bool imports_debug_set(const uint32_t *instruction) {
    static const char name[] = "OpenCL.DebugInfo.100";
    return op_of(instruction) == SpvOpExtInstImport &&
           length_of(instruction) > 2 + sizeof name / 4 &&
           memcmp(&instruction[2], name, sizeof name) == 0;
}

// A function with no declaration must end before that operand, but llvm-spirv writes DebugInfoNone.
static void write_extended(Repair *r, const uint32_t *instruction) {
    enum { SET = 3, OPCODE = 4, DECLARATION = 15 };
    size_t start = r->words.count, length = length_of(instruction);
    if (length > DECLARATION && instruction[SET] == r->debug_set &&
        instruction[OPCODE] == OpenCLDebugInfo100DebugFunction)
        length = DECLARATION;
    append(r, instruction, length);
    set_length(r, start);
}

static void write_instruction(Repair *r, const uint32_t *at) {
    if (op_of(at) == SpvOpLabel && length_of(at) > 1) r->block = at[1];
    if (imports_debug_set(at)) r->debug_set = at[1];

    if (op_of(at) == SpvOpEntryPoint)
        write_entry_point(r, at);
    else if (op_of(at) == SpvOpLoopMerge)
        write_loop_merge(r, at);
    else if (op_of(at) == SpvOpExtInst)
        write_extended(r, at);
    else if (op_of(at) == SpvOpDecorate)
        write_decoration(r, at);
    else
        append(r, at, length_of(at));
}

static void repair(Context *cx, Buffer *module, void (*find_unlisted)(Repair *)) {
    if (!is_well_formed(module)) return;
    const uint32_t *header = (const uint32_t *)module->items;
    Repair r = {.cx = cx, .start = header + HEADER_WORDS, .bound = header[BOUND_WORD]};
    r.end = header + module->count / sizeof *header;
    r.facts = heap_allocate_zeroed(cx, (size_t)r.bound + 1, 1);
    r.version = header[VERSION_WORD];
    find_unlisted(&r);

    append(&r, header, HEADER_WORDS);
    for (const uint32_t *at = r.start; at < r.end; at += length_of(at)) write_instruction(&r, at);
    module->count = 0;
    buffer_append(cx, module, r.words.items, r.words.count * sizeof(uint32_t));
    heap_release(cx, r.facts);
    LIST_RELEASE(cx, &r.unlisted);
    LIST_RELEASE(cx, &r.words);
}

void repair_translation(Context *cx, Buffer *module) {
    repair(cx, module, find_indirect_variables);
}
void repair_linked(Context *cx, Buffer *module) { repair(cx, module, find_all_variables); }
