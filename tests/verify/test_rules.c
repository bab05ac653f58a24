/* Each rule of the verifier, on small listings that are written out here. */
#include <string.h>

#include "verify/edits.h"

/* Four waves, with one accumulator each, and one LDS buffer. */
static const char plain[] = "ksynth listing 1\n"
                            "spec:\n"
                            "  {target: gfx950, a: bf16, tile: [32, 32, 32], waves: [2, 2],\n"
                            "   prefetch: 0}\n"
                            "lds_buffers: 1\n"
                            "preloop:\n"
                            "  Zero m=0 n=0\n"
                            "  Skip to tail if left <= 0\n"
                            "mainloop:\n"
                            "  GRDest a part=0\n" /* line 10 */
                            "  GR a part=0 iter=i+0\n"
                            "  GRDest b part=0\n"
                            "  GR b part=0 iter=i+0\n"
                            "  GRPtrInc a lo\n"
                            "  GRPtrInc a hi\n"
                            "  GRPtrInc b lo\n"
                            "  GRPtrInc b hi\n"
                            "  Wait vm=0\n"
                            "  Sync # loaded\n"
                            "  LR a tile=0 k=0 iter=i+0 to=v[8:11]\n" /* line 20 */
                            "  LR b tile=0 k=0 iter=i+0 to=v[12:15]\n"
                            "  Wait lds=0\n"
                            "  Sync # read\n"
                            "  MFMA m=0 n=0 k=0 a=v[8:11] b=v[12:15]\n"
                            "  Loop count\n"
                            "  Loop to mainloop while left > 0\n"
                            "tail:\n"
                            "  Skip to end if rest <= 0\n"
                            "  GRClamp a\n"
                            "  GRClamp b\n" /* line 30 */
                            "  GRDest a part=0 # tail\n"
                            "  GR a part=0 iter=i+0\n"
                            "  GRDest b part=0\n"
                            "  GR b part=0 iter=i+0\n"
                            "  GRLast a to=v[8:11]\n"
                            "  GRLast b to=v[12:15]\n"
                            "  Wait vm=0\n"
                            "  Sync # clamped\n"
                            "  Patch a from=v[8:11]\n"
                            "  Patch b from=v[12:15]\n" /* line 40 */
                            "  Wait lds=0\n"
                            "  Sync # patched\n"
                            "  LR a tile=0 k=0 iter=i+0 to=v[8:11]\n"
                            "  LR b tile=0 k=0 iter=i+0 to=v[12:15]\n"
                            "  MaskInit a k=0 to=v[16:19]\n"
                            "  Wait lds=0 # tail\n"
                            "  Mask a tile=0 k=0 pair=0 in=v[8:11] with=v[16:19]\n"
                            "  Mask a tile=0 k=0 pair=1 in=v[8:11] with=v[16:19]\n"
                            "  Mask b tile=0 k=0 pair=0 in=v[12:15] with=v[16:19]\n"
                            "  Mask b tile=0 k=0 pair=1 in=v[12:15] with=v[16:19]\n" /* line 50 */
                            "  MFMA m=0 n=0 k=0 a=v[8:11] b=v[12:15] # tail\n";

static void a_plain_loop_is_proved(void **state)
{
    assert_ok(*state, ks_verify_text(*state, plain, NULL));
}

static void a_counterexample_has_k_and_the_ops_with_their_lines(void **state)
{
    ks_fixture *f = *state;
    ks_counterexample found;
    assert_int_equal(ks_verify_text(f, ks_replaced(f, plain, "Wait vm=0", "Wait vm=1"), &found),
                     KS_ERR_SCHEDULE);
    assert_string_equal(f->diag.message,
                        "with K = 32, the LR on line 21 reads LDS that the GR on line 13 may still "
                        "be writing: Wait vm=0 here would cover it");
    assert_string_equal(f->diag.file, "x.sched");
    assert_int_equal(f->diag.line, 21);
    assert_int_equal(found.k, 32);
    assert_int_equal(found.rule, KS_RULE_EARLY_READ);
    assert_int_equal(found.op_count, 2);
    assert_int_equal(found.ops[0].line, 21);
    assert_string_equal(found.ops[0].text, "LR b tile=0 k=0 iter=i+0 to=v[12:15]");
    assert_int_equal(found.ops[1].line, 13);
    assert_string_equal(found.ops[1].text, "GR b part=0 iter=i+0");
}

static const ks_edit wrong_edits[] = {
    {"Sync # loaded", "", KS_RULE_EARLY_READ,
     "K = 32, the LR on line 20 reads LDS that the GR on line 11 may still be writing in another"},
    {"Sync # read", "", KS_RULE_EARLY_WRITE,
     "K = 33, the GR on line 32 overwrites LDS that the LR on line 20 may still be reading in"},
    {"Wait vm=0\n  Sync # loaded", "Sync\nWait vm=0", KS_RULE_EARLY_READ, "K = 32,"},
    {"Wait vm=0", "Wait vm=63", KS_RULE_EARLY_READ, "K = 32,"},
    {"Sync # clamped", "", KS_RULE_EARLY_WRITE, "K = 1, the Patch on line 39 overwrites"},
    {"Sync # patched", "", KS_RULE_EARLY_READ, "K = 1, the LR on line 43 reads LDS that the Patch"},
    {"Wait lds=0", "Wait lds=1", KS_RULE_PENDING_REGISTER,
     "K = 32, the MFMA on line 24 uses registers that the LR on line 21 may still be writing"},
    {"Wait lds=0 # tail", "", KS_RULE_PENDING_REGISTER, "K = 1, the Mask on line 47"},
    {"MaskInit a k=0 to=v[16:19]", "MaskInit a k=0 to=v[8:11]", KS_RULE_PENDING_REGISTER,
     "K = 1, the MaskInit on line 45"},
    {"b=v[12:15] # tail", "b=v[12:15]\nLR a tile=0 k=0 iter=i+0 to=v[8:11]", KS_RULE_PENDING_AT_END,
     "K = 1, at the end the LR on line 52 may still be pending"},
    {"GRClamp b", "", KS_RULE_PAST_K, "K = 1, the GR on line 34 loads all of iteration 0"},
    {"Skip to tail if left <= 0", "", KS_RULE_PAST_K,
     "K = 0, the GR on line 11 loads iteration 0, which does not exist"},
    {"Skip to end if rest <= 0", "", KS_RULE_PAST_K, "K = 0, the GR on line 32"},
    {"GRDest a part=0", "", KS_RULE_POINTER, "K = 32, the GR on line 11 has no GRDest"},
    {"b=v[12:15] # tail", "b=v[12:15]\nSync\nGR b part=0 iter=i+0", KS_RULE_PENDING_AT_END,
     "K = 1, at the end the GR on line 53"},
    {"GRDest b part=0", "", KS_RULE_EARLY_WRITE, "K = 32, the GR on line 13 overwrites"},
    {"GRPtrInc b hi", "", KS_RULE_CONDITION_CODE,
     "K = 33, the GR on line 34 uses its global pointer, but the GRPtrInc on line 16 advanced"},
    {"GRPtrInc a hi\n  GRPtrInc b lo", "GRPtrInc b lo\nGRPtrInc a hi", KS_RULE_CONDITION_CODE,
     "K = 33, the GR on line 32 uses its global pointer, but the GRPtrInc on line 16 did not find"},
    {"GRPtrInc a lo", "GRPtrInc a lo\nGRPtrInc a lo", KS_RULE_CONDITION_CODE, "K = 33,"},
    {"Loop count", "Loop count\nGRDest a part=0", KS_RULE_CONDITION_CODE,
     "K = 32, the Loop on line 27 branches on the condition code of the GRDest on line 26"},
    {"GRPtrInc b lo\n  GRPtrInc b hi", "\n", KS_RULE_OPERAND,
     "K = 33, the MFMA on line 51 uses its B operand, but the GRClamp on line 30 cut a whole"},
    {"a=v[8:11] b=v[12:15]", "a=v[12:15] b=v[8:11]", KS_RULE_OPERAND,
     "K = 32, the MFMA on line 24 finds tile 0 of B in its A operand"},
    {"a=v[8:11] b=v[12:15]", "a=v[16:19] b=v[12:15]", KS_RULE_OPERAND, "hold no fragment"},
    {"GR a part=0 iter=i+0", "", KS_RULE_OPERAND, "line 20 read a buffer that no GR had filled"},
    {"Mask b tile=0 k=0 pair=1 in=v[12:15] with=v[16:19]", "", KS_RULE_MASK,
     "K = 1, the MFMA on line 51 uses slice 0 of iteration 0, where K ends after 1 of 32 elements, "
     "but register 2 of its B operand is not masked"},
    {"MaskInit a k=0 to=v[16:19]", "", KS_RULE_MASK, "registers that held no mask"},
    {"Patch a from=v[8:11]", "", KS_RULE_LAST_ELEMENT, "K = 1, the MFMA on line 51 uses its A"},
    {"Patch a from=v[8:11]", "Patch a from=v[12:15]", KS_RULE_LAST_ELEMENT, "a GRLast of A"},
    {"Zero m=0 n=0", "", KS_RULE_SUM, "K = 0, at the end accumulator m=0 n=0 has not been cleared"},
    {"Loop count", "Zero m=0 n=0\nLoop count", KS_RULE_SUM, "K = 32, the Zero on line 25 throws"},
    {"Loop count", "MFMA m=0 n=0 k=0 a=v[8:11] b=v[12:15]\nLoop count", KS_RULE_SUM,
     "K = 32, the MFMA on line 25 adds slice 0 of iteration 0 a second time"},
    {"if rest <= 0", "if rest <= 1", KS_RULE_SUM,
     "K = 1, at the end accumulator m=0 n=0 lacks slice 0 of iteration 0"},
    {"tail:",
     "tail:\nSkip to end if left > 0\ntail:\nLoop count\nLoop to tail.1 while left > 0\ntail:",
     KS_RULE_RUNAWAY, "K = 0, the Loop on line 31 never ends"},
    {"GR b part=0 iter=i+0", "GR b part=0 iter=i+1", KS_RULE_STATED,
     "K = 32, the GR on line 13 loads iteration 0, but states i+1"},
    {"LR a tile=0 k=0 iter=i+0", "LR a tile=0 k=0 iter=i+1", KS_RULE_STATED, "K = 32,"},
};

static void each_wrong_edit_is_refuted_at_its_smallest_k(void **state)
{
    ks_assert_edits(*state, plain, wrong_edits, KS_COUNTOF(wrong_edits));
}

static void a_wrong_result_is_reported_before_a_wrong_statement(void **state)
{
    ks_fixture *f = *state;
    const char *text = ks_replaced(f, plain, "GR b part=0 iter=i+0", "GR b part=0 iter=i+1");
    ks_assert_refuted(f, ks_replaced(f, text, "Sync # read", ""), KS_RULE_EARLY_WRITE, "K = 33,");
}

static void a_single_wave_needs_waits_but_no_sync(void **state)
{
    ks_fixture *f = *state;
    const char *text =
        ks_replaced(f, plain, "[32, 32, 32], waves: [2, 2]", "[16, 16, 32], waves: [1, 1]");
    while (strstr(text, "Sync"))
        text = ks_replaced(f, text, "Sync", "");
    assert_ok(f, ks_verify_text(f, text, NULL));
    assert_ok(f, ks_verify_text(f, ks_replaced(f, text, "Wait lds=0\n   # patched", ""), NULL));
    ks_assert_refuted(f, ks_replaced(f, text, "Wait vm=0", ""), KS_RULE_EARLY_READ, "K = 32,");
}

static void a_fault_on_a_path_for_one_rest_is_found(void **state)
{
    ks_fixture *f = *state;
    const char *text = ks_replaced(f, plain, "Patch a from=v[8:11]",
                                   "Skip to tail.1 if rest <= 21\nSkip to tail.2\ntail:\n"
                                   "Patch a from=v[8:11]\ntail:");
    ks_assert_refuted(f, text, KS_RULE_LAST_ELEMENT, "K = 23,");
}

static void a_fault_that_takes_many_iterations_is_found(void **state)
{
    ks_fixture *f = *state;
    ks_assert_refuted(
        f, ks_replaced(f, plain, "Zero m=0 n=0", "Zero m=0 n=0\nSkip to end if left > 99"),
        KS_RULE_SUM, "K = 3200,");
    ks_assert_refuted(f,
                      ks_replaced(f, plain, "Loop count", "Skip to end if left > 99\nLoop count"),
                      KS_RULE_SUM, "K = 3200,");
}

/* No threshold hints at this K: only the state tells the search to go on. The read pointer's step
 * is prepared only once, which is right until a ring of eight buffers wraps. */
static void the_search_goes_on_until_the_state_repeats(void **state)
{
    ks_fixture *f = *state;
    const char *text = ks_replaced(f, plain, "lds_buffers: 1", "lds_buffers: 8");
    text = ks_replaced(f, text, "preloop:", "preloop:\nRingStep b lr lo\nRingStep b lr hi");
    text = ks_replaced(
        f, text, "Loop count",
        "RingStep b gr lo\nRingStep b gr hi\nGRLDSwap b\nLRSwap b pointer=0\nLoop count");
    ks_assert_refuted(f, text, KS_RULE_POINTER, "K = 257, the LR");
}

static void a_counter_at_its_maximum_waits_for_nothing(void **state)
{
    ks_fixture *f = *state;
    const char *text = plain;
    for (int i = 0; i < 15; i++)
        text =
            ks_replaced(f, text, "Wait lds=0", "LR a tile=0 k=0 iter=i+0 to=v[16:19]\nWait lds=0");
    text = ks_replaced(f, text, "Wait lds=0\n  Sync # read", "Wait lds=14");
    text = ks_replaced(f, text, "Loop count", "Wait lds=0\nSync\nLoop count");
    assert_ok(f, ks_verify_text(f, text, NULL));
    ks_assert_refuted(f, ks_replaced(f, text, "lds=14", "lds=15"), KS_RULE_PENDING_REGISTER,
                      "Wait lds=14 here would cover it");
}

static void a_wrong_mask_shows_once_k_reaches_its_half(void **state)
{
    ks_fixture *f = *state;
    const char *text = ks_replaced(f, plain, "tile: [32, 32, 32]", "tile: [32, 32, 64]");
    text = ks_replaced(f, text, "MaskInit a k=0", "MaskInit a k=1 to=v[20:23]\nMaskInit a k=0");
    text =
        ks_replaced(f, text, "pair=1 in=v[8:11] with=v[16:19]", "pair=1 in=v[8:11] with=v[20:23]");
    ks_assert_refuted(f, text, KS_RULE_MASK, "K = 5,");
}

static void a_loop_that_does_not_settle_is_not_called_proved(void **state)
{
    ks_fixture *f = *state;
    const char *text =
        ks_replaced(f, plain, "Zero m=0 n=0", "Zero m=0 n=0\nSkip to end if left > 99999");
    assert_int_equal(ks_verify_text(f, text, NULL), KS_ERR_LIMIT);
    assert_contains(f->diag.message, "not proved");
}

static void a_write_pointer_that_leaves_the_read_pointer_behind_is_refuted(void **state)
{
    ks_fixture *f = *state;
    const char *text = ks_replaced(f, plain, "lds_buffers: 1", "lds_buffers: 2");
    text = ks_replaced(f, text, "Loop count", "GRLDSwap a\nLRSwap a pointer=0\nLoop count");
    assert_ok(f, ks_verify_text(f, text, NULL));
    ks_assert_refuted(f, ks_replaced(f, text, "LRSwap a pointer=0", ""), KS_RULE_OPERAND,
                      "K = 33,");
}

static void a_ring_of_three_needs_its_steps(void **state)
{
    ks_fixture *f = *state;
    const char *steps = "RingStep a gr lo\nRingStep a gr hi\n";
    const char *text = ks_replaced(f, plain, "lds_buffers: 1", "lds_buffers: 3");
    text = ks_replaced(f, text, "Loop count",
                       "RingStep a gr lo\nRingStep a gr hi\nGRLDSwap a\n"
                       "RingStep a lr lo\nRingStep a lr hi\nLRSwap a pointer=0\nLoop count");
    assert_ok(f, ks_verify_text(f, text, NULL));

    text = ks_replaced(f, text, steps, "");
    ks_assert_refuted(f, text, KS_RULE_POINTER, "no RingStep had prepared");
    /* A step that is prepared only once is right until the ring wraps. */
    text = ks_replaced(f, text, "preloop:\n", ks_replaced(f, steps, "", "preloop:\n"));
    ks_assert_refuted(f, text, KS_RULE_POINTER, "K = 97,");
    assert_contains(f->diag.message, "moved to buffer 3 of a ring of 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(a_plain_loop_is_proved),
        KS_TEST(a_counterexample_has_k_and_the_ops_with_their_lines),
        KS_TEST(each_wrong_edit_is_refuted_at_its_smallest_k),
        KS_TEST(a_wrong_result_is_reported_before_a_wrong_statement),
        KS_TEST(a_single_wave_needs_waits_but_no_sync),
        KS_TEST(a_fault_on_a_path_for_one_rest_is_found),
        KS_TEST(a_fault_that_takes_many_iterations_is_found),
        KS_TEST(the_search_goes_on_until_the_state_repeats),
        KS_TEST(a_counter_at_its_maximum_waits_for_nothing),
        KS_TEST(a_wrong_mask_shows_once_k_reaches_its_half),
        KS_TEST(a_loop_that_does_not_settle_is_not_called_proved),
        KS_TEST(a_write_pointer_that_leaves_the_read_pointer_behind_is_refuted),
        KS_TEST(a_ring_of_three_needs_its_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
