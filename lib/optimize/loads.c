// Replaces a load with the value that was last loaded from its place or stored there.
//
// Each point of the function has a chain of the writes before it, the latest first. Where paths
// join, one link sums up the regions that they wrote, and the chain goes on at the dominator. A
// load walks its chain to the first link that may touch its place: two loads of a place that stop
// at the same link see the same value.
#include "optimize/memory.h"

enum { MAX_STEPS = 64 };

typedef struct Write {
    const struct Write *earlier;
    Regions regions;
    IrValue *instruction; // a store, copy or clear; else NULL
} Write;

typedef struct {
    const IrValue *base;
    int64_t offset;
    const IrType *type;
    const Write *write;
    IrValue *value;
    const IrBlock *block;
} Loaded;

typedef struct {
    Optimizer *o;
    Pointers pointers;
    IrLoopForest forest;
    const Regions *written_in_loop;
    const Write **at_end; // by block id
    Table loaded;
} Forwarder;

static const Write *add_write(Forwarder *f, const Write *earlier, Regions regions,
                              IrValue *instruction) {
    if (!regions) return earlier;
    return arena_copy(f->o->scratch, &(Write){earlier, regions, instruction}, sizeof(Write));
}

static const Write *writes_at_start(Forwarder *f, const IrBlock *block) {
    if (!block->dominator) return NULL;
    const Write *common = f->at_end[block->dominator->id];
    const IrLoop *loop = f->forest.innermost[block->id];
    Regions regions =
        loop && loop->header == block ? f->written_in_loop[loop - f->forest.loops] : 0;
    for (uint32_t i = 0; i < block->predecessor_count; i++) {
        const IrBlock *from = block->predecessors[i];
        if (from->id >= block->id) {
            if (!ir_dominates(f->forest.dominator_tree, block, from)) regions = ~(Regions)0;
            continue;
        }
        const Write *write = f->at_end[from->id];
        for (int step = 0; write != common && step < MAX_STEPS; step++, write = write->earlier)
            regions |= write->regions;
        if (write != common) regions = ~(Regions)0;
    }
    return add_write(f, common, regions, NULL);
}

static uint64_t written_size(const IrValue *write) {
    return write->op == IR_STORE ? write->operands[1]->type->size : write->bits;
}

static bool is_whole_object(const IrValue *object) {
    return object->op == IR_VARIABLE || object->op == IR_GLOBAL;
}

static bool may_overlap(Location a, uint64_t a_size, Location b, uint64_t b_size) {
    if (a.base == b.base)
        return a.offset < b.offset + (int64_t)b_size && b.offset < a.offset + (int64_t)a_size;
    return a.object == b.object || !is_whole_object(a.object) || !is_whole_object(b.object);
}

// What the load finds just after the write, if that is known.
static IrValue *written_value(Forwarder *f, const IrValue *write, const IrValue *load,
                              Location place) {
    Location written = optimize_locate(&f->pointers, write->operands[0]);
    if (written.base != place.base) return NULL;
    if (write->op == IR_STORE)
        return written.offset == place.offset && write->operands[1]->type == load->type
                   ? write->operands[1]
                   : NULL;
    bool covers = written.offset <= place.offset &&
                  place.offset + (int64_t)load->type->size <= written.offset + (int64_t)write->bits;
    bool is_zero = write->op == IR_CLEAR && covers && ir_type_is_number(ir_type_lane(load->type));
    return is_zero ? ir_null(f->o->module, load->type) : NULL;
}

static bool same_load(const void *value, const void *key) {
    const Loaded *a = value, *b = key;
    return a->base == b->base && a->offset == b->offset && a->type == b->type &&
           a->write == b->write;
}

static IrValue *known_value(Forwarder *f, IrValue *load, const IrBlock *block, const Write *write) {
    Location place = optimize_locate(&f->pointers, load->operands[0]);
    Regions regions = optimize_regions_of(&f->pointers, load->operands[0]);
    if (!regions) write = NULL;
    for (int step = 0; write && step < MAX_STEPS; step++, write = write->earlier) {
        if (!(write->regions & regions)) continue;
        const IrValue *by = write->instruction;
        if (!by) break;
        if (!may_overlap(place, load->type->size, optimize_locate(&f->pointers, by->operands[0]),
                         written_size(by)))
            continue;
        IrValue *value = written_value(f, by, load, place);
        if (value) return value;
        break;
    }
    Loaded key = {place.base, place.offset, load->type, write, load, block};
    uint64_t hash =
        hash_mix(hash_mix((uintptr_t)place.base, (uint64_t)place.offset << 32), (uintptr_t)write);
    void **slot = table_slot(f->o->cx, &f->loaded, hash, same_load, &key);
    const Loaded *earlier = *slot;
    if (earlier && ir_dominates(f->forest.dominator_tree, earlier->block, block))
        return earlier->value;
    *slot = arena_copy(f->o->scratch, &key, sizeof key);
    return NULL;
}

bool optimize_forward_loads(Optimizer *o) {
    const IrFunction *function = o->function;
    if (!ir_contains(function, IR_LOAD)) return false;
    Forwarder f = {o, optimize_trace_pointers(o), ir_find_loops(o->scratch, function),
                   .at_end = ARENA_ARRAY(o->scratch, const Write *, function->block_count)};
    f.written_in_loop = optimize_written_in_loops(o, &f.pointers, &f.forest);
    bool has_changed = false;
    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        const Write *write = writes_at_start(&f, block);
        FOR_EACH_INSTRUCTION (at, block) {
            bool is_plain = !(at->flags & IR_VOLATILE);
            if (at->op == IR_LOAD && is_plain) {
                IrValue *value = known_value(&f, at, block, write);
                if (value) ir_replace(at, value);
                has_changed |= value != NULL;
            } else if (!ir_op_has(at->op, IR_COMPUTES)) {
                write = add_write(&f, write, optimize_written_regions(o, &f.pointers, at),
                                  is_plain && ir_op_has(at->op, IR_WRITES) ? at : NULL);
            }
        }
        f.at_end[i] = write;
    }
    table_release(o->cx, &f.loaded);
    return has_changed;
}
