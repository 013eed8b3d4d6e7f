// Checks printf's arguments against its format (OpenCL C, "printf Format String").
#include "sema/internal.h"

typedef struct {
    const char *start, *end;
    unsigned stars;
    unsigned lanes; // 1 for a scalar
    unsigned size;  // in bytes, from the length modifier; or 0
    char conversion;
    bool has_two_longs;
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
        specification->has_two_longs = !strcmp(modifiers[i].text, "ll");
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

// What C has and OpenCL C lacks ("Differences Between OpenCL C and C99 printf"), or NULL.
static const char *part_of_c_alone(const Specification *specification) {
    if (specification->stars) return "'*' for a width or precision";
    if (specification->has_two_longs) return "the length modifier 'll'; a 'long' takes 'l'";
    return specification->size == 8 && strchr("cs", specification->conversion) ? "wide characters"
                                                                               : NULL;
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
    if (type_is_int128(lane)) return specification->has_two_longs;
    return !wants_integer || (type_size(lane) == 8) == (specification->size == 8);
}

// The string that `pointer` is known to point to the start of, or NULL.
static const Expr *string_of(Sema *s, Expr *pointer) {
    const Expr *culprit, *address = sema_constant_form(s, pointer, &culprit);
    if (!address || address->kind != EXPR_STATIC_ADDRESS || address->address.offset) return NULL;
    const Decl *variable = address->address.variable;
    return variable->is_constant && variable->initializer->kind == EXPR_STRING
               ? variable->initializer
               : NULL;
}

// Whether the text can be known at compile time, as far as a glance shows.
static bool is_resolvable(const Expr *e) {
    for (;;) {
        if (e->kind == EXPR_CAST || e->kind == EXPR_ADDRESS)
            e = e->operand;
        else if (e->kind == EXPR_BINARY || e->kind == EXPR_INDEX)
            e = e->left;
        else
            break;
    }
    if (e->kind == EXPR_VARIABLE && e->decl->storage == STORAGE_PARAMETER) return false;
    return e->kind != EXPR_CALL;
}

static void check_argument(Sema *s, const Specification *specification, const Expr *argument) {
    if (suits(specification, argument->type)) return;
    warn_at(s->cx, WARNING_FORMAT, argument->first,
            "format '%.*s' does not match the argument of type %s",
            (int)(specification->end - specification->start), specification->start,
            quote_type_of(s, argument));
    mark(s, argument);
}

void sema_check_format(Sema *s, const CallSite *site) {
    const Expr *format = site->arguments[0], *text = string_of(s, site->arguments[0]);
    if (!text && !is_resolvable(format)) {
        warn_at(
            s->cx, WARNING_FORMAT_NONLITERAL, format->first,
            "the format of 'printf' must be known at compile time; some drivers fail on this one");
        mark(s, format);
    }
    if (!text) return;
    size_t next = 1;
    for (const char *at = text->string.bytes; (at = strchr(at, '%'));) {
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
        const char *foreign = part_of_c_alone(&specification);
        if (foreign) {
            warn_at(s->cx, WARNING_FORMAT_OF_C, format->first,
                    "format '%.*s': OpenCL C does not support %s", (int)(specification.end - at),
                    at, foreign);
            mark(s, format);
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
