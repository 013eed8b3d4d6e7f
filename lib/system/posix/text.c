#include "system/text.h"

#include <stdlib.h>

bool system_text_open(SystemText *text) {
    *text = (SystemText){0};
    text->file = open_memstream(&text->string, &text->size);
    return text->file != NULL;
}

char *system_text_close(SystemText *text) {
    if (!text->file) return NULL;
    bool is_complete = !ferror(text->file);
    if (fclose(text->file) == 0 && is_complete) return text->string;
    free(text->string);
    return NULL;
}
