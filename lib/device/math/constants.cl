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
    double sum = 0x1.5d7829e48a5c3p-33;
    sum = fma(sum, x, -0x1.ae5e09b31eaa3p-26);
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
    double sum = -0x1.8f85139d35114p-37;
    sum = fma(sum, x, 0x1.1ee999d4fd8d2p-29);
    sum = fma(sum, x, -0x1.27e4f78dc8c1fp-22);
    sum = fma(sum, x, 0x1.a01a019bffd3ap-16);
    sum = fma(sum, x, -0x1.6c16c16c14a0cp-10);
    sum = fma(sum, x, 0x1.5555555555548p-5);
    sum = fma(sum, x, -0x1p-1);
    return sum;
}

//@ helper sine_or_cosine_polynomial : double
double sine_or_cosine_polynomial(double x, bool is_cosine) {
    double sum = is_cosine ? -0x1.8f85139d35114p-37 : 0.0;
    sum = fma(sum, x, is_cosine ? 0x1.1ee999d4fd8d2p-29 : 0x1.5d7829e48a5c3p-33);
    sum = fma(sum, x, is_cosine ? -0x1.27e4f78dc8c1fp-22 : -0x1.ae5e09b31eaa3p-26);
    sum = fma(sum, x, is_cosine ? 0x1.a01a019bffd3ap-16 : 0x1.71de35016d4afp-19);
    sum = fma(sum, x, is_cosine ? -0x1.6c16c16c14a0cp-10 : -0x1.a01a019b88ab7p-13);
    sum = fma(sum, x, is_cosine ? 0x1.5555555555548p-5 : 0x1.111111110f428p-7);
    sum = fma(sum, x, is_cosine ? -0x1p-1 : -0x1.5555555555546p-3);
    return sum;
}

//@ helper tangent_polynomial : float
// tan(x) = x + x^3 P(x^2) for |x| < 0.795, within 2^-25.
float tangent_polynomial(float x) {
    float sum = 0x1.3be058p-7f;
    sum = fma(sum, x, 0x1.60d8ecp-9f);
    sum = fma(sum, x, 0x1.949cdcp-6f);
    sum = fma(sum, x, 0x1.b4f06cp-5f);
    sum = fma(sum, x, 0x1.113262p-3f);
    sum = fma(sum, x, 0x1.5554c8p-2f);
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
    double sum = 0x1.e8b8ed6335a5fp-5;
    sum = fma(sum, x, -0x1.1f81a05813596p-4);
    sum = fma(sum, x, 0x1.f74c8c0e1a14p-5);
    sum = fma(sum, x, -0x1.ec7a96b5d8791p-7);
    sum = fma(sum, x, 0x1.0e30750557c2ap-6);
    sum = fma(sum, x, 0x1.4ef79d6dc42fep-7);
    sum = fma(sum, x, 0x1.cf93af79def34p-7);
    sum = fma(sum, x, 0x1.1c06707615833p-6);
    sum = fma(sum, x, 0x1.6e903ab3cecd4p-6);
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
    double sum = -0x1.53e5c8839006ap-16;
    sum = fma(sum, x, 0x1.d3bb10730ede4p-13);
    sum = fma(sum, x, -0x1.312a3ea9b44cap-10);
    sum = fma(sum, x, 0x1.f96cc6bdf333fp-9);
    sum = fma(sum, x, -0x1.2cf76bc32e823p-7);
    sum = fma(sum, x, 0x1.162c3d7d7b951p-6);
    sum = fma(sum, x, -0x1.a726a9057c46ap-6);
    sum = fma(sum, x, 0x1.1715dafae8d0ep-5);
    sum = fma(sum, x, -0x1.4f4521c74ad71p-5);
    sum = fma(sum, x, 0x1.7ee3f62c74ce5p-5);
    sum = fma(sum, x, -0x1.ad32ba4dcdd6ap-5);
    sum = fma(sum, x, 0x1.e1781735ae019p-5);
    sum = fma(sum, x, -0x1.11089d02dd7a6p-4);
    sum = fma(sum, x, 0x1.3b12b2e8e2cb3p-4);
    sum = fma(sum, x, -0x1.745d023105378p-4);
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
    double sum = 0x1.b52ebddf96b65p-41;
    sum = fma(sum, x, 0x1.6118df71776ccp-33);
    sum = fma(sum, x, 0x1.ae646b4d5f191p-26);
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
    double sum = 0x1.ae7b5f53a3cc3p-26;
    sum = fma(sum, x, 0x1.28a2eb2d8be57p-22);
    sum = fma(sum, x, 0x1.71de7f5a5c9a3p-19);
    sum = fma(sum, x, 0x1.a019a6507fafdp-16);
    sum = fma(sum, x, 0x1.a01a0178634a5p-13);
    sum = fma(sum, x, 0x1.6c16c17f44f4cp-10);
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
    double sum = 0x1.2f041b8c9d05cp-3;
    sum = fma(sum, x, 0x1.39a1e2db12308p-3);
    sum = fma(sum, x, 0x1.74663d0456acbp-3);
    sum = fma(sum, x, 0x1.c71c5214811ddp-3);
    sum = fma(sum, x, 0x1.24924941e0829p-2);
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
    double sum = 0x1.0e431a3cc3917p-3;
    sum = fma(sum, x, 0x1.0f7fe08912b16p-3);
    sum = fma(sum, x, 0x1.3b1eec5023489p-3);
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

//@ helper erf_exponent_polynomial : float
// erf(x) = 1 - 2^P(x) for 1 <= x <= 4, within 2^-25.
float erf_exponent_polynomial(float x) {
    float sum = -0x1.b288d4p-10f;
    sum = fma(sum, x, 0x1.5d140ep-6f);
    sum = fma(sum, x, -0x1.05ce4ap-3f);
    sum = fma(sum, x, -0x1.e377eep-1f);
    sum = fma(sum, x, -0x1.9cb246p0f);
    sum = fma(sum, x, -0x1.fa0a08p-9f);
    return sum;
}

//@ helper erf_exponent_polynomial : double
// erf(x) = -expm1(x P(x)) for x <= 6, within 2^-51.
double erf_exponent_polynomial(double x) {
    double sum = 0x1.2c7abfa175c3ap-46;
    sum = fma(sum, x, -0x1.12d19effcc258p-41);
    sum = fma(sum, x, 0x1.5cf4ab2ddf716p-38);
    sum = fma(sum, x, 0x1.03a9fe8dae5efp-39);
    sum = fma(sum, x, -0x1.48e4613a6227p-31);
    sum = fma(sum, x, 0x1.0a77c7ca39839p-27);
    sum = fma(sum, x, -0x1.f1d8c2cd31868p-25);
    sum = fma(sum, x, 0x1.3f9610bcaf526p-22);
    sum = fma(sum, x, -0x1.26251d738b086p-20);
    sum = fma(sum, x, 0x1.784f400287815p-19);
    sum = fma(sum, x, -0x1.0dbdd12570e0ep-18);
    sum = fma(sum, x, -0x1.3d1cd87943d66p-19);
    sum = fma(sum, x, 0x1.e69867c8fc0adp-16);
    sum = fma(sum, x, -0x1.0ce45faa38163p-14);
    sum = fma(sum, x, -0x1.b4bf270ffc38ap-16);
    sum = fma(sum, x, 0x1.356b5e6ac8191p-11);
    sum = fma(sum, x, -0x1.bca71caa900d6p-10);
    sum = fma(sum, x, 0x1.b6b73e4a4d973p-13);
    sum = fma(sum, x, 0x1.396685755e654p-6);
    sum = fma(sum, x, -0x1.a4f4e2a157c1fp-4);
    sum = fma(sum, x, -0x1.45f306dc9cc2ep-1);
    sum = fma(sum, x, -0x1.20dd750429b6bp0);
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
    double sum = -0x1.1ef4f8dea736ap-29;
    sum = fma(sum, x, -0x1.085bdd9602188p-28);
    sum = fma(sum, x, 0x1.b5815d2ca5442p-27);
    sum = fma(sum, x, 0x1.3a64f42d9fb34p-25);
    sum = fma(sum, x, -0x1.2d2f6e2383212p-27);
    sum = fma(sum, x, -0x1.2998282e95a71p-23);
    sum = fma(sum, x, -0x1.757e1eb078c4dp-23);
    sum = fma(sum, x, 0x1.529d36b81495p-23);
    sum = fma(sum, x, 0x1.cd5c0c8629e1cp-21);
    sum = fma(sum, x, 0x1.05972178169fap-20);
    sum = fma(sum, x, -0x1.9e6535308817bp-20);
    sum = fma(sum, x, -0x1.b5af6d30362a1p-18);
    sum = fma(sum, x, -0x1.22337c83401d9p-18);
    sum = fma(sum, x, 0x1.6709a8e277092p-16);
    sum = fma(sum, x, 0x1.aa6ec5dbbebd1p-15);
    sum = fma(sum, x, -0x1.1a455669c9cd5p-15);
    sum = fma(sum, x, -0x1.385b8ad8a0fc5p-12);
    sum = fma(sum, x, -0x1.fa81b23a2c017p-14);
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
    double sum = 0x1.3f7878bb4409p-22;
    sum = fma(sum, x, -0x1.37e847d4eec7p-21);
    sum = fma(sum, x, 0x1.e337f45397363p-21);
    sum = fma(sum, x, -0x1.09016078b125p-19);
    sum = fma(sum, x, 0x1.26d71d1a092bp-18);
    sum = fma(sum, x, -0x1.3d4c88d7fa448p-17);
    sum = fma(sum, x, 0x1.57fe177e1d91dp-16);
    sum = fma(sum, x, -0x1.78d8fb838f3d6p-15);
    sum = fma(sum, x, 0x1.a128276078be3p-14);
    sum = fma(sum, x, -0x1.d3fd6a8d36453p-13);
    sum = fma(sum, x, 0x1.0b36ae81451fap-11);
    sum = fma(sum, x, -0x1.38ac5bfcab049p-10);
    sum = fma(sum, x, 0x1.7add6eb025a9fp-9);
    sum = fma(sum, x, -0x1.e404fc21da56fp-8);
    sum = fma(sum, x, 0x1.51322ac7d6f48p-6);
    sum = fma(sum, x, -0x1.13e001a55754bp-4);
    sum = fma(sum, x, 0x1.4a34cc4a60fa8p-2);
    sum = fma(sum, x, 0x1.b0ee6072093cep-2);
    return sum;
}

//@ helper gamma_polynomial : float
// gamma(2 + x) = 1 + x P(x) for |x| <= 0.5, within 2^-26.
float gamma_polynomial(float x) {
    float sum = 0x1.4b4196p-9f;
    sum = fma(sum, x, -0x1.bf1534p-9f);
    sum = fma(sum, x, 0x1.69af4cp-7f);
    sum = fma(sum, x, -0x1.557216p-13f);
    sum = fma(sum, x, 0x1.302cdep-4f);
    sum = fma(sum, x, 0x1.4e1c6p-4f);
    sum = fma(sum, x, 0x1.a5b95cp-2f);
    sum = fma(sum, x, 0x1.b0ee68p-2f);
    return sum;
}

//@ helper gamma_polynomial : double
// gamma(2 + x) = 1 + x P(x) for |x| <= 0.5, within 2^-56.
double gamma_polynomial(double x) {
    double sum = 0x1.6ea48065439c8p-19;
    sum = fma(sum, x, -0x1.5a1ca83a856a1p-18);
    sum = fma(sum, x, 0x1.dc5f1a7f62507p-18);
    sum = fma(sum, x, -0x1.e781b632d9902p-17);
    sum = fma(sum, x, 0x1.00f35dfe50d99p-15);
    sum = fma(sum, x, -0x1.ff9e054907a56p-15);
    sum = fma(sum, x, 0x1.fe2fd56030694p-14);
    sum = fma(sum, x, -0x1.f939361129d98p-13);
    sum = fma(sum, x, 0x1.011b6b0ad070fp-11);
    sum = fma(sum, x, -0x1.e21f886bc00e2p-11);
    sum = fma(sum, x, 0x1.13c446f046fb3p-9);
    sum = fma(sum, x, -0x1.75e6e77af993cp-9);
    sum = fma(sum, x, 0x1.6d7eead1a3c53p-7);
    sum = fma(sum, x, -0x1.17f3747014079p-12);
    sum = fma(sum, x, 0x1.301fbb0f2079ep-4);
    sum = fma(sum, x, 0x1.4e239984665a5p-4);
    sum = fma(sum, x, 0x1.a5b978b96bee6p-2);
    sum = fma(sum, x, 0x1.b0ee6072093c9p-2);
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
