/* How the other ops of a mainloop lie among its MFMAs. */
#include "stages.h"

enum { TRIPS = 6, MAX_LOADS = 64 * TRIPS };

typedef struct shape {
    uint32_t mfmas, others;              /* in one trip */
    uint32_t longest_gap, gaps_of_three; /* other ops between two MFMAs; three or more */
    uint32_t load_spacing, load_lead;    /* the fewest MFMAs between loads, and up to their Wait */
} shape;

static void measure_gaps(const ks_op *ops, uint32_t count, shape *s)
{
    uint32_t gap = 0;
    for (uint32_t i = 0; i < 2 * count; i++) {
        bool is_mfma = ops[i % count].kind == KS_OP_MFMA;
        if (is_mfma && i >= count) {
            s->mfmas++;
            s->longest_gap = KS_MAX(s->longest_gap, gap);
            s->gaps_of_three += gap >= 3;
        }
        gap = is_mfma ? 0 : gap + 1;
    }
    s->others = count - s->mfmas;
}

static void measure_loads(const ks_op *ops, uint32_t count, shape *s)
{
    uint32_t issued_at[MAX_LOADS];
    uint32_t issued = 0;
    uint32_t retired = 0;
    for (uint32_t i = 0, now = 0; i < TRIPS * count; i++) {
        const ks_op *op = &ops[i % count];
        now += op->kind == KS_OP_MFMA;
        if (ks_op_table[op->kind].counter == KS_COUNTER_VM) {
            if (issued)
                s->load_spacing = KS_MIN(s->load_spacing, now - issued_at[issued - 1]);
            issued_at[issued++] = now;
        }
        for (; op->kind == KS_OP_WAIT && issued - retired > op->pending[KS_COUNTER_VM]; retired++)
            s->load_lead = KS_MIN(s->load_lead, now - issued_at[retired]);
    }
    assert_true(retired > 0);
}

static shape shape_of(const ks_schedule *schedule)
{
    const ks_block *loop = ks_mainloop_of(schedule);
    shape s = {.load_spacing = UINT32_MAX, .load_lead = UINT32_MAX};
    measure_gaps(&schedule->ops.items[loop->first], loop->count, &s);
    measure_loads(&schedule->ops.items[loop->first], loop->count, &s);
    return s;
}

static void the_256x256_loop_hides_everything_behind_its_mfmas(void **state)
{
    shape s = shape_of(ks_scheduled(*state, "tile: [256, 256, 64]"));
    print_message("%u others on %u MFMAs, gaps up to %u, loads %u apart and %u ahead\n", s.others,
                  s.mfmas, s.longest_gap, s.load_spacing, s.load_lead);
    assert_int_equal(s.mfmas, 128);
    assert_between(s.others, 0, 91);
    assert_between(s.longest_gap, 0, 3);
    assert_between(s.gaps_of_three, 0, 4);
    assert_between(s.load_spacing, 4, 128);
    assert_between(s.load_lead, 64, 256);
}

static void the_mxfp4_loop_has_few_other_ops_and_spreads_them(void **state)
{
    shape s = shape_of(ks_scheduled(
        *state, "a: mxfp4, tile: [256, 256, 256], swizzle: [b], scale_layout: swizzled"));
    assert_int_equal(s.mfmas, 128);
    assert_between(s.others, 0, 99);
    assert_int_equal(s.gaps_of_three, 0);
}

static void other_large_tiles_leave_no_long_gap(void **state)
{
    static const char *const kernels[] = {
        "tile: [320, 320, 64], waves: [2, 2]", "tile: [384, 256, 64], waves: [2, 2]",
        "tile: [128, 192, 64], waves: [2, 2]", "tile: [256, 96, 64], waves: [2, 2]",
        "tile: [208, 256, 64], waves: [1, 4]", "tile: [256, 240, 64], waves: [4, 1]",
        "tile: [160, 288, 64], waves: [2, 2]", "tile: [256, 256, 32], waves: [2, 2]",
    };
    for (size_t i = 0; i < KS_COUNTOF(kernels); i++)
        assert_between(shape_of(ks_scheduled(*state, kernels[i])).longest_gap, 0, 3);
}

static void a_tight_register_budget_is_kept_without_long_gaps(void **state)
{
    static const uint32_t budgets[] = {512, 400, 352};
    ks_fixture *f = *state;
    for (size_t i = 0; i < KS_COUNTOF(budgets); i++) {
        const ks_schedule *schedule =
            ks_scheduled(f, ks_format(f, "tile: [256, 256, 64], waves: [2, 2], limits: {vgprs: %u}",
                                      budgets[i]));
        assert_between(ks_lowered(f, schedule).vgprs, 256, budgets[i]);
        assert_between(shape_of(schedule).longest_gap, 0, 3);
    }
}

static void waves_per_simd_is_met(void **state)
{
    ks_fixture *f = *state;
    for (uint32_t waves = 1; waves <= 4; waves++) {
        const char *keys = ks_format(
            f, "tile: [128, 128, 32], waves: [2, 2], limits: {waves_per_simd: %u}", waves);
        ks_emitted emitted = ks_lowered(f, ks_scheduled(f, keys));
        assert_between(emitted.waves_per_simd, waves, 8);
        assert_between(emitted.vgprs, 64, 512 / waves);
    }
}

static void a_lone_wave_needs_no_barrier(void **state)
{
    const ks_schedule *schedule = ks_scheduled(*state, "tile: [64, 64, 64], waves: [1, 1]");
    for (size_t id = 0; id < schedule->ops.count; id++)
        assert_int_not_equal(schedule->ops.items[id].kind, KS_OP_SYNC);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(the_256x256_loop_hides_everything_behind_its_mfmas),
        KS_TEST(the_mxfp4_loop_has_few_other_ops_and_spreads_them),
        KS_TEST(other_large_tiles_leave_no_long_gap),
        KS_TEST(a_tight_register_budget_is_kept_without_long_gaps),
        KS_TEST(waves_per_simd_is_met),
        KS_TEST(a_lone_wave_needs_no_barrier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
