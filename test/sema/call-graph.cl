// RUN: %verify --prefix=expected,whole %s
// RUN: %verify -c %s
int unreached(int n) { return n ? unreached(n - 1) : 0; }
int measured(int n) { return sizeof measured(n); }

int pong(int n);
int ping(int n) { return pong(n); } // expected-note {{'pong' is called here by 'ping'}}
int pong(int n) { return ping(n); } // expected-error {{'ping' calls itself indirectly}}
int direct(int n) { return direct(n); } // expected-error {{'direct' calls itself}}

int elsewhere(void);
static int forgotten(void);
float __attribute__((overloadable)) sin(float);

int alias(int n) __asm__("target");
int target(int n) { return n + 1; }
uint again(uint n) __asm__("hidden");
int hidden(int n) { return again(n); } // expected-error {{'hidden' calls itself}}

kernel void test(global int *out) {
    out[0] = ping(1) + direct(1) + measured(1) + sin(1.0f); // expected-note {{by kernel 'test'}}
    out[1] = elsewhere(); // whole-warning {{'elsewhere' is never defined}}
    out[2] = forgotten(); // expected-warning {{static function 'forgotten' is never defined}}
    out[3] = alias(1) + hidden(1);
}
