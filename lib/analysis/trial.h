// A trial runs one work-group through a kernel's plan, all work-items in step, and keeps what they
// do wrong. Ids and sizes are real numbers, arguments are guessed, and data is only a hash.
//
//   trial.c           blocks and calls
//   trial_branches.c  who goes where, and the traits of paths
//   trial_loops.c     loops, and the rounds that are left out
//   trial_values.c    instructions
//   trial_builtins.c  built-in functions
//   trial_memory.c    what loads give; bounds, and reads of what nobody wrote
//   trial_scatter.c   addresses that data decides
//   trial_private.c   ids and pointers that are kept in private memory
//   collisions.c      races among the accesses between two barriers
#ifndef OCLCC_ANALYSIS_TRIAL_H
#define OCLCC_ANALYSIS_TRIAL_H

#include "analysis/findings.h"
#include "analysis/number.h"
#include "analysis/plan.h"
#include "analysis/spread.h"
#include "support/table.h"

// ---- What a trial is given -------------------------------------------------------------------

// The values that stand for integer arguments, and for words that all work-items read from buffers.
typedef enum {
    GUESS_LARGE, // several times the work-group's size
    GUESS_SIZE,  // that size; but an argument in `flags` has a value from there
} GuessKind;

enum { MAX_FLAG_VALUES = 4 };

typedef struct {
    unsigned count;
    int64_t values[MAX_FLAG_VALUES];
} Flag;

// The work-group that runs: this is its id in each dimension. No local memory is so large that the
// global ids of the far one fit.
enum { FIRST_GROUP = 0, NEXT_GROUP = 1, FAR_GROUP = (1 << 14) + 1 };

typedef struct {
    uint32_t size[DIMENSION_COUNT], sub_group_size;
    uint32_t group;
    bool is_size_known, is_sub_group_size_known;
    bool is_best_fit;  // the size is not known, but suits the kernel as well as any
    bool tracks_bytes; // even where the size is not known
    GuessKind guess;
    bool is_one_less; // than `guess` says
    bool is_small;    // all but the flags are a small number instead
    // By argument: the constants that the kernel tests it for. A trial with GUESS_LARGE sets them.
    Flag *flags;
    unsigned flag_choice;    // which of them to take
    const Number *arguments; // what is known of each
} Setting;

// ---- What it finds ---------------------------------------------------------------------------

// An array, a variable, or the buffer that an argument points to.
typedef struct TrialStorage {
    const IrValue *origin; // an IR_GLOBAL, an IR_VARIABLE or the kernel's IR_PARAMETER
    AddressSpace space;
    int64_t size;     // 0 if unknown
    uint64_t version; // changes with each write
    uint8_t *written; // of local memory: a flag for each of its first bytes
    bool is_written, is_written_unseen;
    bool has_unordered_write; // among `touches`
    ItemSet writers;
    bool is_table; // a loop, a guess or data has placed a write, so it may hold more than a group's
    LIST(const struct Touch *) touches; // since the last barrier for its space
    size_t checked_count;               // how many of them lie before the last sub-group barrier
    struct TrialStorage *next;
} TrialStorage;

typedef enum { TOUCH_READ, TOUCH_WRITE, TOUCH_ATOMIC_READ, TOUCH_ATOMIC_WRITE } TouchKind;

static inline bool touch_writes(TouchKind kind) {
    return kind == TOUCH_WRITE || kind == TOUCH_ATOMIC_WRITE;
}
static inline bool touch_is_atomic(TouchKind kind) {
    return kind == TOUCH_ATOMIC_READ || kind == TOUCH_ATOMIC_WRITE;
}

// An instruction at a time. Each access, barrier and split of the group takes one tick.
typedef struct {
    const IrValue *instruction;
    const CallPath *path;
    uint64_t time;
} Moment;

// An address that data decides, such as that of `bins[256 + value]`.
typedef struct {
    Spread start;    // the address if the data is 0
    unsigned traits; // of the data
} Scatter;

// One access, by all the work-items that make it together.
typedef struct Touch {
    Moment moment;
    TouchKind kind;
    ItemSet items;
    Spread address;
    Spread value; // of a TOUCH_WRITE
    int64_t size;
    unsigned control;       // the traits of the path to it
    Moment split;           // the branch that kept other work-items from it, if one did
    const Scatter *scatter; // NULL unless any element from some start on may be meant
    bool is_copy;      // asynchronous, so it belongs to no one work-item and ends only with a wait
    uint64_t end_time; // of a copy
    struct Touch *next_copy;
} Touch;

// Whether a guess decides its address, or how far that goes.
static inline bool touch_needs_guess(const Touch *touch) {
    unsigned traits = touch->address.traits;
    return traits & FROM_GUESS || touch->control & (traits & FROM_POSITION) << LIMITS_SHIFT;
}

typedef enum { MISHAP_RACE, MISHAP_OUTSIDE, MISHAP_UNWRITTEN } MishapKind;

// One work-item's access.
typedef struct {
    Moment moment;
    TouchKind touch;
    uint32_t ids[DIMENSION_COUNT];
    bool is_copy; // as in a Touch
} Party;

// It outlasts the trial.
typedef struct {
    MishapKind kind;
    const IrValue *origin; // of the storage
    int64_t offset, size;
    Party party;       // of a race, the later of the two
    bool is_sure;      // it needs no guess; a race is sure once other trials confirm it
    bool needs_size;   // MISHAP_OUTSIDE: other sizes of work-group may not have it
    bool is_by_group;  // MISHAP_OUTSIDE: a global id indexes local memory
    bool is_by_id;     // the address depends on the work-item
    bool is_by_writer; // MISHAP_UNWRITTEN: no guess limits the read, and the reader has written
    bool is_untouched; // MISHAP_UNWRITTEN: no part of the storage is written yet

    // Of a MISHAP_OUTSIDE that leaves only an array within the storage; else the length is 0.
    int64_t row_index;
    uint64_t row_length;

    // Of a race.
    Party earlier;
    Certainty certainty;
    bool is_scattered;    // data chooses the element
    bool needs_guess;     // see touch_needs_guess
    bool shows_guess;     // so the offset is made up
    bool writes_by_guess; // a guess decides where one of the two writes
    Moment split;         // as in the later Touch
    Moment weak;          // a barrier or fence between the two that does not order them
    bool weak_has_fence;
    const IrValue *last_barrier; // that did order this space; or NULL
} Mishap;

// An access outside its array speaks more against a size than a read of nothing does.
enum { MISFIT_OF_OUTSIDE = 16, MISFIT_OF_UNWRITTEN = 1 };

typedef struct {
    Setting setting;
    LIST(Mishap) mishaps;
    Table runs;      // for each watched instruction that ran, when it first and last did
    unsigned misfit; // how badly the size suits the kernel, judging by the mishaps other than races
    bool has_guessed;        // a guess has decided an address, or a test for equality
    bool has_guessed_read;   // a guess has decided the address of a read
    bool has_guarded_write;  // a guess keeps some positions from writing local memory
    bool has_skipped_access; // a guess may have kept one from running
    bool has_group_branch;   // a branch depends on the work-group, and on no guess
    bool has_group_address;  // so does an address in local memory
    bool has_lost_member;    // an address in local memory came from a private struct or variable
    bool is_finished;        // the fuel was enough
} Verdict;

// `fuel` is what it may spend, and is reduced. The caller releases the verdict.
Verdict analysis_trial_run(Context *cx, const Plan *kernel, const Setting *setting, int64_t *fuel);
// Whether the second access was made after the first, or is the same.
bool analysis_verdict_ran_in_order(Context *cx, Verdict *verdict, const IrValue *first,
                                   const IrValue *second);
void analysis_verdict_release(Context *cx, Verdict *verdict);

// ---- For the files above ---------------------------------------------------------------------

typedef struct {
    Spread value;
    ItemSet items; // who has it; none until it is set
} Slot;

typedef struct {
    ItemSet waiting;
    uint64_t start;    // when it last began
    unsigned decision; // the traits of its last branch, and of the path to it in its function
} BlockState;

// A barrier or fence that does not order all the work-group's accesses to some space.
typedef struct WeakOrder {
    Moment moment;
    bool has_fence; // for that space, but only within sub-groups
    const struct WeakOrder *previous;
} WeakOrder;

// One call of a function.
typedef struct {
    const Plan *plan;
    const CallPath *path;
    Slot *slots;
    BlockState *blocks;
    Slot result;
    unsigned control; // the traits of the path to the call
    // When a branch last depended on a guess, on the shape and on data.
    uint64_t last_guess, last_shape, last_data;
} Activation;

typedef struct {
    Context *cx;
    Verdict verdict;
    Workers workers;
    ItemSet living; // those that have not left the kernel
    Spread ids[DIMENSION_COUNT], linear_id;
    Activation *activation;
    unsigned control;       // the traits of the path to the running block
    bool is_in_second_tile; // the innermost loop has a barrier, and is in its second round
    unsigned depth;         // of the loops and calls that are running
    uint64_t time;
    Moment split;
    Table storages;
    TrialStorage *first_storage;
    // For local and for global memory.
    const WeakOrder *weak[2]; // since the last barrier, the latest first
    const IrValue *last_barrier[2];
    Touch *open_copies;
    struct PrivateValue *members;
    // The tail is the end of a kernel where all writes lie behind a barrier, so nothing can race.
    // It gets little fuel, and the rest is put aside.
    bool is_in_tail;
    uint32_t tail_start; // in the forest's order
    int64_t spare_fuel;
    StorageSet fillable; // the local memory that the kernel may write
    StorageSet unseen;   // writes to these were skipped, or their target is unknown
} Trial;

enum { COST_OF_STEP = 12 }; // in fuel

static inline Slot *trial_slot_of(Trial *trial, const IrValue *value) {
    Activation *activation = trial->activation;
    return &activation->slots[activation->plan->values[value->id].slot];
}

static inline Moment trial_now(Trial *trial, const IrValue *instruction) {
    return (Moment){instruction, trial->activation->path, ++trial->time};
}

// Which bytes of local memory are written matters where the size is known, and where sizes are
// compared.
static inline bool trial_tracks_bytes(const Trial *trial) {
    return trial->verdict.setting.tracks_bytes ||
           (trial->verdict.setting.is_size_known && trial->fillable & ~trial->unseen);
}

// Runs the blocks from `first` to before `end` in the forest's order, which lie in `loop`.
void analysis_trial_run_blocks(Trial *trial, const IrLoop *loop, uint32_t first, uint32_t end);
void analysis_trial_run_loop(Trial *trial, const IrLoop *loop);
// Ends a block with its IR_BRANCH or IR_SWITCH.
void analysis_trial_branch(Trial *trial, const IrBlock *block);
// Sends the active work-items along an edge.
void analysis_trial_take_edge(Trial *trial, const IrBlock *from, const IrBlock *to);

Spread analysis_trial_value(Trial *trial, const IrValue *value);
// Sets the slot for the active work-items, and keeps it for the others.
void analysis_trial_merge(Trial *trial, Slot *slot, const Spread *value, const IrType *type);
Spread analysis_trial_evaluate(Trial *trial, const IrValue *instruction);
Spread analysis_trial_call_builtin(Trial *trial, const IrValue *call);
// Data of which nothing is known.
Spread analysis_trial_untracked(Trial *trial);
// A hash of the instruction and all its operands.
Spread analysis_trial_hash_operands(Trial *trial, const IrValue *instruction);
Spread analysis_trial_guess(const Trial *trial, const IrType *type, unsigned ordinal);
// Applies `apply` to each lane of an integer instruction's operands, of which it has at most three.
typedef Spread LaneFunction(Trial *trial, const IrValue *instruction, const Spread *operands);
Spread analysis_trial_map_lanes(Trial *trial, const IrValue *instruction, LaneFunction *apply);
Spread analysis_trial_select(Trial *trial, const Spread *condition, const Spread *a,
                             const Spread *b);

TrialStorage *analysis_trial_storage(Trial *trial, const IrValue *origin);
// What a load of this type gives.
Spread analysis_trial_contents(Trial *trial, const Spread *address, const IrType *type);
// Notes an access through the instruction's operand, if that is watched. `value` may be NULL.
void analysis_trial_touch(Trial *trial, const IrValue *instruction, uint32_t operand,
                          TouchKind kind, const Spread *address, int64_t size, const Spread *value);
// Returns NULL if the trial has this mishap already, or has enough. `other` is a race's earlier
// access.
Mishap *analysis_trial_add_mishap(Trial *trial, MishapKind kind, const Touch *touch, unsigned item,
                                  const IrValue *other);
// A copy that outlasts the trial.
Moment analysis_trial_keep(Trial *trial, Moment moment);
Party analysis_trial_party(Trial *trial, const Touch *touch, unsigned item);

// Gives NULL unless the address is as a Scatter describes.
const Scatter *analysis_trial_scatter(Trial *trial, const IrValue *pointer);

void analysis_trial_write_private(Trial *trial, const IrValue *instruction, const Spread *address,
                                  int64_t size);
// Returns false if the value is not known.
bool analysis_trial_read_private(Trial *trial, const Spread *address, const IrType *type,
                                 Spread *value);
// Of the private memory that was written at this time or later.
void analysis_trial_forget_members(Trial *trial, uint64_t since);

// Checks the accesses that are ordered here before all later ones. `fences` is a set of FENCE_*.
// `barrier` is NULL where the trial only loses track.
void analysis_trial_order(Trial *trial, GroupScope scope, unsigned fences, const IrValue *barrier);
void analysis_trial_end_copies(Trial *trial);

#endif
