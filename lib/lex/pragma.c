// #pragma and _Pragma. One that is malformed or unknown only warns.
#include "lex/literal.h"
#include "lex/state.h"

typedef struct {
    Preprocessor *pp;
    Context *cx;
    const Token *first, *next, *end; // *end is a TOKEN_END
} Pragma;

static bool accept(Pragma *p, TokenKind kind) {
    if (p->next->kind != kind) return false;
    p->next++;
    return true;
}

static bool accept_word(Pragma *p, const char *word) {
    return token_is_word(p->next, word) && accept(p, TOKEN_IDENTIFIER);
}

static const char *text_of(Pragma *p, const Token *begin, const Token *end) {
    Buffer text = {0};
    token_append_all(p->cx, &text, begin, (size_t)(end - begin));
    return buffer_finish(p->cx, &text);
}

static void ignore(Pragma *p, const char *expected) {
    warn_at(p->cx, WARNING_IGNORED_PRAGMA, p->next->loc, "expected %s; ignoring '#pragma %s'",
            expected, text_of(p, p->first, p->end));
}

// Joins adjacent strings. Gives NULL if there is none.
static const char *accept_string(Pragma *p) {
    if (p->next->kind != TOKEN_STRING) return NULL;
    Buffer text = {0};
    while (p->next->kind == TOKEN_STRING) literal_string(p->cx, p->next++, &text);
    return buffer_finish(p->cx, &text);
}

// 'OPENCL' 'EXTENSION' name ':' ('enable' | 'disable')
static void extension_pragma(Pragma *p) {
    const Token *name = p->next;
    if (!accept(p, TOKEN_IDENTIFIER) || !accept(p, TOKEN_COLON)) {
        ignore(p, "an extension's name and ':'");
        return;
    }
    if (accept_word(p, "begin") || accept_word(p, "end")) return;
    bool is_all = ident_is(name->ident, "all");
    bool enable = !is_all && accept_word(p, "enable");
    if (!enable && !accept_word(p, "disable")) {
        ignore(p, is_all ? "'disable'" : "'enable' or 'disable'");
        return;
    }
    PredefinedMacro macro;
    if (!is_all && !builtin_predefined_macro(p->cx, name->ident, &macro)) {
        bool is_known = feature_named(name->ident->text, name->ident->length) != FEATURE_NONE;
        warn_at(p->cx, WARNING_IGNORED_PRAGMA, name->loc,
                "%s OpenCL extension '%s'; ignoring the pragma",
                is_known ? "unsupported" : "unknown", name->ident->text);
        return;
    }
    PragmaState *state = &p->pp->pragmas;
    if (is_all || ident_is(name->ident, feature_name(FEATURE_KHR_FP16)))
        state->half_enabled = enable;
    if (is_all || ident_is(name->ident, "__cl_clang_bitfields")) state->bit_fields_enabled = enable;
    if (is_all || ident_is(name->ident, "cl_clang_storage_class_specifiers"))
        state->storage_classes_enabled = enable;
}

// ('OPENCL' | 'STDC') 'FP_CONTRACT' ('ON' | 'OFF' | 'DEFAULT')
static void contract_pragma(Pragma *p) {
    Contraction *contraction = &p->pp->pragmas.contraction;
    if (accept_word(p, "ON"))
        *contraction = CONTRACT_ON;
    else if (accept_word(p, "OFF"))
        *contraction = CONTRACT_OFF;
    else if (accept_word(p, "DEFAULT"))
        *contraction = p->cx->config->contraction;
    else
        ignore(p, "'ON', 'OFF' or 'DEFAULT'");
}

// 'clang' 'fp' ... 'contract' '(' ('on' | 'off' | 'fast') ')' ...
static void floating_point_pragma(Pragma *p) {
    Contraction *contraction = &p->pp->pragmas.contraction;
    for (; p->next < p->end; p->next++) {
        if (!accept_word(p, "contract")) continue;
        accept(p, TOKEN_LEFT_PAREN);
        if (token_is_word(p->next, "on"))
            *contraction = CONTRACT_ON;
        else if (token_is_word(p->next, "off"))
            *contraction = CONTRACT_OFF;
        else if (token_is_word(p->next, "fast"))
            *contraction = CONTRACT_FAST;
        else
            ignore(p, "'on', 'off' or 'fast'");
    }
}

static void pop_pack(Pragma *p, const Ident *label) {
    Preprocessor *pp = p->pp;
    size_t count = pp->saved_packs.count;
    while (count && label && pp->saved_packs.items[count - 1].label != label) count--;
    if (!count) {
        warn_at(p->cx, WARNING_IGNORED_PRAGMA, p->first->loc,
                "'#pragma pack(pop)' has no matching push");
        return;
    }
    pp->saved_packs.count = count;
    pp->pragmas.pack = LIST_POP(&pp->saved_packs).pack;
}

static bool read_alignment(Pragma *p, unsigned *alignment) {
    NumberLiteral number;
    if (!literal_number(p->cx, p->next, false, &number) || number.is_floating) return false;
    uint64_t value = number.integer.low;
    if (number.integer.high || value > 16 || (value & (value - 1))) return false;
    *alignment = (unsigned)value;
    return accept(p, TOKEN_NUMBER);
}

// 'pack' '(' number? ')'  |  'pack' '(' ('push' | 'pop') (',' label)? (',' number)? ')'
static void pack_pragma(Pragma *p) {
    Preprocessor *pp = p->pp;
    bool is_valid = accept(p, TOKEN_LEFT_PAREN);
    if (accept_word(p, "show")) return;
    bool is_push = accept_word(p, "push"), is_pop = !is_push && accept_word(p, "pop");
    Ident *label = NULL;
    if ((is_push || is_pop) && accept(p, TOKEN_COMMA) && accept(p, TOKEN_IDENTIFIER)) {
        label = p->next[-1].ident;
        accept(p, TOKEN_COMMA);
    }
    unsigned alignment = 0;
    bool has_alignment = p->next->kind == TOKEN_NUMBER;
    if (!is_valid || (has_alignment && !read_alignment(p, &alignment)) ||
        !accept(p, TOKEN_RIGHT_PAREN)) {
        ignore(p, "'push', 'pop', 1, 2, 4, 8 or 16 in parentheses");
        return;
    }
    if (is_push) LIST_PUSH(p->cx, &pp->saved_packs, (SavedPack){label, pp->pragmas.pack});
    if (is_pop) pop_pack(p, label);
    if (has_alignment || (!is_push && !is_pop)) pp->pragmas.pack = alignment;
}

static void send_to_parser(Pragma *p, TokenKind kind, const Token *count, const Token *end) {
    if (p->pp->is_printing) return;
    TokenFrame *frame = lex_take_frame(p->pp);
    LIST_PUSH(p->cx, &frame->storage, (Token){.kind = kind, .loc = p->first->loc});
    for (; count != end; count++) LIST_PUSH(p->cx, &frame->storage, *count);
    LIST_PUSH(p->cx, &frame->storage, (Token){.kind = TOKEN_PRAGMA_END, .loc = end->loc});
    lex_push_frame(p->pp, frame);
}

static void unroll_pragma(Pragma *p) { send_to_parser(p, TOKEN_PRAGMA_UNROLL, p->next, p->end); }
static void nounroll_pragma(Pragma *p) { send_to_parser(p, TOKEN_PRAGMA_NOUNROLL, p->end, p->end); }

// 'clang' 'loop' (option '(' value ')')*, of which only those on unrolling have an effect.
static void loop_pragma(Pragma *p) {
    while (p->next < p->end) {
        const Token *option = p->next;
        size_t depth = accept(p, TOKEN_IDENTIFIER) && accept(p, TOKEN_LEFT_PAREN);
        const Token *value = p->next;
        for (; depth && p->next < p->end; p->next++)
            depth +=
                (size_t)(p->next->kind == TOKEN_LEFT_PAREN) - (p->next->kind == TOKEN_RIGHT_PAREN);
        if (depth || p->next == value) {
            ignore(p, "an option with a value in parentheses");
            return;
        }
        if (token_is_word(option, "unroll_count"))
            send_to_parser(p, TOKEN_PRAGMA_UNROLL, value, p->next - 1);
        else if (token_is_word(option, "unroll"))
            send_to_parser(
                p, token_is_word(value, "disable") ? TOKEN_PRAGMA_NOUNROLL : TOKEN_PRAGMA_UNROLL,
                value, value);
    }
}

// ('clang' | 'GCC') 'diagnostic' ('push' | 'pop' | level string). Names that oclcc lacks are
// accepted in silence, since they are usually another compiler's.
static void diagnostic_pragma(Pragma *p) {
    static const char actions[][8] = {
        [DIAGNOSTIC_PUSH] = "push",       [DIAGNOSTIC_POP] = "pop",
        [DIAGNOSTIC_IGNORED] = "ignored", [DIAGNOSTIC_WARNING] = "warning",
        [DIAGNOSTIC_ERROR] = "error",
    };
    size_t action = 0;
    while (action < COUNT_OF(actions) && !accept_word(p, actions[action])) action++;
    if (action == COUNT_OF(actions) && accept_word(p, "fatal")) action = DIAGNOSTIC_ERROR;
    if (action == COUNT_OF(actions)) {
        ignore(p, "'push', 'pop', 'ignored', 'warning' or 'error'");
        return;
    }
    const char *option = action <= DIAGNOSTIC_POP ? "-W" : accept_string(p);
    if (!option || strncmp(option, "-W", 2) != 0)
        ignore(p, "an option such as \"-Wundef\"");
    else if (!warning_pragma(p->cx, p->first->loc, (DiagnosticPragma)action, option + 2))
        warn_at(p->cx, WARNING_IGNORED_PRAGMA, p->first->loc,
                "'#pragma diagnostic pop' has no matching push");
}

static const char *read_string_operand(Pragma *p) {
    accept(p, TOKEN_LEFT_PAREN);
    const char *text = accept_string(p);
    if (!text) ignore(p, "a string");
    return text;
}

static void message_pragma(Pragma *p) {
    const char *text = read_string_operand(p);
    if (text) warn_at(p->cx, WARNING_PRAGMA_MESSAGE, p->first->loc, "%s", text);
}

static void error_pragma(Pragma *p) {
    const char *text = read_string_operand(p);
    if (text) error_at(p->cx, p->first->loc, "%s", text);
}

static void push_macro_pragma(Pragma *p) {
    const char *text = read_string_operand(p);
    if (!text) return;
    Ident *name = ident_from(p->cx, text);
    lex_find_macro(p->pp, name);
    LIST_PUSH(p->cx, &p->pp->saved_macros, (SavedMacro){name, name->macro});
}

static void pop_macro_pragma(Pragma *p) {
    const char *text = read_string_operand(p);
    if (!text) return;
    Ident *name = ident_from(p->cx, text);
    SavedMacro *saved = p->pp->saved_macros.items;
    for (size_t i = p->pp->saved_macros.count; i-- > 0;) {
        if (saved[i].name != name) continue;
        lex_set_macro(name, saved[i].macro);
        memmove(&saved[i], &saved[i + 1], (--p->pp->saved_macros.count - i) * sizeof *saved);
        return;
    }
    warn_at(p->cx, WARNING_IGNORED_PRAGMA, p->first->loc,
            "'#pragma pop_macro' of '%s' has no matching push", text);
}

static void once_pragma(Pragma *p) {
    lex_include_only_once(p->pp, LIST_LAST(&p->pp->files).segment.file);
}

static void poison_pragma(Pragma *p) {
    while (accept(p, TOKEN_IDENTIFIER)) p->next[-1].ident->lex_flags |= IDENT_POISONED;
}

static void system_header_pragma(Pragma *p) {
    if (p->pp->files.count == 1) return;
    LIST_LAST(&p->pp->files).segment.is_system = true;
    lex_restart_segment(p->pp);
}

static void harmless_pragma(Pragma *p) { (void)p; }

static void unknown_pragma(Pragma *p) {
    warn_at(p->cx, WARNING_UNKNOWN_PRAGMA, p->first->loc, "unknown pragma ignored");
}

enum {
    EXPANDS = 1,  // macros in its operands are expanded
    CONSUMED = 2, // -E does not repeat it
};

typedef struct {
    char space[7]; // "GCC" also stands for "clang"
    char name[16];
    uint8_t flags;
    void (*run)(Pragma *p);
} PragmaRow;

static const PragmaRow pragma_rows[] = {
    {"", "unroll", EXPANDS, unroll_pragma},
    {"", "nounroll", 0, nounroll_pragma},
    {"", "pack", EXPANDS, pack_pragma},
    {"", "once", CONSUMED, once_pragma},
    {"", "message", EXPANDS | CONSUMED, message_pragma},
    {"", "push_macro", CONSUMED, push_macro_pragma},
    {"", "pop_macro", CONSUMED, pop_macro_pragma},
    {"", "mark", 0, harmless_pragma},
    {"", "region", 0, harmless_pragma},
    {"", "endregion", 0, harmless_pragma},
    {"OPENCL", "EXTENSION", 0, extension_pragma},
    {"OPENCL", "FP_CONTRACT", 0, contract_pragma},
    {"STDC", "FP_CONTRACT", 0, contract_pragma},
    {"GCC", "diagnostic", 0, diagnostic_pragma},
    {"GCC", "unroll", EXPANDS, unroll_pragma},
    {"GCC", "nounroll", 0, nounroll_pragma},
    {"GCC", "warning", EXPANDS | CONSUMED, message_pragma},
    {"GCC", "error", EXPANDS | CONSUMED, error_pragma},
    {"GCC", "poison", CONSUMED, poison_pragma},
    {"GCC", "system_header", CONSUMED, system_header_pragma},
    {"clang", "loop", EXPANDS, loop_pragma},
    {"clang", "fp", 0, floating_point_pragma},
    {"clang", "assume_nonnull", 0, harmless_pragma},
};

static const PragmaRow *accept_name(Pragma *p) {
    static const PragmaRow unknown = {"", "", 0, unknown_pragma};
    for (size_t i = 0; i < COUNT_OF(pragma_rows); i++) {
        const PragmaRow *row = &pragma_rows[i];
        bool is_in_space = !*row->space || accept_word(p, row->space) ||
                           (strcmp(row->space, "GCC") == 0 && accept_word(p, "clang"));
        if (is_in_space && accept_word(p, row->name)) return row;
        p->next = p->first;
    }
    return &unknown;
}

// Expands the operands into `list`, after a copy of the name, and goes on from there.
static void expand_operands(Pragma *p, TokenList *list) {
    size_t name_length = (size_t)(p->next - p->first);
    for (size_t i = 0; i < name_length; i++) LIST_PUSH(p->cx, list, p->first[i]);
    lex_expand_tokens(p->pp, p->next, (size_t)(p->end - p->next), list);
    LIST_PUSH(p->cx, list, *p->end);
    for (size_t i = 0; i < list->count; i++) list->items[i].flags |= NEVER_EXPAND;
    *p = (Pragma){p->pp, p->cx, list->items, list->items + name_length, &LIST_LAST(list)};
}

void lex_run_pragma(Preprocessor *pp, Lexer *lexer, Loc loc) {
    Context *cx = pp->cx;
    TokenFrame *written = lex_take_frame(pp), *expanded = lex_take_frame(pp);
    TokenList *list = &written->storage;
    Token token;
    do {
        lexer_next(lexer, &token);
        if (loc != NO_LOC) token.loc = loc;
        LIST_PUSH(cx, list, token);
    } while (token.kind != TOKEN_END);

    Pragma p = {pp, cx, list->items, list->items, &LIST_LAST(list)};
    const PragmaRow *row = accept_name(&p);
    if (row->flags & EXPANDS) expand_operands(&p, &expanded->storage);
    row->run(&p);
    if (pp->is_printing && !(row->flags & CONSUMED))
        lex_repeat_directive(pp, p.first->loc,
                             arena_format(&cx->arena, "#pragma %s", text_of(&p, p.first, p.end)));
    lex_release_frame(pp, expanded);
    lex_release_frame(pp, written);
}
