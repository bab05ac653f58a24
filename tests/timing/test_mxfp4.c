/* Loops of scaled MFMAs, against what the Gluon tutorials measured for MXFP4. */
#include "timing/rig.h"

#define SCALED(shape, d) \
    "v_mfma_scale_f32_" shape "_f8f6f4 " d ", v[4:7], v[4:7], " d ", v4, v4 cbsz:4 blgp:4\n"

/* Both do the same work, in 64 cycles. */
static const char small_mfmas[] = ".irp d,0,4,8,12\n" SCALED("16x16x128", "a[\\d:\\d+3]") ".endr\n";
static const char large_mfmas[] = ".irp d,0,16\n" SCALED("32x32x64", "a[\\d:\\d+15]") ".endr\n";

#define SECOND_WAVES_RUN_A_STAGE_BEHIND \
    "s_cmp_lt_u32 s2, 4\ns_cbranch_scc1 ahead\ns_barrier\nahead:"

/* A 256x256x256 tile on eight waves, by quadrants. While one wave of a SIMD multiplies a quadrant,
 * the other reads the next half of its A or B and loads a quarter of its share. */
static double eight_waves_busy(ks_fixture *f, const char *mfmas)
{
    static const struct {
        unsigned reads, scale_reads, scale_loads;
    } stages[] = {{8, 1, 1}, {4, 0, 1}, {4, 0, 1}, {8, 2, 0}};

    const char *body = "";
    for (size_t i = 0; i < KS_COUNTOF(stages); i++)
        body =
            ks_format(f,
                      "%s.rept 4\n%s.endr\ns_barrier\n"
                      ".rept %u\nds_read_b128 v[8:11], v3\n.endr\n"
                      ".rept %u\nds_read_b64_tr_b8 v[12:13], v2\n.endr\n"
                      ".rept 2\nbuffer_load_dwordx4 v[16:19], v3, s[4:7], 0 offen\n.endr\n"
                      ".rept %u\nbuffer_load_dword v20, v1, s[4:7], 0 offen\n.endr\n"
                      "s_waitcnt lgkmcnt(0)\ns_barrier\n",
                      body, mfmas, stages[i].reads, stages[i].scale_reads, stages[i].scale_loads);
    const ks_rig rig = {SECOND_WAVES_RUN_A_STAGE_BEHIND, body, .waves = 8, .copies = 2,
                        .trips = 12};
    const ks_profile profile = ks_rig_time(f, rig).profile;
    return profile.bounds[KS_BOUND_MATRIX] / profile.loop_cycles;
}

/* Measured: 0.80 and 0.98. These loops lack the scalar work of the real ones. */
static void eight_waves_are_a_little_busier_than_on_silicon(void **state)
{
    assert_within(eight_waves_busy(*state, small_mfmas), 0.80, 0.86);
    assert_within(eight_waves_busy(*state, large_mfmas), 0.98, 1);
}

/* Of a wave that only reads, on a SIMD whose other wave only multiplies. */
static double read_interval(ks_fixture *f, const char *mfmas)
{
    enum { READS = 40 };
    const char *setup = ks_format(f,
                                  "s_cmp_lt_u32 s2, 4\ns_cbranch_scc0 reader\n"
                                  ".rept 64\n%s.endr\ns_endpgm\nreader:",
                                  mfmas);
    const ks_rig rig = {setup, "ds_read_b128 v[8:11], v3", .waves = 8, .copies = 64};
    const ks_steps steps = ks_rig_time(f, rig).timeline.waves[4];
    const ks_step *last = &steps.items[steps.count - 2];
    return (double)(last->issued - last[-READS].issued) / (double)READS;
}

static void two_simds_that_have_the_same_free_slot_take_turns_to_read(void **state)
{
    assert_cycles(read_interval(*state, small_mfmas), 32);
    assert_cycles(read_interval(*state, large_mfmas), 16);
    assert_cycles(read_interval(*state, "mfma\nmfma\nmfma\nmfma\n"), 16);
}

/* Its next MFMA waits for the read, which puts the two SIMDs out of step for good. */
static void a_lone_wave_reads_in_every_free_slot(void **state)
{
    const char *body =
        ".irp d,0,4,8,12\n" SCALED("16x16x128", "a[\\d:\\d+3]") "ds_read_b128 v[8:11], v3\n.endr";
    assert_cycles(ks_rig_interval(*state, (ks_rig){.body = body, .waves = 4}), 64);
}

static void a_chain_loads_its_scales_while_it_waits_for_its_sum(void **state)
{
    assert_cycles(ks_rig_interval(*state, (ks_rig){.body = SCALED("16x16x128", "a[0:3]")}), 18);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(eight_waves_are_a_little_busier_than_on_silicon),
        KS_TEST(two_simds_that_have_the_same_free_slot_take_turns_to_read),
        KS_TEST(a_lone_wave_reads_in_every_free_slot),
        KS_TEST(a_chain_loads_its_scales_while_it_waits_for_its_sum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
