// Inline PTX: checks the constraints and the text, and fits the operands to their registers.
// lib/ptx/assembly.c describes the form that it is left in.
#include "codegen/lower.h"
#include "source/diagnostic.h"

#include <stdlib.h>

typedef struct {
    char letter[2];
    uint8_t width; // 0 for a constant
} Constraint;

static const Constraint constraints[] = {{"h", 16}, {"r", 32}, {"l", 64},
                                         {"f", 32}, {"d", 64}, {"n", 0}};

static const Constraint *find_constraint(const char *text, bool is_output) {
    text += strspn(text, "=+&%");
    for (size_t i = 0; i < COUNT_OF(constraints); i++) {
        const Constraint *constraint = &constraints[i];
        if (strcmp(strcmp(text, "i") == 0 ? "n" : text, constraint->letter) == 0)
            return is_output && !constraint->width ? NULL : constraint;
    }
    return NULL;
}

static bool is_resized(const IrType *type) {
    return type->kind == IR_TYPE_INT || type->kind == IR_TYPE_POINTER;
}

// Integers and pointers are extended or cut to fit. All else must have the register's size.
static const Constraint *check_operand(Codegen *g, const Assembly *assembly, uint32_t index) {
    const AssemblyOperand *operand = &assembly->operands[index];
    const Constraint *constraint =
        find_constraint(operand->constraint, index < assembly->output_count);
    if (!constraint) {
        error_at(g->cx, operand->value->first, "'%s' is not a constraint of PTX",
                 operand->constraint);
        return NULL;
    }
    const IrType *type = codegen_type(g, operand->value->type);
    bool is_floating = *constraint->letter == 'f' || *constraint->letter == 'd';
    bool fits = constraint->width ? type->size * 8 == constraint->width : type->lanes == 1;
    if (is_resized(type) ? !is_floating || fits
                         : ir_type_is_number(ir_type_lane(type)) && type->lanes != 3 && fits)
        return constraint;
    error_at(g->cx, operand->value->first,
             "the type of this operand does not suit the constraint '%s'", operand->constraint);
    return NULL;
}

static IrValue *resize(Codegen *g, IrValue *value, const IrType *type, bool is_signed) {
    if (value->type == type) return value;
    IrOp extension = is_signed ? IR_SIGN_EXTEND : IR_ZERO_EXTEND;
    return ir_convert(&g->b, type->bits < value->type->bits ? IR_TRUNCATE : extension, value, type);
}

static IrValue *to_register(Codegen *g, IrValue *value, const Type *type,
                            const Constraint *constraint) {
    if (!constraint->width && value->type->kind == IR_TYPE_FLOAT) return value;
    const IrType *bits = ir_type_int(g->module, constraint->width ? constraint->width : 64);
    if (!is_resized(value->type)) return ir_convert(&g->b, IR_BITCAST, value, bits);
    return resize(g, codegen_address_bits(g, value), bits, type_is_signed(type));
}

static IrValue *from_register(Codegen *g, IrValue *value, const Type *source_type) {
    const IrType *type = codegen_type(g, source_type);
    if (type->kind == IR_TYPE_INT) return resize(g, value, type, type_is_signed(source_type));
    if (type->kind != IR_TYPE_POINTER) return ir_convert(&g->b, IR_BITCAST, value, type);
    value = resize(g, value, g->module->size_type, false);
    return ir_convert(&g->b, IR_INTEGER_TO_POINTER, value, type);
}

// Reads "12" or "[name]". Gives the number of operands if there is no such one.
static size_t read_reference(const Assembly *assembly, const char **text) {
    if (**text != '[') {
        char *end;
        size_t index = strtoul(*text, &end, 10);
        *text = end;
        return MIN(index, assembly->count);
    }
    const char *name = *text + 1;
    size_t length = strcspn(name, "]"), index = 0;
    *text = name + length + (name[length] != 0);
    for (; index < assembly->count; index++) {
        const Ident *given = assembly->operands[index].name;
        if (given && given->length == length && memcmp(given->text, name, length) == 0) break;
    }
    return index;
}

// As in NVIDIA's compiler, a register such as %laneid needs no second '%'.
static const char *rewrite_text(Codegen *g, const Stmt *stmt) {
    const Assembly *assembly = stmt->assembly;
    Buffer text = {0};
    for (const char *at = assembly->text; *at;) {
        const char *start = at++;
        LIST_PUSH(g->cx, &text, *start);
        if (*start != '%') continue;
        if (assembly->is_basic || !*at || !strchr("%=[0123456789", *at)) {
            LIST_PUSH(g->cx, &text, '%');
        } else if (*at == '%' || *at == '=') {
            LIST_PUSH(g->cx, &text, *at++);
        } else {
            size_t index = read_reference(assembly, &at);
            if (index == assembly->count)
                error_at(g->cx, stmt->loc, "the inline assembly has no operand '%.*s'",
                         (int)(at - start), start);
            buffer_format(g->cx, &text, "[%zu]", index);
        }
    }
    return buffer_finish(g->cx, &text);
}

void codegen_ptx_assembly(Codegen *g, const Stmt *stmt) {
    const Assembly *source = stmt->assembly;
    Arena *arena = &g->cx->arena;
    uint32_t output_count = source->output_count, count = source->count;
    unsigned earlier_errors = g->cx->error_count;
    const Constraint **checked = ARENA_ARRAY(arena, const Constraint *, count);
    for (uint32_t i = 0; i < count; i++) {
        int tied = i < output_count ? -1 : assembly_tied_output(&source->operands[i]);
        checked[i] = tied < 0 ? check_operand(g, source, i) : checked[tied];
    }
    const char *text = rewrite_text(g, stmt);
    if (g->cx->error_count > earlier_errors) return;

    // An output with '+' is also one more input, after those that the text can name.
    const char **letters = ARENA_ARRAY(arena, const char *, count + output_count);
    IrValue **values = ARENA_ARRAY(arena, IrValue *, count + output_count);
    const IrType **types = ARENA_ARRAY(arena, const IrType *, output_count);
    Lvalue *outputs = ARENA_ARRAY(arena, Lvalue, output_count);
    for (uint32_t i = 0; i < source->count; i++) {
        const AssemblyOperand *operand = &source->operands[i];
        const Type *type = operand->value->type;
        int tied = assembly_tied_output(operand);
        letters[i] = tied < 0 ? checked[i]->letter : arena_format(arena, "%d", tied);
        if (i >= output_count) {
            values[i] = to_register(g, codegen_value(g, operand->value), type, checked[i]);
            continue;
        }
        outputs[i] = codegen_lvalue(g, operand->value);
        types[i] = ir_type_int(g->module, checked[i]->width);
        if (*operand->constraint != '+') continue;
        letters[count] = arena_format(arena, "%u", i);
        values[count++] = to_register(g, codegen_load_lvalue(g, &outputs[i]), type, checked[i]);
    }

    IrAssembly *assembly = ARENA_NEW(arena, IrAssembly);
    *assembly = (IrAssembly){text, letters, types, output_count,
                             source->is_volatile || source->clobbers_memory};
    g->b.loc = stmt->loc;
    ir_assembly(&g->b, assembly, values + output_count, count - output_count, values);
    for (uint32_t i = 0; i < output_count; i++)
        codegen_store_lvalue(g, &outputs[i],
                             from_register(g, values[i], source->operands[i].value->type));
}
