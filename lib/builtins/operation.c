#include "builtins/operation.h"

// The sets of effects that operations.def names.
enum {
    PURE = EFFECT_SPECULATABLE,
    LANEWISE = PURE | EFFECT_LANEWISE,
    LOADS = EFFECT_READS | EFFECT_ARGUMENTS_ONLY,
    STORES = EFFECT_WRITES | EFFECT_ARGUMENTS_ONLY,
    OBSERVES = EFFECT_OBSERVABLE,
    FENCES = EFFECT_SYNCHRONIZES,
    // Kernels build locks even from the relaxed atomic functions, so these count as fences too.
    UPDATES = LOADS | STORES | FENCES,
    EXCHANGES = EFFECT_CONVERGENT,
    MEETS = FENCES | EXCHANGES,
    ANYTHING = EFFECT_READS | EFFECT_WRITES | FENCES | OBSERVES,
};

static const struct {
    uint8_t class, effects;
} operations[OPERATION_COUNT] = {
#define OPERATION(id, class, effects) [OPERATION_##id] = {CLASS_##class, effects},
#include "builtins/operations.def"
};

BuiltinClass builtin_operation_class(BuiltinOperation operation) {
    return operations[operation].class;
}

unsigned builtin_operation_effects(BuiltinOperation operation) {
    return operations[operation].effects;
}

bool builtin_takes_cluster_size(BuiltinOperation operation) {
    switch (operation) {
    case OPERATION_CLUSTERED_ROTATE:
    case OPERATION_CLUSTERED_ADD:
    case OPERATION_CLUSTERED_MUL:
    case OPERATION_CLUSTERED_MIN:
    case OPERATION_CLUSTERED_MAX:
    case OPERATION_CLUSTERED_AND:
    case OPERATION_CLUSTERED_OR:
    case OPERATION_CLUSTERED_XOR:
    case OPERATION_CLUSTERED_LOGICAL_AND:
    case OPERATION_CLUSTERED_LOGICAL_OR:
    case OPERATION_CLUSTERED_LOGICAL_XOR: return true;
    default: return false;
    }
}
