// What the files of the checker share.
#ifndef OCLCC_SEMA_INTERNAL_H
#define OCLCC_SEMA_INTERNAL_H

#include "sema/sema.h"
#include "source/diagnostic.h"

enum { BUILTIN_SCOPE, PROGRAM_SCOPE };

// The largest object, in bytes. Beyond it, 32-bit targets could not index one.
enum { MAX_OBJECT_SIZE = INT32_MAX };

typedef struct {
    Ident *name; // NULL where a scope starts
    Decl *decl;  // NULL for a tag
    void *shadowed;
    uint32_t outer_scope; // decl->scope before this
} Binding;

// A statement expression, which no jump may enter.
typedef struct StatementRegion {
    struct StatementRegion *outer;
} StatementRegion;

// The function or block literal whose body is being checked.
typedef struct Body {
    struct Body *outer;
    Function *function;
    const Type *result; // NULL until a block's first return statement
    uint32_t scope;
    Enclosure *enclosure;
    StatementRegion *region;
    Table labels;                           // by name
    LIST(struct HiddenLabel) hidden_labels; // by __label__
    LIST(struct Goto) gotos;
} Body;

struct Sema {
    Context *cx;
    Arena *arena;
    Unit *unit;
    Types *types;
    Builtins *builtins;
    const PragmaState *pragmas;
    Mentions *mentions; // NULL unless an index is made
    const Type *int_type, *error_type;
    const Type *function_designator; // of every EXPR_FUNCTION, since it may have overloads

    uint32_t scope;
    LIST(Binding) bindings;
    Table tags, linked; // by name; `linked` holds all that has linkage
    Table captures;     // by block and variable
    Body *body;
    unsigned unevaluated;
    Lint lint;
    unsigned suggestions_made;
    bool is_half_allowed, has_bit_fields;
    Table reserved_name_files;                            // those that have had their warning
    uint64_t repeated_values, ranged_cases, string_bytes; // so far in the unit

    LIST(Member) members;          // of the records being defined
    LIST(struct ListLevel) levels; // of the initialiser lists being read
    LIST(AggregateEntry) entries;
};

static inline const Type *type_of(const Expr *e) { return e->type->bare; }
static inline bool is_lvalue(const Expr *e) { return e->flags & EXPR_IS_LVALUE; }
static inline const char *spell(const Sema *s, const Type *type) { return type_name(s->cx, type); }
static inline const Type *basic(const Sema *s, TypeKind kind) { return s->types->basic[kind]; }
static inline bool is_number(const Expr *e) { return e->kind <= EXPR_FLOATING; }

static inline bool is_vector_length(uint64_t lanes) {
    return (lanes >= 2 && lanes <= 4) || lanes == 8 || lanes == 16;
}

static inline bool has_kernel_attribute(const KernelAttributes *kernel) {
    return kernel->required_size[0] || kernel->size_hint[0] || kernel->sub_group_size ||
           kernel->vector_type_hint;
}

static inline bool is_negative(const Expr *integer) {
    return type_is_signed(integer->type) && int128_is_negative(expr_int128(integer));
}
static inline bool is_vector_element(const Type *type) {
    return type_is_arithmetic(type) && type->kind != TYPE_BOOL && !type_is_int128(type);
}

static inline bool is_string_literal(const Expr *e) {
    return e->kind == EXPR_VARIABLE && !e->decl->name && e->decl->storage == STORAGE_STATIC &&
           e->decl->initializer->kind == EXPR_STRING;
}

// The one struct that is built in, and so has no place.
static inline bool is_ndrange(const Type *type) {
    return type->kind == TYPE_RECORD && !type->tag->loc;
}
static inline const Type *innermost_element(const Type *type) {
    while (type->kind == TYPE_ARRAY) type = type->element;
    return type;
}

static inline Expr *new_expr(Sema *s, ExprKind kind, const Type *type, Loc loc) {
    Expr *e = arena_allocate(s->arena, sizeof *e);
    *e = (Expr){.kind = kind, .loc = loc, .first = loc, .last = loc, .type = type};
    return e;
}

static inline Expr *copy_expr(Sema *s, const Expr *e) { return arena_copy(s->arena, e, sizeof *e); }

static inline Expr *with_range(Expr *e, Loc first, Loc last) {
    e->first = first;
    e->last = last;
    return e;
}

static inline Expr *new_binary(Sema *s, ExprKind kind, Operator op, const Type *type, Expr *left,
                               Expr *right, Loc loc) {
    Expr *e = arena_allocate(s->arena, sizeof *e);
    *e = (Expr){.kind = kind,
                .op = op,
                .contraction = s->pragmas->contraction,
                .loc = loc,
                .first = left->first,
                .last = right->last,
                .type = type,
                .left = left,
                .right = right};
    return e;
}

static inline void mark(Sema *s, const Expr *e) { diagnostic_range(s->cx, e->first, e->last); }

// Reports an error at `loc` that underlines `e`, and is an error expression.
#define REJECT_AT(s, loc, e, ...)                                                                  \
    (error_at((s)->cx, loc, __VA_ARGS__), mark(s, e), sema_error_expr(s, loc))
#define REJECT(s, e, ...) REJECT_AT(s, (e)->loc, e, __VA_ARGS__)

// scope.c
Decl *sema_new_decl(Sema *s, DeclKind kind, Ident *name, Loc loc, const Type *type);
void sema_bind(Sema *s, Decl *decl);
Decl *sema_declared_in_this_scope(const Sema *s, const Ident *name);
// Reports `name` if this scope has already declared it.
void sema_check_unique(Sema *s, const Ident *name, Loc loc);
void sema_note_declaration(Sema *s, const Decl *decl, const char *what);
Tag *sema_lookup_tag(Sema *s, Ident *name, bool *is_in_this_scope);
void sema_bind_tag(Sema *s, Tag *tag);
// Reports a built-in that the version, the features or -fcl-names hide.
bool sema_check_available(Sema *s, const BuiltinName *builtin, const Ident *spelling, Loc loc);

// names.c
bool sema_check_reserved_name(Sema *s, const Ident *name, Loc loc); // true if it is not reserved
void sema_check_declared_name(Sema *s, const Ident *name, Loc loc);
void sema_check_kernel_name(Sema *s, const Function *function);

// spelling.c
typedef struct {
    const Ident *wrong;
    const char *best;
    unsigned distance;
} Suggestion;

Suggestion sema_suggestion_for(const Ident *wrong);
void sema_consider_spelling(void *suggestion, const char *candidate);
// Reports `message`, with the suggestion and its fix-it if there is one.
void sema_report_with_suggestion(Sema *s, Loc loc, const char *message,
                                 const Suggestion *suggestion);

// typedef_name.c
const Decl *sema_typedef_of(const Expr *e); // that its type was probably spelled with, or NULL
// Gives 'u32' (aka 'uint'), or just 'uint', with the quotes. `typedef_decl` may be NULL.
const char *sema_quote_type(Sema *s, const Type *type, const Decl *typedef_decl);
static inline const char *quote_type_of(Sema *s, const Expr *e) {
    return sema_quote_type(s, type_of(e), sema_typedef_of(e));
}

// type.c
AddressSpace sema_default_pointer_space(const Sema *s);
// Reports a half value where the pragma has not allowed one. `what` starts the message.
bool sema_check_half(Sema *s, const Type *type, Loc loc, const char *what);
bool sema_check_object_size(Sema *s, const Type *type, Loc loc);
// The type of an array's elements, with the array's qualifiers and space.
const Type *sema_element_of_array(Sema *s, const Type *array);

// tag.c
// Gives the index of the member that is, or as an anonymous record holds, `name`; or -1.
int sema_find_member(Sema *s, Tag *tag, const Ident *name);
void sema_report_no_member(Sema *s, const Type *record, const Decl *typedef_decl, const Ident *name,
                           Loc loc);

// bit_field.c
void sema_drop_unnamed_bit_fields(Tag *tag);
Expr *sema_promote_bit_field(Sema *s, Expr *value); // other values pass unchanged
static inline Expr *promoted_operand(Sema *s, Expr *value) {
    return UNLIKELY(s->has_bit_fields) ? sema_promote_bit_field(s, value) : value;
}

// declaration.c, variable.c, function.c, kernel.c and block.c
// Finds what an earlier declaration with linkage declared, after checking that it is of `kind`.
Decl *sema_linked_declaration(Sema *s, DeclKind kind, const Declarator *declarator);
bool sema_is_spelled_as_size(const Specifiers *specifiers, const Type *type);
void sema_record_linkage(Sema *s, Decl *decl);
Decl *sema_declare_variable(Sema *s, const Specifiers *specifiers, const Declarator *declarator);
void sema_finish_variable(Sema *s, const Specifiers *specifiers, Decl *decl, Loc loc,
                          Expr *initializer);
void sema_complete_tentative_arrays(Sema *s);
Decl *sema_declare_function(Sema *s, const Specifiers *specifiers, const Declarator *declarator);
Function *sema_new_function(Sema *s, Ident *name, Loc loc, const Type *type);
void sema_begin_body(Sema *s, Function *function, Decl **parameters, size_t count,
                     const Type *result);
void sema_check_kernel(Sema *s, const Declarator *declarator, Decl *const *parameters);
Decl *sema_capture(Sema *s, Decl *variable, Loc loc); // NULL after an error

// overload_set.c
// `first` is the first function that was declared with the name.
void sema_add_overload(Sema *s, Function *first, Function *function);
Function *sema_find_overload(Sema *s, Function *first, const Type *const *parameters, size_t count);
Function *sema_unmarked_overload(Function *first); // the one that is not 'overloadable', or NULL

// callgraph.c
void sema_record_call(Sema *s, Function *callee, Loc loc, bool is_enqueued);
void sema_check_call_graph(Sema *s);

// statement.c, label.c and flow.c
Stmt *sema_append_statement(Sema *s, StmtList *list, StmtKind kind, Loc loc);
void sema_check_duplicate_cases(Sema *s, const Switch *selection);
void sema_check_gotos(Sema *s);
bool sema_can_reach_end(const Stmt *list);

// aggregate.c
// Moves s->entries from `start` on into an EXPR_AGGREGATE; of two with one index, the later wins.
Expr *sema_take_entries(Sema *s, const Type *type, size_t start, Loc loc);

// repetition.c
// Stops the compile if this many more copies of a constant are too many.
void sema_count_repetition(Sema *s, const Expr *constant, uint64_t copies, Loc loc);

// convert.c
typedef enum { FOR_ASSIGNMENT, FOR_INITIALIZATION, FOR_ARGUMENT, FOR_RETURN } ConversionPurpose;

// How one pointer type converts to another, from best to worst.
typedef enum {
    POINTER_SAME,
    POINTER_WIDENS, // adds qualifiers, or goes to the generic space
    POINTER_VOID,
    POINTER_DROPS_QUALIFIERS,
    POINTER_CHANGES_SIGN,
    POINTER_INCOMPATIBLE,
    POINTER_CHANGES_NESTED_SPACE,
    POINTER_CHANGES_SPACE,
} PointerConversion;

Expr *sema_new_cast(Sema *s, CastKind kind, Expr *operand, const Type *type);
Expr *sema_without_lvalue(Sema *s, Expr *value);
// A conversion that is known to be legal, between scalars or to a vector.
Expr *sema_convert(Sema *s, Expr *value, const Type *type);
Expr *sema_splat_as_cast(Sema *s, Expr *value, const Type *vector);
const Type *sema_promoted_type(const Sema *s, const Type *type);
const Type *sema_common_type(const Sema *s, const Type *a, const Type *b);
bool sema_is_null_constant(const Expr *value);
bool sema_space_encloses(AddressSpace outer, AddressSpace inner);
PointerConversion sema_classify_pointers(const Type *from, const Type *to);
// Whether an integer constant may stand for a value of this opaque type.
bool sema_converts_to_opaque(const Expr *value, const Type *type);
Expr *sema_convert_to_opaque(Sema *s, Expr *value, const Type *type);
// Converts as if by assignment (C99 6.5.16.1).
Expr *sema_convert_implicitly(Sema *s, Expr *e, const Type *type, ConversionPurpose purpose);

// The same, for a type that the source spelled with this typedef, or with none if it is NULL.
Expr *sema_convert_to_spelled(Sema *s, Expr *e, const Type *type, ConversionPurpose purpose,
                              const Decl *typedef_decl);

// fold.c. Each fold_ function overwrites its first operand with the result, or gives NULL if the
// operands are not constants.
Expr *sema_fold_conversion(Expr *operand, const Type *type);
Expr *sema_fold_unary(Operator op, Expr *operand, const Type *type);
Expr *sema_fold_binary(Operator op, Expr *left, const Expr *right, const Type *type);
uint64_t sema_wrap_integer(uint64_t value, const Type *type);
Expr *sema_set_int128(Expr *e, const Type *type, Int128 value);
// Code for compilers with a 64-bit `long long` writes 1ULL where only a ulong fits. If `e` is such
// a constant, this makes it a long or ulong and returns true.
bool sema_narrow_constant(Sema *s, Expr *e);
uint64_t sema_constant_bits(const Expr *number);
void sema_set_constant_bits(Expr *number, const Type *type, uint64_t bits);

// constant.c
// `e` in the constant form of ast.h; or NULL, with *culprit the part that is not constant.
Expr *sema_constant_form(Sema *s, Expr *e, const Expr **culprit);

// assign.c
bool sema_check_modifiable(Sema *s, const Expr *target, Loc loc);

// binary.c, conditional.c, member.c and primary.c
// Converts both to one vector type, or reports why not and gives NULL.
const Type *sema_convert_vector_operands(Sema *s, Expr **left, Expr **right, Loc loc);
const Type *sema_comparison_type(Sema *s, const Type *operand);
// Checks and converts the operands of *op, which may become a pointer operator. Gives the result's
// type, or NULL after an error.
const Type *sema_check_operands(Sema *s, Operator *op, Expr **left, Expr **right, Loc loc);
// The pointer type that two operands, of which at least one is a pointer, meet in; or NULL.
const Type *sema_common_pointer_type(Sema *s, const Expr *left, const Expr *right, Loc loc,
                                     const char *where);
Expr *sema_member_at(Sema *s, Expr *base, uint32_t index, Loc loc);
Expr *sema_select_lanes(Sema *s, Expr *base, uint64_t lanes, unsigned count, Loc loc);
Expr *sema_swizzle(Sema *s, Expr *base, const Ident *name, Loc loc);
Expr *sema_variable_expr(Sema *s, Decl *decl, Loc loc);
// Declares a nameless variable that holds `value`, so that it can be used twice.
Decl *sema_hold(Sema *s, StmtList *list, Expr *value);
Expr *sema_statements_expr(Sema *s, Stmt *body, Expr *result, Loc loc);

// call.c, overload.c, special.c and format.c
typedef struct {
    const char *name;
    Loc loc, last;
    Expr **arguments; // values, none an error
    size_t count;
} CallSite;

bool sema_check_argument_count(Sema *s, const CallSite *site, size_t least, size_t most);
Expr *sema_builtin_call(Sema *s, const CallSite *site, const BuiltinOverload *overload);
Expr *sema_function_call(Sema *s, const CallSite *site, Function *function);
// Either of `functions` (a chain of overloads) and `builtin` may be NULL.
Expr *sema_overloaded_call(Sema *s, const CallSite *site, Function *functions,
                           BuiltinName *builtin);
Expr *sema_special_call(Sema *s, CallSite *site, BuiltinName *builtin);
// Calls a built-in function that the source does not name.
Expr *sema_call_builtin_named(Sema *s, const char *name, Expr **arguments, size_t count, Loc loc);
void sema_check_format(Sema *s, const CallSite *site);

// atomic.c
void sema_check_explicit_atomic(Sema *s, const Call *call);
// If `builtin` is an atomic function for other types than the call has, names the right one.
bool sema_report_atomic_type(Sema *s, const CallSite *site, BuiltinName *builtin, bool is_note);

#endif
