// What drivers read about kernels, their arguments and their loops.
#include "ast/spir.h"
#include "llvm/emitter.h"

#include <llvm-c/DebugInfo.h>

enum { ADDRESS_SPACES, ACCESSES, TYPES, BASE_TYPES, QUALIFIERS, NAMES, ARGUMENT_LIST_COUNT };

static const char *const argument_lists[ARGUMENT_LIST_COUNT] = {
    "kernel_arg_addr_space", "kernel_arg_access_qual", "kernel_arg_type",
    "kernel_arg_base_type",  "kernel_arg_type_qual",   "kernel_arg_name",
};

static void attach_list(Emitter *e, LLVMValueRef kernel, const char *kind, LLVMMetadataRef *items,
                        size_t count) {
    llvm_attach_metadata(kernel, kind, LLVMMDNodeInContext2(e->context, items, count));
}

static bool is_memory_object(const Type *type) {
    return type->kind == TYPE_IMAGE || type->kind == TYPE_PIPE;
}

static unsigned argument_space(const Type *type) {
    if (type->kind == TYPE_POINTER) return spir_address_space(type_space(type->element));
    return is_memory_object(type) ? SPIR_GLOBAL : SPIR_PRIVATE;
}

static const char *argument_access(const Type *type) {
    static const char *const names[] = {"read_only", "write_only", "read_write"};
    return is_memory_object(type) ? names[type->access] : "none";
}

static void add_argument_lists(Emitter *e, LLVMValueRef kernel, const Function *source) {
    size_t count = source->decl->type->count;
    LLVMMetadataRef *lists[ARGUMENT_LIST_COUNT];
    for (size_t i = 0; i < ARGUMENT_LIST_COUNT; i++)
        lists[i] = EMITTER_ARRAY(e, LLVMMetadataRef, count);
    for (size_t i = 0; i < count; i++) {
        const Decl *parameter = source->parameters[i];
        const Type *type = parameter->type;
        ArgumentInfo info = e->host->argument(e->host, parameter);
        lists[ADDRESS_SPACES][i] = llvm_metadata_32(e->context, argument_space(type));
        lists[ACCESSES][i] = llvm_metadata_string(e->context, argument_access(type));
        lists[TYPES][i] = llvm_metadata_string(e->context, info.type);
        lists[BASE_TYPES][i] = llvm_metadata_string(e->context, info.base_type);
        lists[QUALIFIERS][i] = llvm_metadata_string(e->context, info.qualifiers);
        lists[NAMES][i] =
            llvm_metadata_string(e->context, parameter->name ? parameter->name->text : "");
    }
    for (size_t i = 0; i < ARGUMENT_LIST_COUNT; i++)
        if (i != NAMES || e->config->kernel_arg_info)
            attach_list(e, kernel, argument_lists[i], lists[i], count);
}

static LLVMTypeRef hinted_lane_type(Emitter *e, const Type *lane) {
    switch (lane->kind) {
    case TYPE_HALF: return LLVMHalfTypeInContext(e->context);
    case TYPE_FLOAT: return LLVMFloatTypeInContext(e->context);
    case TYPE_DOUBLE: return LLVMDoubleTypeInContext(e->context);
    default: return LLVMIntTypeInContext(e->context, (unsigned)type_size(lane) * 8);
    }
}

static void add_type_hint(Emitter *e, LLVMValueRef kernel, const Type *hint) {
    LLVMTypeRef type = hinted_lane_type(e, type_lane(hint));
    if (hint->kind == TYPE_VECTOR) type = LLVMVectorType(type, hint->lanes);
    LLVMMetadataRef items[] = {LLVMValueAsMetadata(LLVMGetUndef(type)),
                               llvm_metadata_32(e->context, type_is_signed(type_lane(hint)))};
    attach_list(e, kernel, "vec_type_hint", items, COUNT_OF(items));
}

// Zeros mean that the attribute is absent.
static void add_sizes(Emitter *e, LLVMValueRef kernel, const char *kind, const uint32_t *sizes,
                      size_t count) {
    if (!sizes[0]) return;
    LLVMMetadataRef items[3];
    for (size_t i = 0; i < count; i++) items[i] = llvm_metadata_32(e->context, sizes[i]);
    attach_list(e, kernel, kind, items, count);
}

void llvm_add_kernel_metadata(Emitter *e, LLVMValueRef kernel, const Function *source) {
    const KernelAttributes *attributes = &source->attributes;
    add_argument_lists(e, kernel, source);
    if (attributes->vector_type_hint) add_type_hint(e, kernel, attributes->vector_type_hint);
    add_sizes(e, kernel, "work_group_size_hint", attributes->size_hint, 3);
    add_sizes(e, kernel, "reqd_work_group_size", attributes->required_size, 3);
    add_sizes(e, kernel, "intel_reqd_sub_group_size", &attributes->sub_group_size, 1);
}

// The node's first operand is the node itself, which keeps each loop's distinct.
LLVMMetadataRef llvm_loop_metadata(Emitter *e, int32_t unroll) {
    const char *name = unroll == UNROLL_ENABLE  ? "llvm.loop.unroll.enable"
                       : unroll == UNROLL_NEVER ? "llvm.loop.unroll.disable"
                                                : "llvm.loop.unroll.count";
    LLVMMetadataRef hint[] = {llvm_metadata_string(e->context, name),
                              llvm_metadata_32(e->context, (uint32_t)unroll)};
    LLVMMetadataRef items[] = {
        LLVMTemporaryMDNode(e->context, NULL, 0),
        LLVMMDNodeInContext2(e->context, hint, unroll > UNROLL_NEVER ? 2 : 1),
    };
    LLVMMetadataRef loop = LLVMMDNodeInContext2(e->context, items, COUNT_OF(items));
    LLVMMetadataReplaceAllUsesWith(items[0], loop);
    return loop;
}
