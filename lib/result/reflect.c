// Describes a unit's kernels and the structs that their arguments use.
#include "ast/link_name.h"
#include "ir/argument.h"
#include "language/config.h"
#include "result/result.h"
#include "support/reach.h"
#include "support/table.h"

typedef struct {
    Context *cx;
    oclcc_result *result;
    const Types *types;
    Table structs;             // by Tag
    LIST(const Tag *) records; // the same, in the result's order
    Table nodes;               // of the call graph, by Function
    Reach reach;
} Reflector;

// Its members are filled in later, since pointers may chain any number of structs.
static const oclcc_struct *struct_for(Reflector *reflector, const Type *type) {
    while (type->kind == TYPE_POINTER || type->kind == TYPE_ARRAY || type->kind == TYPE_PIPE)
        type = type->element;
    if (type->kind != TYPE_RECORD || !type->tag->is_complete) return NULL;
    void **slot = table_slot_for(reflector->cx, &reflector->structs, (uintptr_t)type->tag);
    if (!*slot) {
        oclcc_result *result = reflector->result;
        oclcc_struct *structure = *slot = ARENA_NEW(&result->store.arena, oclcc_struct);
        structure->index = result->structs.count;
        LIST_PUSH(&result->store, &result->structs, structure);
        LIST_PUSH(reflector->cx, &reflector->records, type->tag);
    }
    return *slot;
}

static const char *plain_element_name(const Reflector *reflector, const Type *type) {
    if (type->kind == TYPE_ATOMIC) type = type->element;
    if (type->kind == TYPE_RECORD) return "struct";
    if (type->kind == TYPE_POINTER) return "pointer";
    if (type->kind > TYPE_DOUBLE && type->kind != TYPE_VECTOR) return "opaque";
    bool is_enum = type->tag != NULL;
    return type_name(reflector->cx,
                     is_enum ? type_basic(reflector->types, type->kind) : type->bare);
}

static const char *plain_type(Reflector *reflector, const Type *type) {
    Context *cx = reflector->cx;
    const char *dimensions = "";
    for (; type->kind == TYPE_ARRAY; type = type->element)
        dimensions = arena_format(&cx->arena, "%s[%llu]", dimensions,
                                  type->is_unsized ? 0 : (unsigned long long)type->count);
    return context_keep_string(
        &reflector->result->store,
        ARENA_JOIN(&cx->arena, plain_element_name(reflector, type), dimensions));
}

static void describe_struct(Reflector *reflector, const Tag *tag, oclcc_struct *structure) {
    Context *store = &reflector->result->store;
    const oclcc_member **members =
        ARENA_ARRAY(&store->arena, const oclcc_member *, tag->member_count);
    for (size_t i = 0; i < tag->member_count; i++) {
        const Member *source = &tag->members[i];
        oclcc_member member = {
            .name = context_keep_string(store, source->name ? source->name->text : ""),
            .type_name = context_keep_string(store, type_name(reflector->cx, source->type)),
            .offset = source->offset,
            .size = type_size(source->type),
            .structure = struct_for(reflector, source->type),
            .plain_type = plain_type(reflector, source->type),
        };
        if (source->is_bit_field) {
            member.bit_offset = source->bit_offset;
            member.bit_width = source->bit_width;
            member.size = (member.bit_offset + member.bit_width + 7) / 8;
        }
        members[i] = arena_copy(&store->arena, &member, sizeof member);
    }
    structure->name = context_keep_string(store, type_name(reflector->cx, tag->type));
    structure->is_union = tag->is_union;
    structure->size = type_size(tag->type);
    structure->alignment = type_alignment(tag->type);
    structure->member_count = tag->member_count;
    structure->members = members;
}

static oclcc_argument_kind argument_kind(const Type *type) {
    switch (type->kind) {
    case TYPE_POINTER: return OCLCC_ARGUMENT_POINTER;
    case TYPE_IMAGE: return OCLCC_ARGUMENT_IMAGE;
    case TYPE_SAMPLER: return OCLCC_ARGUMENT_SAMPLER;
    case TYPE_PIPE: return OCLCC_ARGUMENT_PIPE;
    case TYPE_QUEUE: return OCLCC_ARGUMENT_QUEUE;
    default: return OCLCC_ARGUMENT_VALUE;
    }
}

static bool has_access(const Type *type) {
    return type->kind == TYPE_IMAGE || type->kind == TYPE_PIPE;
}

static oclcc_address_space address_space(const Type *type) {
    if (type->kind != TYPE_POINTER)
        return has_access(type) ? OCLCC_ADDRESS_GLOBAL : OCLCC_ADDRESS_PRIVATE;
    AddressSpace space = type_space(type->element);
    if (space == SPACE_LOCAL) return OCLCC_ADDRESS_LOCAL;
    return space == SPACE_CONSTANT ? OCLCC_ADDRESS_CONSTANT : OCLCC_ADDRESS_GLOBAL;
}

static unsigned type_qualifiers(const Decl *parameter) {
    unsigned qualifiers = argument_qualifiers(parameter);
    return (qualifiers & QUALIFIER_CONST ? OCLCC_TYPE_CONST : 0) |
           (qualifiers & QUALIFIER_RESTRICT ? OCLCC_TYPE_RESTRICT : 0) |
           (qualifiers & QUALIFIER_VOLATILE ? OCLCC_TYPE_VOLATILE : 0) |
           (parameter->type->kind == TYPE_PIPE ? OCLCC_TYPE_PIPE : 0);
}

static const oclcc_argument *describe_argument(Reflector *reflector, const Decl *parameter) {
    Context *store = &reflector->result->store;
    const Type *type = parameter->type;
    bool has_target = type->kind == TYPE_POINTER || type->kind == TYPE_PIPE;
    oclcc_argument argument = {
        .name = context_keep_string(store, parameter->name ? parameter->name->text : ""),
        .type_name = context_keep_string(store, argument_type_name(reflector->cx, parameter)),
        .kind = argument_kind(type),
        .address_space = address_space(type),
        .access = has_access(type) ? OCLCC_ACCESS_READ_ONLY + type->access : OCLCC_ACCESS_NONE,
        .type_qualifiers = type_qualifiers(parameter),
        .size = type_size(type),
        .alignment = type_alignment(type),
        .pointee_alignment = type->kind == TYPE_POINTER ? MAX(type_alignment(type->element), 1) : 0,
        .structure = struct_for(reflector, type),
        .plain_type = plain_type(reflector, has_target ? type->element : type),
    };
    return arena_copy(&store->arena, &argument, sizeof argument);
}

static void spell_sizes(Context *cx, Buffer *text, const char *name, const uint32_t sizes[3]) {
    if (sizes[0]) buffer_format(cx, text, " %s(%u,%u,%u)", name, sizes[0], sizes[1], sizes[2]);
}

static const char *spell_attributes(Context *cx, const oclcc_kernel *kernel, const char *unknown) {
    Buffer text = {0};
    spell_sizes(cx, &text, "reqd_work_group_size", kernel->required_work_group_size);
    spell_sizes(cx, &text, "work_group_size_hint", kernel->work_group_size_hint);
    if (*kernel->vector_type_hint)
        buffer_format(cx, &text, " vec_type_hint(%s)", kernel->vector_type_hint);
    if (kernel->required_sub_group_size)
        buffer_format(cx, &text, " intel_reqd_sub_group_size(%u)", kernel->required_sub_group_size);
    if (unknown) buffer_format(cx, &text, " %s", unknown);
    return text.count ? buffer_finish(cx, &text) + 1 : "";
}

// Lays the variables out after `size` bytes. They are all in a kernel's outermost block.
static uint64_t add_local_variables(const Stmt *statement, uint64_t size) {
    for (; statement; statement = statement->next) {
        if (statement->kind != STMT_DECLARATION) continue;
        const Decl *variable = statement->decl;
        if (variable->type->space == SPACE_LOCAL)
            size = align_up(size, decl_alignment(variable)) + type_size(variable->type);
    }
    return size;
}

static uint64_t own_local_memory(const Function *function, uint64_t size) {
    return function->is_kernel ? add_local_variables(function->body, size) : size;
}

static ReachNode *node_of(Reflector *reflector, const Function *function) {
    void **slot = table_slot_for(reflector->cx, &reflector->nodes, (uintptr_t)function);
    if (!*slot) *slot = ARENA_NEW(&reflector->cx->arena, ReachNode);
    return *slot;
}

static void build_call_graph(Reflector *reflector, const Unit *unit) {
    for (size_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        ReachNode *node = node_of(reflector, function);
        size_t count = 0;
        for (const Callee *callee = function->callees; callee; callee = callee->next) count++;
        node->targets = ARENA_ARRAY(&reflector->cx->arena, ReachNode *, count);
        for (const Callee *callee = function->callees; callee; callee = callee->next)
            node->targets[node->target_count++] = node_of(reflector, callee->function);
        if (own_local_memory(function, 0)) node->wanted = function;
    }
}

static uint64_t reachable_local_memory(Reflector *reflector, const Function *kernel) {
    reach_find(reflector->cx, &reflector->reach, node_of(reflector, kernel));
    const ReachNodes *found = &reflector->reach.found;
    uint64_t size = 0;
    for (size_t i = 0; i < found->count; i++)
        size = own_local_memory(found->items[i]->wanted, size);
    return size;
}

// This is rare, and otherwise no kernel needs a walk over the call graph.
static bool calls_kernel_with_local_memory(const Unit *unit) {
    for (size_t i = 0; i < unit->functions.count; i++)
        for (const Callee *callee = unit->functions.items[i]->callees; callee;
             callee = callee->next)
            if (own_local_memory(callee->function, 0)) return true;
    return false;
}

static oclcc_kernel *describe_kernel(Reflector *reflector, const Function *function) {
    Context *cx = reflector->cx, *store = &reflector->result->store;
    const KernelAttributes *attributes = &function->attributes;
    const Type *hint = attributes->vector_type_hint;
    oclcc_kernel *kernel = ARENA_NEW(&store->arena, oclcc_kernel);
    kernel->name = context_keep_string(store, function_link_name(cx, function));
    memcpy(kernel->required_work_group_size, attributes->required_size, 3 * sizeof(uint32_t));
    memcpy(kernel->work_group_size_hint, attributes->size_hint, 3 * sizeof(uint32_t));
    kernel->required_sub_group_size = attributes->sub_group_size;
    kernel->vector_type_hint = hint ? context_keep_string(store, type_name(cx, hint->bare)) : "";
    kernel->attributes =
        context_keep_string(store, spell_attributes(cx, kernel, attributes->unknown));
    kernel->needs_uniform_work_groups = cx->config->uniform_work_group_size;
    kernel->has_source_info = true;

    size_t count = kernel->argument_count = function->decl->type->count;
    const oclcc_argument **arguments = ARENA_ARRAY(&store->arena, const oclcc_argument *, count);
    for (size_t i = 0; i < count; i++)
        arguments[i] = describe_argument(reflector, function->parameters[i]);
    kernel->arguments = arguments;
    return kernel;
}

void result_reflect_unit(oclcc_result *result, const Unit *unit) {
    Reflector reflector = {.cx = unit->cx, .result = result, .types = &unit->types};
    size_t first_struct = result->structs.count;
    bool follows_calls = calls_kernel_with_local_memory(unit);
    if (follows_calls) build_call_graph(&reflector, unit);
    for (size_t i = 0; i < unit->functions.count; i++) {
        const Function *function = unit->functions.items[i];
        if (!function->is_kernel || !function->decl->is_defined) continue;
        oclcc_kernel *kernel = describe_kernel(&reflector, function);
        kernel->local_memory_size = follows_calls ? reachable_local_memory(&reflector, function)
                                                  : own_local_memory(function, 0);
        LIST_PUSH(&result->store, &result->kernels, kernel);
    }
    for (size_t i = 0; i < reflector.records.count; i++)
        describe_struct(&reflector, reflector.records.items[i],
                        result->structs.items[first_struct + i]);
}
