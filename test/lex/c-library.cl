// RUN: %verify %s
#include <stdio.h> // expected-error {{OpenCL C has no C library}}
