// Structs, unions and enumerations.
#include "sema/internal.h"

// With fewer members, a search beats a table.
enum { INDEXED_MEMBER_COUNT = 24 };
// Finding a member takes time in the square of this.
enum { MAX_ANONYMOUS_DEPTH = 64 };

static TagKind kind_of(const Tag *tag) {
    if (tag->is_enum) return TAG_ENUM;
    return tag->is_union ? TAG_UNION : TAG_STRUCT;
}

// Gives the tag that this use refers to, or NULL if it makes a new one (C99 6.7.2.3).
static Tag *earlier_tag(Sema *s, TagKind kind, TagUse use, Ident *name, Loc loc) {
    bool is_in_this_scope;
    Tag *tag = sema_lookup_tag(s, name, &is_in_this_scope);
    if (!tag || (use != TAG_REFERENCE && !is_in_this_scope)) return NULL;
    if (kind_of(tag) != kind)
        error_at(s->cx, loc, "'%s' was declared as '%s'", name->text, spell(s, tag->type));
    else if (use == TAG_DEFINITION && (tag->is_complete || tag->is_being_defined))
        error_at(s->cx, loc, "redefinition of '%s'", spell(s, tag->type));
    else
        return tag;
    note_at(s->cx, tag->loc, "previous declaration is here");
    return use == TAG_DEFINITION ? NULL : tag;
}

Tag *sema_tag(Sema *s, TagKind kind, TagUse use, Ident *name, Loc loc) {
    Tag *tag = name ? earlier_tag(s, kind, use, name, loc) : NULL;
    if (!tag) {
        tag = kind == TAG_ENUM ? tag_create_enum(s->types, name, loc)
                               : tag_create_record(s->types, name, loc, kind == TAG_UNION);
        if (name) {
            sema_check_reserved_name(s, name, loc);
            sema_bind_tag(s, tag);
            if (!s->body && s->scope != PROGRAM_SCOPE) lint_tag_in_prototype(&s->lint, tag);
        }
    }
    if (use == TAG_DEFINITION) {
        tag->is_being_defined = true;
        tag->loc = loc;
    }
    Role role = use == TAG_REFERENCE && tag->loc != loc ? ROLE_USE : ROLE_DECLARATION;
    MENTION(s->mentions, TAG, use == TAG_DEFINITION ? ROLE_DEFINITION : role, loc, tag, NULL);
    return tag;
}

// Those of a declaration hold for the definition that follows it.
void sema_tag_attributes(Tag *tag, const Attributes *attributes) {
    if (!attributes || tag->is_complete) return;
    tag->is_packed |= has_attribute(attributes, ATTRIBUTE_PACKED);
    tag->alignment = MAX(tag->alignment, attributes->alignment);
}

size_t sema_begin_members(const Sema *s) { return s->members.count; }

static bool check_member_type(Sema *s, const Type *type, Loc loc) {
    const Type *element = innermost_element(type);
    if (type->kind == TYPE_FUNCTION)
        error_at(s->cx, loc, "a member cannot be a function");
    else if (!type_is_complete(type) && !type->is_unsized)
        error_at(s->cx, loc, "member has incomplete type '%s'", spell(s, type));
    else if (type->space)
        error_at(s->cx, loc, "a member cannot have an address space");
    else if (element->kind == TYPE_BLOCK || element->kind == TYPE_IMAGE ||
             element->kind == TYPE_SAMPLER || element->kind == TYPE_EVENT ||
             element->kind == TYPE_PIPE)
        error_at(s->cx, loc, "a member of a struct or union cannot have type '%s'", spell(s, type));
    else
        return true;
    return false;
}

static bool is_anonymous(const Member *member) {
    return !member->name && member->type->kind == TYPE_RECORD;
}

static unsigned anonymous_depth(const Member *member) {
    if (!is_anonymous(member)) return 0;
    const Tag *tag = member->type->tag;
    unsigned deepest = 0;
    for (uint32_t i = 0; i < tag->member_count; i++) {
        unsigned depth = anonymous_depth(&tag->members[i]);
        deepest = MAX(deepest, depth);
    }
    return deepest + 1;
}

void sema_member(Sema *s, const Specifiers *specifiers, const Declarator *declarator) {
    const Type *type = declarator->type;
    if (declarator->name) {
        sema_check_reserved_name(s, declarator->name, declarator->loc);
    } else if (!specifiers->defined_tag || specifiers->defined_tag->name ||
               type->kind != TYPE_RECORD) {
        sema_empty_declaration(s, specifiers);
        return;
    }
    const Attributes *attributes = declarator->attributes;
    Member member = {
        .name = declarator->name,
        .type = check_member_type(s, type, declarator->loc) ? type : s->error_type,
        .loc = declarator->loc,
        .typedef_decl = specifiers->typedef_decl,
        .alignment = attributes ? attributes->alignment : 0,
        .is_packed = has_attribute(attributes, ATTRIBUTE_PACKED),
        .is_size_type = sema_is_spelled_as_size(specifiers, type),
    };
    if (anonymous_depth(&member) > MAX_ANONYMOUS_DEPTH)
        fatal_at(s->cx, specifiers->loc,
                 "anonymous structs and unions are nested deeper than the limit of %d",
                 MAX_ANONYMOUS_DEPTH);
    LIST_PUSH(s->cx, &s->members, member);
}

// Enters the names that `member` brings into the index of `tag`, which holds it as `holder`.
static void index_member(Sema *s, Tag *tag, Member *holder, const Member *member) {
    if (is_anonymous(member)) {
        const Tag *inner = member->type->tag;
        for (uint32_t i = 0; i < inner->member_count; i++)
            index_member(s, tag, holder, &inner->members[i]);
    } else if (member->name) {
        void **slot = table_slot_for(s->cx, &tag->member_index, (uintptr_t)member->name);
        if (!*slot) *slot = holder;
    }
}

int sema_find_member(Sema *s, Tag *tag, const Ident *name) {
    if (tag->member_index.count) {
        const Member *member = *table_slot_for(s->cx, &tag->member_index, (uintptr_t)name);
        return member ? (int)(member - tag->members) : -1;
    }
    for (uint32_t i = 0; i < tag->member_count; i++) {
        const Member *member = &tag->members[i];
        if (member->name == name) return (int)i;
        if (is_anonymous(member) && sema_find_member(s, member->type->tag, name) >= 0)
            return (int)i;
    }
    return -1;
}

static void check_duplicates(Sema *s, Tag *tag, uint32_t index, const Member *member) {
    if (is_anonymous(member)) {
        const Tag *inner = member->type->tag;
        for (uint32_t i = 0; i < inner->member_count; i++)
            check_duplicates(s, tag, index, &inner->members[i]);
    } else if (member->name) {
        int first = sema_find_member(s, tag, member->name);
        if (first == (int)index) return;
        error_at(s->cx, member->loc, "duplicate member '%s'", member->name->text);
        note_at(s->cx, tag->members[first].loc, "previous declaration is here");
    }
}

static void consider_members(Suggestion *suggestion, const Tag *tag) {
    for (const Member *member = tag->members; member < tag->members + tag->member_count; member++) {
        if (member->name) sema_consider_spelling(suggestion, member->name->text);
        if (is_anonymous(member)) consider_members(suggestion, member->type->tag);
    }
}

void sema_report_no_member(Sema *s, const Type *record, const Decl *typedef_decl, const Ident *name,
                           Loc loc) {
    Suggestion suggestion = sema_suggestion_for(name);
    consider_members(&suggestion, record->tag);
    const char *message = arena_format(s->arena, "no member named '%s' in %s", name->text,
                                       sema_quote_type(s, record->bare, typedef_decl));
    sema_report_with_suggestion(s, loc, message, &suggestion);
}

static void check_unsized_member(Sema *s, const Tag *tag, Member *member) {
    if (member + 1 == tag->members + tag->member_count || tag->is_union) {
        warn_at(
            s->cx, WARNING_FLEXIBLE_ARRAY, member->loc,
            "OpenCL C does not support flexible array members; other compilers may refuse this");
        return;
    }
    error_at(s->cx, member->loc, "only the last member may be an array of unknown size");
    member->type = s->error_type;
}

void sema_end_record(Sema *s, Tag *tag, size_t start, const Attributes *attributes, unsigned pack) {
    sema_tag_attributes(tag, attributes);
    tag->member_count = (uint32_t)(s->members.count - start);
    tag->members = ARENA_ARRAY(s->arena, Member, tag->member_count);
    for (uint32_t i = 0; i < tag->member_count; i++) {
        Member *member = &tag->members[i];
        *member = s->members.items[start + i];
        member->is_packed |= tag->is_packed;
        if (member->type->is_unsized) check_unsized_member(s, tag, member);
        const Tag *inner = innermost_element(member->type)->tag;
        tag->has_const_member |=
            member->type->qualifiers & QUALIFIER_CONST || (inner && inner->has_const_member);
    }
    s->members.count = start;
    tag_complete_record(tag, tag->alignment, pack);
    if (tag->has_bit_fields) sema_drop_unnamed_bit_fields(tag);
    for (uint32_t i = 0; tag->member_count >= INDEXED_MEMBER_COUNT && i < tag->member_count; i++)
        index_member(s, tag, &tag->members[i], &tag->members[i]);
    for (uint32_t i = 0; i < tag->member_count; i++) check_duplicates(s, tag, i, &tag->members[i]);
    if (UNLIKELY(s->mentions)) mention_members(s->mentions, tag);

    tag->is_being_defined = false;
    if (!sema_check_object_size(s, tag->type, tag->loc)) tag->type->size = tag->type->alignment;
}

static bool fits(const Decl *enumerator, const Type *type) {
    bool is_below_zero = type_is_signed(enumerator->type) && (int64_t)enumerator->value < 0;
    bool would_be_below_zero = type_is_signed(type) && (int64_t)enumerator->value < 0;
    return is_below_zero == would_be_below_zero &&
           sema_wrap_integer(enumerator->value, type) == enumerator->value;
}

Decl *sema_enumerator(Sema *s, Ident *name, Loc loc, Expr *value, const Decl *previous) {
    Decl *decl = sema_new_decl(s, DECL_ENUMERATOR, name, loc, s->int_type);
    Expr *given = value ? sema_integer_constant(s, value, "an enumerator's value") : NULL;
    if (given) {
        sema_narrow_constant(s, given);
        decl->type = sema_promoted_type(s, given->type);
        decl->value = given->integer;
    } else if (previous) {
        decl->type = previous->type;
        decl->value = previous->value + 1;
        if (!fits(decl, decl->type)) decl->type = basic(s, TYPE_LONG);
        if (previous->value == (type_is_signed(previous->type) ? INT64_MAX : UINT64_MAX))
            warn_at(s->cx, WARNING_ENUM_TOO_LARGE, loc, "the value of '%s' overflows", name->text);
    }
    if (fits(decl, s->int_type)) decl->type = s->int_type;
    sema_check_unique(s, name, loc);
    sema_check_declared_name(s, name, loc);
    sema_bind(s, decl);
    MENTION(s->mentions, DECL, ROLE_DEFINITION, loc, decl, NULL);
    return decl;
}

static bool all_fit(Decl **enumerators, size_t count, const Type *type) {
    for (size_t i = 0; i < count; i++)
        if (!fits(enumerators[i], type)) return false;
    return true;
}

// As in GCC: the narrowest that holds every value, and unsigned if none is negative.
static TypeKind integer_for_enum(Sema *s, const Tag *tag, Decl **enumerators, size_t count) {
    for (TypeKind kind = tag->is_packed ? TYPE_CHAR : TYPE_INT; kind <= TYPE_LONG; kind += 2) {
        if (all_fit(enumerators, count, basic(s, kind + 1))) return kind + 1;
        if (all_fit(enumerators, count, basic(s, kind))) return kind;
    }
    warn_at(s->cx, WARNING_ENUM_TOO_LARGE, tag->loc, "no integer type holds every enumerator");
    return TYPE_LONG;
}

void sema_end_enum(Sema *s, Tag *tag, Decl **enumerators, size_t count, const Type *fixed_type,
                   const Attributes *attributes) {
    if (fixed_type && (!type_is_integer(fixed_type) || !all_fit(enumerators, count, fixed_type))) {
        if (fixed_type->kind != TYPE_ERROR)
            error_at(s->cx, tag->loc, "'%s' is not an integer type that holds every enumerator",
                     spell(s, fixed_type));
        fixed_type = NULL;
    }
    sema_tag_attributes(tag, attributes);
    TypeKind kind = fixed_type ? fixed_type->kind : integer_for_enum(s, tag, enumerators, count);
    tag_complete_enum(s->types, tag, kind);
    lint_enumeration(&s->lint, tag, enumerators, count);
    tag->is_being_defined = false;
    for (size_t i = 0; i < count; i++)
        if (fixed_type || enumerators[i]->type != s->int_type)
            enumerators[i]->type = basic(s, kind);
}
