// Signatures for people. A row's own notation (builtins/row.h) says which types vary together, and
// which are spelled by a name such as size_t; its overloads give the rest.
#include "builtins/internal.h"

enum { MOST_TERMS = 15 };

typedef struct {
    Context *cx;
    const BuiltinRow *row;
    const char *terms[MOST_TERMS]; // the result, then the parameters
    OverloadList overloads;
} RowText;

static bool read_row(Builtins *builtins, const BuiltinName *name, size_t index, RowText *text) {
    text->cx = builtins->types->cx;
    text->overloads.count = 0;
    text->row = builtin_expand_row(builtins, name, index, &text->overloads);
    const char *rest = text->row ? text->row->signature : "";
    for (size_t i = 0; *rest; i++, rest++) {
        size_t length = strcspn(rest, "(,?|)");
        text->terms[i] = arena_string(&text->cx->arena, rest, length);
        rest += length;
    }
    return text->row != NULL;
}

static const Type *type_at(const BuiltinOverload *overload, size_t term) {
    return term ? overload->parameters[term - 1] : overload->result;
}

static const char *last_word(const char *term) {
    const char *space = strrchr(term, ' ');
    return space ? space + 1 : term;
}

static bool is_one_of(const char *word, size_t length, const char *list) {
    for (; *list; list += strcspn(list, " ") + 1)
        if (!strncmp(list, word, length) && list[length] == ' ') return true;
    return false;
}

// Whether the term names one type, and so need not be looked up in an overload.
static bool is_literal(const char *term) {
    const char *base = last_word(term);
    return !strpbrk(base, "TSDIUWRN") &&
           !is_one_of(base, strlen(base), "image texel coordinate position gradient extent ");
}

static const struct {
    char letter;
    const char *name, *meaning;
} generic_types[] = {
    {'T', "gentype", NULL},
    {'S', "sgentype", "its element"},
    {'I', "igentype", "signed integers of its size and length"},
    {'U', "ugentype", "unsigned integers of its size and length"},
    {'W', "wgentype", "integers twice as wide"},
    {'R', "rgentype", "int for a scalar, or else signed integers of its size and length"},
};

// "volatile shared atomic T*" gives "volatile atomic_gentype *". `used` gains a bit for each of
// generic_types.
static const char *spell_term(Context *cx, const char *term, unsigned *used) {
    Buffer text = {0};
    for (const char *base = last_word(term); term < base; term++) {
        size_t length = strcspn(term, " ");
        if (!is_one_of(term, length, "any shared own each generic ")) {
            buffer_append(cx, &text, term, length);
            LIST_PUSH(cx, &text, is_one_of(term, length, "atomic ") ? '_' : ' ');
        }
        term += length;
    }
    for (size_t i = 0; i < COUNT_OF(generic_types); i++) {
        if (*term != generic_types[i].letter) continue;
        buffer_append_string(cx, &text, generic_types[i].name);
        *used |= 1U << i;
        term++;
        break;
    }
    for (; *term; term++) {
        if (*term == '*') LIST_PUSH(cx, &text, ' ');
        LIST_PUSH(cx, &text, *term == 'N' ? 'n' : *term);
    }
    return buffer_finish(cx, &text);
}

static const char *explain_generic_types(const RowText *text, unsigned used, Types *types) {
    Context *cx = text->cx;
    uint32_t set = text->row->types;
    unsigned lanes = MAX(text->overloads.items[0].parts.lanes, 1);
    Buffer legend = {0};
    buffer_append_string(cx, &legend, "gentype: ");
    if (set & VECTORS && !(set & WIDTH_1)) buffer_append_string(cx, &legend, "a vector of ");
    for (uint32_t rest = set & NUMBERS; rest;) {
        TypeKind kind = TYPE_CHAR + __builtin_ctz(rest);
        rest &= rest - 1;
        buffer_append_string(cx, &legend, type_name(cx, type_vector(types, kind, lanes)));
        buffer_append_string(cx, &legend, !rest ? "" : rest & (rest - 1) ? ", " : " or ");
    }
    if (set & VECTORS && set & WIDTH_1) buffer_append_string(cx, &legend, ", or a vector of them");
    if (set & VECTORS && (set & VECTORS) != VECTORS)
        buffer_append_string(cx, &legend,
                             !(set & WIDTH_3) ? " with 2, 4, 8 or 16 components"
                             : set & WIDTH_2  ? " with up to 4 components"
                                              : " with 3 or 4 components");
    for (size_t i = 1; i < COUNT_OF(generic_types); i++)
        if (used >> i & 1)
            buffer_format(cx, &legend, "; %s: %s", generic_types[i].name, generic_types[i].meaning);
    return buffer_finish(cx, &legend);
}

static bool varies(const RowText *text, const BuiltinOverload *model, size_t term) {
    for (size_t i = 0; i < text->overloads.count; i++) {
        const BuiltinOverload *other = &text->overloads.items[i];
        if (other->count == model->count && type_at(other, term) != type_at(model, term))
            return true;
    }
    return false;
}

// With `is_generic`, it stands for all the row's overloads with as many parameters as `model`.
static BuiltinSignature spell_signature(Builtins *builtins, const RowText *text,
                                        const BuiltinOverload *model, bool is_generic) {
    Context *cx = text->cx;
    const char **terms = ARENA_ARRAY(&cx->arena, const char *, model->count + 1);
    unsigned used = 0;
    for (size_t i = 0; i <= model->count; i++)
        terms[i] = is_literal(text->terms[i]) || (is_generic && varies(text, model, i))
                       ? spell_term(cx, text->terms[i], &used)
                       : type_declaration(cx, type_at(model, i), NULL, "");
    // This stands for an image with any access.
    if (model->count && !strcmp(text->terms[1], "image")) terms[1] = last_word(terms[1]);
    BuiltinSignature signature = {terms[0],           terms + 1,
                                  model->count,       NULL,
                                  model->requirement, requirement_met(cx, model->requirement)};
    if (!is_generic) return signature;
    if (used) signature.legend = explain_generic_types(text, used, builtins->types);
    // What only some of its types need, such as cl_khr_fp16, is left out.
    signature.requirement =
        (Requirement){text->row->version, text->row->features[0], text->row->features[1], {0}};
    for (size_t i = 0; i < text->overloads.count; i++)
        signature.is_available |= text->overloads.items[i].count == model->count &&
                                  requirement_met(cx, text->overloads.items[i].requirement);
    return signature;
}

// Whether `overload` starts a signature: an image's shape has its own, but its access has not.
static bool starts_signature(const RowText *text, const BuiltinOverload *overload) {
    const BuiltinOverload *first = text->overloads.items;
    if (text->row->types & ALL_IMAGES)
        return overload->parameters[0]->access == first->parameters[0]->access;
    for (; first < overload; first++)
        if (first->count == overload->count) return false;
    return true;
}

static void add_special(Builtins *builtins, const BuiltinName *name,
                        BuiltinSignatures *signatures) {
    // Each line is a result and the parameters, with commas between.
    static const char *const forms[] = {
        [FORM_PRINTF] = "int,constant char *,...\n",
        [FORM_REINTERPRET] = ",gentype\n",
        [FORM_TO_SPACE] = "gentype *,gentype *\n",
        [FORM_READ_PIPE] = "int,read_only pipe gentype,gentype *\n"
                           "int,read_only pipe gentype,reserve_id_t,uint,gentype *\n",
        [FORM_WRITE_PIPE] = "int,write_only pipe gentype,const gentype *\n"
                            "int,write_only pipe gentype,reserve_id_t,uint,const gentype *\n",
        [FORM_RESERVE_READ_PIPE] = "reserve_id_t,read_only pipe gentype,uint\n",
        [FORM_RESERVE_WRITE_PIPE] = "reserve_id_t,write_only pipe gentype,uint\n",
        [FORM_COMMIT_READ_PIPE] = "void,read_only pipe gentype,reserve_id_t\n",
        [FORM_COMMIT_WRITE_PIPE] = "void,write_only pipe gentype,reserve_id_t\n",
        [FORM_PIPE_QUERY] = "uint,pipe gentype\n",
        [FORM_ENQUEUE_KERNEL] = "int,queue_t,kernel_enqueue_flags_t,ndrange_t,block,...\n"
                                "int,queue_t,kernel_enqueue_flags_t,ndrange_t,uint,"
                                "const clk_event_t *,clk_event_t *,block,...\n",
        [FORM_KERNEL_QUERY] = "uint,block\n",
        [FORM_KERNEL_NDRANGE_QUERY] = "uint,ndrange_t,block\n",
    };
    Context *cx = builtins->types->cx;
    for (const char *rest = forms[name->form]; *rest;) {
        const char **terms = ARENA_ARRAY(&cx->arena, const char *, MOST_TERMS);
        size_t count = 0;
        do {
            size_t length = strcspn(rest, ",\n");
            terms[count++] = arena_string(&cx->arena, rest, length);
            rest += length;
        } while (*rest++ == ',');
        const char *result = name->form == FORM_REINTERPRET ? name->name + strlen("as_") : terms[0];
        LIST_PUSH(cx, signatures,
                  (BuiltinSignature){result, terms + 1, count - 1, NULL, name->requirement,
                                     requirement_met(cx, name->requirement)});
    }
}

void builtin_spell_signatures(Builtins *builtins, BuiltinName *name,
                              BuiltinSignatures *signatures) {
    if (name->form != FORM_OVERLOADS) {
        add_special(builtins, name, signatures);
        return;
    }
    RowText text = {0};
    for (size_t row = 0; read_row(builtins, name, row, &text); row++) {
        bool is_generic = !(text.row->types & ALL_IMAGES);
        for (size_t i = 0; i < text.overloads.count; i++)
            if (starts_signature(&text, &text.overloads.items[i]))
                LIST_PUSH(text.cx, signatures,
                          spell_signature(builtins, &text, &text.overloads.items[i], is_generic));
    }
    LIST_RELEASE(text.cx, &text.overloads);
}

static bool has_overload(const RowText *text, const BuiltinOverload *wanted) {
    for (size_t i = 0; i < text->overloads.count; i++) {
        const BuiltinOverload *overload = &text->overloads.items[i];
        if (overload->count == wanted->count &&
            !memcmp(overload->parameters, wanted->parameters, wanted->count * sizeof(Type *)))
            return true;
    }
    return false;
}

BuiltinSignature builtin_spell_overload(Builtins *builtins, BuiltinName *name,
                                        const BuiltinOverload *overload) {
    assert(name->form == FORM_OVERLOADS);
    RowText text = {0};
    for (size_t row = 0; read_row(builtins, name, row, &text) && !has_overload(&text, overload);)
        row++;
    assert(text.row);
    LIST_RELEASE(text.cx, &text.overloads);
    return spell_signature(builtins, &text, overload, false);
}
