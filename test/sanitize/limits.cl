// What the race check cannot do, it says.
// RUN: %verify -c -fsanitize=race %s
void elsewhere(void);

kernel void large(global int *out) { // expected-warning {{needs 40004 bytes of local memory}}
    local int cells[5000];
    out[0] = cells[out[0]] = 1;
}

kernel void larger(global int *out) { // expected-warning {{needs 80004 bytes of local memory}}
    local int cells[10000];
    out[0] = cells[out[0]] = 1;
}

kernel void argument(local int *cells) { *cells = 0; } // expected-warning {{only under oclcc-run}}

kernel void linked(local int *cells) { // expected-warning {{it calls 'elsewhere'}}
    elsewhere();
    *cells = 0;
}
