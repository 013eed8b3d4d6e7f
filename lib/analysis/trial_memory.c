// Memory in a trial: what loads give, and the faults that one access shows by itself.
#include "analysis/pointers.h"
#include "analysis/trial.h"

enum {
    MAX_MISHAPS = 64,
    MAX_TRACKED_BYTES = 1 << 16,
    MOST_LOCAL_MEMORY = 1 << 17,
    COST_OF_TOUCH = 30,
    MAX_ROW_DEPTH = 8,
};

static int64_t known_size(const IrValue *origin) {
    if (origin->op == IR_PARAMETER) return 0;
    if (origin->op == IR_GLOBAL && origin->global->linkage == LINKAGE_IMPORT) return 0;
    return (int64_t)MIN(origin->type->element->size, (uint64_t)INT64_MAX / 4);
}

TrialStorage *analysis_trial_storage(Trial *trial, const IrValue *origin) {
    TrialStorage **slot =
        (TrialStorage **)table_slot_for(trial->cx, &trial->storages, (uintptr_t)origin);
    if (*slot) return *slot;
    TrialStorage storage = {origin, origin->type->space, known_size(origin),
                            .next = trial->first_storage};
    storage.version = hash_mix(origin->op, origin->id);
    return trial->first_storage = *slot =
               arena_copy(trial->workers.arena, &storage, sizeof storage);
}

// ---- Contents --------------------------------------------------------------------------------

// Returns false unless the constant has an integer of this type at the offset.
static bool look_up(const IrValue *constant, uint64_t offset, const IrType *type, int64_t *result) {
    if (offset >= constant->type->size) return false;
    while (constant->op == IR_COMPOSITE && constant->type->kind != IR_TYPE_STRUCT) {
        uint64_t step = constant->type->element->size;
        if (!step || offset / step >= constant->count) return false;
        constant = constant->operands[offset / step];
        offset %= step;
    }
    *result = constant->op == IR_CONSTANT ? integer_sign_extend(constant->bits, type->bits) : 0;
    return constant->op == IR_NULL ||
           (constant->op == IR_CONSTANT && constant->type == type && !offset);
}

static bool read_table(Trial *trial, const Spread *address, const IrType *type, Spread *result) {
    const IrValue *origin = address->storage->origin;
    const IrValue *table = origin->global->is_constant ? origin->global->initializer : NULL;
    if (!table || type->kind != IR_TYPE_INT || type->bits > 64 || address->traits & FROM_DATA)
        return false;
    int64_t values[MAX_ITEMS];
    FOR_EACH_ITEM(item, &trial->workers.active) {
        trial->workers.fuel -= 4;
        if (!look_up(table, (uint64_t)spread_at(address, item), type, &values[item])) return false;
        *result = spread_uniform(values[item], address->traits);
        if (!address->column) return true;
    }
    *result =
        analysis_spread_gather(&trial->workers, values, &trial->workers.active, address->traits);
    return true;
}

Spread analysis_trial_contents(Trial *trial, const Spread *address, const IrType *type) {
    const TrialStorage *storage = address->storage;
    Spread result;
    if (analysis_trial_read_private(trial, address, type, &result)) return result;
    if (!storage || storage->origin->op == IR_VARIABLE ||
        (storage->space == SPACE_PRIVATE && storage->is_written))
        return analysis_trial_untracked(trial);
    if (storage->origin->op == IR_GLOBAL && read_table(trial, address, type, &result))
        return result;
    bool is_input = storage->origin->op == IR_PARAMETER && storage->space != SPACE_LOCAL &&
                    !storage->is_written;
    if (is_input && ir_type_lane(type)->kind == IR_TYPE_INT && !address->column &&
        !(address->traits & (FROM_DATA | FROM_LOCAL_ID | FROM_COUNTER))) {
        // Of two neighbours the second gets more, as the start and the end of a row would.
        uint64_t index = address->base / type->size;
        return analysis_trial_guess(trial, type, index ? (unsigned)((index - 1) % 3) + 1 : 0);
    }
    Spread version = spread_uniform((int64_t)storage->version, 0);
    result = analysis_spread_hash(&trial->workers, IR_LOAD, address, &version);
    result.traits = FROM_DATA | (address->traits & (FROM_UNTRACKED | FROM_LOST));
    return result;
}

// ---- Mishaps ---------------------------------------------------------------------------------

Party analysis_trial_party(Trial *trial, const Touch *touch, unsigned item) {
    Party party = {analysis_trial_keep(trial, touch->moment), touch->kind,
                   .is_copy = touch->is_copy};
    for (unsigned d = 0; d < DIMENSION_COUNT; d++)
        party.ids[d] = (uint32_t)spread_at(&trial->ids[d], item);
    return party;
}

static bool is_same(const Mishap *mishap, MishapKind kind, const IrValue *a, const IrValue *b) {
    const IrValue *later = mishap->party.moment.instruction,
                  *earlier = mishap->earlier.moment.instruction;
    return mishap->kind == kind && later == a && earlier == b;
}

Mishap *analysis_trial_add_mishap(Trial *trial, MishapKind kind, const Touch *touch, unsigned item,
                                  const IrValue *other) {
    Verdict *verdict = &trial->verdict;
    unsigned count = 0;
    trial->workers.fuel -= (int64_t)verdict->mishaps.count;
    for (size_t i = 0; i < verdict->mishaps.count; i++) {
        if (is_same(&verdict->mishaps.items[i], kind, touch->moment.instruction, other))
            return NULL;
        count += verdict->mishaps.items[i].kind == kind;
    }
    if (count == MAX_MISHAPS) return NULL;
    Mishap mishap = {kind,
                     touch->address.storage->origin,
                     spread_at(&touch->address, item),
                     touch->size,
                     analysis_trial_party(trial, touch, item),
                     .is_by_id = touch->address.traits & (FROM_LOCAL_ID | FROM_GLOBAL_ID)};
    LIST_PUSH(trial->cx, &verdict->mishaps, mishap);
    return &LIST_LAST(&verdict->mishaps);
}

Moment analysis_trial_keep(Trial *trial, Moment moment) {
    for (const CallPath **link = &moment.path; *link;) {
        CallPath *copy = arena_copy(&trial->cx->arena, *link, sizeof *copy);
        *link = copy;
        link = &copy->outer;
    }
    return moment;
}

// Whether the work-item makes the access with this address for any arguments and data that lead to
// it. A limit on ids that a large guess meets is met by the first work-item under any other.
static bool is_sure(const Trial *trial, const Touch *touch, const Spread *address, unsigned item) {
    unsigned position = address->traits & FROM_POSITION;
    if (address->traits & FROM_GUESS) return false;
    if (!position) return !(touch->control & (FROM_GUESS | FROM_DATA));
    if (item == 0 && trial->verdict.setting.guess == GUESS_LARGE && !(touch->control & FROM_PICK))
        position &= ~(unsigned)FROM_LOCAL_ID;
    return !(touch->control & (position << LIMITS_SHIFT | FROM_OWN_DATA));
}

// Whether this access can only be meant for the first work-group. A table may be as long as a whole
// launch, but not what each work-item writes once.
static bool is_by_group(const Touch *touch) {
    const TrialStorage *storage = touch->address.storage;
    return storage->space == SPACE_LOCAL && touch->address.column &&
           !(touch->address.traits & FROM_OPEN_COUNTER && touch->kind == TOUCH_READ) &&
           (touch_writes(touch->kind) || !storage->is_table);
}

// ---- Bounds ----------------------------------------------------------------------------------

// The front end reports these.
static bool has_constant_address(const IrValue *pointer) {
    for (; pointer_is_derived(pointer); pointer = pointer->operands[0])
        if (pointer->count > 1 && pointer->operands[1]->op != IR_CONSTANT) return false;
    return pointer->op == IR_VARIABLE || pointer->op == IR_GLOBAL;
}

// Returns the first work-item whose value is below 0 or above `most`; or MAX_ITEMS.
static unsigned first_outside(Trial *trial, const Spread *value, int64_t most) {
    int64_t low, high;
    if (value->traits & (FROM_DATA | FROM_GUESS) ||
        (analysis_spread_bounds(value, &low, &high) && low >= 0 && high <= most))
        return MAX_ITEMS;
    trial->workers.fuel -= trial->workers.count;
    FOR_EACH_ITEM(item, &trial->workers.active) {
        if (spread_at(value, item) < 0 || spread_at(value, item) > most) return item;
    }
    return MAX_ITEMS;
}

static Mishap *add_outside(Trial *trial, const Touch *touch, unsigned item, const Spread *culprit) {
    Mishap *mishap = analysis_trial_add_mishap(trial, MISHAP_OUTSIDE, touch, item, NULL);
    if (!mishap) return NULL;
    trial->verdict.misfit += MISFIT_OF_OUTSIDE;
    const Setting *setting = &trial->verdict.setting;
    if (setting->group && culprit->traits & FROM_GLOBAL_ID) {
        mishap->is_by_group = true;
        mishap->is_sure = is_by_group(touch) && spread_at(culprit, item) > 0 &&
                          (setting->is_size_known || setting->group == FAR_GROUP);
        return mishap;
    }
    // Whatever the size, there is a first work-item.
    bool is_there = setting->is_size_known || item == 0 || !culprit->column;
    mishap->needs_size = !is_there || (culprit->traits | touch->control) & FROM_SHAPE;
    // Nobody writes a loop over tiles for a single tile.
    bool is_next_tile = trial->is_in_second_tile && item == 0 && touch->kind == TOUCH_WRITE &&
                        culprit->traits & FROM_LOCAL_ID && !mishap->needs_size;
    mishap->is_sure = is_next_tile || is_sure(trial, touch, culprit, item);
    return mishap;
}

// An array within another, or within a struct. `tile[0][i]` is a common way to reach all rows.
static bool check_rows(Trial *trial, const Touch *touch, const IrValue *pointer) {
    for (unsigned depth = 0;
         depth < MAX_ROW_DEPTH && ir_op_has(pointer->op, IR_ADDRESS) && pointer->op != IR_OFFSET;
         depth++, pointer = pointer->operands[0]) {
        const IrValue *array = pointer->operands[0];
        const IrType *type = array->type->element;
        if (type->kind != IR_TYPE_ARRAY || type->count == 1 || !ir_op_has(array->op, IR_ADDRESS) ||
            pointer->operands[1]->op == IR_CONSTANT ||
            (array->op != IR_MEMBER && ir_is_zero(array->operands[1])))
            continue;
        Spread index = analysis_trial_value(trial, pointer->operands[1]);
        unsigned item = first_outside(trial, &index, (int64_t)type->count - 1);
        if (item == MAX_ITEMS) continue;
        Mishap *mishap = add_outside(trial, touch, item, &index);
        if (mishap) mishap->row_index = spread_at(&index, item), mishap->row_length = type->count;
        return true;
    }
    return false;
}

static void check_bounds(Trial *trial, const Touch *touch, const IrValue *pointer) {
    const TrialStorage *storage = touch->address.storage;
    bool is_builtin = touch->moment.instruction->op == IR_BUILTIN;
    if (touch->control & FROM_OWN_DATA) return;
    unsigned item = MAX_ITEMS;
    int64_t most = trial->verdict.setting.group == FAR_GROUP ? MOST_LOCAL_MEMORY : INT64_MAX;
    if (storage->size || storage->space == SPACE_LOCAL)
        item = first_outside(trial, &touch->address,
                             storage->size ? storage->size - touch->size : most);
    // The first work-item to go wrong may only leave its row.
    if (item > 0 && !is_builtin && check_rows(trial, touch, pointer)) return;
    Mishap *mishap = item < MAX_ITEMS ? add_outside(trial, touch, item, &touch->address) : NULL;
    if (mishap && !is_builtin && has_constant_address(pointer)) mishap->is_sure = false;
}

// ---- What is written -------------------------------------------------------------------------

static int64_t tracked_size(const TrialStorage *storage) {
    return storage->size ? MIN(storage->size, MAX_TRACKED_BYTES) : MAX_TRACKED_BYTES;
}

static bool is_tracked(const Touch *touch, int64_t offset) {
    return offset >= 0 && offset <= tracked_size(touch->address.storage) - touch->size;
}

static void note_write(Trial *trial, const Touch *touch) {
    TrialStorage *storage = touch->address.storage;
    storage->writers = items_union(storage->writers, &touch->items);
    storage->is_table |=
        touch->is_copy || touch->address.traits & (FROM_COUNTER | FROM_DATA | FROM_GUESS);
    // Counting in an element does not give it a value.
    if (storage->is_written && touch->address.traits & FROM_DATA &&
        analysis_pointer_is_updated(touch->moment.instruction))
        return;
    if (!touch->size || touch->address.traits & (FROM_DATA | FROM_GUESS) || touch->is_copy ||
        !trial_tracks_bytes(trial))
        storage->is_written_unseen = true;
    if (storage->is_written_unseen) return;
    if (!storage->written) {
        storage->written = ARENA_ARRAY(trial->workers.arena, uint8_t, tracked_size(storage));
        trial->workers.fuel -= tracked_size(storage) / 64;
    }
    FOR_EACH_ITEM(item, &touch->items) {
        int64_t offset = spread_at(&touch->address, item);
        trial->workers.fuel -= 2 + touch->size / 64;
        if (is_tracked(touch, offset)) memset(storage->written + offset, 1, (size_t)touch->size);
    }
}

// A read of a struct or a vector may take in parts that nobody sets.
static bool finds_nothing(const Touch *touch, int64_t offset) {
    return is_tracked(touch, offset) &&
           !memchr(touch->address.storage->written + offset, 1, (size_t)touch->size);
}

// `x = tile[id - 1]; if (id == 0) x = 0;` may read anything in the first work-item.
static bool is_always_used(Trial *trial, const IrValue *read) {
    const Plan *plan = trial->activation->plan;
    const IrFunction *function = plan->function;
    uint32_t first = plan->values[read->id].block;
    bool is_chosen = function->blocks[first]->last->op == IR_JUMP; // so a phi takes it for sure
    for (uint32_t id = first; read->op == IR_LOAD && id < function->block_count;
         id = plan->flow->post_dominator[id])
        for (const IrValue *at = function->blocks[id]->first; at && trial->workers.fuel-- > 0;
             at = at->next)
            for (uint32_t i = 0; i < at->count && (at->op != IR_PHI || is_chosen); i++)
                if (at->operands[i] == read && (at->op != IR_SELECT || i == 0)) return true;
    return read->op != IR_LOAD;
}

static void check_written(Trial *trial, const Touch *touch) {
    const TrialStorage *storage = touch->address.storage;
    bool is_all_seen = !(trial->unseen & storage_set_of(storage->origin));
    if (!storage->is_written) {
        Mishap *mishap = analysis_trial_add_mishap(trial, MISHAP_UNWRITTEN, touch,
                                                   items_first(&touch->items), NULL);
        if (!mishap) return;
        mishap->is_untouched = true;
        mishap->is_sure = is_all_seen;
        return;
    }
    int64_t low, high;
    if (storage->is_written_unseen || !trial_tracks_bytes(trial) ||
        touch->address.traits & (FROM_DATA | FROM_GUESS) ||
        !analysis_spread_bounds(&touch->address, &low, &high))
        return;
    if (is_tracked(touch, low) && is_tracked(touch, high)) {
        trial->workers.fuel -= (high - low) / 128;
        if (!memchr(storage->written + low, 0, (size_t)(high - low + touch->size))) return;
    }
    FOR_EACH_ITEM(item, &touch->items) {
        trial->workers.fuel -= 3 + touch->size / 128;
        if (!finds_nothing(touch, spread_at(&touch->address, item))) continue;
        Mishap *mishap = analysis_trial_add_mishap(trial, MISHAP_UNWRITTEN, touch, item, NULL);
        if (!mishap) return;
        trial->verdict.misfit += MISFIT_OF_UNWRITTEN;
        bool is_made = is_sure(trial, touch, &touch->address, item) &&
                       is_always_used(trial, touch->moment.instruction);
        mishap->is_by_writer = is_made && items_have(&storage->writers, item);
        mishap->is_sure = is_made && is_all_seen && trial->verdict.setting.is_size_known &&
                          !((touch->address.traits | touch->control) & FROM_SHAPE);
        return;
    }
}

// ---- Accesses --------------------------------------------------------------------------------

typedef struct {
    uint64_t first, last;
} RunTimes;

static void note_run(Trial *trial, Moment moment) {
    void **slot = table_slot_for(trial->cx, &trial->verdict.runs, (uintptr_t)moment.instruction);
    if (!*slot)
        *slot = arena_copy(&trial->cx->arena, &(RunTimes){moment.time, 0}, sizeof(RunTimes));
    ((RunTimes *)*slot)->last = moment.time;
}

bool analysis_verdict_ran_in_order(Context *cx, Verdict *verdict, const IrValue *first,
                                   const IrValue *second) {
    const RunTimes *a = *table_slot_for(cx, &verdict->runs, (uintptr_t)first);
    const RunTimes *b = *table_slot_for(cx, &verdict->runs, (uintptr_t)second);
    return a && b && a->first <= b->last;
}

void analysis_trial_touch(Trial *trial, const IrValue *instruction, uint32_t operand,
                          TouchKind kind, const Spread *address, int64_t size,
                          const Spread *value) {
    const Plan *plan = trial->activation->plan;
    if (!analysis_plan_watches(plan, instruction, operand)) return;
    const IrValue *pointer = instruction->operands[operand];
    TrialStorage *storage = address->storage;
    trial->workers.fuel -= COST_OF_TOUCH;
    if (plan->purpose & USES_PRIVATE && touch_writes(kind) && may_point_to_private(pointer->type) &&
        (!storage || storage->space == SPACE_PRIVATE))
        analysis_trial_write_private(trial, instruction, address, size);
    bool may_be_local =
        storage ? storage->space == SPACE_LOCAL : pointer->type->space == SPACE_LOCAL;
    trial->verdict.has_lost_member |=
        may_be_local && !trial->is_in_tail && address->traits & FROM_MEMBER;
    if (!storage) {
        if (touch_writes(kind) && pointer->type->space != SPACE_PRIVATE &&
            pointer->type->space != SPACE_GLOBAL)
            trial->unseen = ALL_STORAGES;
        return;
    }
    Touch touch = {trial_now(trial, instruction),
                   kind,
                   trial->workers.active,
                   *address,
                   value ? *value : analysis_trial_untracked(trial),
                   size,
                   trial->control,
                   .is_copy = instruction->op == IR_BUILTIN &&
                              instruction->overload->group == GROUP_WORK_GROUP};
    if (!items_include(&touch.items, &trial->living)) touch.split = trial->split;
    bool is_local = storage->space == SPACE_LOCAL;
    if (size) check_bounds(trial, &touch, pointer);
    bool uses_contents = !touch_writes(kind) ||
                         (kind == TOUCH_ATOMIC_WRITE && analysis_pointer_is_updated(instruction));
    if (is_local && uses_contents) check_written(trial, &touch);
    if (touch_writes(kind)) {
        if (is_local) note_write(trial, &touch);
        storage->is_written = true;
        storage->version = hash_mix(storage->version, trial->time);
    }
    if (!size || !(plan->purpose & (is_local                         ? USES_LOCAL
                                    : storage->space == SPACE_GLOBAL ? USES_GLOBAL
                                                                     : 0)))
        return;
    note_run(trial, touch.moment);
    trial->verdict.has_group_address |=
        is_local && address->column &&
        (address->traits & (FROM_GLOBAL_ID | FROM_DATA | FROM_GUESS)) == FROM_GLOBAL_ID;
    if (trial->is_in_tail) return;
    storage->has_unordered_write |= touch_writes(kind);
    trial->verdict.has_guessed |= touch_needs_guess(&touch);
    trial->verdict.has_guessed_read |= !touch_writes(kind) && address->traits & FROM_GUESS;
    trial->verdict.has_guarded_write |=
        is_local && kind == TOUCH_WRITE && touch.control & FROM_GUESS &&
        touch.control & (FROM_LOCAL_ID | FROM_GLOBAL_ID) << LIMITS_SHIFT;
    if (is_local && address->traits & FROM_DATA)
        touch.scatter = analysis_trial_scatter(trial, pointer);
    Touch *kept = arena_copy(trial->workers.arena, &touch, sizeof touch);
    LIST_PUSH(trial->cx, &storage->touches, kept);
    if (!touch.is_copy) return;
    kept->end_time = UINT64_MAX;
    kept->next_copy = trial->open_copies;
    trial->open_copies = kept;
}
