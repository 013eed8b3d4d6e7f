// Integer and floating constants (C99 6.4.4.1 and 6.4.4.2), with 0b and OpenCL's suffix h.
#include "lex/floating.h"
#include "lex/literal.h"
#include "lex/scan.h"
#include "source/diagnostic.h"

typedef struct {
    Context *cx;
    Loc loc;
    const char *next, *end;
    unsigned base;
} NumberReader;

static const FloatFormat HALF = {11, 15}, SINGLE = {24, 127}, DOUBLE = {53, 1023};

static bool accept(NumberReader *r, char c) {
    if (r->next == r->end || *r->next != c) return false;
    r->next++;
    return true;
}

static bool accept_letter(NumberReader *r, char lower) {
    return accept(r, lower) || accept(r, (char)(lower - 32));
}

static size_t skip_digits(NumberReader *r, unsigned base) {
    const char *start = r->next;
    while (r->next < r->end && digit_value(*r->next) < base) r->next++;
    return (size_t)(r->next - start);
}

static bool fail(const NumberReader *r, const char *message) {
    error_at(r->cx, r->loc, "%s", message);
    return false;
}

static bool end_suffix(const NumberReader *r, const char *suffix, const char *kind) {
    if (r->next == r->end) return true;
    error_at(r->cx, r->loc, "invalid suffix '%.*s' on %s constant", (int)(r->end - suffix), suffix,
             kind);
    return false;
}

static bool read_integer(NumberReader *r, const char *digit, NumberLiteral *number) {
    unsigned base = r->base == 10 && *digit == '0' ? 8 : r->base;
    number->is_decimal = base == 10;
    for (; digit < r->next; digit++) {
        if (digit_value(*digit) >= base) {
            error_at(r->cx, r->loc, "invalid digit '%c' in %s constant", *digit,
                     base == 8 ? "octal" : "binary");
            return false;
        }
        // Only 60 bits leave room for any digit.
        if (!number->integer.high && !(number->integer.low >> 60))
            number->integer.low = number->integer.low * base + digit_value(*digit);
        else if (!int128_append_digit(&number->integer, base, digit_value(*digit)))
            return fail(r, "integer literal is too large to be represented in any integer type");
    }
    number->is_unsigned = accept_letter(r, 'u');
    if (accept_letter(r, 'l')) number->long_count = accept(r, r->next[-1]) ? 2 : 1;
    if (!number->is_unsigned) number->is_unsigned = accept_letter(r, 'u');
    return end_suffix(r, digit, "integer");
}

static bool read_exponent(NumberReader *r, int64_t *exponent) {
    if (!accept_letter(r, r->base == 16 ? 'p' : 'e'))
        return r->base != 16 || fail(r, "hexadecimal floating constant requires an exponent");
    bool is_negative = !accept(r, '+') && accept(r, '-');
    const char *digit = r->next;
    if (!skip_digits(r, 10)) return fail(r, "exponent has no digits");
    for (; digit < r->next && *exponent < INT32_MAX; digit++)
        *exponent = *exponent * 10 + digit_value(*digit);
    if (is_negative) *exponent = -*exponent;
    return true;
}

static FloatSuffix read_floating_suffix(NumberReader *r) {
    if (accept_letter(r, 'h')) return SUFFIX_HALF;
    if (accept_letter(r, 'l')) return SUFFIX_LONG_DOUBLE;
    if (!accept_letter(r, 'f')) return SUFFIX_NONE;
    if (r->end - r->next != 2 || memcmp(r->next, "16", 2) != 0) return SUFFIX_FLOAT;
    r->next = r->end;
    return SUFFIX_FLOAT16;
}

static void check_range(const NumberReader *r, Spelling digits, double value, const char *type) {
    uint64_t bits; // a host that flushes denormals would compare them equal to zero
    memcpy(&bits, &value, sizeof bits);
    bool is_lost = __builtin_isinf(value);
    for (size_t i = 0; !bits && i < digits.length; i++)
        is_lost |= digits.text[i] != '0' && digits.text[i] != '.';
    if (is_lost)
        warn_at(r->cx, WARNING_LITERAL_RANGE, r->loc,
                "magnitude of floating-point constant too %s for type '%s'",
                bits ? "large" : "small", type);
}

static bool read_floating(NumberReader *r, Spelling digits, bool single_precision,
                          NumberLiteral *number) {
    int64_t exponent = 0;
    if (!read_exponent(r, &exponent)) return false;
    const char *suffix = r->next;
    number->is_floating = true;
    number->suffix = read_floating_suffix(r);
    if (!end_suffix(r, suffix, "floating")) return false;
    bool is_half = number->suffix == SUFFIX_HALF || number->suffix == SUFFIX_FLOAT16;
    bool is_single = number->suffix == SUFFIX_FLOAT || (!number->suffix && single_precision);
    FloatFormat format = is_half ? HALF : is_single ? SINGLE : DOUBLE;
    number->floating = lex_floating_from_digits(digits, r->base == 16, exponent, format);
    check_range(r, digits, number->floating, is_half ? "half" : is_single ? "float" : "double");
    return true;
}

static unsigned read_base(NumberReader *r) {
    if (r->end - r->next < 3 || r->next[0] != '0') return 10;
    char letter = (char)(r->next[1] | 32), first = r->next[2];
    bool is_hexadecimal = letter == 'x' && (digit_value(first) < 16 || first == '.');
    if (!is_hexadecimal && !(letter == 'b' && is_digit(first))) return 10;
    r->next += 2;
    return is_hexadecimal ? 16 : 2;
}

static NOINLINE bool read_number(Context *cx, const Token *token, bool single_precision,
                                 NumberLiteral *number) {
    *number = (NumberLiteral){0};
    Spelling spelling = token_spelling(token);
    NumberReader r = {cx, token->loc, spelling.text, spelling.text + spelling.length, 0};
    r.base = read_base(&r);
    const char *start = r.next;
    size_t count = skip_digits(&r, MAX(r.base, 10));
    bool has_exponent = r.next < r.end && (*r.next | 32) == (r.base == 16 ? 'p' : 'e');
    if (r.base == 2 || (!has_exponent && !accept(&r, '.'))) return read_integer(&r, start, number);
    if (count + skip_digits(&r, r.base) == 0)
        return fail(&r, "hexadecimal floating constant has no digits");
    return read_floating(&r, (Spelling){start, (size_t)(r.next - start)}, single_precision, number);
}

// Most numbers are a few decimal or hexadecimal digits and nothing else.
static ALWAYS_INLINE bool read_plain(const char *text, size_t length, unsigned base,
                                     NumberLiteral *number) {
    enum { MOST_DIGITS = 16 }; // that cannot overflow
    if (length > MOST_DIGITS) return false;
    uint64_t value = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned digit = base == 16 ? digit_value(text[i]) : (unsigned)(text[i] - '0');
        if (digit >= base) return false;
        value = value * base + digit;
    }
    *number = (NumberLiteral){.is_decimal = base == 10 && value, .integer = {value, 0}};
    return true;
}

bool literal_number(Context *cx, const Token *token, bool single_precision, NumberLiteral *number) {
    const char *text = token->text;
    size_t length = token->length;
    if (length == 1 || text[0] != '0') {
        if (read_plain(text, length, 10, number)) return true;
    } else if (length > 2 && text[1] == 'x' && read_plain(text + 2, length - 2, 16, number)) {
        return true;
    }
    return read_number(cx, token, single_precision, number);
}
