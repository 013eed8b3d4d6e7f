// RUN: %execute %s
// RUN: %execute -c %s
typedef struct {
    int base;
} Settings;

__attribute__((overloadable)) int kind(int value) { return 1; }
__attribute__((overloadable)) int kind(float value) { return 2; }
__attribute__((overloadable)) int kind(global int *value) { return 3; }
inline int plain_inline(int value) { return value + 4; }
static int defined_later(int value);
int renamed(int value) __asm__("actual");
int actual(int value) { return value + 6; }
int never_defined(void);
__attribute__((overloadable)) uint abs(int value);

kernel void inner(global int *out, Settings settings) { *out = ++settings.base; }

kernel void test(global int *out) {
    int z = out[1023];
    *out = kind(z) * 100 + kind(1.0f) * 10 + kind(out); // EXPECT: 123
    out++;
    *out++ = plain_inline(z); // EXPECT: 4
    *out++ = defined_later(z); // EXPECT: 5
    *out++ = renamed(z); // EXPECT: 6
    *out++ = abs(z - 7); // EXPECT: 7
    Settings settings = {z + 7};
    inner(out++, settings); // EXPECT: 8
    *out++ = settings.base; // EXPECT: 7
    if (0) never_defined();
}

static int defined_later(int value) { return value + 5; }
