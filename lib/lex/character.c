// Characters beyond ASCII: letters, spaces, and what word processors and web pages put into code.
#include "lex/scan.h"
#include "source/diagnostic.h"
#include "source/source_unicode.h"

static const CodeRange spaces[] = {
    {0x85, 0x85},     {0xa0, 0xa0},     {0x1680, 0x1680}, {0x180e, 0x180e}, {0x2000, 0x200b},
    {0x2028, 0x2029}, {0x202f, 0x202f}, {0x205f, 0x2060}, {0x3000, 0x3000}, {0xfeff, 0xfeff},
};

// Whole scripts, less the blocks of punctuation and symbols; this covers C99's Annex D.
static const CodeRange letters[] = {
    {0xaa, 0xaa},     {0xb5, 0xb5},     {0xb7, 0xb7},     {0xba, 0xba},       {0xc0, 0xd6},
    {0xd8, 0xf6},     {0xf8, 0x37d},    {0x37f, 0x61b},   {0x61d, 0x167f},    {0x1681, 0x180d},
    {0x180f, 0x1fff}, {0x203f, 0x2040}, {0x2070, 0x209f}, {0x2100, 0x218f},   {0x2c00, 0x2dff},
    {0x3005, 0x3007}, {0x3021, 0x3029}, {0x3031, 0xd7ff}, {0xf900, 0xfdcf},   {0xfe70, 0xfefc},
    {0xff21, 0xff3a}, {0xff41, 0xff5a}, {0xff66, 0xffdc}, {0x10000, 0x1efff}, {0x20000, 0x3fffd},
};

typedef struct {
    uint16_t code;
    uint8_t windows_byte; // in Windows-1252, or 0
    char meant;
    char name[28];
} Lookalike;

static const Lookalike lookalikes[] = {
    {0x00b4, 0xb4, '\'', "acute accent"},
    {0x00d7, 0xd7, '*', "multiplication sign"},
    {0x00f7, 0xf7, '/', "division sign"},
    {0x037e, 0, ';', "Greek question mark"},
    {0x2010, 0, '-', "hyphen"},
    {0x2011, 0, '-', "non-breaking hyphen"},
    {0x2012, 0, '-', "figure dash"},
    {0x2013, 0x96, '-', "en dash"},
    {0x2014, 0x97, '-', "em dash"},
    {0x2018, 0x91, '\'', "left single quotation mark"},
    {0x2019, 0x92, '\'', "right single quotation mark"},
    {0x201c, 0x93, '"', "left double quotation mark"},
    {0x201d, 0x94, '"', "right double quotation mark"},
    {0x201e, 0x84, '"', "double low quotation mark"},
    {0x2212, 0, '-', "minus sign"},
    {0x2217, 0, '*', "asterisk operator"},
    {0xff08, 0, '(', "fullwidth left parenthesis"},
    {0xff09, 0, ')', "fullwidth right parenthesis"},
    {0xff0c, 0, ',', "fullwidth comma"},
    {0xff1a, 0, ':', "fullwidth colon"},
    {0xff1b, 0, ';', "fullwidth semicolon"},
    {0xff1d, 0, '=', "fullwidth equals sign"},
};

size_t lex_unicode_space_at(const char *text) {
    uint32_t code;
    size_t size = utf8_decode(text, &code);
    if (!size) return code == 0xa0; // Windows-1252's no-break space
    return code_in_ranges(code, spaces, COUNT_OF(spaces)) ? size : 0;
}

size_t lex_universal_name_at(const char *text, uint32_t *code) {
    if (text[0] != '\\' || (text[1] | 32) != 'u') return 0;
    size_t size = text[1] == 'u' ? 6 : 10;
    *code = 0;
    for (size_t i = 2; i < size; i++) {
        if (digit_value(text[i]) >= 16) return 0;
        *code = *code << 4 | digit_value(text[i]);
    }
    return size;
}

size_t lex_unicode_letter_at(const char *text) {
    uint32_t code = 0;
    size_t size = *text == '\\' ? lex_universal_name_at(text, &code) : utf8_decode(text, &code);
    return code_in_ranges(code, letters, COUNT_OF(letters)) ? size : 0;
}

static size_t character_size(const char *text) {
    uint32_t code;
    size_t size = utf8_decode(text, &code);
    return MAX(size, 1);
}

static const Lookalike *lookalike_at(const char *text) {
    uint32_t code;
    bool is_utf8 = utf8_decode(text, &code) != 0;
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (code == (is_utf8 ? lookalikes[i].code : lookalikes[i].windows_byte))
            return &lookalikes[i];
    return NULL;
}

static bool is_quote(char c) { return c == '"' || c == '\''; }

size_t lex_stray_size(const char *text) {
    enum { LONGEST_LITERAL = 1000 };
    const Lookalike *opening = lookalike_at(text);
    size_t first_size = character_size(text);
    if (!opening || !is_quote(opening->meant)) return first_size;
    for (size_t i = first_size; text[i] && text[i] != '\n' && i < LONGEST_LITERAL;) {
        const Lookalike *closing = lookalike_at(text + i);
        bool closes = (closing ? closing->meant : text[i]) == opening->meant;
        i += character_size(text + i);
        if (closes) return i;
    }
    return first_size;
}

static bool become_literal(Context *cx, Token *token, char quote) {
    token->kind = quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
    token_set_text(cx, token, quote == '"' ? "\"?\"" : "'?'", 3);
    return true;
}

static bool report_lookalike(Context *cx, Token *token, const Lookalike *lookalike) {
    Spelling spelling = token_spelling(token);
    char meant[] = {lookalike->meant, '\0'}, character[4];
    error_at(cx, token->loc, "'%.*s' (U+%04X, %s) is not valid here; did you mean '%s'?",
             (int)utf8_encode(lookalike->code, character), character, lookalike->code,
             lookalike->name, meant);
    size_t size = character_size(spelling.text);
    diagnostic_replace_bytes(cx, token->loc, (unsigned)size, meant);
    if (!is_quote(*meant)) {
        token->kind = lex_byte_starts[(uint8_t)*meant];
        return true;
    }
    if (size == spelling.length) return false;
    size_t last = size;
    while (last + character_size(spelling.text + last) < spelling.length)
        last += character_size(spelling.text + last);
    diagnostic_replace_bytes(cx, token->loc + (Loc)last, (unsigned)(spelling.length - last), meant);
    return become_literal(cx, token, *meant);
}

bool lex_report_stray(Context *cx, Token *token) {
    const char *text = token->text + (token->text[0] == 'L');
    const Lookalike *lookalike = lookalike_at(text);
    if (lookalike) return report_lookalike(cx, token, lookalike);
    if (is_quote(*text)) {
        error_at(cx, token->loc, "missing terminating %c character", *text);
        return become_literal(cx, token, *text);
    }
    uint32_t code;
    if (!utf8_decode(text, &code))
        error_at(cx, token->loc, "source file is not valid UTF-8 (byte 0x%02X)", code);
    else if (code > ' ' && code < 0x7f)
        error_at(cx, token->loc, "stray '%c' in program", *text);
    else
        error_at(cx, token->loc, "unexpected character <U+%04X>", code);
    return false;
}
