/* The problems that GEMM generators are known to get wrong. */
#include "runnable.h"

#define GIB (UINT64_C(1) << 30)

static const char *const kernels[] = {
    "tile: [256, 256, 64]",
    "a: f16, tile: [48, 96, 64], waves: [1, 3], prefetch: 3",
    "tile: [32, 32, 32], waves: [2, 2], prefetch: 1, d: f32",
};

static void passes_on_all(ks_fixture *f, const ks_trial *trials, size_t count)
{
    for (size_t i = 0; i < KS_COUNTOF(kernels); i++) {
        ks_runnable kernel = ks_runnable_of(f, kernels[i]);
        for (size_t j = 0; j < count; j++)
            ks_passes(f, &kernel, &trials[j]);
    }
}

static void every_short_k_works_at_every_prefetch(void **state)
{
    static const uint32_t rests[] = {0, 1, 32, 63};
    ks_fixture *f = *state;
    for (uint32_t prefetch = 0; prefetch <= 4; prefetch++) {
        ks_runnable kernel = ks_runnable_of(
            f, ks_format(f, "tile: [128, 96, 64], waves: [2, 2], prefetch: %u", prefetch));
        for (uint32_t i = 0; i < 7 * KS_COUNTOF(rests); i++) {
            ks_trial trial = ks_packed_trial(128, 96, 64 * (i / 4) + rests[i % 4]);
            ks_passes(f, &kernel, &trial);
        }
    }
}

/* The simulator maps nothing but the tensors, so each ends on the last mapped byte. Here they also
 * end on a page, where even the rest of the last dword is gone. */
static ks_trial ending_on_pages(uint64_t m, uint64_t n, uint64_t k)
{
    ks_trial trial = ks_packed_trial(m, n, k);
    trial.problem.beta = 2;
    trial.address[KS_A] = 1 * GIB - 2 * m * k;
    trial.address[KS_B] = 2 * GIB - 2 * n * k;
    return trial;
}

static void packed_odd_tensors_are_not_overread(void **state)
{
    const ks_trial trials[] = {
        ks_packed_trial(17, 19, 63), ks_packed_trial(18, 20, 63), ending_on_pages(17, 19, 63),
        ending_on_pages(18, 20, 63), ending_on_pages(1, 1, 1),    ending_on_pages(35, 3, 129),
    };
    passes_on_all(*state, trials, KS_COUNTOF(trials));
}

/* Each base is 300 bytes short of a boundary: three or more iterations, or part of a column. */
static void pointers_carry_across_4_gib(void **state)
{
    ks_trial trial = ks_packed_trial(40, 40, 64 * 9 + 5);
    trial.problem.beta = 1;
    for (uint64_t tensor = 0; tensor < KS_TENSOR_COUNT; tensor++)
        trial.address[tensor] = (tensor + 1) * 4 * GIB - 300;
    passes_on_all(*state, &trial, 1);
}

static void a_huge_leading_dimension_of_d_does_not_wrap(void **state)
{
    ks_trial trials[] = {ks_packed_trial(129, 256, 48), ks_packed_trial(129, 256, 48)};
    trials[0].problem.size.ld[KS_D] = trials[1].problem.size.ld[KS_D] = 4227072;
    trials[1].problem.size.ld[KS_C] = 60000001;
    trials[1].problem.beta = -1;
    passes_on_all(*state, trials, KS_COUNTOF(trials));
}

static void inputs_and_batches_may_span_more_than_4_gib(void **state)
{
    ks_trial trials[] = {ks_packed_trial(700, 9, 70), ks_packed_trial(20, 20, 70)};
    trials[0].problem.size.ld[KS_A] = 7456533;
    trials[1].problem.size.batch = 3;
    trials[1].problem.beta = 1;
    for (uint64_t tensor = 0; tensor < KS_TENSOR_COUNT; tensor++)
        trials[1].problem.size.batch_stride[tensor] = 5 * GIB + tensor;
    passes_on_all(*state, trials, KS_COUNTOF(trials));
}

/* A tensor that the problem does not read holds NaN, or is not there. */
static void c_is_not_read_when_beta_is_0(void **state)
{
    ks_trial trials[] = {ks_packed_trial(67, 33, 64), ks_packed_trial(67, 33, 64),
                         ks_packed_trial(256, 256, 3)};
    trials[1].omit_unread = trials[2].omit_unread = true;
    trials[1].problem.beta = -0.0F;
    passes_on_all(*state, trials, KS_COUNTOF(trials));
}

static void a_and_b_are_not_read_when_alpha_or_k_is_0(void **state)
{
    ks_trial trials[] = {ks_packed_trial(67, 33, 200), ks_packed_trial(67, 33, 200),
                         ks_packed_trial(67, 33, 0), ks_packed_trial(67, 33, 0)};
    for (size_t i = 0; i < KS_COUNTOF(trials); i++) {
        trials[i].omit_unread = true;
        trials[i].problem.alpha = i < 2 ? 0 : 2;
        trials[i].problem.beta = i % 2 ? 0.5F : 0;
    }
    passes_on_all(*state, trials, KS_COUNTOF(trials));
}

static void an_epilogue_that_overflows_into_nan_passes(void **state)
{
    ks_fixture *f = *state;
    ks_runnable kernel =
        ks_runnable_of(f, "tile: [32, 32, 64], d: f32, epilogue: {activation: gelu}");
    ks_trial trial = {
        .problem = ks_problem_for(kernel.abi, (ks_size){.m = 33, .n = 9, .k = 70, .batch = 1}, 0)};
    trial.problem.alpha = 3e38F;
    trial.problem.beta = -3e38F;
    ks_passes(f, &kernel, &trial);
}

static void c_may_be_d(void **state)
{
    ks_trial trial = ks_packed_trial(285, 50, 96);
    trial.problem.beta = 2;
    trial.c_is_d = true;
    passes_on_all(*state, &trial, 1);
}

static void rows_beyond_the_reach_of_an_immediate_are_stored(void **state)
{
    ks_fixture *f = *state;
    ks_runnable kernel = ks_runnable_of(f, "tile: [1088, 16, 32], waves: [1, 1], d: f32");
    for (uint64_t m = 1085; m <= 1088; m += 3) {
        ks_trial trial = ks_packed_trial(m, 16, 129);
        trial.problem.beta = (float)(1088 - m);
        ks_passes(f, &kernel, &trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(every_short_k_works_at_every_prefetch),
        KS_TEST(packed_odd_tensors_are_not_overread),
        KS_TEST(pointers_carry_across_4_gib),
        KS_TEST(a_huge_leading_dimension_of_d_does_not_wrap),
        KS_TEST(inputs_and_batches_may_span_more_than_4_gib),
        KS_TEST(c_is_not_read_when_beta_is_0),
        KS_TEST(a_and_b_are_not_read_when_alpha_or_k_is_0),
        KS_TEST(an_epilogue_that_overflows_into_nan_passes),
        KS_TEST(c_may_be_d),
        KS_TEST(rows_beyond_the_reach_of_an_immediate_are_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
