// Writes the live instructions, section by section. Ids are numbered as they first appear.
#include "link/linker.h"
#include "source/diagnostic.h"

typedef struct {
    Linker *linker;
    LIST(uint32_t) words;
    uint32_t bound;
    size_t start;              // of the latest instruction
    IndexList without_fusing;  // kernels that need ContractionOff
    const Instruction *source; // the OpSource with the highest language version
    bool needs_linkage;
} Writer;

// Capabilities that only a type can need, and so may have gone with the functions left out.
static const struct {
    SpvCapability capability;
    SpvOp type;
    uint32_t bits;
} type_capabilities[] = {
    {SpvCapabilityInt8, SpvOpTypeInt, 8},       {SpvCapabilityInt16, SpvOpTypeInt, 16},
    {SpvCapabilityFloat16, SpvOpTypeFloat, 16}, {SpvCapabilityFloat16Buffer, SpvOpTypeFloat, 16},
    {SpvCapabilityFloat64, SpvOpTypeFloat, 64},
};

static void check_limit(Writer *writer, size_t count, size_t limit, const char *what) {
    if (count > limit)
        LINK_ERROR(writer->linker, "the linked module needs more than SPIR-V's limit of %zu %s",
                   limit, what);
}

static void put_word(Writer *writer, uint32_t word) {
    LIST_PUSH(writer->linker->cx, &writer->words, word);
    writer->words.items[writer->start] += 1U << SpvWordCountShift;
}

static void put_opcode(Writer *writer, SpvOp opcode) {
    writer->start = writer->words.count;
    put_word(writer, opcode);
}

static void put_id(Writer *writer, Index index) {
    Instruction *target = at(writer->linker, resolve(writer->linker, index));
    if (!target->output_id) target->output_id = writer->bound++;
    put_word(writer, target->output_id);
}

static void put_first_words(Writer *writer, const Instruction *instruction, unsigned count) {
    put_opcode(writer, instruction->opcode);
    for (unsigned i = 1; i < count; i++) {
        if (instruction->roles[i] == ROLE_LITERAL)
            put_word(writer, instruction->words[i]);
        else
            put_id(writer, instruction->words[i]);
    }
}

// An adapter's cast may be between two types that were merged later.
static bool is_cast_to_own_type(const Linker *linker, const Instruction *cast) {
    if (cast->opcode != SpvOpBitcast || cast->count < 4) return false;
    const Instruction *value = operand(linker, cast, 3);
    return value->roles[1] == ROLE_ID && operand(linker, value, 1) == operand(linker, cast, 1);
}

static void put(Writer *writer, const Instruction *instruction) {
    put_first_words(writer, instruction, instruction->count);
    if (is_cast_to_own_type(writer->linker, instruction))
        writer->words.items[writer->start] =
            spirv_format_first_word(SpvOpCopyObject, instruction->count);
}

static bool is_kept(const Linker *linker, Index index) {
    Index function = at(linker, index)->function;
    return at(linker, function ? function : index)->is_live;
}

// An operation on constants has names or decorations only if it was an imported variable.
static bool keeps_annotations(const Linker *linker, Index index) {
    return is_kept(linker, index) && at(linker, index)->opcode != SpvOpSpecConstantOp;
}

static bool is_contraction_off(const Instruction *instruction) {
    return instruction->opcode == SpvOpExecutionMode &&
           instruction->words[2] == SpvExecutionModeContractionOff;
}

static bool has_live_type(const Linker *linker, SpvOp opcode, uint32_t bits) {
    for (size_t i = 0; i < linker->globals.count; i++) {
        const Instruction *type = at(linker, linker->globals.items[i]);
        if (type->is_live && type->opcode == opcode && type->words[2] == bits) return true;
    }
    return false;
}

static bool keeps_capability(const Writer *writer, uint32_t capability) {
    if (capability == SpvCapabilityLinkage) return false; // written first, if at all
    for (size_t i = 0; i < COUNT_OF(type_capabilities); i++)
        if (type_capabilities[i].capability == capability)
            return has_live_type(writer->linker, type_capabilities[i].type,
                                 type_capabilities[i].bits);
    return true;
}

// Drivers that go through llvm-spirv take two functions of one name to be the same function, and
// one that is named like the C library's or a built-in to be that. Mesa needs each to have a name.
static const char *output_name(Linker *linker, const Instruction *name) {
    const Instruction *target = at(linker, name->words[1]);
    const char *text = string_operand(name, 2);
    if (target->is_renamed) return target->name;
    if (!can_be_symbol(target)) return text;
    Arena *arena = &linker->cx->scratch;
    if (linker->kind == LINK_EXECUTABLE && target->opcode == SpvOpFunction &&
        !target->is_entry_point && !strstr(text, ".body"))
        text = ARENA_JOIN(arena, text, ".body");
    Symbol *symbol = link_symbol(linker, text, name->input);
    // The input that provides a symbol has the first claim to its name.
    uint32_t owner = symbol->provider ? at(linker, symbol->provider)->input : symbol->input;
    if (symbol->is_named || owner != name->input)
        return arena_format(arena, "%s.%u", text, name->words[1]);
    symbol->is_named = true;
    return text;
}

static void put_name(Writer *writer, const Instruction *name) {
    const char *text = output_name(writer->linker, name);
    size_t length = MIN(strlen(text), (SPIRV_MAX_INSTRUCTION_WORDS - 3) * sizeof(uint32_t));
    put_first_words(writer, name, 2);
    for (size_t i = 0; i <= length; i += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, text + i, MIN(sizeof word, length - i));
        put_word(writer, word);
    }
}

static bool keeps_string(Linker *linker, const Instruction *string) {
    const char *weak = marked_symbol(string, WEAK_MARK);
    if (linker->kind == LINK_LIBRARY)
        return !weak || link_symbol(linker, weak, string->input)->is_replaceable;
    return !weak && !marked_symbol(string, CONTRACTION_OFF_MARK);
}

static bool keeps_decoration(const Linker *linker, const Instruction *decoration) {
    const Instruction *target = at(linker, decoration->words[1]);
    if (!keeps_annotations(linker, decoration->words[1])) return false;
    return !is_linkage(decoration) || linker->kind == LINK_LIBRARY || target->built_in;
}

static bool keeps(Writer *writer, const Instruction *instruction) {
    Linker *linker = writer->linker;
    if (instruction->replacement) return false;
    switch (instruction->opcode) {
    case SpvOpCapability: return keeps_capability(writer, instruction->words[1]);
    case SpvOpEntryPoint: return is_kept(linker, instruction->words[2]);
    case SpvOpExecutionMode: // ContractionOff is worked out anew
        return is_kept(linker, instruction->words[1]) && !is_contraction_off(instruction);
    case SpvOpString: return keeps_string(linker, instruction);
    case SpvOpSource: return false; // written after the strings
    case SpvOpName:
    case SpvOpMemberName: return keeps_annotations(linker, instruction->words[1]);
    case SpvOpDecorate: return keeps_decoration(linker, instruction);
    default: return true;
    }
}

static void put_entry_point(Writer *writer, const Instruction *entry) {
    Linker *linker = writer->linker;
    put_first_words(writer, entry,
                    3 + spirv_format_string_words(entry->words + 3, entry->count - 3));
    if (link_survey_kernel(linker, entry->words[2]))
        LIST_PUSH(linker->cx, &writer->without_fusing, entry->words[2]);
    for (size_t i = 0; i < linker->work.count; i++) put_id(writer, linker->work.items[i]);
    check_limit(writer, writer->words.count - writer->start, SPIRV_MAX_INSTRUCTION_WORDS,
                "words in the list of variables that a kernel uses");
}

static void put_section(Writer *writer, Section section) {
    const IndexList *header = &writer->linker->header;
    for (size_t i = 0; i < header->count; i++) {
        const Instruction *instruction = at(writer->linker, header->items[i]);
        if (instruction->section != section || !keeps(writer, instruction)) continue;
        if (section == SECTION_ENTRY_POINT)
            put_entry_point(writer, instruction);
        else if (instruction->opcode == SpvOpName)
            put_name(writer, instruction);
        else
            put(writer, instruction);
    }
}

static void survey_header(Writer *writer) {
    Linker *linker = writer->linker;
    bool has_kernel = false;
    for (size_t i = 0; i < linker->header.count; i++) {
        const Instruction *instruction = at(linker, linker->header.items[i]);
        if (instruction->opcode == SpvOpEntryPoint && keeps(writer, instruction)) has_kernel = true;
        if (is_linkage(instruction) && keeps(writer, instruction)) writer->needs_linkage = true;
        if (is_contraction_off(instruction))
            operand(linker, instruction, 1)->forbids_contraction = true;
        if (instruction->opcode == SpvOpSource &&
            (!writer->source || instruction->words[2] > writer->source->words[2]))
            writer->source = instruction;
    }
    if (!has_kernel) writer->needs_linkage = true;
}

static void put_header(Writer *writer) {
    survey_header(writer);
    if (writer->needs_linkage) {
        put_opcode(writer, SpvOpCapability);
        put_word(writer, SpvCapabilityLinkage);
    }
    for (Section section = 0; section <= SECTION_EXECUTION_MODE; section++)
        put_section(writer, section);
    for (size_t i = 0; i < writer->without_fusing.count; i++) {
        put_opcode(writer, SpvOpExecutionMode);
        put_id(writer, writer->without_fusing.items[i]);
        put_word(writer, SpvExecutionModeContractionOff);
    }
    put_section(writer, SECTION_SOURCE);
    if (writer->source) put(writer, writer->source);
    put_section(writer, SECTION_NAME);
    put_section(writer, SECTION_DECORATION);
}

// Writes the OpLine that comes just before a variable or function, if any.
static bool put_line(Writer *writer, const Instruction *declaration) {
    if (!can_be_symbol(declaration) || declaration[-1].opcode != SpvOpLine) return false;
    put(writer, declaration - 1);
    return true;
}

static void put_global(Writer *writer, Index index) {
    Instruction *global = at(writer->linker, index);
    if (global->progress == DECLARED_FORWARD) {
        global->progress = FINISHED;
        put_opcode(writer, SpvOpTypeForwardPointer);
        put_id(writer, index);
        put_word(writer, global->words[2]);
        return;
    }
    bool has_line = put_line(writer, global);
    put(writer, global);
    if (has_line) put_opcode(writer, SpvOpNoLine);
}

static void put_functions(Writer *writer, bool imports) {
    Linker *linker = writer->linker;
    for (Index i = 1; i < linker->instructions.count; i++) {
        const Instruction *function = at(linker, at(linker, i)->function);
        if (!function->is_live || function->is_import != imports) continue;
        put_line(writer, at(linker, i));
        put(writer, at(linker, i));
    }
}

void link_write(Linker *linker, Buffer *output) {
    Context *cx = linker->cx;
    Writer writer = {.linker = linker, .bound = 1};
    put_header(&writer);
    for (size_t i = 0; i < linker->globals.count; i++)
        if (is_kept(linker, linker->globals.items[i]))
            put_global(&writer, linker->globals.items[i]);
    put_functions(&writer, true);
    put_functions(&writer, false);

    check_limit(&writer, writer.bound, SPIRV_MAX_ID_BOUND, "ids");
    if (!linker->failed) {
        SpirvHeader header = {SpvMagicNumber, linker->version, linker->generator, writer.bound, 0};
        buffer_append(cx, output, &header, sizeof header);
        buffer_append(cx, output, writer.words.items, writer.words.count * sizeof(uint32_t));
    }
    LIST_RELEASE(cx, &writer.words);
    LIST_RELEASE(cx, &writer.without_fusing);
}
