/* Reads the operands and modifiers of an instruction from LLVM's text for it. */
#ifndef KS_SIM_PARSE_H
#define KS_SIM_PARSE_H

#include "sim/opcode.h"

/* `text` starts after the mnemonic, and `instruction->opcode` is set. Returns NULL, or the place
 * in `text` of the first operand or modifier that is not modelled. */
const char *ks_sim_parse_operands(const char *text, ks_sim_instruction *instruction);

#endif
