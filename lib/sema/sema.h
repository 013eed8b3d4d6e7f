// The checker, as the parser sees it. The parser calls these in source order, and they build the
// AST. A function that fails reports why and gives a result of TYPE_ERROR, never NULL.
#ifndef OCLCC_SEMA_SEMA_H
#define OCLCC_SEMA_SEMA_H

#include "ast/ast.h"
#include "builtins/builtins.h"
#include "lex/literal.h"
#include "lex/preprocessor.h"
#include "lint/lint.h"

typedef struct Sema Sema;

Sema *sema_create(Unit *unit, Builtins *builtins, Preprocessor *pp);
// Checks what needs the whole unit: the call graph, and what was left undefined.
void sema_finish(Sema *s);
Lint *sema_lint(Sema *s); // for what only the parser sees

// ---- Scopes and names ----

void sema_enter_scope(Sema *s);
void sema_leave_scope(Sema *s);
Decl *sema_lookup_builtin(Sema *s, Ident *name);

static inline Decl *sema_lookup(Sema *s, Ident *name) {
    return LIKELY(name->decl) ? name->decl : sema_lookup_builtin(s, name);
}

// The type that a typedef's name stands for.
const Type *sema_named_type(Sema *s, Decl *decl, Loc loc);
const Type *sema_unknown_type(Sema *s, Ident *name, Loc loc);

// If `name` is one of CUDA's qualifiers, reports it and gives the keyword to go on with: the OpenCL
// one, or TOKEN_EXTENSION if there is none. Otherwise gives TOKEN_IDENTIFIER.
TokenKind sema_cuda_qualifier(Sema *s, const Ident *name, Loc loc);
// If `name` is a variable or function of CUDA's, reports it. `next` is the token after the . or (
// that follows it, or NULL.
bool sema_cuda_name(Sema *s, const Ident *name, Loc loc, const Token *next);

// ---- Attributes ----

typedef enum {
#define ATTRIBUTE(id, name) ATTRIBUTE_##id,
#include "builtins/attributes.def"
    ATTRIBUTE_COUNT
} AttributeKind;

// All that stand at one place. Where there are none, the pointer to this is NULL.
typedef struct {
    uint64_t present; // a bit for each AttributeKind
    Loc loc;
    uint32_t alignment;
    uint32_t vector_size; // in lanes for ext_vector_type, in bytes for vector_size
    int32_t unroll;
    AddressSpace space;
    KernelAttributes kernel;
    const char *link_name;
} Attributes;

_Static_assert(ATTRIBUTE_COUNT <= 64, "Attributes.present has a bit for each");

static inline bool has_attribute(const Attributes *attributes, AttributeKind kind) {
    return attributes && (attributes->present >> kind & 1);
}

AttributeKind sema_attribute_named(const Ident *name); // ATTRIBUTE_COUNT if unknown
void sema_unknown_attribute(Sema *s, const Ident *name, Loc loc);
void sema_attribute(Sema *s, Attributes *attributes, AttributeKind kind, Loc loc, Expr **arguments,
                    size_t count);
void sema_vector_type_hint(Sema *s, Attributes *attributes, const Type *type, Loc loc);
int32_t sema_unroll_count(Sema *s, Expr *count, bool allow_zero);

// ---- Types ----

typedef struct {
    uint8_t flags; // QUALIFIER_*
    uint8_t space;
    bool has_access;
    uint8_t access;
    Loc loc;
} Qualifiers;

void sema_add_space(Sema *s, Qualifiers *qualifiers, AddressSpace space, Loc loc);
const Type *sema_basic_type(Sema *s, TypeKind kind, Loc loc);
void sema_allow_half(Sema *s); // _Float16 is half without the pragma, for the rest of the unit
const Type *sema_qualify(Sema *s, const Type *type, Qualifiers qualifiers);
const Type *sema_attributed_type(Sema *s, const Type *type, const Attributes *attributes);
const Type *sema_pointer_type(Sema *s, const Type *target, Loc loc);
const Type *sema_block_type(Sema *s, const Type *function, Loc loc);
const Type *sema_array_type(Sema *s, const Type *element, Expr *count, Loc loc); // count or NULL
const Type *sema_function_type(Sema *s, const Type *result, Decl **parameters, size_t count,
                               bool is_variadic, Loc loc);
const Type *sema_pipe_type(Sema *s, const Type *element, Loc loc);
const Type *sema_atomic_type(Sema *s, const Type *element, Loc loc);
bool sema_types_compatible(const Type *a, const Type *b); // apart from their outermost qualifiers

// ---- Declarations ----

typedef struct {
    const Type *type;
    Decl *typedef_decl; // if the type was spelled by one
    Tag *defined_tag;   // if it was defined here
    Attributes *attributes;
    Loc loc, storage_loc;
    Loc automatic_loc; // of `auto` or `register`, which a pragma allows and which change nothing
    uint8_t storage;   // TOKEN_TYPEDEF, TOKEN_EXTERN, TOKEN_STATIC or 0
    uint8_t operand_space; // where the operand of typeof lives, unless that is private memory
    bool is_inline, is_kernel, is_noreturn, is_auto_type;
} Specifiers;

typedef struct {
    Ident *name; // NULL if abstract
    Loc loc;
    const Type *type;
    Decl **parameters;        // if the declarator itself makes it a function
    Attributes *attributes;   // with those of the specifiers
    uint8_t array_qualifiers; // written between the brackets of a parameter
} Declarator;

// Statements are appended as they are parsed; blocks leave no trace.
typedef struct {
    Stmt *first, *last;
} StmtList;

const Type *sema_typeof(Sema *s, Specifiers *specifiers, const Expr *e);
const Type *sema_in_operand_space(Sema *s, const Specifiers *specifiers, const Type *type);
Decl *sema_parameter(Sema *s, const Specifiers *specifiers, const Declarator *declarator);
Decl *sema_declare(Sema *s, const Specifiers *specifiers, const Declarator *declarator);
// Follows sema_declare, unless a function's body does. `initializer` and `list` may be NULL.
void sema_finish_declaration(Sema *s, const Specifiers *specifiers, Decl *decl, Loc loc,
                             Expr *initializer, StmtList *list);
void sema_empty_declaration(Sema *s, const Specifiers *specifiers);
void sema_static_assert(Sema *s, Expr *condition, const char *message, Loc loc);

void sema_begin_function(Sema *s, Decl *decl, const Declarator *declarator);
void sema_end_function(Sema *s, Stmt *body, Loc end);
// `result` is NULL if the return statements decide it.
void sema_begin_block(Sema *s, Loc loc, const Type *result, Decl **parameters, size_t count);
Expr *sema_end_block(Sema *s, Stmt *body, Loc end);

typedef enum { TAG_STRUCT, TAG_UNION, TAG_ENUM } TagKind;
typedef enum { TAG_REFERENCE, TAG_DECLARATION, TAG_DEFINITION } TagUse;

Tag *sema_tag(Sema *s, TagKind kind, TagUse use, Ident *name, Loc loc);
void sema_tag_attributes(Tag *tag, const Attributes *attributes);
size_t sema_begin_members(const Sema *s); // gives the `start` for sema_end_record
void sema_member(Sema *s, const Specifiers *specifiers, const Declarator *declarator);
void sema_bit_field(Sema *s, const Specifiers *specifiers, const Declarator *declarator,
                    Expr *width, Loc colon);
void sema_end_record(Sema *s, Tag *tag, size_t start, const Attributes *attributes, unsigned pack);
// `previous` is the one before it, or NULL.
Decl *sema_enumerator(Sema *s, Ident *name, Loc loc, Expr *value, const Decl *previous);
void sema_end_enum(Sema *s, Tag *tag, Decl **enumerators, size_t count, const Type *fixed_type,
                   const Attributes *attributes);

// ---- Initialisers ----

// A list is fed in as it is parsed: begin at the outermost brace, and end at its partner.
void sema_begin_list(Sema *s, const Type *type, Loc loc);
void sema_open_brace(Sema *s, Loc loc);
void sema_designate_member(Sema *s, Ident *name, Loc loc, bool is_first);
// Notes for an index what the designator that starts with this dot selects from.
void sema_mention_designator(Sema *s, Loc dot, bool is_first);
// `last` ends a GNU range, or is NULL.
void sema_designate_index(Sema *s, Expr *index, Expr *last, bool is_first);
void sema_list_value(Sema *s, Expr *value);
void sema_close_brace(Sema *s, Loc loc);
Expr *sema_end_list(Sema *s, Loc loc);
// An initialiser with no braces. `typedef_decl` is what the type was spelled with, or NULL.
Expr *sema_initial_value(Sema *s, const Type *type, const Decl *typedef_decl, Expr *value);

// ---- Expressions ----

typedef enum { TRAIT_SIZE, TRAIT_ALIGNMENT, TRAIT_VEC_STEP } Trait;

static inline bool is_error(const Expr *e) { return e->type->kind == TYPE_ERROR; }

Expr *sema_error_expr(Sema *s, Loc loc);
Expr *sema_value(Sema *s, Expr *e); // what `e` is where a value is needed
Expr *sema_number(Sema *s, const Token *token);
Expr *sema_integer(Sema *s, TypeKind kind, uint64_t value, Loc loc);
void sema_count_string(Sema *s, size_t length, Loc loc); // stops the compile past the limit
Expr *sema_string(Sema *s, const char *bytes, size_t length, Loc first, Loc last);
Expr *sema_function_name(Sema *s, Loc loc);
Expr *sema_name(Sema *s, Decl *decl, Loc loc);
Expr *sema_undeclared(Sema *s, Ident *name, Loc loc, bool is_called);

Expr *sema_index(Sema *s, Expr *base, Expr *index, Loc loc, Loc last);
Expr *sema_member_access(Sema *s, Expr *base, bool is_arrow, Ident *name, Loc operator_loc,
                         Loc loc);
Expr *sema_call(Sema *s, Expr *callee, Expr **arguments, size_t count, Loc last);
Expr *sema_increment(Sema *s, Expr *operand, Operator op, bool is_postfix, Loc loc);
Expr *sema_address(Sema *s, Expr *operand, Loc loc);
Expr *sema_dereference(Sema *s, Expr *operand, Loc loc);
Expr *sema_unary(Sema *s, TokenKind op, Expr *operand, Loc loc); // + - ~ !
Expr *sema_binary(Sema *s, Operator op, Expr *left, Expr *right, Loc loc);
Expr *sema_assign(Sema *s, Expr *left, Expr *right, Loc loc);
Expr *sema_compound_assign(Sema *s, Operator op, Expr *left, Expr *right, Loc loc);
// `then` is NULL for GNU's `a ?: b`.
Expr *sema_conditional(Sema *s, Expr *condition, Expr *then, Expr *otherwise, Loc loc);
Expr *sema_cast(Sema *s, const Type *type, Expr *operand, Loc loc);
Expr *sema_replicated_literal(Sema *s, const Type *type, Expr *operand, Loc loc);
Expr *sema_vector_literal(Sema *s, const Type *type, Expr **parts, size_t count, Loc first,
                          Loc last);
Expr *sema_compound_literal(Sema *s, const Type *type, Expr *initializer, Loc loc);
Expr *sema_reinterpret(Sema *s, const Type *type, Expr *operand, Loc loc);
Expr *sema_bit_cast(Sema *s, const Type *type, Expr *operand, Loc loc);
Expr *sema_convert_vector(Sema *s, const Type *type, Expr *operand, Loc loc);
// `operand` is NULL if the source names a type.
Expr *sema_trait(Sema *s, Trait trait, const Type *type, const Expr *operand, Loc first, Loc last);
// offsetof is written as member accesses on a null pointer: the start, and the end.
Expr *sema_begin_offsetof(Sema *s, const Type *type, Loc loc);
Expr *sema_end_offsetof(Sema *s, Expr *member, Loc loc);

// Between these, calls do not count: the operand of sizeof never runs.
void sema_begin_unevaluated(Sema *s);
void sema_end_unevaluated(Sema *s);
// Reports "`what` is not an integer constant expression" and gives NULL if so.
Expr *sema_integer_constant(Sema *s, Expr *e, const char *what);
Expr *sema_int128_constant(Sema *s, Expr *e, const char *what); // may be an EXPR_LARGE_INTEGER
bool sema_is_true_constant(const Expr *number);

typedef enum {
#define INTRINSIC(id, ...) INTRINSIC_##id,
#include "builtins/intrinsics.def"
    INTRINSIC_COUNT
} Intrinsic;

Intrinsic sema_intrinsic_named(const Ident *name); // INTRINSIC_COUNT if it is none
Expr *sema_intrinsic(Sema *s, Intrinsic intrinsic, Expr **arguments, size_t count, Loc first,
                     Loc last);

// ---- Statements ----

// What `break`, `continue` and `case` refer to. The parser keeps one on its stack for each loop,
// switch and statement expression.
typedef struct Enclosure {
    struct Enclosure *outer;
    Stmt *stmt; // NULL for a statement expression
    Label *last_case;
    bool has_unordered_cases;
    bool is_in_header; // a loop's condition or step is being read
} Enclosure;

Expr *sema_condition(Sema *s, Expr *e);
void sema_expression_statement(Sema *s, StmtList *list, Expr *e);
Stmt *sema_if(Sema *s, StmtList *list, Expr *condition, Loc loc);
Loop *sema_loop(Sema *s, StmtList *list, Loc loc);
void sema_begin_loop(Sema *s, Enclosure *enclosure, Stmt *loop); // starts in the loop's header
void sema_end_loop(Sema *s);
void sema_assembly(Sema *s, StmtList *list, Assembly *assembly, Loc loc);
void sema_begin_switch(Sema *s, StmtList *list, Enclosure *enclosure, Expr *value, Loc loc);
void sema_end_switch(Sema *s, Stmt *body);
void sema_case(Sema *s, StmtList *list, Expr *value, Expr *last, Loc loc); // default: value NULL
void sema_label(Sema *s, StmtList *list, Ident *name, Loc loc);
// GNU's __label__ gives a name a new label, until its block ends the latest `count` of them.
void sema_local_label(Sema *s, Ident *name);
void sema_end_local_labels(Sema *s, size_t count);
void sema_goto(Sema *s, StmtList *list, Ident *name, Loc loc);
void sema_jump(Sema *s, StmtList *list, StmtKind kind, Loc loc); // break or continue
void sema_return(Sema *s, StmtList *list, Expr *value, Loc loc);
bool sema_begin_statement_expression(Sema *s, Enclosure *enclosure, Loc loc);
// `result` is its last statement, if that is an expression.
Expr *sema_end_statement_expression(Sema *s, Stmt *body, Expr *result, Loc first, Loc last);

#endif
