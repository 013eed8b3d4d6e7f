// Small pieces of IR that every check builds.
#include "device/device.h"
#include "sanitize/internal.h"

IrValue *sanitize_call(Sanitizer *s, const char *name, IrValue **arguments, size_t count) {
    IrFunction *callee = device_function(s->module, name);
    assert(count == callee->type->count);
    for (size_t i = 0; i < count; i++)
        if (!is_pointer(arguments[i]))
            arguments[i] = resized(s, arguments[i], callee->type->members[i]);
    return ir_call(&s->b, callee, arguments, count);
}

IrValue *sanitize_builtin(Sanitizer *s, const char *name, const Type *type, IrValue *argument) {
    size_t count;
    BuiltinName *builtin = builtin_lookup(s->builtins, ident_from(s->cx, name));
    const BuiltinOverload *overload = builtin_overloads(s->builtins, builtin, &count);
    while (argument && overload->parameters[0] != type) overload++;
    const IrType *result = ir_type_int(s->module, 8 * (unsigned)type_size(overload->result));
    return ir_builtin(&s->b, overload, result, &argument, !!argument);
}

IrValue *sanitize_query(Sanitizer *s, const char *name, unsigned dimension) {
    return sanitize_builtin(s, name, type_basic(&s->module->unit->types, TYPE_UINT),
                            word_value(s, dimension));
}

const char *sanitize_name(Sanitizer *s, const char *stem) {
    return arena_format(&s->cx->arena, "__cl_%s_%u", stem, s->name_count++);
}

IrBlock *sanitize_if(Sanitizer *s, IrValue *condition) {
    IrBlock *then = ir_block_create(&s->b), *after = ir_block_create(&s->b);
    ir_branch(&s->b, condition, then, after);
    ir_start_block(&s->b, then);
    return after;
}
