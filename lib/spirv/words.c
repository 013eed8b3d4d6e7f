// Appends instructions to the module's sections.
#include "spirv/state.h"

#include "source/diagnostic.h"

IrModule *spirv_module(const SpirvWriter *w) { return w->module; }

void spirv_check_limit(SpirvWriter *w, size_t count, size_t limit, const char *what) {
    if (UNLIKELY(count > limit))
        fatal_at(w->cx, w->loc, "SPIR-V allows at most %zu %s, but this needs %zu", limit, what,
                 count);
}

void spirv_exceed_limit(SpirvWriter *w, size_t limit, const char *what) {
    warn_at(w->cx, WARNING_SPIRV_LIMIT, w->loc, "SPIR-V guarantees no more than %zu %s", limit,
            what);
}

static void check_length(SpirvWriter *w, size_t operand_count) {
    spirv_check_limit(w, operand_count + 1, SPIRV_MAX_INSTRUCTION_WORDS, "words in an instruction");
}

static uint32_t *copy_words(uint32_t *target, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) target[i] = words[i];
    return target + count;
}

void spirv_append(SpirvWriter *w, Section section, SpvOp op, const uint32_t *operands,
                  size_t count) {
    check_length(w, count);
    copy_words(spirv_reserve(w, section, op, count), operands, count);
}

static SpvId append_result(SpirvWriter *w, Section section, SpvOp op, SpvId type,
                           const uint32_t *operands, size_t count) {
    size_t total = count + 1 + (type != 0);
    check_length(w, total);
    uint32_t *words = spirv_reserve(w, section, op, total);
    if (type) *words++ = type;
    copy_words(words + 1, operands, count);
    return words[0] = spirv_new_id(w);
}

SpvId spirv_declare(SpirvWriter *w, SpvOp op, SpvId type, const uint32_t *operands, size_t count) {
    return append_result(w, SECTION_DECLARATIONS, op, type, operands, count);
}

SpvId spirv_emit(SpirvWriter *w, SpvOp op, SpvId type, const uint32_t *operands, size_t count) {
    return append_result(w, SECTION_CODE, op, type, operands, count);
}

void spirv_emit_void(SpirvWriter *w, SpvOp op, const uint32_t *operands, size_t count) {
    spirv_append(w, SECTION_CODE, op, operands, count);
}

SpvId spirv_emit_extended(SpirvWriter *w, enum OpenCLstd_Entrypoints instruction, SpvId type,
                          const uint32_t *operands, size_t count) {
    check_length(w, count + 4);
    uint32_t *words = spirv_reserve(w, SECTION_CODE, SpvOpExtInst, count + 4);
    words[0] = type;
    words[2] = w->opencl_import;
    words[3] = instruction;
    copy_words(words + 4, operands, count);
    return words[1] = spirv_new_id(w);
}

void spirv_decorate(SpirvWriter *w, const uint32_t *words, size_t count) {
    spirv_append(w, SECTION_DECORATIONS, SpvOpDecorate, words, count);
}

void spirv_append_text(SpirvWriter *w, Words *words, SpvOp op, const uint32_t *before,
                       size_t before_count, const char *text, const uint32_t *after,
                       size_t after_count) {
    size_t length = strlen(text), text_count = length / 4 + 1;
    size_t count = before_count + text_count + after_count;
    spirv_check_limit(w, length, SPIRV_MAX_STRING_LENGTH, "characters in a name");
    check_length(w, count);
    LIST_RESERVE(w->cx, words, count + 1);
    uint32_t *at = words->items + words->count;
    words->count += count + 1;
    *at++ = spirv_format_first_word(op, count + 1);
    at = copy_words(at, before, before_count);
    memset(at, 0, text_count * sizeof *at);
    for (size_t i = 0; i < length; i++) at[i / 4] |= (uint32_t)(uint8_t)text[i] << (i % 4 * 8);
    copy_words(at + text_count, after, after_count);
}

void spirv_name(SpirvWriter *w, SpvId target, const char *name) {
    if (!name || strlen(name) > SPIRV_MAX_STRING_LENGTH) return;
    spirv_append_text(w, &w->sections[SECTION_NAMES], SpvOpName, &target, 1, name, NULL, 0);
}

SpvId spirv_string(SpirvWriter *w, const char *text) {
    SpvId id = spirv_new_id(w);
    spirv_append_text(w, &w->sections[SECTION_SOURCE], SpvOpString, &id, 1, text, NULL, 0);
    return id;
}
