/* The layout on paper. The emitted addresses are checked by simulation and by the timing model. */
#include "plan/lds.h"
#include "stages.h"

enum { CHUNK = 16, BANK_ROW_CHUNKS = 16, TILE_ROWS = 16, LANES = 64 };

static const char *const shapes[] = {
    "tile: [320, 320, 64], waves: [2, 2]", "tile: [384, 256, 64], waves: [2, 2]",
    "tile: [48, 80, 32], waves: [3, 1]",   "tile: [208, 64, 192], waves: [1, 4], prefetch: 1",
    "tile: [16, 112, 96], waves: [1, 7]",  "tile: [192, 16, 192], waves: [1, 1]",
};

static uint32_t address_of(const ks_plan *plan, uint32_t tensor, uint32_t block, uint32_t fragment,
                           uint32_t lane)
{
    const ks_operand_plan *operand = &plan->operand[tensor];
    const ks_lds_swizzle *swizzle = plan->swizzle;
    ks_fragment_place place =
        ks_lds_fragment(plan, tensor, fragment / plan->slices, fragment % plan->slices);
    uint32_t row = lane % TILE_ROWS;
    uint32_t chunk = place.pointer % plan->slices_per_panel * 4 + lane / TILE_ROWS;
    return operand->lds_offset + block * operand->block_bytes +
           place.pointer / plan->slices_per_panel * plan->target->lds_reach + place.offset +
           row * swizzle->row_bytes + (chunk ^ (row >> swizzle->shift & swizzle->mask)) * CHUNK;
}

static void count_reads(const ks_plan *plan, uint32_t tensor, uint8_t *reads)
{
    const ks_operand_plan *operand = &plan->operand[tensor];
    uint32_t fragments = operand->tiles * plan->slices;
    for (uint32_t i = 0; i < operand->blocks * fragments * LANES; i++) {
        uint32_t address =
            address_of(plan, tensor, i / LANES / fragments, i / LANES % fragments, i % LANES);
        assert_true(address < plan->buffer_bytes);
        reads[address / CHUNK]++;
    }
}

static void each_chunk_of_a_buffer_is_read_exactly_once(void **state)
{
    ks_fixture *f = *state;
    for (size_t i = 0; i < KS_COUNTOF(shapes); i++) {
        const ks_plan *plan = ks_planned(f, shapes[i]);
        const uint32_t *tile = plan->spec->tile;
        assert_int_equal(plan->buffer_bytes, (tile[KS_M] + tile[KS_N]) * tile[KS_K] * 2);
        uint8_t *reads = ks_arena_alloc(&f->arena, plan->buffer_bytes / CHUNK, 1);
        count_reads(plan, KS_A, reads);
        count_reads(plan, KS_B, reads);
        for (uint32_t chunk = 0; chunk < plan->buffer_bytes / CHUNK; chunk++)
            assert_int_equal(reads[chunk], 1);
    }
}

/* ds_read_b128 serves lanes 0-3, 12-15 and 20-27 together, then the rest below 32, and likewise
 * the upper 32. */
static uint32_t service_group(uint32_t lane)
{
    return lane / 32 * 2 + (0x0ff0f00fU >> lane % 32 & 1);
}

static void no_two_lanes_that_are_served_together_share_a_bank(void **state)
{
    for (size_t i = 0; i < KS_COUNTOF(shapes); i++) {
        const ks_plan *plan = ks_planned(*state, shapes[i]);
        for (uint32_t slice = 0; slice < plan->slices; slice++) {
            uint32_t banks[4] = {0};
            for (uint32_t lane = 0; lane < LANES; lane++)
                banks[service_group(lane)] |=
                    1U << address_of(plan, KS_B, 0, slice, lane) / CHUNK % BANK_ROW_CHUNKS;
            for (size_t group = 0; group < KS_COUNTOF(banks); group++)
                assert_int_equal(banks[group], 0xffff);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(each_chunk_of_a_buffer_is_read_exactly_once),
        KS_TEST(no_two_lanes_that_are_served_together_share_a_bank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
