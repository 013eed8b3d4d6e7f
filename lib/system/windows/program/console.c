// Linked into each program, so that its standard streams are as on other systems.
#include "system/stream.h"
#include "system/windows/wide.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>

static UINT users_code_page;
static DWORD users_mode;

// The console outlives the program.
static void restore_console(void) {
    (void)fflush(NULL);
    SetConsoleOutputCP(users_code_page);
    SetConsoleMode(system_handle(SYSTEM_ERRORS), users_mode);
}

__attribute__((constructor)) static void prepare_streams(void) {
    for (int stream = SYSTEM_INPUT; stream <= SYSTEM_ERRORS; stream++) _setmode(stream, _O_BINARY);
    if (!system_is_terminal(SYSTEM_OUTPUT) && !system_is_terminal(SYSTEM_ERRORS)) return;
    users_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    HANDLE errors = system_handle(SYSTEM_ERRORS);
    if (GetConsoleMode(errors, &users_mode)) // for colours
        SetConsoleMode(errors, users_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    (void)atexit(restore_console);
}
