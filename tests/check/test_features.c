/* For each feature, a launch file passes as written, and fails if kernel and checker differ in that
 * feature alone. */
#include <string.h>

#include "check/activation.h"
#include "check/check.h"
#include "runnable.h"
#include "runtime/args.h"
#include "stages.h"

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

static void a_neighbouring_format_is_told_apart(void **state)
{
    static const struct {
        const char *types;
        ks_type other;
    } cases[] = {
        {"a: fp8, b: fp4", KS_TYPE_BF8},       {"a: bf6, b: bf8", KS_TYPE_FP6},
        {"a: mxfp6, b: mxfp4", KS_TYPE_MXBF6}, {"a: mxbf8, b: fp6", KS_TYPE_MXFP8},
        {"a: mxfp4, b: mxfp8", KS_TYPE_FP4},
    };
    for (size_t i = 0; i < KS_COUNTOF(cases); i++) {
        subject s =
            subject_of(*state, ks_format(*state, "%s, tile: [32, 32, 128]", cases[i].types), 160);
        s.right.buffers[KS_A].type = cases[i].other;
        expect_wrong(&s, &s.right);
    }
}

/* The checker stores the tensor with two bits of an index exchanged, which the kernel cannot know.
 */
static ks_launch with_pairs_crossed(ks_fixture *f, ks_launch launch, ks_tensor tensor,
                                    uint32_t axis)
{
    ks_launch_buffer *buffer = &launch.buffers[tensor];
    const ks_stride before = buffer->layout.stride[axis];
    const ks_digit first = before.digits[0];
    ks_stride *stride = &buffer->layout.stride[axis];
    *stride = (ks_stride){
        before.digit_count + 2,
        {{2, 2 * first.stride}, {2, first.stride}, {first.extent / 4, 4 * first.stride}}};
    memcpy(&stride->digits[3], &before.digits[1], (before.digit_count - 1) * sizeof first);
    assert_ok(f, ks_buffer_prepare(buffer, tensor, &launch.problem.size, KS_NOWHERE, &f->diag));
    return launch;
}

static void a_wrong_order_of_rows_or_of_k_shows_in_every_layout(void **state)
{
    static const char *const kernels[] = {
        "a: f16, layout: NT, tile: [32, 32, 64]",
        "a: fp4, swizzle: [a], tile: [32, 32, 128]",
        "a: mxfp8, b: mxbf8, layout: NN, tile: [32, 32, 128]",
        "a: mxfp4, b: mxbf6, tile: [32, 32, 128]",
        "a: mxfp4, swizzle: [b], scale_layout: swizzled, tile: [64, 64, 256]",
    };
    static const ks_tensor inputs[] = {KS_A, KS_B, KS_SCALE_A, KS_SCALE_B};
    for (size_t i = 0; i < KS_COUNTOF(kernels); i++) {
        const subject s = subject_of(*state, kernels[i], 384);
        for (size_t j = 0; j < 2 * KS_COUNTOF(inputs); j++) {
            if (!s.right.buffers[inputs[j / 2]].present)
                continue;
            const ks_launch crossed = with_pairs_crossed(*state, s.right, inputs[j / 2], j % 2);
            expect_wrong(&s, &crossed);
        }
    }
}

/* With the same mistake on both sides, equal or merely opposed scales would cancel. */
static void scales_that_are_wrong_on_both_sides_do_not_cancel(void **state)
{
    const subject s = subject_of(*state, "a: mxfp4, tile: [32, 32, 128]", 128);
    ks_launch crossed = with_pairs_crossed(*state, s.right, KS_SCALE_A, KS_COLUMN);
    crossed = with_pairs_crossed(*state, crossed, KS_SCALE_B, KS_COLUMN);
    expect_wrong(&s, &crossed);
    arg_of(&s, KS_ARG_SCALE_B)->slot.tensor = KS_SCALE_A;
    expect_wrong_pointer(&s, KS_ARG_SCALE_A, KS_SCALE_B);
}

/* One block too many is zeros in a swizzled operand, so only the scales' padding can show it. */
static void a_scale_from_the_padding_is_nan(void **state)
{
    const subject s = subject_of(
        *state, "a: mxfp4, swizzle: [a, b], scale_layout: swizzled, tile: [64, 64, 256]", 32);
    arg_of(&s, KS_ARG_K)->value = 64;
    assert_contains(verdict(&s, &s.right, KS_DATA_EXACT), "nan");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(each_part_of_the_epilogue_counts),
        KS_TEST(a_neighbouring_format_is_told_apart),
        KS_TEST(a_wrong_order_of_rows_or_of_k_shows_in_every_layout),
        KS_TEST(scales_that_are_wrong_on_both_sides_do_not_cancel),
        KS_TEST(a_scale_from_the_padding_is_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
