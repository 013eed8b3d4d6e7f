// What is visible at a place. The mentions hold every declaration and the ends of every scope, so
// going through them up to the place gives the scopes as sema had them there.
#include "index/internal.h"

#include <stdlib.h>

typedef struct {
    Index *index;
    const Ident *only; // the one name that is wanted, or NULL
    Symbols symbols;
    Table names; // an earlier symbol hides a later one
} Visible;

static void add(Visible *visible, const Symbol *symbol) {
    Context *cx = visible->index->cx;
    if (!symbol || (visible->only && symbol->name != visible->only)) return;
    void **slot = table_slot_for(cx, &visible->names, (uintptr_t)symbol->name);
    if (*slot) return;
    *slot = visible;
    LIST_PUSH(cx, &visible->symbols, &symbol->public);
}

static bool binds(const Mention *mention, bool wants_tags) {
    if (mention->kind == MENTION_PARAMETER) return !wants_tags;
    return mention->kind == (wants_tags ? MENTION_TAG : MENTION_DECL) && mention_declares(mention);
}

static void add_declarations(Visible *visible, Loc loc, bool wants_tags) {
    Context *cx = visible->index->cx;
    LIST(const Mention *) stack = {0}; // with the start of each open scope
    FOR_EACH_MENTION(mention, visible->index) {
        if (mention->kind == MENTION_SCOPE_START) {
            LIST_PUSH(cx, &stack, mention);
        } else if (mention->kind == MENTION_SCOPE_END) {
            if (source_file_end_loc(cx, mention->loc) >= loc) break;
            while (LIST_POP(&stack)->kind != MENTION_SCOPE_START) continue;
        } else if (binds(mention, wants_tags) &&
                   (!visible->only || index_name_of(mention) == visible->only)) {
            if (source_file_loc(cx, mention->loc) >= loc) break;
            LIST_PUSH(cx, &stack, mention);
        }
    }
    while (stack.count) add(visible, index_symbol_of(visible->index, LIST_POP(&stack)));
    LIST_RELEASE(cx, &stack);
}

static void add_macros(Visible *visible, Loc loc) {
    Index *index = visible->index;
    Table undefined = {0};
    for (size_t i = index->mentions.names.count; i-- > 0;) {
        const Mention *mention = &index->mentions.names.items[i];
        if (mention->kind != MENTION_MACRO || mention->role == ROLE_USE || mention->loc >= loc ||
            (visible->only && mention->target != visible->only))
            continue;
        void **slot = table_slot_for(index->cx, &undefined, (uintptr_t)mention->target);
        if (mention->role == ROLE_UNDEFINITION) *slot = visible;
        if (!*slot) add(visible, index_symbol_of(index, mention));
    }
    table_release(index->cx, &undefined);
}

// ---- What the language provides ----

static Symbol *builtin_symbol(Index *index, const Ident *name, bool must_be_available) {
    Context *cx = index->cx;
    if (name->token_kind != TOKEN_IDENTIFIER)
        return index_symbol(index, SYMBOL_KEYWORD, name, NULL);
    PredefinedMacro macro;
    if (builtin_predefined_macro(cx, name, &macro)) {
        bool is_available = requirement_met(cx, macro.requirement);
        return is_available || !must_be_available ? index_symbol(index, MENTION_MACRO, name, NULL)
                                                  : NULL;
    }
    const BuiltinName *builtin = builtin_lookup(index->unit->builtins, name);
    if (!builtin) return NULL;
    if (must_be_available &&
        (builtin->missing_header || !requirement_met(cx, builtin->requirement)))
        return NULL;
    return index_symbol(index, SYMBOL_BUILTIN, name, NULL);
}

static void intern(void *cx, const char *name) { ident_from(cx, name); }

static int compare_names(const void *first, const void *second) {
    return strcmp((*(const oclcc_symbol *const *)first)->name,
                  (*(const oclcc_symbol *const *)second)->name);
}

static void list_builtins(Index *index) {
    Context *cx = index->cx;
    builtin_intern_predefined_names(cx);
    for (BuiltinKind kind = BUILTIN_TYPE; kind <= BUILTIN_FUNCTION; kind++)
        builtin_visit_names(index->unit->builtins, kind, intern, cx);
    size_t position = 0;
    for (const Ident *name; (name = ident_next(cx, &position));) {
        const Symbol *symbol = builtin_symbol(index, name, true);
        if (symbol) LIST_PUSH(cx, &index->builtins, &symbol->public);
    }
    qsort(index->builtins.items, index->builtins.count, sizeof(oclcc_symbol *), compare_names);
}

static void add_builtins(Visible *visible) {
    Index *index = visible->index;
    if (visible->only) {
        add(visible, builtin_symbol(index, visible->only, false));
        return;
    }
    if (!index->builtins.count) list_builtins(index);
    for (size_t i = 0; i < index->builtins.count; i++)
        add(visible, (const Symbol *)index->builtins.items[i]);
}

// ---- After . and -> ----

static void add_members(Visible *visible, const Tag *tag) {
    for (uint32_t i = 0; i < tag->member_count; i++) {
        const Member *member = &tag->members[i];
        if (member->name)
            add(visible, index_symbol(visible->index, MENTION_MEMBER, member, tag));
        else if (member->type->kind == TYPE_RECORD)
            add_members(visible, member->type->tag);
    }
}

static void add_swizzle(Visible *visible, const Type *vector, const char *name, unsigned lanes) {
    Index *index = visible->index;
    if (lanes > 4 && lanes != 8 && lanes != 16) return;
    add(visible, index_symbol(index, MENTION_SWIZZLE, ident_from(index->cx, name),
                              type_vector(&index->unit->types, vector->element->kind, lanes)));
}

// Offers what has been typed if it is a swizzle already, and each way to make it one lane longer.
static void add_longer_swizzles(Visible *visible, const Type *vector, Spelling typed,
                                const char *prefix, const char *alphabet) {
    char name[sizeof "s0123456789abcdef" + 1] = {0};
    size_t skipped = strlen(prefix), width = MIN(strlen(alphabet), vector->lanes);
    if (!typed.length) typed = (Spelling){prefix, skipped};
    if (typed.length > skipped + 16 || strncmp(typed.text, prefix, skipped) != 0) return;
    for (size_t i = skipped; i < typed.length; i++)
        if (strcspn(alphabet, (char[]){typed.text[i], '\0'}) >= width) return;
    memcpy(name, typed.text, typed.length);
    unsigned lanes = (unsigned)(typed.length - skipped);
    if (lanes) add_swizzle(visible, vector, name, lanes);
    for (size_t i = 0; i < width; i++) {
        name[typed.length] = alphabet[i];
        add_swizzle(visible, vector, name, lanes + 1);
    }
}

static void add_swizzles(Visible *visible, const Type *vector, Spelling typed) {
    static const char runs[][5] = {"xy", "xyz", "xyzw"}, halves[][5] = {"lo", "hi", "even", "odd"};
    add_longer_swizzles(visible, vector, typed, "", "xyzw");
    for (unsigned i = 0; i < COUNT_OF(runs) && i + 2 <= vector->lanes; i++)
        add_swizzle(visible, vector, runs[i], i + 2);
    for (size_t i = 0; i < COUNT_OF(halves); i++)
        add_swizzle(visible, vector, halves[i], (vector->lanes + 1U) / 2);
    add_longer_swizzles(visible, vector, typed, "s", "0123456789abcdef");
    if (visible->index->cx->config->language_version >= CL_3_0)
        add_longer_swizzles(visible, vector, typed, "", "rgba");
}

// In code that was never parsed, a member's name is enough if only one struct has it.
static void add_only_member(Visible *visible) {
    const Mention *found = NULL;
    FOR_EACH_MENTION(mention, visible->index) {
        if (mention->kind != MENTION_MEMBER || mention->role != ROLE_DEFINITION ||
            index_name_of(mention) != visible->only)
            continue;
        if (found) return;
        found = mention;
    }
    if (found) add(visible, index_symbol_of(visible->index, found));
}

static void add_selectable(Visible *visible, Position selector, Spelling typed) {
    Loc loc = index_loc(visible->index, selector);
    FOR_EACH_MENTION(mention, visible->index) {
        if (mention->kind != MENTION_SELECTOR ||
            index_spelling_loc(visible->index, mention->loc) != loc)
            continue;
        const Type *type = mention->target;
        if (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY) type = type->element;
        if (type->kind == TYPE_RECORD) add_members(visible, type->tag);
        if (type->kind == TYPE_VECTOR) add_swizzles(visible, type, typed);
        return;
    }
    if (visible->only) add_only_member(visible);
}

// ---- At a position ----

Preceding index_preceding(Position name, Position *selector) {
    static const char keywords[][7] = {"struct", "union", "enum"};
    const char *text = name.file->text;
    uint32_t end = name.offset, start;
    while (end && (text[end - 1] == ' ' || text[end - 1] == '\t')) end--;
    bool is_arrow = end >= 2 && !strncmp(text + end - 2, "->", 2);
    if (is_arrow || (end && text[end - 1] == '.')) {
        *selector = (Position){name.file, end - 1 - is_arrow};
        return AFTER_SELECTOR;
    }
    for (start = end; start && index_is_word_byte(text[start - 1]);) start--;
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (strlen(keywords[i]) == end - start && !strncmp(text + start, keywords[i], end - start))
            return AFTER_TAG_KEYWORD;
    return AFTER_OTHER;
}

// The caller releases visible->symbols.
static void find_visible(Visible *visible, Position start, Spelling typed) {
    Position selector;
    Preceding preceding = index_preceding(start, &selector);
    Loc loc = index_loc(visible->index, start);
    if (preceding == AFTER_SELECTOR) {
        add_selectable(visible, selector, typed);
    } else {
        add_declarations(visible, loc, preceding == AFTER_TAG_KEYWORD);
        if (preceding == AFTER_OTHER) add_macros(visible, loc);
        if (preceding == AFTER_OTHER) add_builtins(visible);
    }
    table_release(visible->index->cx, &visible->names);
}

Symbol *index_lookup(Index *index, Ident *name, Position position) {
    Visible visible = {.index = index, .only = name};
    find_visible(&visible, position, (Spelling){name->text, name->length});
    Symbol *symbol = visible.symbols.count ? (Symbol *)visible.symbols.items[0] : NULL;
    LIST_RELEASE(index->cx, &visible.symbols);
    return symbol;
}

const oclcc_symbol *const *index_complete(Index *index, const char *file, unsigned line,
                                          unsigned column) {
    Position start;
    index_forget_answers(index);
    if (!index_position(index, file, line, column, &start)) return NULL;
    uint32_t end = start.offset;
    while (start.offset && index_is_word_byte(start.file->text[start.offset - 1])) start.offset--;
    Visible visible = {.index = index};
    find_visible(&visible, start, (Spelling){start.file->text + start.offset, end - start.offset});
    const void *list = index_keep_list(index, visible.symbols.items, visible.symbols.count);
    LIST_RELEASE(index->cx, &visible.symbols);
    return list;
}
