// RUN: %verify -fsyntax-only -ferror-limit=0 %s

_Static_assert(0x1F == 31 && 0X1f == 31 && 017 == 15 && 0b101 == 5 && 0 == 0u, "bases");
_Static_assert(18446744073709551615u == 0xffffffffffffffff, "the largest");
_Static_assert(sizeof 1l == 8 && sizeof 1UL == 8 && sizeof 1lu == 8 && sizeof 1U == 4, "suffixes");
_Static_assert(sizeof 1.f == 4 && sizeof .5 == 8 && sizeof 09e1F == 4, "floating suffixes");
_Static_assert('\n' == 10 && '\0' == 0 && '\x41' == 65 && '\101' == 65 && '\xff' == -1, "escapes");
_Static_assert(sizeof "\1234" == 3 && sizeof "\u00e9" == 3 && sizeof "é" == 3, "strings");
_Static_assert('ab' == 0x6162, ""); // expected-warning {{multi-character}}
_Static_assert('\q' == 'q', ""); // expected-warning {{unknown escape sequence '\q'}}

void digraphs(void) <% int a<:1:> = <%0%>; %>

void errors(void) {
    long i;
    float f;
    i = 08; // expected-error {{invalid digit '8' in octal constant}}
    i = 0b12; // expected-error {{invalid digit '2' in binary constant}}
    i = 1f; // expected-error {{invalid suffix 'f' on integer constant}}
    i = 0x; // expected-error {{invalid suffix 'x' on integer constant}}
    i = 1lL; // expected-error {{invalid suffix 'lL'}}
    i = 0x100000000000000000000000000000000; // expected-error {{too large}}
    f = 1.0ff; // expected-error {{invalid suffix 'ff' on floating constant}}
    f = 1e+; // expected-error {{exponent has no digits}}
    f = 0x1.8; // expected-error {{requires an exponent}}
    f = 0x.p1; // expected-error {{has no digits}}
    f = 1e39f; // expected-warning {{too large for type 'float'}}
    f = 1e-99999999999999999999f; // expected-warning {{too small for type 'float'}}
    i = ''; // expected-error {{empty character constant}}
    i = '\x100'; // expected-error {{out of range}}
    i = '\xg'; // expected-error {{no following hex digits}}
    i = 'é'; // expected-error {{character too large}}
    i = "\u12"[0]; // expected-error {{incomplete universal character name}}
    i = "\ud800"[0]; // expected-error {{invalid universal character}}
    i = L"wide"[0]; // expected-error {{wide string literals are not supported}}
    i = @1; // expected-error {{stray '@' in program}}
    i = ??-1; // expected-warning {{trigraph converted to '~'}}
}

// Each of these gives one message, because the parser gets what was meant.
void pasted(int a) {
    a = a – 1; // expected-error {{'–' (U+2013, en dash) is not valid here; did you mean '-'?}}
    a = 2×a； // expected-error {{multiplication sign}} expected-error {{fullwidth semicolon}}
    printf(“hello, world”); // expected-error {{left double quotation mark}}
    a = ‘x’; // expected-error {{left single quotation mark}}
    a = 1 €; // expected-error {{unexpected character <U+20AC>}}
}

void unterminated(int a) {
    // expected-error@+1 {{missing terminating " character}}
    printf("hello);
    // expected-error@+1 {{missing terminating ' character}}
    a = 'x;
}
