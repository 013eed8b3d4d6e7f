// RUN: %program
// Checks the conversion of floating literals against the C library's, and that of every half
// against the values on either side of it.
#include "lex/floating.h"
#include "tools/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const FloatFormat HALF = {11, 15}, SINGLE = {24, 127}, DOUBLE = {53, 1023};

static uint64_t next_random(uint64_t *state) { return *state = hash_mix(*state, 1); }

// `text` has an exponent and no suffix.
static double convert(const char *text, FloatFormat format) {
    bool is_hexadecimal = text[1] == 'x';
    const char *digits = is_hexadecimal ? text + 2 : text;
    const char *exponent = strchr(digits, is_hexadecimal ? 'p' : 'e');
    return lex_floating_from_digits((Spelling){digits, (size_t)(exponent - digits)}, is_hexadecimal,
                                    strtol(exponent + 1, NULL, 10), format);
}

static void compare_with_library(const char *text) {
    bool agrees =
        convert(text, DOUBLE) == strtod(text, NULL) && convert(text, SINGLE) == strtof(text, NULL);
    if (!agrees) (void)fprintf(stderr, "%s\n", text);
    CHECK(agrees);
}

static void check_random(uint64_t *state) {
    char text[1000];
    unsigned long long digits = next_random(state);
    digits >>= next_random(state) % 64;
    int range = next_random(state) % 2 ? 30 : 350;
    int exponent = (int)(next_random(state) % (unsigned)(2 * range)) - range;
    (void)snprintf(text, sizeof text, "%llu.e%d", digits, exponent);
    compare_with_library(text);
    (void)snprintf(text, sizeof text, "0x1.%llxp%d", digits, exponent * 3);
    compare_with_library(text);

    // Halfway between two floats, exactly, and then a little more far beyond the digits kept.
    double halfway = ldexp((double)(next_random(state) % (1U << 25) | 1), exponent % 150);
    (void)snprintf(text, sizeof text, "%.900e", halfway);
    compare_with_library(text);
    strchr(text, 'e')[-1] = '1';
    compare_with_library(text);
}

static double half_value(int bits) {
    return bits < 0x400 ? ldexp(bits, -24) : ldexp(0x400 + bits % 0x400, bits / 0x400 - 25);
}

static double to_half(double value) {
    char text[100];
    (void)snprintf(text, sizeof text, "%.60e", value);
    return convert(text, HALF);
}

static void check_halves(void) {
    for (int bits = 0; bits < 0x7c00; bits++) {
        double low = half_value(bits), halfway = (low + half_value(bits + 1)) / 2;
        double high = bits == 0x7bff ? INFINITY : half_value(bits + 1);
        CHECK(to_half(nextafter(halfway, 0)) == low);
        CHECK(to_half(halfway) == (bits % 2 ? high : low));
        CHECK(to_half(nextafter(halfway, INFINITY)) == high);
    }
}

int main(void) {
    static const char *const edges[] = {
        "0.e0",
        "0.1e0",
        "9007199254740993e0",
        "1e23",
        "2.4703282292062327e-324",
        "2.4703282292062328e-324",
        "2.2250738585072011e-308",
        "1.7976931348623158e308",
        "1.7976931348623159e308",
        "3.4028235677973366e38",
        "1e999999",
        "0x1p-1075",
        "0x1.8p-1074",
    };
    for (size_t i = 0; i < COUNT_OF(edges); i++) compare_with_library(edges[i]);
    uint64_t state = 2;
    for (int i = 0; i < 10000; i++) check_random(&state);
    check_halves();
    return 0;
}
