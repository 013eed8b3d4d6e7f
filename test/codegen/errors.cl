// RUN: %verify -w -c %s
int first(int value) __asm__("same");
float second(float value) __asm__("same"); // expected-error {{two symbols have the link name 'same'}}
static int own(int value) { return value; }
float third(float value) __asm__("own"); // expected-error {{two symbols have the link name 'own'}}

kernel void test(global int *out) {
    out[0] = first(1);
    out[1] = second(2);
    out[2] = third(3);
}
