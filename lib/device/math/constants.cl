// Written by constants.sollya; change that file instead. The errors are relative, and leave
// out the rounding of the evaluation.

//@ helper HALF_PI_1 HALF_PI_2 HALF_PI_3
#define HALF_PI_1 BY_TYPE(0x1.921fb4p0f, 0x1.921fb54442d18p0)
#define HALF_PI_2 BY_TYPE(0x1.4442dp-24f, 0x1.1a62633145c06p-54)
#define HALF_PI_3 BY_TYPE(0x1.846988p-48f, 0x1.c1cd129024e08p-107)

//@ helper LOG2_E_1 LOG2_E_2
#define LOG2_E_1 BY_TYPE(0x1.715476p0f, 0x1.71547652b82fep0)
#define LOG2_E_2 BY_TYPE(0x1.4ae0bep-26f, 0x1.777d0ffda0d23p-56)

//@ helper LOG2_10_1 LOG2_10_2
#define LOG2_10_1 BY_TYPE(0x1.a934fp1f, 0x1.a934f0979a371p1)
#define LOG2_10_2 BY_TYPE(0x1.2f346ep-24f, 0x1.7f2495fb7fa6dp-53)

//@ helper LOG10_2_1 LOG10_2_2
#define LOG10_2_1 BY_TYPE(0x1.344136p-2f, 0x1.34413509f79ffp-2)
#define LOG10_2_2 BY_TYPE(-0x1.ec10cp-27f, -0x1.9dc1da994fd21p-59)

//@ helper LN_2_1 LN_2_2
#define LN_2_1 BY_TYPE(0x1.62e43p-1f, 0x1.62e42fefa39efp-1)
#define LN_2_2 BY_TYPE(-0x1.05c61p-29f, 0x1.abc9e3b39803fp-56)

//@ helper SHORT_LN_2_1 SHORT_LN_2_2
#define SHORT_LN_2_1 BY_TYPE(0x1.62ep-1f, 0x1.62e42fefa38p-1)
#define SHORT_LN_2_2 BY_TYPE(0x1.0bfbe8p-15f, 0x1.ef35793c7673p-45)

//@ helper LN_10_1 LN_10_2
#define LN_10_1 BY_TYPE(0x1.26bb1cp1f, 0x1.26bb1bbb55516p1)
#define LN_10_2 BY_TYPE(-0x1.12aabap-25f, -0x1.f48ad494ea3e9p-53)

//@ helper INVERSE_PI_1 INVERSE_PI_2
#define INVERSE_PI_1 BY_TYPE(0x1.45f306p-2f, 0x1.45f306dc9c882p-2)
#define INVERSE_PI_2 BY_TYPE(0x1.b9391p-27f, 0x1.4a7f09d5f47d4p-55)

//@ helper TWO_THIRDS_1 TWO_THIRDS_2
#define TWO_THIRDS_1 BY_TYPE(0x1.555556p-1f, 0x1.5555555555555p-1)
#define TWO_THIRDS_2 BY_TYPE(-0x1.555556p-26f, 0x1.5555555555555p-55)

//@ helper two_over_pi
// The bits of 2/pi, after two words of zeros.
constant ulong two_over_pi[] = {
    0, 0,
    11743562013128004905UL,
    18169587780923219392UL,
    15808362127397457985UL,
    18325537948574664033UL,
    13196794004601950944UL,
    452944820249399836UL,
    18311050168422213438UL,
    16754012890938950788UL,
    16833452818741296705UL,
    4148332274289687028UL,
    11278244420634880059UL,
    2303758334597371919UL,
    17235013589178936607UL,
    7869616827067468215UL,
    5712322887342352941UL,
    8441921394348257659UL,
    4397547296490951402UL,
    7780917995555872008UL,
    6197850593633725355UL,
    17352294737506481693UL,
};

//@ helper sine_polynomial : float
// sin(x) = x + x^3 P(x^2) for |x| < 0.795, within 2^-27.
float sine_polynomial(float x) {
    float sum = -0x1.991ad2p-13f;
    sum = fma(sum, x, 0x1.1106c4p-7f);
    sum = fma(sum, x, -0x1.555544p-3f);
    return sum;
}

//@ helper sine_polynomial : double
// sin(x) = x + x^3 P(x^2) for |x| < 0.795, within 2^-57.
double sine_polynomial(double x) {
    double sum = 0x1.5d7829e48a6a2p-33;
    sum = fma(sum, x, -0x1.ae5e09b31eaa4p-26);
    sum = fma(sum, x, 0x1.71de35016d4afp-19);
    sum = fma(sum, x, -0x1.a01a019b88ab7p-13);
    sum = fma(sum, x, 0x1.111111110f428p-7);
    sum = fma(sum, x, -0x1.5555555555546p-3);
    return sum;
}

//@ helper cosine_polynomial : float
// cos(x) = 1 + x^2 P(x^2) for |x| < 0.795, within 2^-32.
float cosine_polynomial(float x) {
    float sum = 0x1.99a024p-16f;
    sum = fma(sum, x, -0x1.6c0b14p-10f);
    sum = fma(sum, x, 0x1.555548p-5f);
    sum = fma(sum, x, -0x1p-1f);
    return sum;
}

//@ helper cosine_polynomial : double
// cos(x) = 1 + x^2 P(x^2) for |x| < 0.795, within 2^-63.
double cosine_polynomial(double x) {
    double sum = -0x1.8f85139d34878p-37;
    sum = fma(sum, x, 0x1.1ee999d4fd8cdp-29);
    sum = fma(sum, x, -0x1.27e4f78dc8c1fp-22);
    sum = fma(sum, x, 0x1.a01a019bffd3ap-16);
    sum = fma(sum, x, -0x1.6c16c16c14a0cp-10);
    sum = fma(sum, x, 0x1.5555555555548p-5);
    sum = fma(sum, x, -0x1p-1);
    return sum;
}

//@ helper sine_or_cosine_polynomial : double
double sine_or_cosine_polynomial(double x, bool is_cosine) {
    double sum = is_cosine ? -0x1.8f85139d34878p-37 : 0.0;
    sum = fma(sum, x, is_cosine ? 0x1.1ee999d4fd8cdp-29 : 0x1.5d7829e48a6a2p-33);
    sum = fma(sum, x, is_cosine ? -0x1.27e4f78dc8c1fp-22 : -0x1.ae5e09b31eaa4p-26);
    sum = fma(sum, x, is_cosine ? 0x1.a01a019bffd3ap-16 : 0x1.71de35016d4afp-19);
    sum = fma(sum, x, is_cosine ? -0x1.6c16c16c14a0cp-10 : -0x1.a01a019b88ab7p-13);
    sum = fma(sum, x, is_cosine ? 0x1.5555555555548p-5 : 0x1.111111110f428p-7);
    sum = fma(sum, x, is_cosine ? -0x1p-1 : -0x1.5555555555546p-3);
    return sum;
}

//@ helper arcsine_polynomial : float
// asin(x) = x + x^3 P(x^2) for |x| < 0.57, within 2^-24.
float arcsine_polynomial(float x) {
    float sum = 0x1.ae652p-5f;
    sum = fma(sum, x, 0x1.1fd41cp-6f);
    sum = fma(sum, x, 0x1.8053eap-5f);
    sum = fma(sum, x, 0x1.328096p-4f);
    sum = fma(sum, x, 0x1.55577ap-3f);
    return sum;
}

//@ helper arcsine_polynomial : double
// asin(x) = x + x^3 P(x^2) for |x| < 0.57, within 2^-53.
double arcsine_polynomial(double x) {
    double sum = 0x1.e8b8ed634ba47p-5;
    sum = fma(sum, x, -0x1.1f81a0582a995p-4);
    sum = fma(sum, x, 0x1.f74c8c0e43feep-5);
    sum = fma(sum, x, -0x1.ec7a96b62ca66p-7);
    sum = fma(sum, x, 0x1.0e307505649f7p-6);
    sum = fma(sum, x, 0x1.4ef79d6dbf4aep-7);
    sum = fma(sum, x, 0x1.cf93af79df83fp-7);
    sum = fma(sum, x, 0x1.1c067076157e9p-6);
    sum = fma(sum, x, 0x1.6e903ab3cecd6p-6);
    sum = fma(sum, x, 0x1.f1c6eca94179p-6);
    sum = fma(sum, x, 0x1.6db6dbffe7fe9p-5);
    sum = fma(sum, x, 0x1.33333332525dbp-4);
    sum = fma(sum, x, 0x1.5555555555ce1p-3);
    return sum;
}

//@ helper arctangent_polynomial : float
// atan(x) = x + x^3 P(x^2) for |x| <= 1, within 2^-25.
float arctangent_polynomial(float x) {
    float sum = 0x1.7ec1c4p-9f;
    sum = fma(sum, x, -0x1.0c23fep-6f);
    sum = fma(sum, x, 0x1.61f756p-5f);
    sum = fma(sum, x, -0x1.3553f4p-4f);
    sum = fma(sum, x, 0x1.b4dfdcp-4f);
    sum = fma(sum, x, -0x1.230abp-3f);
    sum = fma(sum, x, 0x1.9978eep-3f);
    sum = fma(sum, x, -0x1.5554dcp-2f);
    return sum;
}

//@ helper arctangent_polynomial : double
// atan(x) = x + x^3 P(x^2) for |x| <= 1, within 2^-54.
double arctangent_polynomial(double x) {
    double sum = -0x1.53e5c943fcb72p-16;
    sum = fma(sum, x, 0x1.d3bb114143b65p-13);
    sum = fma(sum, x, -0x1.312a3f0e71ebep-10);
    sum = fma(sum, x, 0x1.f96cc734beb9bp-9);
    sum = fma(sum, x, -0x1.2cf76bf2540fcp-7);
    sum = fma(sum, x, 0x1.162c3d98154c6p-6);
    sum = fma(sum, x, -0x1.a726a91b7190fp-6);
    sum = fma(sum, x, 0x1.1715db01a0e8ep-5);
    sum = fma(sum, x, -0x1.4f4521ca58d07p-5);
    sum = fma(sum, x, 0x1.7ee3f62d7aa55p-5);
    sum = fma(sum, x, -0x1.ad32ba4e0d1bep-5);
    sum = fma(sum, x, 0x1.e1781735b8a31p-5);
    sum = fma(sum, x, -0x1.11089d02de0f5p-4);
    sum = fma(sum, x, 0x1.3b12b2e8e2d49p-4);
    sum = fma(sum, x, -0x1.745d02310537cp-4);
    sum = fma(sum, x, 0x1.c71c709e19f6ap-4);
    sum = fma(sum, x, -0x1.2492491fa2135p-3);
    sum = fma(sum, x, 0x1.999999998411p-3);
    sum = fma(sum, x, -0x1.555555555544cp-2);
    return sum;
}

//@ helper sinh_polynomial : float
// sinh(x) = x + x^3 P(x^2) for |x| < 1, within 2^-25.
float sinh_polynomial(float x) {
    float sum = 0x1.ab3fdp-13f;
    sum = fma(sum, x, 0x1.10f768p-7f);
    sum = fma(sum, x, 0x1.555598p-3f);
    return sum;
}

//@ helper sinh_polynomial : double
// sinh(x) = x + x^3 P(x^2) for |x| < 1, within 2^-61.
double sinh_polynomial(double x) {
    double sum = 0x1.b52ebddfaabd5p-41;
    sum = fma(sum, x, 0x1.6118df717748ap-33);
    sum = fma(sum, x, 0x1.ae646b4d5f193p-26);
    sum = fma(sum, x, 0x1.71de3a40565e2p-19);
    sum = fma(sum, x, 0x1.a01a01a0318d8p-13);
    sum = fma(sum, x, 0x1.111111111104p-7);
    sum = fma(sum, x, 0x1.5555555555556p-3);
    return sum;
}

//@ helper tanh_polynomial : float
// tanh(x) = x + x^3 P(x^2) for |x| < 0.6, within 2^-23.
float tanh_polynomial(float x) {
    float sum = 0x1.ff9d04p-7f;
    sum = fma(sum, x, -0x1.abb8fcp-5f);
    sum = fma(sum, x, 0x1.10a72p-3f);
    sum = fma(sum, x, -0x1.555368p-2f);
    return sum;
}

//@ helper expm1_polynomial : float
// expm1(x) = x + x^2 P(x) for |x| < 0.347, within 2^-26.
float expm1_polynomial(float x) {
    float sum = 0x1.6b74ap-10f;
    sum = fma(sum, x, 0x1.1227c8p-7f);
    sum = fma(sum, x, 0x1.555716p-5f);
    sum = fma(sum, x, 0x1.5554bp-3f);
    sum = fma(sum, x, 0x1.fffffep-2f);
    return sum;
}

//@ helper expm1_polynomial : double
// expm1(x) = x + x^2 P(x) for |x| < 0.347, within 2^-55.
double expm1_polynomial(double x) {
    double sum = 0x1.ae7b5f48bae2fp-26;
    sum = fma(sum, x, 0x1.28a2eb2e4ad9dp-22);
    sum = fma(sum, x, 0x1.71de7f5a616e6p-19);
    sum = fma(sum, x, 0x1.a019a6507f122p-16);
    sum = fma(sum, x, 0x1.a01a017863494p-13);
    sum = fma(sum, x, 0x1.6c16c17f44f4ep-10);
    sum = fma(sum, x, 0x1.11111111187a7p-7);
    sum = fma(sum, x, 0x1.55555555520d4p-5);
    sum = fma(sum, x, 0x1.555555555553bp-3);
    sum = fma(sum, x, 0x1.0000000000005p-1);
    return sum;
}

//@ helper log1p_polynomial : float
// log1p(x) = x + x^2 P(x) for 1/sqrt(2) < 1 + x < sqrt(2), within 2^-24.
float log1p_polynomial(float x) {
    float sum = 0x1.6618dep-4f;
    sum = fma(sum, x, -0x1.252096p-3f);
    sum = fma(sum, x, 0x1.31825ep-3f);
    sum = fma(sum, x, -0x1.5358e8p-3f);
    sum = fma(sum, x, 0x1.98d2a8p-3f);
    sum = fma(sum, x, -0x1.0004b4p-2f);
    sum = fma(sum, x, 0x1.5556f4p-2f);
    sum = fma(sum, x, -0x1.fffffap-2f);
    return sum;
}

//@ helper atanh_polynomial : double
// 2 atanh(x) = 2x + x^3 P(x^2) for |x| < 0.1716, within 2^-59.
double atanh_polynomial(double x) {
    double sum = 0x1.2f041b97eae98p-3;
    sum = fma(sum, x, 0x1.39a1e2da1c4b6p-3);
    sum = fma(sum, x, 0x1.74663d045e464p-3);
    sum = fma(sum, x, 0x1.c71c52148103fp-3);
    sum = fma(sum, x, 0x1.24924941e082ap-2);
    sum = fma(sum, x, 0x1.999999997ff2bp-2);
    sum = fma(sum, x, 0x1.5555555555592p-1);
    return sum;
}

//@ helper pow_polynomial : float
// 2 atanh(x) / ln(2) = 2x / ln(2) + x^3 P(x^2) for |x| < 0.1716, within 2^-30.
float pow_polynomial(float x) {
    float sum = 0x1.b93e2ep-2f;
    sum = fma(sum, x, 0x1.274ca2p-1f);
    sum = fma(sum, x, 0x1.ec70d2p-1f);
    return sum;
}

//@ helper pow_polynomial : double
// 2 atanh(x) = 2x + 2x^3 / 3 + x^5 P(x^2) for |x| < 0.1716, within 2^-66.
double pow_polynomial(double x) {
    double sum = 0x1.0e431a3cc2738p-3;
    sum = fma(sum, x, 0x1.0f7fe08912c02p-3);
    sum = fma(sum, x, 0x1.3b1eec5023486p-3);
    sum = fma(sum, x, 0x1.745ce9e27fce6p-3);
    sum = fma(sum, x, 0x1.c71c722d673p-3);
    sum = fma(sum, x, 0x1.2492492457d62p-2);
    sum = fma(sum, x, 0x1.9999999999b3p-2);
    return sum;
}

//@ helper erf_polynomial : float
// erf(x) = x P(x^2) for |x| < 1, within 2^-24.
float erf_polynomial(float x) {
    float sum = -0x1.268bc2p-11f;
    sum = fma(sum, x, 0x1.420828p-8f);
    sum = fma(sum, x, -0x1.b5937p-6f);
    sum = fma(sum, x, 0x1.ce077cp-4f);
    sum = fma(sum, x, -0x1.81266p-2f);
    sum = fma(sum, x, 0x1.20dd74p0f);
    return sum;
}

//@ helper erf_polynomial : double
// erf(x) = x P(x^2) for |x| < 1, within 2^-56.
double erf_polynomial(double x) {
    double sum = -0x1.ab15c51d2ebebp-31;
    sum = fma(sum, x, 0x1.d6e3ddfeb1f49p-27);
    sum = fma(sum, x, -0x1.5bfe76384472p-23);
    sum = fma(sum, x, 0x1.b97e44280cfb9p-20);
    sum = fma(sum, x, -0x1.f4ca204c771c5p-17);
    sum = fma(sum, x, 0x1.f9a2b75531772p-14);
    sum = fma(sum, x, -0x1.c02db0149d904p-11);
    sum = fma(sum, x, 0x1.565bccf7e2856p-8);
    sum = fma(sum, x, -0x1.b82ce311ee09bp-6);
    sum = fma(sum, x, 0x1.ce2f21a0408d1p-4);
    sum = fma(sum, x, -0x1.812746b0379b2p-2);
    sum = fma(sum, x, 0x1.20dd750429b6dp0);
    return sum;
}

//@ helper erf_exponent_polynomial : float
// erf(x) = 1 - 2^P(x) for 1 <= x <= 4, within 2^-25.
float erf_exponent_polynomial(float x) {
    float sum = -0x1.b314d8p-10f;
    sum = fma(sum, x, 0x1.5d4fc4p-6f);
    sum = fma(sum, x, -0x1.05e1cp-3f);
    sum = fma(sum, x, -0x1.e371dep-1f);
    sum = fma(sum, x, -0x1.9cb416p0f);
    sum = fma(sum, x, -0x1.f936d2p-9f);
    return sum;
}

//@ helper erfc_polynomial : float
// erfc(a) exp(a^2) (1 + a/2) = 1 + u P(u) for u = a / (1 + a/2) < 1.67, within 2^-25.
float erfc_polynomial(float x) {
    float sum = -0x1.a19a38p-16f;
    sum = fma(sum, x, -0x1.5cfbeep-15f);
    sum = fma(sum, x, 0x1.c6df3p-11f);
    sum = fma(sum, x, -0x1.537abep-10f);
    sum = fma(sum, x, -0x1.cf261p-10f);
    sum = fma(sum, x, -0x1.be5074p-8f);
    sum = fma(sum, x, 0x1.b48fc8p-6f);
    sum = fma(sum, x, 0x1.f20d12p-4f);
    sum = fma(sum, x, -0x1.41babep-1f);
    return sum;
}

//@ helper erfc_polynomial : double
// erfc(a) exp(a^2) (1 + a/2) = 1 + u P(u - 1) for u = a / (1 + a/2) < 1.864, within 2^-54.
double erfc_polynomial(double x) {
    double sum = -0x1.1ef4f8e21c286p-29;
    sum = fma(sum, x, -0x1.085bdd8af937bp-28);
    sum = fma(sum, x, 0x1.b5815d35afcadp-27);
    sum = fma(sum, x, 0x1.3a64f427dd185p-25);
    sum = fma(sum, x, -0x1.2d2f6e3e5a18ep-27);
    sum = fma(sum, x, -0x1.2998282bf78c5p-23);
    sum = fma(sum, x, -0x1.757e1eae128dcp-23);
    sum = fma(sum, x, 0x1.529d36b5626d3p-23);
    sum = fma(sum, x, 0x1.cd5c0c85ae78cp-21);
    sum = fma(sum, x, 0x1.059721784d4fdp-20);
    sum = fma(sum, x, -0x1.9e6535306af3ep-20);
    sum = fma(sum, x, -0x1.b5af6d303b90ap-18);
    sum = fma(sum, x, -0x1.22337c834218bp-18);
    sum = fma(sum, x, 0x1.6709a8e2775acp-16);
    sum = fma(sum, x, 0x1.aa6ec5dbbec61p-15);
    sum = fma(sum, x, -0x1.1a455669c9d27p-15);
    sum = fma(sum, x, -0x1.385b8ad8a0fc6p-12);
    sum = fma(sum, x, -0x1.fa81b23a2c015p-14);
    sum = fma(sum, x, 0x1.b4bfd688b1d7fp-10);
    sum = fma(sum, x, 0x1.9c7d895f248e2p-10);
    sum = fma(sum, x, -0x1.93fdf2810136bp-7);
    sum = fma(sum, x, -0x1.8227b33fe1cc1p-8);
    sum = fma(sum, x, 0x1.2a3f2c40b0223p-3);
    sum = fma(sum, x, -0x1.f4f31c95a7114p-2);
    return sum;
}

//@ helper lgamma_polynomial : float
// lgamma(2 + x) = x P(x) for |x| <= 0.5, within 2^-24.
float lgamma_polynomial(float x) {
    float sum = 0x1.439fbap-11f;
    sum = fma(sum, x, -0x1.55aaf2p-10f);
    sum = fma(sum, x, 0x1.76a7p-9f);
    sum = fma(sum, x, -0x1.e3065p-8f);
    sum = fma(sum, x, 0x1.514046p-6f);
    sum = fma(sum, x, -0x1.13e084p-4f);
    sum = fma(sum, x, 0x1.4a34c6p-2f);
    sum = fma(sum, x, 0x1.b0ee6p-2f);
    return sum;
}

//@ helper lgamma_polynomial : double
// lgamma(2 + x) = x P(x) for |x| <= 0.5, within 2^-56.
double lgamma_polynomial(double x) {
    double sum = 0x1.3f7878c8d666ap-22;
    sum = fma(sum, x, -0x1.37e847c565f98p-21);
    sum = fma(sum, x, 0x1.e337f44d98d33p-21);
    sum = fma(sum, x, -0x1.0901607c28523p-19);
    sum = fma(sum, x, 0x1.26d71d1a4b8d1p-18);
    sum = fma(sum, x, -0x1.3d4c88d7ad5e4p-17);
    sum = fma(sum, x, 0x1.57fe177e1ac0cp-16);
    sum = fma(sum, x, -0x1.78d8fb8392752p-15);
    sum = fma(sum, x, 0x1.a128276078cd4p-14);
    sum = fma(sum, x, -0x1.d3fd6a8d3634bp-13);
    sum = fma(sum, x, 0x1.0b36ae81451f9p-11);
    sum = fma(sum, x, -0x1.38ac5bfcab04ap-10);
    sum = fma(sum, x, 0x1.7add6eb025a9fp-9);
    sum = fma(sum, x, -0x1.e404fc21da56fp-8);
    sum = fma(sum, x, 0x1.51322ac7d6f48p-6);
    sum = fma(sum, x, -0x1.13e001a55754bp-4);
    sum = fma(sum, x, 0x1.4a34cc4a60fa8p-2);
    sum = fma(sum, x, 0x1.b0ee6072093cep-2);
    return sum;
}

//@ helper stirling_polynomial : float
// Stirling's series: lgamma(a) = (a - 1/2) ln(a) - a + ln(2 pi) / 2 + P(1 / a^2) / a for a >= 12.
float stirling_polynomial(float x) {
    float sum = -0x1.6c16c2p-9f;
    sum = fma(sum, x, 0x1.555556p-4f);
    return sum;
}

//@ helper stirling_polynomial : double
// Stirling's series: lgamma(a) = (a - 1/2) ln(a) - a + ln(2 pi) / 2 + P(1 / a^2) / a for a >= 12.
double stirling_polynomial(double x) {
    double sum = 0x1.a41a41a41a41ap-8;
    sum = fma(sum, x, -0x1.f6ab0d9993c7dp-10);
    sum = fma(sum, x, 0x1.b951e2b18ff23p-11);
    sum = fma(sum, x, -0x1.3813813813814p-11);
    sum = fma(sum, x, 0x1.a01a01a01a01ap-11);
    sum = fma(sum, x, -0x1.6c16c16c16c17p-9);
    sum = fma(sum, x, 0x1.5555555555555p-4);
    return sum;
}
