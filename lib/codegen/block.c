// Blocks. Which literal a block expression stands for is known at compile time, so every call is
// direct, and a block's value only carries its captures.
//
// A literal starts as Clang's do, because drivers read its size and alignment from there when they
// copy it for an enqueued kernel.
#include "codegen/lower.h"
#include "source/diagnostic.h"

enum { LITERAL_SIZE, LITERAL_ALIGNMENT, LITERAL_FUNCTION, FIRST_CAPTURE };

typedef struct {
    const Type *literal; // a struct
    IrFunction *kernel;  // once a built-in needs it
} BlockLayout;

static const Type *literal_type(Codegen *g, const Function *block) {
    Types *types = &g->unit->types;
    Tag *tag = tag_create_record(types, ident_from(g->cx, "block"), block->decl->loc, false);
    tag->member_count = FIRST_CAPTURE + (uint32_t)block->captures.count;
    tag->members = ARENA_ARRAY(&g->cx->arena, Member, tag->member_count);
    tag->members[LITERAL_SIZE].type = type_basic(types, TYPE_UINT);
    tag->members[LITERAL_ALIGNMENT].type = type_basic(types, TYPE_UINT);
    tag->members[LITERAL_FUNCTION].type = types->size; // always zero
    for (size_t i = 0; i < block->captures.count; i++)
        tag->members[FIRST_CAPTURE + i].type = block->captures.items[i]->type->bare;
    tag_complete_record(tag, 0, 0);
    if (type_size(tag->type) > INT32_MAX)
        fatal_at(g->cx, tag->loc, "the variables that this block captures are too large");
    return tag->type;
}

static BlockLayout *block_layout(Codegen *g, const Function *block) {
    void **slot = table_slot_for(g->cx, &g->blocks, (uintptr_t)block);
    if (!*slot)
        *slot = arena_copy(&g->cx->arena, &(BlockLayout){.literal = literal_type(g, block)},
                           sizeof(BlockLayout));
    return *slot;
}

// Intel's runtime finds the kernels of blocks by Clang's pattern for this name.
const char *codegen_block_name(Codegen *g, const Function *block) {
    while (block && block->is_block) block = block->parent;
    return arena_format(&g->cx->arena, "__%s_block_invoke_%u",
                        codegen_name_as_prefix(block, "program"), ++g->block_count);
}

static void transfer(Codegen *g, Address target, Address source, const Type *type) {
    if (type_is_aggregate(type))
        codegen_copy_object(g, target, source, type);
    else
        store_to(g, target, load_from(g, source));
}

IrValue *codegen_block_literal(Codegen *g, Function *block) {
    const Type *type = block_layout(g, block)->literal;
    g->b.loc = block->decl->loc;
    Address literal = codegen_temporary_address(g, type);
    store_to(g, codegen_member_address(g, literal, type, LITERAL_SIZE),
             int_constant(g, (uint32_t)type_size(type)));
    store_to(g, codegen_member_address(g, literal, type, LITERAL_ALIGNMENT),
             int_constant(g, type_alignment(type)));
    store_to(g, codegen_member_address(g, literal, type, LITERAL_FUNCTION), size_constant(g, 0));
    for (uint32_t i = 0; i < block->captures.count; i++) {
        Decl *capture = block->captures.items[i];
        Address slot = codegen_member_address(g, literal, type, FIRST_CAPTURE + i);
        Address variable = codegen_variable_address(g, capture->captured);
        if (capture->captured->type->kind == TYPE_ARRAY)
            store_to(g, slot, variable.pointer);
        else
            transfer(g, slot, variable, capture->type);
    }
    return codegen_convert_pointer(g, literal.pointer, codegen_byte_pointer_type(g, SPACE_GENERIC));
}

// Captures are private variables to the block's body, while its literal may be anywhere.
void codegen_unpack_captures(Codegen *g, Function *block, IrValue *pointer) {
    const Type *type = block_layout(g, block)->literal;
    Address literal = codegen_offset_address(g, (Address){pointer, type_alignment(type), 0}, 0,
                                             codegen_type(g, type));
    for (uint32_t i = 0; i < block->captures.count; i++) {
        Decl *capture = block->captures.items[i];
        Address member = codegen_member_address(g, literal, type, FIRST_CAPTURE + i);
        transfer(g, codegen_variable_address(g, capture), member, capture->type);
    }
}

// The kernel has the block's own signature: its literal, then any pointers to local memory.
static IrFunction *block_kernel(Codegen *g, Function *block) {
    BlockLayout *layout = block_layout(g, block);
    if (layout->kernel) return layout->kernel;
    const IrFunction *body = codegen_function_symbol(g, block);
    const char *name = codegen_unique_name(g, ARENA_JOIN(&g->cx->arena, body->name, "_kernel"));
    IrFunction *kernel = ir_function_create(g->module, name, body->type);
    kernel->linkage = LINKAGE_EXPORT;
    kernel->is_kernel = true;
    kernel->is_analysis_only = g->is_analysis_only;
    kernel->loc = body->loc;
    LIST_PUSH(g->cx, &g->pending_kernels, (BlockKernel){kernel, block});
    return layout->kernel = kernel;
}

void codegen_define_block_kernel(Codegen *g, BlockKernel pending) {
    IrFunction *kernel = pending.kernel;
    ir_begin_function(&g->b, g->module, kernel);
    g->b.loc = kernel->loc;
    for (size_t i = 0; i < kernel->type->count; i++)
        LIST_PUSH(g->cx, &g->values, kernel->parameters[i].value);
    ir_call(&g->b, codegen_function_symbol(g, pending.block), g->values.items, g->values.count);
    g->values.count = 0;
    ir_return(&g->b, NULL);
    ir_finish_function(&g->b);
}

void codegen_push_block_operands(Codegen *g, Expr *block) {
    IrValue *literal = codegen_value(g, block);
    if (!is_reachable(g)) return; // the call is dropped, and no kernel is made for it
    Function *function = block_literal_of(block);
    const Type *type = block_layout(g, function)->literal;
    LIST_PUSH(g->cx, &g->values, ir_function_value(g->module, block_kernel(g, function)));
    LIST_PUSH(g->cx, &g->values, literal);
    LIST_PUSH(g->cx, &g->values, int_constant(g, (uint32_t)type_size(type)));
    LIST_PUSH(g->cx, &g->values, int_constant(g, type_alignment(type)));
}
