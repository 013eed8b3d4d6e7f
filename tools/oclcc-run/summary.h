// What oclcc-run says when the program has ended.
#ifndef OCLCC_RUN_SUMMARY_H
#define OCLCC_RUN_SUMMARY_H

#include "layer/session.h"

// Prints it on the standard error, and returns the number of findings.
unsigned long summary_print(const Session *session, const char *program);

#endif
