// Finds mentions: at a position, in a file, or of a symbol.
#include "index/internal.h"

#include <stdlib.h>

// `loc` is where the name is written. Gives NULL if that is in no file.
static FoundMention *create(Index *index, const Symbol *symbol, Loc loc, const Mention *noted) {
    const oclcc_range *range = index_token_range(index, &index->answers, loc);
    if (!symbol || !range) return NULL;
    Role role = noted && noted->role != ROLE_UNDEFINITION ? noted->role : ROLE_USE;
    FoundMention found = {{&symbol->public, range, (oclcc_role)role, .is_guess = !noted}, noted};
    return arena_copy(&index->answers, &found, sizeof found);
}

_Static_assert((int)ROLE_DEFINITION == (int)OCLCC_ROLE_DEFINITION, "the roles have one order");

// ---- At a position ----

static const Mention *name_at(Index *index, const Ident *name, Loc loc) {
    const Mention *in_macro = NULL;
    FOR_EACH_MENTION(mention, index) {
        if (!mention_is_name(mention)) continue;
        if (mention->loc == loc && index_name_of(mention) == name) return mention;
        if (!in_macro && source_is_from_macro(mention->loc) && index_name_of(mention) == name &&
            index_spelling_loc(index, mention->loc) == loc)
            in_macro = mention;
    }
    return in_macro;
}

static const FoundMention *header_at(Index *index, Position position) {
    Loc loc = index_loc(index, position);
    FOR_EACH_MENTION(mention, index) {
        if (mention->kind != MENTION_FILE || !mention->loc || mention->loc > loc) continue;
        if (loc - mention->loc <= strcspn(source_text(index->cx, mention->loc) + 1, "\">\n") + 1)
            return create(index, index_symbol_of(index, mention), mention->loc, mention);
    }
    return NULL;
}

// A header whose name a macro makes has that macro's whole use.
static const FoundMention *header_by_macro_at(Index *index, Position position) {
    Loc loc = index_loc(index, position);
    FOR_EACH_MENTION(mention, index) {
        if (mention->kind != MENTION_FILE || !source_is_from_macro(mention->loc)) continue;
        Loc use = source_file_loc(index->cx, mention->loc);
        if (use <= loc && loc <= source_file_end_loc(index->cx, mention->loc))
            return create(index, index_symbol_of(index, mention), use, mention);
    }
    return NULL;
}

// The word that the parser never met may still be a token, and not a part of a comment or string.
static bool starts_token(Index *index, Position word) {
    const SourceFile *file = word.file;
    Lexer lexer = {file->text, (uintptr_t)file->text, file->text, file->text + file->size,
                   index->cx,  .is_quiet = true};
    Token token;
    do lexer_next(&lexer, &token);
    while (token.kind != TOKEN_END && token.loc < word.offset);
    return token.kind == TOKEN_IDENTIFIER && token.loc == word.offset;
}

const oclcc_mention *index_mention_at(Index *index, const char *file, unsigned line,
                                      unsigned column) {
    Position word;
    index_forget_answers(index);
    if (!index_position(index, file, line, column, &word)) return NULL;
    const FoundMention *header = header_at(index, word);
    if (header) return &header->public;

    const char *text = word.file->text;
    uint32_t end = word.offset;
    while (word.offset && index_is_word_byte(text[word.offset - 1])) word.offset--;
    while (index_is_word_byte(text[end])) end++;
    if (end == word.offset) return NULL;
    Ident *name = ident_intern(index->cx, text + word.offset, end - word.offset);
    size_t segment = 0;
    for (Loc loc; (loc = index_next_loc(index, word, &segment));) {
        const Mention *noted = name_at(index, name, loc);
        if (noted) return (oclcc_mention *)create(index, index_symbol_of(index, noted), loc, noted);
    }
    if ((header = header_by_macro_at(index, word))) return &header->public;
    if (!starts_token(index, word)) return NULL;
    const Symbol *guessed = index_lookup(index, name, word);
    return (oclcc_mention *)create(index, guessed, index_loc(index, word), NULL);
}

// ---- Of a symbol, or in a file ----

typedef struct {
    Loc loc;
    FoundMention *mention;
} Hit;

typedef struct {
    Index *index;
    const Symbol *symbol;   // or NULL
    const SourceFile *file; // or NULL
    LIST(Hit) hits;
    Table places; // a SeenPlace for the address of each name
} Search;

typedef struct {
    FoundMention *hit; // or NULL
    bool has_other_meaning;
} SeenPlace;

static bool is_in_file(const Search *search, Loc loc) {
    return loc && (!search->file || source_segment(search->index->cx, loc)->file == search->file);
}

static SeenPlace *seen_at(Search *search, Loc loc) {
    Context *cx = search->index->cx;
    void **slot = table_slot_for(cx, &search->places, (uintptr_t)source_text(cx, loc));
    if (!*slot) *slot = ARENA_NEW(&search->index->answers, SeenPlace);
    return *slot;
}

static FoundMention *add_hit(Search *search, const Symbol *symbol, Loc loc, const Mention *noted) {
    FoundMention *found = create(search->index, symbol, loc, noted);
    if (found) LIST_PUSH(search->index->cx, &search->hits, (Hit){loc, found});
    return found;
}

static bool is_wanted(const Search *search, const Symbol *symbol) {
    const Symbol *wanted = search->symbol;
    if (!symbol || !wanted) return symbol != NULL;
    return symbol == wanted || (symbol->kind == MENTION_MACRO && wanted->kind == MENTION_MACRO);
}

static void add_noted(Search *search, const Mention *mention) {
    Index *index = search->index;
    if (!source_is_from_macro(mention->loc) && !is_in_file(search, mention->loc)) return;
    bool is_pasted;
    Loc loc = index_name_loc(index, mention->loc, index_name_of(mention), &is_pasted);
    if (!is_in_file(search, loc)) return;
    const Symbol *symbol = index_symbol_of(index, mention);
    SeenPlace *seen = seen_at(search, loc);
    if (!is_wanted(search, symbol)) {
        seen->has_other_meaning |= !is_pasted;
    } else if (!seen->hit || (is_pasted && mention_declares(mention))) {
        // One use of a macro may declare several names.
        seen->hit = add_hit(search, symbol, loc, mention);
        if (seen->hit) seen->hit->public.is_pasted = is_pasted;
    }
    if (seen->hit) seen->hit->public.is_shared = seen->has_other_meaning;
}

static bool is_parameter_of(const Macro *macro, const Ident *name) {
    for (size_t i = 0; macro && i < macro->parameter_count; i++)
        if (macro->parameters[i] == name) return true;
    return false;
}

// A macro's body may name what is declared after it.
static bool may_mean(Search *search, Ident *name, Loc loc, bool is_in_macro) {
    const Symbol *wanted = search->symbol;
    if (wanted->kind == MENTION_MACRO) return true;
    Position position = index_position_of(search->index, loc);
    const Symbol *found = index_lookup(search->index, name, position);
    if (found || wanted->public.is_local) return found == wanted;
    Preceding preceding = index_preceding(position, &(Position){0});
    if (preceding == AFTER_SELECTOR || wanted->kind == MENTION_MEMBER) return false;
    return (preceding == AFTER_TAG_KEYWORD) == (wanted->kind == MENTION_TAG) &&
           (is_in_macro || wanted->public.kind != OCLCC_SYMBOL_VARIABLE);
}

// Looks for the name in text that the parser may never have met.
static void add_guesses(Search *search, Loc start, Loc end, const Macro *macro) {
    Index *index = search->index;
    if (!is_in_file(search, start) || is_parameter_of(macro, search->symbol->name)) return;
    const SourceFile *file = source_segment(index->cx, start)->file;
    const char *text = source_text(index->cx, start);
    Lexer lexer = {text,      (uintptr_t)text - start, file->text, file->text + file->size,
                   index->cx, .is_quiet = true};
    Token token;
    for (lexer_next(&lexer, &token); token.kind != TOKEN_END && token.loc < end;
         lexer_next(&lexer, &token)) {
        if (token.kind != TOKEN_IDENTIFIER || token.ident != search->symbol->name) continue;
        SeenPlace *seen = seen_at(search, token.loc);
        if (!seen->hit && !seen->has_other_meaning &&
            may_mean(search, token.ident, token.loc, macro))
            seen->hit = add_hit(search, search->symbol, token.loc, NULL);
    }
}

static void add_all_guesses(Search *search) {
    const Index *index = search->index;
    for (size_t i = 0; i < index->mentions.inactive_regions.count; i++) {
        const InactiveRegion *region = &index->mentions.inactive_regions.items[i];
        add_guesses(search, region->before, region->after, NULL);
    }
    FOR_EACH_MENTION(mention, index) {
        const Macro *macro = mention->detail;
        if (mention->kind == MENTION_MACRO && mention->role == ROLE_DEFINITION)
            add_guesses(search, macro->text_loc, macro->end_loc, macro);
    }
}

static int compare_hits(const void *first, const void *second) {
    const Hit *a = first, *b = second;
    if (a->loc != b->loc) return a->loc < b->loc ? -1 : 1;
    return (a->mention->noted > b->mention->noted) - (a->mention->noted < b->mention->noted);
}

const oclcc_mention *const *index_mentions(Index *index, const oclcc_symbol *symbol,
                                           const char *file) {
    Search search = {index, (const Symbol *)symbol, .file = file ? index_file(index, file) : NULL};
    index_forget_answers(index);
    if (file && !search.file) return NULL;
    FOR_EACH_MENTION(mention, index) {
        if (mention_is_name(mention) && (!symbol || index_name_of(mention) == search.symbol->name))
            add_noted(&search, mention);
    }
    if (symbol && search.symbol->name) add_all_guesses(&search);

    size_t count = search.hits.count;
    if (count) qsort(search.hits.items, count, sizeof(Hit), compare_hits);
    const oclcc_mention **list = ARENA_ARRAY(&index->answers, const oclcc_mention *, count + 1);
    for (size_t i = 0; i < count; i++) list[i] = &search.hits.items[i].mention->public;
    LIST_RELEASE(index->cx, &search.hits);
    table_release(index->cx, &search.places);
    return list;
}
