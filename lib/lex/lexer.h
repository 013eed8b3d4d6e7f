// Splits text into preprocessing tokens. Keywords are still identifiers here.
#ifndef OCLCC_LEX_LEXER_H
#define OCLCC_LEX_LEXER_H

#include "language/config.h"
#include "lex/token.h"

// Kinds that never reach the parser.
enum {
    TOKEN_OTHER = TOKEN_KIND_COUNT, // a stray character, or a literal with no end
    TOKEN_DIRECTIVE,                // a line that -E must repeat
    // Only in a macro's body:
    TOKEN_PARAMETER, // `length` is its index
    TOKEN_STRINGIFY,
    TOKEN_PASTE,
    TOKEN_OPTIONAL, // __VA_OPT__(, which runs to its TOKEN_OPTIONAL_END
    TOKEN_OPTIONAL_END,
};

// Token.flags
enum {
    AFTER_SPACE = 1,
    AT_LINE_START = 2,
    NEVER_EXPAND = 4,
    IS_DIGRAPH = 8,
};

// The Token.length of a longer text, whose true length is stored in front of it.
enum { LONG_TOKEN = UINT16_MAX };

typedef struct {
    const char *cursor;
    uintptr_t origin;        // the address that Loc 0 would have
    const char *begin, *end; // SOURCE_PADDING bytes past `end` are readable
    Context *cx;
    bool in_directive; // a line's end gives TOKEN_END, and is not passed
    bool is_quiet;
} Lexer;

static inline Loc lexer_loc(const Lexer *lexer, const char *position) {
    return (Loc)((uintptr_t)position - lexer->origin);
}

// Reads one line of text that is no file's. The text is copied.
Lexer lexer_for_text(Context *cx, const char *text, size_t length);
void lexer_next(Lexer *lexer, Token *token);
// Where the next token starts.
const char *lexer_peek(const Lexer *lexer);
// Reads <name> if that comes next on the line, with its brackets.
bool lexer_angled_name(Lexer *lexer, Spelling *name);

// Sets a token's text, which must last as long as the context.
void token_set_text(Context *cx, Token *token, const char *text, size_t length);
void token_append(Context *cx, Buffer *buffer, const Token *token);
void token_append_all(Context *cx, Buffer *buffer, const Token *tokens, size_t count);
void lex_intern_keywords(Context *cx);

// splice.c: trigraphs, and lines joined by a backslash

// The character that the trigraph at `text` stands for, or 0.
char lex_trigraph_at(const char *text);
// The size of the backslash and line end at `text`, or 0.
size_t lex_splice_at(const char *text);
// The start of the splice that ends with this line end, or NULL.
const char *lex_splice_before(const Lexer *lexer, const char *line_end);
// Reads one character, past any splices, and moves `*text` beyond it.
char lex_read_clean(const char **text);

// skim.c: passing over text without making tokens

// If a comment starts at `slash`, returns its end; else `slash`.
const char *lex_skip_comment(const Lexer *lexer, const char *slash);
// Moves to the end of the logical line. Returns whether it may have passed a '#'.
bool lex_skim_line(Lexer *lexer);
// Moves just past the '#' of the next directive. Returns false at the end of the file.
bool lex_skim_to_directive(Lexer *lexer);

// character.c: characters beyond ASCII

// These give the size in bytes of such a character at `text`, or 0.
size_t lex_unicode_space_at(const char *text);
size_t lex_unicode_letter_at(const char *text); // also as \u or \U
size_t lex_universal_name_at(const char *text, uint32_t *code);
// The size of the stray character at `text`, or of the literal in typographic quotes.
size_t lex_stray_size(const char *text);
// Reports a TOKEN_OTHER. Returns true if it could make it the token that was probably meant.
bool lex_report_stray(Context *cx, Token *token);

#endif
