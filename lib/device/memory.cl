// Functions that move data: shuffles, vector loads and stores, and asynchronous copies.

//@ builtin shuffle : vectors
R BODY(T x, T2 mask) {
    R result;
#define SHUFFLE_LANE(i) result[i] = x[(int)mask[i] & (vec_step(T) - 1)];
    EACH_LANE(SHUFFLE_LANE)
    return result;
}

//@ builtin shuffle2 : vectors
R BODY(T x, T y, T3 mask) { return (mask & (U)vec_step(T)) != (U)0 ? shuffle(y, mask) : shuffle(x, mask); }

//@ builtin vload* : vectors
// Also vload_half, whose elements convert as they are assigned.
R BODY(size_t offset, T2 p) {
    R result;
#define LOAD_LANE(i) LANE(result, i) = p[offset * LANES + i];
    EACH_LANE(LOAD_LANE)
    return result;
}

//@ builtin vstore* : vectors
void BODY(T data, size_t offset, T3 p) {
#define STORE_LANE(i) p[offset * LANES + i] = data[i];
    EACH_LANE(STORE_LANE)
}

//@ builtin vloada_half* : vectors
// Only a buffer is read in one access. Programs also pass arrays that are aligned for one element,
// which works with other compilers. The assembler still joins what it knows to be aligned.
#define IS_BUFFER__global 1
R BODY(size_t offset, T2 p) {
#if JOIN(IS_BUFFER, SPACE2)
    return WIDE(convert_float)(((const SPACE2 WIDE(half) *)p)[offset]);
#else
    return WIDE(vload_half)(0, p + offset * vec_step(R));
#endif
}

//@ builtin vstore_half* : vectors
void BODY(T data, size_t offset, T3 p) {
#define STORE_HALF(i) p[offset * LANES + i] = JOIN(convert_half, ROUNDING)(LANE(data, i));
    EACH_LANE(STORE_HALF)
}

//@ builtin vstorea_half* : vectors
// As vloada_half. Three lanes take the room of four, but the fourth must keep its value.
#define IS_BUFFER__global 1
void BODY(T data, size_t offset, T3 p) {
#if JOIN(IS_BUFFER, SPACE3) && LANES != 3
    ((SPACE3 WIDE(half) *)p)[offset] = JOIN(WIDE(convert_half), ROUNDING)(data);
#else
    JOIN(WIDE(vstore_half), ROUNDING)(data, 0, p + offset * vec_step(T));
#endif
}

//@ helper EACH_SHARE
// The work-items of a group share the numbers below `count`. Each copies its share at once, so that
// an event means nothing and waiting is a barrier.
uint first_share(void) {
    uint line = (uint)get_local_id(2) * (uint)get_local_size(1) + (uint)get_local_id(1);
    return line * (uint)get_local_size(0) + (uint)get_local_id(0);
}
uint share_step(void) {
    return (uint)get_local_size(0) * (uint)get_local_size(1) * (uint)get_local_size(2);
}
#define EACH_SHARE(i, count) for (size_t i = first_share(); i < (count); i += share_step())

//@ builtin async_work_group_copy : vectors
event_t BODY(T target, T2 source, size_t count, event_t event) {
    return async_work_group_strided_copy(target, source, count, 1, event);
}

//@ builtin async_work_group_strided_copy : vectors
// The stride is in global memory. Three lanes are copied as four.
#define GATHERS__local true
#define GATHERS__global false
event_t BODY(T target, T2 source, size_t count, size_t stride, event_t event) {
#if LANES == 3
    typedef VECTOR(U, 4) Element;
#else
    typedef WIDE(U) Element;
#endif
    SPACE1 Element *to = (SPACE1 Element *)target;
    const SPACE2 Element *from = (const SPACE2 Element *)source;
    bool gathers = JOIN(GATHERS, SPACE1);
    EACH_SHARE(i, count) to[gathers ? i : i * stride] = from[gathers ? i * stride : i];
    return event;
}

//@ builtin async_work_group_copy_2D2D
event_t BODY(T target, size_t target_offset, T3 source, size_t source_offset, size_t element_size,
             size_t width, size_t lines, size_t source_line, size_t target_line, event_t event) {
    return async_work_group_copy_3D3D(target, target_offset, source, source_offset, element_size,
                                      width, lines, 1, source_line, 0, target_line, 0, event);
}

//@ builtin async_work_group_copy_3D3D
event_t BODY(T target, size_t target_offset, T3 source, size_t source_offset, size_t element_size,
             size_t width, size_t lines, size_t planes, size_t source_line, size_t source_plane,
             size_t target_line, size_t target_plane, event_t event) {
    size_t line_size = width * element_size;
    EACH_SHARE(i, line_size * lines * planes) {
        size_t byte = i % line_size, line = i / line_size % lines, plane = i / line_size / lines;
        size_t to = target_offset + plane * target_plane + line * target_line;
        size_t from = source_offset + plane * source_plane + line * source_line;
        ((SPACE1 uchar *)target)[to * element_size + byte] =
            ((const SPACE3 uchar *)source)[from * element_size + byte];
    }
    return event;
}

//@ builtin async_work_group_copy_fence
void BODY(cl_mem_fence_flags flags) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

//@ builtin wait_group_events
void BODY(int count, T2 events) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

//@ builtin prefetch : vectors
void BODY(T p, size_t count) {}
