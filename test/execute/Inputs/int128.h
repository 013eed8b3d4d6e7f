// clang-format off
// 128-bit arithmetic that is both C and OpenCL C. Each operation has two checksums: one of its
// results at run time, and one of the results that the compiler folds.
typedef __int128 S;
typedef unsigned __int128 U;
typedef unsigned long Word;

#define MAKE(high, low) ((U)(high) << 64 | (low))
#define NONZERO(x) ((x) | !(x))
#define AS(type, x) ((type)(x))
#define HALVED(x) ((S)(x) / 2 + 1)

#define OPERATIONS(X, a, b) \
    X(a + b) X(a - b) X(a * b) X(a / NONZERO(b)) X(a % NONZERO(b)) \
    X(HALVED(a) / (S)NONZERO(b)) X(HALVED(a) % (S)NONZERO(b)) \
    X(a << (b & 127)) X(a >> (b & 127)) X((S)a >> (int)(b & 127)) \
    X((a << 64) ^ (a << 3) ^ (b >> 64) ^ (b >> 100) ^ ((S)b >> 70)) \
    X((a & b) + (a | ~b) + -(a ^ b)) \
    X((a < b) + 2 * (a <= b) + 4 * (a > b) + 8 * (a >= b) + 16 * (a == b) + 32 * (a != b)) \
    X(((S)a < (S)b) + 2 * ((S)a >= (S)b) + 4 * !a + 8 * (a && b) + 16 * (a || b) + 32 * AS(_Bool, b)) \
    X(AS(S, (long)a) * (long)b) X(AS(U, (Word)a) * (Word)b) X(AS(S, (long)a) * (Word)b) \
    X(AS(U, (Word)a) / NONZERO((Word)b)) X(AS(S, (long)a) / 1000 + AS(S, (int)b) % 7) \
    X((AS(S, (long)a) < (long)b) + 2 * (AS(U, (long)a) < AS(U, (int)b)) + 4 * (AS(S, (long)a) == (int)b)) \
    X(a ? AS(S, (signed char)b) : AS(U, (unsigned short)b)) \
    X((U)(float)(a >> 1)) X((S)(float)HALVED(a)) X((U)(double)(a >> 1)) X((S)(double)HALVED(a)) \
    X((S)((double)(long)a * 1234.5)) X((S)(float)AS(S, (long)a))

#define MIX(x) ((unsigned)(((Word)(x) * 0x9e3779b97f4a7c15UL + (Word)((U)(x) >> 64) * 0xc2b2ae3d27d4eb4fUL) >> 29))

static U next(Word *state) {
    Word words[3];
    for (int i = 0; i < 3; i++) words[i] = *state = *state * 6364136223846793005UL + 1442695040888963407UL;
    U value = MAKE(words[0], words[1] ^ words[0] >> 32);
    // Runs of equal bits provoke the carries, the corrections of a quotient and the ties.
    switch (words[2] >> 61) {
    case 0: value = ~(U)0; break;
    case 1: value = (U)1 << 127 | value >> 120; break;
    case 2: value |= MAKE(0xffffffffUL << 32, 0xffffffffUL); break;
    case 3: value = (value >> 103 << 103) + (words[2] >> 30 & 1); break;
    }
    value >>= words[2] >> 40 & 127;
    return words[2] >> 50 & 3 ? value : -value;
}

#define A MAKE(0xfedcba9876543210UL, 0x8123456789abcdefUL)
#define B MAKE(0x1234UL, 0xf000000000000047UL)
#define C MAKE(0, 0x8000000000000005UL)

#define FOLD(x) MIX(x),
static CONSTANT unsigned folded[] = {OPERATIONS(FOLD, A, B) OPERATIONS(FOLD, B, C) OPERATIONS(FOLD, C, A)};

static void compute(SPACE unsigned *out) {
    Word state = 1 + out[0];
    SPACE unsigned *at = out;
    for (int i = 0; i < 20000; i++) {
        U a = next(&state), b = next(&state);
        at = out;
#define RUN(x) { U result = (x); *at = *at * 31 + MIX(result); at++; }
        OPERATIONS(RUN, a, b)
    }
    for (unsigned i = 0; i < sizeof folded / sizeof *folded; i++) *at++ = folded[i];
}
