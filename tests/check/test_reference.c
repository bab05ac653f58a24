/* The formats, the test data and the reference product. */
#include <math.h>

#include "check/reference.h"
#include "described.h"

static void values_round_to_nearest_with_ties_to_even(void **state)
{
    (void)state;
    static const struct {
        ks_type type;
        float value;
        uint32_t bits;
    } cases[] = {
        {KS_TYPE_BF16, 1, 0x3f80},           {KS_TYPE_BF16, 0x1.01p0F, 0x3f80},
        {KS_TYPE_BF16, 0x1.03p0F, 0x3f82},   {KS_TYPE_BF16, 0x1.010002p0F, 0x3f81},
        {KS_TYPE_BF16, -0x1.ffp0F, 0xc000},  {KS_TYPE_BF16, 0x1.ffp127F, 0x7f80},
        {KS_TYPE_F16, 65504, 0x7bff},        {KS_TYPE_F16, 65519.9F, 0x7bff},
        {KS_TYPE_F16, 65520, 0x7c00},        {KS_TYPE_F16, 0x1p-24F, 0x0001},
        {KS_TYPE_F16, 0x1p-25F, 0x0000},     {KS_TYPE_F16, 0x3p-25F, 0x0002},
        {KS_TYPE_F16, 0x1.ffep-15F, 0x0400}, {KS_TYPE_F16, -0.0F, 0x8000},
        {KS_TYPE_F32, 0.1F, 0x3dcccccd},     {KS_TYPE_F32, 0x1p-149F, 1},
    };
    for (size_t i = 0; i < KS_COUNTOF(cases); i++)
        assert_int_equal(ks_format_encode(ks_format_of(cases[i].type), cases[i].value),
                         cases[i].bits);
}

static void every_16_bit_number_survives_a_round_trip(void **state)
{
    (void)state;
    static const uint32_t nans[] = {[KS_TYPE_BF16] = 2 * 127, [KS_TYPE_F16] = 2 * 1023};
    for (ks_type type = KS_TYPE_BF16; type <= KS_TYPE_F16; type++) {
        const ks_float_format format = ks_format_of(type);
        uint32_t survivors = 0;
        for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
            const float value = ks_format_decode(format, bits);
            survivors += !isnan(value) && ks_format_encode(format, value) == bits;
        }
        assert_int_equal(survivors, 65536 - nans[type]);
    }
}

static void narrow_formats_decode_as_ocp_defines_them(void **state)
{
    (void)state;
    static const struct {
        ks_type type;
        uint32_t bits;
        float value;
    } cases[] = {
        {KS_TYPE_FP8, 0x7e, 448},      {KS_TYPE_FP8, 0x01, 0x1p-9F},  {KS_TYPE_FP8, 0xb9, -1.125F},
        {KS_TYPE_FP8, 0x78, 256},      {KS_TYPE_FP8, 0x7f, NAN},      {KS_TYPE_FP8, 0xff, NAN},
        {KS_TYPE_BF8, 0x7b, 57344},    {KS_TYPE_BF8, 0x01, 0x1p-16F}, {KS_TYPE_BF8, 0xbd, -1.25F},
        {KS_TYPE_BF8, 0x7c, INFINITY}, {KS_TYPE_BF8, 0xff, NAN},      {KS_TYPE_FP6, 0x1f, 7.5F},
        {KS_TYPE_FP6, 0x21, -0.125F},  {KS_TYPE_BF6, 0x3f, -28},      {KS_TYPE_BF6, 0x01, 0.0625F},
        {KS_TYPE_FP4, 0x1, 0.5F},      {KS_TYPE_FP4, 0x3, 1.5F},      {KS_TYPE_MXFP4, 0xf, -6},
    };
    for (size_t i = 0; i < KS_COUNTOF(cases); i++) {
        const float value = ks_format_decode(ks_format_of(cases[i].type), cases[i].bits);
        assert_true(isnan(cases[i].value) ? isnan(value) : value == cases[i].value);
    }
}

static const ks_type inputs[][2] = {
    {KS_TYPE_BF16, KS_TYPE_BF16},   {KS_TYPE_F16, KS_TYPE_F16},     {KS_TYPE_FP8, KS_TYPE_FP8},
    {KS_TYPE_BF8, KS_TYPE_FP8},     {KS_TYPE_FP4, KS_TYPE_BF8},     {KS_TYPE_BF6, KS_TYPE_FP6},
    {KS_TYPE_MXFP4, KS_TYPE_MXFP4}, {KS_TYPE_MXFP8, KS_TYPE_MXBF8}, {KS_TYPE_MXBF6, KS_TYPE_MXFP6},
    {KS_TYPE_MXFP4, KS_TYPE_BF8},   {KS_TYPE_FP8, KS_TYPE_MXBF6},   {KS_TYPE_F32, KS_TYPE_F32},
};

static const ks_recipe *recipe_of(ks_fixture *f, const ks_type types[2], uint64_t k,
                                  ks_data_kind kind)
{
    ks_launch launch = {.problem.size.k = k};
    launch.buffers[KS_A].type = types[0];
    launch.buffers[KS_B].type = types[1];
    launch.buffers[KS_SCALE_A].type = launch.buffers[KS_SCALE_B].type = KS_TYPE_E8M0;
    ks_recipe *recipe = ks_arena_alloc(&f->arena, 1, sizeof *recipe);
    ks_recipe_of(&launch, kind, recipe);
    return recipe;
}

static double scaled(const ks_recipe *recipe, ks_tensor operand, uint64_t row, uint64_t k,
                     uint64_t batch)
{
    const ks_data *scales = &recipe->data[operand == KS_A ? KS_SCALE_A : KS_SCALE_B];
    const double scale =
        scales->draw == KS_DRAW_SCALES ? ks_element(scales, row, k / 32, batch) : 1;
    return scale * ks_element(&recipe->data[operand], row, k, batch);
}

static void expect_stored_as_used(const ks_data *data, uint64_t stride)
{
    enum { COUNT = 3000 };
    uint8_t bytes[2 * 4 * (COUNT + 1)];
    const uint32_t bits = data->format.bits;
    const ks_run row = {
        .index = {7, 0, 1}, .axis = KS_COLUMN, .index_step = 1, .stride = stride, .count = COUNT};
    memset(bytes, 0xff, sizeof bytes);
    ks_data_store(data, &row, bytes, bits);
    for (uint32_t place = 0; place <= COUNT * stride; place++) {
        const uint32_t code = ks_code_at(bytes, place, bits);
        if (place > 0 && (place - 1) % stride == 0)
            assert_true(ks_format_decode(data->format, code) ==
                        ks_element(data, 7, (place - 1) / stride, 1));
        else
            assert_int_equal(code, UINT32_MAX >> (32 - bits));
    }
}

static void stored_data_decodes_to_the_values_that_the_reference_uses(void **state)
{
    for (size_t i = 0; i < 2 * KS_COUNTOF(inputs); i++) {
        const ks_recipe *recipe = recipe_of(*state, inputs[i / 2], 3000, (ks_data_kind)(i % 2));
        expect_stored_as_used(&recipe->data[KS_A], 1);
        expect_stored_as_used(&recipe->data[KS_B], 2);
    }
}

/* Whether every order of summing is exact: the magnitudes add up to at most 2^24 times the lowest
 * bit that any product has. */
static bool sums_exactly(const ks_recipe *recipe, uint64_t depth, uint64_t m, uint64_t n)
{
    double total = 0, lowest = INFINITY;
    for (uint64_t k = 0; k < depth; k++) {
        const double product = fabs(scaled(recipe, KS_A, m, k, 0) * scaled(recipe, KS_B, n, k, 0));
        assert_true(product <= recipe->largest_product);
        assert_true(product > 0 || recipe->kind == KS_DATA_RANDOM || depth > 1 << 24);
        total += product;
        if (product > 0 && isinf(lowest))
            lowest = ldexp(1, ilogb(product));
        while (product > 0 && product / lowest != floor(product / lowest))
            lowest /= 2;
    }
    assert_true(total > 0);
    return total <= 0x1p24 * lowest;
}

static void exact_data_never_rounds_and_random_data_does(void **state)
{
    static const uint64_t depths[] = {32, 64, 256, 1024, 4096, 16384, 17408, 1 << 18};
    for (size_t i = 0; i < KS_COUNTOF(inputs); i++) {
        for (size_t j = 0; j < KS_COUNTOF(depths); j++) {
            const ks_recipe *recipe = recipe_of(*state, inputs[i], depths[j], KS_DATA_EXACT);
            for (uint64_t row = 0; row * depths[j] < 8192; row++)
                assert_true(sums_exactly(recipe, depths[j], row, 3 * row));
        }
        /* Two 6-bit types without scales have too little range. */
        const bool can_round = inputs[i][0] != KS_TYPE_BF6;
        const ks_recipe *random = recipe_of(*state, inputs[i], 1 << 16, KS_DATA_RANDOM);
        assert_true(!sums_exactly(random, 1 << 16, 0, 0) || !can_round);
    }
    const uint64_t deep = (1 << 24) + 4096;
    assert_true(sums_exactly(recipe_of(*state, inputs[0], deep, KS_DATA_EXACT), deep, 0, 0));
}

static size_t codes_in_use(const ks_data *data, uint64_t columns)
{
    bool is_used[256] = {0};
    size_t count = 0;
    for (uint64_t row = 0; row < 128; row++) {
        uint8_t bytes[1024] = {0};
        const ks_run run = {
            .index = {row}, .axis = KS_COLUMN, .index_step = 1, .stride = 1, .count = columns};
        ks_data_store(data, &run, bytes, 0);
        for (size_t i = 0; i < columns; i++) {
            const uint32_t code = ks_code_at(bytes, i, data->format.bits);
            count += !is_used[code];
            is_used[code] = true;
        }
    }
    return count;
}

static void exact_data_uses_every_number_of_a_scaled_format_and_many_scales(void **state)
{
    for (ks_type type = KS_TYPE_MXFP8; type <= KS_TYPE_MXFP4; type++) {
        const ks_recipe *recipe = recipe_of(*state, (ks_type[]){type, type}, 1024, KS_DATA_EXACT);
        for (ks_tensor t = KS_A; t <= KS_B; t++) {
            assert_int_equal(codes_in_use(&recipe->data[t], 1024),
                             2 * (ks_format_of(type).finite_codes - 1));
            assert_true(codes_in_use(&recipe->data[KS_SCALE_A + t], 32) >= 48);
        }
    }
}

static void exact_data_uses_most_numbers_of_a_format_without_scales(void **state)
{
    for (ks_type type = KS_TYPE_FP8; type <= KS_TYPE_FP4; type++) {
        const ks_recipe *recipe = recipe_of(*state, (ks_type[]){type, type}, 512, KS_DATA_EXACT);
        assert_true(codes_in_use(&recipe->data[KS_B], 512) >= (3U << ks_type_bits(type)) / 4);
    }
}

static void the_typical_sum_is_near_the_true_one(void **state)
{
    enum { DEPTH = 512, SUMS = 64 };
    for (size_t i = 0; i < 2 * KS_COUNTOF(inputs); i++) {
        const ks_type *types = inputs[i / 2];
        const ks_recipe *recipe = recipe_of(*state, types, DEPTH, (ks_data_kind)(i % 2));
        double squares = 0;
        for (uint64_t j = 0; j < (uint64_t)SUMS * DEPTH; j++)
            squares += pow(scaled(recipe, KS_A, j / DEPTH, j % DEPTH, 0) *
                               scaled(recipe, KS_B, j / DEPTH, j % DEPTH, 0),
                           2);
        const double ratio =
            ks_typical_sum(types[0], types[1], DEPTH, recipe->kind) / sqrt(squares / (double)SUMS);
        assert_true(ratio > 0.6 && ratio < 1.6);
    }
}

static void the_reference_agrees_with_three_nested_loops(void **state)
{
    ks_fixture *f = *state;
    enum { DEPTH = KS_PANEL_DEPTH + 45 };
    ks_reference *reference = ks_arena_alloc(&f->arena, 1, sizeof *reference);
    const ks_region block = {{300, 11, 2}, KS_BLOCK, 5, 1};
    for (size_t i = 0; i < KS_COUNTOF(inputs); i++) {
        const ks_recipe *recipe = recipe_of(f, inputs[i], DEPTH, KS_DATA_EXACT);
        ks_reference_block(reference, recipe, &block, DEPTH);
        for (uint64_t j = 0; j < block.rows * block.columns; j += 3) {
            const uint64_t m = j % block.rows, n = j / block.rows;
            double sum = 0;
            for (uint64_t k = 0; k < DEPTH; k++)
                sum += scaled(recipe, KS_A, 300 + m, k, 2) * scaled(recipe, KS_B, 11 + n, k, 2);
            assert_true(reference->sums[n * KS_BLOCK_ROOM + m] == sum);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(values_round_to_nearest_with_ties_to_even),
        KS_TEST(every_16_bit_number_survives_a_round_trip),
        KS_TEST(stored_data_decodes_to_the_values_that_the_reference_uses),
        KS_TEST(exact_data_never_rounds_and_random_data_does),
        KS_TEST(narrow_formats_decode_as_ocp_defines_them),
        KS_TEST(exact_data_uses_every_number_of_a_scaled_format_and_many_scales),
        KS_TEST(exact_data_uses_most_numbers_of_a_format_without_scales),
        KS_TEST(the_typical_sum_is_near_the_true_one),
        KS_TEST(the_reference_agrees_with_three_nested_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
