// Builds each source that it is given on the mock, and says whether the driver got a module or its
// own binary. Other arguments are options, or change the mock.
#include "mock.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **arguments) {
    const cl_icd_dispatch *layer = mock_load_layer(arguments[1]);
    struct _cl_context context = mock_context();
    const char *options = NULL, *separator = "";
    for (int i = 2; i < count; i++) {
        const char *word = arguments[i];
        if (*word == '-') {
            options = word;
        } else if (strstr(word, "version=") == word) {
            context.device.driver_version = word;
        } else if (strstr(word, "platform=") == word) {
            context.device.platform.name = strchr(word, '=') + 1;
        } else if (strcmp(word, "refuse") == 0) {
            context.device.refuses_binaries = true;
        } else {
            CHECK_CL(mock_build_source(layer, &context, word, options));
            printf("%s%s", separator, mock_build.input == MOCK_BINARY ? "binary" : "module");
            separator = " ";
        }
    }
    puts("");
    return 0;
}
