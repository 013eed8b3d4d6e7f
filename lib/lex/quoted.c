// Character constants and string literals (C99 6.4.4.4 and 6.4.5).
#include "lex/literal.h"
#include "lex/scan.h"
#include "source/diagnostic.h"
#include "source/source_unicode.h"

typedef struct {
    Context *cx;
    Loc loc;
    const char *next, *end; // `end` is the closing quote
    bool is_wide, has_failed;
} QuotedReader;

typedef struct {
    uint32_t value;
    bool is_unicode; // a character to encode, and not a byte
} Element;

static QuotedReader start_reading(Context *cx, const Token *token) {
    Spelling spelling = token_spelling(token);
    bool is_wide = *spelling.text == 'L';
    return (QuotedReader){
        cx,      token->loc, spelling.text + 1 + is_wide, spelling.text + spelling.length - 1,
        is_wide, false};
}

static uint32_t fail(QuotedReader *r, const char *message) {
    if (!r->has_failed) error_at(r->cx, r->loc, "%s", message);
    r->has_failed = true;
    return 0;
}

static uint32_t read_numeric_escape(QuotedReader *r, unsigned base, size_t max_digits) {
    uint64_t value = 0, largest = r->is_wide ? UINT32_MAX : UINT8_MAX;
    size_t count = 0;
    for (; count < max_digits && digit_value(*r->next) < base; count++, r->next++)
        if (value <= largest) value = value * base + digit_value(*r->next);
    if (!count) return fail(r, "\\x used with no following hex digits");
    return value <= largest ? (uint32_t)value : fail(r, "escape sequence out of range");
}

// C99 6.4.3p2
static uint32_t read_universal_name(QuotedReader *r) {
    uint32_t code;
    size_t size = lex_universal_name_at(r->next - 1, &code);
    if (!size) return fail(r, "incomplete universal character name");
    r->next += size - 1;
    bool is_basic = code < 0xa0 && code != '$' && code != '@' && code != '`';
    if (is_basic || is_surrogate(code) || code > LAST_CHARACTER)
        return fail(r, "invalid universal character");
    return code;
}

// Starts after the backslash.
static Element read_escape(QuotedReader *r) {
    static const char letters[] = "abefnrtvE\\'\"?", meanings[] = "\a\b\033\f\n\r\t\v\033\\'\"?";
    char c = *r->next;
    if (c == 'u' || c == 'U') return (Element){read_universal_name(r), true};
    if (digit_value(c) < 8) return (Element){read_numeric_escape(r, 8, 3), false};
    r->next++;
    if (c == 'x') return (Element){read_numeric_escape(r, 16, SIZE_MAX), false};
    const char *letter = c ? strchr(letters, c) : NULL;
    if (!letter)
        warn_at(r->cx, WARNING_UNKNOWN_ESCAPE, r->loc, "unknown escape sequence '\\%c'", c);
    return (Element){(uint8_t)(letter ? meanings[letter - letters] : c), false};
}

static Element read_element(QuotedReader *r) {
    uint32_t code;
    size_t size = utf8_decode(r->next, &code);
    r->next += MAX(size, 1);
    return code == '\\' ? read_escape(r) : (Element){code, size > 1};
}

bool literal_character(Context *cx, const Token *token, int32_t *value) {
    QuotedReader r = start_reading(cx, token);
    uint32_t bits = 0;
    size_t count = 0;
    for (; r.next < r.end; count++) {
        Element element = read_element(&r);
        if (element.is_unicode && element.value > 0x7f && !r.is_wide)
            fail(&r, "character too large for a character constant");
        bits = bits << 8 | element.value;
    }
    if (!count) fail(&r, "empty character constant");
    if (count > 1 && r.is_wide) fail(&r, "a wide character constant holds only one character");
    if (count > 1 && !r.has_failed)
        warn_at(cx, WARNING_MULTICHAR, r.loc, "multi-character character constant");
    *value = count == 1 && !r.is_wide ? (int8_t)bits : (int32_t)bits;
    return !r.has_failed;
}

bool literal_string(Context *cx, const Token *token, Buffer *bytes) {
    QuotedReader r = start_reading(cx, token);
    if (r.is_wide) fail(&r, "wide string literals are not supported");
    LIST_RESERVE(cx, bytes, (size_t)(r.end - r.next)); // no escape is shorter than its value
    while (r.next < r.end) {
        Element element = read_element(&r);
        if (element.is_unicode)
            bytes->count += utf8_encode(element.value, bytes->items + bytes->count);
        else
            bytes->items[bytes->count++] = (char)element.value;
    }
    return !r.has_failed;
}
