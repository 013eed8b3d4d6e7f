// Turkish has a decimal comma, and its own upper case of "i".
// RUN: rm -rf %t && mkdir %t && localedef -i tr_TR -f ISO-8859-9 %t/comma
// RUN: env LOCPATH=%t %program
#include "api/helpers.h"

#include <locale.h>

static const char source[] = "kernel void k(global double *d, global float *f, global char *c) {\n"
                             "    d[0] = 1.5 + 0x1.8p1 + 123456789.123456789e-30 + M_PI;\n"
                             "    f[0] = 2.75f + INFINITY + FLT_MAX;\n"
                             "    c[0] = 1000.5; c[1] = 2.5f; c[2] = __DATE__[0];\n"
                             "#warning \xfd\xe7 1.5\n"
                             "}\n";

int main(void) {
    static const char options[] = "-cl-std=cl2.0 -Weverything -source-date-epoch 0";
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_result *plain = BUILD(compiler, options, source);
    CHECK(setlocale(LC_ALL, "comma"));
    CHECK_STRING(localeconv()->decimal_point, ",");
    oclcc_result *turkish = BUILD(compiler, options, source);
    CHECK(same_data(plain, turkish));
    CHECK_STRING(oclcc_result_log(turkish), oclcc_result_log(plain));
    oclcc_result_destroy(plain);
    oclcc_result_destroy(turkish);
    oclcc_compiler_destroy(compiler);
}
