// Linked into each program, so that its standard streams are as on other systems.
#include "system/stream.h"
#include "system/windows/wide.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

static UINT users_code_page;

// The console outlives the program.
static void restore_console(void) {
    (void)fflush(NULL);
    SetConsoleOutputCP(users_code_page);
}

__attribute__((constructor)) static void prepare_streams(void) {
    for (int stream = SYSTEM_INPUT; stream <= SYSTEM_ERRORS; stream++) _setmode(stream, _O_BINARY);
    if (!system_is_terminal(SYSTEM_OUTPUT) && !system_is_terminal(SYSTEM_ERRORS)) return;
    users_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) (void)atexit(restore_console);
}
