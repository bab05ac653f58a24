/* From the CDNA4 manual, section 6.6. */
#include "sim/indexing.h"

#include "sim/registers.h"

typedef struct ks_sim_indexed {
    ks_sim_instruction instruction;
    uint32_t fields; /* of M0 */
    const struct ks_sim_indexed *next;
} ks_sim_indexed;

/* The manual has special rules for instructions that read their destination, or whose sources are
 * not encoded in the order in which they are written. */
static bool is_plain(const ks_sim_instruction *instruction)
{
    const ks_sim_opcode *opcode = instruction->opcode;
    return opcode->lanes && !opcode->carry && opcode->operands[0] == 'd' &&
           !instruction->preserve_unused && !(opcode->traits & KS_SIM_HAS_LITERAL);
}

/* False if a register would leave its file. */
static bool move_operands(ks_sim_instruction *instruction, uint32_t fields)
{
    enum { DESTINATION_BIT = 3 };
    const uint32_t index = fields & KS_SIM_INDEX_MASK, mode = fields >> KS_SIM_INDEX_MODE_SHIFT;
    for (unsigned i = 0; i < instruction->operand_count; i++) {
        ks_sim_operand *operand = &instruction->operands[i];
        if (!operand->count || operand->first >= KS_SIM_S0 ||
            !(mode >> (i ? i - 1 : DESTINATION_BIT) & 1))
            continue;
        if (operand->first % KS_SIM_A0 + index + operand->count > KS_SIM_A0)
            return false;
        operand->first += (uint16_t)index;
    }
    return true;
}

static ks_status add_copy(ks_sim_machine *machine, const ks_sim_instruction *original,
                          uint32_t fields)
{
    ks_sim_indexed *copy;
    KS_NEW(machine->report_arena, copy, 1);
    *copy = (ks_sim_indexed){*original, fields, machine->indexed[original->index]};
    machine->indexed[original->index] = copy;

    ks_sim_instruction *instruction = &copy->instruction;
    if (!is_plain(original)) {
        instruction->unit = KS_SIM_UNIT_NONE;
        instruction->refusal = "the simulator does not model VGPR indexing of this instruction";
    } else if (!move_operands(instruction, fields)) {
        instruction->refusal = "the index in M0 leads past the last register";
    } else {
        return ks_sim_find_accesses(machine->kernel, instruction, machine->report_arena);
    }
    return KS_OK;
}

ks_status ks_sim_apply_index(ks_sim_machine *machine, const ks_sim_instruction **instruction)
{
    const ks_sim_instruction *original = *instruction;
    if (original->unit != KS_SIM_UNIT_VALU && original->unit != KS_SIM_UNIT_MATRIX)
        return KS_OK;
    const ks_sim_scalar m0 = ks_sim_get_scalar(machine->wave, KS_SIM_M0, 1);
    if (m0.undefined & KS_SIM_INDEX_FIELDS)
        return ks_sim_breach(machine, KS_SIM_RULE_UNDEFINED_CONTROL, KS_SIM_NOBODY,
                             "the register index in M0 is undefined");
    if (!machine->indexed)
        KS_NEW(&machine->scratch, machine->indexed, machine->kernel->info.instruction_count);

    const uint32_t fields = (uint32_t)m0.value & KS_SIM_INDEX_FIELDS;
    const ks_sim_indexed *copy = machine->indexed[original->index];
    while (copy && copy->fields != fields)
        copy = copy->next;
    if (!copy)
        KS_TRY(add_copy(machine, original, fields));
    *instruction = &(copy ? copy : machine->indexed[original->index])->instruction;
    return KS_OK;
}
