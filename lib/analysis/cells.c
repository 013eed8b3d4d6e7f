// The nodes for private memory that did not become SSA values: arrays, structs, and variables whose
// address is taken. Each region that the slice reads is a cell, and gets an SSA form of its own.
#include "analysis/slice.h"

// Of the calls that are followed to see what a call writes.
enum { MAX_EXTENT_DEPTH = 16 };

// A cell's value after one write.
typedef struct {
    const Write *write;
    Position position;
    Node *node;
} Version;

typedef struct Cell {
    SliceFrame *frame;
    const IrValue *object;
    MemoryRegion region;
    Node *initial;
    Version *versions; // in the order of the instructions
    uint32_t version_count;
    Node **at_start; // by block; NULL if nothing writes to the cell
} Cell;

static Node *read_before(Slice *slice, SliceFrame *frame, const Pointee *target,
                         MemoryRegion region, const IrValue *instruction);
static void expand_write(Slice *slice, Node *node);

static const Pointers *pointers_in(Slice *slice, const SliceFrame *frame) {
    return analysis_summary_pointers(slice->cx, frame->summary);
}

static size_t targets_in(Slice *slice, const SliceFrame *frame, const IrValue *pointer,
                         Pointee targets[MAX_TARGETS]) {
    if (!may_point_to_private(pointer->type)) return 0;
    return analysis_pointers_targets(pointers_in(slice, frame), pointer, targets);
}

// What `instruction` finds in `region`, measured from `pointer`; the pointer itself does not count.
static Node *contents(Slice *slice, SliceFrame *frame, const IrValue *instruction,
                      const IrValue *pointer, MemoryRegion region) {
    Pointee targets[MAX_TARGETS];
    size_t count = targets_in(slice, frame, pointer, targets);
    if (count && targets[0].is_certain)
        return read_before(slice, frame, &targets[0], region, instruction);
    Node *any = analysis_node_create(slice, frame, NULL);
    analysis_node_reserve(slice, any, NODE_MIX, count);
    for (size_t i = 0; i < count; i++)
        analysis_node_add(any, read_before(slice, frame, &targets[i], region, instruction));
    return any;
}

Node *analysis_memory_node(Slice *slice, SliceFrame *frame, const IrValue *instruction,
                           const IrValue *pointer, MemoryRegion region) {
    Node *node = analysis_node_create(slice, frame, NULL);
    analysis_node_reserve(slice, node, NODE_COPY, 2);
    analysis_node_add(node, contents(slice, frame, instruction, pointer, region));
    analysis_node_add(node, analysis_value_node(slice, frame, pointer, ALL_LANES));
    return node;
}

// ---- A cell's SSA form -----------------------------------------------------------------------

// Whether the callee may change the argument's object through another parameter.
static bool is_passed_twice(Slice *slice, const SliceFrame *callee, uint64_t index) {
    const IrValue *call = callee->call;
    Pointee own[MAX_TARGETS], other[MAX_TARGETS];
    if (!targets_in(slice, callee->caller, call->operands[index], own)) return false;
    for (uint32_t i = 0; i < call->count; i++)
        if (i != index && targets_in(slice, callee->caller, call->operands[i], other) &&
            other[0].object == own[0].object)
            return true;
    return false;
}

static void expand_initial(Slice *slice, Node *node) {
    const Cell *cell = node->cell;
    const SliceFrame *frame = cell->frame;
    if (cell->object->op != IR_PARAMETER || !frame->caller) return;
    const IrValue *argument = frame->call->operands[cell->object->bits];
    analysis_node_become_copy(slice, node,
                              contents(slice, frame->caller, frame->call, argument, cell->region));
    node->forgets = is_passed_twice(slice, frame, cell->object->bits);
}

static Node *cell_node(Slice *slice, Cell *cell, Expander *expand) {
    Node *node = analysis_node_create(slice, cell->frame, expand);
    node->cell = cell;
    return node;
}

// Narrows a call's write to what the callee writes, so that a struct which is passed to many
// functions does not get a version of each member for each call.
static MemoryRegion written_by(Slice *slice, const Write *write, unsigned depth) {
    const IrValue *call = write->instruction;
    if (call->op != IR_CALL || !call->function->block_count || depth == MAX_EXTENT_DEPTH)
        return write->region;
    const Pointers *pointers =
        analysis_summary_pointers(slice->cx, &slice->summaries[call->function->id]);
    Object *object =
        analysis_pointers_object(pointers, call->function->parameters[write->operand].value);
    if (object->escapes) return write->region;
    if (!object->has_extent) {
        int64_t first = INT64_MAX, end = INT64_MIN;
        for (const Write *inner = object->writes; inner; inner = inner->next) {
            MemoryRegion region = written_by(slice, inner, depth + 1);
            if (region.size) analysis_region_extend(&region, &first, &end);
        }
        object->has_extent = true;
        if (first < end) object->first_written = first, object->end_written = end;
    }
    int64_t size = object->end_written - object->first_written;
    if (object->first_written < 0 || size > INT32_MAX) return write->region;
    MemoryRegion span = analysis_region_advance(analysis_region_start(), object->first_written, 1);
    return analysis_region_from(write->target.address, analysis_region_sized(span, (uint64_t)size));
}

static void list_versions(Slice *slice, Cell *cell, const Write *writes) {
    LIST(Version) versions = {0};
    for (const Write *write = writes; write; write = write->next) {
        MemoryRegion region = written_by(slice, write, 0);
        if (!region.size || !analysis_region_overlaps(&region, &cell->region)) continue;
        Node *node = cell_node(slice, cell, expand_write);
        node->version = cell->version_count;
        Position position =
            analysis_summary_position(slice->cx, cell->frame->summary, write->instruction);
        LIST_PUSH(slice->cx, &versions, (Version){write, position, node});
        cell->version_count++;
    }
    if (versions.count)
        cell->versions =
            arena_copy(&slice->cx->scratch, versions.items, versions.count * sizeof(Version));
    LIST_RELEASE(slice->cx, &versions);
}

static void expand_cell_phi(Slice *slice, Node *phi) {
    for (uint32_t i = 0; i < phi->incoming; i++)
        phi->operands[i] = analysis_node_representative(phi->operands[i]);
    analysis_phi_add_edges(slice, phi);
}

// What all predecessors leave in the cell; NULL if they differ, or if one is not yet known.
static Node *agreed_value(const IrBlock *block, Node *const *at_end) {
    Node *value = at_end[block->predecessors[0]->id];
    for (uint32_t i = 1; i < block->predecessor_count; i++)
        if (at_end[block->predecessors[i]->id] != value) return NULL;
    return value;
}

static void connect_versions(Slice *slice, Cell *cell) {
    const IrFunction *function = cell->frame->summary->function;
    Arena *scratch = &slice->cx->scratch;
    Node **at_end =
        heap_allocate_zeroed(slice->cx, 2 * (size_t)function->block_count, sizeof(Node *));
    Node **phis = at_end + function->block_count;
    cell->at_start = ARENA_ARRAY(scratch, Node *, function->block_count);
    uint32_t phi_count = 0, next = 0;
    for (uint32_t id = 0; id < function->block_count; id++) {
        Node *value = id ? agreed_value(function->blocks[id], at_end) : cell->initial;
        if (!value) {
            value = phis[phi_count++] = cell_node(slice, cell, expand_cell_phi);
            value->block = function->blocks[id];
        }
        cell->at_start[id] = value;
        for (; next < cell->version_count && cell->versions[next].position.block == id; next++)
            value = cell->versions[next].node;
        at_end[id] = value;
    }
    for (uint32_t p = 0; p < phi_count; p++) {
        Node *phi = phis[p];
        phi->incoming = phi->block->predecessor_count;
        analysis_node_reserve(slice, phi, NODE_PHI, 2 * (size_t)phi->incoming);
        for (uint32_t i = 0; i < phi->incoming; i++)
            analysis_node_add(phi, at_end[phi->block->predecessors[i]->id]);
    }
    analysis_nodes_simplify_phis(phis, phi_count);
    heap_release(slice->cx, at_end);
}

static void build_cell(Slice *slice, Cell *cell) {
    const Write *writes =
        analysis_pointers_object(pointers_in(slice, cell->frame), cell->object)->writes;
    size_t write_count = 0;
    for (const Write *write = writes; write && slice->budget > 0; write = write->next)
        write_count++;
    size_t work = 1 + (write_count + cell->frame->summary->function->block_count) / 32;
    if (!analysis_frame_affords(slice, cell->frame, work)) {
        cell->initial = cell_node(slice, cell, NULL);
        return;
    }
    cell->initial = cell_node(slice, cell, expand_initial);
    list_versions(slice, cell, writes);
    if (cell->version_count) connect_versions(slice, cell);
}

static bool is_same_cell(const void *entry, const void *wanted) {
    const Cell *a = entry, *b = wanted;
    return a->frame == b->frame && a->object == b->object &&
           analysis_region_equal(&a->region, &b->region);
}

static Cell *cell_of(Slice *slice, SliceFrame *frame, const IrValue *object, MemoryRegion region) {
    Cell key = {.frame = frame, .object = object, .region = region};
    uint64_t hash = hash_mix(hash_mix(0, (uintptr_t)frame), (uintptr_t)object);
    hash = hash_mix(hash_mix(hash, (uint64_t)region.offset), (uint64_t)region.size);
    void **slot = table_slot(slice->cx, &slice->known_cells, hash, is_same_cell, &key);
    if (*slot) return *slot;
    Cell *cell = *slot = arena_copy(&slice->cx->scratch, &key, sizeof key);
    build_cell(slice, cell);
    return cell;
}

// ---- Reading ---------------------------------------------------------------------------------

// The value in `block` just before the version at `index`, which may be past the last.
static Node *value_before_version(const Cell *cell, uint32_t index, uint32_t block) {
    if (!cell->at_start) return cell->initial;
    if (index && cell->versions[index - 1].position.block == block)
        return cell->versions[index - 1].node;
    return analysis_node_representative(cell->at_start[block]);
}

static Node *value_before(Slice *slice, Cell *cell, const IrValue *instruction) {
    Position position = analysis_summary_position(slice->cx, cell->frame->summary, instruction);
    uint32_t low = 0, high = cell->version_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (cell->versions[middle].position.order < position.order)
            low = middle + 1;
        else
            high = middle;
    }
    Node *value = value_before_version(cell, low, position.block);
    if (!analysis_pointers_object(pointers_in(slice, cell->frame), cell->object)->escapes)
        return value;
    Node *copy = analysis_node_create(slice, cell->frame, NULL);
    analysis_node_become_copy(slice, copy, value);
    copy->forgets = true;
    return copy;
}

// A generic parameter may point to shared memory, where every work-item finds the same.
static bool is_private(Slice *slice, const SliceFrame *frame, const IrValue *object) {
    while (object->type->space != SPACE_PRIVATE) {
        Pointee targets[MAX_TARGETS];
        if (!frame->caller || !analysis_frame_affords(slice, frame, 1) ||
            !targets_in(slice, frame->caller, frame->call->operands[object->bits], targets))
            return false;
        object = targets[0].object;
        frame = frame->caller;
    }
    return true;
}

static Node *read_before(Slice *slice, SliceFrame *frame, const Pointee *target,
                         MemoryRegion region, const IrValue *instruction) {
    if (!is_private(slice, frame, target->object)) return analysis_node_create(slice, frame, NULL);
    Cell *cell =
        cell_of(slice, frame, target->object, analysis_region_from(target->address, region));
    return value_before(slice, cell, instruction);
}

// ---- Writing ---------------------------------------------------------------------------------

static Node *stored_value(Slice *slice, const Cell *cell, const Write *write) {
    const IrValue *value = write->instruction->operands[1];
    const MemoryRegion *region = &cell->region;
    if (analysis_region_covers(&write->region, region) && !region->period) {
        if (region->size == write->region.size)
            return analysis_value_node(slice, cell->frame, value, ALL_LANES);
        int64_t lane_size = (int64_t)ir_type_lane(value->type)->size;
        int64_t distance = region->offset - write->region.offset;
        if (region->size == lane_size && distance % lane_size == 0 &&
            distance / lane_size < value->type->lanes)
            return analysis_value_node(slice, cell->frame, value, (unsigned)(distance / lane_size));
    }
    Node *part = analysis_node_create(slice, cell->frame, NULL);
    analysis_node_reserve(slice, part, NODE_MIX, 1);
    analysis_node_add(part, analysis_value_node(slice, cell->frame, value, ALL_LANES));
    return part;
}

// What a write that is not followed into a function puts in the cell.
static Node *written_value(Slice *slice, const Cell *cell, const Write *write) {
    const IrValue *instruction = write->instruction;
    if (instruction->op == IR_STORE) return stored_value(slice, cell, write);
    if (instruction->op == IR_COPY)
        return analysis_memory_node(
            slice, cell->frame, instruction, instruction->operands[1],
            analysis_region_relative_to(write->target.address, cell->region));
    Node *node = analysis_node_create(slice, cell->frame, NULL);
    if (instruction->op == IR_CLEAR) {
        node->kind = NODE_CONSTANT;
        node->number = analysis_number_constant(0);
        return node;
    }
    analysis_node_mix_arguments(slice, node, instruction);
    if (instruction->op == IR_BUILTIN &&
        analysis_behavior_of(instruction->overload) == BEHAVIOR_PER_WORK_ITEM) {
        node->value = instruction; // a failed compare-exchange, or a pipe's packet
        node->behavior = BEHAVIOR_PER_WORK_ITEM;
    }
    return node;
}

static Node *value_at_return(Slice *slice, const Node *phi, const IrBlock *block) {
    return value_before(slice, phi->cell, block->last);
}

// What a call leaves in the cell; NULL if the callee does not touch it.
static Node *value_after_call(Slice *slice, const Cell *cell, const Write *write,
                              SliceFrame *callee) {
    const IrValue *parameter = callee->summary->function->parameters[write->operand].value;
    const Object *object = analysis_pointers_object(pointers_in(slice, callee), parameter);
    Cell *inner = cell_of(slice, callee, parameter,
                          analysis_region_relative_to(write->target.address, cell->region));
    if (inner->initial->expand && !inner->version_count && !object->escapes) return NULL;
    Node *node = cell_node(slice, inner, NULL);
    analysis_phi_of_returns(slice, node, callee, value_at_return);
    return node;
}

static void expand_write(Slice *slice, Node *node) {
    const Cell *cell = node->cell;
    const Version *version = &cell->versions[node->version];
    const Write *write = version->write;
    const IrValue *instruction = write->instruction;
    Node *previous = value_before_version(cell, node->version, version->position.block);
    SliceFrame *callee =
        instruction->op == IR_CALL ? analysis_frame_of_call(slice, cell->frame, instruction) : NULL;
    if (!callee) {
        bool replaces =
            write->target.is_certain && analysis_region_covers(&write->region, &cell->region);
        analysis_node_reserve(slice, node, replaces ? NODE_COPY : NODE_MIX, 3);
        analysis_node_add(node, written_value(slice, cell, write));
        analysis_node_add(node,
                          analysis_value_node(slice, cell->frame,
                                              instruction->operands[write->operand], ALL_LANES));
        if (!replaces) analysis_node_add(node, previous);
        return;
    }
    // The callee starts from the value before the call, which lacks its other parameters' writes.
    Node *value = value_after_call(slice, cell, write, callee);
    bool is_first = !node->version || version[-1].write->instruction != instruction;
    if (!value || (is_first && write->target.is_certain && !write->target.address.period)) {
        analysis_node_become_copy(slice, node, value ? value : previous);
        return;
    }
    analysis_node_reserve(slice, node, NODE_MIX, 2);
    analysis_node_add(node, value);
    analysis_node_add(node, previous);
}
