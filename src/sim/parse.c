#include "sim/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "sim/floats.h"

static bool take(const char **text, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length]; length++) {
        if ((*text)[length] != prefix[length])
            return false;
    }
    *text += length;
    return true;
}

static bool take_integer(const char **text, int64_t *value)
{
    if (!isdigit((unsigned char)(*text)[**text == '-']))
        return false;
    char *end;
    *value = strtoll(*text, &end, 0);
    *text = end;
    return true;
}

/* ---- Operands ---- */

static bool take_numbered_register(const char **text, ks_sim_operand *operand)
{
    static const struct {
        char letter;
        uint16_t first, count;
    } files[] = {{'v', KS_SIM_V0, 256}, {'a', KS_SIM_A0, 256}, {'s', KS_SIM_S0, 102}};

    for (size_t i = 0; i < KS_COUNTOF(files); i++) {
        if (**text != files[i].letter)
            continue;
        const char *at = *text + 1;
        int64_t first, last;
        if (take_integer(&at, &first))
            last = first;
        else if (!(take(&at, "[") && take_integer(&at, &first) && take(&at, ":") &&
                   take_integer(&at, &last) && take(&at, "]")))
            return false;
        if (first < 0 || last < first || last >= files[i].count)
            return false;
        operand->first = (uint16_t)(files[i].first + first);
        operand->count = (uint8_t)(last - first + 1);
        *text = at;
        return true;
    }
    return false;
}

static bool take_named_register(const char **text, ks_sim_operand *operand)
{
    static const struct {
        const char *name;
        uint16_t first;
        uint8_t count;
    } names[] = {
        {"vcc_lo", KS_SIM_VCC, 1},
        {"vcc_hi", KS_SIM_VCC + 1, 1},
        {"vcc", KS_SIM_VCC, 2},
        {"exec_lo", KS_SIM_EXEC, 1},
        {"exec_hi", KS_SIM_EXEC + 1, 1},
        {"exec", KS_SIM_EXEC, 2},
        {"m0", KS_SIM_M0, 1},
        {"off", 0, 0},
    };
    for (size_t i = 0; i < KS_COUNTOF(names); i++) {
        if (take(text, names[i].name)) {
            operand->first = names[i].first;
            operand->count = names[i].count;
            return true;
        }
    }
    return false;
}

static bool take_constant(const char **text, ks_sim_operand *operand)
{
    /* The inline constants. Any other float is printed as its bits. */
    static const struct {
        const char *text;
        float value;
    } floats[] = {{"0.5", 0.5F},   {"1.0", 1.0F},   {"2.0", 2.0F},
                  {"4.0", 4.0F},   {"-0.5", -0.5F}, {"-1.0", -1.0F},
                  {"-2.0", -2.0F}, {"-4.0", -4.0F}, {"0.15915494", 0.15915494F}};

    for (size_t i = 0; i < KS_COUNTOF(floats); i++) {
        if (take(text, floats[i].text)) {
            operand->constant = ks_sim_bits(floats[i].value);
            operand->is_float = true;
            return true;
        }
    }
    int64_t value;
    if (!take_integer(text, &value))
        return false;
    operand->constant = (uint64_t)value;
    return true;
}

/* "gpr_idx(SRC0,DST)", as a constant with a bit for each name. */
static bool take_index_mode(const char **text, ks_sim_operand *operand)
{
    static const char *const names[] = {"SRC0", "SRC1", "SRC2", "DST"};
    if (!take(text, "gpr_idx("))
        return false;
    for (unsigned i = 0; i < KS_COUNTOF(names); i++) {
        operand->constant |= (uint64_t)take(text, names[i]) << i;
        take(text, ",");
    }
    return take(text, ")");
}

static bool take_operand(const char **text, ks_sim_operand *operand)
{
    if (take_numbered_register(text, operand) || take_constant(text, operand) ||
        take_index_mode(text, operand))
        return true;
    operand->negate = take(text, "-");
    operand->absolute = take(text, "|");
    operand->sign_extend = take(text, "sext(");
    return (take_numbered_register(text, operand) || take_named_register(text, operand)) &&
           (!operand->sign_extend || take(text, ")")) && (!operand->absolute || take(text, "|"));
}

/* ---- Modifiers ---- */

/* "[1,0,1]", first source first. */
static bool take_source_bits(const char **text, uint8_t *bits)
{
    *bits = 0;
    for (unsigned source = 0; take(text, source ? "," : "["); source++) {
        if (take(text, "1"))
            *bits |= (uint8_t)(1U << source);
        else if (!take(text, "0"))
            return false;
    }
    return take(text, "]");
}

static bool take_field(const char **text, ks_sim_field *field)
{
    int64_t index;
    if (take(text, "DWORD"))
        return true;
    field->bits = take(text, "BYTE_") ? 8 : take(text, "WORD_") ? 16 : 0;
    if (!field->bits || !take_integer(text, &index))
        return false;
    field->shift = (uint8_t)(index * field->bits);
    return true;
}

static bool take_sdwa(const char **text, ks_sim_instruction *instruction)
{
    ks_sim_operand *operands = instruction->operands;
    if (take(text, "dst_sel:"))
        return take_field(text, &operands[0].field);
    if (take(text, "src0_sel:"))
        return take_field(text, &operands[1].field);
    if (take(text, "src1_sel:"))
        return take_field(text, &operands[2].field);
    if (take(text, "dst_unused:UNUSED_PRESERVE"))
        return instruction->preserve_unused = true;
    return take(text, "dst_unused:UNUSED_PAD");
}

/* Of all that DPP can do, only a broadcast within every row. */
static bool take_dpp(const char **text, ks_sim_instruction *instruction)
{
    int64_t lane;
    if (!take(text, "row_newbcast:") || !take_integer(text, &lane) ||
        !take(text, " row_mask:0xf bank_mask:0xf"))
        return false;
    take(text, " bound_ctrl:1"); /* it concerns source lanes that are off, which are refused */
    instruction->dpp_lane = (uint8_t)lane;
    return instruction->is_dpp = true;
}

static bool take_packed(const char **text, ks_sim_instruction *instruction)
{
    if (take(text, "op_sel:"))
        return take_source_bits(text, &instruction->op_sel);
    if (take(text, "op_sel_hi:"))
        return take_source_bits(text, &instruction->op_sel_hi);
    if (take(text, "neg_lo:"))
        return take_source_bits(text, &instruction->neg_lo);
    return take(text, "neg_hi:") && take_source_bits(text, &instruction->neg_hi);
}

static bool take_format(const char **text, const char *prefix, uint8_t *element)
{
    int64_t number;
    if (!take(text, prefix) || !take_integer(text, &number) || number > KS_SIM_E2M1)
        return false;
    *element = (uint8_t)number;
    return true;
}

static bool take_modifier(const char **text, ks_sim_instruction *instruction)
{
    const uint32_t accepted = instruction->opcode->modifiers;
    int64_t offset;
    if (accepted & KS_SIM_MOD_OFFSET && take(text, "offset:") && take_integer(text, &offset)) {
        instruction->offset = (int32_t)offset;
        return true;
    }
    if (accepted & KS_SIM_MOD_OFFEN && take(text, "idxen"))
        return instruction->idxen = true;
    if (accepted & KS_SIM_MOD_OFFEN && !instruction->idxen && take(text, "offen"))
        return instruction->offen = true;
    if (accepted & KS_SIM_MOD_CACHE &&
        (take(text, "sc0") || take(text, "sc1") || take(text, "nt") || take(text, "glc")))
        return true;
    if (accepted & KS_SIM_MOD_FORMATS && (take_format(text, "cbsz:", &instruction->elements[0]) ||
                                          take_format(text, "blgp:", &instruction->elements[1])))
        return true;
    if (accepted & KS_SIM_MOD_SDWA)
        return take_sdwa(text, instruction) || take_dpp(text, instruction);
    if (accepted & KS_SIM_MOD_PACKED)
        return take_packed(text, instruction);
    return instruction->traits & KS_SIM_TO_LDS && take(text, "lds");
}

/* ---- Whole instructions ---- */

static const char *parse_counters(const char *text, ks_sim_instruction *instruction)
{
    enum { VMCNT_MAX = 63, LGKMCNT_MAX = 15 }; /* the largest value of a field means no wait */
    while (take(&text, " ")) {
        const char *start = text;
        const bool vm = take(&text, "vmcnt("), lgkm = take(&text, "lgkmcnt(");
        int64_t count;
        if (!(vm || lgkm || take(&text, "expcnt(")) || !take_integer(&text, &count) ||
            !take(&text, ")"))
            return start;
        if (vm && count < VMCNT_MAX)
            instruction->vmcnt = (uint8_t)count;
        if (lgkm && count < LGKMCNT_MAX)
            instruction->lgkmcnt = (uint8_t)count;
    }
    return *text ? text : NULL;
}

static bool operand_is_modelled(const ks_sim_operand *operand, char role,
                                const ks_sim_instruction *owner)
{
    if ((role == 'd' || role == 'x' || role == 't') && !operand->count)
        return false;
    if ((operand->negate || operand->absolute) && !(owner->traits & KS_SIM_F32_IN))
        return false;
    if (role == 'm' && operand->count != 2)
        return false;
    /* The encoding has room for a vector register here, and the disassembler prints it. */
    if ((role == 'm' || role == 'l') && operand->count && operand->first < KS_SIM_S0)
        return false;
    /* Where a source has 16 or 64 bits, an inline float is no f32. */
    const bool is_wide =
        operand->is_float && owner->unit != KS_SIM_UNIT_MATRIX && strstr(owner->mnemonic, "64");
    return !is_wide && !(operand->is_float && owner->traits & KS_SIM_F16_IN);
}

const char *ks_sim_parse_operands(const char *text, ks_sim_instruction *instruction)
{
    if (instruction->unit == KS_SIM_UNIT_WAIT)
        return parse_counters(text, instruction);

    instruction->op_sel_hi = UINT8_MAX;
    for (const char *role = instruction->opcode->operands; *role; role++) {
        if (!take(&text, instruction->operand_count ? ", " : " "))
            return text;
        const char *start = text;
        ks_sim_operand *operand = &instruction->operands[instruction->operand_count++];
        if (!take_operand(&text, operand) || !strchr(", ", *text) ||
            !operand_is_modelled(operand, *role, instruction))
            return start;
        if (*role == 'k' && instruction->traits & KS_SIM_SIGNED)
            operand->constant = (uint64_t)(int16_t)operand->constant;
    }
    while (take(&text, " ")) {
        const char *start = text;
        if (!take_modifier(&text, instruction) || !strchr(" ", *text))
            return start;
    }
    return *text ? text : NULL;
}
