// The module's functions and variables: their names and linkage.
#include "ast/link_name.h"
#include "codegen/lower.h"
#include "source/diagnostic.h"

static bool claim_name(Codegen *g, const char *name) {
    void **slot = table_slot_for(g->cx, &g->names, (uintptr_t)ident_from(g->cx, name));
    if (*slot) return false;
    *slot = (void *)name;
    return true;
}

const char *codegen_unique_name(Codegen *g, const char *name) {
    const char *candidate = name;
    while (!claim_name(g, candidate))
        candidate = arena_format(&g->cx->arena, "%s.%u", name, ++g->name_suffix);
    return candidate;
}

// Others link to this name, so it cannot change.
static const char *exact_name(Codegen *g, const char *name, Loc loc) {
    if (!claim_name(g, name)) error_at(g->cx, loc, "two symbols have the link name '%s'", name);
    return name;
}

static Linkage linkage_of(const Codegen *g, const Decl *decl) {
    if (!decl->is_defined) return LINKAGE_IMPORT;
    return decl->is_external && g->cx->config->export_functions ? LINKAGE_EXPORT : LINKAGE_INTERNAL;
}

static Linkage function_linkage(const Codegen *g, const Function *function) {
    if (function->is_block || (function->is_inline_definition && function->decl->is_defined))
        return function->is_kernel ? LINKAGE_EXPORT : LINKAGE_INTERNAL;
    if (function->is_kernel && function->decl->is_defined) return LINKAGE_EXPORT;
    return linkage_of(g, function->decl);
}

static const char *function_name(Codegen *g, const Function *function) {
    return function->is_block ? codegen_block_name(g, function)
                              : function_link_name(g->cx, function);
}

IrFunction *codegen_function_symbol(Codegen *g, Function *function) {
    Decl *decl = function->decl;
    if (decl->lowered) return decl->lowered;

    Linkage linkage = function_linkage(g, function);
    if (linkage == LINKAGE_IMPORT) {
        Function *actual = unit_resolve_prototype(g->unit, function);
        if (actual != function && codegen_signature(g, actual) == codegen_signature(g, function))
            return decl->lowered = codegen_function_symbol(g, actual);
        // The definition takes the name first, so that a prototype of another type is refused.
        if (actual->decl->is_defined) codegen_function_symbol(g, actual);
    }
    const char *name = function_name(g, function);
    name =
        linkage == LINKAGE_INTERNAL ? codegen_unique_name(g, name) : exact_name(g, name, decl->loc);

    IrFunction *lowered = ir_function_create(g->module, name, codegen_signature(g, function));
    lowered->linkage = linkage;
    lowered->source = function;
    lowered->is_weak = linkage == LINKAGE_EXPORT && function->is_weak && !function->is_kernel;
    lowered->is_kernel = function->is_kernel && linkage != LINKAGE_IMPORT;
    lowered->is_analysis_only = g->is_analysis_only;
    lowered->loc = decl->loc;
    codegen_describe_parameters(function, lowered);
    if (linkage != LINKAGE_IMPORT) LIST_PUSH(g->cx, &g->pending_functions, function);
    return decl->lowered = lowered;
}

// A name that is far too long to mean anything to a driver is not repeated in others.
const char *codegen_name_as_prefix(const Function *function, const char *otherwise) {
    enum { LONGEST_PREFIX = 4096 };
    const Ident *name = function ? function->decl->name : NULL;
    return name && name->length <= LONGEST_PREFIX ? name->text : otherwise;
}

// Variables in functions are named as Clang names them, which some drivers rely on.
static const char *variable_name(Codegen *g, const Decl *variable, Linkage linkage) {
    if (!variable->name) return codegen_unique_name(g, ".literal");
    const char *name = variable->name->text;
    if (linkage != LINKAGE_INTERNAL) return exact_name(g, name, variable->loc);
    const Function *owner = variable->owner;
    if (owner) name = ARENA_JOIN(&g->cx->arena, codegen_name_as_prefix(owner, "block"), ".", name);
    return codegen_unique_name(g, name);
}

static IrValue *initial_value(Codegen *g, const Decl *variable) {
    if (!variable->is_defined || variable->type->space == SPACE_LOCAL) return NULL;
    if (variable->initializer) return codegen_constant(g, variable->initializer);
    return ir_null(g->module, codegen_type(g, variable->type));
}

IrGlobal *codegen_variable_symbol(Codegen *g, Decl *variable) {
    if (variable->lowered) return variable->lowered;
    const Type *type = variable->type;
    assert(type->kind != TYPE_SAMPLER); // sema puts its value in place of each use

    Linkage linkage = linkage_of(g, variable);
    IrValue *initializer = initial_value(g, variable);
    IrGlobal *global =
        ir_global_create(g->module, variable_name(g, variable, linkage),
                         initializer ? initializer->type : codegen_type(g, type), type_space(type));
    global->linkage = linkage;
    global->initializer = initializer;
    global->is_weak = linkage == LINKAGE_EXPORT && variable->is_weak;
    global->alignment = decl_alignment(variable);
    global->is_constant = type->space == SPACE_CONSTANT ||
                          (type->space == SPACE_GLOBAL && type->qualifiers == QUALIFIER_CONST);
    global->loc = variable->loc;
    return variable->lowered = global;
}

IrGlobal *codegen_constant_symbol(Codegen *g, const Expr *initializer, unsigned alignment) {
    IrValue *value = codegen_constant(g, initializer);
    IrGlobal *global = ir_global_create(g->module, codegen_unique_name(g, ".initializer"),
                                        value->type, SPACE_CONSTANT);
    global->linkage = LINKAGE_INTERNAL;
    global->initializer = value;
    global->alignment = alignment;
    global->is_constant = true;
    global->loc = initializer->loc;
    return global;
}

// A variable's IR type comes from its initialiser, which may hold its own address or start a long
// chain of others. So addresses are filled in afterwards.
void codegen_resolve_addresses(Codegen *g) {
    while (g->pending_addresses.count) {
        PendingAddress pending = LIST_POP(&g->pending_addresses);
        pending.address->operands[0] = codegen_variable_symbol(g, pending.variable)->address;
    }
}
