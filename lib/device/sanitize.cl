// The run time of -fsanitize. lib/sanitize calls these functions.

//@ helper ALWAYS_INLINE local_count local_position clear_local_words
#define ALWAYS_INLINE __attribute__((always_inline))

ALWAYS_INLINE uint local_count(void) {
    return get_local_size(0) * get_local_size(1) * get_local_size(2);
}

ALWAYS_INLINE uint local_position(void) {
    return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}

ALWAYS_INLINE void clear_local_words(local uint *words, uint count) {
    for (uint i = local_position(); i < count; i += local_count()) words[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
}

//@ helper count_report claim_place claim_place_in_group
// The first word of the global record counts reports, for the host. The rest is a bit for each place.
// An exported function may have no record, and then reports every time.
void count_report(global uint *reported) {
    if (reported) atomic_inc(reported);
}

uint claim_place(global uint *reported, uint hash, uint may_lack_record) {
    if (may_lack_record && !reported) return true;
    volatile global uint *word = reported + 1 + hash / 32 % 4095;
    uint bit = 1u << hash;
    if (*word & bit || atomic_or(word, bit) & bit) return false;
    atomic_inc(reported);
    return true;
}

uint claim_place_in_group(local uint *reported, uint hash, uint may_lack_record) {
    if (may_lack_record && !reported) return true;
    uint bit = 1u << hash;
    return !(atomic_or(reported + hash / 32 % 32, bit) & bit);
}

//@ helper start_pointers remember_pointer recall_pointer
// A pointer that goes through memory finds its origin again by its value, so it may be copied in any
// way. An entry is never replaced: a value that comes with two origins, such as the end of one array
// and the start of the next, has none. Nor has one that finds no room.
#define POINTER_SLOTS 32
#define POINTER_PROBES 4
#define NOT_LOCAL (1u << 30)

typedef struct {
    size_t offset, size;
    uint base, space;
    size_t address;
} StoredPointer;

typedef struct {
    uint used;                              // a bit for each slot
    StoredPointer slots[POINTER_SLOTS + 1]; // the last is for all that are not known
} StoredPointers;

ALWAYS_INLINE void forget_origin(private StoredPointer *slot) {
    slot->offset = 0;
    slot->size = (size_t)-1;
    slot->base = NOT_LOCAL;
}

ALWAYS_INLINE void start_pointers(private StoredPointers *table) {
    table->used = 0;
    forget_origin(&table->slots[POINTER_SLOTS]);
}

// The slot that has the address or is free for it; else the last.
uint find_pointer(private StoredPointers *table, size_t address, uint space) {
    uint first = (uint)address * 0x9e3779b1u >> 27;
    for (uint i = 0; i < POINTER_PROBES; i++) {
        uint slot = (first + i) % POINTER_SLOTS;
        if (!(table->used >> slot & 1) ||
            (table->slots[slot].address == address && table->slots[slot].space == space))
            return slot;
    }
    return POINTER_SLOTS;
}

void remember_pointer(private StoredPointers *table, size_t address, uint space, size_t offset,
                      size_t size, uint base) {
    uint index = find_pointer(table, address, space);
    if (index == POINTER_SLOTS) return;
    private StoredPointer *slot = &table->slots[index];
    if (!(table->used >> index & 1)) {
        table->used |= 1u << index;
        *slot = (StoredPointer){offset, size, base, space, address};
    } else if (slot->offset != offset || slot->size != size) {
        forget_origin(slot);
    }
}

private StoredPointer *recall_pointer(private StoredPointers *table, size_t address, uint space) {
    uint index = find_pointer(table, address, space);
    return &table->slots[table->used >> index & 1 ? index : POINTER_SLOTS];
}

//@ helper start_races note_barrier note_ordering note_access was_written describe_cell
// Each few bytes of local memory have a cell, which tells how they were used since the last barrier:
//
//     epoch (5 bits) | MANY | kind (2) | work-item (13) | site (11)
//
// The epoch counts barriers, so a barrier makes all cells old without touching them.
#define SITE_MASK 0x7ffu
#define ITEM_SHIFT 11
#define ITEM_MASK (0x1fffu << ITEM_SHIFT)
#define KIND_SHIFT 24
#define KIND_MASK (3u << KIND_SHIFT)
#define READ (1u << KIND_SHIFT)
#define UPDATE (2u << KIND_SHIFT)
#define WRITE (3u << KIND_SHIFT)
#define MANY (1u << 26) // several work-items did the same; in a conflict, which one is not known
#define EPOCH_STEP (1u << 27)
#define EPOCH_MASK (31u << 27)

typedef struct {
    // cells[0] has the latest epoch in which work-items used a lock or the like.
    volatile local uint *cells;
    uint size, shift; // of the memory that is watched, and of what one cell watches
    uint own;         // the epoch and the work-item
    uint is_sub_group;
} Races;

ALWAYS_INLINE void start_races(private Races *races, local uint *cells, uint size, uint shift, uint sub_group) {
    races->cells = cells;
    races->size = size;
    races->shift = shift;
    races->is_sub_group = sub_group != UINT_MAX;
    races->own = (races->is_sub_group ? sub_group : local_position()) << ITEM_SHIFT & ITEM_MASK;
    clear_local_words(cells, 1 + (size >> shift));
}

// The epoch comes round after 32 barriers, so old cells are cleared after every 16. A cell that
// another work-item has just renewed fails the exchange.
OUT_OF_LINE void clear_old_cells(volatile local uint *cells, uint first, uint step, uint last, uint own) {
    for (uint i = first; i <= last; i += step) {
        uint cell = cells[i];
        if (cell && (cell ^ own) & EPOCH_MASK) atomic_cmpxchg(&cells[i], cell, 0);
    }
}

ALWAYS_INLINE void note_barrier(private Races *races, uint flags) {
    if (!(flags & CLK_LOCAL_MEM_FENCE)) return;
    races->own += EPOCH_STEP;
    if (races->size && !(races->own & 15 * EPOCH_STEP))
        clear_old_cells(races->cells, local_position(), local_count(), races->size >> races->shift, races->own);
}

ALWAYS_INLINE void note_ordering(private Races *races) {
    if (races->size) races->cells[0] = (races->own & EPOCH_MASK) | MANY;
}

ALWAYS_INLINE uint was_written(private Races *races, uint position) {
    if (position >= races->size) return false;
    uint cell = races->cells[1 + (position >> races->shift)];
    return (cell & (EPOCH_MASK | KIND_MASK)) == ((races->own & EPOCH_MASK) | WRITE);
}

// What `cell` becomes after `access`, or 0 if the two conflict.
ALWAYS_INLINE uint next_cell(uint cell, uint access, uint is_same_value) {
    uint old = cell & KIND_MASK, kind = access & KIND_MASK;
    if (!old || (cell ^ access) & EPOCH_MASK) return access;
    if (!((cell ^ access) & (MANY | ITEM_MASK))) return kind > old ? access : cell;
    if (kind == old && (kind != WRITE || is_same_value)) return cell & MANY ? cell : access | MANY;
    // The reader may be one of those that all wrote the same.
    return old == WRITE && cell & MANY && kind != WRITE ? cell : 0;
}

OUT_OF_LINE uint update_cells(volatile local uint *cells, uint first, uint end, uint access, uint is_same_value) {
    uint conflict = 0;
    for (uint i = first; i < end;) {
        uint cell = cells[i], next = next_cell(cell, access, is_same_value);
        if (!next) conflict = (cell ^ access) & ITEM_MASK ? cell & ~MANY : cell;
        if (!next || next == cell || atomic_cmpxchg(&cells[i], cell, next) == cell) i++;
    }
    return cells[0] == ((access & EPOCH_MASK) | MANY) ? 0 : conflict;
}

// Gives a cell that the access conflicts with, or 0.
ALWAYS_INLINE uint note_access(private Races *races, uint position, uint size, uint kind, uint site, uint is_same_value) {
    uint shift = races->shift, access = races->own | kind << KIND_SHIFT | site;
    if (position >= races->size || position & ((1u << shift) - 1)) return 0;
    uint first = 1 + (position >> shift), count = size >> shift;
    // Most reads are of what others have read already.
    if (kind << KIND_SHIFT != WRITE && count == 1 &&
        !((((local uint *)races->cells)[first] ^ (access | MANY)) & (EPOCH_MASK | MANY | KIND_MASK)))
        return 0;
    uint conflict = update_cells(races->cells, first, first + count, access, is_same_value);
    return conflict && races->is_sub_group ? conflict | MANY : conflict;
}

// The local id of a conflict's work-item, or UINT_MAX if that is not known; then its site.
uint4 describe_cell(uint cell) {
    uint item = (cell & ITEM_MASK) >> ITEM_SHIFT, width = get_local_size(0), height = get_local_size(1);
    return (uint4)(cell & MANY ? UINT_MAX : item % width, item / width % height, item / width / height, cell & SITE_MASK);
}
