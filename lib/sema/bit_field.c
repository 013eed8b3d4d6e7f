// Bit-fields (C99 6.7.2.1), which OpenCL C has only through a pragma of Clang's.
#include "sema/internal.h"

// Gives false after an error.
static bool check_width(Sema *s, const Declarator *declarator, Expr *width, uint8_t *bits) {
    const Type *type = declarator->type;
    if (type->kind == TYPE_ERROR) return false;
    if (!type_is_integer(type) || !type_is_complete(type)) {
        error_at(s->cx, declarator->loc, "a bit-field must have an integer type, not '%s'",
                 spell(s, type));
        return false;
    }
    const Expr *value = sema_integer_constant(s, width, "a bit-field's width");
    if (!value) return false;
    unsigned least = declarator->name ? 1 : 0,
             most = type->kind == TYPE_BOOL ? 1 : 8 * (unsigned)MIN(type_size(type), 8);
    *bits = (uint8_t)value->integer;
    if (value->integer >= least && value->integer <= most) return true;
    (void)REJECT(s, value, "the width of this bit-field must be from %u to %u", least, most);
    return false;
}

void sema_bit_field(Sema *s, const Specifiers *specifiers, const Declarator *declarator,
                    Expr *width, Loc colon) {
    if (!s->pragmas->bit_fields_enabled)
        error_at(s->cx, colon,
                 "bit-fields are not supported in OpenCL C without '#pragma OPENCL EXTENSION "
                 "__cl_clang_bitfields : enable'");
    uint8_t bits = 0;
    bool is_sound = check_width(s, declarator, width, &bits);
    if (declarator->name)
        sema_member(s, specifiers, declarator);
    else if (is_sound)
        LIST_PUSH(s->cx, &s->members, (Member){.type = declarator->type, .loc = colon});
    if (!is_sound) return;
    Member *member = &LIST_LAST(&s->members);
    member->is_bit_field = s->has_bit_fields = true;
    member->bit_width = bits;
}

// Once they have had their effect on the layout, nothing can refer to them.
void sema_drop_unnamed_bit_fields(Tag *tag) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < tag->member_count; i++)
        if (tag->members[i].name || !tag->members[i].is_bit_field)
            tag->members[kept++] = tag->members[i];
    tag->member_count = kept;
}

static const Member *source_field(const Expr *e) {
    while (e->kind == EXPR_BINARY && e->op == OP_COMMA) e = e->right;
    bool assigns = e->kind == EXPR_ASSIGN ||
                   (e->kind == EXPR_COMPOUND_ASSIGN && !(e->flags & EXPR_IS_POSTFIX));
    return expr_bit_field(assigns ? e->left : e);
}

// C99 6.3.1.1: the width decides, so that a narrow unsigned field is an int.
Expr *sema_promote_bit_field(Sema *s, Expr *value) {
    const Member *field = source_field(value);
    if (!field || field->bit_width > 32 || is_error(value)) return value;
    bool fits_int = field->bit_width < 32 || type_is_signed(field->type);
    return sema_convert(s, value, basic(s, fits_int ? TYPE_INT : TYPE_UINT));
}
