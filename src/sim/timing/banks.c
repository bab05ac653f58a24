/* The LDS serves one group of lanes at a time, for as many cycles as the group has distinct dwords
 * in its fullest bank. The groups are those that Omniprobe measured. */
#include "sim/timing/banks.h"

enum { MAX_BANKS = 64, HALF = KS_SIM_LANES / 2 };

typedef struct grouping {
    bool is_write;
    uint32_t lane_bytes; /* at most */
    uint32_t alignment;  /* below which the access is slow */
    uint32_t banks;
    uint32_t groups[4]; /* masks of lanes 0 to 31; lanes 32 to 63 repeat them */
} grouping;

static const grouping groupings[] = {
    {false, 4, 1, 32, {0xffffffff}},
    {false, 8, 8, 64, {0xffffffff}},
    {false, 12, 16, 32, {0x00f0000f, 0x000f00f0, 0xf0000f00, 0x0f00f000}},
    {false, 16, 16, 64, {0x0ff0f00f, 0xf00f0ff0}},
    {true, 4, 1, 32, {0xffffffff}},
    {true, 8, 8, 32, {0x0000ffff, 0xffff0000}},
    {true, 16, 16, 32, {0x000000ff, 0x0000ff00, 0x00ff0000, 0xff000000}},
};

static const grouping *grouping_of(const ks_sim_instruction *instruction)
{
    const bool is_write = instruction->traits & KS_SIM_STORES;
    const grouping *row = groupings;
    while (row->is_write != is_write || row->lane_bytes < instruction->lane_bytes) {
        row++;
        assert(row < groupings + KS_COUNTOF(groupings));
    }
    return row;
}

static bool is_misaligned(const grouping *row, const ks_sim_event *event)
{
    for (unsigned lane = 0; lane < KS_SIM_LANES; lane++) {
        if (event->lds_lanes >> lane & 1 && event->lds_addresses[lane] % row->alignment)
            return true;
    }
    return false;
}

/* Aligned accesses of one width share all of their banks or none, so first dwords decide. */
static uint32_t group_cycles(const grouping *row, const uint32_t *addresses, uint32_t lanes)
{
    uint32_t dwords[MAX_BANKS][HALF];
    uint32_t depth[MAX_BANKS] = {0}, deepest = 1;
    for (unsigned lane = 0; lane < HALF; lane++) {
        if (!(lanes >> lane & 1))
            continue;
        const uint32_t dword = addresses[lane] / 4, bank = dword % row->banks;
        uint32_t seen = 0;
        while (seen < depth[bank] && dwords[bank][seen] != dword)
            seen++;
        if (seen == depth[bank])
            dwords[bank][depth[bank]++] = dword;
        deepest = KS_MAX(deepest, depth[bank]);
    }
    return deepest;
}

ks_bank_time ks_bank_time_of(const ks_timing_parameters *parameters, const ks_sim_event *event)
{
    const grouping *row = grouping_of(event->instruction);
    ks_bank_time time = {0};
    for (unsigned first = 0; first < KS_SIM_LANES; first += HALF) {
        for (size_t i = 0; i < KS_COUNTOF(row->groups) && row->groups[i]; i++) {
            const uint32_t lanes = row->groups[i] & (uint32_t)(event->lds_lanes >> first);
            time.cycles += group_cycles(row, event->lds_addresses + first, lanes);
            time.least++;
        }
    }
    if (is_misaligned(row, event))
        time.cycles = KS_MAX(time.cycles, parameters->lds_misaligned);
    return time;
}
