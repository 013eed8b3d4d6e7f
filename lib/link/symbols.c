// Finds the definition of each import.
#include "link/linker.h"
#include "source/diagnostic.h"

static bool has_name(const void *symbol, const void *name) {
    return strcmp(((const Symbol *)symbol)->name, name) == 0;
}

Symbol *link_symbol(Linker *linker, const char *name, uint32_t input) {
    void **slot = table_slot(linker->cx, &linker->symbols, hash_string(name), has_name, name);
    if (!*slot) {
        Symbol *symbol = ARENA_NEW(&linker->cx->scratch, Symbol);
        *symbol = (Symbol){.name = name, .input = input};
        *slot = symbol;
    }
    return *slot;
}

// A kernel is both an entry point and an export, but gets one message.
static void report_duplicate(Linker *linker, Symbol *symbol, const Instruction *second) {
    if (symbol->is_reported) return;
    symbol->is_reported = true;
    LINK_ERROR(linker, "duplicate symbol '%s': it is defined in '%s' and in '%s'", symbol->name,
               linker->inputs[symbol->input].name, input_name(linker, second));
}

// The name of a block's kernel means nothing outside its unit, so it gives way. Intel's runtime
// needs it to keep its ending.
static void rename_entry_point(Linker *linker, Instruction *entry, Index index) {
    static const char ending[] = "_kernel";
    Arena *arena = &linker->cx->scratch;
    const char *name = string_operand(entry, 3);
    size_t stem = strlen(name) - MIN(strlen(name), strlen(ending));
    name = arena_format(arena, "%.*s_%u%s", (int)MIN(stem, 200), name, index, ending);
    operand(linker, entry, 2)->name = name;
    operand(linker, entry, 2)->is_renamed = true;
    size_t length = strlen(name);
    uint32_t *words = ARENA_ARRAY(arena, uint32_t, 3 + length / sizeof *words + 1);
    memcpy(words, entry->words, 3 * sizeof *words);
    memcpy(words + 3, name, length + 1);
    entry->words = words;
    entry->count = 3 + length / sizeof *words + 1;
    entry->roles = ARENA_ARRAY(arena, uint8_t, entry->count);
    entry->roles[2] = ROLE_ID;
}

static void add_kernel(Linker *linker, Index index) {
    Instruction *entry = at(linker, index);
    Symbol *symbol = link_symbol(linker, string_operand(entry, 3), entry->input);
    if (symbol->input == entry->input) return;
    if (operand(linker, entry, 2)->is_enqueued)
        rename_entry_point(linker, entry, index);
    else
        report_duplicate(linker, symbol, entry);
}

// NULL unless the instruction gives linkage to a function or to a variable that is not built in.
static Symbol *symbol_of(Linker *linker, const Instruction *decoration) {
    if (!is_linkage(decoration) || at(linker, decoration->words[1])->built_in) return NULL;
    return link_symbol(linker, string_operand(decoration, 3), decoration->input);
}

// An input's marks come before its decorations.
static void add_weak_mark(Linker *linker, const Instruction *instruction) {
    const char *name = marked_symbol(instruction, WEAK_MARK);
    if (name) link_symbol(linker, name, instruction->input)->weak_in = instruction->input + 1;
}

static void add_definition(Linker *linker, const Instruction *decoration) {
    if (!is_linkage(decoration) || at(linker, decoration->words[1])->is_import) return;
    Symbol *symbol = symbol_of(linker, decoration);
    if (!symbol) return;
    bool is_replaceable = decoration->words[decoration->count - 1] == SpvLinkageTypeLinkOnceODR ||
                          symbol->weak_in == decoration->input + 1;
    if (symbol->provider && is_replaceable) return;
    if (symbol->provider && !symbol->is_replaceable) {
        report_duplicate(linker, symbol, decoration);
        return;
    }
    symbol->provider = decoration->words[1];
    symbol->input = decoration->input;
    symbol->is_replaceable = is_replaceable;
}

static bool bind(Linker *linker, Index index, Index provider) {
    Instruction *import = at(linker, index);
    if (import->opcode != at(linker, provider)->opcode) return false;
    if (import->opcode == SpvOpFunction) return link_bind_function(linker, index, provider);
    return link_bind_variable(linker, index, provider);
}

static void add_reference(Linker *linker, const Instruction *decoration) {
    Symbol *symbol = symbol_of(linker, decoration);
    if (!symbol || symbol->is_reported) return;
    Index index = resolve(linker, decoration->words[1]);
    if (!can_be_symbol(at(linker, index))) return;
    if (!symbol->provider) symbol->provider = index;
    Index provider = resolve(linker, symbol->provider);
    if (provider == index || bind(linker, index, provider)) return;
    LINK_ERROR(linker, "mismatched symbol '%s': its type in '%s' differs from its type in '%s'",
               symbol->name, input_name(linker, decoration),
               input_name(linker, at(linker, provider)));
}

static void add_contraction_mark(Linker *linker, const Instruction *instruction) {
    const char *name = marked_symbol(instruction, CONTRACTION_OFF_MARK);
    if (!name) return;
    Index provider = link_symbol(linker, name, instruction->input)->provider;
    if (provider) at(linker, provider)->forbids_contraction = true;
}

void link_resolve_symbols(Linker *linker) {
    const IndexList *header = &linker->header;
    for (size_t i = 0; i < header->count; i++) {
        add_weak_mark(linker, at(linker, header->items[i]));
        add_definition(linker, at(linker, header->items[i]));
    }
    for (size_t i = 0; i < header->count; i++)
        if (at(linker, header->items[i])->opcode == SpvOpEntryPoint)
            add_kernel(linker, header->items[i]);
    for (size_t i = 0; i < header->count; i++) {
        add_reference(linker, at(linker, header->items[i]));
        add_contraction_mark(linker, at(linker, header->items[i]));
    }
}
