#include "ptx/items.h"

static bool is_root(const PtxItem *item, bool is_library) {
    return item->kind == PTX_KERNEL || (is_library && item->linkage == LINKAGE_EXPORT);
}

PtxItems ptx_order_items(Context *cx, const PtxItems *items, bool is_library) {
    PtxItems ordered = {0}, stack = {0};
    for (size_t i = 0; i < items->count; i++) {
        if (items->items[i]->is_placed || !is_root(items->items[i], is_library)) continue;
        LIST_PUSH(cx, &stack, items->items[i]);
        while (stack.count) {
            PtxItem *item = LIST_LAST(&stack);
            item->is_open = item->next_use < item->use_count;
            if (!item->is_open) {
                item->is_placed = true;
                LIST_PUSH(cx, &ordered, LIST_POP(&stack));
                continue;
            }
            PtxItem *used = item->uses[item->next_use++];
            if (used->is_open)
                used->is_declared_early = true;
            else if (!used->is_placed)
                LIST_PUSH(cx, &stack, used);
        }
    }
    LIST_RELEASE(cx, &stack);
    return ordered;
}

size_t ptx_declaration_size(const PtxItem *item) {
    size_t size = 0;
    while (size < item->size && !strchr("=;{", item->text[size])) size++;
    while (size && strchr(" \n", item->text[size - 1])) size--;
    return size;
}

static void print_header(Context *cx, PtxHeader header, Buffer *output) {
    // Each architecture, with the first version of PTX that has it and all that we write.
    static const struct {
        uint8_t capability, version;
    } targets[] = {{70, 71}, {72, 71},  {75, 71},  {80, 71},  {86, 71},  {87, 74}, {89, 78},
                   {90, 80}, {100, 86}, {103, 88}, {110, 90}, {120, 87}, {121, 88}};
    size_t row = COUNT_OF(targets) - 1;
    while (row && targets[row].capability > header.compute_capability) row--;
    buffer_format(cx, output,
                  PTX_FIRST_LINE ".version %d.%d\n.target sm_%d, texmode_independent\n"
                                 ".address_size 64\n",
                  targets[row].version / 10, targets[row].version % 10, targets[row].capability);
    if (header.has_null_guard) buffer_append_string(cx, output, PTX_NULL_GUARD);
}

static const char *linkage_word(const PtxItem *item, bool is_library) {
    if (item->linkage == LINKAGE_IMPORT) return ".extern ";
    if (item->kind == PTX_KERNEL) return "";
    if (is_library && item->is_weak) return ".weak ";
    bool is_exported = is_library && item->linkage == LINKAGE_EXPORT;
    return is_exported || item->is_declared_early ? ".visible " : "";
}

void ptx_print_items(Context *cx, PtxHeader header, const PtxItems *ordered, Buffer *output) {
    print_header(cx, header, output);
    for (size_t i = 0; i < ordered->count; i++) {
        const PtxItem *item = ordered->items[i];
        if (!item->is_declared_early) continue;
        buffer_append_string(cx, output, "\n.extern ");
        buffer_append(cx, output, item->text, ptx_declaration_size(item));
        buffer_append_string(cx, output, ";\n");
    }
    for (size_t i = 0; i < ordered->count; i++) {
        const PtxItem *item = ordered->items[i];
        buffer_append_string(cx, output, "\n");
        buffer_append_string(cx, output, linkage_word(item, header.is_library));
        buffer_append(cx, output, item->text, item->size);
    }
}
