// The names of vector components (OpenCL C, "Vector Components").
#include "sema/internal.h"

// Gives the first lane and the step for .lo, .hi, .even and .odd; a step of 0 for anything else.
static unsigned half_selector(const Ident *name, unsigned half, unsigned *first) {
    if (name->length < 2) return 0;
    *first = ident_is(name, "hi") ? half : ident_is(name, "odd");
    if (ident_is(name, "lo") || ident_is(name, "hi")) return 1;
    return ident_is(name, "even") || ident_is(name, "odd") ? 2 : 0;
}

// Each character of the result stands for the lane of its position, modulo 16.
static const char *alphabet_of(const char *text) {
    if ((*text == 's' || *text == 'S') && text[1]) return "0123456789abcdef0123456789ABCDEF";
    return *text >= 'w' && *text <= 'z' ? "xyzw" : "rgba";
}

Expr *sema_swizzle(Sema *s, Expr *base, const Ident *name, Loc loc) {
    unsigned width = base->type->lanes, half = (width + 1) / 2, first, count = 0;
    uint64_t lanes = 0;
    unsigned step = half_selector(name, half, &first);
    if (step) {
        for (; count < half; count++) lanes |= (uint64_t)(first + count * step) << 4 * count;
        return sema_select_lanes(s, base, lanes, count, loc);
    }

    const char *alphabet = alphabet_of(name->text);
    for (const char *at = name->text + (*alphabet == '0'); *at; at++, count++) {
        const char *found = strchr(alphabet, *at);
        if (!found)
            return REJECT_AT(s, loc, base, "'%s' does not name components of %s", name->text,
                             quote_type_of(s, base));
        unsigned lane = (unsigned)(found - alphabet) % 16;
        if (lane >= width)
            return REJECT_AT(s, loc, base, "%s has no component '%c'", quote_type_of(s, base), *at);
        if (count < 16) lanes |= (uint64_t)lane << 4 * count;
    }
    if (count > 1 && !is_vector_length(count))
        return REJECT_AT(s, loc, base,
                         "'%s' selects %u components, but a vector has 2, 3, 4, 8 or 16",
                         name->text, count);
    if (*alphabet == 'r' && s->cx->config->language_version < CL_3_0)
        warn_at(s->cx, WARNING_OPENCL_UNSUPPORTED_RGBA, loc,
                "the component names r, g, b and a are a feature of OpenCL C 3.0");
    return sema_select_lanes(s, base, lanes, count, loc);
}
