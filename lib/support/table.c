#include "support/table.h"

#include "support/memory.h"

void table_grow(Context *cx, Table *table) {
    size_t count = 0, capacity = MAX(table->capacity, 32);
    for (size_t i = 0; i < table->capacity; i++) count += table->slots[i].value != NULL;
    if (count * 4 > capacity) capacity *= 2;
    table->count = count;
    if (capacity == table->capacity) return;

    TableSlot *slots = heap_allocate_zeroed(cx, capacity, sizeof *slots);
    for (size_t i = 0; i < table->capacity; i++) {
        if (!table->slots[i].value) continue;
        size_t at = table->slots[i].hash & (capacity - 1);
        while (slots[at].value) at = (at + 1) & (capacity - 1);
        slots[at] = table->slots[i];
    }
    heap_release(cx, table->slots);
    table->slots = slots;
    table->capacity = capacity;
}

void table_release(Context *cx, Table *table) {
    heap_release(cx, table->slots);
    *table = (Table){0};
}
