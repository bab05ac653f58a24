/* The edges of narrow types, scales, layouts and swizzled or direct operands. The simulator maps
 * nothing but the tensors, so each ends on the last mapped byte. */
#include "runnable.h"

static ks_trial trial_for(const ks_runnable *kernel, ks_size size)
{
    size.batch += !size.batch;
    return (ks_trial){.problem = ks_problem_for(kernel->abi, size, 0)};
}

static void passes_at(ks_fixture *f, const char *keys, const ks_size *sizes, size_t count)
{
    ks_runnable kernel = ks_runnable_of(f, keys);
    for (size_t i = 0; i < count; i++) {
        ks_trial trial = trial_for(&kernel, sizes[i]);
        ks_passes(f, &kernel, &trial);
    }
}

static void every_mx_remainder_works(void **state)
{
    static const uint64_t ks[] = {32, 96, 128, 160, 224, 256, 288, 384, 544, 640, 800, 1056};
    static const char *const kernels[] = {
        "a: mxfp4, tile: [128, 128, 256], scale_layout: swizzled",
        "a: mxfp4, tile: [128, 128, 512], scale_layout: swizzled, swizzle: [b]",
        "a: mxfp8, b: mxfp6, tile: [64, 64, 256]",
        "a: mxbf6, b: mxbf8, tile: [64, 64, 512], instruction: [32, 32, 64], prefetch: 1",
        "a: mxfp8, tile: [96, 48, 128], waves: [2, 1], scale_layout: swizzled",
    };
    ks_size sizes[2 * KS_COUNTOF(ks)];
    for (size_t i = 0; i < KS_COUNTOF(ks); i++) {
        sizes[2 * i] = (ks_size){.m = 63, .n = 63, .k = ks[i]};
        sizes[2 * i + 1] = (ks_size){.m = 128, .n = 128, .k = ks[i], .batch = 2};
    }
    for (size_t i = 0; i < KS_COUNTOF(kernels); i++)
        passes_at(*state, kernels[i], sizes, KS_COUNTOF(sizes));
}

static void a_k_that_splits_a_block_of_scales_is_refused(void **state)
{
    ks_fixture *f = *state;
    ks_runnable kernel = ks_runnable_of(f, "a: fp8, b: mxfp4, tile: [32, 32, 128]");
    ks_trial trial = trial_for(&kernel, (ks_size){.m = 32, .n = 32, .k = 48});
    ks_dispatch dispatch;
    assert_int_equal(ks_dispatch_compute(kernel.abi, &trial.problem, &dispatch, &f->diag),
                     KS_ERR_INPUT);
    assert_contains(f->diag.message, "multiple of 32");
}

static void single_rows_and_columns_work_with_swizzled_operands(void **state)
{
    static const ks_size sizes[] = {{.m = 1, .n = 127, .k = 127}, {.m = 127, .n = 1, .k = 127}};
    static const char *const types[] = {"f16", "fp8", "fp4"};
    static const char *const routes[] = {"swizzle: [a]", "swizzle: [b]", "swizzle: [a, b]",
                                         "swizzle: [a, b], direct: []"};
    ks_fixture *f = *state;
    for (size_t i = 0; i < KS_COUNTOF(types) * KS_COUNTOF(routes); i++) {
        size_t type = i % KS_COUNTOF(types);
        passes_at(f,
                  ks_format(f, "a: %s, tile: [64, 64, %d], waves: [2, 2], %s", types[type],
                            type ? 128 : 64, routes[i / KS_COUNTOF(types)]),
                  sizes, KS_COUNTOF(sizes));
    }
}

/* Lines that are no whole dwords, lines shorter than one, and a K of whole iterations. */
static const ks_size ragged[] = {
    {.m = 17, .n = 19, .k = 63},  {.m = 18, .n = 20, .k = 63},  {.m = 33, .n = 35, .k = 128},
    {.m = 65, .n = 66, .k = 384}, {.m = 67, .n = 64, .k = 130}, {.m = 1, .n = 1, .k = 1},
    {.m = 2, .n = 1, .k = 256},   {.m = 34, .n = 49, .k = 1},   {.m = 17, .n = 50, .k = 2},
};

static void no_layout_reads_past_its_tensors(void **state)
{
    static const char *const layouts[] = {"TN", "NN", "NT", "TT"};
    static const char *const types[] = {"a: bf16", "a: fp8", "a: f16, instruction: [32, 32, 16]",
                                        "a: bf8, instruction: [32, 32, 64]"};
    ks_fixture *f = *state;
    for (size_t i = 0; i < KS_COUNTOF(layouts) * KS_COUNTOF(types); i++)
        passes_at(f,
                  ks_format(f, "%s, tile: [64, 64, 128], waves: [2, 2], layout: %s",
                            types[i % KS_COUNTOF(types)], layouts[i / KS_COUNTOF(types)]),
                  ragged, KS_COUNTOF(ragged));
}

static void direct_and_sub_byte_operands_keep_their_last_bytes(void **state)
{
    static const char *const kernels[] = {
        "a: bf16, direct: [a, b]",
        "a: fp8, direct: [a, b]",
        "a: fp6, b: fp4, direct: [a, b]",
        "a: fp4, b: bf6",
        "a: fp8, b: fp6, direct: [a, b], instruction: [32, 32, 64]",
    };
    ks_fixture *f = *state;
    for (size_t i = 0; i < KS_COUNTOF(kernels); i++)
        passes_at(f, ks_format(f, "%s, tile: [64, 64, 128], waves: [1, 2]", kernels[i]), ragged,
                  KS_COUNTOF(ragged));
}

/* A wave that loads its own slices waits for each only as it needs it. */
static void a_tail_that_leaves_early_has_no_load_pending(void **state)
{
    const ks_size size = {.m = 32, .n = 32, .k = 32};
    passes_at(*state, "a: mxfp4, tile: [32, 32, 256], waves: [1, 1], swizzle: [a], direct: []",
              &size, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(every_mx_remainder_works),
        KS_TEST(a_k_that_splits_a_block_of_scales_is_refused),
        KS_TEST(single_rows_and_columns_work_with_swizzled_operands),
        KS_TEST(no_layout_reads_past_its_tensors),
        KS_TEST(direct_and_sub_byte_operands_keep_their_last_bytes),
        KS_TEST(a_tail_that_leaves_early_has_no_load_pending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
