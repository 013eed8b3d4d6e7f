struct Node {
    constant struct Node *next;
    int value;
};

struct Counter {
    long total;
};

constant struct Node last = {0, 30};
constant struct Node first = {&last, 12};
constant int weights[] = {2, 3, 5};
static global struct Counter counter;

global struct Counter *get_counter(void) { return &counter; }

int add(global struct Counter *to, long amount) {
    switch (amount) {
    case 1L << 40: return -1;
    default: return to->total += amount;
    }
}

int sum(constant struct Node *node) {
    int total = get_local_id(0);
    for (; node; node = node->next) total += node->value;
    return total;
}
