// The expression of an #if, in 64 bits (C99 6.10.1).
#include "lex/literal.h"
#include "lex/state.h"
#include "support/number.h"

typedef struct {
    uint64_t bits;
    bool is_unsigned;
} Value;

typedef struct {
    Preprocessor *pp;
    Token token;
    unsigned nesting;
    bool has_failed; // then `token` stays TOKEN_END
} ConditionReader;

enum { POWER_COMMA = 1, POWER_CONDITIONAL };

static const uint8_t binding_power[UINT8_MAX + 1] = {
    [TOKEN_COMMA] = POWER_COMMA,
    [TOKEN_QUESTION] = POWER_CONDITIONAL,
    [TOKEN_OR_OR] = 3,
    [TOKEN_AND_AND] = 4,
    [TOKEN_BAR] = 5,
    [TOKEN_CARET] = 6,
    [TOKEN_AMPERSAND] = 7,
    [TOKEN_EQUAL] = 8,
    [TOKEN_NOT_EQUAL] = 8,
    [TOKEN_LESS] = 9,
    [TOKEN_GREATER] = 9,
    [TOKEN_LESS_EQUAL] = 9,
    [TOKEN_GREATER_EQUAL] = 9,
    [TOKEN_SHIFT_LEFT] = 10,
    [TOKEN_SHIFT_RIGHT] = 10,
    [TOKEN_PLUS] = 11,
    [TOKEN_MINUS] = 11,
    [TOKEN_STAR] = 12,
    [TOKEN_SLASH] = 12,
    [TOKEN_PERCENT] = 12,
};

// `is_live` is false in an operand that is not evaluated.
static Value parse_binary(ConditionReader *e, unsigned floor, bool is_live);
static Value parse_unary(ConditionReader *e, bool is_live);

static Value truth(bool holds) { return (Value){holds, false}; }

static void advance(ConditionReader *e) {
    if (!e->has_failed) lex_read_expanded(e->pp, &e->token);
}

static Value give_up(ConditionReader *e) {
    e->has_failed = true;
    e->token.kind = TOKEN_END;
    return truth(false);
}

static Value fail_at(ConditionReader *e, Loc loc, const char *message) {
    if (e->has_failed) return truth(false);
    if (e->token.kind == TOKEN_OTHER)
        lex_report_stray(e->pp->cx, &e->token);
    else
        error_at(e->pp->cx, loc, "%s", message);
    return give_up(e);
}

static void expect(ConditionReader *e, TokenKind kind, const char *message) {
    if (e->token.kind == kind)
        advance(e);
    else
        fail_at(e, e->token.loc, message);
}

// 'defined' identifier | 'defined' '(' identifier ')'
static Value parse_defined(ConditionReader *e) {
    lex_read_unexpanded(e->pp, &e->token);
    bool has_parentheses = e->token.kind == TOKEN_LEFT_PAREN;
    if (has_parentheses) lex_read_unexpanded(e->pp, &e->token);
    if (e->token.kind != TOKEN_IDENTIFIER)
        return fail_at(e, e->token.loc, "expected a macro name after 'defined'");
    lex_mention_macro(e->pp, &e->token, ROLE_USE);
    Value value = truth(lex_find_macro(e->pp, e->token.ident) != NULL);
    advance(e);
    if (has_parentheses) expect(e, TOKEN_RIGHT_PAREN, "missing ')' after 'defined'");
    return value;
}

static NOINLINE Value parse_identifier(ConditionReader *e, bool is_live) {
    Context *cx = e->pp->cx;
    Token name = e->token;
    if (ident_is(name.ident, "defined")) return parse_defined(e);
    advance(e);
    if (e->token.kind == TOKEN_LEFT_PAREN) {
        error_at(cx, name.loc, "function-like macro '%s' is not defined", name.ident->text);
        return give_up(e);
    }
    TokenKind keyword = name.ident->token_kind;
    if (keyword == TOKEN_IDENTIFIER) lex_mention_macro(e->pp, &name, ROLE_USE);
    if (is_live && keyword != TOKEN_TRUE && keyword != TOKEN_FALSE)
        warn_at(cx, WARNING_UNDEF, name.loc, "'%s' is not defined, evaluates to 0",
                name.ident->text);
    return truth(keyword == TOKEN_TRUE);
}

static NOINLINE Value parse_literal(ConditionReader *e) {
    Value value;
    if (e->token.kind == TOKEN_CHARACTER) {
        int32_t character;
        if (!literal_character(e->pp->cx, &e->token, &character)) return give_up(e);
        value = (Value){(uint64_t)(int64_t)character, false};
    } else {
        NumberLiteral number;
        if (!literal_number(e->pp->cx, &e->token, false, &number)) return give_up(e);
        if (number.is_floating)
            return fail_at(e, e->token.loc, "floating point literal in preprocessor expression");
        if (number.integer.high)
            return fail_at(e, e->token.loc,
                           "integer literal is too large for a preprocessor expression");
        value = (Value){number.integer.low, number.is_unsigned || number.integer.low > INT64_MAX};
    }
    advance(e);
    return value;
}

static void enter_nesting(ConditionReader *e) {
    if (++e->nesting > MAX_CONDITION_NESTING)
        fatal_at(e->pp->cx, e->token.loc, "#if expression is nested deeper than the limit of %d",
                 MAX_CONDITION_NESTING);
}

static Value parse_prefixed(ConditionReader *e, bool is_live) {
    TokenKind kind = e->token.kind;
    enter_nesting(e);
    advance(e);
    Value value = kind == TOKEN_LEFT_PAREN ? parse_binary(e, 0, is_live) : parse_unary(e, is_live);
    e->nesting--;
    if (kind == TOKEN_LEFT_PAREN)
        expect(e, TOKEN_RIGHT_PAREN, "expected ')' in preprocessor expression");
    if (kind == TOKEN_MINUS) value.bits = -value.bits;
    if (kind == TOKEN_TILDE) value.bits = ~value.bits;
    return kind == TOKEN_NOT ? truth(!value.bits) : value;
}

// unary: literal | identifier | '(' expression ')' | ('+' | '-' | '~' | '!') unary
static Value parse_unary(ConditionReader *e, bool is_live) {
    switch (e->token.kind) {
    case TOKEN_IDENTIFIER: return parse_identifier(e, is_live);
    case TOKEN_NUMBER:
    case TOKEN_CHARACTER: return parse_literal(e);
    case TOKEN_LEFT_PAREN:
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_TILDE:
    case TOKEN_NOT: return parse_prefixed(e, is_live);
    default: return fail_at(e, e->token.loc, "expected a value in preprocessor expression");
    }
}

static const uint8_t operations[TOKEN_KIND_COUNT] = {
    [TOKEN_STAR] = INTEGER_MULTIPLY,
    [TOKEN_SLASH] = INTEGER_DIVIDE,
    [TOKEN_PERCENT] = INTEGER_REMAINDER,
    [TOKEN_PLUS] = INTEGER_ADD,
    [TOKEN_MINUS] = INTEGER_SUBTRACT,
    [TOKEN_SHIFT_LEFT] = INTEGER_SHIFT_LEFT,
    [TOKEN_SHIFT_RIGHT] = INTEGER_SHIFT_RIGHT,
    [TOKEN_AMPERSAND] = INTEGER_AND,
    [TOKEN_CARET] = INTEGER_XOR,
    [TOKEN_BAR] = INTEGER_OR,
    [TOKEN_LESS] = INTEGER_LESS,
    [TOKEN_GREATER] = INTEGER_GREATER,
    [TOKEN_LESS_EQUAL] = INTEGER_LESS_EQUAL,
    [TOKEN_GREATER_EQUAL] = INTEGER_GREATER_EQUAL,
    [TOKEN_EQUAL] = INTEGER_EQUAL,
    [TOKEN_NOT_EQUAL] = INTEGER_NOT_EQUAL,
};

// A division by zero gives 0.
static Value compute(TokenKind kind, bool is_unsigned, uint64_t left, uint64_t right) {
    Value result = {0, is_unsigned};
    integer_compute(operations[kind], !is_unsigned, 64, left, right, &result.bits);
    return result;
}

// Unlike the language's own shifts, a long one here moves every bit out.
static Value shift(TokenKind kind, Value value, uint64_t count) {
    value = compute(kind, value.is_unsigned, value.bits, MIN(count, 63));
    return compute(kind, value.is_unsigned, value.bits, count > 63);
}

static Value apply(TokenKind kind, Value left, Value right) {
    if (kind == TOKEN_COMMA) return right;
    if (kind == TOKEN_OR_OR) return truth(left.bits || right.bits);
    if (kind == TOKEN_AND_AND) return truth(left.bits && right.bits);
    if (kind == TOKEN_SHIFT_LEFT || kind == TOKEN_SHIFT_RIGHT) return shift(kind, left, right.bits);
    Value result = compute(kind, left.is_unsigned || right.is_unsigned, left.bits, right.bits);
    bool compares = binding_power[kind] == binding_power[TOKEN_EQUAL] ||
                    binding_power[kind] == binding_power[TOKEN_LESS];
    return compares ? truth(result.bits) : result;
}

// What follows '?': expression ':' conditional
static Value parse_arms(ConditionReader *e, bool holds, bool is_live) {
    Value first = parse_binary(e, 0, is_live && holds);
    expect(e, TOKEN_COLON, "expected ':' in preprocessor expression");
    Value second = parse_binary(e, POWER_COMMA, is_live && !holds);
    return (Value){holds ? first.bits : second.bits, first.is_unsigned || second.is_unsigned};
}

static Value parse_binary(ConditionReader *e, unsigned floor, bool is_live) {
    Value left = parse_unary(e, is_live);
    while (binding_power[e->token.kind] > floor) {
        TokenKind kind = e->token.kind;
        Loc loc = e->token.loc;
        enter_nesting(e);
        advance(e);
        if (kind == TOKEN_QUESTION) {
            left = parse_arms(e, left.bits != 0, is_live);
        } else {
            bool is_decided = kind == (left.bits ? TOKEN_OR_OR : TOKEN_AND_AND);
            Value right = parse_binary(e, binding_power[kind], is_live && !is_decided);
            if (is_live && !right.bits && (kind == TOKEN_SLASH || kind == TOKEN_PERCENT))
                fail_at(e, loc, "division by zero in preprocessor expression");
            left = apply(kind, left, right);
        }
        e->nesting--;
    }
    return left;
}

bool lex_evaluate_condition(Preprocessor *pp) {
    ConditionReader e = {.pp = pp};
    pp->in_condition = true;
    advance(&e);
    Value value = parse_binary(&e, 0, true);
    if (e.token.kind != TOKEN_END)
        fail_at(&e, e.token.loc, "expected a binary operator in preprocessor expression");
    pp->in_condition = false;
    lex_end_directive(pp, NULL);
    return value.bits && !e.has_failed;
}
