/* For each rule, kernels that break it and their fixed twins. */
#include <string.h>

#include "sim/rig.h"

/* The kernel is `text` with its "@" replaced by `flaw`, or by `fix`. */
typedef struct twins {
    const char *text, *flaw, *fix;
    const char *conflict; /* how the conflicting instruction starts, if there is one */
    uint32_t waves;
} twins;

static const char *fill_in(ks_fixture *f, const char *text, const char *part)
{
    const int before = (int)strcspn(text, "@");
    return ks_rig_format(f, "%.*s%s%s", before, text, part, text + before + 1);
}

static void check_twins(ks_fixture *f, const char *rule, const twins *cases, size_t count)
{
    for (const twins *pair = cases; pair < cases + count; pair++) {
        ks_rig rig = {.waves = pair->waves, .launch.max_wave_instructions = 100000};
        ks_rig_passes(f, &rig, fill_in(f, pair->text, pair->fix));
        ks_rig_breaks(f, &rig, fill_in(f, pair->text, pair->flaw), rule);
        assert_non_null(rig.report.error.site.text);
        if (pair->conflict)
            assert_contains(rig.report.error.conflict.text, pair->conflict);
        else
            assert_null(rig.report.error.conflict.text);
    }
}

#define RULE(test, rule, ...)                                \
    static void test(void **state)                           \
    {                                                        \
        static const twins cases[] = {__VA_ARGS__};          \
        check_twins(*state, rule, cases, KS_COUNTOF(cases)); \
    }

#define LOAD(v) "buffer_load_dword " v ", v1, s[4:7], 0 offen;"
#define STORE(v) "buffer_store_dword " v ", v1, s[8:11], 0 offen;"
#define TO_LDS "s_mov_b32 m0, 0; s_nop 0; buffer_load_dwordx4 v2, s[4:7], 0 offen lds;"
#define LANE_OFFSET "v_and_b32 v2, 0x3f0, v2;" /* the same in every wave */
#define READ "ds_read_b128 v[4:7], v2;"
#define IN_WAVE(n, code) "s_cmp_eq_u32 s3, " #n "; s_cbranch_scc0 1f;" code "; 1:;"
#define VM0 "s_waitcnt vmcnt(0);"
#define LGKM0 "s_waitcnt lgkmcnt(0);"
#define TIMES(n, code) ".rept " #n ";" code ".endr;"

// clang-format off
RULE(a_register_is_not_touched_before_its_load_is_waited_for, "use-before-wait",
    {LOAD("v4") "@ v_mov_b32 v5, v4", "", VM0, "buffer_load_dword v4", 1},
    {LOAD("v4") "@ v_mov_b32 v4, 0", LGKM0, VM0, "buffer_load_dword v4", 1},
    {LOAD("v4") LOAD("v5") "s_waitcnt vmcnt(@); v_mov_b32 v6, v4", "2", "1", "dword v4", 1},
    {LOAD("v4") LOAD("v5") "s_waitcnt vmcnt(1); v_mov_b32 v6, @", "v5", "v4", "dword v5", 1},
    {LOAD("v4") STORE("v0") "s_waitcnt vmcnt(@); v_mov_b32 v6, v4", "2", "1", "dword v4", 1},
    {LOAD("v4") LOAD("v4") "s_waitcnt vmcnt(@); v_mov_b32 v6, v4", "1", "0", "dword v4", 1},
    {LOAD("v4") "@ ds_read_b32 v4, v1", "", VM0, "buffer_load", 1},
    {LOAD("a4") "@" STORE("a4"), "s_barrier;", VM0, "buffer_load", 1},
    {LOAD("v4") TIMES(70, LOAD("v5")) "s_waitcnt vmcnt(@); v_mov_b32 v6, v4", "63", "62", "v4", 1},
    {READ "@ v_mov_b32 v8, v7", VM0, LGKM0, "ds_read", 1},
    {READ TIMES(20, "ds_read_b32 v8, v1;") "s_waitcnt lgkmcnt(@); v_mov_b32 v9, v4", "15", "14",
     "ds_read_b128", 1},
    /* Scalar loads overtake each other, and LDS operations. */
    {"s_load_dword s20, s[0:1], 0; s_load_dword s21, s[0:1], 4; s_waitcnt lgkmcnt(@);"
     "s_mov_b32 s22, s20", "1", "0", "s_load_dword s20", 1},
    {"s_load_dword s20, s[0:1], 0; @ s_load_dword s20, s[0:1], 4", "", LGKM0, "s_load", 1},
    {READ "s_load_dword s20, s[0:1], 0; s_waitcnt lgkmcnt(@); v_mov_b32 v8, v4", "1", "0",
     "ds_read", 1})

RULE(one_wave_does_not_race_with_its_loads_to_lds, "lds-race",
    {TO_LDS "@" READ, LGKM0 "s_barrier;", VM0, "buffer_load", 1},
    {TO_LDS LOAD("v8") "s_waitcnt vmcnt(@);" READ, "2", "1", "lds", 1},
    {READ "@" TO_LDS, VM0, LGKM0, "ds_read", 1},
    {TO_LDS "@ ds_write_b16 v2, v0 offset:6", "", VM0, "buffer_load", 1},
    {"ds_write_b16 v2, v0 offset:6; @" TO_LDS, "", LGKM0, "ds_write", 1},
    {TO_LDS "ds_read_b32 v4, v1 offset:@", "772", "1024", "buffer_load", 1},
    {TO_LDS VM0 TO_LDS "@" READ, "", VM0, "buffer_load", 1})

/* Whichever of the two waves happens to run first. */
#define BOTH_WAYS(first, second, flaw, fix, conflict)                                  \
    {LANE_OFFSET IN_WAVE(0, first) "@" IN_WAVE(1, second), flaw, fix, conflict, 2}, \
    {LANE_OFFSET IN_WAVE(1, first) "@" IN_WAVE(0, second), flaw, fix, conflict, 2}

RULE(waves_need_a_wait_and_then_a_barrier, "lds-race",
    BOTH_WAYS(TO_LDS, READ, VM0, VM0 "s_barrier;", ""),
    BOTH_WAYS(TO_LDS, READ, "s_barrier;", VM0 "s_barrier;", "buffer_load"),
    BOTH_WAYS(TO_LDS, READ, "s_barrier;" VM0, VM0 "s_barrier;", "buffer_load"),
    BOTH_WAYS(TO_LDS, READ, "s_barrier; s_barrier;", "s_barrier;" VM0 "s_barrier;", "buffer_load"),
    BOTH_WAYS(READ, TO_LDS, LGKM0, LGKM0 "s_barrier;", ""),
    BOTH_WAYS(READ, TO_LDS, VM0 "s_barrier;", LGKM0 "s_barrier;", "ds_read"),
    BOTH_WAYS("ds_write_b32 v2, v0", READ, "s_barrier;", LGKM0 "s_barrier;", "ds_write"),
    BOTH_WAYS("ds_write_b8 v2, v0 offset:15", TO_LDS, LGKM0, LGKM0 "s_barrier;", ""),
    /* Every reader counts, not just the last. */
    {LANE_OFFSET READ IN_WAVE(@, LGKM0) "s_barrier;" IN_WAVE(1, LGKM0 TO_LDS), "1", "0", "ds_read", 2})

RULE(races_are_found_byte_by_byte, "lds-race",
    {LANE_OFFSET IN_WAVE(0, "ds_write_b16 v2, v0 offset:2") IN_WAVE(1, "ds_write_b16 v2, v0 offset:@"),
     "3", "4", "offset:2", 2},
    {LANE_OFFSET IN_WAVE(0, "ds_write_b64 v2, v[0:1] offset:8") IN_WAVE(1, "ds_read_u8 v4, v2 offset:@"),
     "8", "7", "ds_write_b64", 2})

RULE(only_loads_of_the_same_bytes_may_overlap, "lds-race",
    {LANE_OFFSET "s_mul_i32 s20, s3, @; s_mov_b32 m0, 0; s_nop 0;"
     "buffer_load_dwordx4 v2, s[4:7], s20 offen lds", "251", "0", "buffer_load", 2},
    {LANE_OFFSET TO_LDS "@ s_barrier;" IN_WAVE(1, READ), IN_WAVE(1, VM0), VM0, "buffer_load", 2},
    {LANE_OFFSET TO_LDS "@ s_barrier;" IN_WAVE(0, READ), IN_WAVE(0, VM0), VM0, "buffer_load", 2})

RULE(lds_accesses_stay_in_the_allocation, "lds-bounds",
    {"ds_read_b128 v[4:7], v2 offset:@", "7184", "7168", NULL, 1},
    {"ds_write_b32 v1, v0 offset:@", "7937", "7936", NULL, 1},
    {"s_mov_b32 m0, 7168; s_nop 0; buffer_load_dwordx4 v2, s[4:7], 0 offen @ lds", "offset:16", "",
     NULL, 1})

RULE(loads_stay_in_their_buffers, "stray-load",
    {"global_load_dword v4, v1, s[12:13] offset:@", "-1", "0", NULL, 1},
    {"s_mov_b32 s6, @; s_mov_b32 s20, 7940; buffer_load_dword v4, v1, s[4:7], s20 offen", "8196",
     "8192", NULL, 1},
    {"s_load_dwordx2 s[20:21], s[0:1], @", "28", "24", NULL, 1},
    {"s_mov_b32 s5, @;" LOAD("v4"), "0", "0x12", NULL, 1})

RULE(stores_go_only_where_they_may, "stray-store",
    {"global_store_dword v1, v0, @", "s[12:13]", "s[14:15]", NULL, 1},
    {"global_store_dword v1, v0, s[14:15] offset:@", "-4", "0", NULL, 1},
    {"s_mov_b32 s20, @; buffer_store_dword v0, v1, s[8:11], s20 offen", "7933", "7932", NULL, 1})

RULE(a_descriptor_describes_a_buffer, "bad-descriptor",
    {"s_mov_b32 s7, @;" LOAD("v4"), "0", "0x20000", NULL, 1},
    {"s_mov_b32 s7, 0; s_mov_b32 s6, @;" LOAD("v4"), "4", "0", NULL, 1})

RULE(addresses_are_defined, "undefined-address",
    {"buffer_load_dword v4, @, s[4:7], 0 offen", "v9", "v1", NULL, 1},
    {"buffer_load_dword v4, v1, s[4:7], @ offen", "s30", "s3", NULL, 1},
    {"s_add_u32 s6, s6, @;" LOAD("v4"), "s30", "s3", NULL, 1},
    {"@ s_nop 0; buffer_load_dword v1, s[4:7], 0 offen lds", "", "s_mov_b32 m0, 0;", NULL, 1},
    {"s_load_dword s20, @, 0", "s[30:31]", "s[0:1]", NULL, 1},
    {"s_mov_b64 exec, 1; v_mov_b32 v9, 0; s_mov_b64 exec, @; ds_read_b32 v4, v9", "3", "1", NULL, 1})

#define HALF_DEFINED "ds_write_b16 v1, v0; ds_read_b32 v4, v1;" LGKM0 /* the low half */
#define STORE_LOW "buffer_store_short v5, v1, s[8:11], 0 offen"

RULE(stored_values_are_defined_bit_by_bit, "undefined-store",
    {STORE("@"), "a0", "v0", NULL, 1},
    {"buffer_load_dword v4, v1, @, 0 offen;" VM0 STORE("v4"), "s[8:11]", "s[4:7]", NULL, 1},
    {HALF_DEFINED "buffer_store_short@ v4, v1, s[8:11], 0 offen", "_d16_hi", "", NULL, 1},
    {HALF_DEFINED "v_and_b32 v5, @, v4;" STORE("v5"), "0x1ffff", "0xffff", NULL, 1},
    {HALF_DEFINED "v_or_b32 v5, @, v4;" STORE("v5"), "0x7fff0000", "0xffff0000", NULL, 1},
    {HALF_DEFINED "v_lshlrev_b32 v5, @, v4;" STORE("v5"), "15", "16", NULL, 1},
    {HALF_DEFINED "v_cvt_f32_f16_sdwa v5, v4 src0_sel:WORD_@;" STORE("v5"), "1", "0", NULL, 1},
    {HALF_DEFINED "s_mov_b32 s20, @; v_perm_b32 v5, v0, v4, s20;" STORE("v5"), "0x04050102",
     "0x04050100", NULL, 1},
    {"v_cvt_pk_bf16_f32 v5, @;" STORE_LOW, "v9, v0", "v0, v9", NULL, 1},
    {"v_mul_f32 v5, 0, @;" STORE("v5"), "v9", "v0", NULL, 1},
    {"s_mov_b64 vcc, @; v_cndmask_b32 v5, v0, v9, vcc;" STORE("v5"), "32", "0", NULL, 1},
    {"v_cmp_lt_u32 vcc, v0, @; s_nop 1; v_cndmask_b32 v5, v0, v1, vcc;" STORE("v5"), "v9", "v1",
     NULL, 1},
    {"s_and_b32 s20, s30, @; v_mov_b32 v5, s20;" STORE("v5"), "4", "0", NULL, 1},
    {"s_cmp_eq_u32 s3, @; s_cselect_b32 s20, 1, s30; v_mov_b32 v5, s20;" STORE("v5"), "1", "0",
     NULL, 1},
    {"v_mov_b32 v4, 0; s_nop 1; v_permlane16_swap_b32 v4, v9; s_mov_b64 exec, @;" STORE("v4"),
     "0x1ffff", "0xffff", NULL, 1},
    {"s_mov_b32 s10, @;" STORE("v9"), "4", "3", NULL, 1})

RULE(control_flow_is_defined, "undefined-control",
    {"@ s_cbranch_vccz 0", "", "s_mov_b64 vcc, 0;", NULL, 1},
    {"s_cmp_eq_u32 @, 0; s_cbranch_scc1 0", "s30", "s3", NULL, 1},
    {"v_cmp_eq_u32 vcc, 0, @; s_and_saveexec_b64 s[20:21], vcc", "v9", "v0", NULL, 1},
    {"v_readlane_b32 s20, v0, @", "s30", "s3", NULL, 1})

RULE(registers_are_declared, "undeclared-register",
    {"v_mov_b32 @, 0", "v64", "v63", NULL, 1},
    {"ds_read_b128 @, v2", "a[30:33]", "a[28:31]", NULL, 1},
    {"s_mov_b32 @, 0", "s58", "s57", NULL, 1})

RULE(what_is_not_modelled_is_an_error, "not-modelled",
    {"@ v_sin_f32 v4, v0", "", "s_endpgm;", NULL, 1},
    {"v_add_u32 v4, v0, v0 @", "clamp", "", NULL, 1},
    {"v_mul_f32 v4, v0, v0 @", "mul:2", "", NULL, 1},
    {"v_mov_b32 v4, v0 @", "row_shr:1", "", NULL, 1},
    {"v_mfma_f32_16x16x32_bf16 a[0:3], v[4:7], v[4:7], 0 @", "blgp:1", "", NULL, 1},
    {"buffer_load_dword v4, v1, s[4:7], 0 @", "idxen", "offen", NULL, 1},
    {"s_mov_b32 s10, 0; buffer_atomic_add_f32 v0, v1, s[8:11], 0 offen @", "sc0", "", NULL, 1},
    {"s_bitset1_b32 s7, @;" LOAD("v4"), "23", "17", NULL, 1},
    {"s_mov_b32 s20, @", "src_scc", "s3", NULL, 1},
    {"s_mov_b64 s[20:21], @", "1.0", "1", NULL, 1},
    {"v_pk_mul_f32 v[4:5], v[0:1], 2.0 @", "", "op_sel_hi:[1,0]", NULL, 1},
    {"s_nop @", "16", "15", NULL, 1},
    /* v_cndmask_b32 v4, v0, v1 with v[18:19], or s[18:19], as its mask. */
    {".long 0xd1000004, @", "0x044a0300", "0x004a0300", NULL, 1},
    {".long @", "0xffffffff", "0xbf800000", NULL, 1})

RULE(branches_land_on_instructions, "bad-jump",
    {"s_branch @; s_mov_b32 s20, 0x12345", "1", "2", NULL, 1},
    {"s_branch @", "1", "0", NULL, 1},
    {"s_branch @", "-100", "0", NULL, 1})

RULE(loops_end, "runaway",
    {"s_mov_b32 s20, 0; 2: s_add_u32 s20, s20, 2; s_cmp_eq_u32 s20, @; s_cbranch_scc0 2b", "40001",
     "40000", NULL, 1},
    {"2: s_barrier; s_cmp_eq_u32 s3, @; s_cbranch_scc1 2b", "s3", "9", NULL, 2})

RULE(a_wave_does_not_wait_for_what_cannot_happen, "deadlock",
    {"2: s_load_dword s20, s[12:13], 0 glc;" LGKM0 "s_cmp_eq_u32 s20, @; s_cbranch_scc0 2b", "1",
     "0x03020100", NULL, 1},
    /* All that changes in the fixed loop is one vector register. */
    {"v_mov_b32 v4, 0; 2: v_add_u32 v4, @, v4; v_cmp_gt_u32 vcc, 20000, v4; s_cbranch_vccnz 2b",
     "0", "1", NULL, 1})

RULE(all_waves_reach_a_barrier, "barrier-mismatch",
    {IN_WAVE(0, "s_barrier") IN_WAVE(@, "s_barrier"), "2", "1", "s_endpgm", 2})
// clang-format on

static void a_finding_names_both_instructions_and_their_waves(void **state)
{
    ks_rig rig = {.waves = 2};
    ks_rig_breaks(*state, &rig, LANE_OFFSET IN_WAVE(0, TO_LDS VM0) IN_WAVE(1, READ), "lds-race");
    const ks_sim_finding *race = &rig.report.error;
    const uint64_t entry = ks_sim_kernel_instructions(rig.kernel)->address;
    assert_int_equal(race->conflict.address - entry, 0x40);
    assert_int_equal(race->site.address - entry, 0x54);
    assert_string_equal(
        race->message,
        ks_rig_format(*state,
                      "lds-race: workgroup (0, 0, 0), wave 1 at 0x%x `ds_read_b128 v[4:7], v2`: "
                      "lane 0 reads LDS byte 0 while a write of it may be in flight; that needs a "
                      "wait on vmcnt in its wave, and then a barrier; conflicts with wave 0 at "
                      "0x%x `buffer_load_dwordx4 v2, s[4:7], 0 offen lds`",
                      (unsigned)entry + 0x54, (unsigned)entry + 0x40));
}

static void a_warning_is_counted_and_the_run_goes_on(void **state)
{
    ks_rig rig = {.waves = 2};
    assert_ok(*state,
              ks_rig_run(*state, &rig,
                         "s_mov_b32 m0, 0; buffer_load_dword off, s[4:7], 0 lds;" STORE("v0")));
    assert_int_equal(rig.report.warnings.count, 1);
    assert_string_equal(rig.report.warnings.items[0].rule, "m0-wait-state");
    assert_int_equal(rig.report.warnings.items[0].count, 2);
    assert_int_equal(ks_rig_output(*state, &rig, 127), 127);
}

static void a_workgroup_inherits_nothing_from_the_one_before(void **state)
{
    const char *const leaks[] = {"ds_read_b32 v4, v1; s_waitcnt 0;", "v_mov_b32 v4, v5;",
                                 "v_mov_b32 v4, s20;"};
    for (size_t i = 0; i < KS_COUNTOF(leaks); i++) {
        ks_rig rig = {.launch.grid = {2}};
        ks_rig_breaks(*state, &rig,
                      ks_rig_format(*state,
                                    "s_cmp_eq_u32 s2, 0; s_cbranch_scc0 1f; ds_write_b32 v1, v0;"
                                    "v_mov_b32 v5, 0; s_mov_b32 s20, 0; 1: %s" STORE("v4"),
                                    leaks[i]),
                      "undefined-store");
        assert_int_equal(rig.report.error.workgroup[0], 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(a_register_is_not_touched_before_its_load_is_waited_for),
        KS_TEST(one_wave_does_not_race_with_its_loads_to_lds),
        KS_TEST(waves_need_a_wait_and_then_a_barrier),
        KS_TEST(races_are_found_byte_by_byte),
        KS_TEST(only_loads_of_the_same_bytes_may_overlap),
        KS_TEST(lds_accesses_stay_in_the_allocation),
        KS_TEST(loads_stay_in_their_buffers),
        KS_TEST(stores_go_only_where_they_may),
        KS_TEST(a_descriptor_describes_a_buffer),
        KS_TEST(addresses_are_defined),
        KS_TEST(stored_values_are_defined_bit_by_bit),
        KS_TEST(control_flow_is_defined),
        KS_TEST(registers_are_declared),
        KS_TEST(what_is_not_modelled_is_an_error),
        KS_TEST(branches_land_on_instructions),
        KS_TEST(loops_end),
        KS_TEST(a_wave_does_not_wait_for_what_cannot_happen),
        KS_TEST(all_waves_reach_a_barrier),
        KS_TEST(a_finding_names_both_instructions_and_their_waves),
        KS_TEST(a_warning_is_counted_and_the_run_goes_on),
        KS_TEST(a_workgroup_inherits_nothing_from_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
