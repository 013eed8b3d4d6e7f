// Dependences through private memory that does not become SSA values.
// RUN: %verify -cl-std=CL1.2 %s
// RUN: %verify -cl-std=CL2.0 %s
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

typedef struct { int id, count; } Task;
typedef struct { int values[4]; int count; Task task; } Nested;

kernel void members(Task given, int n) {
    Task task = {get_local_id(0), n};
    if (task.count + given.id) SYNC;
    if (task.id) SYNC; // expected-warning {{must be reached}}
    Task copy = task;
    if (copy.count) SYNC;
    if (copy.id) SYNC; // expected-warning {{must be reached}}
    copy = given;
    task.id = 0;
    if (copy.id + task.id + n) SYNC;
    if (get_local_id(0)) task.count++;
    if (task.count) SYNC; // expected-warning {{must be reached}}
}

kernel void arrays(int n) {
    int id = get_local_id(0), a[4] = {n, id}, b[4] = {n}, c[4] = {0};
    if (a[0] + b[n]) SYNC;
    if (a[1]) SYNC;  // expected-warning {{must be reached}}
    if (a[n]) SYNC;  // expected-warning {{must be reached}}
    if (b[id]) SYNC; // expected-warning {{must be reached}}
    b[id] = 1;
    if (b[0]) SYNC; // expected-warning {{must be reached}}
    for (int *p = c; p < c + 4; p++) *p = id;
    if (c[2]) SYNC; // expected-warning {{must be reached}}

    Task tasks[4];
    for (int i = 0; i < 4; i++) tasks[i].id = id, tasks[i].count = n;
    if (tasks[n].count + tasks[1].count) SYNC;
    if (tasks[2].id) SYNC; // expected-warning {{must be reached}}

    Nested nested = {.count = n};
    nested.values[id] = id;
    for (int i = 0; i < nested.count; i++) { nested.task.id += id; SYNC; }
}

void describe(int *id, int *size) { *id = get_local_id(0), *size = get_local_size(0); }
void set(int *target, int value) { *target = value; }
void set_if(int *target, int condition) { if (condition) *target = 1; }
void fill(int *values, int value) { for (int i = 0; i < 4; i++) values[i] = value; }
void advance(Task *task) { task->id += get_local_id(0); }
int count_of(Task *task) { return task->count; }
int by_value(Task task) { task.count += task.id; return task.count; }
Task make(int n) { return (Task){get_local_id(0), n}; }
void wait_for(const Task *task) { for (int i = 0; i < task->count; i++) SYNC; }
void wait_by_id(Task task) { if (task.id) SYNC; } // expected-warning {{must be reached}}

kernel void calls(global int *out, int n) {
    int id, size, x = n, y = n;
    describe(&id, &size);
    if (size > n && id < size) SYNC;
    if (id) SYNC; // expected-warning {{must be reached}}
    set(&x, id);
    if (x) SYNC; // expected-warning {{must be reached}}
    set(&x, n);
    set_if(&x, n);
    if (x) SYNC;
    set_if(&y, id);
    if (y) SYNC; // expected-warning {{must be reached}}

    Task task = make(n);
    wait_for(&task);
    wait_by_id(task);
    out[0] = by_value(task);
    if (id) advance(&task), out[1] = count_of(&task);
    if (count_of(&task)) SYNC;
    if (by_value(task)) SYNC; // expected-warning {{must be reached}}

    Nested nested = {.count = n};
    fill(nested.values, id);
    if (nested.count) SYNC;
    if (nested.values[1]) SYNC; // expected-warning {{must be reached}}
}

kernel void choices(int n) {
    int id = get_local_id(0), a = n, b = n, c = id;
    if (*(n ? &a : &b)) SYNC;
    if (*(id ? &a : &b)) SYNC; // expected-warning {{must be reached}}
    if (*(n ? &a : &c)) SYNC;  // expected-warning {{must be reached}}
    *(n ? &a : &b) = id;
    if (b) SYNC; // expected-warning {{must be reached}}
}

kernel void built_ins(float x) {
    float whole, values[4] = {x};
    fract(x + get_local_id(0), &whole);
    if (whole > 1) SYNC; // expected-warning {{must be reached}}
    fract(x, &whole);
    if (whole > vload2(0, values).x) SYNC;
    vstore2((float2)get_local_id(0), 1, values);
    if (values[3] > 1) SYNC;           // expected-warning {{must be reached}}
    if (vload2(1, values).x > 1) SYNC; // expected-warning {{must be reached}}
}

kernel void shared_memory(global int *out) {
    local int flag;
    if (get_local_id(0) == 0) flag = out[get_global_id(0)];
    SYNC;
    if (flag) SYNC;
}

#if __OPENCL_C_VERSION__ >= 200
void publish(int *flag) {
    if (get_local_id(0) == 0) *flag = 1;
    SYNC;
    if (*flag) SYNC;
}

kernel void generic_pointer(void) {
    local int flag;
    publish(&flag);
}
#endif
