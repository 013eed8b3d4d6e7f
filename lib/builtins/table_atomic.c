// Atomic functions, old and new, and fences.
#include "builtins/row.h"

// OpenCL C 1.x: atomic_NAME is core, and atom_NAME comes from the extensions of a level.
#define OLD_ROW(name, space, rest, types, if_signed, if_unsigned, feature)                         \
    ROW(name, "T(volatile " space " T*" rest ")", types, ATOMIC, LOWER_OLD_ATOMIC,                 \
        CODES(SpvOpAtomic##if_signed, SpvOpAtomic##if_unsigned), NEEDS(feature))
#define OLD(name, rest, s, u, level)                                                               \
    OLD_ROW("atomic_" name, "global", rest, INTS, s, u, NONE),                                     \
        OLD_ROW("atomic_" name, "local", rest, INTS, s, u, NONE),                                  \
        OLD_ROW("atom_" name, "global", rest, INTS, s, u, KHR_GLOBAL_INT32_##level##_ATOMICS),     \
        OLD_ROW("atom_" name, "local", rest, INTS, s, u, KHR_LOCAL_INT32_##level##_ATOMICS),       \
        OLD_ROW("atom_" name, "global", rest, LONGS, s, u, KHR_INT64_##level##_ATOMICS),           \
        OLD_ROW("atom_" name, "local", rest, LONGS, s, u, KHR_INT64_##level##_ATOMICS)
#define OLD_FLOAT(name, space)                                                                     \
    ROW(name, "float(volatile " space " float*,float)", 0, ATOMIC, LOWER_OLD_ATOMIC,               \
        CODE(SpvOpAtomicExchange))

enum { WORDS = INTS | LONGS | KIND(FLOAT) | KIND(DOUBLE) };

#define ORDERING "|memory_order?memory_scope)"
#define C11(name, signature, types, ...)                                                           \
    ROW(name, signature, types, ATOMIC, LOWER_ATOMIC, SINCE(2_0), __VA_ARGS__)
#define FLOAT_FEATURES(type, group)                                                                \
    NEEDS_BOTH(EXT_##type##_GLOBAL_ATOMIC_##group, EXT_##type##_LOCAL_ATOMIC_##group)
#define ACCESS(name, result, rest, op)                                                             \
    C11(name, result "(volatile shared atomic T*" rest ORDERING, WORDS, CODE(SpvOpAtomic##op)),    \
        C11(name, result "(volatile each atomic T*" rest ORDERING, KIND(HALF),                     \
            CODE(SpvOpAtomic##op), FLOAT_FEATURES(FP16, LOAD_STORE))
#define FLAG(name, result, op, flags_)                                                             \
    C11(name, result "(volatile shared atomic_flag*" ORDERING, 0, CODE(SpvOpAtomicFlag##op),       \
        .flags = (flags_))
#define COMPARE_EXCHANGE(name)                                                                     \
    ROW(name, "bool(volatile shared atomic T*,any T*,T|memory_order,memory_order?memory_scope)",   \
        WORDS, ATOMIC, LOWER_COMPARE_EXCHANGE, SINCE(2_0))

// The specification's overloads that add a ptrdiff_t to an atomic_uintptr_t are left out. Such a
// call converts its operand instead, and adding a literal to an atomic_ulong stays unambiguous.
#define FETCH(name, if_signed, if_unsigned)                                                        \
    C11(name, "T(volatile shared atomic T*,T" ORDERING, INTS | LONGS,                              \
        CODES(SpvOpAtomic##if_signed, SpvOpAtomic##if_unsigned))
#define FLOAT_ROW(kind, type, name, op, group, flags_)                                             \
    C11(name, "T(volatile each atomic T*,T" ORDERING, KIND(kind), CODE(SpvOpAtomic##op),           \
        FLOAT_FEATURES(type, group), .flags = (flags_))
#define FLOAT_FETCH(...)                                                                           \
    FLOAT_ROW(HALF, FP16, __VA_ARGS__), FLOAT_ROW(FLOAT, FP32, __VA_ARGS__),                       \
        FLOAT_ROW(DOUBLE, FP64, __VA_ARGS__)

#define FENCE(name, order)                                                                         \
    ROW(name, "void(cl_mem_fence_flags)", 0, EFFECT, LOWER_FENCE, CODES(ORDER_##order))

// clang-format off
static const BuiltinRow rows[] = {
    OLD("add", ",T", IAdd, IAdd, BASE),
    OLD("sub", ",T", ISub, ISub, BASE),
    OLD("inc", "", IIncrement, IIncrement, BASE),
    OLD("dec", "", IDecrement, IDecrement, BASE),
    OLD("xchg", ",T", Exchange, Exchange, BASE),
    OLD("cmpxchg", ",T,T", CompareExchange, CompareExchange, BASE),
    OLD("min", ",T", SMin, UMin, EXTENDED),
    OLD("max", ",T", SMax, UMax, EXTENDED),
    OLD("and", ",T", And, And, EXTENDED),
    OLD("or", ",T", Or, Or, EXTENDED),
    OLD("xor", ",T", Xor, Xor, EXTENDED),
    OLD_FLOAT("atomic_xchg", "global"),
    OLD_FLOAT("atomic_xchg", "local"),
    ROW("atomic_init", "void(volatile shared atomic T*,T)", WORDS, WRITES, INSTRUCTION(Store),
        SINCE(2_0)),
    ACCESS("atomic_load%x", "T", "", Load),
    ACCESS("atomic_store%x", "void", ",T", Store),
    ACCESS("atomic_exchange%x", "T", ",T", Exchange),
    COMPARE_EXCHANGE("atomic_compare_exchange_strong%x"),
    COMPARE_EXCHANGE("atomic_compare_exchange_weak%x"),
    FETCH("atomic_fetch_add%x", IAdd, IAdd),
    FLOAT_FETCH("atomic_fetch_add%x", FAddEXT, ADD, 0),
    FETCH("atomic_fetch_sub%x", ISub, ISub),
    FLOAT_FETCH("atomic_fetch_sub%x", FAddEXT, ADD, NEGATES),
    FETCH("atomic_fetch_min%x", SMin, UMin),
    FLOAT_FETCH("atomic_fetch_min%x", FMinEXT, MIN_MAX, 0),
    FETCH("atomic_fetch_max%x", SMax, UMax),
    FLOAT_FETCH("atomic_fetch_max%x", FMaxEXT, MIN_MAX, 0),
    FETCH("atomic_fetch_and%x", And, And),
    FETCH("atomic_fetch_or%x", Or, Or),
    FETCH("atomic_fetch_xor%x", Xor, Xor),
    FLAG("atomic_flag_clear%x", "void", Clear, 0),
    FLAG("atomic_flag_test_and_set%x", "bool", TestAndSet, GIVES_BOOL),
    ROW("atomic_work_item_fence", "void(cl_mem_fence_flags,memory_order,memory_scope)", 0, EFFECT,
        LOWER_FENCE, SINCE(2_0)),
    FENCE("mem_fence", ACQ_REL),
    FENCE("read_mem_fence", ACQUIRE),
    FENCE("write_mem_fence", RELEASE),
};
// clang-format on

const BuiltinFamily builtin_atomics = FAMILY(rows, "atom_or");
