// RUN: %verify -cl-std=CL2.0 -ferror-limit=0 %s
struct Unknown;
void unnamed(void) __asm__(""); // expected-error {{a link name cannot be empty}}
void old(a) int a, b; {} // expected-error {{'b' is not a parameter}} expected-warning {{without a prototype}}
typedef int Number;
Number long twice_typed; // expected-error {{cannot combine 'long' with the type before it}}
static extern int twice_stored; // expected-error {{cannot combine 'extern' with 'static'}}
long double extended(void); // expected-warning {{'long double' is reserved}}
kernel int not_a_function; // expected-error {{'kernel' applies only to functions}}
int swapped __attribute__((endian(host))); // expected-warning {{'endian' applies only to pointers}}
typedef struct Unknown Packed __attribute__((packed)); // expected-warning {{'packed' is ignored on a typedef}}
typedef int Initialized = 1; // expected-error {{only a variable can be initialized}}
void stored(static int x); // expected-error {{a parameter cannot have a storage class}}
void marked(int) __attribute__((overloadable));
void marked(int); // expected-error {{either all declarations of 'marked' are 'overloadable' or none}}
void takes_unknown(struct Unknown x) {} // expected-error {{parameter has incomplete type 'struct Unknown'}}
struct Unknown gives_unknown(void) {} // expected-error {{function has incomplete result type}}
typedef void Defined(void) {} // expected-error {{a function definition cannot be a typedef}}
int printf(constant char *format, ...) { return 0; } // expected-error {{variadic functions cannot be defined}}
typedef void Function(void);
global Function placed; // expected-error {{a function type cannot have an address space}}
typedef int Five __attribute__((ext_vector_type(5))); // expected-error {{a vector must have 2, 3, 4, 8 or 16 components}}
typedef int ^NoFunction; // expected-error {{a block must have a function type, not 'int'}}
typedef void (^Variadic)(int, ...); // expected-error {{a block cannot be variadic}}
typedef struct Unknown Unknowns[2]; // expected-error {{array has incomplete element type}}
typedef int Fractional[1.5f]; // expected-error {{size of array has non-integer type 'float'}}
void carries(pipe event_t events); // expected-error {{a pipe cannot carry 'event_t'}}
#pragma clang diagnostic ignored "-Watomic-keyword"
typedef _Atomic(char) Small; // expected-error {{there is no atomic form of 'char'}}
typedef __typeof__(sin) Sine; // expected-error {{a built-in function has no single type}}
int tentative[]; // expected-warning {{'tentative' has no size, so it has one element}}
int outside = ({ 1; }); // expected-error {{a statement expression must be inside a function}}

struct Members {
    static int stored; // expected-error {{a member cannot have a storage class}}
    Function method; // expected-error {{a member cannot be a function}}
    int early[]; // expected-error {{only the last member may be an array of unknown size}}
    int last;
};
enum Wraps { MOST = 0xffffffffffffffff, AFTER }; // expected-warning {{the value of 'AFTER' overflows}}
enum Spread { BELOW = -1, ABOVE = 0xffffffffffffffff }; // expected-warning {{no integer type holds every enumerator}}
enum Narrow : char { TOO_MUCH = 300 }; // expected-error {{'char' is not an integer type that holds every enumerator}}

kernel void inside(int n) {
    __auto_type *inferred = &n; // expected-error {{'__auto_type' needs a plain name}}
    void nested(void) {} // expected-error {{a function cannot be defined inside another}}
    static void hidden(void); // expected-error {{a function declared in a block cannot be static}}
    extern int given = 1; // expected-error {{an 'extern' variable in a function cannot have an initializer}}
    void (^local shared)(void); // expected-error {{a block cannot be in local memory}}
    void (^const indirect)(void) = ({ ^{}; }); // expected-error {{must be initialized with a block literal}}
    struct Unknown unknown = {1}; // expected-error {{cannot initialize incomplete type}}
    int varying[4] = {[0 ... 3] = n}; // expected-error {{the value for a range of elements must be constant}}
    int backwards[4] = {[3 ... 0] = 1}; // expected-error {{this range of elements is empty}}
    struct { struct {} nothing; int x; } empty = {1}; // expected-error {{the initializer of empty type}}
    struct { int count, items[]; } flexible = {1, 2}; // expected-warning {{flexible}} expected-error {{array member of unknown size cannot be initialized}}
}
