// What the files of the index share.
#ifndef OCLCC_INDEX_INTERNAL_H
#define OCLCC_INDEX_INTERNAL_H

#include "index/index.h"
#include "lex/state.h"

// Kinds of symbol that no Mention has. The target of both is an Ident.
enum { SYMBOL_BUILTIN = MENTION_SCOPE_END + 1, SYMBOL_KEYWORD };

typedef struct {
    oclcc_symbol public; // first, so that it leads to its Symbol
    uint8_t kind;        // a MentionKind, or one of the two above
    const void *target, *detail;
    const Ident *name;                    // NULL for a file or an anonymous member
    const oclcc_description *description; // made on first use
} Symbol;

typedef struct {
    oclcc_mention public; // first, likewise
    const Mention *noted; // NULL for a guess
} FoundMention;

#define FOR_EACH_MENTION(mention, index)                                                           \
    for (const Mention *mention = (index)->mentions.names.items,                                   \
                       *end_ = mention + (index)->mentions.names.count;                            \
         mention < end_; mention++)

static inline bool mention_is_name(const Mention *mention) { return mention->kind <= MENTION_FILE; }

static inline bool mention_declares(const Mention *mention) {
    return mention->role == ROLE_DECLARATION || mention->role == ROLE_DEFINITION;
}

static inline bool index_is_word_byte(char c) {
    return (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_' || c == '$' ||
           c & 0x80;
}

// build.c

// A second reading of the same files, in a context of its own. It gives the same Locs and mentions.
typedef struct Replay {
    Index *original, copy;
    Preprocessor *pp;
    void (*run)(struct Replay *replay);
    const Mention *subject; // one of the original's
    void *answer;
} Replay;

// `run` allocates its answer beforehand, since only its own context may unwind.
void index_replay(Index *index, void (*run)(Replay *replay), const Mention *subject, void *answer);
// Parses, and leaves in the unit what can be lowered. Returns false if that cannot be told.
bool index_parse(Index *index, Preprocessor *pp);

// sound.c
void index_drop_unsound(Index *index);

// place.c
SourceFile *index_file(const Index *index, const char *path); // or NULL

typedef struct {
    SourceFile *file;
    uint32_t offset;
} Position;

bool index_position(Index *index, const char *path, unsigned line, unsigned column,
                    Position *position);
// The Loc of a position, in the first segment from *segment on that has it; or NO_LOC.
Loc index_next_loc(const Index *index, Position position, size_t *segment);
static inline Loc index_loc(const Index *index, Position position) {
    return index_next_loc(index, position, &(size_t){0});
}
Position index_position_of(const Index *index, Loc file_loc);
// Where a token is written: for one from a macro's body, in the #define. NO_LOC if nowhere.
Loc index_spelling_loc(const Index *index, Loc loc);
// Where `name` is written, if it is written at all; otherwise the macro's use that made it.
Loc index_name_loc(const Index *index, Loc loc, const Ident *name, bool *is_pasted);
// NULL for no place, for one that is in no real file, and across files. `end` is past the last
// byte.
const oclcc_range *index_range(Index *index, Arena *arena, Loc start, Loc end);
const oclcc_range *index_token_range(Index *index, Arena *arena, Loc file_loc);
const TopLevel *index_top_level_at(const Index *index, Loc loc); // or NULL

// symbol.c
Symbol *index_symbol(Index *index, unsigned kind, const void *target, const void *detail);
// NULL if it names nothing that a user could know.
Symbol *index_symbol_of(Index *index, const Mention *mention);
const Ident *index_name_of(const Mention *mention); // or NULL

void index_forget_answers(Index *index);
// Copies `count` pointers to the answers, with a NULL after them.
const void *index_keep_list(Index *index, const void *items, size_t count);

// scope.c. What a name would mean at a place, or NULL.
Symbol *index_lookup(Index *index, Ident *name, Position position);
// What stands before a name, apart from blanks.
typedef enum { AFTER_OTHER, AFTER_SELECTOR, AFTER_TAG_KEYWORD } Preceding;
Preceding index_preceding(Position name, Position *selector);

// comment.c. The declaration starts at `first`, and has its name at `name`.
const char *index_comment(Index *index, Loc first, Loc name, bool may_trail);

#endif
