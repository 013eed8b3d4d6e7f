// Symbols are made when they are first asked for, one for each thing that is named.
#include "index/internal.h"

const Ident *index_name_of(const Mention *mention) {
    switch (mention->kind) {
    case MENTION_PARAMETER:
    case MENTION_DECL: return ((const Decl *)mention->target)->name;
    case MENTION_MEMBER: return ((const Member *)mention->target)->name;
    case MENTION_LABEL: return ((const Label *)mention->target)->name;
    case MENTION_TAG: {
        const Tag *tag = mention->target;
        return tag->is_named_by_typedef ? NULL : tag->name;
    }
    case MENTION_SWIZZLE:
    case MENTION_MACRO:
    case SYMBOL_BUILTIN:
    case SYMBOL_KEYWORD: return mention->target;
    default: return NULL;
    }
}

static void classify_decl(oclcc_symbol *symbol, const Decl *decl) {
    bool is_parameter = decl->kind == DECL_VARIABLE && decl->storage == STORAGE_PARAMETER;
    symbol->is_local = decl->owner || is_parameter;
    if (decl->kind == DECL_FUNCTION)
        symbol->kind = decl->function->is_kernel ? OCLCC_SYMBOL_KERNEL : OCLCC_SYMBOL_FUNCTION;
    else if (decl->kind == DECL_VARIABLE)
        symbol->kind = is_parameter ? OCLCC_SYMBOL_PARAMETER : OCLCC_SYMBOL_VARIABLE;
    else
        symbol->kind = decl->kind == DECL_TYPEDEF ? OCLCC_SYMBOL_TYPEDEF : OCLCC_SYMBOL_ENUMERATOR;
}

static void classify(Index *index, Symbol *symbol) {
    static const uint8_t builtin_kinds[] = {[BUILTIN_TYPE] = OCLCC_SYMBOL_TYPEDEF,
                                            [BUILTIN_CONSTANT] = OCLCC_SYMBOL_ENUMERATOR,
                                            [BUILTIN_FUNCTION] = OCLCC_SYMBOL_FUNCTION};
    oclcc_symbol *public = &symbol->public;
    public->name = symbol->name ? symbol->name->text : "";
    switch (symbol->kind) {
    case MENTION_DECL: classify_decl(public, symbol->target); break;
    case MENTION_MEMBER:
        public
        ->kind = OCLCC_SYMBOL_MEMBER;
        break;
    case MENTION_TAG: {
        const Tag *tag = symbol->target;
        const TopLevel *top_level = index_top_level_at(index, tag->loc);
        public->kind = tag->is_enum    ? OCLCC_SYMBOL_ENUM
                       : tag->is_union ? OCLCC_SYMBOL_UNION
                                       : OCLCC_SYMBOL_STRUCT;
        public->is_local = top_level && top_level->function;
        break;
    }
    case MENTION_LABEL:
        *public = (oclcc_symbol){OCLCC_SYMBOL_LABEL, public->name, false, true};
        break;
    case MENTION_MACRO:
        public
        ->kind = OCLCC_SYMBOL_MACRO;
        public->is_builtin = !symbol->detail && builtin_predefined_macro(index->cx, symbol->name,
                                                                         &(PredefinedMacro){0});
        break;
    case MENTION_FILE:
        public
        ->kind = OCLCC_SYMBOL_FILE;
        public->name = ((const SourceFile *)symbol->target)->path;
        break;
    default:
        public
        ->is_builtin = true;
        public->kind =
            symbol->kind == SYMBOL_KEYWORD ? OCLCC_SYMBOL_KEYWORD
            : symbol->kind == MENTION_SWIZZLE
                ? OCLCC_SYMBOL_COMPONENT
                : builtin_kinds[builtin_lookup(index->unit->builtins, symbol->name)->kind];
    }
}

static bool is_same_symbol(const void *entry, const void *wanted) {
    const Symbol *a = entry, *b = wanted;
    return a->kind == b->kind && a->target == b->target && a->detail == b->detail;
}

Symbol *index_symbol(Index *index, unsigned kind, const void *target, const void *detail) {
    Symbol key = {.kind = (uint8_t)kind, .target = target, .detail = detail};
    uint64_t hash = hash_mix(hash_mix(kind, (uintptr_t)target), (uintptr_t)detail);
    void **slot = table_slot(index->cx, &index->symbols, hash, is_same_symbol, &key);
    if (*slot) return *slot;
    key.name = index_name_of(&(Mention){.kind = key.kind, .target = target});
    classify(index, &key);
    return *slot = arena_copy(&index->cx->arena, &key, sizeof key);
}

Symbol *index_symbol_of(Index *index, const Mention *mention) {
    if (mention->kind != MENTION_FILE && !index_name_of(mention)) return NULL;
    if (mention->kind != MENTION_DECL && mention->kind != MENTION_PARAMETER)
        return index_symbol(index, mention->kind, mention->target, mention->detail);
    const Decl *decl = mention->target;
    if (decl->is_stand_in) return NULL;
    return decl->is_builtin ? index_symbol(index, SYMBOL_BUILTIN, decl->name, NULL)
                            : index_symbol(index, MENTION_DECL, decl, NULL);
}

void index_forget_answers(Index *index) { arena_rewind(&index->answers, index->no_answers); }

const void *index_keep_list(Index *index, const void *items, size_t count) {
    const void **list = ARENA_ARRAY(&index->answers, const void *, count + 1);
    if (count) memcpy(list, items, count * sizeof *list);
    return list;
}
