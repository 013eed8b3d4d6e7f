// Where pointers point, and what instructions write.
#ifndef OCLCC_OPTIMIZE_MEMORY_H
#define OCLCC_OPTIMIZE_MEMORY_H

#include "optimize/optimizer.h"

// If the pointer lies a constant distance from its first operand, adds that to `offset`.
bool optimize_constant_step(const IrValue *pointer, int64_t *offset);

typedef struct {
    IrValue *object; // where it was derived from: a variable, a global, a parameter, a load...
    IrValue *base;   // the pointer is this plus `offset` bytes; it is `object` if no index varies
    int64_t offset;
    bool is_punned; // it was cast to another type or space on the way
} Location;

// How a variable's address is used, other than for loads, stores and copies.
enum {
    ESCAPES_TO_PHI = 1,
    ESCAPES_ELSEWHERE = 2,
};

typedef struct {
    const IrFunction *function;
    Location *locations; // by value id
    uint8_t *escapes;    // likewise, for variables
} Pointers;

Pointers optimize_trace_pointers(const Optimizer *o);

static inline Location optimize_locate(const Pointers *pointers, IrValue *pointer) {
    if (!ir_is_constant(pointer) && pointers->locations[pointer->id].object)
        return pointers->locations[pointer->id];
    return (Location){.object = pointer, .base = pointer};
}

// A set of parts of memory. Two pointers whose sets have nothing in common never meet. An object
// that is known has one part, which it may share with others; constant memory has none.
typedef uint64_t Regions;
#define OWN_REGIONS ((Regions)0xffffff) // variables whose address goes nowhere
#define PRIVATE_REGION ((Regions)1 << 24)
#define LOCAL_REGIONS ((Regions)0xffff << 32)
#define GLOBAL_REGIONS ((Regions)0xffff << 48)
#define SHARED_REGIONS (LOCAL_REGIONS | GLOBAL_REGIONS)

Regions optimize_regions_of(const Pointers *pointers, IrValue *pointer);
Regions optimize_written_regions(const Optimizer *o, const Pointers *pointers,
                                 const IrValue *instruction);
// By the loops' order in the forest.
Regions *optimize_written_in_loops(const Optimizer *o, const Pointers *pointers,
                                   const IrLoopForest *forest);

// Whether the instruction involves other work-items, so that the same ones must reach it.
bool optimize_is_convergent(const Optimizer *o, const IrValue *instruction);

#endif
