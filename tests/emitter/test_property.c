/* Random specs and sizes: each checks, or is refused with a reason. An argument sets the number of
 * specs, for a longer run by hand. */
#include <stdlib.h>

#include "check/activation.h"
#include "check/trials.h"
#include "runnable.h"

enum { DEFAULT_SPECS = 300, SIZES_PER_SPEC = 4 };

typedef struct dice {
    uint64_t state;
} dice;

static uint32_t below(dice *d, uint32_t bound)
{
    d->state = d->state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(d->state >> 33) % bound;
}

#define ONE_OF(d, array) (array)[below(d, KS_COUNTOF(array))]

static const char *draw_limits(ks_fixture *f, dice *d)
{
    switch (below(d, 8)) {
    case 0:
        return ks_format(f, "vgprs: %u", 32 + below(d, 200));
    case 1:
        return ks_format(f, "waves_per_simd: %u", 1 + below(d, 8));
    case 2:
        return ks_format(f, "sgprs: %u", 56 + below(d, 40));
    case 3:
        return ks_format(f, "lds: %u", 8192 + below(d, 100000));
    default:
        return "";
    }
}

/* What a spec says about its inputs. */
typedef struct inputs {
    ks_type type[2];
    bool is_strided[2];
    const char *keys;
} inputs;

static const char *list_of(const bool has[2])
{
    static const char *const lists[] = {"[]", "[a]", "[b]", "[a, b]"};
    return lists[has[0] + 2 * has[1]];
}

/* Half are 16-bit. Only combinations that the spec's reader accepts are drawn. */
static inputs draw_inputs(ks_fixture *f, dice *d)
{
    inputs in = {.type = {(ks_type)below(d, 2)}};
    in.type[1] = in.type[0];
    for (uint32_t axis = below(d, 2) ? 0 : 2; axis < 2; axis++)
        in.type[axis] = (ks_type)(KS_TYPE_FP8 + below(d, KS_TYPE_MXFP4 - KS_TYPE_FP8 + 1));
    bool is_swizzled[2];
    bool is_direct[2];
    for (size_t axis = 0; axis < 2; axis++) {
        uint32_t bits = ks_type_bits(in.type[axis]);
        in.is_strided[axis] = below(d, 3) == 0 && bits >= 8;
        is_swizzled[axis] = below(d, 4) == 0 && !in.is_strided[axis] && bits != 6;
        is_direct[axis] = below(d, is_swizzled[axis] ? 2 : 5) == 0 && !in.is_strided[axis];
    }
    in.keys = ks_format(f, "a: %s, b: %s, layout: %c%c, swizzle: %s, direct: %s, scale_layout: %s",
                        ks_type_name(in.type[0]), ks_type_name(in.type[1]), "TN"[in.is_strided[0]],
                        "NT"[in.is_strided[1]], list_of(is_swizzled), list_of(is_direct),
                        below(d, 2) ? "plain" : "swizzled");
    return in;
}

static const char *draw_epilogue(ks_fixture *f, dice *d)
{
    static const char *const biases[] = {"", "bias: f32, ", "bias: bf16, ", "bias: [f16, f32], "};
    static const char *const factors[] = {"", "", "scale_ab: scalar, ", "scale_ab: vector, "};
    static const char *const activations[] = {"none", "relu", "gelu", "clamp", "all"};
    if (below(d, 4))
        return "";
    const char *bias = ONE_OF(d, biases);
    const char *factor = ONE_OF(d, factors);
    const char *activation = ONE_OF(d, activations);
    return ks_format(f, "%s%sactivation: %s%s", bias, factor, activation,
                     below(d, 2) ? ", scale_alpha_vec: true" : "");
}

static const char *draw_shape(ks_fixture *f, dice *d, uint32_t bits)
{
    static const uint32_t slices[] = {1, 1, 2, 2, 2, 3, 4, 6};
    uint32_t edge = below(d, 4) ? 16 : 32;
    uint32_t slice = (bits == 16 ? 512 : 2048) / edge;
    uint32_t waves[2] = {1 + below(d, 1 + below(d, 8))};
    waves[1] = 1 + below(d, 8 / waves[0]);
    uint32_t tile[2];
    for (size_t axis = 0; axis < 2; axis++)
        tile[axis] = edge * waves[axis] * (1 + below(d, 1 + below(d, 160 / edge)));
    return ks_format(f, "tile: [%u, %u, %u], waves: [%u, %u], instruction: [%u, %u, %u]", tile[0],
                     tile[1], slice * ONE_OF(d, slices), waves[0], waves[1], edge, edge, slice);
}

static const char *draw_spec(ks_fixture *f, dice *d)
{
    inputs in = draw_inputs(f, d);
    const char *shape = draw_shape(f, d, ks_type_bits(in.type[0]));
    const char *output = ks_type_name((ks_type)below(d, KS_TYPE_F32 + 1));
    const char *epilogue = draw_epilogue(f, d);
    uint32_t prefetch = below(d, 5);
    return ks_format(f, "%s, %s, d: %s, epilogue: {%s}, prefetch: %u, limits: {%s}", in.keys, shape,
                     output, epilogue, prefetch, draw_limits(f, d));
}

static void draw_choices(dice *d, const ks_kernel_abi *abi, ks_trial *trial)
{
    ks_type bias = (ks_type)below(d, KS_TYPE_F32 + 1);
    if (abi->epilogue.bias_types >> bias & 1)
        trial->problem.bias_type = bias;
    ks_activation activation = (ks_activation)below(d, KS_ACTIVATION_LIMIT);
    if (abi->epilogue.has_all_activations && ks_activation_name(activation))
        trial->problem.activation = activation;
    ks_choose_activation_parameters(&trial->problem, below(d, 2));
    for (int tensor = KS_BIAS; tensor < KS_TENSOR_COUNT; tensor++)
        trial->is_null[tensor] = below(d, 6) == 0;
    ks_trial_fit_alpha(abi, trial);
}

static ks_trial draw_trial(dice *d, const ks_kernel_abi *abi)
{
    static const float alphas[] = {1, 1, 1, 2, -0.5F, 0};
    static const float betas[] = {0, 0, 1, -2};
    static const uint32_t pads[] = {0, 0, 1, 2, 3, 37};
    const uint32_t *tile = abi->tile;
    uint64_t extent[3];
    for (size_t axis = 0; axis < 3; axis++) {
        extent[axis] = below(d, axis == KS_K ? 9 : 2) * tile[axis];
        extent[axis] += below(d, 3) ? below(d, below(d, 8) ? tile[axis] : 4) : tile[axis];
    }
    if (ks_abi_has(abi, KS_SCALE_A) || ks_abi_has(abi, KS_SCALE_B))
        extent[KS_K] -= extent[KS_K] % KS_SCALE_BLOCK;
    ks_size size = {.m = extent[KS_M], .n = extent[KS_N], .k = extent[KS_K]};
    size.batch = 1 + below(d, 4) / 3;
    ks_trial trial = {.problem = ks_problem_for(abi, size, ONE_OF(d, pads))};
    trial.problem.alpha = ONE_OF(d, alphas);
    trial.problem.beta = ONE_OF(d, betas);
    trial.omit_unread = below(d, 2);
    draw_choices(d, abi, &trial);
    return trial;
}

static void assert_within_limits(const ks_limits *limits, const ks_emitted *usage)
{
    assert_true(!limits->vgprs || usage->vgprs <= limits->vgprs);
    assert_true(!limits->sgprs || usage->sgprs <= limits->sgprs);
    assert_true(!limits->lds || usage->lds_bytes <= limits->lds);
    assert_true(usage->waves_per_simd >= KS_MAX(limits->waves_per_simd, 1));
}

/* Returns whether the kernel was built. */
static bool try_spec(ks_fixture *f, uint64_t seed)
{
    dice d = {seed * 0x9e3779b97f4a7c15U};
    const char *keys = draw_spec(f, &d);
    ks_runnable kernel;
    ks_status status = ks_try_runnable(f, keys, &kernel);
    if (status == KS_ERR_LIMIT) {
        assert_true(f->diag.line && f->diag.message[0] && f->diag.hint[0]);
        return false;
    }
    if (status != KS_OK)
        print_error("{%s}\n", keys);
    assert_ok(f, status);
    assert_within_limits(&ks_planned(f, keys)->spec->limits, &kernel.usage);
    for (int i = 0; i < SIZES_PER_SPEC; i++) {
        ks_trial trial = draw_trial(&d, kernel.abi);
        ks_dispatch dispatch;
        if (ks_dispatch_compute(kernel.abi, &trial.problem, &dispatch, &f->diag) == KS_OK)
            ks_passes(f, &kernel, &trial);
        else
            assert_contains(f->diag.hint, "3 or more");
    }
    return true;
}

static uint32_t spec_count = DEFAULT_SPECS;

static void a_random_spec_checks_or_is_refused(void **state)
{
    ks_fixture *f = *state;
    uint32_t built = 0;
    for (uint32_t seed = 1; seed <= spec_count; seed++) {
        built += try_spec(f, seed);
        ks_arena_free(&f->arena);
    }
    print_message("%u of %u specs were built\n", built, spec_count);
    assert_between(built, spec_count / 2, spec_count - 1);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        spec_count = (uint32_t)strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {KS_TEST(a_random_spec_checks_or_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
