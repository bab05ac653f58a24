/* LDS reads and writes. M0 does not bound them. */
#include "sim/lds.h"

static ks_status find_addresses(ks_sim_machine *machine, const ks_sim_operand *address)
{
    KS_TRY(ks_sim_check_address(machine, address));
    const uint32_t offset = (uint32_t)machine->event.instruction->offset;
    const uint32_t *bases = ks_sim_get_lanes(machine, address->first).value;
    for (unsigned lane = 0; lane < KS_SIM_LANES; lane++)
        machine->lds_addresses[lane] = bases[lane] + offset;
    return KS_OK;
}

static ks_status ds_read(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    ks_sim_payload payload;
    KS_TRY(find_addresses(machine, &instruction->operands[1]));
    KS_TRY(ks_sim_lds_read(machine, instruction->lane_bytes, &payload));
    ks_sim_payload_to(machine, &instruction->operands[0], &payload);
    return KS_OK;
}

static ks_status ds_write(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    ks_sim_payload payload;
    KS_TRY(find_addresses(machine, &instruction->operands[0]));
    ks_sim_payload_from(machine, &instruction->operands[1], &payload);
    return ks_sim_lds_write(machine, instruction->lane_bytes, &payload, NULL);
}

#define READ(name, bytes, flags) \
    {name,                       \
     KS_SIM_UNIT_LDS,            \
     "ds",                       \
     ds_read,                    \
     KS_SIM_LOADS | (flags),     \
     KS_SIM_MOD_OFFSET,          \
     .lane_bytes = (bytes)}
#define WRITE(name, bytes, flags) \
    {name,                        \
     KS_SIM_UNIT_LDS,             \
     "st",                        \
     ds_write,                    \
     KS_SIM_STORES | (flags),     \
     KS_SIM_MOD_OFFSET,           \
     .lane_bytes = (bytes)}

const ks_sim_opcode ks_sim_lds_opcodes[] = {
    READ("ds_read_u8", 1, 0),
    READ("ds_read_i8", 1, KS_SIM_SIGNED),
    READ("ds_read_u16", 2, 0),
    READ("ds_read_i16", 2, KS_SIM_SIGNED),
    READ("ds_read_b32", 4, 0),
    READ("ds_read_b64", 8, 0),
    READ("ds_read_b96", 12, 0),
    READ("ds_read_b128", 16, 0),
    WRITE("ds_write_b8", 1, 0),
    WRITE("ds_write_b16", 2, 0),
    WRITE("ds_write_b16_d16_hi", 2, KS_SIM_HIGH_HALF),
    WRITE("ds_write_b32", 4, 0),
    WRITE("ds_write_b64", 8, 0),
    WRITE("ds_write_b96", 12, 0),
    WRITE("ds_write_b128", 16, 0),
    {0},
};
