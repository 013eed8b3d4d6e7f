// Jumps into dead and nested code, and out of expressions.
// RUN: %execute %s
int into_dead_code(int value) {
    if (value) goto inside;
    if (0) {
    inside:
        return 1;
    }
    return 2;
}

int into_dead_loop(int count) {
    int sum = 0;
    goto middle;
    while (count-- > 0) {
        sum += 10;
    middle:
        sum++;
    }
    return sum;
}

int past_declaration(int value) {
    switch (value) {
        int late;
        value = -1;
    case 0:
        late = 3;
        if (late > 5) {
        case 1: late = 4;
        }
        return late;
    }
    return value;
}

int interleaved(int count) {
    int steps = 0;
    switch (count % 3) {
    case 0:
        do {
            steps++;
        case 2: steps++;
        case 1: steps++;
        } while ((count -= 3) > 0);
    }
    return steps;
}

// A variable keeps its value across a jump that stays within its block.
int back_past_declaration(int value) {
    goto start;
    int kept;
use:
    return kept;
start:
    kept = value + 6;
    goto use;
}

int add(int a, int b) { return a + b; }

int out_of_expression(int value) {
    return add(value + 1, 2 * ({
                              if (value) return -1;
                              value + 3;
                          }));
}

kernel void test(global int *out) {
    int z = out[1023];
    *out++ = into_dead_code(z + 1) * 10 + into_dead_code(z); // EXPECT: 12
    *out++ = into_dead_loop(z + 2); // EXPECT: 23
    *out++ = past_declaration(z) * 100 + past_declaration(z + 1) * 10 + past_declaration(z + 2); // EXPECT: 342
    *out++ = interleaved(z + 7) * 10 + interleaved(z + 3); // EXPECT: 73
    *out++ = back_past_declaration(z); // EXPECT: 6
    *out++ = out_of_expression(z) * 10 + out_of_expression(z + 1); // EXPECT: 69

    int sum = z;
    for (int i = z; i < 9; i++)
        sum += ({
            if (i == 1) continue;
            if (i == 4) break;
            i;
        });
    *out++ = sum; // EXPECT: 5
    sum = z ? 1 : add(({ goto done; 2; }), 3);
done:
    *out++ = sum; // EXPECT: 5
    if (z) __builtin_unreachable();
}
