struct Node {
    constant struct Node *next;
    int value;
};

struct Counter;

extern constant struct Node first;
extern constant int weights[];
global struct Counter *get_counter(void);
int add(global struct Counter *to, long amount);
int sum(constant void *node);

constant struct Node head = {&first, 100};

kernel void test(global int *out) {
    out[get_local_id(0)] = sum(&head);
    add(get_counter(), 4);
    out[1] = add(get_counter(), 3);
    out[2] = add(get_counter(), 1L << 40);
    out[3] = weights[2];
}
