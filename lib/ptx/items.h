// A module is a header and then items, with an empty line before each. The writer and the linker
// both make items, and this puts them in an order that PTX accepts.
//
// A kernel keeps its name. Every other name holds a '$': at its end if other units may link to it,
// and otherwise before a number. So a kernel `k` can also be the function `k$`.
#ifndef OCLCC_PTX_ITEMS_H
#define OCLCC_PTX_ITEMS_H

#include "ir/ir.h"

#define PTX_FIRST_LINE "// oclcc PTX 1\n"
// An unused variable that takes address 0 of constant memory, which would pass for a null pointer.
#define PTX_NULL_GUARD ".const .b8 $null[1];\n"

typedef enum { PTX_KERNEL, PTX_FUNCTION, PTX_DATA } PtxItemKind;

typedef struct PtxItem {
    const char *name;
    const char *text; // without the word for its linkage; it ends with a line end
    size_t size;
    PtxItemKind kind;
    Linkage linkage;
    bool is_weak;
    struct PtxItem **uses;
    size_t use_count;

    // Set while ordering.
    bool is_open, is_placed, is_declared_early;
    size_t next_use;
} PtxItem;

typedef LIST(PtxItem *) PtxItems;

typedef struct {
    unsigned compute_capability;
    bool is_library, has_null_guard;
} PtxHeader;

// Returns the items that the kernels and a library's exports reach, each after those that it uses.
// An item that is part of a cycle is marked `is_declared_early`.
PtxItems ptx_order_items(Context *cx, const PtxItems *items, bool is_library);
void ptx_print_items(Context *cx, PtxHeader header, const PtxItems *ordered, Buffer *output);

// The length of an item's text before its body or its initialiser.
size_t ptx_declaration_size(const PtxItem *item);

#endif
