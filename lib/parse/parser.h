// What the files of the parser share.
//
// After a syntax error the current token reads as TOKEN_END, so every rule in progress ends
// quietly. The nearest closing bracket, statement or declaration then skips ahead and resumes.
#ifndef OCLCC_PARSE_PARSER_H
#define OCLCC_PARSE_PARSER_H

#include "sema/sema.h"
#include "source/diagnostic.h"

// One step from a declarator's name towards its specifiers.
typedef struct {
    uint8_t kind; // TYPE_POINTER, TYPE_BLOCK, TYPE_ARRAY or TYPE_FUNCTION
    bool is_variadic;
    bool is_broken; // some parameters were skipped after an error
    Loc loc;
    Qualifiers qualifiers;
    Expr *size;
    Decl **parameters;
    size_t parameter_count;
} Derivation;

typedef struct {
    Token token;
    Token ahead[2];
    unsigned ahead_count;
    Loc previous;         // of the last token taken
    Token last_specifier; // for saying that what looks like a name is a keyword
    unsigned depth;
    bool has_failed;
    Token failed_token;
    struct PostponedFunction *postponed; // see parse_postponed_function

    Context *cx;
    Preprocessor *pp;
    Sema *sema;
    Types *types;
    Mentions *mentions; // NULL unless an index is made

    // Stacks for the lists that are being read.
    LIST(Expr *) expressions;
    LIST(Decl *) declarations;
    LIST(Derivation) derivations, pointers;
    LIST(Loc) locs;
} Parser;

// ---- Tokens and recovery (parser.c) ----

void parser_advance_slowly(Parser *p);

static inline Loc advance(Parser *p) {
    Loc loc = p->token.loc;
    if (UNLIKELY(p->ahead_count || p->has_failed)) {
        parser_advance_slowly(p);
    } else {
        p->previous = loc;
        preprocessor_next(p->pp, &p->token);
    }
    return loc;
}

static inline bool at(const Parser *p, TokenKind kind) { return p->token.kind == kind; }

static inline bool accept(Parser *p, TokenKind kind) {
    if (!at(p, kind)) return false;
    advance(p);
    return true;
}

const Token *parser_peek(Parser *p, unsigned distance); // 1 or 2
void parser_fail(Parser *p);                       // after a syntax error that has been reported
void parser_expected(Parser *p, const char *what); // reports one at the current token, and fails
bool parser_expect(Parser *p, TokenKind kind);
void parser_expect_semicolon(Parser *p, const char *after);
bool parser_recover_at_bracket(Parser *p, TokenKind closer, Loc opener);
void parser_recover_at_statement(Parser *p);
void parser_skip_failed_token(Parser *p);
void parser_skip_brackets(Parser *p); // from an opening bracket to just past its partner

// Takes the closing bracket. If it is not next, skips to it and gives false.
static inline bool close_bracket(Parser *p, TokenKind closer, Loc opener) {
    return LIKELY(accept(p, closer)) || parser_recover_at_bracket(p, closer, opener);
}

_Noreturn void parser_nested_too_deeply(Parser *p);

static inline void enter_nesting(Parser *p) {
    if (UNLIKELY(++p->depth > MAX_NESTING)) parser_nested_too_deeply(p);
}

static inline void leave_nesting(Parser *p) { p->depth--; }

// ---- Rules ----

// attribute.c
static inline bool at_attributes(Parser *p) {
    return at(p, TOKEN_ATTRIBUTE) ||
           (at(p, TOKEN_LEFT_BRACKET) && parser_peek(p, 1)->kind == TOKEN_LEFT_BRACKET);
}
void parse_attributes(Parser *p, Attributes **attributes); // adds to a copy of *attributes
void parser_take_attribute_space(Parser *p, Attributes *attributes, Qualifiers *qualifiers);
void parse_alignas(Parser *p, Attributes **attributes);
void parse_link_name(Parser *p, Attributes **attributes);

// specifier.c and tag.c
bool parser_starts_specifiers(Parser *p, unsigned distance); // 0 is the current token
bool parse_qualifier(Parser *p, Qualifiers *qualifiers);
void parse_specifiers(Parser *p, Specifiers *specifiers);
const Type *parse_tag(Parser *p, Specifiers *specifiers);

// declarator.c
typedef enum { NAME_REQUIRED, NAME_OPTIONAL, NAME_FORBIDDEN } NameRule;

void parse_declarator(Parser *p, const Specifiers *specifiers, NameRule rule,
                      Declarator *declarator);
Derivation parse_parameters(Parser *p);
const Type *parse_type_name(Parser *p);

// declaration.c and initializer.c
// `list` is NULL at program scope. `attributes` have already been read, or are NULL.
void parse_declaration(Parser *p, StmtList *list, Attributes *attributes);
// Goes on with a function that turned out to follow one with no closing brace.
void parse_postponed_function(Parser *p, const Unit *unit);
void parse_static_assert(Parser *p);
Expr *parse_initializer(Parser *p, const Type *type, const Decl *typedef_decl);

// statement.c
// Reads { ... } in the current scope. If `result` is not NULL, a final expression statement goes
// there and not in the list.
Loc parse_braced_statements(Parser *p, StmtList *list, Expr **result);

// assembly.c
bool parser_at_plain_asm(Parser *p);
void parse_assembly(Parser *p, StmtList *list);

// expression.c and primary.c
Expr *parse_expression(Parser *p);
Expr *parse_assignment(Parser *p);
Expr *parse_conditional(Parser *p);
Expr *parse_postfix(Parser *p, Expr *e);
Expr *parse_member_name(Parser *p, Expr *base, bool is_arrow, Loc operator_loc);
Expr *parse_primary(Parser *p); // NULL if it only replaced a macro with its expansion
Expr *parse_statement_expression(Parser *p, Loc opener);
// Pushes the expressions up to the closing parenthesis on p->expressions; false after an error.
bool parse_arguments(Parser *p, Loc opener);
bool parse_strings(Parser *p, Buffer *bytes);

#endif
