// Declarators and type names (C99 6.7.5 and 6.7.6).
#include "parse/parser.h"

static bool is_lone_void(const Specifiers *specifiers, const Declarator *declarator) {
    const Type *type = declarator->type;
    return type->kind == TYPE_VOID && type == type->bare && !declarator->name &&
           !specifiers->storage;
}

// parameter: specifiers ( declarator | abstract-declarator )
static void parse_parameter(Parser *p, bool is_first) {
    Specifiers specifiers = {0};
    Declarator declarator;
    parse_specifiers(p, &specifiers);
    parse_declarator(p, &specifiers, NAME_OPTIONAL, &declarator);
    if (is_first && at(p, TOKEN_RIGHT_PAREN) && is_lone_void(&specifiers, &declarator)) return;
    LIST_PUSH(p->cx, &p->declarations, sema_parameter(p->sema, &specifiers, &declarator));
}

static bool at_lone_name(Parser *p) {
    if (!at(p, TOKEN_IDENTIFIER) || parser_starts_specifiers(p, 0)) return false;
    return parser_peek(p, 1)->kind == TOKEN_COMMA || parser_peek(p, 1)->kind == TOKEN_RIGHT_PAREN;
}

// Replaces the stand-in for the parameter that `declarator` names.
static void declare_listed(Parser *p, size_t start, const Specifiers *specifiers,
                           const Declarator *declarator) {
    for (size_t i = start; i < p->declarations.count; i++) {
        if (p->declarations.items[i]->name != declarator->name) continue;
        p->declarations.items[i] = sema_parameter(p->sema, specifiers, declarator);
        return;
    }
    if (declarator->name)
        error_at(p->cx, declarator->loc, "'%s' is not a parameter", declarator->name->text);
}

// The declarations between the parameters' names and the body, from before there were prototypes.
static void parse_old_style_declarations(Parser *p, size_t start) {
    warn_at(p->cx, WARNING_NON_PROTOTYPE, p->token.loc,
            "a definition without a prototype is deprecated");
    while (parser_starts_specifiers(p, 0)) {
        Specifiers specifiers = {0};
        parse_specifiers(p, &specifiers);
        do {
            Declarator declarator;
            parse_declarator(p, &specifiers, NAME_REQUIRED, &declarator);
            declare_listed(p, start, &specifiers, &declarator);
        } while (accept(p, TOKEN_COMMA));
        parser_expect_semicolon(p, "a declaration");
    }
}

// A name that stands alone is a parameter if a declaration follows for it, and else an unknown
// type.
static void parse_lone_name(Parser *p) {
    Decl name = {
        .name = p->token.ident, .type = type_basic(p->types, TYPE_ERROR), .is_stand_in = true};
    name.loc = advance(p);
    LIST_PUSH(p->cx, &p->declarations, arena_copy(&p->cx->arena, &name, sizeof name));
}

static void resolve_lone_names(Parser *p, size_t start) {
    if (p->declarations.items[start]->is_stand_in && !at(p, TOKEN_ATTRIBUTE) &&
        parser_starts_specifiers(p, 0))
        parse_old_style_declarations(p, start);
    for (size_t i = start; i < p->declarations.count; i++) {
        const Decl *parameter = p->declarations.items[i];
        if (parameter->is_stand_in) sema_unknown_type(p->sema, parameter->name, parameter->loc);
    }
}

// ( [ parameter { , parameter } [ , ... ] ] )
Derivation parse_parameters(Parser *p) {
    Derivation function = {.kind = TYPE_FUNCTION, .loc = advance(p)};
    size_t start = p->declarations.count;
    enter_nesting(p);
    sema_enter_scope(p->sema);
    if (!at(p, TOKEN_RIGHT_PAREN)) {
        do {
            if (at_lone_name(p))
                parse_lone_name(p);
            else if (accept(p, TOKEN_ELLIPSIS))
                function.is_variadic = true;
            else
                parse_parameter(p, p->declarations.count == start);
        } while (!function.is_variadic && accept(p, TOKEN_COMMA));
    }
    function.is_broken = !close_bracket(p, TOKEN_RIGHT_PAREN, function.loc);
    if (p->declarations.count > start) resolve_lone_names(p, start);
    sema_leave_scope(p->sema);
    leave_nesting(p);
    function.parameter_count = p->declarations.count - start;
    function.parameters = ARENA_ARRAY(&p->cx->arena, Decl *, function.parameter_count);
    for (size_t i = 0; i < function.parameter_count; i++)
        function.parameters[i] = p->declarations.items[start + i];
    p->declarations.count = start;
    return function;
}

// [ { qualifier | static } [ assignment-expression ] ]
static Derivation parse_array_size(Parser *p) {
    Derivation array = {.kind = TYPE_ARRAY, .loc = advance(p)};
    enter_nesting(p);
    while (parse_qualifier(p, &array.qualifiers) || accept(p, TOKEN_STATIC)) continue;
    if (!at(p, TOKEN_RIGHT_BRACKET)) array.size = parse_assignment(p);
    if (!close_bracket(p, TOKEN_RIGHT_BRACKET, array.loc))
        array.size = sema_error_expr(p->sema, array.loc);
    leave_nesting(p);
    return array;
}

// ( * | ^ ) { qualifier | attributes }
static Derivation parse_pointer(Parser *p, Declarator *declarator) {
    Derivation pointer = {.kind = at(p, TOKEN_STAR) ? TYPE_POINTER : TYPE_BLOCK};
    pointer.loc = advance(p);
    do {
        parse_attributes(p, &declarator->attributes);
        parser_take_attribute_space(p, declarator->attributes, &pointer.qualifiers);
    } while (parse_qualifier(p, &pointer.qualifiers));
    return pointer;
}

// Where the name may be left out, a parenthesis could also start a parameter list.
static bool at_nested_declarator(Parser *p, NameRule rule) {
    if (!at(p, TOKEN_LEFT_PAREN)) return false;
    if (rule == NAME_REQUIRED) return true;
    TokenKind next = parser_peek(p, 1)->kind;
    if (next == TOKEN_IDENTIFIER) return rule == NAME_OPTIONAL && !parser_starts_specifiers(p, 1);
    return next == TOKEN_STAR || next == TOKEN_CARET || next == TOKEN_LEFT_PAREN ||
           next == TOKEN_LEFT_BRACKET;
}

// `int local = 1` is sound C, so its author needs to hear why it is not here.
static void report_missing_name(Parser *p) {
    const Token *word = &p->last_specifier;
    bool is_opencl_word = token_is_address_space(word->kind) || token_is_access(word->kind) ||
                          word->kind == TOKEN_KERNEL;
    if (p->has_failed || word->loc != p->previous || !is_opencl_word) {
        parser_expected(p, "a name");
        return;
    }
    error_at(p->cx, word->loc, "expected a name, but '%s' is a keyword of OpenCL C",
             word->ident->text);
    parser_fail(p);
}

// declarator: { pointer } [ identifier | ( declarator ) ] { array-size | parameters }
// Pushes its derivations, the one nearest to the name first.
static void parse_derivations(Parser *p, NameRule rule, Declarator *declarator) {
    size_t first_pointer = p->pointers.count;
    while (at(p, TOKEN_STAR) || at(p, TOKEN_CARET)) {
        enter_nesting(p);
        LIST_PUSH(p->cx, &p->pointers, parse_pointer(p, declarator));
    }
    if (at(p, TOKEN_IDENTIFIER) && rule != NAME_FORBIDDEN) {
        declarator->name = p->token.ident;
        declarator->loc = advance(p);
    } else if (at_nested_declarator(p, rule)) {
        Loc opener = advance(p);
        enter_nesting(p);
        parse_attributes(p, &declarator->attributes);
        parse_derivations(p, rule, declarator);
        leave_nesting(p);
        close_bracket(p, TOKEN_RIGHT_PAREN, opener);
    } else if (rule == NAME_REQUIRED) {
        report_missing_name(p);
    }
    while ((at(p, TOKEN_LEFT_BRACKET) && !at_attributes(p)) || at(p, TOKEN_LEFT_PAREN))
        LIST_PUSH(p->cx, &p->derivations,
                  at(p, TOKEN_LEFT_PAREN) ? parse_parameters(p) : parse_array_size(p));
    for (; p->pointers.count > first_pointer; leave_nesting(p))
        LIST_PUSH(p->cx, &p->derivations, LIST_POP(&p->pointers));
}

static const Type *derive(Parser *p, const Type *type, const Derivation *step) {
    Sema *s = p->sema;
    switch (step->kind) {
    case TYPE_ARRAY: return sema_array_type(s, type, step->size, step->loc);
    case TYPE_FUNCTION:
        return sema_function_type(s, step->is_broken ? type_basic(p->types, TYPE_ERROR) : type,
                                  step->parameters, step->parameter_count, step->is_variadic,
                                  step->loc);
    case TYPE_BLOCK: type = sema_block_type(s, type, step->loc); break;
    default: type = sema_pointer_type(s, type, step->loc);
    }
    return step->qualifiers.loc ? sema_qualify(s, type, step->qualifiers) : type;
}

// typeof(x) * points into the space of x, also by way of a typedef.
static bool keeps_operand_space(const Parser *p, const Specifiers *specifiers, size_t start) {
    for (size_t i = start; i < p->derivations.count; i++)
        if (p->derivations.items[i].kind == TYPE_POINTER) return true;
    return specifiers->storage == TOKEN_TYPEDEF && p->derivations.count == start;
}

void parse_declarator(Parser *p, const Specifiers *specifiers, NameRule rule,
                      Declarator *declarator) {
    *declarator = (Declarator){.loc = p->token.loc, .attributes = specifiers->attributes};
    size_t start = p->derivations.count;
    parse_attributes(p, &declarator->attributes);
    parse_derivations(p, rule, declarator);
    if (at(p, TOKEN_ASM)) parse_link_name(p, &declarator->attributes);
    parse_attributes(p, &declarator->attributes);

    const Type *type = specifiers->type;
    if (declarator->attributes) type = sema_attributed_type(p->sema, type, declarator->attributes);
    if (specifiers->operand_space && keeps_operand_space(p, specifiers, start))
        type = sema_in_operand_space(p->sema, specifiers, type);
    while (p->derivations.count > start) {
        const Derivation *step = &LIST_POP(&p->derivations);
        type = derive(p, type, step);
        declarator->parameters = step->parameters;
        declarator->array_qualifiers = step->kind == TYPE_ARRAY ? step->qualifiers.flags : 0;
    }
    Qualifiers trailing = {0};
    parser_take_attribute_space(p, declarator->attributes, &trailing);
    declarator->type = trailing.space ? sema_qualify(p->sema, type, trailing) : type;
}

// type-name: specifiers abstract-declarator
const Type *parse_type_name(Parser *p) {
    Specifiers specifiers = {0};
    Declarator declarator;
    parse_specifiers(p, &specifiers);
    if (specifiers.storage || specifiers.is_inline || specifiers.is_kernel ||
        specifiers.is_auto_type)
        error_at(p->cx, specifiers.loc,
                 "a type name cannot have a storage class or function specifier");
    if (at(p, TOKEN_RIGHT_PAREN)) return specifiers.type;
    parse_declarator(p, &specifiers, NAME_FORBIDDEN, &declarator);
    return declarator.type;
}
