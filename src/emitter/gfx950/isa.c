#include "emitter/gfx950/isa.h"

#define OPCODE_ROW(name, ...) [KS_GFX950_##name] = {__VA_ARGS__},
const ks_opcode ks_gfx950_opcodes[KS_GFX950_COUNT] = {KS_GFX950_OPCODES(OPCODE_ROW)};

enum {
    VECTORS = 1 << KS_OPERAND_VGPR | 1 << KS_OPERAND_AGPR,
    SCALARS = 1 << KS_OPERAND_SGPR | 1 << KS_OPERAND_VCC,
    M0 = 1 << KS_OPERAND_M0,
    STORE_DATA = 1 << 0,
};

/* From the CDNA4 ISA guide, sections 4.5 and 7.6. An MFMA of ours reads another's result only as
 * the whole tuple that it adds to, which the hardware forwards. */
static const ks_hazard rules[] = {
    {{KS_4_PASSES, KS_ROLE_RESULTS}, {KS_VALU | KS_LDS | KS_VMEM, KS_ROLE_ANY}, VECTORS, 8},
    {{KS_8_PASSES, KS_ROLE_RESULTS}, {KS_VALU | KS_LDS | KS_VMEM, KS_ROLE_ANY}, VECTORS, 12},
    {{KS_16_PASSES, KS_ROLE_RESULTS}, {KS_VALU | KS_LDS | KS_VMEM, KS_ROLE_ANY}, VECTORS, 20},
    {{KS_VALU, KS_ROLE_RESULTS}, {KS_MATRIX, KS_ROLE_SOURCES}, VECTORS, 2},
    {{KS_VALU, KS_ROLE_RESULTS}, {KS_SWAPS_LANES, KS_ROLE_ANY}, VECTORS, 2},
    {{KS_VALU, KS_ROLE_RESULTS}, {KS_READS_LANE, KS_ROLE_SOURCES}, VECTORS, 1},
    {{KS_VALU, KS_ROLE_RESULTS}, {KS_VMEM, KS_ROLE_SOURCES}, SCALARS, 5},
    {{KS_VALU, KS_ROLE_RESULTS}, {KS_VALU, KS_ROLE_SOURCES}, SCALARS, 2},
    {{KS_PACKED, KS_ROLE_RESULTS}, {KS_VALU, KS_ROLE_ANY}, VECTORS, 1},
    {{KS_TRANSCENDENTAL, KS_ROLE_RESULTS}, {KS_VALU, KS_ROLE_SOURCES}, VECTORS, 1},
    {{KS_SALU, KS_ROLE_RESULTS}, {KS_TO_LDS, KS_ROLE_M0}, M0, 1},
    {{KS_WIDE_STORE, STORE_DATA}, {KS_VALU | KS_MATRIX, KS_ROLE_RESULTS}, VECTORS, 2},
    {{KS_WIDE_STORE, STORE_DATA}, {KS_LDS | KS_VMEM, KS_ROLE_RESULTS}, VECTORS, 1},
};

const ks_hazard_table ks_gfx950_hazards = {
    .rules = rules,
    .count = KS_COUNTOF(rules),
    .ends_path = KS_ENDS_PATH,
    .calls = {KS_PRECEDES_ROUTINE, KS_CALLS},
    .returns = {KS_CALLS, KS_RETURNS},
};
