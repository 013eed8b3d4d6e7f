// Finds two work-items that touch one place between two barriers. The writes go into a table of
// places first, and the reads are then looked up there.
#include "analysis/pointers.h"
#include "analysis/trial.h"

// Of one access; the rest of a large struct is left out.
enum { MAX_PLACES = 16 };

typedef struct {
    const Touch *write; // NULL in a free entry
    int64_t place;
    uint16_t item, other_item; // equal unless several make the write
} Entry;

// The accesses to one storage that are compared.
typedef struct {
    Trial *trial;
    const Touch *const *touches;
    size_t count;
    bool spans_sub_group_barrier; // so only different sub-groups collide
    unsigned shift;               // a place is 1 << shift bytes
    int64_t low, high;            // the bytes that are written
    Entry *entries;
    uint64_t mask;
} Stretch;

static bool is_exact(const Touch *touch) { return !(touch->address.traits & FROM_DATA); }

// Returns false if the access has no known range. `high` is just past it.
static bool range_of(const Touch *touch, int64_t *low, int64_t *high) {
    if (!is_exact(touch) || !analysis_spread_bounds(&touch->address, low, high)) return false;
    *high += touch->size;
    return true;
}

// ---- One pair --------------------------------------------------------------------------------

static void add_race(Trial *trial, const Touch *a, unsigned a_item, const Touch *b,
                     unsigned b_item) {
    bool is_in_order = a->moment.time <= b->moment.time;
    const Touch *earlier = is_in_order ? a : b, *later = is_in_order ? b : a;
    unsigned earlier_item = is_in_order ? a_item : b_item,
             later_item = is_in_order ? b_item : a_item;
    Mishap *race = analysis_trial_add_mishap(trial, MISHAP_RACE, later, later_item,
                                             earlier->moment.instruction);
    if (!race) return;
    race->is_scattered = !is_exact(a) || !is_exact(b);
    race->offset = MAX(race->offset, spread_at(&earlier->address, earlier_item));
    race->earlier = analysis_trial_party(trial, earlier, earlier_item);
    race->shows_guess = (a->address.traits | b->address.traits) & FROM_GUESS;
    race->writes_by_guess = (touch_writes(a->kind) && a->address.traits & FROM_GUESS) ||
                            (touch_writes(b->kind) && b->address.traits & FROM_GUESS);
    race->needs_guess = touch_needs_guess(a) || touch_needs_guess(b);
    race->split = analysis_trial_keep(trial, later->split);
    bool is_global = a->address.storage->space == SPACE_GLOBAL;
    race->last_barrier = trial->last_barrier[is_global];
    for (const WeakOrder *weak = trial->weak[is_global]; weak;
         weak = weak->previous, trial->workers.fuel--) {
        if (weak->moment.time < earlier->moment.time) break;
        if (weak->moment.time > later->moment.time) continue;
        race->weak = analysis_trial_keep(trial, weak->moment);
        race->weak_has_fence = weak->has_fence;
        break;
    }
}

static bool are_unordered(const Stretch *stretch, unsigned a, unsigned b) {
    if (!stretch->spans_sub_group_barrier) return a != b;
    const Trial *trial = stretch->trial;
    uint32_t width = trial->verdict.setting.sub_group_size;
    return spread_at(&trial->linear_id, a) / width != spread_at(&trial->linear_id, b) / width;
}

// Data may let only one work-item through, as in `if (key == wanted) found = id`.
static bool may_exclude_each_other(const Touch *a, const Touch *b) {
    if (!(a->control & b->control & FROM_OWN_DATA)) return false;
    // A count is meant for many, unless an id or a lock picks one.
    if (a->kind == TOUCH_WRITE && analysis_pointer_is_updated(a->moment.instruction) &&
        !a->address.column && !(a->control & (FROM_ATOMIC | FROM_UNTRACKED | FROM_PICK)))
        return false;
    return touch_writes(a->kind) == touch_writes(b->kind) || !a->address.column ||
           !b->address.column;
}

// Each work-item gets its own number from a counter.
static bool stores_ticket(const IrValue *store) {
    const IrValue *value = store->op == IR_STORE ? store->operands[1] : store;
    return value->op == IR_BUILTIN && (value->overload->operation == OPERATION_OLD_ATOMIC_ADD ||
                                       value->overload->operation == OPERATION_OLD_ATOMIC_INC ||
                                       value->overload->operation == OPERATION_ATOMIC_FETCH_ADD);
}

static bool stores_constant(const IrValue *store) {
    return store->op == IR_STORE && ir_is_constant(store->operands[1]);
}

// Storing one value twice is harmless on every device.
static bool may_store_the_same(const Touch *a, unsigned a_item, const Touch *b, unsigned b_item) {
    const IrValue *first = a->moment.instruction, *second = b->moment.instruction;
    if (a->kind != TOUCH_WRITE || b->kind != TOUCH_WRITE || stores_ticket(first)) return false;
    if ((a->value.traits | b->value.traits) & FROM_UNTRACKED)
        return stores_constant(first) == stores_constant(second);
    return spread_at(&a->value, a_item) == spread_at(&b->value, b_item);
}

// The reader has stored there itself, so it finds the same value in any order.
static bool reads_own_store(const Touch *write, unsigned writer, const Touch *read,
                            unsigned reader) {
    return write->kind == TOUCH_WRITE && read->kind == TOUCH_READ &&
           write->moment.time < read->moment.time && items_have(&write->items, reader) &&
           spread_at(&write->address, reader) == spread_at(&write->address, writer);
}

// Returns whether they collide.
static bool compare(const Stretch *stretch, const Entry *entry, const Touch *touch, unsigned item) {
    const Touch *write = entry->write;
    unsigned writer = are_unordered(stretch, entry->item, item) ? entry->item : entry->other_item;
    if (!are_unordered(stretch, writer, item)) return false;
    stretch->trial->workers.fuel -= 4;
    if ((touch_is_atomic(write->kind) && touch_is_atomic(touch->kind)) ||
        may_exclude_each_other(write, touch) || may_store_the_same(write, writer, touch, item) ||
        reads_own_store(write, writer, touch, item))
        return false;
    add_race(stretch->trial, write, writer, touch, item);
    return true;
}

// ---- The table of places ---------------------------------------------------------------------

static int64_t place_count(const Stretch *stretch, const Touch *touch) {
    return MIN(touch->size >> stretch->shift, MAX_PLACES);
}

static Entry *entry_at(const Stretch *stretch, int64_t place) {
    for (uint64_t i = hash_mix(0, (uint64_t)place);; i++) {
        Entry *entry = &stretch->entries[i & stretch->mask];
        if (!entry->write || entry->place == place) return entry;
    }
}

static void enter(const Stretch *stretch, const Touch *touch) {
    int64_t low, high, places = place_count(stretch, touch);
    if (touch->is_copy || !range_of(touch, &low, &high) || high <= stretch->low ||
        low >= stretch->high)
        return;
    stretch->trial->workers.fuel -= 3 * places * items_count(&touch->items);
    bool writes = touch_writes(touch->kind), has_collided = false;
    FOR_EACH_ITEM(item, &touch->items) {
        int64_t first = spread_at(&touch->address, item) >> stretch->shift;
        for (int64_t place = first; place < first + places; place++) {
            Entry *entry = entry_at(stretch, place);
            if (entry->write && !has_collided) has_collided = compare(stretch, entry, touch, item);
            if (!writes && has_collided) return;
            if (writes && entry->write == touch) entry->other_item = (uint16_t)item;
            // Of the writes to a place, the table keeps the first that is sure to happen.
            if (writes &&
                (!entry->write || (entry->write->control & ~touch->control & FROM_OWN_DATA)))
                *entry = (Entry){touch, place, (uint16_t)item, (uint16_t)item};
        }
    }
}

// Whether both keep each work-item to the same stretch of its own, which starts at `first`.
static bool share_places(const Spread *first, const Touch *touch) {
    const Spread *address = &touch->address;
    uint64_t scale = (int64_t)first->scale < 0 ? -first->scale : first->scale, gap;
    return first->column && address->column == first->column && address->scale == first->scale &&
           !__builtin_mul_overflow(first->column->gap, scale, &gap) &&
           address->base >= first->base && address->base - first->base < gap &&
           (uint64_t)touch->size <= gap - (address->base - first->base);
}

// Whether each work-item keeps to places of its own, as in `cells[id] += x`, or in a loop that
// fills an array from its start.
static bool are_private(const Stretch *stretch) {
    const Spread *first = &stretch->touches[0]->address;
    int64_t end = INT64_MIN;
    for (size_t i = 0; i < stretch->count; i++) {
        const Touch *touch = stretch->touches[i];
        int64_t low, high;
        if (!range_of(touch, &low, &high)) return false;
        if (low >= end) first = &touch->address;
        if (!share_places(first, touch)) return false;
        end = MAX(end, high);
    }
    return true;
}

static void check_places(Stretch *stretch) {
    Workers *workers = &stretch->trial->workers;
    uint64_t bits = 0;
    stretch->low = INT64_MAX;
    stretch->high = INT64_MIN;
    for (size_t i = 0; i < stretch->count; i++) {
        const Touch *touch = stretch->touches[i];
        int64_t low, high;
        if (touch->is_copy || !range_of(touch, &low, &high)) continue;
        const Spread *address = &touch->address;
        uint64_t entry_bits = address->column ? address->column->bits : 0;
        bits |= (uint64_t)touch->size | address->base | (entry_bits & -entry_bits) * address->scale;
        if (touch_writes(touch->kind))
            stretch->low = MIN(stretch->low, low), stretch->high = MAX(stretch->high, high);
    }
    if (stretch->low >= stretch->high || are_private(stretch)) return;
    stretch->shift = (unsigned)__builtin_ctzll(bits);
    int64_t most = 0;
    for (size_t i = 0; i < stretch->count; i++)
        if (touch_writes(stretch->touches[i]->kind))
            most += place_count(stretch, stretch->touches[i]) *
                    items_count(&stretch->touches[i]->items);
    most = MIN(most, (stretch->high >> stretch->shift) - (stretch->low >> stretch->shift) + 1);
    if (most > workers->fuel + MAX_ITEMS * MAX_PLACES) return;
    for (stretch->mask = 1; stretch->mask < 2 * (uint64_t)most;)
        stretch->mask = 2 * stretch->mask + 1;
    stretch->entries = heap_allocate_zeroed(stretch->trial->cx, stretch->mask + 1, sizeof(Entry));
    workers->fuel -= (int64_t)stretch->mask / 2;
    for (unsigned pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < stretch->count && workers->fuel > -(1 << 16); i++)
            if (touch_writes(stretch->touches[i]->kind) == (pass == 0))
                enter(stretch, stretch->touches[i]);
    heap_release(stretch->trial->cx, stretch->entries);
}

// ---- Indexes from data -----------------------------------------------------------------------

// Gives a work-item of `items`, other than `except`, whose address is `offset`; or MAX_ITEMS.
static unsigned item_at(Trial *trial, const Spread *address, const ItemSet *items, int64_t offset,
                        unsigned except) {
    int64_t low, high;
    if (!analysis_spread_bounds(address, &low, &high) || offset < low || offset > high)
        return MAX_ITEMS;
    FOR_EACH_ITEM(item, items) {
        trial->workers.fuel--;
        if (item != except && spread_at(address, item) == offset) return item;
    }
    return MAX_ITEMS;
}

static bool is_count(const IrValue *store) {
    const IrValue *value = store->operands[1];
    if (value->op == IR_TRUNCATE) value = value->operands[0];
    return value->op == IR_ADD && value->operands[1]->op == IR_CONSTANT;
}

// Data may also be each work-item's own place in a list, or let only one through for each element.
// But nobody counts, as in `bins[value]++`, unless values repeat.
static bool may_repeat(const Touch *update) {
    const Scatter *scatter = update->scatter;
    unsigned traits = scatter->traits | (update->control & FROM_OWN_DATA);
    if (scatter->start.traits & FROM_COUNTER || (traits | update->control) & FROM_ATOMIC ||
        (traits & FROM_OWN_DATA && update->control & (FROM_PICK | FROM_LOST)))
        return false;
    return is_count(update->moment.instruction) ||
           !(traits & (FROM_OWN_DATA | FROM_UNTRACKED | FROM_COUNTER));
}

// Whether it goes through an array, so that its elements are not special ones.
static bool is_sweep(const Touch *touch) {
    return is_exact(touch) && !touch->is_copy && !(touch->control & FROM_OWN_DATA) &&
           (touch->address.column || touch->address.traits & FROM_COUNTER);
}

// Whichever element data chooses, another work-item uses it.
static void check_scatter(const Stretch *stretch, const Touch *touch) {
    Trial *trial = stretch->trial;
    const Spread *start = &touch->scatter->start;
    unsigned first = items_first(&touch->items);
    if (stretch->spans_sub_group_barrier) return;
    int64_t offset = spread_at(start, first);
    unsigned twin = item_at(trial, start, &touch->items, offset, first);
    if (twin < MAX_ITEMS && touch->kind == TOUCH_WRITE &&
        analysis_pointer_is_updated(touch->moment.instruction) && may_repeat(touch))
        add_race(trial, touch, first, touch, twin);
    for (size_t i = 0; i < stretch->count && trial->workers.fuel-- > 0; i++) {
        const Touch *other = stretch->touches[i];
        if (!is_sweep(other) || touch_is_atomic(other->kind) ||
            (other->kind == TOUCH_READ && !touch_writes(touch->kind)))
            continue;
        unsigned item = item_at(trial, &other->address, &other->items, offset,
                                twin < MAX_ITEMS ? MAX_ITEMS : first);
        if (item < MAX_ITEMS) add_race(trial, other, item, touch, item == first ? twin : first);
    }
}

// ---- Asynchronous copies ---------------------------------------------------------------------

static void check_copy(const Stretch *stretch, const Touch *copy) {
    int64_t low, high;
    if (copy->address.column || !range_of(copy, &low, &high)) return;
    for (size_t i = 0; i < stretch->count && stretch->trial->workers.fuel-- > 0; i++) {
        const Touch *other = stretch->touches[i];
        bool conflicts = touch_writes(copy->kind) || touch_writes(other->kind);
        if (other->is_copy || !conflicts || !is_exact(other) || other->moment.time > copy->end_time)
            continue;
        stretch->trial->workers.fuel -= stretch->trial->workers.count;
        unsigned found = MAX_ITEMS;
        FOR_EACH_ITEM(item, &other->items) {
            int64_t offset = spread_at(&other->address, item);
            if (offset < high && offset > low - other->size) found = MIN(found, item);
        }
        if (found < MAX_ITEMS)
            add_race(stretch->trial, copy, items_first(&copy->items), other, found);
    }
}

void analysis_trial_end_copies(Trial *trial) {
    for (; trial->open_copies; trial->open_copies = trial->open_copies->next_copy)
        trial->open_copies->end_time = trial->time;
}

// ---- Barriers --------------------------------------------------------------------------------

static void check_stretch(Trial *trial, const TrialStorage *storage, size_t start,
                          bool spans_sub_group_barrier) {
    if (start == storage->touches.count) return;
    Stretch stretch = {trial, storage->touches.items + start, storage->touches.count - start,
                       .spans_sub_group_barrier = spans_sub_group_barrier};
    trial->workers.fuel -= 4 * (int64_t)stretch.count;
    check_places(&stretch);
    for (size_t i = 0; i < stretch.count; i++) {
        if (stretch.touches[i]->is_copy) check_copy(&stretch, stretch.touches[i]);
        if (stretch.touches[i]->scatter) check_scatter(&stretch, stretch.touches[i]);
    }
}

static void order_storage(Trial *trial, TrialStorage *storage, GroupScope scope) {
    check_stretch(trial, storage, storage->checked_count, false);
    if (scope == GROUP_WORK_GROUP && storage->checked_count) check_stretch(trial, storage, 0, true);
    storage->checked_count = scope == GROUP_WORK_GROUP ? 0 : storage->touches.count;
    if (scope != GROUP_WORK_GROUP) return;
    size_t kept = 0;
    for (size_t i = 0; i < storage->touches.count; i++) {
        const Touch *touch = storage->touches.items[i];
        if (touch->is_copy && touch->end_time > trial->time) storage->touches.items[kept++] = touch;
    }
    storage->touches.count = kept;
    storage->has_unordered_write = kept > 0;
}

void analysis_trial_order(Trial *trial, GroupScope scope, unsigned fences, const IrValue *barrier) {
    for (TrialStorage *storage = trial->first_storage; storage;
         storage = storage->next, trial->workers.fuel--)
        if (storage->touches.count &&
            fences & (storage->space == SPACE_GLOBAL ? FENCE_GLOBAL : FENCE_LOCAL))
            order_storage(trial, storage, scope);
    for (unsigned is_global = 0; is_global < 2; is_global++) {
        bool has_fence = fences & (is_global ? FENCE_GLOBAL : FENCE_LOCAL);
        if (scope == GROUP_WORK_GROUP && has_fence) {
            trial->weak[is_global] = NULL;
            if (barrier) trial->last_barrier[is_global] = barrier;
        } else if (barrier) {
            WeakOrder weak = {trial_now(trial, barrier), has_fence, trial->weak[is_global]};
            trial->weak[is_global] = arena_copy(trial->workers.arena, &weak, sizeof weak);
        }
    }
}
