// Follows lanes through the instructions that only move them.
#include "optimize/simplify.h"

enum { MAX_STEPS = 2 * IR_MAX_LANES };

// A lane of a vector, or a scalar.
typedef struct {
    IrValue *value;
    unsigned lane;
} Lane;

static bool is_lane_of(const IrValue *index, const IrValue *vector) {
    return index->op == IR_CONSTANT && index->bits < vector->type->lanes;
}

static Lane trace(Simplifier *s, Lane at) {
    for (unsigned step = 0; step < MAX_STEPS; step++) {
        IrValue *value = at.value, *const *x = value->operands;
        const IrType *type = ir_type_lane(value->type);
        switch (value->op) {
        case IR_NULL: return (Lane){ir_null(s->module, type), 0};
        case IR_UNDEFINED: return (Lane){ir_undefined(s->module, type), 0};
        case IR_COMPOSITE:
        case IR_VECTOR: return (Lane){x[at.lane], 0};
        case IR_INSERT:
            if (!is_lane_of(x[2], value)) return at;
            if (x[2]->bits == at.lane) return (Lane){x[1], 0};
            at.value = x[0];
            break;
        case IR_SHUFFLE: {
            unsigned lane = value->lanes[at.lane], first_count = x[0]->type->lanes;
            if (lane == IR_UNDEFINED_LANE) return (Lane){ir_undefined(s->module, type), 0};
            at = lane < first_count ? (Lane){x[0], lane} : (Lane){x[1], lane - first_count};
            break;
        }
        default: return at;
        }
    }
    return at;
}

static IrValue *simplify_extract(Simplifier *s, const IrValue *extract) {
    IrValue *vector = extract->operands[0], *index = extract->operands[1];
    if (!is_lane_of(index, vector)) return NULL;
    Lane source = trace(s, (Lane){vector, (unsigned)index->bits});
    if (source.value == vector) return NULL;
    if (source.value->type->kind != IR_TYPE_VECTOR) return source.value;
    return MAKE(s, IR_EXTRACT, extract->type, 0, source.value,
                ir_constant(s->module, index->type, source.lane));
}

// A vector that is put together from constants, or from the lanes of one vector in their order.
static IrValue *simplify_vector(Simplifier *s, IrValue *vector) {
    IrValue *constants[IR_MAX_LANES], *original = NULL;
    unsigned constant_count = 0, count = vector->type->lanes;
    for (unsigned i = 0; i < count; i++) {
        Lane source = trace(s, (Lane){vector, i});
        IrValue *const *x = source.value->operands;
        if (source.value->op == IR_EXTRACT && is_lane_of(x[1], x[0]))
            source = (Lane){x[0], (unsigned)x[1]->bits};
        if (source.value->op == IR_CONSTANT) {
            constants[constant_count++] = source.value;
            continue;
        }
        if (source.value->type != vector->type || source.lane != i) return NULL;
        if (original && source.value != original) return NULL;
        original = source.value;
    }
    if (constant_count == count) return ir_composite(s->module, vector->type, constants, count);
    return constant_count || original == vector ? NULL : original;
}

IrValue *optimize_simplify_lanes(Simplifier *s, IrValue *instruction) {
    return (instruction->op == IR_EXTRACT ? simplify_extract(s, instruction)
                                          : simplify_vector(s, instruction));
}
