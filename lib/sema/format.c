// Checks printf's arguments against its format (OpenCL C, "printf Format String").
#include "sema/internal.h"

typedef struct {
    const char *start, *end;
    unsigned stars;
    unsigned lanes; // 1 for a scalar
    unsigned size;  // in bytes, from the length modifier; or 0
    char conversion;
} Specification;

static const char *skip_digits(const char *at) { return at + strspn(at, "0123456789"); }

static const char *parse_width(const char *at, Specification *specification) {
    if (*at != '*') return skip_digits(at);
    specification->stars++;
    return at + 1;
}

static const char *parse_length(const Sema *s, const char *at, Specification *specification) {
    static const struct {
        char text[3];
        uint8_t size;
    } modifiers[] = {{"hh", 1}, {"hl", 4}, {"h", 2}, {"ll", 8}, {"l", 8}, {"z", 0}, {"t", 0}};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        size_t length = strlen(modifiers[i].text);
        if (strncmp(at, modifiers[i].text, length) != 0) continue;
        specification->size =
            modifiers[i].size ? modifiers[i].size : (unsigned)type_size(s->types->size);
        return at + length;
    }
    return at;
}

// %[flags][width][.precision][vector][length]conversion
static Specification parse_specification(const Sema *s, const char *start) {
    Specification specification = {.start = start, .lanes = 1};
    const char *at = parse_width(start + 1 + strspn(start + 1, "-+ #0"), &specification);
    if (*at == '.') at = parse_width(at + 1, &specification);
    if (*at == 'v') {
        const char *end = skip_digits(++at);
        for (specification.lanes = 0; at < end; at++)
            specification.lanes = MIN(specification.lanes * 10 + (unsigned)(*at - '0'), 100);
    }
    at = parse_length(s, at, &specification);
    specification.conversion = *at;
    specification.end = *at ? at + 1 : at;
    return specification;
}

static const char *problem_with(const Specification *specification) {
    unsigned lanes = specification->lanes;
    if (!specification->conversion) return "is incomplete";
    if (!strchr("diouxXfFeEgGaAcsp%", specification->conversion)) return "is not valid in OpenCL C";
    if (lanes == 1) return NULL;
    if (!is_vector_length(lanes)) return "needs a vector length of 2, 3, 4, 8 or 16";
    if (strchr("csp%", specification->conversion)) return "cannot print a vector";
    return specification->size ? NULL : "needs a length modifier (hh, h, hl or l) for a vector";
}

static bool suits(const Specification *specification, const Type *type) {
    const Type *lane = type_lane(type);
    if (specification->conversion == 'p') return type->kind == TYPE_POINTER;
    if (specification->conversion == 's')
        return type->kind == TYPE_POINTER && type_size(type->element) == 1;
    bool wants_integer = strchr("diouxXc", specification->conversion);
    if (type->lanes != specification->lanes ||
        !(wants_integer ? type_is_integer(lane) : type_is_floating(lane)))
        return false;
    if (type->lanes > 1) return type_size(lane) == specification->size;
    return !wants_integer || (type_size(lane) == 8) == (specification->size == 8);
}

static const Expr *string_of(const Expr *pointer) {
    while (pointer->kind == EXPR_CAST) pointer = pointer->operand;
    return is_string_literal(pointer) ? pointer->decl->initializer : NULL;
}

static void check_argument(Sema *s, const Specification *specification, const Expr *argument) {
    if (suits(specification, argument->type)) return;
    warn_at(s->cx, WARNING_FORMAT, argument->first,
            "format '%.*s' does not match the argument of type '%s'",
            (int)(specification->end - specification->start), specification->start,
            spell(s, type_of(argument)));
    mark(s, argument);
}

void sema_check_format(Sema *s, const CallSite *site) {
    const Expr *format = string_of(site->arguments[0]);
    if (!format) return;
    size_t next = 1;
    for (const char *at = format->string.bytes; (at = strchr(at, '%'));) {
        Specification specification = parse_specification(s, at);
        const char *problem = problem_with(&specification);
        next += specification.stars;
        if (!problem && specification.conversion != '%' && next >= site->count)
            problem = "has no argument to print";
        if (problem) {
            warn_at(s->cx, WARNING_FORMAT, format->first, "format '%.*s' %s",
                    (int)(specification.end - at), at, problem);
            mark(s, format);
            return;
        }
        if (specification.conversion != '%')
            check_argument(s, &specification, site->arguments[next++]);
        at = specification.end;
    }
    if (next >= site->count) return;
    warn_at(s->cx, WARNING_FORMAT_EXTRA_ARGS, site->arguments[next]->first,
            "argument is not used by the format string");
    mark(s, site->arguments[next]);
}
