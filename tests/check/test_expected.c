/* The reference's epilogue, and its tolerances. */
#include <math.h>

#include "check/activation.h"
#include "check/expected.h"
#include "check/trials.h"
#include "described.h"
#include "stages.h"

static void activations_have_their_known_values(void **state)
{
    (void)state;
    static const struct {
        ks_activation activation;
        float p, q, x;
        double value;
    } cases[] = {
        {KS_ACTIVATION_NONE, 5, 5, -3, -3},
        {KS_ACTIVATION_ABS, 0, 0, -3, 3},
        {KS_ACTIVATION_CLIPPED_RELU, 1, 2, 1, 0},
        {KS_ACTIVATION_CLIPPED_RELU, 1, 2, 1.5F, 1.5},
        {KS_ACTIVATION_CLIPPED_RELU, 1, 2, 3, 2},
        {KS_ACTIVATION_CLIPPED_RELU, 1, -2, 0, -2},
        {KS_ACTIVATION_GELU, 0, 0, 1, 0.8411920},
        {KS_ACTIVATION_GELU, 0, 0, -2, -0.0454023},
        {KS_ACTIVATION_LEAKY_RELU, 2, 0, -3, -6},
        {KS_ACTIVATION_LEAKY_RELU, 2, 0, 3, 3},
        {KS_ACTIVATION_RELU, 0, 0, -3, 0},
        {KS_ACTIVATION_SIGMOID, 0, 0, 1, 0.7310586},
        {KS_ACTIVATION_SIGMOID, 0, 0, -1e30F, 0},
        {KS_ACTIVATION_TANH, 0.5F, 3, 2, 2.2847825},
        {KS_ACTIVATION_GELU_SCALING, -2, 0, 1, -1.6823840},
        {KS_ACTIVATION_SILU, 0, 0, -1, -0.2689414},
        {KS_ACTIVATION_SWISH, 0.5F, 0, 2, 1.4621172},
        {KS_ACTIVATION_CLAMP, -1, 2, -3, -1},
        {KS_ACTIVATION_CLAMP, -1, 2, 3, 2},
        {KS_ACTIVATION_CLAMP, 2, 1, 0, 2},
    };
    for (size_t i = 0; i < KS_COUNTOF(cases); i++) {
        const ks_problem problem = {.activation = cases[i].activation,
                                    .activation_parameters = {cases[i].p, cases[i].q}};
        assert_true(fabs(ks_activation_of(&problem, cases[i].x) - cases[i].value) < 1e-7);
    }
}

typedef struct column {
    ks_expected expected;
    ks_expected_line line;
} column;

enum { ROWS = 200, FIRST_ROW = 40, COLUMN = 7, BATCH = 1 };

static ks_trial trial_for(ks_fixture *f, const ks_kernel_abi *abi, uint64_t k)
{
    const ks_size size = {FIRST_ROW + ROWS, 9, k, .batch = 2};
    ks_trials trials = {0};
    assert_ok(f, ks_add_sized_trials(abi, &size, 1, &f->arena, &trials));
    return trials.items[0];
}

static const column *column_of(ks_fixture *f, const ks_kernel_abi *abi, const ks_trial *trial)
{
    const ks_laid_out *laid_out = ks_lay_out(f, abi, trial);
    column *c = ks_arena_alloc(&f->arena, 1, sizeof *c);
    c->expected.launch = &laid_out->launch;
    c->expected.recipe = &laid_out->tensors.recipe;
    c->expected.format = ks_format_of(KS_TYPE_F32);
    ks_expect_block(&c->expected, &(ks_region){{FIRST_ROW, 2, BATCH}, ROWS, 7, 1});
    const ks_run run = {
        .index = {FIRST_ROW, COLUMN, BATCH}, .axis = KS_ROW, .index_step = 1, .count = ROWS};
    ks_expect_line(&c->expected, &run, &c->line);
    return c;
}

static void the_epilogue_rounds_in_the_documented_order(void **state)
{
    const ks_kernel_abi *abi = ks_described(
        *state, "a: f16, epilogue: {bias: f32, scale_alpha_vec: true, scale_ab: vector}");
    ks_trial trial = trial_for(*state, abi, 1);
    trial.problem.alpha = 1.1F;
    trial.problem.beta = -0.7F;
    const column *c = column_of(*state, abi, &trial);
    const ks_data *data = c->expected.recipe->data;
    size_t sensitive = 0;
    for (uint64_t i = 0, m = FIRST_ROW; i < ROWS; i++, m++) {
        const float sum =
            ks_element(&data[KS_A], m, 0, BATCH) * ks_element(&data[KS_B], COLUMN, 0, BATCH);
        const float s = 1.1F * ks_element(&data[KS_FACTOR_A], m, 0, 0) *
                        ks_element(&data[KS_FACTOR_B], COLUMN, 0, 0);
        const float vec = ks_element(&data[KS_SCALE_ALPHA_VEC], m, 0, 0);
        const float from_c = ks_element(&data[KS_C], m, COLUMN, BATCH);
        const float bias = ks_element(&data[KS_BIAS], m, 0, BATCH);
        const float x = fmaf(-0.7F, from_c, s * sum * vec) + bias;
        assert_int_equal(c->line.bits[i], ks_bits_of_float(x));
        sensitive += x != fmaf(-0.7F, from_c, s * vec * sum) + bias;
    }
    assert_true(sensitive > 0);
}

static void null_vectors_change_no_bit(void **state)
{
    const ks_kernel_abi *abi = ks_described(
        *state, "a: fp8, epilogue: {bias: f16, scale_alpha_vec: true, scale_ab: scalar}");
    ks_trial trial = trial_for(*state, abi, 0);
    trial.problem.alpha = -1;
    for (ks_tensor t = KS_BIAS; t < KS_TENSOR_COUNT; t++)
        trial.is_null[t] = true;
    assert_int_equal(column_of(*state, abi, &trial)->line.bits[5], 0x80000000);
}

static size_t tolerated(const column *c, double error)
{
    size_t count = 0;
    for (size_t i = 0; i < ROWS; i++) {
        const float got = (float)(c->line.value[i] + error * fmaxf(fabsf(c->line.x[i]), 1));
        count += ks_is_within_tolerance(&c->expected, &c->line, i, ks_bits_of_float(got));
    }
    return count;
}

static void only_transcendental_results_and_random_data_have_a_tolerance(void **state)
{
    static const struct {
        const char *activation;
        ks_data_kind data;
        double passes, fails;
    } cases[] = {
        {"gelu", KS_DATA_EXACT, 0x1.8p-19, 0x1.2p-18},
        {"tanh", KS_DATA_EXACT, -0x1.2p-18, -0x1.8p-18},
        {"relu", KS_DATA_EXACT, 0, 0x1p-23},
        {"none", KS_DATA_RANDOM, 0x1p-21, 0x1p-12},
        {"silu", KS_DATA_RANDOM, 0x1p-18, -0x1p-13},
    };
    for (size_t i = 0; i < KS_COUNTOF(cases); i++) {
        const ks_kernel_abi *abi = ks_described(
            *state, ks_format(*state, "a: f16, epilogue: {activation: %s}", cases[i].activation));
        ks_trial trial = trial_for(*state, abi, 256);
        trial.data = cases[i].data;
        const column *c = column_of(*state, abi, &trial);
        assert_int_equal(tolerated(c, cases[i].passes), cases[i].passes == 0 ? 0 : ROWS);
        assert_int_equal(tolerated(c, cases[i].fails), 0);
        assert_int_equal(tolerated(c, NAN), 0);
    }
}

static void an_activation_that_saturates_meets_inputs_in_its_curved_range(void **state)
{
    static const char *const types[] = {"bf16", "fp8", "bf8", "bf6", "fp4", "mxfp8", "mxfp4"};
    for (size_t i = 0; i < 4 * KS_COUNTOF(types); i++) {
        const ks_kernel_abi *abi = ks_described(
            *state, ks_format(*state, "a: %s, epilogue: {activation: sigmoid}", types[i / 4]));
        ks_trial trial = trial_for(*state, abi, i % 2 ? 32 : 8192);
        const ks_trial_choices choices = {.data = (ks_data_kind)(i / 2 % 2)};
        assert_int_equal(ks_trial_choose(abi, &choices, &trial, &(ks_diag){0}), KS_OK);
        const column *c = column_of(*state, abi, &trial);
        size_t curved = 0;
        for (size_t j = 0; j < ROWS; j++)
            curved += fabsf(c->line.x[j]) > 0.125F && fabsf(c->line.x[j]) < 4;
        assert_true(curved > ROWS / 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(activations_have_their_known_values),
        KS_TEST(the_epilogue_rounds_in_the_documented_order),
        KS_TEST(null_vectors_change_no_bit),
        KS_TEST(only_transcendental_results_and_random_data_have_a_tolerance),
        KS_TEST(an_activation_that_saturates_meets_inputs_in_its_curved_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
