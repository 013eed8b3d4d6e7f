// Clang's warnings about code that is legal but probably not what was meant. Sema and the parser
// call these as they go, before operands are converted or folded. None changes the program, and
// each accepts operands that sema will refuse.
#ifndef OCLCC_LINT_LINT_H
#define OCLCC_LINT_LINT_H

#include "ast/ast.h"
#include "lex/token.h"

// What a number with EXPR_IS_NAMED stands for. Only the latest few are remembered.
typedef struct {
    const Expr *number;
    const Decl *enumerator;
    const Type *measured; // by sizeof
    const Expr *operand;  // of that sizeof, or NULL
} LintOrigin;

typedef struct {
    Context *cx;
    // While this is not 0, the code never runs, or sema wrote it and not the user.
    unsigned muted;
    unsigned earlier_errors; // when the current function began

    // Reasons to walk the current function once it is complete.
    unsigned nested_changes; // assignments to variables that are not statements of their own
    bool has_bad_access;

    Loc last_else, last_else_end; // its keyword, and the last token of its statement
    LintOrigin origins[8];
    unsigned origin_count;
    Table enumerations; // by tag, and by each enumerator
} Lint;

// ---- Expressions ----

void lint_unary(Lint *l, TokenKind op, const Expr *operand, Loc loc);
void lint_binary(Lint *l, Operator op, const Expr *left, const Expr *right, Loc loc);
void lint_conditional(Lint *l, const Conditional *parts, Loc loc);
void lint_assignment(Lint *l, const Expr *left, const Expr *right, Loc loc);
void lint_compound_assignment(Lint *l, Operator op, const Expr *left, const Expr *right);
// An implicit conversion, as if by assignment, to another type.
void lint_conversion(Lint *l, const Expr *value, const Type *type, bool initializes);
void lint_cast(Lint *l, Expr *value, const Type *type, Loc loc);
void lint_index(Lint *l, const Expr *element, bool is_in_function); // after it is built
void lint_dereference(Lint *l, const Expr *pointer, Loc loc);
void lint_sizeof(Lint *l, Expr *size, const Type *type, const Expr *operand);
void lint_enumerator_use(Lint *l, Expr *number, const Decl *enumerator);
void lint_deprecated_use(Lint *l, const Decl *decl, Loc loc);
void lint_not_finite(Lint *l, const Expr *number); // INFINITY or NAN
void lint_assumption(Lint *l, const Expr *condition);

// Says that `number` is all that is left of an operation.
static inline void lint_folded(Expr *number, Operator op, Loc loc) {
    number->flags &= ~(EXPR_IS_NAMED | EXPR_IS_PARENTHESIZED);
    number->flags |= EXPR_IS_FOLDED;
    number->op = op;
    number->loc = loc;
}

static inline void lint_name(Lint *l, Decl *decl, Loc loc) {
    decl->is_used = true;
    decl->read_count += decl->read_count != UINT8_MAX;
    if (UNLIKELY(decl->is_deprecated)) lint_deprecated_use(l, decl, loc);
}

// ---- Statements ----

void lint_condition(Lint *l, const Expr *condition);
void lint_statement(Lint *l, const Expr *e); // also the first clause of a for loop
void lint_return(Lint *l, const Function *function, const Expr *value, Loc loc);
void lint_for(Lint *l, const Loop *loop);
void lint_case(Lint *l, const Switch *selection, const Expr *value);
void lint_switch(Lint *l, const Switch *selection, Loc loc);

// The statement that an if, else, switch, for or while controls.
typedef struct {
    TokenKind keyword;
    Loc keyword_loc;
    Loc else_loc;   // of the else before the keyword in `else if`
    Loc header_end; // the token before the statement
    TokenKind first, next;
    Loc first_loc, last_loc, next_loc; // `next` is the token after it
} LintBody;

void lint_body(Lint *l, const LintBody *body);

// ---- Declarations ----

void lint_shadow(Lint *l, const Decl *decl, const Decl *hidden);
void lint_tag_in_prototype(Lint *l, const Tag *tag);
void lint_repeated_qualifier(Lint *l, TokenKind qualifier, Loc loc);
void lint_out_of_scope(Lint *l, const Decl *decl); // which nothing reads
void lint_enumeration(Lint *l, const Tag *tag, Decl *const *enumerators, size_t count);
void lint_missing_braces(Lint *l, const Type *part, const Expr *value, bool is_first);
void lint_scalar_braces(Lint *l, const Type *outer, const Type *part, Loc loc);
void lint_overridden(Lint *l, const Expr *earlier, const Expr *later);
void lint_redeclaration(Lint *l, Decl *const *earlier, Decl *const *later, size_t count);
void lint_begin_function(Lint *l);                     // not for a block
void lint_function(Lint *l, const Function *function); // once its body is complete
void lint_unit(Lint *l, const Unit *unit);

#endif
