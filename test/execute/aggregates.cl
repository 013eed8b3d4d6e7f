// Structs as values: passed, returned, chosen and assigned.
// RUN: %execute %s
// ARGUMENT: value 5 6
typedef struct {
    int a, b;
} Pair;
typedef struct {
    Pair pairs[2];
} Quad;

int digits(Pair pair) { return pair.a * 10 + pair.b; }
Pair swapped(Pair pair) { return (Pair){pair.b, pair.a}; }
Pair swapped_at(const Pair *pair) { return (Pair){pair->b, pair->a}; }
Quad doubled(Pair pair) { return (Quad){{pair, swapped(pair)}}; }

int spoil(Pair pair, Pair *original) {
    pair.a = 9;
    original->b = 8;
    return digits(pair);
}

kernel void test(global int *out, Pair argument) {
    int z = out[1023];
    argument.a++;
    *out++ = digits(argument); // EXPECT: 66

    Pair s = {z + 1, 2}, t = s;
    *out++ = spoil(t, &t); // EXPECT: 92
    *out++ = digits(t); // EXPECT: 18

    // The new value reads the old one.
    s = (Pair){s.b, s.a};
    *out++ = digits(s); // EXPECT: 21
    s = swapped(s);
    *out++ = digits(s); // EXPECT: 12
    s = swapped_at(&s);
    *out++ = digits(s); // EXPECT: 21
    s = z ? t : (Pair){s.b, s.a};
    *out++ = digits(s); // EXPECT: 12
    s = s;
    *out++ = digits(s); // EXPECT: 12

    Pair u;
    *out++ = digits(u = t = s) + u.a * 100; // EXPECT: 112
    *out++ = doubled(s).pairs[z + 1].a; // EXPECT: 2
    *out++ = (z ? s : z + 1 ? swapped(s) : t).a; // EXPECT: 2
    *out++ = (z++, s).b + z--; // EXPECT: 3
    *out++ = ({ Pair inner = {3, z + 4}; inner; }).b; // EXPECT: 4

    // A literal is one object, however often it is evaluated.
    Pair *literal = 0;
    int rounds = z;
again:
    literal = &(Pair){literal ? literal->b : 1, literal ? literal->a : 2};
    if (++rounds < 2) goto again;
    *out++ = digits(*literal); // EXPECT: 21
    *out++ = ++(int){z + 4} + (int[]){10, 20}[z + 1]; // EXPECT: 25

    local Quad shared;
    volatile Pair watched = s;
    shared.pairs[1] = watched;
    shared.pairs[0] = (Pair){7};
    *(global Quad *)out = shared; // EXPECT: 7 0 1 2
}
