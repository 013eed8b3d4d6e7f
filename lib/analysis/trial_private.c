// Integers and pointers in private memory, such as ids that are kept in a struct. Only a plan with
// USES_PRIVATE sees the writes, and so only its trials remember anything.
#include "analysis/trial.h"

enum { MAX_MEMBERS = 64 };

typedef struct PrivateValue {
    const TrialStorage *storage; // NULL if the entry is free
    uint64_t offset;
    const IrType *type;
    uint64_t time; // of the last write
    Slot slot;
} PrivateValue;

static bool is_plain(const Spread *address) {
    return address->storage && !address->column && !(address->traits & (FROM_DATA | FROM_GUESS));
}

static PrivateValue *all_members(Trial *trial) {
    if (!trial->members)
        trial->members = ARENA_ARRAY(trial->workers.arena, PrivateValue, MAX_MEMBERS);
    trial->workers.fuel -= MAX_MEMBERS / 2;
    return trial->members;
}

static PrivateValue *find(Trial *trial, const TrialStorage *storage, uint64_t offset,
                          const IrType *type) {
    PrivateValue *members = all_members(trial);
    for (PrivateValue *member = members; member < members + MAX_MEMBERS; member++)
        if (member->storage == storage &&
            (!storage || (member->offset == offset && member->type == type)))
            return member;
    return NULL;
}

void analysis_trial_forget_members(Trial *trial, uint64_t since) {
    for (unsigned i = 0; trial->members && i < MAX_MEMBERS; i++)
        if (trial->members[i].time >= since) trial->members[i].storage = NULL;
}

// Forgets all that a write of `size` bytes may change, but for `kept`. A size of 0 is unknown.
static void overwrite(Trial *trial, const Spread *address, uint64_t size,
                      const PrivateValue *kept) {
    PrivateValue *members = all_members(trial);
    for (PrivateValue *member = members; member < members + MAX_MEMBERS; member++) {
        if (member == kept || !member->storage ||
            (address->storage && member->storage != address->storage))
            continue;
        bool is_apart = is_plain(address) && size && member->offset - address->base >= size &&
                        address->base - member->offset >= member->type->size;
        if (!is_apart) member->storage = NULL;
    }
}

static void remember(Trial *trial, PrivateValue *member, const Spread *address, const IrType *type,
                     Spread value) {
    if (!member) {
        member = find(trial, NULL, 0, NULL);
        if (!member) return;
        *member = (PrivateValue){address->storage, address->base, type, 0, {.items = {{0}}}};
    }
    member->time = ++trial->time;
    if (trial->control & FROM_OWN_DATA) value.traits |= FROM_DATA | FROM_UNTRACKED;
    analysis_trial_merge(trial, &member->slot, &value, type);
}

static void copy_members(Trial *trial, const Spread *target, const Spread *source, uint64_t size) {
    if (!is_plain(target) || !is_plain(source) || source->storage == target->storage) return;
    for (unsigned i = 0; i < MAX_MEMBERS; i++) {
        const PrivateValue *member = &trial->members[i];
        uint64_t distance = member->offset - source->base;
        if (member->storage != source->storage || distance >= size ||
            member->type->size > size - distance ||
            !items_include(&member->slot.items, &trial->workers.active))
            continue;
        Spread address = *target;
        address.base += distance;
        remember(trial, NULL, &address, member->type, member->slot.value);
    }
}

void analysis_trial_write_private(Trial *trial, const IrValue *instruction, const Spread *address,
                                  int64_t size) {
    const IrValue *stored = instruction->op == IR_STORE ? instruction->operands[1] : NULL;
    bool is_kept = stored && is_plain(address) && survey_is_member_type(stored->type);
    PrivateValue *member =
        is_kept ? find(trial, address->storage, address->base, stored->type) : NULL;
    overwrite(trial, address, (uint64_t)size, member);
    if (is_kept)
        remember(trial, member, address, stored->type, analysis_trial_value(trial, stored));
    if (instruction->op != IR_COPY) return;
    Spread source = analysis_trial_value(trial, instruction->operands[1]);
    copy_members(trial, address, &source, (uint64_t)size);
}

bool analysis_trial_read_private(Trial *trial, const Spread *address, const IrType *type,
                                 Spread *value) {
    const PrivateValue *member = trial->members && is_plain(address)
                                     ? find(trial, address->storage, address->base, type)
                                     : NULL;
    if (!member || !items_include(&member->slot.items, &trial->workers.active)) return false;
    *value = member->slot.value;
    return true;
}
