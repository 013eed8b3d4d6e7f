// The small variables that together stand for one that is split, and accesses of any shape to them.
#ifndef OCLCC_OPTIMIZE_CELLS_H
#define OCLCC_OPTIMIZE_CELLS_H

#include "optimize/optimizer.h"

enum { MAX_CELLS = 1024 };

typedef struct {
    uint64_t offset;
    const IrType *type; // a number, a vector or a pointer
    IrValue *variable;  // made at the first access
} Cell;

typedef struct {
    Cell *cells; // by offset; NULL if the type cannot be split
    uint32_t count;
    bool has_padding; // bytes that are in no cell
} Cells;

// One cell for each scalar and vector in the type.
Cells optimize_cells_of_type(Optimizer *o, const IrType *type);
// Integers of `unit` bytes, or of fewer if those do not divide `size`.
Cells optimize_cells_of_bytes(Optimizer *o, uint64_t size, uint64_t unit);

// The index of the first cell that ends after `offset`.
uint32_t optimize_find_cell(const Cells *cells, uint64_t offset);
// Whether such an access needs no shifts or masks.
bool optimize_fits_cells(const Cells *cells, uint64_t offset, const IrType *type);

// Bytes that are in no cell read as zeros, and are not written.
IrValue *optimize_read_cells(Optimizer *o, const Cells *cells, uint64_t offset, const IrType *type);
void optimize_write_cells(Optimizer *o, const Cells *cells, uint64_t offset, IrValue *value);

#endif
