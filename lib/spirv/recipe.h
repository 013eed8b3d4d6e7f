// How each built-in operation becomes SPIR-V.
#ifndef OCLCC_SPIRV_RECIPE_H
#define OCLCC_SPIRV_RECIPE_H

#include "builtins/operation.h"

// Unless a comment says otherwise, `codes` holds the instruction for a signed, an unsigned and a
// floating type.
typedef enum {
    LOWER_NEVER,       // SPIR-V has no form for it
    LOWER_INSTRUCTION, // the arguments in order, as `flags` adjusts them
    LOWER_EXTENDED,    // an OpenCL.std instruction; scalar arguments are widened to the result
    LOWER_ANY_ALL,
    LOWER_SELECT,
    LOWER_DOT,
    LOWER_INTEGER_DOT, // the codes are for two signed operands, two unsigned ones and one of each
    LOWER_CONVERT,
    LOWER_VECTOR_LOAD,  // the codes are for a scalar and for a vector
    LOWER_VECTOR_STORE, // likewise; with a rounding mode, the next instruction is used
    LOWER_PRINTF,
    LOWER_TO_SPACE,
    LOWER_GET_FENCE,
    LOWER_ASYNC_COPY,
    LOWER_QUERY, // codes[0] is the SpvBuiltIn of a mask
    LOWER_CLOCK, // codes[0] is the SpvScope
    LOWER_BROADCAST,
    LOWER_PARTIAL_BROADCAST,
    LOWER_BARRIER, // the codes are the instruction and its MemoryOrder
    LOWER_FENCE,   // codes[0] is the MemoryOrder, unless an argument gives it
    LOWER_OLD_ATOMIC,
    LOWER_ATOMIC,
    LOWER_COMPARE_EXCHANGE,
    LOWER_IMAGE_READ,
    LOWER_IMAGE_WRITE,
    LOWER_IMAGE_SIZE,  // codes[0] is the dimension of a width, height or depth
    LOWER_IMAGE_QUERY, // codes[1] is added to the result
    LOWER_PIPE_ACCESS, // the codes are for a call without and with a reservation
    LOWER_NDRANGE,     // codes[0] is the number of dimensions
    LOWER_ENQUEUE,
} SpirvLowering;

enum {
    TAKES_SCOPE = 1,     // the group comes first: the overload's, or else the sub-group
    TAKES_OPERATION = 2, // then comes Reduce, a scan or, with TAKES_CLUSTER, ClusteredReduce
    TAKES_CLUSTER = 4,   // the last argument is a cluster's size
    TAKES_BOOL = 8,      // the first argument is a predicate
    GIVES_BOOL = 16,     // the result is one; true becomes 1, or -1 in a vector
    SWAPS = 32,          // the first two arguments change places
};

typedef struct {
    uint8_t lowering; // a SpirvLowering
    uint8_t flags;
    uint16_t codes[3];
    uint16_t capability; // a SpvCapability, or 0
} SpirvRecipe;

extern const SpirvRecipe spirv_recipes[OPERATION_COUNT];

#endif
