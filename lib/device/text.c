// Writes a round's text: pieces with their macros, each after the helpers that it names, and the
// wrappers that take vectors apart and widen halves.
#include "device/library.h"

enum { MAX_PARAMETERS = 16 };

// An overload of a built-in. Its types need not come from one unit.
typedef struct {
    const BuiltinOverload *builtin;
    const Type *result, *parameters[MAX_PARAMETERS];
    unsigned liberties;
} Signature;

static void write_parts(DeviceLibrary *library, const char *const *parts) {
    for (; *parts; parts++) buffer_append_string(library->cx, &library->text, *parts);
}

#define WRITE(library, ...) write_parts(library, (const char *const[]){__VA_ARGS__, NULL})

static void write_macro(DeviceLibrary *library, const char *name, const char *value) {
    WRITE(library, "#undef ", name, "\n#define ", name, " ", value, "\n");
}

static const char *digit_text(unsigned digit) {
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7",
                                     "8", "9", "a", "b", "c", "d", "e", "f"};
    return digits[digit];
}

static Types *program_types(const DeviceLibrary *library) { return &library->module->unit->types; }

static const char *kind_name(const DeviceLibrary *library, TypeKind kind) {
    return type_name(library->cx, type_basic(program_types(library), kind));
}

static bool is_word_byte(char c) {
    return ((c | 32) >= 'a' && (c | 32) <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

static void write_piece(DeviceLibrary *library, DevicePiece *piece, TypeKind kind,
                        const Signature *signature, const char *function);

static void write_helper(DeviceLibrary *library, DevicePiece *piece, TypeKind kind) {
    if (!piece->kinds) kind = TYPE_VOID;
    if (piece->written_kinds >> kind & 1) return;
    piece->written_kinds |= 1U << kind;
    write_piece(library, piece, kind, NULL, NULL);
}

static void write_named_helper(DeviceLibrary *library, const char *name) {
    DevicePiece *piece = device_find_helper(&library->pieces, device_span(name), TYPE_VOID);
    assert(piece);
    write_helper(library, piece, TYPE_VOID);
}

// A helper that depends on the type has the type added to its name, by a macro.
static void write_dependencies(DeviceLibrary *library, const DevicePiece *piece, TypeKind kind) {
    Arena *arena = &library->cx->arena;
    for (const char *at = piece->text.start; at < piece->text.end; at++) {
        DeviceSpan word = {at, at};
        while (is_word_byte(*word.end)) word.end++;
        at = word.end;
        if (device_span_length(word) < 3) continue;
        DevicePiece *helper = device_find_helper(&library->pieces, word, kind);
        if (!helper) continue;
        write_helper(library, helper, kind);
        if (!helper->kinds) continue;
        const char *name = arena_string(arena, word.start, device_span_length(word));
        write_macro(library, name, ARENA_JOIN(arena, name, "_", kind_name(library, kind)));
    }
}

static const Type *first_type(const Signature *signature) {
    return signature->builtin->count ? signature->parameters[0] : signature->result;
}

// The lanes of the result or, if that is no vector, of the first parameter or what it points to.
static unsigned lane_count(const Signature *signature) {
    const Type *type = signature->result->lanes > 1 ? signature->result : first_type(signature);
    return (type->kind == TYPE_POINTER ? type->element : type)->lanes;
}

static void write_signature_macros(DeviceLibrary *library, const Signature *signature) {
    static const char roundings[][5] = {[ROUNDING_RTE] = "_rte",
                                        [ROUNDING_RTZ] = "_rtz",
                                        [ROUNDING_RTP] = "_rtp",
                                        [ROUNDING_RTN] = "_rtn"};
    static const char parameters[][3] = {"T", "T2", "T3", "T4"};
    Context *cx = library->cx;
    for (unsigned i = 0; i < MIN(signature->builtin->count, COUNT_OF(parameters)); i++) {
        const Type *type = signature->parameters[i];
        write_macro(library, parameters[i], type_name(cx, type));
        if (type->kind == TYPE_POINTER)
            write_macro(library, ARENA_JOIN(&cx->arena, "SPACE", digit_text(i + 1)),
                        space_name(type->element->space));
    }
    write_macro(library, "R", type_name(cx, signature->result));
    write_macro(library, "NAME", signature->builtin->name);
    write_macro(library, "ROUNDING", roundings[signature->builtin->parts.rounding]);
    write_macro(library, "LANES", arena_format(&cx->arena, "%u", lane_count(signature)));
}

static void write_piece(DeviceLibrary *library, DevicePiece *piece, TypeKind kind,
                        const Signature *signature, const char *function) {
    write_dependencies(library, piece, kind);
    write_macro(library, "S", kind_name(library, kind));
    if (signature) {
        write_signature_macros(library, signature);
        write_macro(library, "BODY", function);
    } else {
        write_macro(library, "T", "S");
    }
#ifndef NDEBUG
    WRITE(library, device_line_directive(library->cx, piece));
#endif
    buffer_append(library->cx, &library->text, piece->text.start, device_span_length(piece->text));
}

void device_write_helper(DeviceLibrary *library, const char *name) {
    write_named_helper(library, "prelude");
    write_named_helper(library, name);
}

// The number that the first parameter is, holds or points to; TYPE_VOID if there is none.
static TypeKind subject_kind(const Signature *signature) {
    const Type *type = first_type(signature);
    while (type->element) type = type->element;
    return type_is_arithmetic(type) ? (TypeKind)type->kind : TYPE_VOID;
}

// Such as "sincos_float4___globalfloat4P_".
static const char *function_name(Context *cx, const Signature *signature) {
    const char *types = type_list_name(cx, signature->parameters, signature->builtin->count);
    const char *liberty = signature->liberties ? digit_text(signature->liberties) : "";
    char *name = ARENA_JOIN(&cx->arena, signature->builtin->name, "_", types, "_", liberty);
    char *end = name;
    for (const char *c = name; *c; c++)
        if (*c != ' ') *end++ = (char)(is_word_byte(*c) ? *c : *c == '*' ? 'P' : '_');
    *end = '\0';
    return name;
}

typedef const Type *TypeChange(Types *types, const Type *type);

static const Type *to_lane(Types *types, const Type *type) {
    (void)types;
    return type_lane(type);
}

static const Type *to_float(Types *types, const Type *type) {
    return type_lane(type)->kind == TYPE_HALF ? type_vector(types, TYPE_FLOAT, type->lanes) : type;
}

// What a wrapper calls. A pointer is for a second result, which goes through a private variable.
static Signature inner_signature(Types *types, Signature signature, TypeChange *change) {
    signature.result = change(types, signature.result);
    for (size_t i = 0; i < signature.builtin->count; i++) {
        const Type *type = signature.parameters[i];
        if (type->kind != TYPE_POINTER) {
            signature.parameters[i] = change(types, type);
            continue;
        }
        const Type *target = change(types, type->element->bare);
        signature.parameters[i] =
            type_pointer(types, type_vector(types, type_lane(target)->kind, target->lanes));
    }
    return signature;
}

// The type of the second result, or NULL.
static const Type *second_result(const Signature *signature) {
    const Type *last = signature->parameters[signature->builtin->count - 1];
    return last->kind == TYPE_POINTER ? last->element->bare : NULL;
}

// The parameters are a0, a1 and so on. A second result goes from `part` to `second`.
static void open_wrapper(DeviceLibrary *library, const char *name, const Signature *outer,
                         const Signature *inner) {
    Context *cx = library->cx;
    WRITE(library, type_name(cx, outer->result), " ", name, "(");
    for (unsigned i = 0; i < outer->builtin->count; i++)
        WRITE(library, i ? ", " : "", type_name(cx, outer->parameters[i]), " a", digit_text(i));
    WRITE(library, ") {\n", type_name(cx, outer->result), " result;\n");
    if (second_result(outer))
        WRITE(library, type_name(cx, second_result(outer)), " second;\n",
              type_name(cx, second_result(inner)), " part;\n");
}

static void close_wrapper(DeviceLibrary *library, const Signature *outer) {
    if (second_result(outer))
        WRITE(library, "*a", digit_text(outer->builtin->count - 1), " = second;\n");
    WRITE(library, "return result;\n}\n");
}

static void write_lane_calls(DeviceLibrary *library, const Signature *outer, const char *callee) {
    for (unsigned lane = 0; lane < outer->result->lanes; lane++) {
        WRITE(library, "result.s", digit_text(lane), " = ", callee, "(");
        for (unsigned i = 0; i < outer->builtin->count; i++) {
            const Type *type = outer->parameters[i];
            if (i) WRITE(library, ", ");
            if (type->kind == TYPE_POINTER)
                WRITE(library, "&part");
            else
                WRITE(library, "a", digit_text(i), type->lanes > 1 ? ".s" : NULL, digit_text(lane));
        }
        WRITE(library, ");\n");
        if (second_result(outer)) WRITE(library, "second.s", digit_text(lane), " = part;\n");
    }
}

static void write_widened_call(DeviceLibrary *library, const Signature *outer,
                               const Signature *inner, const char *callee) {
    Context *cx = library->cx;
    WRITE(library, "result = convert_", type_name(cx, outer->result), "(", callee, "(");
    for (unsigned i = 0; i < outer->builtin->count; i++) {
        const Type *type = inner->parameters[i];
        if (i) WRITE(library, ", ");
        if (type->kind == TYPE_POINTER)
            WRITE(library, "&part");
        else
            WRITE(library, "convert_", type_name(cx, type), "(a", digit_text(i), ")");
    }
    WRITE(library, "));\n");
    if (second_result(outer))
        WRITE(library, "second = convert_", type_name(cx, second_result(outer)), "(part);\n");
}

static const char *write_instance(DeviceLibrary *library, Signature signature) {
    Context *cx = library->cx;
    const BuiltinOverload *builtin = signature.builtin;
    TypeKind kind = subject_kind(&signature);
    DevicePiece *piece =
        device_find_body(&library->pieces, builtin->name, kind, signature.liberties);
    // The options relax only float, and what work-items do together is not the same in float.
    bool is_widened = !piece && kind == TYPE_HALF && !builtin_is_convergent(builtin) &&
                      signature.parameters[0]->kind != TYPE_POINTER;
    if (is_widened) piece = device_find_body(&library->pieces, builtin->name, TYPE_FLOAT, 0);
    if (!piece) return NULL;
    signature.liberties = piece->liberty;

    const Ident *name = ident_from(cx, function_name(cx, &signature));
    void **slot = table_slot_for(cx, &library->instances, (uintptr_t)name);
    if (*slot) return name->text;
    *slot = (void *)name;
    write_named_helper(library, "prelude");
    if (!is_widened && (piece->takes_vectors || signature.result->lanes == 1)) {
        write_piece(library, piece, kind, &signature, name->text);
        return name->text;
    }

    Signature inner =
        inner_signature(program_types(library), signature, is_widened ? to_float : to_lane);
    const char *callee = write_instance(library, inner);
    open_wrapper(library, name->text, &signature, &inner);
    if (is_widened)
        write_widened_call(library, &signature, &inner, callee);
    else
        write_lane_calls(library, &signature, callee);
    close_wrapper(library, &signature);
    return name->text;
}

const char *device_write_body(DeviceLibrary *library, const BuiltinOverload *overload,
                              unsigned liberties) {
    if (overload->form != FORM_OVERLOADS) return NULL;
    assert(overload->count <= MAX_PARAMETERS);
    Signature signature = {.builtin = overload, .result = overload->result, .liberties = liberties};
    for (size_t i = 0; i < overload->count; i++) signature.parameters[i] = overload->parameters[i];
    return write_instance(library, signature);
}
