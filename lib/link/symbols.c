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

// The name of a block's kernel means nothing outside its unit, so it gives way.
static void rename_entry_point(Linker *linker, Instruction *entry, Index index) {
    Arena *arena = &linker->cx->scratch;
    const char *name = arena_format(arena, "%.200s.%u", string_operand(entry, 3), index);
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

static void add_definition(Linker *linker, const Instruction *decoration) {
    if (!is_linkage(decoration) || at(linker, decoration->words[1])->is_import) return;
    Symbol *symbol = symbol_of(linker, decoration);
    if (!symbol) return;
    bool is_replaceable = decoration->words[decoration->count - 1] == SpvLinkageTypeLinkOnceODR;
    if (symbol->provider && is_replaceable) return;
    if (symbol->provider && !symbol->is_replaceable) {
        report_duplicate(linker, symbol, decoration);
        return;
    }
    symbol->provider = decoration->words[1];
    symbol->input = decoration->input;
    symbol->is_replaceable = is_replaceable;
}

// The array that a variable holds, or NULL.
static const Instruction *array_type(const Linker *linker, const Instruction *variable) {
    const Instruction *type = operand(linker, operand(linker, variable, 1), 3);
    return type->opcode == SpvOpTypeArray ? type : NULL;
}

static uint32_t array_length(const Linker *linker, const Instruction *array) {
    const Instruction *length = operand(linker, array, 3);
    return length->opcode == SpvOpConstant ? length->words[3] : 0;
}

// `extern int table[]` is imported as an array of one element. The import becomes a cast of the
// definition's address.
static bool bind_array_of_unknown_length(Linker *linker, Instruction *import, Index provider) {
    const Instruction *wanted = array_type(linker, import);
    const Instruction *given = array_type(linker, at(linker, provider));
    if (!wanted || !given || import->words[3] != at(linker, provider)->words[3]) return false;
    bool is_unknown = array_length(linker, wanted) == 1;
    bool is_given_unknown = array_length(linker, given) == 1;
    if (is_unknown == is_given_unknown) return false;
    if (is_given_unknown && !at(linker, provider)->is_import) return false;
    if (!link_unify_types(linker, wanted->words[2], given->words[2])) return false;

    const uint8_t roles[] = {ROLE_LITERAL, ROLE_ID, ROLE_RESULT, ROLE_LITERAL, ROLE_ID};
    const uint32_t words[] = {0, import->words[1], import->words[2], SpvOpBitcast, provider};
    *import = (Instruction){.words = arena_copy(&linker->cx->scratch, words, sizeof words),
                            .roles = arena_copy(&linker->cx->scratch, roles, sizeof roles),
                            .count = COUNT_OF(words),
                            .opcode = SpvOpSpecConstantOp,
                            .section = SECTION_CONSTANT,
                            .input = import->input,
                            .name = import->name};
    return true;
}

static bool bind(Linker *linker, Index index, Index provider) {
    Instruction *import = at(linker, index);
    if (import->opcode != at(linker, provider)->opcode) return false;
    if (import->opcode == SpvOpFunction) return link_bind_function(linker, index, provider);
    if (bind_array_of_unknown_length(linker, import, provider)) return true;
    if (!link_unify_types(linker, import->words[1], at(linker, provider)->words[1])) return false;
    import->replacement = provider;
    return true;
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
    const char *name = contraction_mark(instruction);
    if (!name) return;
    Index provider = link_symbol(linker, name, instruction->input)->provider;
    if (provider) at(linker, provider)->forbids_contraction = true;
}

void link_resolve_symbols(Linker *linker) {
    const IndexList *header = &linker->header;
    for (size_t i = 0; i < header->count; i++) add_definition(linker, at(linker, header->items[i]));
    for (size_t i = 0; i < header->count; i++)
        if (at(linker, header->items[i])->opcode == SpvOpEntryPoint)
            add_kernel(linker, header->items[i]);
    for (size_t i = 0; i < header->count; i++) {
        add_reference(linker, at(linker, header->items[i]));
        add_contraction_mark(linker, at(linker, header->items[i]));
    }
}
