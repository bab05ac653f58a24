/* From LLVM's text to decoded instructions. One that is not modelled is kept with the reason, and
 * becomes an error when a wave reaches it: code may be followed by padding or data. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/hazards.h"
#include "sim/kernel.h"
#include "sim/parse.h"
#include "support/text.h"

typedef KS_VEC(const ks_sim_opcode *) opcode_index;

static int compare_names(const void *a, const void *b)
{
    return strcmp((*(const ks_sim_opcode *const *)a)->name,
                  (*(const ks_sim_opcode *const *)b)->name);
}

static ks_status index_opcodes(ks_arena *arena, opcode_index *index)
{
    static const ks_sim_opcode *const tables[] = {
        ks_sim_control_opcodes, ks_sim_scalar_opcodes,       ks_sim_vector_opcodes,
        ks_sim_lane_opcodes,    ks_sim_matrix_opcodes,       ks_sim_lds_opcodes,
        ks_sim_global_opcodes,  ks_sim_scalar_memory_opcodes};

    for (size_t table = 0; table < KS_COUNTOF(tables); table++) {
        for (const ks_sim_opcode *row = tables[table]; row->name; row++)
            KS_PUSH(arena, *index, row);
    }
    assert(index->items);
    qsort(index->items, index->count, sizeof *index->items, compare_names);
    return KS_OK;
}

static size_t length_without(const char *text, size_t length, const char *suffix)
{
    const size_t cut = strlen(suffix);
    return length > cut && memcmp(text + length - cut, suffix, cut) == 0 ? length - cut : length;
}

static const ks_sim_opcode *find_opcode(const opcode_index *index, const char *text)
{
    static const char *const encodings[] = {"_e32", "_e64", "_sdwa", "_dpp"};
    static const char to_lds[] = " lds";

    char name[64] = "";
    size_t length = KS_MIN(strcspn(text, " "), sizeof name - sizeof to_lds);
    for (size_t i = 0; i < KS_COUNTOF(encodings); i++)
        length = length_without(text, length, encodings[i]);
    memcpy(name, text, length);
    if (strstr(text, to_lds))
        memcpy(name + length, to_lds, sizeof to_lds);

    const ks_sim_opcode key = {.name = name}, *key_pointer = &key;
    const ks_sim_opcode *const *found =
        bsearch(&key_pointer, index->items, index->count, sizeof *index->items, compare_names);
    return found ? *found : NULL;
}

/* ---- The registers that an instruction touches ---- */

/* `role` is a letter of ks_sim_opcode.operands, or 0 for a register that goes unnamed. */
static void add_access(ks_sim_instruction *instruction, unsigned first, unsigned count,
                       bool is_write, char role)
{
    if (!count)
        return;
    assert(instruction->access_count < KS_SIM_MAX_ACCESSES);
    ks_sim_access *access = &instruction->accesses[instruction->access_count++];
    *access = (ks_sim_access){(uint16_t)first, (uint8_t)count, is_write, 0};
    access->uses = ks_sim_hazard_uses(instruction, access, role);
}

static bool is_vector(ks_sim_unit unit)
{
    return unit == KS_SIM_UNIT_VALU || unit == KS_SIM_UNIT_MATRIX || unit == KS_SIM_UNIT_LDS ||
           unit == KS_SIM_UNIT_VMEM;
}

static void list_accesses(ks_sim_instruction *instruction)
{
    const char *roles = instruction->opcode->operands;
    const ks_sim_operand *operands = instruction->operands;
    const uint32_t traits = instruction->traits;

    for (unsigned i = 0; i < instruction->operand_count; i++) {
        if (roles[i] != 'd' || instruction->preserve_unused)
            add_access(instruction, operands[i].first, operands[i].count, false, roles[i]);
    }
    if (traits & KS_SIM_READS_EXEC || is_vector(instruction->unit))
        add_access(instruction, KS_SIM_EXEC, 2, false, 0);
    if (traits & KS_SIM_READS_VCC)
        add_access(instruction, KS_SIM_VCC, 2, false, 0);
    if (traits & KS_SIM_READS_SCC)
        add_access(instruction, KS_SIM_SCC, 1, false, 0);
    if (traits & KS_SIM_TO_LDS)
        add_access(instruction, KS_SIM_M0, 1, false, 0);

    for (unsigned i = 0; i < instruction->operand_count; i++) {
        if (roles[i] == 'd' || roles[i] == 'x')
            add_access(instruction, operands[i].first, operands[i].count, true, roles[i]);
    }
    if (traits & KS_SIM_WRITES_EXEC)
        add_access(instruction, KS_SIM_EXEC, 2, true, 0);
    if (traits & KS_SIM_WRITES_SCC)
        add_access(instruction, KS_SIM_SCC, 1, true, 0);
}

static void check_declared(const ks_sim_kernel_info *info, const ks_sim_access *access,
                           ks_text *refusal)
{
    const struct {
        const char *name;
        unsigned first, declared, end;
    } files[] = {{"VGPRs", KS_SIM_V0, info->vgprs, KS_SIM_A0},
                 {"AGPRs", KS_SIM_A0, info->agprs, KS_SIM_S0},
                 {"SGPRs", KS_SIM_S0, info->sgprs, KS_SIM_VCC}};

    const unsigned last = access->first + access->count - 1U;
    for (size_t i = 0; i < KS_COUNTOF(files) && !refusal->length; i++) {
        if (last >= files[i].first + files[i].declared && last < files[i].end)
            ks_text_printf(refusal, "the descriptor allocates only %u %s", files[i].declared,
                           files[i].name);
    }
}

ks_status ks_sim_find_accesses(const ks_sim_kernel *kernel, ks_sim_instruction *instruction,
                               ks_arena *arena)
{
    instruction->access_count = 0;
    list_accesses(instruction);
    ks_sim_set_hazard_causes(instruction);

    ks_text refusal = {.arena = arena};
    for (unsigned i = 0; i < instruction->access_count; i++)
        check_declared(&kernel->info, &instruction->accesses[i], &refusal);
    instruction->refusal = refusal.length ? refusal.chars : NULL;
    return refusal.status;
}

/* ---- Instructions ---- */

/* Fills in all that depends on the opcode and the operands, or says what is not modelled. */
static void model(const ks_sim_kernel *kernel, const ks_sim_opcode *opcode,
                  ks_sim_instruction *instruction, ks_text *refusal)
{
    if (!opcode) {
        ks_text_puts(refusal, "the simulator does not model this instruction");
        return;
    }
    instruction->opcode = opcode;
    instruction->mnemonic = opcode->name;
    instruction->unit = opcode->unit;
    instruction->traits = opcode->traits;
    instruction->passes = opcode->passes;
    instruction->lane_bytes = opcode->lane_bytes;

    const char *text = instruction->text;
    const char *unknown = ks_sim_parse_operands(text + strcspn(text, " "), instruction);
    if (unknown) {
        ks_text_printf(refusal, "the simulator does not model \"%s\" here", unknown);
    } else if (opcode->unit == KS_SIM_UNIT_MATRIX && !ks_sim_complete_matrix(instruction)) {
        ks_text_puts(refusal, "the simulator does not model these operands");
    } else if (opcode->traits & (KS_SIM_F16_IN | KS_SIM_F16_OUT) &&
               !kernel->start.keeps_f16_denormals) {
        ks_text_puts(refusal, "the simulator does not model the flushing of f16 denormals");
    } else if (strcmp(opcode->name, "s_nop") == 0) {
        if (instruction->operands[0].constant > 15)
            ks_text_puts(refusal, "s_nop counts only up to 15");
        instruction->wait_states = (uint8_t)(instruction->operands[0].constant + 1);
    }
}

static ks_status decode(const ks_sim_kernel *kernel, const opcode_index *index,
                        const ks_mc_line *line, ks_sim_instruction *instruction, ks_arena *arena)
{
    *instruction = (ks_sim_instruction){.text = line->text,
                                        .size = line->size,
                                        .wait_states = 1,
                                        .target = UINT32_MAX,
                                        .vmcnt = KS_SIM_NO_WAIT,
                                        .lgkmcnt = KS_SIM_NO_WAIT};
    ks_text refusal = {.arena = arena};
    model(kernel, find_opcode(index, instruction->text), instruction, &refusal);
    KS_TRY(refusal.status);
    if (!refusal.length)
        return ks_sim_find_accesses(kernel, instruction, arena);
    instruction->unit = KS_SIM_UNIT_NONE;
    instruction->mnemonic = "";
    instruction->refusal = refusal.chars;
    return KS_OK;
}

static int compare_address(const void *address, const void *instruction)
{
    const uint64_t a = *(const uint64_t *)address;
    const uint64_t b = ((const ks_sim_instruction *)instruction)->address;
    return (a > b) - (a < b);
}

uint32_t ks_sim_index_at(const ks_sim_kernel *kernel, uint64_t address)
{
    const ks_sim_instruction *found =
        bsearch(&address, kernel->instructions, kernel->info.instruction_count, sizeof *found,
                compare_address);
    return found ? found->index : UINT32_MAX;
}

ks_status ks_sim_decode(ks_sim_kernel *kernel, const ks_mc_lines *lines, uint64_t entry,
                        ks_arena *arena)
{
    opcode_index index = {0};
    KS_TRY(index_opcodes(arena, &index));
    KS_NEW(arena, kernel->instructions, lines->count);
    for (uint32_t i = 0; i < lines->count; i++) {
        const ks_mc_line *line = &lines->items[i];
        ks_sim_instruction *instruction = &kernel->instructions[i];
        if (line->original == i)
            KS_TRY(decode(kernel, &index, line, instruction, arena));
        else
            *instruction = kernel->instructions[line->original];
        instruction->index = i;
        instruction->address = entry + line->offset;
    }
    for (size_t i = 0; i < lines->count; i++) {
        ks_sim_instruction *branch = &kernel->instructions[i];
        if (branch->unit == KS_SIM_UNIT_BRANCH && strchr(branch->opcode->operands, 'k'))
            branch->target = ks_sim_index_at(
                kernel,
                branch->address + 4 + 4 * branch->operands[branch->operand_count - 1].constant);
    }
    return KS_OK;
}
