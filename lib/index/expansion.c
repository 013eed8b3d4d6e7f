// What a macro's use turns into: the tokens that the preprocessor gives for that stretch of text.
#include "index/internal.h"

enum { MAX_EXPANSION_SIZE = 4000 };

typedef struct {
    Loc call, call_end;
    size_t size;
    bool is_found;
    char text[MAX_EXPANSION_SIZE + sizeof " ..."];
} Expanded;

// Returns false if it is full.
static bool append(Expanded *out, const Token *token) {
    Spelling spelling = token_spelling(token);
    if (token->kind == TOKEN_PRAGMA_UNROLL) spelling = (Spelling){"#pragma unroll", 14};
    if (token->kind == TOKEN_PRAGMA_NOUNROLL || token->kind == TOKEN_PRAGMA_END) return true;
    if (out->size + 1 + spelling.length > MAX_EXPANSION_SIZE) {
        memcpy(out->text + out->size, " ...", sizeof " ...");
        return false;
    }
    char last = out->size ? out->text[out->size - 1] : '\0';
    if (last == ';' || (last && token->flags & AFTER_SPACE) ||
        (index_is_word_byte(last) && index_is_word_byte(*spelling.text)))
        out->text[out->size++] = ' ';
    memcpy(out->text + out->size, spelling.text, spelling.length);
    out->size += spelling.length;
    return true;
}

// If the use is an argument of another macro, that may repeat it; the first time is enough.
static void collect(Replay *replay) {
    Expanded *out = replay->answer;
    Token token;
    for (preprocessor_next(replay->pp, &token); token.kind != TOKEN_END;
         preprocessor_next(replay->pp, &token)) {
        Loc loc = source_file_loc(replay->copy.cx, token.loc);
        bool is_inside = loc >= out->call && loc <= out->call_end;
        if (is_inside ? !append(out, &token) : out->is_found) return;
        out->is_found |= is_inside;
    }
}

const char *index_expansion(Index *index, const oclcc_mention *mention) {
    const Mention *noted = ((const FoundMention *)mention)->noted;
    if (!noted || noted->kind != MENTION_MACRO || noted->role != ROLE_USE ||
        source_is_from_macro(noted->loc))
        return NULL;
    Expanded *out = ARENA_NEW(&index->answers, Expanded);
    out->call = noted->loc;
    const Sources *sources = index->cx->sources;
    // A macro may end with the name of another, which then takes the arguments that follow.
    for (size_t i = 0; i < sources->expansions.count; i++) {
        const Expansion *expansion = &sources->expansions.items[i];
        if (source_file_loc(index->cx, expansion->call) == noted->loc)
            out->call_end = MAX(out->call_end, source_file_end_loc(index->cx, expansion->call_end));
    }
    if (out->call_end) index_replay(index, collect, noted, out);
    return out->is_found ? out->text : NULL;
}
