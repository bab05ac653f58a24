/* The LDS, against the published figures that docs/timing.md lists. */
#include "timing/rig.h"

/* The bank time of one instruction whose addresses `setup` leaves in v8. */
static uint32_t bank_cycles(ks_fixture *f, const char *setup, const char *instruction)
{
    const ks_timed timed = ks_rig_time(f, (ks_rig){.setup = setup, .body = instruction});
    const ks_steps *steps = &timed.timeline.waves[0];
    return steps->items[steps->count - 2].bank_cycles;
}

static const char *strided(ks_fixture *f, uint32_t bytes)
{
    return ks_format(f, "v_mul_u32_u24 v8, %u, v0", bytes);
}

/* A digit for each of lanes 0 to 31 names its group. */
static const struct {
    const char *instruction;
    uint32_t stride, banks, cycles;
    const char *groups;
} published[] = {
    {"ds_read_b128 v[12:15], v8", 16, 64, 4, "00001111111100001111000000001111"},
    {"ds_read_b64 v[12:13], v8", 8, 64, 2, "00000000000000000000000000000000"},
    {"ds_read_b96 v[12:14], v8", 16, 32, 8, "00001111222233331111000033332222"},
    {"ds_read_b32 v12, v8", 4, 32, 2, "00000000000000000000000000000000"},
    {"ds_read_u16 v12, v8", 4, 32, 2, "00000000000000000000000000000000"},
    {"ds_write_b32 v8, v4", 4, 32, 2, "00000000000000000000000000000000"},
    {"ds_write_b64 v8, v[4:5]", 8, 32, 4, "00000000000000001111111111111111"},
    {"ds_write_b96 v8, v[4:6]", 16, 32, 8, "00000000111111112222222233333333"},
    {"ds_write_b128 v8, v[4:7]", 16, 32, 8, "00000000111111112222222233333333"},
};

static void consecutive_addresses_take_the_published_cycles(void **state)
{
    for (size_t i = 0; i < KS_COUNTOF(published); i++)
        assert_int_equal(
            bank_cycles(*state, strided(*state, published[i].stride), published[i].instruction),
            published[i].cycles);
}

/* As the hardware was probed: two lanes alone, in one bank. */
static void two_lanes_conflict_only_within_a_group(void **state)
{
    ks_fixture *f = *state;
    for (size_t i = 0; i < KS_COUNTOF(published); i++) {
        for (unsigned a = 1; a < 64; a += 13) {
            for (unsigned b = 2; b < 64; b += 4) {
                const uint64_t lanes = UINT64_C(1) << a | UINT64_C(1) << b;
                const char *setup = ks_format(f, "%s\ns_mov_b32 exec_lo, %u\ns_mov_b32 exec_hi, %u",
                                              strided(f, 4 * published[i].banks), (uint32_t)lanes,
                                              (uint32_t)(lanes >> 32));
                const bool conflicts = a != b && a / 32 == b / 32 &&
                                       published[i].groups[a % 32] == published[i].groups[b % 32];
                assert_int_equal(bank_cycles(f, setup, published[i].instruction),
                                 published[i].cycles + conflicts);
            }
            ks_arena_free(&f->arena);
        }
    }
}

static void only_wide_reads_have_64_banks(void **state)
{
    for (size_t i = 0; i < KS_COUNTOF(published); i++) {
        const char *setup = "v_mul_u32_u24 v8, 128, v0\ns_mov_b64 exec, 3";
        assert_int_equal(bank_cycles(*state, setup, published[i].instruction),
                         published[i].cycles + (published[i].banks == 32));
    }
}

static void transposing_reads_conflict_as_plain_ones_do(void **state)
{
    const char *const reads[] = {"ds_read_b64_tr_b16 v[12:13], v8",
                                 "ds_read_b64_tr_b8 v[12:13], v8"};
    for (size_t i = 0; i < KS_COUNTOF(reads); i++) {
        assert_int_equal(bank_cycles(*state, strided(*state, 8), reads[i]), 2);
        assert_int_equal(bank_cycles(*state, strided(*state, 16), reads[i]), 4);
    }
}

static void lanes_that_read_one_dword_do_not_conflict(void **state)
{
    assert_int_equal(bank_cycles(*state, strided(*state, 0), "ds_read_b128 v[12:15], v8"), 4);
    assert_int_equal(bank_cycles(*state, strided(*state, 2), "ds_read_u16 v12, v8"), 2);
}

static void the_pitch_of_an_operand_tile_decides_its_conflicts(void **state)
{
    static const uint32_t cycles_by_pitch[][2] = {{128, 16}, {144, 8}, {160, 4}};
    for (size_t i = 0; i < KS_COUNTOF(cycles_by_pitch); i++) {
        const char *setup = ks_format(*state,
                                      "v_and_b32 v8, 15, v0\nv_mul_u32_u24 v8, %u, v8\n"
                                      "v_and_b32 v9, 48, v0\nv_add_u32 v8, v8, v9",
                                      cycles_by_pitch[i][0]);
        assert_int_equal(bank_cycles(*state, setup, "ds_read_b128 v[12:15], v8"),
                         cycles_by_pitch[i][1]);
    }
}

static void misaligned_wide_accesses_take_64_cycles(void **state)
{
    assert_int_equal(bank_cycles(*state, "", "ds_read_b128 v[12:15], v3 offset:8"), 64);
    assert_int_equal(bank_cycles(*state, "", "ds_read_b64 v[12:13], v2 offset:4"), 64);
    assert_int_equal(bank_cycles(*state, "", "ds_write_b128 v3, v[4:7] offset:4"), 64);
}

static void reads_follow_one_another_at_the_published_intervals(void **state)
{
    static const struct {
        const char *body;
        uint32_t stride, waves;
        double cycles;
    } cases[] = {
        {"ds_read_b128 v[12:15], v8", 16, 4, 16},
        {"ds_read_b128 v[12:15], v8", 32, 4, 2 * 16},
        {"ds_read_b128 v[12:15], v8", 64, 4, 4 * 16},
        {"ds_read_b128 v[12:15], v8", 128, 4, 8 * 16},
        {"ds_read_b128 v[12:15], v8 offset:4", 16, 4, 256},
        {"ds_read_b128 v[12:15], v8", 16, 1, 8},
        {"ds_read_b64 v[12:13], v8", 8, 4, 8},
    };
    for (size_t i = 0; i < KS_COUNTOF(cases); i++) {
        const ks_rig rig = {.setup = strided(*state, cases[i].stride),
                            .body = cases[i].body,
                            .waves = cases[i].waves};
        assert_cycles(ks_rig_interval(*state, rig), cases[i].cycles);
    }
}

static void simds_0_and_2_share_a_bus(void **state)
{
    ks_rig rig = {.body = "ds_read_b128 v[12:15], v3", .waves = 2};
    assert_cycles(ks_rig_interval(*state, rig), 8);
    rig.waves = 3;
    assert_cycles(ks_rig_interval(*state, rig), 16);
}

static void a_pointer_chase_takes_69_cycles_a_step(void **state)
{
    const ks_rig rig = {.setup = "ds_write_b32 v1, v1",
                        .body = "ds_read_b32 v1, v1\ns_waitcnt lgkmcnt(0)"};
    assert_cycles(ks_rig_interval(*state, rig), 69);
}

static void the_ninth_slow_request_waits_for_the_queue(void **state)
{
    const ks_rig rig = {.body = "ds_read_b128 v[12:15], v3 offset:4", .copies = 9};
    const ks_timed timed = ks_rig_time(*state, rig);
    const ks_step *ninth = &timed.timeline.waves[0].items[timed.timeline.waves[0].count - 2];
    assert_int_equal(ninth[-1].issued - ninth[-8].issued, 7 * 4);
    assert_int_equal(ninth->issued - ninth[-8].issued, 64);
    assert_int_equal(ninth->delay, KS_CAUSE_LDS_QUEUE);
}

static void a_load_to_lds_takes_time_from_the_reads(void **state)
{
    const char *reads = ".rept 8\nds_read_b128 v[12:15], v8\n.endr\n";
    ks_rig rig = {.setup = "v_add_u32 v8, 0x20000, v3", .waves = 4};
    rig.body = ks_format(*state, "%sbuffer_load_dwordx4 v[16:19], v3, s[4:7], 0 offen", reads);
    assert_cycles(ks_rig_interval(*state, rig), 8 * 16);
    rig.body = ks_format(*state, "%sload_lds", reads);
    assert_cycles(ks_rig_interval(*state, rig), 8 * 16 + 4 * 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(consecutive_addresses_take_the_published_cycles),
        KS_TEST(two_lanes_conflict_only_within_a_group),
        KS_TEST(only_wide_reads_have_64_banks),
        KS_TEST(transposing_reads_conflict_as_plain_ones_do),
        KS_TEST(lanes_that_read_one_dword_do_not_conflict),
        KS_TEST(the_pitch_of_an_operand_tile_decides_its_conflicts),
        KS_TEST(misaligned_wide_accesses_take_64_cycles),
        KS_TEST(reads_follow_one_another_at_the_published_intervals),
        KS_TEST(simds_0_and_2_share_a_bus),
        KS_TEST(a_pointer_chase_takes_69_cycles_a_step),
        KS_TEST(the_ninth_slow_request_waits_for_the_queue),
        KS_TEST(a_load_to_lds_takes_time_from_the_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
