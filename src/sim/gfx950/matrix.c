/* Matrix instructions. They ignore EXEC and the denormal mode. */
#include <string.h>

#include "sim/product.h"
#include "sim/registers.h"

enum { RESULT_REGISTERS = 4 };

static bool is_defined(const ks_sim_wave *wave, const ks_sim_operand *operand)
{
    for (unsigned i = 0; i < operand->count; i++) {
        if (wave->definedness[operand->first + i] != KS_SIM_DEFINED)
            return false;
    }
    return true;
}

/* The rows of A, or the columns of B, that have an undefined element. */
static uint64_t undefined_lines(const ks_sim_machine *machine, const ks_sim_operand *operand)
{
    uint64_t lanes = 0;
    for (unsigned i = 0; i < operand->count; i++)
        lanes |= ks_sim_nonzero_lanes(ks_sim_get_lanes(machine, operand->first + i).undefined);
    return (lanes | lanes >> 16 | lanes >> 32 | lanes >> 48) & 0xffff;
}

/* An element of D is undefined if its row of A, its column of B or its C is. A zero in the other
 * factor does not help, because the undefined element could be a NaN. */
static void track_undefined(ks_sim_machine *machine, const ks_sim_operand *operands)
{
    const uint64_t rows = undefined_lines(machine, &operands[1]);
    const uint64_t columns = undefined_lines(machine, &operands[2]);
    uint32_t undefined[RESULT_REGISTERS][KS_SIM_LANES];
    for (unsigned i = 0; i < RESULT_REGISTERS; i++) {
        ks_sim_lanes_room room;
        const uint32_t *c =
            ks_sim_lanes_source(machine, &operands[3], i * (operands[3].count > 0), &room)
                .undefined;
        for (unsigned lane = 0; lane < KS_SIM_LANES; lane++) {
            const unsigned row = lane / KS_SIM_TILE * 4 + i, column = lane % KS_SIM_TILE;
            undefined[i][lane] =
                (rows >> row | columns >> column) & 1 || (c && c[lane]) ? UINT32_MAX : 0;
        }
    }
    ks_sim_wave *wave = machine->wave;
    memcpy(wave->vectors->undefined[operands[0].first], undefined, sizeof undefined);
    memset(&wave->definedness[operands[0].first], KS_SIM_PARTLY_DEFINED, RESULT_REGISTERS);
}

static ks_status multiply(ks_sim_machine *machine, const ks_sim_instruction *instruction,
                          ks_sim_element element)
{
    ks_sim_wave *wave = machine->wave;
    const ks_sim_operand *operands = instruction->operands;
    const ks_sim_operand *d = &operands[0], *a = &operands[1], *b = &operands[2], *c = &operands[3];
    if (!a->count || !b->count || a->first >= KS_SIM_S0 || b->first >= KS_SIM_S0 ||
        c->first >= KS_SIM_S0)
        return ks_sim_breach(machine, KS_SIM_RULE_NOT_MODELLED, KS_SIM_NOBODY,
                             "the simulator does not model these operands");

    if (is_defined(wave, a) && is_defined(wave, b) && is_defined(wave, c))
        memset(&wave->definedness[d->first], KS_SIM_DEFINED, RESULT_REGISTERS);
    else
        track_undefined(machine, operands);

    uint32_t *file = (uint32_t *)wave->vectors->values;
    ks_sim_product product = {.element = element,
                              .depth = 8U * a->count,
                              .a = file + a->first * KS_SIM_LANES,
                              .b = file + b->first * KS_SIM_LANES,
                              .c = file + c->first * KS_SIM_LANES,
                              .d = file + d->first * KS_SIM_LANES};
    uint32_t staged[RESULT_REGISTERS * KS_SIM_LANES];
    if (!c->count) {
        for (size_t i = 0; i < KS_COUNTOF(staged); i++)
            staged[i] = (uint32_t)c->constant;
        product.c = staged;
    } else if (c->first != d->first) {
        product.c = memcpy(staged, product.c, sizeof staged); /* it may overlap D */
    }
    ks_sim_multiply(ks_sim_best_host_path(), &product);
    machine->report->multiply_accumulates += KS_SIM_TILE * KS_SIM_TILE * product.depth;
    return KS_OK;
}

static ks_status multiply_bf16(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    return multiply(machine, instruction, KS_SIM_BF16);
}

static ks_status multiply_f16(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    return multiply(machine, instruction, KS_SIM_F16);
}

const ks_sim_opcode ks_sim_matrix_opcodes[] = {
    {"v_mfma_f32_16x16x32_bf16", KS_SIM_UNIT_MATRIX, "dssc", multiply_bf16, .passes = 4},
    {"v_mfma_f32_16x16x32_f16", KS_SIM_UNIT_MATRIX, "dssc", multiply_f16, .passes = 4},
    {"v_mfma_f32_16x16x16_bf16", KS_SIM_UNIT_MATRIX, "dssc", multiply_bf16, .passes = 4},
    {"v_mfma_f32_16x16x16_f16", KS_SIM_UNIT_MATRIX, "dssc", multiply_f16, .passes = 4},
    {0},
};
