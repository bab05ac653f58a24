#include "spec/tensile/translate.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void ks_translate_numbers(ks_translation *t, ks_spec_key key, ks_parameter from,
                          const int64_t *numbers)
{
    const ks_key_info *info = &ks_keys[key];
    ks_value value = {.given = true, .loc = ks_fork_loc(&t->fork, from)};
    for (uint32_t i = 0; i < KS_MAX(info->arity, 1); i++) {
        if (info->arity && (numbers[i] < info->min || numbers[i] > info->max))
            ks_refuse(t, key, value.loc, "%" PRId64 " is out of range for %s, which takes %u to %u",
                      numbers[i], info->name, info->min, info->max);
        value.numbers[i] = (uint32_t)numbers[i];
    }
    if (!t->draft.values[key].refusal)
        t->draft.values[key] = value;
}

void ks_translate_number(ks_translation *t, ks_spec_key key, ks_parameter from, int64_t number)
{
    assert(ks_keys[key].arity <= 1);
    ks_translate_numbers(t, key, from, (int64_t[KS_AXIS_COUNT]){number});
}

void ks_translate_word(ks_translation *t, ks_spec_key key, ks_parameter from, const char *word)
{
    uint32_t index = ks_key_word(key, word);
    if (index == UINT32_MAX)
        ks_refuse(t, key, ks_fork_loc(&t->fork, from), "%s: %s is not supported", ks_keys[key].name,
                  word);
    ks_translate_number(t, key, from, index);
}

void ks_refuse(ks_translation *t, ks_spec_key key, ks_loc loc, const char *format, ...)
{
    ks_value *value = key == KS_UNKEYED ? &t->draft.unkeyed : &t->draft.values[key];
    if (value->refusal)
        return;
    char reason[256];
    va_list args;
    va_start(args, format);
    vsnprintf(reason, sizeof reason, format, args);
    va_end(args);
    *value = (ks_value){
        .given = true, .loc = loc, .refusal = ks_arena_strndup(t->arena, reason, strlen(reason))};
    if (!value->refusal)
        t->status = KS_ERR_MEMORY;
}

void ks_refuse_feature(ks_translation *t, ks_spec_key key, ks_parameter parameter,
                       const char *feature)
{
    ks_refuse(t, key, ks_fork_loc(&t->fork, parameter), "%s asks for %s, which is not supported",
              ks_parameters[parameter].name, feature);
}

void ks_refuse_lacking(ks_translation *t, ks_parameter_scope scope)
{
    for (ks_parameter p = KS_P_FIRST_LACKING; p < KS_P_COUNT; p++) {
        const ks_parameter_info *info = &ks_parameters[p];
        if (info->scope == scope && ks_fork_number(&t->fork, p) != info->initial)
            ks_refuse_feature(t, KS_UNKEYED, p, info->lacking);
    }
}
