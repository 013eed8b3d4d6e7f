// Changes whole tokens, bracketed groups and statements. Random bytes seldom get past the parser;
// these edits often reach the emitter.
#include "target.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

enum { MAX_TOKENS = 8192, MAX_PIECE = 1024, ATTEMPTS = 32 };

// A token may become any other of its row. Each word has a space on both sides.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
static const char *const kindred_words[] = {
    " bool char uchar short ushort int uint long ulong size_t half float double void char2 uchar3 "
    "short4 int2 int3 int4 uint8 long2 ulong16 half4 float2 float3 float4 float16 double3 "
    "atomic_int atomic_flag event_t sampler_t queue_t clk_event_t reserve_id_t ndrange_t "
    "image2d_t image3d_t ",
    " global local constant private generic const volatile restrict static extern inline kernel "
    "typedef read_only write_only read_write pipe ",
    " + - * / % & | ^ << >> < > <= >= == != && || , = ",
    " = += -= *= /= %= &= |= ^= <<= >>= ",
    " ++ -- ! ~ - * & sizeof vec_step ",
    " if while switch ",
    " break continue return ",
    " struct union enum ",
    " x y z w xy yx xyz wzyx lo hi even odd s0 s01 s012 sF ",
    " packed aligned overloadable noinline always_inline const weak ",
};
// NOLINTEND(bugprone-suspicious-missing-comma)
static const char numbers[] = " 0 1 2 3 4 7 16 31 32 64 255 256 65536 -1 0x7fffffff 0x80000000 "
                              "0xffffffffffffffff 1u 1l 0.0f 1.5f 1.0 1e39f 1.0h 'a' \"s\" true ";
// The @ stands for a name, a number or a bracketed group.
static const char expression_wrappers[] =
    " (&@) (*@) (!@) (@++) (@[0]) (@.x) (@.lo) (0,@) (@?@:@) (0?@:0) (@&&@) (@=@) (@+=@) ({@;}) "
    "((void)@) ((bool)@) ((char)@) ((long)@) ((float)@) ((half)@) ((int3)@) ((void*)@) (int){@} "
    "(__typeof__(@)){@} (__typeof__(@)[2]){@} sizeof(@) as_int(@) (^{return@;})() ";
static const char statement_wrappers[] =
    " {@} if(0){@} if(get_local_id(0)){@} for(;;){@} while(0){@} do{@}while(0); "
    "do{@break;}while(1); "
    "switch(0){@} switch(get_work_dim()){@case(1):@default:;} l:;@ @goto\tl; goto\tm;{@m:;} ({@}); "
    "^{@}(); @return; @barrier(1); @__builtin_unreachable(); _Pragma(\"unroll\")for(;;){@} ";

typedef struct {
    size_t start, end;
} Span;

typedef struct {
    char *text;
    size_t size, capacity;
    Span tokens[MAX_TOKENS];
    size_t count;
    uint64_t random;
} Input;

static size_t below(Input *input, size_t limit) {
    input->random = input->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(input->random >> 33) % limit;
}

static bool is_one_of(char c, const char *set) { return c && strchr(set, c); }
static bool is_in_word(char c) { return isalnum((unsigned char)c) || c == '_'; }

static bool continues(const char *token, char next) {
    if (isdigit((unsigned char)*token) && next == '.') return true;
    if (is_in_word(*token)) return is_in_word(next);
    return is_one_of(*token, "+-*/%&|^<>=!#") && is_one_of(next, "+-&|<>=#");
}

static void split(Input *input) {
    input->count = 0;
    for (size_t at = 0; at < input->size && input->count < MAX_TOKENS;) {
        size_t start = at++;
        if (isspace((unsigned char)input->text[start])) continue;
        while (at < input->size && continues(input->text + start, input->text[at])) at++;
        input->tokens[input->count++] = (Span){start, at};
    }
}

static char first_character(const Input *input, size_t token) {
    return input->text[input->tokens[token].start];
}

// ---- Choosing a part. An empty span means that the token starts none. --------------------------

// Up to the first of `ends` that is outside all brackets.
static Span span_until(const Input *input, size_t first, const char *ends) {
    int depth = 0;
    for (size_t token = first; token < input->count && depth >= 0; token++) {
        char c = first_character(input, token);
        depth += is_one_of(c, "([{") - is_one_of(c, ")]}");
        if (!depth && is_one_of(c, ends))
            return (Span){input->tokens[first].start, input->tokens[token].end};
    }
    return (Span){0};
}

static Span operand_at(const Input *input, size_t token) {
    if (!token || !is_one_of(first_character(input, token - 1), "=+-/%|^<>?:[(,")) return (Span){0};
    char c = first_character(input, token);
    if (c == '(') return span_until(input, token, ")");
    if (!is_in_word(c)) return (Span){0};
    bool has_brackets =
        token + 1 < input->count && is_one_of(first_character(input, token + 1), "([");
    return has_brackets ? span_until(input, token, ")]") : input->tokens[token];
}

static Span statement_at(const Input *input, size_t token) {
    if (!token || !is_one_of(first_character(input, token - 1), ";{}")) return (Span){0};
    return span_until(input, token, ";}");
}

static Span word_at(const Input *input, size_t token) {
    return is_in_word(first_character(input, token)) ? input->tokens[token] : (Span){0};
}

typedef Span Finder(const Input *input, size_t token);

static Span choose(Input *input, Finder *find) {
    Span span = {0};
    for (int i = 0; i < ATTEMPTS && !span.end; i++) span = find(input, below(input, input->count));
    return span;
}

// ---- Edits, which return false if they change nothing ------------------------------------------

// Writes `pattern` in place of `target`, with the text of `source` for each @.
static bool replace(Input *input, Span target, const char *pattern, size_t length, Span source) {
    char piece[MAX_PIECE];
    size_t size = 0;
    for (size_t i = 0; i < length; i++) {
        size_t added = pattern[i] == '@' ? source.end - source.start : 1;
        if (size + added > sizeof piece) return false;
        memcpy(piece + size, pattern[i] == '@' ? input->text + source.start : pattern + i, added);
        size += added;
    }
    size_t tail = input->size - target.end;
    if (!target.end || target.start + size + tail > input->capacity) return false;
    memmove(input->text + target.start + size, input->text + target.end, tail);
    memcpy(input->text + target.start, piece, size);
    input->size = target.start + size + tail;
    return true;
}

static bool replace_from(Input *input, Span target, const char *words) {
    const char *word = words + below(input, strlen(words) - 1);
    while (*word != ' ') word--;
    return replace(input, target, word + 1, strcspn(word + 1, " "), target);
}

static bool swap_token(Input *input) {
    size_t token = below(input, input->count);
    Span span = input->tokens[token];
    if (isdigit((unsigned char)first_character(input, token)))
        return replace_from(input, span, numbers);
    char word[32];
    (void)snprintf(word, sizeof word, " %.*s ", (int)(span.end - span.start),
                   input->text + span.start);
    size_t row_count = sizeof kindred_words / sizeof *kindred_words,
           first = below(input, row_count);
    for (size_t i = 0; i < row_count; i++) {
        const char *row = kindred_words[(first + i) % row_count];
        if (strstr(row, word)) return replace_from(input, span, row);
    }
    return false;
}

static bool copy_over(Input *input, Finder *find) {
    Span source = choose(input, find);
    return replace(input, choose(input, find), "@", 1, source);
}

static bool insert_statement(Input *input) {
    Span source = choose(input, statement_at), target = choose(input, statement_at);
    return replace(input, (Span){target.start, target.start}, "@", 1, source);
}

static bool add_option(Input *input) {
    if (input->size < 2 || memcmp(input->text, "//", 2) != 0) return false;
    char text[64];
    const char *option = target_options[below(input, target_option_count)];
    int length = snprintf(text, sizeof text, " %s ", option);
    return replace(input, (Span){2, 2}, text, (size_t)length, (Span){0});
}

static bool edit(Input *input) {
    switch (below(input, 12)) {
    case 0: return copy_over(input, word_at);
    case 1: return copy_over(input, operand_at);
    case 2: return replace_from(input, choose(input, operand_at), expression_wrappers);
    case 3: return replace_from(input, choose(input, statement_at), statement_wrappers);
    case 4: return insert_statement(input);
    case 5: return replace(input, choose(input, statement_at), "", 0, (Span){0});
    case 6: return below(input, 4) == 0 && add_option(input);
    default: return swap_token(input);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    static Input input;
    input.text = (char *)data;
    input.size = size;
    input.capacity = capacity;
    input.random = seed;
    split(&input);
    bool uses_tokens = input.count && below(&input, 5) != 0;
    for (int i = 0; i < ATTEMPTS && uses_tokens; i++)
        if (edit(&input)) return input.size;
    return LLVMFuzzerMutate(data, size, capacity);
}
