// RUN: %execute %s
typedef struct {
    char name[6];
    float2 place;
    int numbers[12];
} Record;

int total(const int *values, int count) {
    int sum = 0;
    while (count--) sum += values[count];
    return sum;
}

kernel void test(global int *out) {
    int z = out[1023];
    // The second round finds what the first one left, unless each declaration starts afresh.
    for (int round = z; round < 2; round++) {
        int dense[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
        int sparse[500] = {[3] = 1, [499] = 2};
        int zeros[40] = {0};
        int mixed[5] = {round, 0, [3] = round + 1};
        int grid[2][2] = {1, round, 3};
        char cut[2] = "ab", padded[8] = "ab", text[] = "more than a few characters";
        Record record = {"abc", .numbers = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, .place = (float2)(round, 2)};
        Record records[3] = {[1] = record, [2].numbers[11] = 5};
        float negative_zero[70] = {-0.0f};
        if (round == 1) {
            *out++ = total(dense, 12); // EXPECT: 78
            *out++ = total(sparse, 500); // EXPECT: 3
            *out++ = total(zeros, 40); // EXPECT: 0
            *out++ = total(mixed, 5); // EXPECT: 3
            *out++ = total(grid[0], 2) * 10 + total(grid[1], 2); // EXPECT: 23
            *out++ = cut[z + 1] + padded[z + 7]; // EXPECT: 98
            *out++ = text[z + 25] + text[z + 26]; // EXPECT: 115
            *out++ = total(record.numbers, 12) + record.name[z + 5]; // EXPECT: 10
            *out++ = records[z + 1].place.x + records[z].place.y; // EXPECT: 1
            *out++ = total(records[2].numbers, 12); // EXPECT: 5
            *out++ = signbit(negative_zero[z]); // EXPECT: 1
        }
        dense[z] = sparse[z + 7] = zeros[z + 39] = mixed[z + 1] = mixed[z + 4] = grid[1][z + 1] = 50;
        padded[z + 7] = text[z + 26] = record.name[z + 5] = records[2].numbers[z] = 50;
    }

    int ordered[3] = {z + 1, ordered[0] + 1, ordered[1] + 1};
    *out++ = ordered[2]; // EXPECT: 3

    Record base = {"abc", .numbers = {z + 1, 2, 3}};
    Record changed[] = {base, [0].numbers[1] = 20, [0].name = "d", [0].place = z + 7};
    *out++ = total(changed->numbers, 12); // EXPECT: 24
    *out++ = changed->name[z] + changed->name[z + 1] + changed->place.y; // EXPECT: 107
}
