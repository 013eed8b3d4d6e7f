// RUN: %execute -w %s
int classify(long value) {
    int result = 0;
    switch (value) {
    case -1: result += 1;
    case 0x100000000: result += 2; break;
    default: result += 4;
    case 3:
    case 4: result += 8;
    }
    return result;
}

int chain(int value) {
    if (value == 0) return 5;
    else if (value == 1) value = 6;
    else if (value == 2) {}
    else value = 7;
    return value;
}

int sometimes(int value, global int *out) {
    if (value) return 1;
    *out = 3;
}

void nothing(global int *out) { *out = 4; }
void forward(global int *out) { return nothing(out); }

kernel void test(global int *out) {
    int z = out[1023], sum = 0;
    for (int i = z; i < 10; i++) {
        if (i == 2) continue;
        if (i == 5) break;
        sum += i;
    }
    *out++ = sum; // EXPECT: 8
    while (sum > 3) sum -= 2;
    *out++ = sum; // EXPECT: 2
    do {
        if (++sum < 5) continue;
        sum *= 2;
    } while (sum < 4);
    *out++ = sum; // EXPECT: 4
    do {
        if (!z) continue;
        sum = -1;
    } while (0);
    for (;;)
        if (++sum == 7) break;
    while (0) sum = -1;
    *out++ = sum; // EXPECT: 7

#pragma unroll
    for (int i = 0; i < 4; i++) {
#pragma unroll 2
        for (int j = z; j < i; j++) {
            switch (j) {
            case 0: continue;
            case 1: break;
            }
            sum += 10;
        }
    }
    *out++ = sum; // EXPECT: 37

    *out++ = classify(z - 1); // EXPECT: 3
    *out++ = classify(z + 0x100000000); // EXPECT: 2
    *out++ = classify(z); // EXPECT: 12
    *out++ = classify(z + 3); // EXPECT: 8
    switch ((char)(z + 255)) {
    case 255: sum = 1; break;
    case -1: sum = 2;
    }
    switch (z) {}
    switch (3) {
    case 3: sum += 10;
    }
    *out++ = sum; // EXPECT: 12

    *out++ = chain(z) * 1000 + chain(z + 1) * 100 + chain(z + 2) * 10 + chain(z + 3); // EXPECT: 5627
    sometimes(z, out++); // EXPECT: 3
    forward(out++); // EXPECT: 4
}
