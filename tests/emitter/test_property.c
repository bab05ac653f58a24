/* Random specs and sizes: each checks, or is refused with a reason. An argument sets the number of
 * specs, for a longer run by hand. */
#include <stdlib.h>

#include "runnable.h"

enum { DEFAULT_SPECS = 200, SIZES_PER_SPEC = 4 };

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

static const char *draw_spec(ks_fixture *f, dice *d)
{
    static const char *const types[] = {"bf16", "f16", "f32"};
    static const uint32_t depths[] = {32, 32, 64, 64, 64, 96, 128, 192};
    uint32_t waves[2] = {1 + below(d, 1 + below(d, 8))};
    waves[1] = 1 + below(d, 8 / waves[0]);
    uint32_t tile[2];
    for (size_t axis = 0; axis < 2; axis++)
        tile[axis] = 16 * waves[axis] * (1 + below(d, 1 + below(d, 12)));
    const char *input = types[below(d, 2)];
    const char *output = ONE_OF(d, types);
    uint32_t depth = ONE_OF(d, depths);
    uint32_t prefetch = below(d, 5);
    return ks_format(
        f, "a: %s, d: %s, tile: [%u, %u, %u], waves: [%u, %u], prefetch: %u, limits: {%s}", input,
        output, tile[0], tile[1], depth, waves[0], waves[1], prefetch, draw_limits(f, d));
}

static ks_trial draw_trial(dice *d, const ks_kernel_abi *abi)
{
    static const float alphas[] = {1, 1, 1, 2, -0.5F, 0};
    static const float betas[] = {0, 0, 1, -2};
    const uint32_t *tile = abi->tile;
    uint64_t extent[3];
    for (size_t axis = 0; axis < 3; axis++) {
        extent[axis] = below(d, axis == KS_K ? 9 : 2) * tile[axis];
        extent[axis] += below(d, 3) ? below(d, tile[axis]) : tile[axis];
    }
    ks_size size = {.m = extent[KS_M], .n = extent[KS_N], .k = extent[KS_K]};
    size.batch = 1 + below(d, 4) / 3;
    ks_trial trial = {.problem = ks_problem_for(abi, size, below(d, 4))};
    trial.problem.alpha = ONE_OF(d, alphas);
    trial.problem.beta = ONE_OF(d, betas);
    trial.omit_unread = below(d, 2);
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
        ks_passes(f, &kernel, &trial);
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
    assert_in_range(built, spec_count / 2, spec_count - 1);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        spec_count = (uint32_t)strtoul(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {KS_TEST(a_random_spec_checks_or_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
