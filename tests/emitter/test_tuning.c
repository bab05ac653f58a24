/* Tuning keys change how fast a kernel is, and nothing else. */
#include "runnable.h"

static const char *const tunings[] = {
    "tile: [256, 256, 64]",
    "tile: [256, 256, 64], waves: [2, 2], limits: {vgprs: 400}",
    "tile: [256, 256, 64], waves: [2, 2], limits: {vgprs: 352}",
    "tile: [256, 256, 64], waves: [2, 2], limits: {vgprs: 320, sgprs: 58}, prefetch: 1",
    "tile: [256, 256, 64], waves: [4, 2], prefetch: 0",
    "tile: [320, 320, 64]",
    "tile: [384, 256, 64]",
    "tile: [128, 128, 32], waves: [2, 2], limits: {waves_per_simd: 4}",
    "tile: [64, 96, 128], waves: [1, 3], prefetch: 3",
    "tile: [80, 48, 192], waves: [5, 1]",
    "tile: [16, 16, 32], waves: [1, 1], prefetch: 4",
    "tile: [64, 64, 64], direct: [a]",
    "tile: [64, 128, 64], swizzle: [a, b], direct: [b]",
    "tile: [64, 96, 64], layout: NT",
};

static void d_has_the_same_bits_under_every_tuning(void **state)
{
    ks_fixture *f = *state;
    ks_trial trial = ks_packed_trial(131, 150, 64 * 7 + 45);
    trial.data = KS_DATA_RANDOM;
    trial.problem.alpha = 0.7F;
    trial.problem.beta = -1.3F;
    uint64_t digest = 0;
    for (size_t i = 0; i < KS_COUNTOF(tunings); i++) {
        /* An f32 result shows every bit of the sums. */
        ks_runnable kernel = ks_runnable_of(f, ks_format(f, "%s, d: f32", tunings[i]));
        ks_outcome outcome = ks_passes(f, &kernel, &trial);
        digest = i == 0 ? outcome.digest : digest;
        assert_int_equal(outcome.digest, digest);
    }
}

/* Otherwise the test above could not fail. */
static void that_data_shows_the_order_of_the_slices(void **state)
{
    ks_fixture *f = *state;
    ks_runnable kernel =
        ks_runnable_of(f, "tile: [16, 16, 64], waves: [1, 1], d: f32, prefetch: 0");
    ks_trial trial = ks_packed_trial(16, 16, 64 * 7);
    trial.data = KS_DATA_RANDOM;
    uint64_t in_order = ks_passes(f, &kernel, &trial).digest;

    /* Exchanging both operands' two read pointers adds each iteration's slices in reverse. */
    const char *text = ks_replaced(f, kernel.usage.assembly, ".preloop:\n",
                                   ".preloop:\n"
                                   "v_xor_b32 v1, 64, v1\nv_xor_b32 v2, 64, v2\n"
                                   "v_xor_b32 v4, 64, v4\nv_xor_b32 v5, 64, v5\n");
    ks_bytes object;
    assert_ok(f, ks_mc_build("gfx950", text, &f->arena, &object, &f->diag));
    assert_ok(f, ks_sim_kernel_load(object, NULL, &f->arena, &kernel.kernel, &f->diag));
    assert_int_not_equal(ks_passes(f, &kernel, &trial).digest, in_order);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(d_has_the_same_bits_under_every_tuning),
        KS_TEST(that_data_shows_the_order_of_the_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
