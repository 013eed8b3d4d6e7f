// Reads one input. It checks all that the later passes rely on, so that no input can lead them
// astray; whether the code makes sense is left to a validator.
#include "link/linker.h"

typedef struct {
    Linker *linker;
    uint32_t input;
    Index *definitions; // by the input's ids
    uint32_t bound;
    Section section;
    Index function;
    unsigned memory_model_count, pointer_size;
    bool is_foreign;
} Reader;

// For the faults that a missing end explains, and that no other linker could mend.
static const char *cut_short(Linker *linker, const char *problem) {
    linker->is_cut_short = true;
    return problem;
}

// 0 if nothing defines the id.
static Index definition_of(const Reader *reader, uint32_t id) {
    return id < reader->bound ? reader->definitions[id] : 0;
}

static bool follows_layout(Reader *reader, const Instruction *instruction, Index index) {
    Section section = instruction->section;
    if (reader->function)
        return section >= SECTION_ANYWHERE && instruction->opcode != SpvOpFunction;
    if (instruction->opcode == SpvOpFunction) {
        reader->function = index;
        reader->section = SECTION_CODE;
        return true;
    }
    if (instruction->opcode == SpvOpLine || instruction->opcode == SpvOpNoLine) return true;
    if (section == SECTION_CODE) return false;
    section = MIN(section, SECTION_TYPE);
    if (section < reader->section) return false;
    reader->section = section;
    return true;
}

// The variant that the definition of an operand asks for. It always comes before this use.
static Variant variant_of_operand(const Reader *reader, const Instruction *user, unsigned word) {
    if (word >= user->count) return VARIANT_USUAL;
    return at(reader->linker, definition_of(reader, user->words[word]))->variant;
}

static Variant variant_given_by(const Reader *reader, const Instruction *definition) {
    if (definition->opcode == SpvOpTypeInt && definition->words[2] == 64) return VARIANT_WIDE;
    if (definition->opcode == SpvOpExtInstImport &&
        strcmp(string_operand(definition, 2), "OpenCL.DebugInfo.100") == 0)
        return VARIANT_DEBUG;
    bool has_type = definition->roles[1] == ROLE_ID;
    return has_type ? variant_of_operand(reader, definition, 1) : VARIANT_USUAL;
}

static const char *define_result(Reader *reader, Instruction *instruction, Index index) {
    const uint8_t *role = memchr(instruction->roles, ROLE_RESULT, MIN(instruction->count, 3));
    if (!role) return NULL;
    uint32_t *result = &instruction->words[role - instruction->roles];
    if (*result == 0 || *result >= reader->bound) return "an id is out of range";
    if (reader->definitions[*result]) return "an id is defined twice";
    instruction->variant = variant_given_by(reader, instruction);
    reader->definitions[*result] = index;
    *result = index;
    return NULL;
}

static const char *add_instruction(Reader *reader, uint32_t *words, uint8_t *roles) {
    Linker *linker = reader->linker;
    Instruction instruction = {.words = words,
                               .roles = roles,
                               .count = spirv_format_length(words),
                               .opcode = spirv_format_opcode(words),
                               .is_foreign = reader->is_foreign,
                               .input = reader->input};
    const OpcodeRange *range = spirv_format_find_opcode(instruction.opcode);
    if (!range) return "it has an instruction that oclcc does not write";
    instruction.section = range->section;
    Variant variant =
        variant_of_operand(reader, &instruction, instruction.opcode == SpvOpExtInst ? 3 : 1);
    if (!spirv_format_classify_words(words, variant, roles))
        return "an instruction has wrong operands";

    Index index = (Index)linker->instructions.count;
    if (!follows_layout(reader, &instruction, index)) return "an instruction is out of place";
    instruction.function = reader->function;
    if (instruction.opcode == SpvOpFunctionEnd) reader->function = 0;
    if (instruction.opcode == SpvOpMemoryModel) {
        reader->memory_model_count++;
        reader->pointer_size = words[1] == SpvAddressingModelPhysical32 ? 4 : 8;
    }
    const char *problem = define_result(reader, &instruction, index);
    LIST_PUSH(linker->cx, &linker->instructions, instruction);
    if (instruction.section < SECTION_TYPE) LIST_PUSH(linker->cx, &linker->header, index);
    return problem;
}

static const char *split_instructions(Reader *reader, uint32_t *words, size_t count) {
    uint8_t *roles = arena_allocate(&reader->linker->cx->scratch, count);
    SpirvReader module = spirv_format_reader(words, count * sizeof *words);
    for (const uint32_t *next; (next = spirv_format_next(&module));) {
        const char *problem =
            add_instruction(reader, words + (next - words), roles + (next - words));
        if (problem) return problem;
    }
    if (module.next != module.end)
        return cut_short(reader->linker, "it ends within an instruction");
    if (reader->function) return cut_short(reader->linker, "it ends within a function");
    if (!reader->memory_model_count)
        return cut_short(reader->linker, "it ends before its memory model");
    return reader->memory_model_count == 1 ? NULL : "it needs one memory model";
}

static bool may_refer_to(const Instruction *user, const Instruction *target) {
    if (user->section == SECTION_NAME || user->section == SECTION_DECORATION) return true;
    if (target->opcode == SpvOpFunction)
        return user->function || user->section < SECTION_TYPE || user->opcode == SpvOpExtInst;
    if (target->function) return target->function == user->function;
    if (user->section == SECTION_TYPE)
        return target->section == SECTION_TYPE || target->opcode == SpvOpConstant;
    return true;
}

static const char *rewrite_ids(const Reader *reader, Instruction *user) {
    for (unsigned i = 1; i < user->count; i++) {
        if (user->roles[i] != ROLE_ID) continue;
        user->words[i] = definition_of(reader, user->words[i]);
        if (!user->words[i]) return cut_short(reader->linker, "it lacks the definition of an id");
        Instruction *target = at(reader->linker, user->words[i]);
        if (!may_refer_to(user, target)) return "an id is used out of its scope";
        if (target->opcode == SpvOpFunction && user->function && user->opcode != SpvOpFunctionCall)
            target->is_enqueued = true;
    }
    return NULL;
}

static bool has_body(const Instruction *function) {
    while (function->opcode != SpvOpLabel && function->opcode != SpvOpFunctionEnd) function++;
    return function->opcode == SpvOpLabel;
}

static bool read_linkage(const Instruction *decoration, Instruction *target) {
    uint32_t name_words = spirv_format_string_words(decoration->words + 3, decoration->count - 3);
    if (!name_words || decoration->count != name_words + 4 || !can_be_symbol(target)) return false;
    uint32_t type = decoration->words[decoration->count - 1];
    target->name = string_operand(decoration, 3);
    target->is_import = type == SpvLinkageTypeImport;
    return type <= SpvLinkageTypeLinkOnceODR;
}

static bool read_decoration(const Instruction *decoration, Instruction *target) {
    uint32_t value = decoration->count > 3 ? decoration->words[3] : 0;
    switch (decoration->words[2]) {
    case SpvDecorationLinkageAttributes: return read_linkage(decoration, target);
    case SpvDecorationBuiltIn: target->built_in = value + 1; return can_be_symbol(target);
    case SpvDecorationCPacked: target->is_packed = true; return true;
    case SpvDecorationFuncParamAttr:
        if (value == SpvFunctionParameterAttributeByVal) target->is_by_value = true;
        return true;
    default: return true;
    }
}

// Gives names and decorations to their targets, which come later in the module, and checks the
// operands that the passes look into.
static bool interpret(const Linker *linker, const Instruction *user) {
    switch (user->opcode) {
    case SpvOpExtInstImport:
        return user->variant == VARIANT_DEBUG || strcmp(string_operand(user, 2), "OpenCL.std") == 0;
    case SpvOpMemoryModel: return user->words[2] == SpvMemoryModelOpenCL;
    case SpvOpEntryPoint:
        operand(linker, user, 2)->name = string_operand(user, 3);
        operand(linker, user, 2)->is_entry_point = true;
        return user->words[1] == SpvExecutionModelKernel &&
               operand(linker, user, 2)->opcode == SpvOpFunction &&
               has_body(operand(linker, user, 2));
    case SpvOpName: operand(linker, user, 1)->name = string_operand(user, 2); return true;
    case SpvOpDecorate: return read_decoration(user, operand(linker, user, 1));
    case SpvOpVariable: return operand(linker, user, 1)->opcode == SpvOpTypePointer;
    case SpvOpFunctionCall: return operand(linker, user, 3)->opcode == SpvOpFunction;
    case SpvOpFunction:
        return operand(linker, user, 4)->opcode == SpvOpTypeFunction &&
               has_body(user) != user->is_import;
    default: return true;
    }
}

static const char *connect_instructions(const Reader *reader, Index first) {
    Linker *linker = reader->linker;
    for (Index i = first; i < linker->instructions.count; i++) {
        const char *problem = rewrite_ids(reader, at(linker, i));
        if (problem) return problem;
        if (!interpret(linker, at(linker, i))) return "an operand is not of the kind expected";
        if (at(linker, i)->section == SECTION_TYPE)
            link_lay_out(linker, at(linker, i), reader->pointer_size);
    }
    return NULL;
}

const char *link_read(Linker *linker, uint32_t input) {
    Context *cx = linker->cx;
    size_t size = linker->inputs[input].size, count = size / sizeof(uint32_t);
    if (size % sizeof(uint32_t) || count < SPIRV_HEADER_WORDS)
        return cut_short(linker, "it ends within a word or its header");
    if (count > UINT32_MAX - linker->instructions.count) return "it is too large";
    uint32_t *words = arena_copy(&cx->scratch, linker->inputs[input].data, size);
    SpirvHeader header = spirv_format_header(words, size);
    uint32_t version = header.version, bound = header.bound;
    if (!header.magic) return "it is not SPIR-V";
    if ((version & ~0xff00U) != SPIRV_1_0 || version > SPIRV_LATEST)
        return "its version is unknown";
    if (bound > SPIRV_MAX_ID_BOUND) return "it has too many ids";
    linker->version = MAX(linker->version, version);
    if (input == 0) linker->generator = header.generator;

    Reader reader = {.linker = linker,
                     .input = input,
                     .definitions = heap_allocate_zeroed(cx, bound, sizeof(Index)),
                     .bound = bound,
                     .is_foreign = header.generator != 0};
    Index first = (Index)linker->instructions.count;
    const char *problem = split_instructions(&reader, words, count);
    if (!problem) problem = connect_instructions(&reader, first);
    heap_release(cx, reader.definitions);
    return problem;
}
