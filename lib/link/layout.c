// Binds an imported variable to its definition.
//
// A definition's type follows its initialiser. A long table, one with a tail of zeros, or a union
// that is set through its second member becomes a struct of pieces or that member's type, while the
// import has the declared type. Such types hide their layout, so only their sizes are compared, and
// the import becomes a cast of the definition's address.
#include "link/linker.h"

uint64_t link_array_length(const Linker *linker, const Instruction *array) {
    const Instruction *length = operand(linker, array, 3);
    if (length->opcode != SpvOpConstant) return 0;
    return length->words[3] | (uint64_t)(length->count > 4 ? length->words[4] : 0) << 32;
}

static void lay_out_struct(const Linker *linker, Instruction *type) {
    uint64_t size = 0;
    type->hides_layout =
        type->is_packed || !type->name || strncmp(type->name, "union.", strlen("union.")) == 0;
    for (unsigned i = 2; i < type->count; i++) {
        const Instruction *member = operand(linker, type, i);
        uint8_t alignment = type->is_packed ? 1 : MAX(member->alignment, 1);
        size = align_up(size, alignment) + member->size;
        type->alignment = MAX(type->alignment, alignment);
        type->hides_layout |= member->hides_layout;
    }
    type->size = (uint32_t)align_up(size, MAX(type->alignment, 1));
}

void link_lay_out(const Linker *linker, Instruction *type, unsigned pointer_size) {
    switch (type->opcode) {
    case SpvOpTypeStruct: lay_out_struct(linker, type); return;
    case SpvOpTypeArray: {
        const Instruction *element = operand(linker, type, 2);
        type->size = (uint32_t)(element->size * link_array_length(linker, type));
        type->alignment = element->alignment;
        type->hides_layout = element->hides_layout;
        return;
    }
    case SpvOpTypeBool: type->size = 1; break;
    case SpvOpTypeInt:
    case SpvOpTypeFloat: type->size = type->words[2] / 8; break;
    case SpvOpTypeVector:
        type->size = operand(linker, type, 2)->size * (type->words[3] == 3 ? 4 : type->words[3]);
        break;
    case SpvOpTypePointer: type->size = pointer_size; break;
    // A struct may hold a pointer whose type is defined after it.
    case SpvOpTypeForwardPointer:
        operand(linker, type, 1)->size = operand(linker, type, 1)->alignment = pointer_size;
        return;
    default: return;
    }
    type->alignment = (uint8_t)type->size;
}

static const Instruction *held_type(const Linker *linker, const Instruction *variable) {
    return operand(linker, operand(linker, variable, 1), 3);
}

// `extern int table[]` is imported as an array of one element.
static bool may_have_any_length(const Linker *linker, const Instruction *variable) {
    const Instruction *type = held_type(linker, variable);
    return variable->is_import && type->opcode == SpvOpTypeArray &&
           link_array_length(linker, type) == 1;
}

static bool has_room_for(const Linker *linker, const Instruction *variable,
                         const Instruction *other) {
    uint32_t size = held_type(linker, variable)->size, other_size = held_type(linker, other)->size;
    if (!size) return variable->is_import; // of an incomplete type
    return may_have_any_length(linker, variable) ? other_size % size == 0 : size == other_size;
}

static void become_cast(Linker *linker, Instruction *import, Index provider) {
    const uint8_t roles[] = {ROLE_LITERAL, ROLE_ID, ROLE_RESULT, ROLE_LITERAL, ROLE_ID};
    const uint32_t words[] = {0, import->words[1], import->words[2], SpvOpBitcast, provider};
    *import = (Instruction){.words = arena_copy(&linker->cx->scratch, words, sizeof words),
                            .roles = arena_copy(&linker->cx->scratch, roles, sizeof roles),
                            .count = COUNT_OF(words),
                            .opcode = SpvOpSpecConstantOp,
                            .section = SECTION_CONSTANT,
                            .input = import->input,
                            .name = import->name};
}

bool link_bind_variable(Linker *linker, Index import_index, Index provider_index) {
    Instruction *import = at(linker, import_index);
    const Instruction *provider = at(linker, provider_index);
    if (import->words[3] != provider->words[3]) return false; // the address space
    const Instruction *wanted = held_type(linker, import), *given = held_type(linker, provider);

    if (wanted->hides_layout || given->hides_layout || import->is_foreign || provider->is_foreign) {
        if (!has_room_for(linker, import, provider) && !has_room_for(linker, provider, import))
            return false;
    } else if (wanted->opcode == SpvOpTypeArray && given->opcode == SpvOpTypeArray &&
               (may_have_any_length(linker, import) || may_have_any_length(linker, provider))) {
        if (!link_unify_types(linker, wanted->words[2], given->words[2])) return false;
    } else if (!link_unify_types(linker, import->words[1], provider->words[1])) {
        return false;
    }
    become_cast(linker, import, provider_index); // merging drops it if the types are the same
    return true;
}
