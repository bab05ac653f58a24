/* Instructions that choose where data or control goes: transposing reads, DPP, VGPR indexing, idxen
 * and calls. */
#include "sim/rig.h"

/* ---- Transposing reads ---- */

enum { PITCH = 80 };

/* The LDS holds a matrix of 32 lines, PITCH bytes apart. v3 gets the address of a lane's 8 bytes if
 * each 16 lanes read the first 16 elements of their own lines: 4 lines of halves, or 8 of bytes. */
static const char *transposing(ks_fixture *f, unsigned element_bytes, const char *before,
                               const char *after)
{
    return ks_rig_format(f,
                         ".irp at,0,1024,2048; s_mov_b32 m0, 0; s_nop 0;"
                         "buffer_load_dwordx4 v2, s[4:7], 0 offen offset:\\at lds; .endr;"
                         "v_lshrrev_b32 v3, %u, v0; v_mul_u32_u24 v3, %d, v3; v_and_b32 v6, %u, v0;"
                         "v_lshl_add_u32 v3, v6, 3, v3; s_waitcnt 0; %s;"
                         "ds_read_b64_tr_b%u v[4:5], v3 offset:8; s_waitcnt 0; %s",
                         element_bytes, PITCH, 2 * element_bytes - 1, before, 8 * element_bytes,
                         after);
}

#define STORE_PAIR "buffer_store_dwordx2 v[4:5], v2, s[8:11], 0 offen"

static void a_transposing_read_gives_each_lane_a_column(void **state)
{
    uint8_t lds[KS_RIG_BYTES];
    uint64_t seed = 5;
    for (size_t i = 0; i < sizeof lds; i++)
        lds[i] = (uint8_t)ks_rig_random(&seed);

    for (unsigned size = 1; size <= 2; size++) {
        ks_rig rig = {.input = lds};
        ks_rig_passes(*state, &rig, transposing(*state, size, "", STORE_PAIR));
        for (unsigned lane = 0; lane < KS_SIM_LANES; lane++) {
            for (unsigned byte = 0; byte < 8; byte++) {
                const unsigned line = lane / 16 * 8 / size + byte / size, column = lane % 16;
                const uint32_t word = ks_rig_output(*state, &rig, 4 * lane + byte / 4);
                assert_int_equal(word >> byte % 4 * 8 & 0xff,
                                 lds[8 + line * PITCH + column * size + byte % size]);
            }
        }
    }
}

/* Line 9, column 5 of the bytes is the second element of lane 21. */
static void undefined_bytes_are_transposed_too(void **state)
{
    static const char spoil[] = "v_mov_b32 v7, 9 * 80 + 8 + 5; ds_write_b8 v7, v60";
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig, transposing(*state, 1, spoil, STORE_PAIR), "undefined-store");
    ks_rig_passes(*state, &rig,
                  transposing(*state, 1, spoil,
                              "s_mov_b64 exec, 1 << 21; v_and_b32 v4, 0xffff00ff, v4;"
                              "s_mov_b64 exec, -1;" STORE_PAIR));
}

static void a_transposing_read_needs_all_lanes_and_aligned_addresses(void **state)
{
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig, transposing(*state, 2, "s_bitset0_b32 exec_hi, 3", ""),
                  "bad-transpose");
    ks_rig_breaks(*state, &rig, transposing(*state, 1, "v_add_u32 v3, 4, v3", ""), "bad-transpose");
}

static void a_transposing_read_can_race(void **state)
{
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig,
                  transposing(*state, 2, "buffer_load_ubyte v1, s[4:7], 0 offen lds", ""),
                  "lds-race");
}

/* ---- Registers ---- */

/* v8 of lane 37, after `code`. */
static uint32_t result_of(ks_fixture *f, const char *code)
{
    ks_rig rig = {0};
    ks_rig_passes(f, &rig,
                  ks_rig_format(f, "%s; buffer_store_dword v8, v1, s[8:11], 0 offen", code));
    return ks_rig_output(f, &rig, 37);
}

static void dpp_broadcasts_the_first_source_within_rows(void **state)
{
    assert_int_equal(result_of(*state, "s_nop 1; v_add_u32_dpp v8, v1, v0 row_newbcast:9"),
                     4 * 41 + 37);
    assert_int_equal(
        result_of(*state,
                  "s_mov_b32 exec_lo, 0x80008; s_mov_b32 exec_hi, exec_lo; v_cvt_f32_u32 v4, v0;"
                  "s_mov_b64 exec, -1; v_mov_b32 v5, 2.0; s_nop 1;"
                  "v_mul_f32_dpp v8, -v4, v5 row_newbcast:3"),
        0xc28c0000); /* -70, though most lanes of v4 are undefined */
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig,
                  "s_mov_b32 exec_lo, 1; s_nop 1; v_mov_b32_dpp v8, v0 row_newbcast:1",
                  "not-modelled");
    ks_rig_breaks(*state, &rig, "v_mov_b32_dpp v8, v0 row_shr:1", "not-modelled");
    ks_rig_breaks(*state, &rig, "v_mov_b32_dpp v8, v0 row_newbcast:1 row_mask:1", "not-modelled");
}

#define INDEXED(index, mode, code) \
    "s_set_gpr_idx_on " #index ", gpr_idx(" mode ");" code "; s_set_gpr_idx_off;"

static void indexing_moves_the_chosen_vector_registers(void **state)
{
    assert_int_equal(result_of(*state, INDEXED(2, "SRC0", "v_add_u32 v8, v0, v0")), 17 * 37);
    assert_int_equal(result_of(*state, INDEXED(1, "SRC0,SRC1,DST", "v_add_u32 v7, 3, v0")),
                     4 * 37 + 3);
    assert_int_equal(result_of(*state, "v_accvgpr_write_b32 a9, v1;" INDEXED(
                                           4, "SRC0", "v_accvgpr_read_b32 v8, a5")),
                     4 * 37);
    /* One instruction with three indices, then one with none. */
    assert_int_equal(
        result_of(*state,
                  "v_mov_b32 v8, 0; s_mov_b32 s20, 2; again:" INDEXED(
                      s20, "SRC0",
                      "v_add_u32 v8, v0, v8") "s_sub_u32 s20, s20, 1; s_cbranch_scc0 "
                                              "again;" INDEXED(1, "SRC0",
                                                               "s_nop 0") "v_add_u32 v8, v0, v8"),
        22 * 37);
}

static void the_checks_see_the_indexed_registers(void **state)
{
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig, "ds_read_b32 v5, v1;" INDEXED(5, "SRC0", "v_mov_b32 v8, v0"),
                  "use-before-wait");
    ks_rig_breaks(*state, &rig, INDEXED(60, "DST", "v_mov_b32 v8, v0"), "undeclared-register");
    ks_rig_breaks(*state, &rig, "s_mov_b32 s20, 250;" INDEXED(s20, "DST", "v_mov_b32 v8, v0"),
                  "undeclared-register");
    ks_rig_breaks(*state, &rig, INDEXED(s50, "DST", "v_mov_b32 v8, v0"), "undefined-control");
    ks_rig_breaks(*state, &rig, INDEXED(1, "DST", "v_fmac_f32 v8, v0, v0"), "not-modelled");
}

/* ---- Records ---- */

/* With a stride of 3, record 37 starts at byte 111. The offsets do not count against the range. */
static void idxen_checks_only_the_index(void **state)
{
    static const char code[] = "s_or_b32 s5, s5, 3 << 16; s_mov_b32 s6, %u;"
                               "buffer_load_dword v8, v0, s[4:7], 9 idxen offset:8; s_waitcnt 0";
    assert_int_equal(result_of(*state, ks_rig_format(*state, code, 38)), 0x83828180);
    assert_int_equal(result_of(*state, ks_rig_format(*state, code, 37)), 0);
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig, "buffer_load_dword v8, v0, s[4:7], 0 idxen", "not-modelled");
    ks_rig_breaks(*state, &rig, "buffer_load_dword v8, v[0:1], s[4:7], 0 idxen offen",
                  "not-modelled");
}

/* ---- Calls ---- */

/* s[20:21] gets the routine's address. */
#define TRIPLING_ROUTINE                                                                     \
    "v_mov_b32 v8, 1; s_getpc_b64 s[20:21]; s_branch past; triple: v_mul_u32_u24 v8, 3, v8;" \
    "s_setpc_b64 s[22:23]; past: s_add_u32 s20, s20, 4; s_addc_u32 s21, s21, 0;"

static void calls_return_to_the_next_instruction(void **state)
{
    assert_int_equal(result_of(*state, TRIPLING_ROUTINE
                               "s_swappc_b64 s[22:23], s[20:21]; v_add_u32 v8, 1, v8;"
                               "s_call_b64 s[22:23], triple; v_add_u32 v8, 1, v8;"
                               "s_mov_b64 s[22:23], s[20:21]; s_swappc_b64 s[22:23], s[22:23]"),
                     39);
}

static void a_jump_needs_the_whole_address_of_an_instruction(void **state)
{
    ks_rig rig = {0};
    ks_rig_breaks(*state, &rig, TRIPLING_ROUTINE "s_mov_b32 s21, 0; s_setpc_b64 s[20:21]",
                  "bad-jump");
    ks_rig_breaks(*state, &rig, TRIPLING_ROUTINE "s_add_u32 s20, s20, 2; s_setpc_b64 s[20:21]",
                  "bad-jump");
    ks_rig_breaks(*state, &rig, TRIPLING_ROUTINE "s_setpc_b64 s[20:21]", "undefined-control");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(a_transposing_read_gives_each_lane_a_column),
        KS_TEST(undefined_bytes_are_transposed_too),
        KS_TEST(a_transposing_read_needs_all_lanes_and_aligned_addresses),
        KS_TEST(a_transposing_read_can_race),
        KS_TEST(dpp_broadcasts_the_first_source_within_rows),
        KS_TEST(indexing_moves_the_chosen_vector_registers),
        KS_TEST(the_checks_see_the_indexed_registers),
        KS_TEST(idxen_checks_only_the_index),
        KS_TEST(calls_return_to_the_next_instruction),
        KS_TEST(a_jump_needs_the_whole_address_of_an_instruction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
