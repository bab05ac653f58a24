/* Matrix instructions. They ignore EXEC and the denormal mode. */
#include <string.h>

#include "sim/product.h"
#include "sim/registers.h"

/* The operands. B and its scale follow A and its scale, so a `side` of 0 or 1 picks either. */
enum { D, A, B, C, SCALE_A, SCALE_B };
enum { MAX_RESULT_REGISTERS = 16 };

static unsigned scale_shift(const ks_sim_instruction *instruction, unsigned side)
{
    return 8 * ((instruction->op_sel >> side & 1U) + 2 * (instruction->op_sel_hi >> side & 1U));
}

/* ---- Undefined elements ---- */

static inline bool is_defined(const ks_sim_wave *wave, const ks_sim_operand *operand)
{
    static const uint8_t four[] = {KS_SIM_DEFINED, KS_SIM_DEFINED, KS_SIM_DEFINED, KS_SIM_DEFINED};
    const uint8_t *states = wave->definedness;
    if (operand->count == sizeof four)
        return memcmp(states + operand->first, four, sizeof four) == 0;
    for (unsigned i = 0; i < operand->count; i++) {
        if (states[operand->first + i] != KS_SIM_DEFINED)
            return false;
    }
    return true;
}

static bool sources_are_defined(const ks_sim_wave *wave, const ks_sim_instruction *instruction)
{
    const ks_sim_operand *operands = instruction->operands;
    return is_defined(wave, &operands[A]) && is_defined(wave, &operands[B]) &&
           is_defined(wave, &operands[C]) && is_defined(wave, &operands[SCALE_A]) &&
           is_defined(wave, &operands[SCALE_B]);
}

static void gather_undefined(const ks_sim_machine *machine, const ks_sim_operand *operand,
                             uint32_t bits, uint32_t *restrict gathered)
{
    for (unsigned i = 0; i < operand->count; i++) {
        const uint32_t *undefined = ks_sim_get_lanes(machine, operand->first + i).undefined;
        if (!undefined)
            continue;
        for (size_t lane = 0; lane < KS_SIM_LANES; lane++)
            gathered[lane] |= undefined[lane] & bits;
    }
}

/* The rows of A, or the columns of B, that have an undefined element or scale. */
static uint32_t undefined_lines(const ks_sim_machine *machine,
                                const ks_sim_instruction *instruction, unsigned side)
{
    uint32_t gathered[KS_SIM_LANES] = {0};
    gather_undefined(machine, &instruction->operands[A + side], UINT32_MAX, gathered);
    gather_undefined(machine, &instruction->operands[SCALE_A + side],
                     0xffU << scale_shift(instruction, side), gathered);
    const uint64_t lanes = ks_sim_nonzero_lanes(gathered);
    const uint32_t lines = (uint32_t)(lanes | lanes >> 32);
    return instruction->opcode->shape.tile == 32 ? lines : (lines | lines >> 16) & 0xffff;
}

/* An element of D is undefined if its row of A, its column of B or its C is. A zero in the other
 * factor does not help, because the undefined element could be a NaN. */
__attribute__((noinline)) static void track_undefined(ks_sim_machine *machine,
                                                      const ks_sim_instruction *instruction)
{
    const ks_sim_operand *d = &instruction->operands[D], *c = &instruction->operands[C];
    const unsigned tile = instruction->opcode->shape.tile;
    const uint32_t rows = undefined_lines(machine, instruction, 0);
    const uint32_t columns = undefined_lines(machine, instruction, 1);

    uint32_t undefined[MAX_RESULT_REGISTERS][KS_SIM_LANES];
    uint8_t definedness[MAX_RESULT_REGISTERS];
    for (unsigned i = 0; i < d->count; i++) {
        const uint32_t *old = c->count ? ks_sim_get_lanes(machine, c->first + i).undefined : NULL;
        definedness[i] = rows || columns || old ? KS_SIM_PARTLY_DEFINED : KS_SIM_DEFINED;
        for (unsigned first = 0; first < KS_SIM_LANES; first += tile) {
            const uint32_t spoilt = columns | -(rows >> ks_sim_result_row(tile, i, first) & 1);
            for (unsigned column = 0; column < tile; column++)
                undefined[i][first + column] =
                    spoilt >> column & 1 || (old && old[first + column]) ? UINT32_MAX : 0;
        }
    }
    ks_sim_wave *wave = machine->wave;
    memcpy(&wave->vectors->undefined[d->first], undefined, d->count * sizeof *undefined);
    memcpy(&wave->definedness[d->first], definedness, d->count);
}

/* ---- Values ---- */

static uint32_t *values_of(const ks_sim_wave *wave, const ks_sim_operand *operand)
{
    return (uint32_t *)wave->vectors->values + (size_t)operand->first * KS_SIM_LANES;
}

static ks_sim_factor factor_of(const ks_sim_wave *wave, const ks_sim_instruction *instruction,
                               unsigned side)
{
    const ks_sim_operand *scale = &instruction->operands[SCALE_A + side];
    return (ks_sim_factor){
        instruction->elements[side], values_of(wave, &instruction->operands[A + side]),
        scale->count ? values_of(wave, scale) : NULL, scale_shift(instruction, side)};
}

static ks_status multiply(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    ks_sim_wave *wave = machine->wave;
    const ks_sim_operand *d = &instruction->operands[D], *c = &instruction->operands[C];
    if (!sources_are_defined(wave, instruction))
        track_undefined(machine, instruction);
    else if (!is_defined(wave, d))
        memset(&wave->definedness[d->first], KS_SIM_DEFINED, d->count);

    ks_sim_product product = {instruction->opcode->shape, factor_of(wave, instruction, 0),
                              factor_of(wave, instruction, 1), values_of(wave, c),
                              values_of(wave, d)};
    const size_t results = (size_t)d->count * KS_SIM_LANES;
    uint32_t staged[MAX_RESULT_REGISTERS * KS_SIM_LANES];
    if (!c->count) {
        for (size_t i = 0; i < results; i++)
            staged[i] = (uint32_t)c->constant;
        product.c = staged;
    } else if (c->first != d->first) {
        product.c = memcpy(staged, product.c, results * sizeof *staged); /* it may overlap D */
    }
    ks_sim_multiply(ks_sim_best_host_path(), &product);
    machine->report->multiply_accumulates += results * product.shape.depth;
    return KS_OK;
}

/* ---- Decoding ---- */

static bool is_vectors(const ks_sim_operand *operand, unsigned count)
{
    return operand->count == count && operand->first < KS_SIM_S0;
}

bool ks_sim_complete_matrix(ks_sim_instruction *instruction)
{
    const ks_sim_opcode *opcode = instruction->opcode;
    const ks_sim_operand *operands = instruction->operands;
    const unsigned lane_elements =
        (unsigned)opcode->shape.tile * opcode->shape.depth / KS_SIM_LANES;
    for (unsigned side = 0; side < 2; side++) {
        if (!(opcode->modifiers & KS_SIM_MOD_FORMATS))
            instruction->elements[side] = (uint8_t)opcode->element;
        const unsigned bits = ks_sim_element_bits(instruction->elements[side]);
        if (bits == 8)
            instruction->passes = (uint8_t)(2 * opcode->passes);
        if (!is_vectors(&operands[A + side], lane_elements * bits / 32) ||
            !is_vectors(&operands[SCALE_A + side], opcode->traits & KS_SIM_SCALED ? 1 : 0))
            return false;
    }
    return operands[C].first < KS_SIM_S0 && !instruction->neg_lo && !instruction->neg_hi;
}

#define ROW(name, edge, k, operands, passes_, ...)                                              \
    {name,       KS_SIM_UNIT_MATRIX, operands, multiply, .shape = {edge, k}, .passes = passes_, \
     __VA_ARGS__}
#define SHAPE(edge, k) "_f32_" #edge "x" #edge "x" #k
#define HALVES(edge, k, passes)                                                            \
    ROW("v_mfma" SHAPE(edge, k) "_bf16", edge, k, "dssc", passes, .element = KS_SIM_BF16), \
        ROW("v_mfma" SHAPE(edge, k) "_f16", edge, k, "dssc", passes, .element = KS_SIM_F16)
/* The passes are those of 4-bit and 6-bit factors. An 8-bit one doubles them. */
#define NARROW(edge, k, passes)                                                 \
    ROW("v_mfma" SHAPE(edge, k) "_f8f6f4", edge, k, "dssc", passes,             \
        .modifiers = KS_SIM_MOD_FORMATS),                                       \
        ROW("v_mfma_scale" SHAPE(edge, k) "_f8f6f4", edge, k, "dsscss", passes, \
            .traits = KS_SIM_SCALED, .modifiers = KS_SIM_MOD_FORMATS | KS_SIM_MOD_PACKED)

const ks_sim_opcode ks_sim_matrix_opcodes[] = {
    HALVES(16, 16, 4),
    HALVES(16, 32, 4),
    HALVES(32, 8, 8),
    HALVES(32, 16, 8),
    NARROW(16, 128, 4),
    NARROW(32, 64, 8),
    {0},
};
