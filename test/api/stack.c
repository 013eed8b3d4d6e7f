// On a 512 KiB stack, long code compiles, and so does nested code up to a limit that is reported.
// RUN: %program %if sanitizers %{ 8192 %} %else %{ 512 %}
#include "api/helpers.h"

#include <pthread.h>
#include <stdio.h>

// The source is `before`, `open` many times, `middle`, as many `close`, and `after`. In `open`, @
// stands for its number and $ for the next one, which is also what @ is in the parts after it.
typedef struct {
    const char *before, *open, *middle, *close, *after;
} Pattern;

#define KERNEL "kernel void k(global int *out) { int a = out[1]; "
#define EXPRESSION(open, middle, close)                                                            \
    { KERNEL "out[0] = ", open, middle, close, "; }" }
#define STATEMENT(open, middle, close)                                                             \
    { KERNEL, open, middle, close, "out[0] = a; }" }

static const Pattern long_patterns[] = {
    EXPRESSION("a + ", "a", ""),
    EXPRESSION("out[@] && ", "a", ""),
    EXPRESSION("a++, ", "a", ""),
    EXPRESSION("a == @ ? out[$] : ", "a", ""),
    STATEMENT("if (a == @) a = out[$]; else ", ";", ""),
    STATEMENT("if (out[@]) a += $;", "barrier(CLK_LOCAL_MEM_FENCE);", ""),
    STATEMENT("l@: if (out[@]) goto l$;", "l@:", ""),
    {KERNEL "switch (a) {", "case @: ", "out[0] = 1;", "", "}}"},
    {"int f0(int x) { barrier(CLK_LOCAL_MEM_FENCE); return x; }",
     "int f$(int x) { return f@(x) + 1; }", KERNEL "out[0] = f@(a); }", "", ""},
};

static const Pattern nested_patterns[] = {
    EXPRESSION("(a + ", "a", ")"),
    EXPRESSION("!", "a", ""),
    EXPRESSION("(int)(float)", "a", ""),
    EXPRESSION("a = ", "1", ""),
    EXPRESSION("out[", "a", "]"),
    EXPRESSION("min(a, ", "a", ")"),
    EXPRESSION("a ? ", "a", " : 1"),
    EXPRESSION("({ ", "a", "; })"),
    EXPRESSION("((int2)(a, ", "a", ")).y"),
    EXPRESSION("(int){", "a", "}"),
    EXPRESSION("sizeof(char[", "1", "])"),
    STATEMENT("{", "a++;", "}"),
    STATEMENT("if (out[@]) ", "barrier(CLK_LOCAL_MEM_FENCE);", ""),
    STATEMENT("for (int i = 0; i < a; i++) ", "a--;", ""),
    STATEMENT("switch (a) { case @: ", "a++;", "}"),
    STATEMENT("^{ ", "out[0]++;", "}();"),
    {KERNEL "int ", "(", "b", ")", " = 1; }"},
    {KERNEL "int ", "*", "p = 0", "", "; }"},
    {KERNEL "int b", "[1]", " = {1}", "", "; }"},
    {"typedef ", "struct { ", "int", " m; }", " T; kernel void k(T t) { T u = {1}; t = u; }"},
    {"struct s0 { int i; };", "struct s$ { global struct s@ *p; };",
     "kernel void k(global struct s@ *s) { s[0] = s[1]; }", "", ""},
    {"", "struct s@ { global struct s$ *p; };", "struct s@ { int i; };", "",
     "kernel void k(global struct s0 *s) { s[0] = s[1]; }"},
    {"#define F(x) x\n" KERNEL "out[0] = ", "F(", "a", ")", "; }"},
    {"#define M0 a\n", "#define M$ M@\n", KERNEL "out[0] = M@; }", "", ""},
    {"#if ", "(", "1", ")", "\n#endif"},
};

static void put(FILE *out, const char *text, int number) {
    for (; *text; text++)
        if (*text == '@' || *text == '$')
            fprintf(out, "%d", number + (*text == '$'));
        else
            fputc(*text, out);
}

static bool compiles(const Pattern *pattern, int count) {
    char *source;
    size_t size;
    FILE *out = open_memstream(&source, &size);
    put(out, pattern->before, 0);
    for (int i = 0; i < count; i++) put(out, pattern->open, i);
    put(out, pattern->middle, count);
    for (int i = 0; i < count; i++) put(out, pattern->close, count);
    put(out, pattern->after, count);
    fclose(out);

    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_job *job = job_for(compiler, "-w -cl-std=CL2.0", source);
    oclcc_result *result;
    oclcc_status status = oclcc_build(job, &result);
    CHECK(status == OCLCC_SUCCESS || status == OCLCC_COMPILE_FAILED);
    if (status) CHECK_CONTAINS(oclcc_result_log(result), "input.cl:");
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    free(source);
    return status == OCLCC_SUCCESS;
}

// Bisection tries the deepest nesting that is accepted, which needs the most stack.
static int deepest(const Pattern *pattern) {
    int accepted = 0, refused = 8192;
    if (compiles(pattern, refused)) return refused;
    while (refused - accepted > 1) {
        int middle = (accepted + refused) / 2;
        *(compiles(pattern, middle) ? &accepted : &refused) = middle;
    }
    return accepted;
}

static void *work(void *unused) {
    for (size_t i = 0; i < COUNT_OF(long_patterns); i++) {
        fprintf(stderr, "%s\n", long_patterns[i].open);
        CHECK(compiles(&long_patterns[i], 10000));
    }
    for (size_t i = 0; i < COUNT_OF(nested_patterns); i++) {
        fprintf(stderr, "%s\n", nested_patterns[i].open);
        CHECK(deepest(&nested_patterns[i]) >= 63); // C99 5.2.4.1
    }
    return unused;
}

int main(int argc, char **argv) {
    CHECK_EQUAL(argc, 2);
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(!pthread_attr_init(&attributes));
    CHECK(!pthread_attr_setstacksize(&attributes, strtoul(argv[1], NULL, 10) << 10));
    CHECK(!pthread_create(&thread, &attributes, work, NULL) && !pthread_join(thread, NULL));
}
