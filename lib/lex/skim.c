// Passes over comments, unused macro bodies and inactive groups, stopping only at the few bytes
// that can change where they end.
#include "lex/scan.h"
#include "source/diagnostic.h"

// The next '\0', quote, '/' or start of a spelling of '#'; also '\n' if `line_end` is that.
static ALWAYS_INLINE const char *find_landmark(const char *text, char line_end) {
#ifdef SCAN_WITH_SSE2
    for (;; text += VECTOR_SIZE) {
        __m128i bytes = load_vector(text);
        // Setting one bit merges '"' with '#', '%' with '\'', and '/' with '?'.
        __m128i found = bytes_equal(_mm_or_si128(bytes, _mm_set1_epi8(1)), '#');
        found = _mm_or_si128(found, bytes_equal(_mm_or_si128(bytes, _mm_set1_epi8(2)), '\''));
        found = _mm_or_si128(found, bytes_equal(_mm_or_si128(bytes, _mm_set1_epi8(16)), '?'));
        found = _mm_or_si128(found, bytes_equal(bytes, '\0'));
        if (line_end) found = _mm_or_si128(found, bytes_equal(bytes, line_end));
        unsigned mask = (unsigned)_mm_movemask_epi8(found);
        if (mask) return text + __builtin_ctz(mask);
    }
#else
    return text + strcspn(text, line_end ? "\"#%'/?\n" : "\"#%'/?");
#endif
}

static const char *find_byte(const Lexer *lexer, const char *text, char byte) {
    return memchr(text, byte, (size_t)(lexer->end - text));
}

static const char *skip_line_comment(const Lexer *lexer, const char *text, bool warns) {
    for (; (text = find_byte(lexer, text, '\n')); text++) {
        const char *splice = lex_splice_before(lexer, text);
        if (!splice) return text;
        const char *next = text + 1 + strspn(text + 1, " \t\r");
        bool swallows = *next && *next != '\n' && strncmp(next, "//", 2) != 0;
        if (swallows && warns)
            warn_at(lexer->cx, WARNING_CONTINUED_COMMENT, lexer_loc(lexer, splice),
                    "the backslash makes the next line a part of this comment");
    }
    return lexer->end;
}

static const char *skip_block_comment(const Lexer *lexer, const char *start, const char *body,
                                      bool warns) {
    for (const char *slash = body; (slash = find_byte(lexer, slash, '/')); slash++) {
        const char *after = slash;
        while (after && after > body && after[-1] == '\n')
            after = lex_splice_before(lexer, after - 1);
        if (after && after > body && after[-1] == '*') return slash + 1;
        if (slash[1] == '*' && slash[2] != '/' && warns)
            warn_at(lexer->cx, WARNING_COMMENT, lexer_loc(lexer, slash),
                    "'/*' within a comment; is a '*/' missing before it?");
    }
    if (!lexer->is_quiet) fatal_at(lexer->cx, lexer_loc(lexer, start), "unterminated /* comment");
    return lexer->end;
}

static const char *skip_comment(const Lexer *lexer, const char *slash, bool warns) {
    const char *body = slash + 1;
    char second = lex_read_clean(&body);
    if (second == '/') return skip_line_comment(lexer, body, warns);
    return second == '*' ? skip_block_comment(lexer, slash, body, warns) : slash;
}

const char *lex_skip_comment(const Lexer *lexer, const char *slash) {
    return skip_comment(lexer, slash, !lexer->is_quiet);
}

// A literal with no closing quote ends with its line.
static const char *skip_quoted(const Lexer *lexer, const char *text) {
    char quote = *text++;
    for (bool escaped = false;;) {
        char c = lex_read_clean(&text);
        if (c == '\n' || text > lexer->end) return text - 1;
        if (c == quote && !escaped) return text;
        escaped = c == '\\' && !escaped;
    }
}

// Moves past the landmark at `text`, and past the comment or literal that it starts.
static const char *pass_landmark(const Lexer *lexer, const char *text) {
    if (*text == '"' || *text == '\'') return skip_quoted(lexer, text);
    if (*text == '/') {
        const char *end = skip_comment(lexer, text, false);
        if (end != text) return end;
    }
    return text + (lex_trigraph_at(text) ? 3 : 1);
}

// If '#' is spelled at `text`, returns its end.
static const char *pass_hash(const char *text) {
    if (*text == '#') return text + 1;
    char first = lex_read_clean(&text);
    return first == '#' || (first == '%' && lex_read_clean(&text) == ':') ? text : NULL;
}

bool lex_skim_line(Lexer *lexer) {
    bool has_hash = false;
    const char *text = lexer->cursor;
    while ((text = find_landmark(text, '\n')) < lexer->end) {
        if (*text != '\n') {
            has_hash |= pass_hash(text) != NULL;
            text = pass_landmark(lexer, text);
        } else if (lex_splice_before(lexer, text)) {
            text++;
        } else {
            break;
        }
    }
    lexer->cursor = MIN(text, lexer->end);
    return has_hash;
}

// The size of the blank that ends at `text`, or 0.
static size_t blank_before(const Lexer *lexer, const char *text) {
    if (text[-1] == ' ' || text[-1] == '\t' || text[-1] == '\f' || text[-1] == '\v') return 1;
    if (!(text[-1] & 0x80)) return 0;
    for (size_t size = MIN(3, (size_t)(text - lexer->begin)); size; size--)
        if (lex_unicode_space_at(text - size) == size) return size;
    return 0;
}

// `comment_end` is the end of the latest comment that had nothing before it on its line.
static bool starts_line(const Lexer *lexer, const char *text, const char *comment_end) {
    while (text && text > lexer->begin && text != comment_end) {
        if (text[-1] == '\n') {
            text = lex_splice_before(lexer, text - 1);
            continue;
        }
        size_t size = blank_before(lexer, text);
        if (!size) return false;
        text -= size;
    }
    return true;
}

bool lex_skim_to_directive(Lexer *lexer) {
    lex_skim_line(lexer);
    const char *text = lexer->cursor, *comment_end = NULL;
    while ((text = find_landmark(text, '\0')) < lexer->end) {
        const char *hash_end = pass_hash(text);
        if (hash_end && starts_line(lexer, text, comment_end)) {
            lexer->cursor = hash_end;
            return true;
        }
        const char *next = pass_landmark(lexer, text);
        if (*text == '/' && next > text + 1 && starts_line(lexer, text, comment_end))
            comment_end = next;
        text = next;
    }
    lexer->cursor = lexer->end;
    return false;
}
