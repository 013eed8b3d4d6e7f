// The warnings about expressions that are on by default.
// RUN: %verify -cl-finite-math-only -fsyntax-only %s
typedef enum { RED, GREEN, BLUE } Color;
enum Axis { X, Y };
struct __attribute__((packed)) Packed { char tag; int value; };
#define WIDTH 4
#define LESS(a, b) a < b

int precedence(int a, int b) {
    int r = a & 1 == 1;  // expected-warning {{'==' is evaluated before '&'}}
    r += a << b + 1;     // expected-warning {{'+' is evaluated before '<<'}}
    r += 1 << 2 + 1;     // expected-warning {{'+' is evaluated before '<<'}}
    r += !a == b;        // expected-warning {{'!' applies only to the left side of '=='}}
    r += a < b < r;      // expected-warning {{a chain such as}}
    r += a + (b < 1) ? 1 : 2; // expected-warning {{'+' is evaluated before '?:'}}
    r += a | (b < 1) ? 1 : 2; // expected-warning {{'|' is evaluated before '?:'}}
    if (a |= b) r++;     // expected-warning {{compare with '!='}}
    if ((a == b)) r++;   // expected-warning {{double parentheses}}
    return r + ((a & 1) == 1) + (a == 1 & b == 1) + ((int)(a + b) << 1) + (!a == !b) + (a & 1 | b);
}

void constants(global int *out, global float *real, int a) {
    barrier(CLK_LOCAL_MEM_FENCE || CLK_GLOBAL_MEM_FENCE); // expected-warning {{did you mean '|'}}
    barrier(CLK_GLOBAL_MEM_FENCE || CLK_LOCAL_MEM_FENCE); // expected-warning {{did you mean '|'}}
    out[0] = a && 4;              // expected-warning {{did you mean '&'}}
    out[1] = 65536 * 65536;       // expected-warning {{overflows 'int', and gives 0}}
    out[2] = -(-2147483647 - 1);  // expected-warning {{overflows 'int'}}
    out[3] = LONG_MAX + 1 > 0;    // expected-warning {{overflows 'long'}}
    out[4] = 2 ^ 8;               // expected-warning {{did you mean '1 << 8'}}
    out[5] = (a && 1) + (2 ^ 0x8) + 65536u * 65536 + sizeof(INT_MAX + 1);
    real[0] *= INT_MAX;           // expected-warning {{'float' cannot hold 2147483647 exactly}}
    real[1] = -INFINITY;          // expected-warning {{no value is infinite or NaN}}
    real[2] = NAN;                // expected-warning {{no value is infinite or NaN}}
    real[3] = (float)INT_MAX + (1 << 30);
    out[6] = 1e20f;               // expected-warning {{outside the range of 'int'}}
    char narrow = 0;
    narrow = 200;                 // expected-warning {{200 becomes negative as a 'char'}}
    narrow = 0xc8;
}

int comparisons(int a, uchar byte, float real, Color color, constant char *text) {
    int cells[2];
    int r = byte < 256;   // expected-warning {{type 'uchar' with 256 always gives true}}
    r += -1 == byte;      // expected-warning {{with -1 always gives false}}
    r += (a < 1) == 2;    // expected-warning {{a truth value with 2 always gives false}}
    r += (a < 1) > 1;     // expected-warning {{a truth value with 1 always gives false}}
    r += cells[a] != cells[a]; // expected-warning {{with itself always gives false}}
    r += real == 0.1;     // expected-warning {{no 'float' equals this 'double'}}
    r += color == X;      // expected-warning {{different enumerations ('Color' and 'enum Axis')}}
    r += cells == 0;      // expected-warning {{the address of 'cells' is never null}}
    r += text == "a";     // expected-warning {{the address of a string}}
    r += text == '\0';    // expected-warning {{is a '*' missing}}
    if (cells) r++;       // expected-warning {{the address of 'cells' is always true}}
    if (a ? 2 : 3) r++;   // expected-warning {{both results}}
    return r + (real != real) + (real == 0.5) + (LESS(a, a)) + ((uint)a == -1) + (color == (int)X);
}

void conversions(global int *out, global void *any, struct Packed *packed, int a) {
    Color color = Y;                 // expected-warning {{to a different one, 'Color'}}
    int *value = &packed->value;     // expected-warning {{packed member 'value'}}
    constant char *text = "abc" + a; // expected-warning {{adding a number to a string}}
    text = text + 'a';               // expected-warning {{adding a character}}
    text = '\0';                     // expected-warning {{taken as a null pointer}}
    out[0] = (int)out;               // expected-warning {{too small to hold a pointer}}
    out[1] = (int)any;               // expected-warning {{too small to hold a pointer}}
    out = (global int *)a;           // expected-warning {{from the smaller type 'int'}}
    any = (global void *)a;          // expected-warning {{from the smaller type 'int'}}
    (void)*any;                      // expected-warning {{points to no value}}
    out = (global int *)16 + (uintptr_t)&packed->tag;
}

int sizes(int parameter[4], int *pointer, int a) {
    int cells[4];
    int r = sizeof parameter;                // expected-warning {{'parameter' is a pointer}}
    r += sizeof pointer / sizeof pointer[0]; // expected-warning {{the size of a pointer}}
    r += sizeof cells / sizeof(short);       // expected-warning {{does not count the array's}}
    r += sizeof(cells + 1);                  // expected-warning {{gives a pointer}}
    r += sizeof a++;                         // expected-warning {{does not evaluate its operand}}
    __builtin_assume(a++);                   // expected-warning {{an assumption is not evaluated}}
    return r + sizeof cells / sizeof cells[0] + sizeof cells / (sizeof(short));
}

int bounds(int a) {
    int cells[WIDTH], grid[2][2], *end = &cells[WIDTH];
    int r = cells[4];          // expected-warning {{index 4 is outside}}
    r += cells[-1];            // expected-warning {{index -1 is outside}}
    r += grid[2][0];           // expected-warning {{index 2 is outside}}
    r += ((char *)cells)[16];  // expected-warning {{index 16 is outside}}
    end = &cells[5];           // expected-warning {{index 5 is outside}}
    r += *(global int *)0;     // expected-warning {{through a null pointer}}
    if (WIDTH > 4) r += cells[4];
    if (a && WIDTH > 4) r += cells[4];
    switch (WIDTH) {
    case 8: r += cells[7];
    }
    return r + (WIDTH > 4 ? cells[4] : 0) + *&grid[1][1] + ((char *)cells)[15];
}

int twice(int a) { return a; }

void order(global int *out, int i) {
    i = i++;                // expected-warning {{'i' is changed twice}}
    out[i] = i++;           // expected-warning {{'i' is changed and read}}
    out[0] = min(i++, i++); // expected-warning {{'i' is changed twice}}
    out[i++] = 0;
    i = twice(i++);
    i = (i++, i);
    out[0] = i++ && i++ ? i++ : i--;
}

__attribute__((warn_unused_result)) int must_use(void) { return 0; }
#define FIRST(v) v.x

void unused(global int4 *out, int a, volatile int watched) {
    out[0] = (1, 2, 3, 4); // expected-warning 3 {{a vector needs its type}}
    a;                     // expected-warning {{this expression is unused}}
    a < 1;                 // expected-warning {{this comparison is unused}}
    max(a, 0);             // expected-warning {{this expression is unused}}
    must_use();            // expected-warning {{'must_use' must be used}}
    for (; a; a + 1) a--;  // expected-warning {{this expression is unused}}
    (void)must_use(), (void)a, watched;
    a && twice(a);
    FIRST(out[0]);
}
