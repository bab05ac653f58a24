/* Each hazard needs exactly its number of wait states. */
#include "sim/rig.h"

typedef struct hazard {
    const char *first, *second;
    unsigned wait_states;
} hazard;

static const char *apart(ks_fixture *f, const hazard *pair, unsigned count, const char *filler)
{
    return ks_rig_format(f,
                         ".irp n,4,5,6,7,8,9,10,11; v_mov_b32 v\\n, 0; .endr; s_mov_b32 m0, 0;"
                         "s_mov_b64 s[20:21], 0; s_nop 7; %s; .rept %u; %s; .endr; %s",
                         pair->first, count, filler, pair->second);
}

static void check_hazards(ks_fixture *f, const char *rule, const hazard *pairs, size_t count)
{
    for (const hazard *pair = pairs; pair < pairs + count; pair++) {
        ks_rig rig = {0};
        ks_rig_passes(f, &rig, apart(f, pair, pair->wait_states, "s_mov_b32 s40, 0"));
        if (!pair->wait_states)
            continue;
        ks_rig_breaks(f, &rig, apart(f, pair, pair->wait_states - 1, "s_mov_b32 s40, 0"), rule);
        assert_contains(f->diag.message, ks_rig_format(f, "after %u of %u wait states",
                                                       pair->wait_states - 1, pair->wait_states));
    }
}

#define HAZARDS(test, rule, ...)                               \
    static void test(void **state)                             \
    {                                                          \
        static const hazard pairs[] = {__VA_ARGS__};           \
        check_hazards(*state, rule, pairs, KS_COUNTOF(pairs)); \
    }

#define MFMA(d, a, c) "v_mfma_f32_16x16x32_bf16 v[" d "], v[" a "], v[20:23], v[" c "]"
#define WRITES_4_7 MFMA("4:7", "20:23", "8:11")
#define STORE(size, data, soffset) "buffer_store_" size " " data ", v2, s[8:11], " soffset " offen"
#define WRITES_S20 "v_readfirstlane_b32 s20, v0"
#define WRITES_EXEC "v_cmpx_eq_u32 vcc, v0, v0"

// clang-format off
HAZARDS(after_an_mfma, "wait-states",
    {WRITES_4_7, MFMA("4:7", "20:23", "4:7"), 0},
    {WRITES_4_7, MFMA("12:15", "20:23", "4:7"), 0},
    {WRITES_4_7, MFMA("12:15", "20:23", "6:9"), 6},
    {WRITES_4_7, MFMA("12:15", "20:23", "2:5"), 6},
    {WRITES_4_7, "v_mfma_f32_16x16x32_f16 v[4:7], v[20:23], v[20:23], v[4:7]", 6},
    {WRITES_4_7, MFMA("12:15", "6:9", "12:15"), 8},
    {WRITES_4_7, "v_mov_b32 v12, v7", 8},
    {WRITES_4_7, "v_mov_b32 v4, 0", 8},
    {WRITES_4_7, "ds_write_b32 v1, v5", 8},
    {WRITES_4_7, "ds_read_b32 v5, v1", 8},
    {WRITES_4_7, "buffer_load_dword v5, v1, s[4:7], 0 offen", 8},
    {"v_mfma_f32_16x16x32_f16 a[0:3], v[4:7], v[4:7], 0", STORE("dwordx4", "a[0:3]", "0"), 8},
    {"v_mfma_f32_16x16x32_f16 a[0:3], v[4:7], v[4:7], 0", "v_accvgpr_read_b32 v4, a3", 8},
    {WRITES_4_7, "v_mov_b32 v11, 0", 3},
    {WRITES_4_7, "ds_read_b32 v8, v1", 3},
    {WRITES_4_7, "v_mov_b32 v12, v8", 0},
    {WRITES_4_7, "v_mov_b32 v20, 0", 0},
    {WRITES_4_7, "ds_read_b128 v[20:23], v2", 0})

HAZARDS(after_the_valu_writes_a_vector, "wait-states",
    {"v_mov_b32 v23, 0", WRITES_4_7, 2},
    {"v_mov_b32 v8, 0", WRITES_4_7, 2},
    {"v_accvgpr_write_b32 a1, 0", "v_mfma_f32_16x16x32_f16 a[0:3], v[4:7], v[4:7], a[0:3]", 2},
    {"v_mov_b32 v4, 0", WRITES_4_7, 0},
    {"v_mov_b32 v4, 0", "v_readfirstlane_b32 s20, v4", 1},
    {"v_mov_b32 v4, 0", "v_readlane_b32 s20, v4, 3", 1},
    {"v_mov_b32 v4, 0", "v_permlane16_swap_b32 v4, v5", 2},
    {"v_mov_b32 v5, 0", "v_permlane32_swap_b32 v4, v5", 2},
    {"v_rcp_f32 v4, v5", "v_mul_f32 v6, v4, v4", 1},
    {"v_exp_f32 v4, v5", "v_add_f32 v6, 1.0, v4", 1},
    {"v_rcp_f32 v4, v5", "v_rcp_f32 v6, v4", 0},
    {"v_mov_b32_sdwa v4, v5 dst_sel:WORD_1", "v_mov_b32 v6, v4", 1},
    {"v_mov_b32_sdwa v4, v5 src0_sel:WORD_1", "v_mov_b32 v6, v4", 0},
    {"v_cvt_pk_bf16_f32 v4, v5, v6", "v_mov_b32 v6, v4", 0},
    {"v_mov_b32 v4, 0", STORE("dword", "v4", "0"), 0})

HAZARDS(after_the_valu_writes_a_scalar, "wait-states",
    {WRITES_S20, STORE("dword", "v4", "s20"), 5},
    {"v_readfirstlane_b32 s6, v0", "buffer_load_dword v4, v1, s[4:7], 0 offen", 5},
    {WRITES_S20, "v_add_u32 v4, s20, v4", 2},
    {"v_cmp_eq_u32 vcc, v0, v1", "v_mov_b32 v4, vcc_hi", 2},
    {WRITES_S20, "v_readlane_b32 s21, v0, s20", 4},
    {WRITES_S20, "v_writelane_b32 v4, 1, s20", 4},
    {WRITES_S20, "s_add_u32 s21, s20, 1", 0},
    {WRITES_S20, "s_load_dword s21, s[0:1], s20", 0},
    {"s_mov_b32 s20, 0", STORE("dword", "v4", "s20"), 0},
    {WRITES_EXEC, WRITES_4_7, 4},
    {WRITES_EXEC, WRITES_S20, 4},
    {WRITES_EXEC, "v_permlane16_swap_b32 v4, v5", 4},
    {WRITES_EXEC, STORE("dword", "v4", "0"), 5},
    {WRITES_EXEC, "v_mov_b32 v4, 0", 0},
    {"s_mov_b64 exec, -1", WRITES_4_7, 0})

#define NARROW(shape, d, formats) "v_mfma_scale_f32_" shape "_f8f6f4 " d ", " formats
#define FP4(d) NARROW("16x16x128", d, "v[20:23], v[24:27], " d ", v4, v5 cbsz:4 blgp:4")
#define FP6(d) NARROW("16x16x128", d, "v[20:25], v[24:27], " d ", v4, v5 cbsz:2 blgp:4")
#define FP8(d) NARROW("16x16x128", d, "v[20:23], v[24:31], " d ", v4, v5 cbsz:4")
#define WIDE_FP4(d) NARROW("32x32x64", d, "v[20:23], v[24:27], " d ", v4, v5 cbsz:4 blgp:4")
#define WIDE_FP8(d) NARROW("32x32x64", d, "v[20:27], v[24:27], " d ", v4, v5 cbsz:1 blgp:4")
#define WIDE_F16(d, c) "v_mfma_f32_32x32x16_f16 " d ", v[20:23], v[20:23], " c

HAZARDS(the_shape_and_the_formats_set_the_passes, "wait-states",
    {FP4("a[0:3]"), "v_accvgpr_read_b32 v6, a3", 8},
    {FP6("a[0:3]"), "v_accvgpr_read_b32 v6, a3", 8},
    {FP8("a[0:3]"), "v_accvgpr_read_b32 v6, a3", 12},
    {WIDE_F16("a[0:15]", "0"), "v_accvgpr_read_b32 v6, a15", 12},
    {WIDE_FP4("a[0:15]"), "v_accvgpr_read_b32 v6, a15", 12},
    {WIDE_FP8("a[0:15]"), "v_accvgpr_read_b32 v6, a15", 20},
    {WIDE_FP8("a[0:15]"), WIDE_FP8("a[0:15]"), 0},
    {WIDE_FP8("a[0:15]"), WIDE_FP8("a[14:29]"), 18},
    {FP4("a[0:3]"), FP6("a[0:3]"), 0},
    {FP4("a[0:3]"), FP8("a[0:3]"), 6},
    {FP8("a[0:3]"), FP4("a[0:3]"), 10},
    {WIDE_F16("a[0:15]", "a[16:31]"), "v_accvgpr_write_b32 a31, 0", 7})

HAZARDS(a_scale_is_read_as_a_factor_is, "wait-states",
    {"v_mov_b32 v4, 0", FP4("a[0:3]"), 2},
    {"v_mov_b32 v5, 0", WIDE_FP8("a[0:15]"), 2},
    {WRITES_4_7, FP4("a[0:3]"), 8},
    {FP4("a[0:3]"), "v_mov_b32 v4, 0", 0})

#define DPP "v_add_f32_dpp v4, v5, v6 row_newbcast:3"

HAZARDS(before_dpp, "wait-states",
    {"v_mov_b32 v4, 0", DPP, 2},
    {"v_mov_b32 v5, 0", DPP, 2},
    {"v_mov_b32 v6, 0", DPP, 2},
    {"v_mov_b32 v7, 0", DPP, 0},
    {WRITES_EXEC, DPP, 5})

HAZARDS(after_a_store, "wait-states",
    {STORE("dwordx4", "v[4:7]", "0"), "v_mov_b32 v7, 0", 2},
    {STORE("dwordx3", "v[4:6]", "0"), WRITES_4_7, 2},
    {"global_store_dwordx4 v2, v[4:7], s[14:15]", "v_mov_b32 v4, 0", 2},
    {STORE("dwordx4", "v[4:7]", "s20"), "v_mov_b32 v5, 0", 1},
    {STORE("dwordx4", "v[4:7]", "0"), "v_mov_b32 v2, 0", 0},
    {STORE("dwordx2", "v[4:5]", "0"), "v_mov_b32 v4, 0", 0},
    {"ds_write_b128 v2, v[4:7]", "v_mov_b32 v4, 0", 0})

HAZARDS(after_a_store_as_in_working_kernels, "store-wait-state",
    {STORE("dwordx4", "v[4:7]", "0"), "ds_read_b32 v4, v1", 1},
    {STORE("dwordx4", "v[4:7]", "s20"), "v_mov_b32 v4, 0", 1})

HAZARDS(before_a_load_to_lds, "m0-wait-state",
    {"s_add_u32 m0, m0, 16", "buffer_load_dwordx4 v2, s[4:7], 0 offen lds", 1},
    {"buffer_load_dwordx4 v2, s[4:7], 0 offen lds", "s_mov_b32 m0, 0", 0})

HAZARDS(before_a_lane_mask_is_read, "lane-mask-wait-states",
    {"v_cmp_eq_u32 s[20:21], v0, v1", "v_cndmask_b32 v4, v0, v1, s[20:21]", 2},
    {"v_add_co_u32 v4, vcc, v0, v1", "v_addc_co_u32 v5, vcc, v0, v1, vcc", 2})
// clang-format on

static void a_nop_counts_one_more_than_its_operand_and_an_mfma_one(void **state)
{
    const hazard pair = {WRITES_4_7, "v_mov_b32 v12, v7", 8};
    ks_rig rig = {0};
    ks_rig_passes(*state, &rig, apart(*state, &pair, 1, "s_nop 7"));
    ks_rig_breaks(*state, &rig, apart(*state, &pair, 1, "s_nop 6"), "wait-states");
    ks_rig_passes(*state, &rig, apart(*state, &pair, 8, MFMA("24:27", "20:23", "24:27")));
    ks_rig_breaks(*state, &rig, apart(*state, &pair, 7, MFMA("24:27", "20:23", "24:27")),
                  "wait-states");
}

static void hazards_follow_branches(void **state)
{
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig, WRITES_4_7 "; s_branch 1f; s_nop 15; 1: v_mov_b32 v4, 0",
                  "wait-states");
    assert_contains(rig.report.error.conflict.text, "v_mfma");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(after_an_mfma),
        KS_TEST(after_the_valu_writes_a_vector),
        KS_TEST(after_the_valu_writes_a_scalar),
        KS_TEST(the_shape_and_the_formats_set_the_passes),
        KS_TEST(a_scale_is_read_as_a_factor_is),
        KS_TEST(before_dpp),
        KS_TEST(after_a_store),
        KS_TEST(after_a_store_as_in_working_kernels),
        KS_TEST(before_a_load_to_lds),
        KS_TEST(before_a_lane_mask_is_read),
        KS_TEST(a_nop_counts_one_more_than_its_operand_and_an_mfma_one),
        KS_TEST(hazards_follow_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
