// oclcc-lsp: a language server for OpenCL C. It has one thread, since checking a whole unit takes
// less time than a keystroke does.
#include "server.h"
#include "transport.h"

#include <stdio.h>

const char tool_name[] = "oclcc-lsp";

static const char help[] =
    "usage: oclcc-lsp [--stdio]\n"
    "\n"
    "A language server for OpenCL C. An editor starts it, and speaks the Language Server Protocol\n"
    "on its standard input and output.\n"
    "\n"
    "  --stdio    changes nothing; some editors pass it\n"
    "  --version  print the version\n"
    "  --help     print this\n"
    "\n"
    "A kernel's options come from compile_commands.json or oclcc_commands.json, else from\n"
    "compile_flags.txt, else from the editor's setting oclcc.options.\n";

static void read_argument(const char *word) {
    if (!strcmp(word, "--stdio") || starts_with(word, "--clientProcessId=")) return;
    if (!strcmp(word, "--help") || !strcmp(word, "-h"))
        (void)fputs(help, stdout);
    else if (!strcmp(word, "--version"))
        printf("%s %s\n", tool_name, oclcc_version_string());
    else
        fail(EXIT_USAGE, "unknown argument '%s'; see %s --help", word, tool_name);
    exit(EXIT_SUCCESS);
}

int main(int count, char **words) {
    for (int i = 1; i < count; i++) read_argument(words[i]);
    for (;;) {
        // Edits that come faster than they are checked are checked together.
        while (!transport_has_input() && server_check_next()) continue;
        server_receive();
    }
}
