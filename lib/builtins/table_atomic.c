// Atomic functions, old and new, and fences.
#include "builtins/row.h"

// OpenCL C 1.x: atomic_NAME is core, and atom_NAME comes from the extensions of a level.
#define OLD_ROW(name, space, rest, types, operation, feature)                                      \
    ROW(name, "T(volatile " space " T*" rest ")", types, OLD_ATOMIC_##operation, NEEDS(feature))
#define OLD(name, rest, operation, level)                                                          \
    OLD_ROW("atomic_" name, "global", rest, INTS, operation, NONE),                                \
        OLD_ROW("atomic_" name, "local", rest, INTS, operation, NONE),                             \
        OLD_ROW("atom_" name, "global", rest, INTS, operation,                                     \
                KHR_GLOBAL_INT32_##level##_ATOMICS),                                               \
        OLD_ROW("atom_" name, "local", rest, INTS, operation, KHR_LOCAL_INT32_##level##_ATOMICS),  \
        OLD_ROW("atom_" name, "global", rest, LONGS, operation, KHR_INT64_##level##_ATOMICS),      \
        OLD_ROW("atom_" name, "local", rest, LONGS, operation, KHR_INT64_##level##_ATOMICS)

enum { WORDS = INTS | LONGS | KIND(FLOAT) | KIND(DOUBLE) };

#define ORDERING "|memory_order?memory_scope)"
#define C11(name, signature, types, ...)                                                           \
    ROW(name, signature, types, ATOMIC_##__VA_ARGS__, SINCE(2_0))
#define FLOAT_FEATURES(type, group)                                                                \
    NEEDS_BOTH(EXT_##type##_GLOBAL_ATOMIC_##group, EXT_##type##_LOCAL_ATOMIC_##group)
#define ACCESS(name, result, rest, operation)                                                      \
    C11(name, result "(volatile shared atomic T*" rest ORDERING, WORDS, operation),                \
        C11(name, result "(volatile each atomic T*" rest ORDERING, KIND(HALF), operation,          \
            FLOAT_FEATURES(FP16, LOAD_STORE))
#define FLAG(name, result, operation)                                                              \
    C11(name, result "(volatile shared atomic_flag*" ORDERING, 0, FLAG_##operation)
#define COMPARE(name)                                                                              \
    C11(name, "bool(volatile shared atomic T*,any T*,T|memory_order,memory_order?memory_scope)",   \
        WORDS, COMPARE_EXCHANGE)

// The specification's overloads that add a ptrdiff_t to an atomic_uintptr_t are left out. Such a
// call converts its operand instead, and adding a literal to an atomic_ulong stays unambiguous.
#define FETCH(name, operation)                                                                     \
    C11(name, "T(volatile shared atomic T*,T" ORDERING, INTS | LONGS, FETCH_##operation)
#define FLOAT_ROW(kind, type, name, operation, group)                                              \
    C11(name, "T(volatile each atomic T*,T" ORDERING, KIND(kind), FETCH_##operation,               \
        FLOAT_FEATURES(type, group))
#define FLOAT_FETCH(...)                                                                           \
    FLOAT_ROW(HALF, FP16, __VA_ARGS__), FLOAT_ROW(FLOAT, FP32, __VA_ARGS__),                       \
        FLOAT_ROW(DOUBLE, FP64, __VA_ARGS__)

// clang-format off
static const BuiltinRow rows[] = {
    OLD("add", ",T", ADD, BASE),
    OLD("sub", ",T", SUB, BASE),
    OLD("inc", "", INC, BASE),
    OLD("dec", "", DEC, BASE),
    OLD("xchg", ",T", XCHG, BASE),
    OLD("cmpxchg", ",T,T", CMPXCHG, BASE),
    OLD("min", ",T", MIN, EXTENDED),
    OLD("max", ",T", MAX, EXTENDED),
    OLD("and", ",T", AND, EXTENDED),
    OLD("or", ",T", OR, EXTENDED),
    OLD("xor", ",T", XOR, EXTENDED),
    ROW("atomic_xchg", "float(volatile global float*,float)", 0, OLD_ATOMIC_XCHG),
    ROW("atomic_xchg", "float(volatile local float*,float)", 0, OLD_ATOMIC_XCHG),
    C11("atomic_init", "void(volatile shared atomic T*,T)", WORDS, INIT),
    ACCESS("atomic_load%x", "T", "", LOAD),
    ACCESS("atomic_store%x", "void", ",T", STORE),
    ACCESS("atomic_exchange%x", "T", ",T", EXCHANGE),
    COMPARE("atomic_compare_exchange_strong%x"),
    COMPARE("atomic_compare_exchange_weak%x"),
    FETCH("atomic_fetch_add%x", ADD),
    FLOAT_FETCH("atomic_fetch_add%x", ADD, ADD),
    FETCH("atomic_fetch_sub%x", SUB),
    FLOAT_FETCH("atomic_fetch_sub%x", SUB, ADD),
    FETCH("atomic_fetch_min%x", MIN),
    FLOAT_FETCH("atomic_fetch_min%x", MIN, MIN_MAX),
    FETCH("atomic_fetch_max%x", MAX),
    FLOAT_FETCH("atomic_fetch_max%x", MAX, MIN_MAX),
    FETCH("atomic_fetch_and%x", AND),
    FETCH("atomic_fetch_or%x", OR),
    FETCH("atomic_fetch_xor%x", XOR),
    FLAG("atomic_flag_clear%x", "void", CLEAR),
    FLAG("atomic_flag_test_and_set%x", "bool", TEST_AND_SET),
    ROW("atomic_work_item_fence", "void(cl_mem_fence_flags,memory_order,memory_scope)", 0,
        WORK_ITEM_FENCE, SINCE(2_0)),
    ROW("mem_fence", "void(cl_mem_fence_flags)", 0, MEM_FENCE),
    ROW("read_mem_fence", "void(cl_mem_fence_flags)", 0, READ_MEM_FENCE),
    ROW("write_mem_fence", "void(cl_mem_fence_flags)", 0, WRITE_MEM_FENCE),
};
// clang-format on

const BuiltinFamily builtin_atomics = FAMILY(rows, "atom_or");
