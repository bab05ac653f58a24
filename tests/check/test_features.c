/* For each feature, a launch file passes as written, and fails if kernel and checker differ in that
 * feature alone. */
#include <string.h>

#include "check/activation.h"
#include "check/check.h"
#include "runnable.h"
#include "runtime/args.h"

typedef struct subject {
    ks_fixture *f;
    ks_runnable runnable;
    ks_launch right;
} subject;

static const char *verdict(const subject *s, const ks_launch *launch, ks_data_kind data)
{
    ks_fixture *f = s->f;
    ks_sim_report report;
    ks_outcome outcome;
    ks_arena arena = {0};
    const ks_status status =
        ks_check_launch(s->runnable.kernel, launch, data, &arena, &report, &outcome, &f->diag);
    ks_arena_free(&arena);
    return status == KS_OK ? "passed" : f->diag.message;
}

/* Its launch has been through a file. */
static subject subject_of(ks_fixture *f, const char *keys, uint64_t k)
{
    subject s = {f, .runnable = ks_runnable_of(f, keys)};
    ks_problem problem = ks_problem_for(s.runnable.abi, (ks_size){40, 40, k, .batch = 2}, 1);
    if (s.runnable.abi->epilogue.has_all_activations)
        problem.activation = KS_ACTIVATION_TANH;
    ks_choose_activation_parameters(&problem, false);
    assert_ok(f, ks_launch_of_kernel(s.runnable.abi, "k", &problem, &f->arena, &s.right, &f->diag));
    s.right.code_object = "k.co";
    const char *text;
    json_t *json = ks_launch_json(&s.right);
    assert_ok(f, ks_json_format(json, &f->arena, &text));
    json_decref(json);
    assert_ok(f, ks_launch_parse(text, strlen(text), "launch", &f->arena, &s.right, &f->diag));
    for (ks_data_kind data = 0; data < KS_DATA_KIND_COUNT; data++)
        assert_string_equal(verdict(&s, &s.right, data), "passed");
    return s;
}

static void expect_wrong(const subject *s, const ks_launch *launch)
{
    for (ks_data_kind data = 0; data < KS_DATA_KIND_COUNT; data++)
        assert_contains(verdict(s, launch, data), "D is wrong");
}

static ks_launch_arg *arg_of(const subject *s, ks_arg_id id)
{
    return &s->right.args.items[ks_abi_arg(s->runnable.abi, id) - s->runnable.abi->args];
}

static void expect_wrong_with(const subject *s, ks_arg_id id, ks_launch_arg change)
{
    ks_launch_arg *arg = arg_of(s, id);
    const ks_launch_arg before = *arg;
    arg->value = change.value;
    arg->slot.is_pointer = change.slot.is_pointer;
    arg->slot.tensor = change.slot.tensor;
    expect_wrong(s, &s->right);
    *arg = before;
}

static void expect_wrong_value(const subject *s, ks_arg_id id, uint64_t value)
{
    expect_wrong_with(s, id, (ks_launch_arg){.value = value});
}

static void expect_wrong_pointer(const subject *s, ks_arg_id id, ks_tensor tensor)
{
    expect_wrong_with(s, id, (ks_launch_arg){.slot = {.is_pointer = true, .tensor = tensor}});
}

static void each_part_of_the_epilogue_counts(void **state)
{
    const subject s = subject_of(*state,
                                 "tile: [32, 32, 64], d: f32, epilogue: {bias: [bf16, f16], "
                                 "activation: all, scale_alpha_vec: true, scale_ab: vector}",
                                 9);
    static const ks_arg_id zeroed[] = {
        KS_ARG_BIAS,     KS_ARG_BATCH_STRIDE_BIAS, KS_ARG_SCALE_ALPHA_VEC,
        KS_ARG_FACTOR_A, KS_ARG_FACTOR_B,          KS_ARG_ACTIVATION};
    for (size_t i = 0; i < KS_COUNTOF(zeroed); i++)
        expect_wrong_value(&s, zeroed[i], 0);
    expect_wrong_value(&s, KS_ARG_BIAS_TYPE, KS_TYPE_F16);
    expect_wrong_pointer(&s, KS_ARG_FACTOR_A, KS_FACTOR_B);
    expect_wrong_pointer(&s, KS_ARG_SCALE_ALPHA_VEC, KS_FACTOR_A);

    /* One part in 2^13 is far beyond the tolerance. */
    for (ks_arg_id id = KS_ARG_ACTIVATION_P; id <= KS_ARG_ACTIVATION_Q; id++)
        expect_wrong_value(&s, id, arg_of(&s, id)->value + 1024);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(each_part_of_the_epilogue_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
