// RUN: %verify -fsyntax-only -Wuninitialized %s
typedef struct { int first, second; } Pair;
void set(int *target) { *target = 0; }

void certain(global int *out, global Pair *pairs, int count) {
    int total, sum, nested;
    Pair pair;
    int itself = itself + 1;          // expected-warning {{'itself' is uninitialized when}}
    out[0] = total + total;           // expected-warning {{'total' is uninitialized when}}
    pairs[0] = pair;                  // expected-warning {{'pair' is uninitialized when}}
    out[1] = ({ nested; });           // expected-warning {{'nested' is uninitialized when}}
    do out[count] = sum, sum = 1;     // expected-warning {{'sum' is uninitialized the first time}}
    while (count--);
}

int after_if(int a) {
    int value;
    if (a) value = 1;                 // expected-warning {{whenever this condition is false}}
    return value;
}

int after_and(int a) {
    int value;
    if (a && (value = a > 2)) a++;    // expected-warning {{whenever this condition is false}}
    return value;
}

int after_switch(int a) {
    int value;
    switch (a) {
    case 0: value = 1; break;
    default: break;                   // expected-warning {{whenever the switch comes here}}
    }
    return value;
}

int through_assembly(int a) {
    int written, changed;
    __asm__("" : "=r"(written), "+r"(changed) : "r"(a)); // expected-warning {{'changed' is uninit}}
    return written;
}

int sound(global int *out, int a) {
    int by_address, on_both, correlated, in_loop, in_test, before_goto, ignored, idiom = idiom;
    float2 by_lanes;
    set(&by_address);
    by_lanes.x = by_lanes.y = 0;
    (void)ignored;
    a ? (on_both = 1) : (on_both = 2);
    if (a) correlated = 1;
    if (a) out[0] = correlated;
    while (1) {
        in_loop = out[a++];
        if (in_loop) break;
    }
    if (a > 2 && (in_test = out[1]) && in_test > 3) out[2] = in_test;
    if (0) out[3] = ignored;
    goto later;
earlier:
    return by_address + on_both + in_loop + before_goto + by_lanes.x + sizeof ignored;
later:
    before_goto = 1;
    goto earlier;
}

float accumulate(global float *in, int count) {
    float sum, product, first;
    for (int i = 0; i < count; i++) {
        sum += in[i];                     // expected-warning {{'sum' is uninitialized when it is read here}}
        product = mad(in[i], 2, product); // expected-warning {{'product' is uninitialized when it is read here}}
        first = i ? first : in[i];
    }
    return sum + product;
}

int peek(const int *cell) { return *cell; }
int shown(int a) {
    int never, sometimes;
    if (a) sometimes = 1;
    return peek(&never) + peek(&sometimes); // expected-warning {{'never' is uninitialized, and the function gets it only to read}}
}
