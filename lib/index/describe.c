// What there is to say of a symbol.
#include "index/internal.h"

#include <inttypes.h>

enum { MAX_MACRO_TEXT = 2000 };

typedef LIST(const oclcc_signature *) Signatures;

static void set_signatures(Context *cx, oclcc_description *out, Signatures *signatures) {
    out->signature_count = signatures->count;
    out->signatures = arena_copy(&cx->arena, signatures->items, signatures->count * sizeof(void *));
    LIST_RELEASE(cx, signatures);
}

static const char *signature_text(Context *cx, const oclcc_signature *signature) {
    Buffer text = {0};
    buffer_format(cx, &text, "%s(", signature->head);
    for (size_t i = 0; i < signature->parameter_count; i++)
        buffer_format(cx, &text, "%s%s", i ? ", " : "", signature->parameters[i]);
    LIST_PUSH(cx, &text, ')');
    return buffer_finish(cx, &text);
}

static const char *integer_text(Context *cx, const Type *type, uint64_t value) {
    if (type_is_signed(type) && (int64_t)value < 0)
        return arena_format(&cx->arena, "%" PRId64, (int64_t)value);
    if (value < 16) return arena_format(&cx->arena, "%" PRIu64, value);
    return arena_format(&cx->arena, "%" PRIu64 " (0x%" PRIx64 ")", value, value);
}

// ---- Places and types ----

// `start` and `end` give its extent. If they are NO_LOC, that is the name alone.
static void set_place(Index *index, oclcc_description *out, const Symbol *symbol, Loc loc,
                      Loc start, Loc end) {
    Arena *arena = &index->cx->arena;
    bool is_pasted;
    Loc name = loc ? index_name_loc(index, loc, symbol->name, &is_pasted) : NO_LOC;
    out->place = out->extent = index_token_range(index, arena, name);
    if (!out->place) return;
    const oclcc_range *extent =
        start && start <= name && name < end ? index_range(index, arena, start, end) : NULL;
    if (extent && extent->file == out->place->file) out->extent = extent;
    oclcc_symbol_kind kind = symbol->public.kind;
    bool is_function = kind == OCLCC_SYMBOL_FUNCTION || kind == OCLCC_SYMBOL_KERNEL;
    if (kind != OCLCC_SYMBOL_PARAMETER)
        out->comment =
            index_comment(index, out->extent == extent ? start : name, name, !is_function);
}

static void set_top_level_place(Index *index, oclcc_description *out, const Symbol *symbol,
                                Loc loc) {
    const TopLevel *top_level = symbol->public.is_local ? NULL : index_top_level_at(index, loc);
    set_place(index, out, symbol, loc,
              top_level ? source_file_loc(index->cx, top_level->first) : NO_LOC,
              top_level ? loc_after_token(index->cx, top_level->last) : NO_LOC);
}

static void set_layout(oclcc_description *out, const Type *type) {
    if (type->kind == TYPE_ERROR || !type_is_complete(type) || type_is_opaque(type)) return;
    out->size = type_size(type);
    out->alignment = type_alignment(type);
}

static void set_type(Index *index, oclcc_description *out, const Type *type,
                     const Decl *typedef_decl) {
    Context *cx = index->cx;
    out->type = type_declaration(cx, type, typedef_decl, "");
    const char *plain = type_declaration(cx, type, NULL, "");
    if (strcmp(plain, out->type) != 0) out->plain_type = plain;
    while (type->element && !type->tag) type = type->element;
    const Symbol *named = NULL;
    if (typedef_decl)
        named = index_symbol_of(index, &(Mention){.kind = MENTION_DECL, .target = typedef_decl});
    else if (type->tag && type->tag->loc)
        named = index_symbol(index, MENTION_TAG, type->tag, NULL);
    out->type_symbol = named ? &named->public : NULL;
}

static void set_members(Index *index, oclcc_description *out, const Type *type) {
    if (type->kind != TYPE_RECORD) return;
    const Tag *tag = type->tag;
    const oclcc_symbol **members =
        ARENA_ARRAY(&index->cx->arena, const oclcc_symbol *, tag->member_count);
    for (uint32_t i = 0; i < tag->member_count; i++)
        members[i] = &index_symbol(index, MENTION_MEMBER, &tag->members[i], tag)->public;
    out->member_count = tag->member_count;
    out->members = members;
}

static const char *tag_keyword(const Tag *tag) {
    return tag->is_enum ? "enum" : tag->is_union ? "union" : "struct";
}

// ---- What the source declares ----

static const char *variable_text(Index *index, const Decl *decl) {
    const Type *type = decl->type;
    if (decl->is_array_parameter && decl->array_bound && type->kind == TYPE_POINTER)
        type = type_array(&index->unit->types, type->element, decl->array_bound);
    return type_declaration(index->cx, type, decl->typedef_decl,
                            decl->name ? decl->name->text : "");
}

static const oclcc_signature *function_signature(Index *index, const Function *function) {
    Context *cx = index->cx;
    const Decl *decl = function->decl;
    size_t count = decl->type->count;
    const char **parameters = ARENA_ARRAY(&cx->arena, const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        parameters[i] = variable_text(index, function->parameters[i]);
    if (decl->type->is_variadic) parameters[count++] = "...";
    const char *head =
        ARENA_JOIN(&cx->arena, function->is_kernel ? "kernel " : "",
                   type_declaration(cx, decl->type->element, decl->typedef_decl, decl->name->text));
    oclcc_signature signature = {head, count, parameters, .is_available = true};
    return arena_copy(&cx->arena, &signature, sizeof signature);
}

static void describe_function(Index *index, oclcc_description *out, const Function *function) {
    Context *cx = index->cx;
    Signatures signatures = {0};
    LIST_PUSH(cx, &signatures, function_signature(index, function));
    out->declaration = signatures.items[0]->parameter_count
                           ? signature_text(cx, signatures.items[0])
                           : ARENA_JOIN(&cx->arena, signatures.items[0]->head, "(void)");
    for (size_t i = 0; i < index->unit->functions.count; i++) {
        const Function *other = index->unit->functions.items[i];
        if (other != function && other->decl->name == function->decl->name)
            LIST_PUSH(cx, &signatures, function_signature(index, other));
    }
    set_signatures(cx, out, &signatures);
    set_type(index, out, function->decl->type->element, function->decl->typedef_decl);
}

static void describe_typedef(Index *index, oclcc_description *out, const Decl *decl) {
    const Tag *tag = decl->type->tag;
    Arena *arena = &index->cx->arena;
    if (tag && tag->is_named_by_typedef && tag->name == decl->name)
        out->declaration =
            ARENA_JOIN(arena, "typedef ", tag_keyword(tag), " {...} ", decl->name->text);
    else
        out->declaration = ARENA_JOIN(arena, "typedef ", out->declaration);
    set_members(index, out, decl->type);
}

static void describe_decl(Index *index, oclcc_description *out, const Symbol *symbol) {
    const Decl *decl = symbol->target;
    if (decl->kind == DECL_ENUMERATOR)
        set_place(index, out, symbol, decl->loc, NO_LOC, NO_LOC);
    else
        set_top_level_place(index, out, symbol, decl->loc);
    if (decl->kind == DECL_FUNCTION) {
        describe_function(index, out, decl->function);
        return;
    }
    out->declaration = variable_text(index, decl);
    set_type(index, out, decl->type, decl->typedef_decl);
    if (decl->kind == DECL_ENUMERATOR) {
        out->value = integer_text(index->cx, decl->type, decl->value);
        return;
    }
    set_layout(out, decl->type);
    if (decl->kind == DECL_TYPEDEF)
        describe_typedef(index, out, decl);
    else if (decl->is_constant && decl->initializer && decl->initializer->kind == EXPR_INTEGER)
        out->value = integer_text(index->cx, decl->type, decl->initializer->integer);
}

static void describe_member(Index *index, oclcc_description *out, const Symbol *symbol) {
    Context *cx = index->cx;
    const Member *member = symbol->target;
    out->declaration =
        type_declaration(cx, member->type, member->typedef_decl, symbol->public.name);
    if (member->is_bit_field)
        out->declaration = arena_format(&cx->arena, "%s : %u", out->declaration, member->bit_width);
    set_place(index, out, symbol, member->loc, NO_LOC, NO_LOC);
    set_type(index, out, member->type, member->typedef_decl);
    set_layout(out, member->type);
    if (member->is_bit_field) out->size = (member->bit_offset + member->bit_width + 7U) / 8;
    if (out->size) out->alignment = member->alignment;
    out->offset = member->offset;
    if (!member->name) set_members(index, out, member->type);
}

static void describe_tag(Index *index, oclcc_description *out, const Symbol *symbol) {
    const Tag *tag = symbol->target;
    out->declaration = ARENA_JOIN(&index->cx->arena, tag_keyword(tag), " ", symbol->public.name);
    set_top_level_place(index, out, symbol, tag->loc);
    set_layout(out, tag->type);
    set_members(index, out, tag->type);
}

// Leaves out the blanks that line up its backslashes.
static const char *macro_body(Context *cx, const Macro *macro) {
    Buffer text = {0};
    const char *at = macro->text, *end = at + (macro->end_loc - macro->text_loc);
    for (; at < end && text.count < MAX_MACRO_TEXT; at++) {
        size_t blanks = strspn(at, " \t");
        if (blanks && at[blanks] == '\\' && at[blanks + 1] == '\n') at += blanks - 1;
        LIST_PUSH(cx, &text, *at);
    }
    if (at < end) buffer_append_string(cx, &text, " ...");
    return buffer_finish(cx, &text);
}

static void describe_macro(Index *index, oclcc_description *out, const Symbol *symbol) {
    Context *cx = index->cx;
    const Macro *macro = symbol->detail;
    const char *head = symbol->public.name;
    if (macro->is_function) {
        const char **names = ARENA_ARRAY(&cx->arena, const char *, macro->parameter_count);
        for (size_t i = 0; i < macro->parameter_count; i++) names[i] = macro->parameters[i]->text;
        if (macro->is_variadic) names[macro->parameter_count - 1] = "...";
        oclcc_signature signature = {head, macro->parameter_count, names, .is_available = true};
        Signatures signatures = {0};
        LIST_PUSH(cx, &signatures, arena_copy(&cx->arena, &signature, sizeof signature));
        set_signatures(cx, out, &signatures);
        head = signature_text(cx, &signature);
    }
    out->declaration = ARENA_JOIN(&cx->arena, "#define ", head, macro_body(cx, macro));
    set_place(index, out, symbol, macro->loc, macro->loc, macro->end_loc);
}

// ---- What the language provides ----

static const char *requirement_text(Context *cx, Requirement requirement) {
    const uint8_t *more = requirement.more_features;
    const uint8_t features[] = {
        requirement.feature, requirement.second_feature, more[0], more[1], more[2], more[3]};
    Buffer text = {0};
    if (requirement.version > CL_1_0)
        buffer_format(cx, &text, "OpenCL C %u.%u", requirement.version / 100U,
                      requirement.version / 10U % 10);
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (!features[i]) continue;
        Feature extension = feature_extension(features[i]);
        buffer_format(cx, &text, "%s%s", text.count ? ", " : "", feature_name(features[i]));
        if (extension && extension != features[i])
            buffer_format(cx, &text, " (%s)", feature_name(extension));
    }
    return text.count ? buffer_finish(cx, &text) : NULL;
}

static void set_requirement(Context *cx, oclcc_description *out, Requirement requirement) {
    out->requirement = requirement_text(cx, requirement);
    if (!requirement_met(cx, requirement)) out->obstacle = requirement_explain(cx, requirement);
}

static const oclcc_signature *builtin_signature(Context *cx, const Symbol *symbol,
                                                const BuiltinSignature *spelled) {
    const char *result = spelled->result;
    oclcc_signature signature = {
        ARENA_JOIN(&cx->arena, result, strchr(result, '*') ? "" : " ", symbol->public.name),
        spelled->count,
        spelled->parameters,
        spelled->legend,
        requirement_text(cx, spelled->requirement),
        spelled->is_available};
    return arena_copy(&cx->arena, &signature, sizeof signature);
}

static void describe_builtin(Index *index, oclcc_description *out, const Symbol *symbol) {
    Context *cx = index->cx;
    BuiltinName *builtin = builtin_lookup(index->unit->builtins, symbol->name);
    set_requirement(cx, out, builtin->requirement);
    if (builtin->kind != BUILTIN_FUNCTION) {
        out->type = type_declaration(cx, builtin->type, NULL, "");
        if (builtin->kind == BUILTIN_TYPE) set_layout(out, builtin->type);
        if (builtin->is_size_type) out->plain_type = out->type;
        if (builtin->kind == BUILTIN_CONSTANT)
            out->value = integer_text(cx, builtin->type, builtin->value);
        return;
    }
    BuiltinSignatures spelled = {0};
    Signatures signatures = {0};
    builtin_spell_signatures(index->unit->builtins, builtin, &spelled);
    for (size_t i = 0; i < spelled.count; i++)
        LIST_PUSH(cx, &signatures, builtin_signature(cx, symbol, &spelled.items[i]));
    out->type = spelled.items[0].result;
    out->declaration = signature_text(cx, signatures.items[0]);
    set_signatures(cx, out, &signatures);
    LIST_RELEASE(cx, &spelled);
}

static void describe_predefined(Index *index, oclcc_description *out, const Symbol *symbol) {
    PredefinedMacro macro;
    out->is_undefined = !builtin_predefined_macro(index->cx, symbol->name, &macro);
    if (out->is_undefined) return;
    out->declaration = ARENA_JOIN(&index->cx->arena, "#define ", symbol->public.name,
                                  macro.is_function || macro.dynamic ? "" : " ", macro.text);
    set_requirement(index->cx, out, macro.requirement);
}

const oclcc_description *index_describe(Index *index, const oclcc_symbol *symbol) {
    Symbol *own = (Symbol *)symbol;
    if (own->description) return own->description;
    Arena *arena = &index->cx->arena;
    oclcc_description *out = ARENA_NEW(arena, oclcc_description);
    out->declaration = symbol->name;
    switch (own->kind) {
    case MENTION_DECL: describe_decl(index, out, own); break;
    case MENTION_MEMBER: describe_member(index, out, own); break;
    case MENTION_TAG: describe_tag(index, out, own); break;
    case MENTION_MACRO:
        (own->detail ? describe_macro : describe_predefined)(index, out, own);
        break;
    case SYMBOL_BUILTIN: describe_builtin(index, out, own); break;
    case MENTION_LABEL:
        set_place(index, out, own, ((const Label *)own->target)->loc, NO_LOC, NO_LOC);
        break;
    case MENTION_SWIZZLE:
        out->declaration = type_declaration(index->cx, own->detail, NULL, symbol->name);
        set_type(index, out, own->detail, NULL);
        break;
    case MENTION_FILE:
        out->place = out->extent =
            arena_copy(arena, &(oclcc_range){symbol->name, 1, 1, 1, 1, NULL}, sizeof(oclcc_range));
        break;
    default: assert(own->kind == SYMBOL_KEYWORD);
    }
    return own->description = out;
}

const oclcc_signature *index_overload(Index *index, const oclcc_mention *mention) {
    const Mention *noted = ((const FoundMention *)mention)->noted;
    const Symbol *symbol = (const Symbol *)mention->symbol;
    if (!noted || !noted->detail || symbol->kind != SYMBOL_BUILTIN) return NULL;
    BuiltinName *builtin = ((const Decl *)noted->target)->builtin;
    if (builtin->kind != BUILTIN_FUNCTION || builtin->form != FORM_OVERLOADS) return NULL;
    // The signature is kept, so that asking again takes no more memory.
    void **slot = table_slot_for(index->cx, &index->overloads, (uintptr_t)noted->detail);
    if (!*slot) {
        BuiltinSignature spelled =
            builtin_spell_overload(index->unit->builtins, builtin, noted->detail);
        *slot = (void *)builtin_signature(index->cx, symbol, &spelled);
    }
    return *slot;
}
