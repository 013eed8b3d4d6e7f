// The linker's table of operands agrees with the SPIR-V grammar, and has every opcode that the
// writer names.
// RUN: %python %S/Inputs/compare_with_grammar.py %program %{spirv-headers} %{source}/lib

// Reads lines of a variant and an instruction's words, and prints each instruction's roles.
#include "spirv_format/grammar.h"
#include "tools/check.h"

#include <stdio.h>

int main(void) {
    uint32_t variant, words[64];
    while (scanf("%u %u", &variant, &words[0]) == 2) {
        uint32_t count = spirv_format_length(words);
        CHECK(count <= COUNT_OF(words));
        for (uint32_t i = 1; i < count; i++) CHECK(scanf("%u", &words[i]) == 1);
        uint8_t roles[COUNT_OF(words)];
        if (!spirv_format_find_opcode(spirv_format_opcode(words)))
            printf("unknown");
        else if (!spirv_format_classify_words(words, variant, roles))
            printf("refused");
        else
            for (uint32_t i = 1; i < count; i++) putchar("nir"[roles[i]]);
        putchar('\n');
    }
    return 0;
}
