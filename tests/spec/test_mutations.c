/* Seeded damage to good files. Each result is refused with a place, or holds together. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "spec/reading.h"

enum { ROUNDS = 6000, CAPACITY = 4096 };

static const char native_seed[] =
    "- &base\n  name: k\n  target: gfx950\n  a: bf16\n  tile: [256, 128, 64]\n  waves: [2, 2]\n"
    "  limits: {vgprs: 400, lds: 65536}\n  sizes: [1x2x3, {size: 4x5x6x7, lda: 8}]\n"
    "  sweep:\n    prefetch: [0, 2]\n    streamk: [none, dp_only]\n"
    "- <<: *base\n  name: other\n  d: f32\n  epilogue: {bias: none, scale_alpha_vec: false}\n";

static const char config_seed[] =
    "TestParameters: {marks: [skip-gfx1250]}\nGlobalParameters: {MaxLDS: 65536}\n"
    "BenchmarkProblems:\n"
    "- - {DataType: b, ComputeDataType: s, TransposeA: 1, TransposeB: 0, Batched: True,\n"
    "     UseBias: 0, BiasDataTypeList: [s], MXBlockA: 0, UseScaleAB: ''}\n"
    "  - ForkParameters:\n    - MatrixInstruction: [[16, 16, 32, 1, 1, 4, 4, 2, 2]]\n"
    "    - StreamK: [0, 3]\n    - TDMInst: [0]\n"
    "    - Groups: [[{DepthU: [32, 64]}, {ClusterDim: [1, 1], WorkGroup: [4, 4, 1]}]]\n"
    "    BenchmarkFinalParameters:\n    - ProblemSizes:\n"
    "      - Exact: [1, 2, 3, 4, 5, 6, 7, 8]\n      - Range: [[1, 2, 1, 9], 0, [1], [4, 8]]\n"
    "      - Exact: {sizes: [1, 2, 3, 4], stridesA: [1, 9, -1]}\n";

static const char narrow_seed[] =
    "target: gfx950\na: mxfp8\nb: mxfp4\nlayout: NN\ntile: [128, 128, 256]\n"
    "instruction: [32, 32, 64]\nswizzle: [b]\nscale_layout: swizzled\n"
    "epilogue: {bias: [f32, f16], activation: gelu, scale_alpha_vec: true, scale_ab: scalar}\n"
    "sweep: {direct: [[b], none], layout: [NN, TN]}\n";

static const char narrow_config_seed[] =
    "GlobalParameters: {Architecture: gfx950, MXScaleFormat: 1}\nBenchmarkProblems:\n"
    "- - {DataType: F8, MacDataTypeB: F4, DestDataType: h, ComputeDataType: s, MXBlockA: 32,\n"
    "     MXBlockB: 32, TransposeA: 0, TransposeB: 0, SwizzleTensorB: 1, UseBias: 1,\n"
    "     Activation: 1, ActivationType: all, UseScaleAlphaVec: 1, UseScaleAB: Vector}\n"
    "  - ForkParameters: [MatrixInstruction: [[16, 16, 32, 1, 1, 4, 4, 2, 2]], DepthU: [64, 768],\n"
    "                     DirectToVgprA: [1], DirectToVgprB: [0], MXScaleFormat: [Auto]]\n"
    "- - {DataType: h, ComputeDataType: s, TransposeA: 1, TransposeB: 0}\n"
    "  - ForkParameters: [MatrixInstruction: [[16, 16, 4, 4, 2, 4, 4, 2, 2]], DepthU: [16, 384]]\n";

/* A word of a family can stand for any other, so a swap tries the keys against each other. */
enum { FAMILY = 4 };
static const char *const families[][FAMILY] = {
    {"[b]", "[a]", "[a, b]", "[]"},    {"NN", "TN", "NT", "TT"},
    {"mxfp8", "mxfp4", "bf6", "bf16"}, {"gelu", "all", "clamp", "swish"},
    {"F8", "F4", "B6", "F8B8N"},       {"Auto", "NoSwizzle", "HostPreSwizzle", "InMemorySwizzle"},
};

static const char *const tokens[] = {
    "0",  "1",    "2",    "3",   "-1",   "32",      "1024",     "4294967295", "9223372036854775808",
    "~",  "[]",   "{}",   "[1]", "[[]]", "{a: 1}",  "''",       "*base",      "&base ",
    "<<", "none", "True", "f16", "F4",   "gfx950",  "sweep",    "Groups",     "\n",
    "- ", ": ",   ",",    "[",   "\t",   "\"\\e\"", "\xc3\xa9", "\xff"};

static size_t draw(unsigned *seed, size_t bound)
{
    return (size_t)rand_r(seed) % bound;
}

static size_t replace(char *text, size_t length, size_t start, size_t end, const char *token)
{
    size_t added = strlen(token);
    memmove(text + start + added, text + end, length - end + 1);
    for (size_t i = 0; i < added; i++)
        text[start + i] = token[i];
    return length - (end - start) + added;
}

/* Most edits replace a whole word or bracket, so that the text stays YAML and reaches a reader. */
static size_t mutate(char *text, size_t length, unsigned *seed)
{
    size_t start = draw(seed, length), end = start + 1, kind = draw(seed, 8);
    if (kind == 0) {
        text[start] = (char)draw(seed, 256);
        return length;
    }
    while (kind > 2 && start + 1 < length && !isdigit((unsigned char)text[start]))
        end = ++start + 1;
    for (int depth = text[start] == '['; depth && end < length; end++)
        depth += (text[end] == '[') - (text[end] == ']');
    while (start > 0 && isalnum((unsigned char)text[start - 1]))
        start--;
    while (end < length && isalnum((unsigned char)text[end]))
        end++;
    return replace(text, length, start, end, tokens[draw(seed, kind > 4 ? 8 : KS_COUNTOF(tokens))]);
}

static size_t swap_words(char *text, size_t length, unsigned *seed)
{
    for (size_t i = 0; i < KS_COUNTOF(families); i++) {
        const char *word = families[i][draw(seed, FAMILY)];
        const char *at = strstr(text, word);
        if (!at)
            continue;
        size_t start = (size_t)(at - text);
        length =
            replace(text, length, start, start + strlen(word), families[i][draw(seed, FAMILY)]);
    }
    return length;
}

static void assert_printable(const char *message)
{
    json_t *as_utf8 = json_string(message);
    assert_true(*message && as_utf8);
    json_decref(as_utf8);
    for (; *message; message++)
        assert_false(iscntrl((unsigned char)*message));
}

static void assert_sound(ks_fixture *f, const ks_input *input)
{
    assert_true(input->kernel_count + input->rejected_count > 0);
    for (size_t i = 0; i < input->kernel_count; i++) {
        const char *text = ks_written(f, &input->kernels[i]);
        ks_spec again;
        assert_ok(f, ks_spec_parse(text, strlen(text), KS_NOWHERE, &f->arena, &again, &f->diag));
        assert_string_equal(ks_written(f, &again), text);
    }
    for (size_t i = 0; i < input->rejected_count; i++) {
        assert_printable(input->rejected[i].reason);
        assert_true(input->rejected[i].loc.line > 0);
        assert_contains(ks_dumped(f, ks_rejection_json(&input->rejected[i])), "\"name\"");
    }
}

static bool is_deep(const ks_spec *spec)
{
    return spec->tile[KS_K] > 256;
}

static void damage(ks_fixture *f, const char *good)
{
    unsigned seed = 1;
    size_t accepted = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        char text[CAPACITY];
        size_t length = swap_words(text, (size_t)(stpcpy(text, good) - text), &seed);
        for (size_t edits = (1 + draw(&seed, 4)) / 2; edits > 0; edits--)
            length = mutate(text, length, &seed);
        ks_input_source source = {
            .file = "in.yaml", .text = text, .length = length, .lacks_lds = is_deep};
        ks_input input;
        f->diag = (ks_diag){0};
        ks_status status = ks_input_read(&source, &f->arena, &input, &f->diag);
        if (status == KS_OK) {
            accepted++;
            assert_sound(f, &input);
        } else {
            assert_int_equal(status, KS_ERR_INPUT);
            assert_true(f->diag.line > 0 && f->diag.column > 0);
            assert_printable(f->diag.message);
        }
        ks_arena_free(&f->arena);
    }
    /* Both outcomes must be common, or half of this test would be idle. */
    assert_between(accepted, ROUNDS / 20, ROUNDS - ROUNDS / 20);
}

static void a_damaged_spec_is_refused_or_sound(void **state)
{
    damage(*state, native_seed);
    damage(*state, narrow_seed);
}

static void a_damaged_config_is_refused_or_sound(void **state)
{
    damage(*state, config_seed);
    damage(*state, narrow_config_seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(a_damaged_spec_is_refused_or_sound),
        KS_TEST(a_damaged_config_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
