/* Turns a draft into a spec, or says which of its values ksynth has no kernel for. */
#include <stdio.h>
#include <string.h>

#include "spec/keys.h"

enum { VALUE_CHARS = 96 };

/* Spells a value as in a spec file. */
static void spell(const ks_key_info *info, const uint32_t *numbers, char text[VALUE_CHARS])
{
    const char *single = info->form == KS_FORM_WORD               ? info->words[*numbers]
                         : info->form == KS_FORM_FLAG             ? (*numbers ? "true" : "false")
                         : info->form == KS_FORM_CHOICES          ? (*numbers ? "{...}" : "{}")
                         : info->form == KS_FORM_SET && !*numbers ? "none"
                                                                  : NULL;
    if (single) {
        snprintf(text, VALUE_CHARS, "%s", single);
        return;
    }
    bool is_list = info->arity != 1;
    char *end = stpcpy(text, is_list ? "[" : "");
    const char *first = end;
    for (uint32_t i = 0; i < info->arity; i++)
        end += sprintf(end, "%s%u", end == first ? "" : ",", numbers[i]);
    for (uint32_t i = 0; info->words && info->words[i]; i++) {
        if (*numbers >> i & 1)
            end += sprintf(end, "%s%s", end == first ? "" : ",", info->words[i]);
    }
    stpcpy(end, is_list ? "]" : "");
}

static void describe_unsupported(const ks_draft *draft, ks_spec_key key, const uint32_t *instead,
                                 ks_diag *diag)
{
    const ks_key_info *info = &ks_keys[key];
    char text[VALUE_CHARS];
    spell(info, draft->values[key].numbers, text);
    ks_diag_set(diag, draft->values[key].loc, "%s: %s is not supported", info->name, text);
    spell(info, instead, text);
    ks_hint(diag, "use %s: %s, or --set '%s=%s'", info->name, text, info->name, text);
}

#define unsupported(draft, key, instead, diag) \
    (describe_unsupported(draft, key, instead, diag), KS_ERR_UNSUPPORTED)

static ks_status check_refusal(const ks_value *value, const ks_key_info *key, ks_diag *diag)
{
    if (!value->refusal)
        return KS_OK;
    ks_diag_set(diag, value->loc, "%s", value->refusal);
    ks_hint(diag, "change the config");
    if (key)
        ks_hint(diag, ", or override it with --set %s=%s", key->name,
                key->form == KS_FORM_WORD ? key->words[0] : "VALUE");
    return KS_ERR_UNSUPPORTED;
}

/* Whether the spec can hold the value. */
static bool store(const ks_draft *draft, ks_spec_key key, ks_spec *spec)
{
    const ks_key_info *info = &ks_keys[key];
    void *field = (char *)spec + info->offset;
    switch (info->field) {
    case KS_FIELD_NUMBERS:
        memcpy(field, draft->values[key].numbers, KS_MAX(info->arity, 1) * sizeof(uint32_t));
        return true;
    case KS_FIELD_TYPE:
        return ks_type_from_name(ks_draft_word(draft, key), field) &&
               *(ks_type *)field <= KS_TYPE_F32;
    case KS_FIELD_TARGET:
        spec->target = ks_target_find(ks_draft_word(draft, key));
        return spec->target != NULL;
    case KS_FIELD_NONE:
        break;
    }
    return !info->tag || ks_draft_is_default(draft, key);
}

static ks_status check_instruction(const ks_draft *draft, const ks_spec *spec, ks_diag *diag)
{
    const ks_matrix_instruction *other = NULL;
    for (size_t i = 0; i < spec->target->instruction_count; i++) {
        const ks_matrix_instruction *row = &spec->target->instructions[i];
        if (row->input != spec->a)
            continue;
        if (!spec->instruction[KS_M] || !memcmp(row->shape, spec->instruction, sizeof row->shape))
            return KS_OK;
        other = row;
    }
    if (!other)
        return unsupported(draft, KS_KEY_A, ks_keys[KS_KEY_A].initial, diag);
    return unsupported(draft, KS_KEY_INSTRUCTION, other->shape, diag);
}

static ks_status check_ranges(const ks_spec *spec, ks_diag *diag)
{
    const ks_target *target = spec->target;
    const struct {
        ks_spec_key key;
        uint32_t asked, most;
    } bounds[] = {
        {KS_KEY_WAVES, spec->waves[0] * spec->waves[1], target->max_waves},
        {KS_KEY_LIMIT_VGPRS, spec->limits.vgprs, target->vector_registers},
        {KS_KEY_LIMIT_SGPRS, spec->limits.sgprs, target->scalar_registers},
        {KS_KEY_LIMIT_LDS, spec->limits.lds, target->lds_bytes},
        {KS_KEY_LIMIT_WAVES_PER_SIMD, spec->limits.waves_per_simd, target->max_waves_per_simd},
    };
    for (size_t i = 0; i < KS_COUNTOF(bounds); i++) {
        if (bounds[i].asked <= bounds[i].most)
            continue;
        ks_diag_set(diag, spec->loc[bounds[i].key], "%s comes to %u, too many for %s",
                    ks_keys[bounds[i].key].name, bounds[i].asked, target->name);
        ks_hint(diag, "use at most %u", bounds[i].most);
        return KS_ERR_LIMIT;
    }
    return KS_OK;
}

ks_status ks_draft_to_spec(const ks_draft *draft, ks_spec *spec, ks_diag *diag)
{
    const ks_value *values = draft->values;
    /* Refusals come first: they hold whatever else is overridden. */
    KS_TRY(check_refusal(&draft->unkeyed, NULL, diag));
    for (ks_spec_key key = 0; key < KS_KEY_COUNT; key++)
        KS_TRY(check_refusal(&values[key], &ks_keys[key], diag));

    *spec = (ks_spec){.name = values[KS_KEY_NAME].name,
                      .sizes = values[KS_KEY_SIZES].sizes,
                      .size_count = values[KS_KEY_SIZES].numbers[0]};
    for (ks_spec_key key = 0; key < KS_KEY_COUNT; key++) {
        spec->loc[key] = values[key].loc;
        if (!store(draft, key, spec))
            return unsupported(draft, key, ks_keys[key].initial, diag);
    }
    assert(spec->target);
    if (spec->a != spec->b) {
        ks_diag_set(diag, values[KS_KEY_B].loc, "b: %s with a: %s is not supported",
                    ks_type_name(spec->b), ks_type_name(spec->a));
        ks_hint(diag, "give a and b the same type");
        return KS_ERR_UNSUPPORTED;
    }
    KS_TRY(check_instruction(draft, spec, diag));
    return check_ranges(spec, diag);
}
