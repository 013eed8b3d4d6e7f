// The nodes for SSA values. A vector has one for each lane that is needed alone.
#include "analysis/slice.h"

// Of the arrays and structs around a constant that is looked up.
enum { MAX_TABLE_DEPTH = 4 };

// The operand's node for the lane that `node` is about.
static Node *operand_node(Slice *slice, const Node *node, uint32_t index) {
    const IrValue *operand = node->value->operands[index];
    bool has_same_lanes = operand->type->lanes == node->value->type->lanes;
    return analysis_value_node(slice, node->frame, operand,
                               has_same_lanes ? node->lane : ALL_LANES);
}

static void take_operands(Slice *slice, Node *node, NodeKind kind) {
    analysis_node_reserve(slice, node, kind, node->value->count);
    for (uint32_t i = 0; i < node->value->count; i++)
        analysis_node_add(node, operand_node(slice, node, i));
}

static void copy_value(Slice *slice, Node *node, const IrValue *value, unsigned lane) {
    analysis_node_become_copy(slice, node, analysis_value_node(slice, node->frame, value, lane));
}

static bool is_scalar(const Node *node) {
    return node->value->type->kind != IR_TYPE_VECTOR || node->lane != ALL_LANES;
}

static void expand_constant(Slice *slice, Node *node) {
    const IrValue *value = node->value;
    const IrType *type = ir_type_lane(value->type);
    if ((type->kind != IR_TYPE_INT && type->kind != IR_TYPE_BOOL) || !is_scalar(node)) return;
    if (value->op == IR_COMPOSITE) {
        copy_value(slice, node, value->operands[node->lane], ALL_LANES);
    } else if (value->op == IR_CONSTANT || value->op == IR_NULL) {
        node->kind = NODE_CONSTANT;
        node->number = analysis_arithmetic_constant(type, value->op == IR_NULL ? 0 : value->bits);
    }
}

// A root's parameters are uniform.
static void expand_parameter(Slice *slice, Node *node) {
    SliceFrame *frame = node->frame;
    if (!frame->caller) {
        node->kind = NODE_CONSTANT;
        node->number = slice->promises->arguments[node->value->bits];
        return;
    }
    const IrValue *argument = frame->call->operands[node->value->bits];
    analysis_node_become_copy(slice, node,
                              analysis_value_node(slice, frame->caller, argument, node->lane));
}

static void expand_phi(Slice *slice, Node *node) {
    Summary *summary = node->frame->summary;
    node->block =
        summary->function->blocks[analysis_summary_position(slice->cx, summary, node->value).block];
    node->incoming = node->value->count;
    analysis_node_reserve(slice, node, NODE_PHI, 2 * (size_t)node->incoming);
    for (uint32_t i = 0; i < node->incoming; i++)
        analysis_node_add(node, operand_node(slice, node, i));
    analysis_phi_add_edges(slice, node);
}

static void expand_select(Slice *slice, Node *node) {
    analysis_node_reserve(slice, node, is_scalar(node) ? NODE_SELECT : NODE_MIX, 3);
    for (uint32_t i = 1; i <= 3; i++) analysis_node_add(node, operand_node(slice, node, i % 3));
}

// The part of a constant variable's initialiser that `pointer` names; NULL if it names none.
static const IrValue *constant_part(const IrValue *pointer, unsigned depth) {
    if (pointer->op == IR_GLOBAL)
        return pointer->global->is_constant ? pointer->global->initializer : NULL;
    bool is_element = pointer->op == IR_ELEMENT && pointer->operands[1]->op == IR_CONSTANT;
    if (!depth || (!is_element && pointer->op != IR_MEMBER)) return NULL;
    const IrValue *whole = constant_part(pointer->operands[0], depth - 1);
    uint64_t index = is_element ? pointer->operands[1]->bits : pointer->bits;
    bool has_part = whole && whole->op == IR_COMPOSITE && index < whole->count &&
                    whole->type == pointer->operands[0]->type->element;
    return has_part ? whole->operands[index] : NULL;
}

static void expand_load(Slice *slice, Node *node) {
    const IrValue *load = node->value;
    const IrValue *constant = constant_part(load->operands[0], MAX_TABLE_DEPTH);
    if (constant && constant->type == load->type) {
        copy_value(slice, node, constant, node->lane);
        return;
    }
    MemoryRegion region = analysis_region_sized(analysis_region_start(), load->type->size);
    if (node->lane != ALL_LANES) {
        uint64_t lane_size = load->type->element->size;
        region = analysis_region_sized(analysis_region_advance(region, node->lane, lane_size),
                                       lane_size);
    }
    analysis_node_become_copy(
        slice, node, analysis_memory_node(slice, node->frame, load, load->operands[0], region));
    node->forgets = load->flags & IR_VOLATILE;
}

// ---- Vectors ---------------------------------------------------------------------------------

static unsigned lane_named_by(const IrValue *index, const IrValue *vector) {
    bool is_known = index->op == IR_CONSTANT && index->bits < vector->type->lanes;
    return is_known ? (unsigned)index->bits : ALL_LANES;
}

static Node *shuffled_lane(Slice *slice, const Node *node, unsigned lane) {
    const IrValue *shuffle = node->value, *first = shuffle->operands[0];
    unsigned source = shuffle->lanes[lane];
    if (source == IR_UNDEFINED_LANE) return analysis_node_create(slice, node->frame, NULL);
    if (source < first->type->lanes) return analysis_value_node(slice, node->frame, first, source);
    return analysis_value_node(slice, node->frame, shuffle->operands[1],
                               source - first->type->lanes);
}

static void expand_shuffle(Slice *slice, Node *node) {
    if (node->lane != ALL_LANES) {
        analysis_node_become_copy(slice, node, shuffled_lane(slice, node, node->lane));
        return;
    }
    analysis_node_reserve(slice, node, NODE_MIX, node->value->type->lanes);
    for (unsigned lane = 0; lane < node->value->type->lanes; lane++)
        analysis_node_add(node, shuffled_lane(slice, node, lane));
}

// Returns false if the lane cannot be told apart from the others.
static bool copy_lane(Slice *slice, Node *node) {
    IrValue *const *operands = node->value->operands;
    if (node->value->op == IR_EXTRACT) {
        unsigned lane = lane_named_by(operands[1], operands[0]);
        if (lane != ALL_LANES) copy_value(slice, node, operands[0], lane);
        return lane != ALL_LANES;
    }
    if (node->lane == ALL_LANES) return false;
    if (node->value->op == IR_VECTOR) {
        copy_value(slice, node, operands[node->lane], ALL_LANES);
        return true;
    }
    unsigned inserted = lane_named_by(operands[2], operands[0]);
    if (inserted != ALL_LANES)
        copy_value(slice, node, operands[inserted == node->lane], node->lane);
    return inserted != ALL_LANES;
}

// ---- Calls -----------------------------------------------------------------------------------

void analysis_node_mix_arguments(Slice *slice, Node *node, const IrValue *call) {
    analysis_node_reserve(slice, node, NODE_MIX, call->count);
    for (uint32_t i = 0; i < call->count; i++)
        analysis_node_add(node,
                          analysis_value_node(slice, node->frame, call->operands[i], ALL_LANES));
}

static Node *returned_value(Slice *slice, const Node *phi, const IrBlock *block) {
    return analysis_value_node(slice, phi->frame, block->last->operands[0], phi->lane);
}

static void expand_call(Slice *slice, Node *node) {
    SliceFrame *callee = analysis_frame_of_call(slice, node->frame, node->value);
    if (callee)
        analysis_phi_of_returns(slice, node, callee, returned_value);
    else
        analysis_node_mix_arguments(slice, node, node->value);
}

// vload reads what its pointer points to.
static void expand_indexing(Slice *slice, Node *node) {
    const IrValue *call = node->value;
    analysis_node_mix_arguments(slice, node, call);
    uint32_t last = call->count - 1;
    node->operands[last] = analysis_memory_node(slice, node->frame, call, call->operands[last],
                                                analysis_pointers_builtin_access(call, last));
}

static void expand_builtin(Slice *slice, Node *node) {
    node->behavior = analysis_behavior_of(node->value->overload);
    switch (node->behavior) {
    case BEHAVIOR_LANEWISE: take_operands(slice, node, NODE_MIX); break;
    case BEHAVIOR_MIXES_LANES: analysis_node_mix_arguments(slice, node, node->value); break;
    case BEHAVIOR_INDEXES: expand_indexing(slice, node); break;
    case BEHAVIOR_SUB_GROUP_AGREE: take_operands(slice, node, NODE_AGREEMENT); break;
    case BEHAVIOR_QUERY: take_operands(slice, node, NODE_QUERY); break;
    default: break; // the arguments do not matter
    }
}

// ---- Any value -------------------------------------------------------------------------------

static void expand_value(Slice *slice, Node *node) {
    if (!analysis_frame_affords(slice, node->frame, 0)) return;
    switch (node->value->op) {
    case IR_PARAMETER: expand_parameter(slice, node); break;
    case IR_PHI: expand_phi(slice, node); break;
    case IR_SELECT: expand_select(slice, node); break;
    case IR_LOAD: expand_load(slice, node); break;
    case IR_CALL: expand_call(slice, node); break;
    case IR_BUILTIN: expand_builtin(slice, node); break;
    case IR_SHUFFLE: expand_shuffle(slice, node); break;
    case IR_EXTRACT:
    case IR_INSERT:
    case IR_VECTOR:
        if (!copy_lane(slice, node)) take_operands(slice, node, NODE_MIX);
        break;
    default:
        take_operands(slice, node,
                      is_scalar(node) && analysis_arithmetic_knows(node->value) ? NODE_OPERATION
                                                                                : NODE_MIX);
        break;
    }
}

Node *analysis_value_node(Slice *slice, SliceFrame *frame, const IrValue *value, unsigned lane) {
    if (value->type->kind != IR_TYPE_VECTOR) lane = ALL_LANES;
    if (ir_is_constant(value))
        return analysis_node_shared(slice, NULL, value, NULL, lane, expand_constant);
    return analysis_node_shared(slice, frame, value, NULL, lane, expand_value);
}
