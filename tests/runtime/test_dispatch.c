#include "ksynth/trial.h"
#include "runtime/args.h"
#include "stages.h"

static const ks_kernel_abi *abi_of(ks_fixture *f)
{
    return &ks_planned(f, "tile: [256, 128, 64], waves: [2, 2]")->abi;
}

static ks_problem packed(ks_fixture *f, uint64_t m, uint64_t n, uint64_t k, uint64_t batch)
{
    return ks_problem_for(abi_of(f), (ks_size){.m = m, .n = n, .k = k, .batch = batch}, 0);
}

static ks_status compute(ks_fixture *f, const ks_problem *problem)
{
    ks_dispatch dispatch;
    return ks_dispatch_compute(abi_of(f), problem, &dispatch, &f->diag);
}

static void every_tile_belongs_to_one_workgroup(void **state)
{
    ks_fixture *f = *state;
    const ks_kernel_abi *abi = abi_of(f);
    for (uint32_t shape = 0; shape < 11 * 7 * 3; shape++) {
        uint32_t rows = shape % 11 + 1;
        uint32_t columns = shape / 11 % 7 + 1;
        ks_problem problem = packed(*state, rows * 256 - 5, columns * 128, 64, shape / 77 + 1);
        ks_dispatch dispatch;
        assert_ok(f, ks_dispatch_compute(abi, &problem, &dispatch, &f->diag));
        assert_int_equal(dispatch.grid[0], rows * columns * problem.size.batch);

        bool is_taken[3][7][11] = {0};
        for (uint32_t id = 0; id < dispatch.grid[0]; id++) {
            ks_tile_origin tile = ks_dispatch_tile(abi, &problem, (uint32_t[]){id, 0, 0});
            assert_true(tile.m < problem.size.m && tile.n < problem.size.n);
            assert_true(tile.batch < problem.size.batch);
            assert_false(is_taken[tile.batch][tile.n / 128][tile.m / 256]);
            is_taken[tile.batch][tile.n / 128][tile.m / 256] = true;
        }
    }
}

static void the_first_32_workgroups_of_a_die_share_4_rows_and_8_columns_of_tiles(void **state)
{
    const ks_kernel_abi *abi = abi_of(*state);
    ks_problem problem = packed(*state, 32 * 256, 32 * 128, 64, 1);
    uint32_t rows = 0;
    uint32_t columns = 0;
    for (uint32_t id = 3; id < 256; id += KS_DIES) {
        ks_tile_origin tile = ks_dispatch_tile(abi, &problem, (uint32_t[]){id, 0, 0});
        rows |= 1U << tile.m / 256;
        columns |= 1U << tile.n / 128;
    }
    assert_int_equal(__builtin_popcount(rows), 4);
    assert_int_equal(__builtin_popcount(columns), 8);
}

static void magic_numbers_divide_exactly_next_to_each_multiple(void **state)
{
    ks_fixture *f = *state;
    const ks_kernel_abi *abi = abi_of(f);
    for (uint64_t tiles = 1; tiles < 4000000; tiles += tiles / 3 + 1) {
        ks_problem problem = packed(*state, 1, tiles * 128, 0, 1);
        ks_dispatch d;
        assert_ok(f, ks_dispatch_compute(abi, &problem, &d, &f->diag));
        assert_true(d.values[KS_ARG_TILES_MAGIC] <= UINT32_MAX);
        for (uint64_t quotient = 1; quotient * tiles <= INT32_MAX; quotient = quotient * 5 + 1) {
            for (uint64_t x = quotient * tiles - 1; x <= quotient * tiles; x++)
                assert_int_equal(2 * x * d.values[KS_ARG_TILES_MAGIC] >> 32 >>
                                     d.values[KS_ARG_TILES_SHIFT],
                                 x / tiles);
        }
    }
}

static void an_empty_problem_has_no_workgroups(void **state)
{
    ks_fixture *f = *state;
    ks_problem problem = packed(*state, 0, 5, 5, 1);
    ks_dispatch dispatch;
    assert_ok(f, ks_dispatch_compute(abi_of(f), &problem, &dispatch, &f->diag));
    assert_int_equal(dispatch.grid[0], 0);
}

static void the_limit_on_a_leading_dimension_follows_from_the_tile(void **state)
{
    ks_fixture *f = *state;
    ks_problem problem = packed(*state, 300, 300, 64, 1);
    problem.size.ld[KS_B] = 10000000;
    assert_ok(f, compute(f, &problem));
    problem.size.ld[KS_A] = 10000000;
    assert_int_equal(compute(f, &problem), KS_ERR_LIMIT);
    assert_contains(f->diag.message,
                    "lda is 10000000, but this kernel can address at most 7456533");
    problem.alpha = 0;
    assert_ok(f, compute(f, &problem));
}

static void strides_that_overlap_elements_are_refused(void **state)
{
    ks_fixture *f = *state;
    ks_problem problem = packed(*state, 10, 10, 10, 2);
    problem.size.batch_stride[KS_D] = 99;
    assert_int_equal(compute(f, &problem), KS_ERR_INPUT);
    assert_string_equal(f->diag.hint, "use at least 100");
    problem = packed(*state, 10, 10, 10, 1);
    problem.size.ld[KS_D] = 9;
    assert_int_equal(compute(f, &problem), KS_ERR_INPUT);
}

static void too_many_workgroups_are_refused(void **state)
{
    ks_problem problem = packed(*state, 1 << 20, 1 << 20, 0, 1);
    assert_int_equal(compute(*state, &problem), KS_ERR_LIMIT);
    assert_contains(((ks_fixture *)*state)->diag.message, "16777215 workgroups");
}

static void arguments_are_packed_where_the_table_says(void **state)
{
    ks_fixture *f = *state;
    const ks_kernel_abi *abi = abi_of(f);
    ks_problem problem = packed(*state, 7, 8, 9, 1);
    ks_dispatch dispatch;
    uint8_t bytes[256];
    assert_ok(f, ks_dispatch_compute(abi, &problem, &dispatch, &f->diag));
    ks_dispatch_pack(abi, &dispatch, (uint64_t[KS_TENSOR_COUNT]){1, 2, 3, 0x123456789a}, bytes);
    assert_memory_equal(bytes + abi->args[KS_ARG_D].offset, "\x9a\x78\x56\x34\x12\0\0", 8);
    assert_memory_equal(bytes + abi->args[KS_ARG_K].offset, "\x09\0\0", 4);
    assert_memory_equal(bytes + abi->args[KS_ARG_ALPHA].offset, "\0\0\x80\x3f", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(every_tile_belongs_to_one_workgroup),
        KS_TEST(the_first_32_workgroups_of_a_die_share_4_rows_and_8_columns_of_tiles),
        KS_TEST(magic_numbers_divide_exactly_next_to_each_multiple),
        KS_TEST(an_empty_problem_has_no_workgroups),
        KS_TEST(the_limit_on_a_leading_dimension_follows_from_the_tile),
        KS_TEST(strides_that_overlap_elements_are_refused),
        KS_TEST(too_many_workgroups_are_refused),
        KS_TEST(arguments_are_packed_where_the_table_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
