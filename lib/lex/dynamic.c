// The predefined macros whose value depends on where or how they are used.
#include "lex/state.h"
#include "system/path.h"

#include <time.h>

typedef struct {
    int year, month, day, weekday; // the month and the weekday count from 0, January and Sunday
    int hour, minute, second;
} Moment;

static int days_in_month(int year, int month) {
    static const uint8_t days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month] + (month == 1 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

// In UTC: local time would read the environment and take a lock.
static Moment build_moment(Config *config) {
    const int64_t end_of_9999 = 253402300799;
    if (config->build_time < 0) config->build_time = time(NULL);
    int64_t seconds = MIN(MAX(config->build_time, 0), end_of_9999);
    int days = (int)(seconds / 86400), rest = (int)(seconds % 86400);
    Moment moment = {1970, 0, 1, (days + 4) % 7, rest / 3600, rest / 60 % 60, rest % 60};
    while (days >= days_in_month(moment.year, moment.month)) {
        days -= days_in_month(moment.year, moment.month);
        moment.year += moment.month == 11;
        moment.month = (moment.month + 1) % 12;
    }
    moment.day += days;
    return moment;
}

static const char *time_text(Context *cx, DynamicMacro kind) {
    static const char months[][4] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    static const char weekdays[][4] = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    Moment now = build_moment(cx->config);
    if (kind == DYNAMIC_DATE)
        return arena_format(&cx->arena, "%s %2d %d", months[now.month], now.day, now.year);
    const char *clock =
        arena_format(&cx->arena, "%02d:%02d:%02d", now.hour, now.minute, now.second);
    if (kind == DYNAMIC_TIME) return clock;
    return arena_format(&cx->arena, "%s %s %2d %s %d", weekdays[now.weekday], months[now.month],
                        now.day, clock, now.year);
}

void lex_append_quoted(Context *cx, Buffer *buffer, const char *text) {
    LIST_PUSH(cx, buffer, '"');
    for (; *text; text++) {
        if ((uint8_t)*text < ' ' || *text == 0x7f) {
            buffer_format(cx, buffer, "\\%03o", (unsigned)*text);
            continue;
        }
        if (*text == '"' || *text == '\\' || *text == '?') LIST_PUSH(cx, buffer, '\\');
        LIST_PUSH(cx, buffer, *text);
    }
    LIST_PUSH(cx, buffer, '"');
}

static void become_string(Preprocessor *pp, Token *token, const char *text) {
    Buffer *quoted = &pp->text;
    quoted->count = 0;
    lex_append_quoted(pp->cx, quoted, text);
    token->kind = TOKEN_STRING;
    token_set_text(pp->cx, token, arena_copy(&pp->cx->arena, quoted->items, quoted->count),
                   quoted->count);
}

static void become_number(Context *cx, Token *token, size_t value) {
    const char *text = arena_format(&cx->arena, "%zu", value);
    token->kind = TOKEN_NUMBER;
    token_set_text(cx, token, text, strlen(text));
}

static bool expect(Preprocessor *pp, const Token *name, TokenKind kind, Token *token) {
    lex_read_expanded(pp, token);
    if (token->kind == kind) return true;
    const char *quote = kind >= TOKEN_LEFT_PAREN ? "'" : "";
    error_at(pp->cx, token->loc ? token->loc : name->loc, "expected %s%s%s in '%s'", quote,
             token_kind_text(kind), quote, name->ident->text);
    return false;
}

static bool answer_about_name(Preprocessor *pp, DynamicMacro kind, const Ident *name) {
    switch (kind) {
    case DYNAMIC_HAS_ATTRIBUTE: return builtin_is_known_attribute(name->text);
    case DYNAMIC_HAS_BUILTIN: return builtin_is_known_intrinsic(name->text);
    case DYNAMIC_HAS_EXTENSION: return builtin_is_language_feature(pp->cx, name->text, true);
    case DYNAMIC_HAS_FEATURE: return builtin_is_language_feature(pp->cx, name->text, false);
    case DYNAMIC_IS_IDENTIFIER: return name->token_kind == TOKEN_IDENTIFIER;
    default: return false;
    }
}

static bool has_warning(Context *cx, const Token *string) {
    Spelling option = token_spelling(string);
    return option.length > 4 && memcmp(option.text, "\"-W", 3) == 0 &&
           warning_exists(arena_string(&cx->arena, option.text + 3, option.length - 4));
}

// __has_feature(NAME) and its kin. A name with a scope, such as clang::x, is never known.
static bool answer_query(Preprocessor *pp, DynamicMacro kind, const Token *name) {
    Token token, operand;
    if (!expect(pp, name, TOKEN_LEFT_PAREN, &token)) return false;
    if (kind == DYNAMIC_HAS_INCLUDE || kind == DYNAMIC_HAS_INCLUDE_NEXT) {
        bool exists = lex_has_include(pp, kind == DYNAMIC_HAS_INCLUDE_NEXT);
        return expect(pp, name, TOKEN_RIGHT_PAREN, &token) && exists;
    }
    lex_read_unexpanded(pp, &operand);
    size_t count = 0;
    for (token = operand; token.kind != TOKEN_RIGHT_PAREN && token.kind != TOKEN_END; count++)
        lex_read_unexpanded(pp, &token);
    TokenKind wanted = kind == DYNAMIC_HAS_WARNING ? TOKEN_STRING : TOKEN_IDENTIFIER;
    if (token.kind == TOKEN_END || (operand.kind != wanted && kind != DYNAMIC_IS_IDENTIFIER))
        error_at(pp->cx, name->loc, "'%s' takes one %s in parentheses", name->ident->text,
                 token_kind_text(wanted));
    if (count != 1 || operand.kind != wanted) return false;
    return wanted == TOKEN_STRING ? has_warning(pp->cx, &operand)
                                  : answer_about_name(pp, kind, operand.ident);
}

// C99 6.10.9
static void pragma_operator(Preprocessor *pp, const Token *name) {
    Token token, string;
    if (!expect(pp, name, TOKEN_LEFT_PAREN, &token) || !expect(pp, name, TOKEN_STRING, &string) ||
        !expect(pp, name, TOKEN_RIGHT_PAREN, &token))
        return;
    Spelling quoted = token_spelling(&string);
    Buffer *text = &pp->text;
    text->count = 0;
    LIST_PUSH(pp->cx, text, ' ');
    for (size_t i = quoted.text[0] == 'L' ? 2 : 1; i + 1 < quoted.length; i++) {
        if (quoted.text[i] == '\\' && (quoted.text[i + 1] == '\\' || quoted.text[i + 1] == '"'))
            i++;
        LIST_PUSH(pp->cx, text, quoted.text[i]);
    }
    lex_charge_tokens(pp, text->count, name->loc);
    Lexer lexer = lexer_for_text(pp->cx, text->items, text->count);
    lex_run_pragma(pp, &lexer, name->loc);
}

static const char *file_name(Context *cx, Loc loc) {
    return source_segment(cx, source_file_loc(cx, loc))->name;
}

bool lex_expand_dynamic(Preprocessor *pp, DynamicMacro kind, Token *token) {
    Context *cx = pp->cx;
    switch (kind) {
    case DYNAMIC_PRAGMA:
        // In an argument it waits for the rescan, so that it acts where the argument lands.
        if (pp->macro_nesting > 1 || pp->lexer.in_directive) return false;
        pragma_operator(pp, token);
        return true;
    case DYNAMIC_BASE_FILE:
        become_string(pp, token, source_name(cx, source_files(cx)->path));
        break;
    case DYNAMIC_FILE: become_string(pp, token, file_name(cx, token->loc)); break;
    case DYNAMIC_FILE_NAME:
        become_string(pp, token, system_path_name(file_name(cx, token->loc)));
        break;
    case DYNAMIC_DATE:
    case DYNAMIC_TIME:
    case DYNAMIC_TIMESTAMP: become_string(pp, token, time_text(cx, kind)); break;
    case DYNAMIC_COUNTER: become_number(cx, token, pp->counter++); break;
    case DYNAMIC_INCLUDE_LEVEL: become_number(cx, token, pp->files.count - 1); break;
    case DYNAMIC_LINE:
        become_number(cx, token, source_place(cx, source_file_end_loc(cx, token->loc)).line);
        break;
    default: become_number(cx, token, answer_query(pp, kind, token)); break;
    }
    return false;
}
