/* When a register may be touched: after the wait for its load, and after enough wait states. */
#ifndef KS_SIM_HAZARDS_H
#define KS_SIM_HAZARDS_H

#include "sim/machine.h"

/* For decoding: the ways in which an access can be the second of a hazard's two instructions, and
 * an instruction the first. `role` is the operand's letter, or 0 if the register goes unnamed. */
uint32_t ks_sim_hazard_uses(const ks_sim_instruction *instruction, const ks_sim_access *access,
                            char role);
void ks_sim_set_hazard_causes(ks_sim_instruction *instruction);

/* Checks that the running wave may issue `instruction` now, and records that it did. */
ks_status ks_sim_issue(ks_sim_machine *machine, const ks_sim_instruction *instruction);

#endif
