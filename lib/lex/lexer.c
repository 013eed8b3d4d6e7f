// Reads any preprocessing token (C99 6.4). scan.h has a shorter way for the usual ones.
#include "lex/scan.h"
#include "source/diagnostic.h"
#include "source/source_unicode.h"

typedef struct {
    const char *end;
    uint8_t kind;
    bool is_digraph;
} Scanned;

Lexer lexer_for_text(Context *cx, const char *text, size_t length) {
    char *copy = arena_allocate(&cx->arena, length + SOURCE_PADDING);
    memcpy(copy, text, length);
    memset(copy + length, 0, SOURCE_PADDING);
    return (Lexer){
        .cursor = copy,
        .origin = (uintptr_t)copy - 1,
        .begin = copy,
        .end = copy + length,
        .cx = cx,
        .in_directive = true,
        .is_quiet = true,
    };
}

// Passes a blank that is not a space, a tab or a line end, if there is one.
static NOINLINE const char *skip_rare_blank(const Lexer *lexer, const char *text) {
    if (*text == '\f' || *text == '\v' || *text == '\x1a') return text + 1;
    size_t size = *text ? lex_unicode_space_at(text) : text < lexer->end;
    if (size && !lexer->is_quiet) {
        Loc loc = lexer_loc(lexer, text);
        if (*text)
            warn_at(lexer->cx, WARNING_UNICODE_WHITESPACE, loc,
                    "treating a Unicode space, such as a no-break space, as whitespace");
        else
            warn_at(lexer->cx, WARNING_NULL_CHARACTER, loc, "null character ignored");
    }
    return text + size;
}

static ALWAYS_INLINE const char *skip_blanks(const Lexer *lexer, const char *text, uint8_t *flags) {
    for (;;) {
        const char *next = text + 1;
        if (*text == '\n') {
            if (lexer->in_directive) return text;
            *flags |= AT_LINE_START;
        } else if (*text != ' ' && *text != '\t') {
            if (LIKELY(lex_byte_starts[(uint8_t)*text] && *text != '/' && *text != '?'))
                return text;
            size_t splice_size = lex_splice_at(text);
            if (splice_size) {
                text += splice_size;
                continue;
            }
            if (*text == '/')
                next = lex_skip_comment(lexer, text);
            else if ((signed char)*text < ' ')
                next = skip_rare_blank(lexer, text);
            else
                return text;
            if (next == text) return text;
        }
        *flags |= AFTER_SPACE;
        for (text = next; *text == ' ';) text++;
    }
}

static ALWAYS_INLINE const char *skip_word(const char *text) {
    for (;;) {
        size_t size = count_word_bytes(text);
        text += size;
        if (size == VECTOR_SIZE) continue;
        if (LIKELY(!byte_is(*text, BYTE_JOINS_WORD))) return text;
        size = *text == '$' ? 1 : lex_unicode_letter_at(text);
        if (!size) return text;
        text += size;
    }
}

static const char *skip_number(const char *text) {
    for (;; text++) {
        text = skip_word(text);
        if (*text == '.') continue;
        if (*text != '+' && *text != '-') return text;
        if (!is_exponent_mark(text[-1])) return text;
    }
}

static Scanned scan_quoted(const char *text, const char *limit) {
    char quote = *text++;
    for (; text < limit && *text != '\n'; text++) {
        if (*text == quote)
            return (Scanned){text + 1, quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER, false};
        if (*text == '\\' && text + 1 < limit && text[1] != '\n') text++;
    }
    return (Scanned){text, TOKEN_OTHER, false};
}

#define PAIR(first, second) ((first) << 8 | (second))

static uint8_t pair_kind(unsigned pair) {
    switch (pair) {
    case PAIR('-', '>'): return TOKEN_ARROW;
    case PAIR('+', '+'): return TOKEN_PLUS_PLUS;
    case PAIR('-', '-'): return TOKEN_MINUS_MINUS;
    case PAIR('<', '<'): return TOKEN_SHIFT_LEFT;
    case PAIR('>', '>'): return TOKEN_SHIFT_RIGHT;
    case PAIR('<', '='): return TOKEN_LESS_EQUAL;
    case PAIR('>', '='): return TOKEN_GREATER_EQUAL;
    case PAIR('=', '='): return TOKEN_EQUAL;
    case PAIR('!', '='): return TOKEN_NOT_EQUAL;
    case PAIR('&', '&'): return TOKEN_AND_AND;
    case PAIR('|', '|'): return TOKEN_OR_OR;
    case PAIR('*', '='): return TOKEN_STAR_ASSIGN;
    case PAIR('/', '='): return TOKEN_SLASH_ASSIGN;
    case PAIR('%', '='): return TOKEN_PERCENT_ASSIGN;
    case PAIR('+', '='): return TOKEN_PLUS_ASSIGN;
    case PAIR('-', '='): return TOKEN_MINUS_ASSIGN;
    case PAIR('&', '='): return TOKEN_AMPERSAND_ASSIGN;
    case PAIR('^', '='): return TOKEN_CARET_ASSIGN;
    case PAIR('|', '='): return TOKEN_BAR_ASSIGN;
    case PAIR('#', '#'): return TOKEN_HASH_HASH;
    case PAIR('<', ':'): return TOKEN_LEFT_BRACKET;
    case PAIR(':', '>'): return TOKEN_RIGHT_BRACKET;
    case PAIR('<', '%'): return TOKEN_LEFT_BRACE;
    case PAIR('%', '>'): return TOKEN_RIGHT_BRACE;
    case PAIR('%', ':'): return TOKEN_HASH;
    default: return 0;
    }
}

static ALWAYS_INLINE Scanned scan_punctuator(const char *text, uint8_t single) {
    if (!byte_is(text[1], BYTE_JOINS_OPERATOR)) return (Scanned){text + 1, single, false};
    if (*text == '.' && is_digit(text[1])) return (Scanned){skip_number(text), TOKEN_NUMBER, false};
    if (*text == '.' && text[1] == '.' && text[2] == '.')
        return (Scanned){text + 3, TOKEN_ELLIPSIS, false};
    uint8_t kind = pair_kind(PAIR((unsigned)text[0], (uint8_t)text[1]));
    if (!kind) return (Scanned){text + 1, single, false};
    if ((kind == TOKEN_SHIFT_LEFT || kind == TOKEN_SHIFT_RIGHT) && text[2] == '=')
        return (Scanned){text + 3,
                         *text == '<' ? TOKEN_SHIFT_LEFT_ASSIGN : TOKEN_SHIFT_RIGHT_ASSIGN, false};
    if (kind == TOKEN_HASH && text[2] == '%' && text[3] == ':')
        return (Scanned){text + 4, TOKEN_HASH_HASH, true};
    return (Scanned){text + 2, kind, kind <= TOKEN_RIGHT_BRACE || kind == TOKEN_HASH};
}

// Takes the text as it stands, as if it had no splice or trigraph.
static ALWAYS_INLINE Scanned scan_token(const char *text, const char *limit) {
    uint8_t start = lex_byte_starts[(uint8_t)*text];
    if (start > STARTS_BLANK) return scan_punctuator(text, start);
    if (start == STARTS_NUMBER) return (Scanned){skip_number(text), TOKEN_NUMBER, false};
    if (*text == '#') return scan_punctuator(text, TOKEN_HASH);
    const char *quote = text + (*text == 'L');
    if (*quote == '"' || *quote == '\'') return scan_quoted(quote, limit);
    const char *end = skip_word(text);
    if (end != text) return (Scanned){end, TOKEN_IDENTIFIER, false};
    return (Scanned){MIN(text + lex_stray_size(text), limit), TOKEN_OTHER, false};
}

static COLD Ident *intern_with_universal_names(Context *cx, const char *text, const char *end) {
    Buffer name = {0};
    LIST_RESERVE(cx, &name, (size_t)(end - text));
    while (text < end) {
        uint32_t code;
        size_t size = lex_universal_name_at(text, &code);
        if (size)
            name.count += utf8_encode(code, name.items + name.count);
        else
            name.items[name.count++] = *text;
        text += MAX(size, 1);
    }
    Ident *ident = ident_intern(cx, name.items, name.count);
    LIST_RELEASE(cx, &name);
    return ident;
}

static ALWAYS_INLINE Ident *intern_word(Context *cx, const char *text, size_t length) {
    Ident *ident = length < IDENT_HEAD_SIZE ? find_short_word(cx, text, length) : NULL;
    if (ident) return ident;
    if (UNLIKELY(memchr(text, '\\', length)))
        return intern_with_universal_names(cx, text, text + length);
    return ident_intern(cx, text, length);
}

static ALWAYS_INLINE void fill_token(Context *cx, Token *token, const char *text, Scanned scanned) {
    size_t length = (size_t)(scanned.end - text);
    token->kind = scanned.kind;
    if (scanned.is_digraph) token->flags |= IS_DIGRAPH;
    if (scanned.kind == TOKEN_IDENTIFIER)
        token->ident = intern_word(cx, text, length);
    else if (scanned.kind <= TOKEN_STRING || scanned.kind == TOKEN_OTHER)
        token_set_text(cx, token, text, length);
}

static bool is_unclean(const char *text) {
    return (*text == '\\' || *text == '?') && (lex_trigraph_at(text) || lex_splice_at(text));
}

// Whether a splice or a trigraph lies in the token, or could make it longer.
static ALWAYS_INLINE bool needs_cleaning(const char *text, Scanned scanned) {
    unsigned kind = scanned.kind;
    const char *end = scanned.end;
    if (kind == TOKEN_STRING || kind == TOKEN_CHARACTER || kind == TOKEN_OTHER) {
        for (; text < end; text++)
            if (is_unclean(text)) return true;
        return false;
    }
    if (kind == TOKEN_QUESTION) return is_unclean(text);
    if (((kind == TOKEN_DOT && *end == '.') || (kind == TOKEN_HASH && *end == '%')) &&
        is_unclean(end + 1))
        return true;
    return UNLIKELY(is_unclean(end)) && !byte_is(end[lex_splice_at(end)], BYTE_BLANK);
}

// Copies up to `count` clean characters of the line. Returns whether that was all of it.
static bool copy_clean(const Lexer *lexer, const char *text, size_t count, Buffer *clean) {
    clean->count = 0;
    LIST_RESERVE(lexer->cx, clean, count + SOURCE_PADDING);
    memset(clean->items, 0, count + SOURCE_PADDING);
    while (clean->count < count) {
        char c = lex_read_clean(&text);
        if (c == '\n' || text > lexer->end) return true;
        clean->items[clean->count++] = c;
    }
    return false;
}

// Scans a clean copy, which is doubled until the token lies well inside it.
static COLD void lex_cleaned(Lexer *lexer, const char *text, Token *token) {
    enum { LOOKAHEAD = 10 }; // the longest universal character name
    Context *cx = lexer->cx;
    Buffer clean = {0};
    Scanned scanned;
    for (size_t count = 32;; count *= 2) {
        bool is_whole = copy_clean(lexer, text, count, &clean);
        scanned = scan_token(clean.items, clean.items + clean.count);
        if (is_whole || scanned.end + LOOKAHEAD < clean.items + clean.count) break;
    }
    size_t length = (size_t)(scanned.end - clean.items);
    const char *kept = lexer_for_text(cx, clean.items, length).begin;
    scanned.end = kept + length;
    fill_token(cx, token, kept, scanned);
    LIST_RELEASE(cx, &clean);
    for (size_t i = 0; i < length; i++) {
        if (lex_trigraph_at(text) && !lexer->is_quiet)
            warn_at(cx, WARNING_TRIGRAPH, lexer_loc(lexer, text),
                    "trigraph converted to '%c' character", lex_trigraph_at(text));
        lex_read_clean(&text);
    }
    lexer->cursor = text;
}

// A literal with no closing quote leaves the ");" that ends its line, so the parser can go on.
static COLD const char *trim_unterminated(const char *text, const char *end) {
    while (end - text > 1 && end[-1] && strchr("),; \t", end[-1])) end--;
    return end;
}

void lexer_next(Lexer *lexer, Token *token) {
    uint8_t flags = lexer->cursor == lexer->begin ? AT_LINE_START : 0;
    const char *text = skip_blanks(lexer, lexer->cursor, &flags);
    *token = (Token){.kind = TOKEN_END, .flags = flags, .loc = lexer_loc(lexer, text)};
    if (UNLIKELY(*text == '\n' || text >= lexer->end)) {
        lexer->cursor = text;
        return;
    }
    Scanned scanned = scan_token(text, lexer->end);
    if (UNLIKELY(needs_cleaning(text, scanned))) {
        lex_cleaned(lexer, text, token);
        return;
    }
    if (UNLIKELY(scanned.kind == TOKEN_OTHER)) scanned.end = trim_unterminated(text, scanned.end);
    lexer->cursor = scanned.end;
    fill_token(lexer->cx, token, text, scanned);
}

const char *lexer_peek(const Lexer *lexer) {
    if (*lexer->cursor == '(') return lexer->cursor;
    Lexer quiet = *lexer;
    quiet.is_quiet = true;
    uint8_t flags = 0;
    return skip_blanks(&quiet, lexer->cursor, &flags);
}

bool lexer_angled_name(Lexer *lexer, Spelling *name) {
    const char *start = lexer_peek(lexer);
    if (*start != '<') return false;
    size_t length = strcspn(start, ">\n");
    if (start[length] != '>') return false;
    *name = (Spelling){start, length + 1};
    lexer->cursor = start + name->length;
    return true;
}
