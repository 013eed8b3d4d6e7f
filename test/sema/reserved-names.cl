// RUN: %verify --prefix=error %s
// RUN: %verify --prefix=soft -Wno-error=reserved-cl-identifier %s
// RUN: %verify --prefix=none -Wno-reserved-cl-identifier %s
// RUN: %verify --prefix=none -cl-no-stdinc %s
// A file gets every error, but only one warning.
int __cl_function(int _CLparameter); // error-error 2 {{reserved}} soft-warning {{reserved}}
typedef int _CL_type; // error-error {{for example to 'CL_type'}}
struct __cl_tag { int __cl_member; }; // error-error 2 {{reserved}}
enum { _CL_VALUE }; // error-error {{reserved}}
void body(void) {
    int __cl_variable; // error-error {{reserved}}
__cl_label:; // error-error {{reserved}}
    int __clamp, _Clear, cl_fine, _cl_fine;
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wreserved-cl-identifier"
    int __cl_allowed;
#pragma clang diagnostic pop
}
