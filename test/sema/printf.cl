// RUN: %verify %s
kernel void test(global int *p, float4 v, long wide, char narrow, constant char *format) {
    printf("%d %5.2f %v4hlf %ld %hhx %c %s %p %%\n", *p, v.x, v, wide, narrow, 'a', "text", p);
    printf(format, 1); // expected-warning {{must be known at compile time}}
    constant char named[] = "%d";
    printf(named, wide); // expected-warning {{does not match}}
    printf(narrow ? "yes" : "no");
    printf("%lld", wide); // expected-warning {{format '%lld': OpenCL C does not support the length modifier 'll'}}
    printf("%*d", 4, 1); // expected-warning {{does not support '*' for a width or precision}}
    printf("%lu", wide * 2ULL); // expected-warning {{does not match the argument of type 'unsigned long long'}}
    printf("%d", wide); // expected-warning {{'%d' does not match the argument of type 'long'}}
    printf("%f", 1); // expected-warning {{does not match}}
    printf("%f", v); // expected-warning {{does not match}}
    printf("%v2hlf", v); // expected-warning {{does not match}}
    printf("%v4lf", v); // expected-warning {{does not match}}
    printf("%v4f", v); // expected-warning {{needs a length modifier}}
    printf("%v5hlf", v); // expected-warning {{vector length}}
    printf("%n", p); // expected-warning {{not valid in OpenCL C}}
    printf("100%"); // expected-warning {{incomplete}}
    printf("%d %d", 1); // expected-warning {{no argument}}
    printf("%d", 1, 2); // expected-warning {{not used by the format}}
    printf(); // expected-error {{too few arguments}}
    struct { int n; } record;
    printf((global char *)p); // expected-warning {{compile time}} expected-error {{changes the address space}}
    printf("%d", record); // expected-error {{must be a scalar, a vector or a pointer}}
}
