/* The formats, the test data and the reference product. */
#include <math.h>

#include "check/reference.h"
#include "fixture.h"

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
        const ks_format format = ks_format_of(type);
        uint32_t survivors = 0;
        for (uint32_t bits = 0; bits <= UINT16_MAX; bits++) {
            const float value = ks_format_decode(format, bits);
            survivors += !isnan(value) && ks_format_encode(format, value) == bits;
        }
        assert_int_equal(survivors, 65536 - nans[type]);
    }
}

static ks_data data_of(ks_tensor tensor, ks_type type, uint64_t k, ks_data_kind kind)
{
    const ks_layout layout = {
        .extent = {1000, k, 10},
        .stride = {ks_plain_stride(k), ks_plain_stride(1), ks_plain_stride(1000 * k)}};
    return ks_data_of(tensor, type, &layout, kind);
}

static float element(const ks_data *data, uint64_t row, uint64_t column, uint64_t batch)
{
    float value;
    ks_data_values(data, &(ks_run){.index = {row, column, batch}, .index_step = 1, .count = 1},
                   &value);
    return value;
}

static void expect_stored_as_used(ks_type type, ks_data_kind kind)
{
    enum { COUNT = 3000 };
    uint8_t bytes[4 * COUNT];
    const ks_data data = data_of(KS_B, type, COUNT, kind);
    const ks_run row = {
        .index = {7, 0, 1}, .axis = KS_COLUMN, .index_step = 1, .stride = 1, .count = COUNT};
    ks_data_store(&data, &row, bytes);
    for (uint32_t k = 0; k < COUNT; k++) {
        uint32_t bits = 0;
        memcpy(&bits, bytes + k * data.format.bytes, data.format.bytes);
        assert_true(ks_format_decode(data.format, bits) == element(&data, 7, k, 1));
        assert_true(bits != 0);
    }
}

static void stored_data_decodes_to_the_values_that_the_reference_uses(void **state)
{
    (void)state;
    for (ks_type type = 0; type < 3; type++) {
        expect_stored_as_used(type, KS_DATA_EXACT);
        expect_stored_as_used(type, KS_DATA_RANDOM);
    }
}

/* Whether summing in f32 gives the true sum. With magnitudes, that is the worst order there is. */
static bool sums_exactly(uint64_t depth, ks_data_kind kind)
{
    const ks_data a = data_of(KS_A, KS_TYPE_BF16, depth, kind);
    const ks_data b = data_of(KS_B, KS_TYPE_BF16, depth, kind);
    float rounded = 0;
    double exact = 0;
    float from_a[1024];
    float from_b[1024];
    ks_run run = {.axis = KS_COLUMN, .index_step = 1, .count = 1024};
    for (; run.index[KS_COLUMN] < depth; run.index[KS_COLUMN] += run.count) {
        ks_data_values(&a, &run, from_a);
        ks_data_values(&b, &run, from_b);
        for (size_t i = 0; i < run.count; i++) {
            rounded += fabsf(from_a[i] * from_b[i]);
            exact += fabs((double)from_a[i] * from_b[i]);
        }
    }
    assert_true(exact > 0);
    return rounded == exact;
}

static void exact_data_never_rounds_and_random_data_does(void **state)
{
    (void)state;
    static const uint64_t depths[] = {1024, 16384, 17408, 1 << 20, (1 << 24) + 4096};
    for (size_t i = 0; i < KS_COUNTOF(depths); i++)
        assert_true(sums_exactly(depths[i], KS_DATA_EXACT));
    assert_false(sums_exactly(1024, KS_DATA_RANDOM));
}

static void the_reference_agrees_with_three_nested_loops(void **state)
{
    ks_fixture *f = *state;
    enum { DEPTH = KS_PANEL_DEPTH + 45 };
    ks_reference *reference = ks_arena_alloc(&f->arena, 1, sizeof *reference);
    const ks_data a = data_of(KS_A, KS_TYPE_F16, DEPTH, KS_DATA_EXACT);
    const ks_data b = data_of(KS_B, KS_TYPE_F16, DEPTH, KS_DATA_EXACT);
    const ks_region block = {{300, 11, 2}, KS_BLOCK, 7, 1};
    ks_reference_block(reference, &a, &b, &block, DEPTH);
    for (uint64_t n = 0; n < block.columns; n++) {
        for (uint64_t m = 0; m < block.rows; m++) {
            double sum = 0;
            for (uint64_t k = 0; k < DEPTH; k++)
                sum += (double)element(&a, 300 + m, k, 2) * element(&b, 11 + n, k, 2);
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
        KS_TEST(the_reference_agrees_with_three_nested_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
