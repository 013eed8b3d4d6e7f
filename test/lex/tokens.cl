// RUN: %oclcc -E -w %s | FileCheck %s
#define QUOTE(...) #__VA_ARGS__
#define abcd joined

// CHECK: splices: "ab ++ <<= ... 1e+3 \"st\" %:%:"
// CHECK: joined
splices: QUOTE(a\
b +\
+ <\
<\
= .\
.\
. 1e\
+3 "s\
t" %:%\
:) ab\
cd

// CHECK: comments: "a b c"
comments: QUOTE(a/\
* x *\
/b/*/ */c // x \
y
)

// CHECK: trigraphs: "[ ] || \"#\" ? ?" joined
trigraphs: QUOTE(??( ??) ??!??! "??=" ? ?) ab??/
cd

// A macro's name shows where each token ends.
#define x X
#define $a dollar
#define größe size
#define a_name_of_15_ch fifteen
#define a_name_of_16_chr sixteen
#define a_name_of_more_than_thirty_two_characters long
// CHECK: words: dollar x$ size size fifteen sixteen long a_name_of_15_c
words: $a x$ größe gr\u00f6\U000000dfe a_name_of_15_ch a_name_of_16_chr a_name_of_more_than_thirty_two_characters a_name_of_15_c
// CHECK: numbers: 1.x 0xe+x 1+X .5x 1p-x X.X
numbers: 1.x 0xe+x 1+x .5x 1p-x x.x
// CHECK: literals: "x\"x" 'x' L"x" X "x"
literals: "x\"x" 'x' L"x" x"x"
