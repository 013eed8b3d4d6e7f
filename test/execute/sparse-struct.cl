// A constant that leaves out many members is written in pieces.
// RUN: %execute %s
#define TEN(p) int p##0, p##1, p##2, p##3, p##4, p##5, p##6, p##7, p##8, p##9;
typedef struct {
    char first;
    TEN(a) TEN(b) TEN(c) TEN(d) TEN(e) TEN(f) TEN(g) TEN(h)
    long last;
} Wide;

constant Wide table[] = {{1, .c3 = 2}, {}, {.h9 = 3, 4}};

kernel void test(global int *out) {
    constant Wide *row = table + out[1023];
    *out++ = row[0].first + row[0].a0; // EXPECT: 1
    *out++ = row[0].c3;                // EXPECT: 2
    *out++ = row[1].c3;                // EXPECT: 0
    *out++ = row[2].h9;                // EXPECT: 3
    *out++ = row[2].last;              // EXPECT: 4
}
