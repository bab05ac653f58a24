#include <string.h>

#include "emitter/gfx950/kernel.h"

enum { CYCLES_OF_4_PASSES = 16 };

static ks_gfx950_opcode opcode_of(const ks_plan *plan)
{
    const ks_matrix_instruction *instruction = plan->instruction;
    const char *mnemonic = plan->is_scaled ? instruction->scaled_mnemonic : instruction->mnemonic;
    uint32_t passes = (uint32_t)plan->matrix_cycles / CYCLES_OF_4_PASSES * KS_4_PASSES;
    int id = 0;
    while (!(ks_gfx950_opcodes[id].traits & passes) ||
           strcmp(ks_gfx950_opcodes[id].mnemonic, mnemonic) != 0) {
        id++;
        assert(id < KS_GFX950_COUNT);
    }
    return (ks_gfx950_opcode)id;
}

/* Only the instructions that take several formats name them. */
static ks_operand formats_of(const ks_plan *plan)
{
    static const uint32_t codes[KS_TYPE_COUNT] = {[KS_TYPE_FP8] = 0,
                                                  [KS_TYPE_BF8] = 1,
                                                  [KS_TYPE_FP6] = 2,
                                                  [KS_TYPE_BF6] = 3,
                                                  [KS_TYPE_FP4] = 4};
    if (__builtin_popcount(plan->instruction->inputs) == 1)
        return (ks_operand){0};
    uint32_t a = codes[ks_type_element(plan->spec->a)];
    uint32_t b = codes[ks_type_element(plan->spec->b)];
    return (ks_operand){KS_OPERAND_FORMATS, a + KS_SECOND_FACTOR * b, 0};
}

/* Gives the register with an operand's scales, and which of its bytes this MFMA takes. */
static ks_operand scales_of(const ks_gfx950_kernel *k, const ks_op *op, uint32_t axis,
                            uint32_t *byte)
{
    const ks_stream_plan *scales = &k->plan->stream[KS_OPERAND_COUNT + axis];
    *byte = 0;
    if (scales->route == KS_ROUTE_NONE)
        return ks_vgprs(k->plan->registers.unit_scale, 1);
    *byte = op->slice % scales->slice_span * scales->tile_span + op->tile[axis] % scales->tile_span;
    return ks_op_operand(k, op, KS_OPERAND_COUNT + axis);
}

void ks_gfx950_lower_mfma(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand sum = ks_accumulator(k, op->tile[KS_M], op->tile[KS_N]);
    ks_operand scales[KS_OPERAND_COUNT] = {0};
    ks_operand selection = {0};
    if (k->plan->is_scaled) {
        uint32_t a;
        uint32_t b;
        scales[KS_A] = scales_of(k, op, KS_A, &a);
        scales[KS_B] = scales_of(k, op, KS_B, &b);
        selection = (ks_operand){KS_OPERAND_SCALE_BYTES, a + KS_SECOND_FACTOR * b, 0};
    }
    KS_EMIT_OPCODE(k, opcode_of(k->plan), sum, ks_op_operand(k, op, KS_A),
                   ks_op_operand(k, op, KS_B), sum, scales[KS_A], scales[KS_B], selection,
                   formats_of(k->plan));
}
