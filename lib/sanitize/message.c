// Reports are printed by the kernel, so they need nothing from the host.
#include "sanitize/internal.h"

void sanitize_add_text(Sanitizer *s, Message *message, const char *text) {
    for (; *text; text++) {
        if (*text == '%') LIST_PUSH(s->cx, &message->format, '%');
        LIST_PUSH(s->cx, &message->format, *text);
    }
}

static void add_number(Sanitizer *s, Message *message, IrValue *number, bool is_signed) {
    bool is_long = number->type->bits == 64;
    buffer_format(s->cx, &message->format, "%%%s%c", is_long ? "l" : "", is_signed ? 'd' : 'u');
    TypeKind kind = is_long     ? (is_signed ? TYPE_LONG : TYPE_ULONG)
                    : is_signed ? TYPE_INT
                                : TYPE_UINT;
    assert(message->count < MAX_MESSAGE_NUMBERS);
    message->arguments[++message->count] = number;
    message->types[message->count] = type_basic(&s->module->unit->types, kind);
}

void sanitize_add_numbers(Sanitizer *s, Message *message, const char *before,
                          IrValue *const *numbers, unsigned count) {
    sanitize_add_text(s, message, before);
    for (unsigned i = 0; i < count; i++) {
        sanitize_add_text(s, message, i ? ", " : count > 1 ? "(" : "");
        add_number(s, message, numbers[i], false);
    }
    if (count > 1) sanitize_add_text(s, message, ")");
}

void sanitize_add_signed(Sanitizer *s, Message *message, const char *before, IrValue *number) {
    sanitize_add_text(s, message, before);
    add_number(s, message, number, true);
}

void sanitize_add_place(Sanitizer *s, Message *message, Loc loc) {
    Place place = source_place(s->cx, loc);
    sanitize_add_text(s, message, place.file);
    buffer_format(s->cx, &message->format, ":%u:%u: ", place.line, place.column);
}

static IrValue *format_string(Sanitizer *s, const char *text) {
    IrModule *module = s->module;
    const IrType *byte = ir_type_int(module, 8);
    size_t size = strlen(text) + 1;
    IrValue **bytes = ARENA_ARRAY(&s->cx->arena, IrValue *, size);
    for (size_t i = 0; i < size; i++) bytes[i] = ir_constant(module, byte, (uint8_t)text[i]);

    const IrType *type = ir_type_array(module, byte, size);
    IrGlobal *global = ir_global_create(module, sanitize_name(s, "report"), type, SPACE_CONSTANT);
    global->initializer = ir_composite(module, type, bytes, size);
    global->alignment = 1;
    global->is_constant = true;
    return ir_element(&s->b, global->address, size_value(s, 0));
}

void sanitize_print(Sanitizer *s, Message *message) {
    Types *types = &s->module->unit->types;
    sanitize_add_text(s, message, "\n");
    message->arguments[0] = format_string(s, buffer_finish(s->cx, &message->format));
    message->types[0] = type_pointer(types, type_qualified(types, type_basic(types, TYPE_CHAR),
                                                           QUALIFIER_CONST, SPACE_CONSTANT));
    const BuiltinOverload *print =
        builtin_instantiate(s->builtins, builtin_lookup(s->builtins, ident_from(s->cx, "printf")),
                            type_basic(types, TYPE_INT), message->types, 1 + message->count);
    ir_builtin(&s->b, print, s->word, message->arguments, 1 + message->count);
}
