/* The problem type: what is computed. */
#include <stdio.h>
#include <string.h>

#include "spec/tensile/translate.h"

enum { ALONG_M = 1 };

/* A type that is not given follows another. This is the parameter that decides it. */
static ks_parameter type_source(const ks_fork *fork, ks_parameter parameter)
{
    if (fork->values[parameter])
        return parameter;
    if (parameter == KS_P_TYPE_A || parameter == KS_P_TYPE_B)
        return type_source(fork, KS_P_MAC_TYPE_A + (parameter - KS_P_TYPE_A));
    return parameter == KS_P_COMPUTE_TYPE ? type_source(fork, KS_P_DEST_TYPE) : KS_P_TYPE;
}

static int32_t type_of(const ks_fork *fork, ks_parameter parameter)
{
    return ks_fork_number(fork, type_source(fork, parameter));
}

static void translate_input(ks_translation *t, uint32_t operand)
{
    const ks_fork *fork = &t->fork;
    ks_spec_key key = KS_KEY_A + operand;
    ks_parameter stored = type_source(fork, KS_P_TYPE_A + operand);
    const char *name = ks_tensile_types[ks_fork_number(fork, stored)].names[operand];
    const char *mac = ks_tensile_types[type_of(fork, KS_P_MAC_TYPE_A + operand)].names[operand];
    if (ks_key_word(key, name) == UINT32_MAX)
        ks_refuse(t, key, ks_fork_loc(fork, stored), "%s inputs are not supported", name);
    if (strcmp(name, mac) != 0)
        ks_refuse_feature(t, key, stored, "converting an input as it is read");

    int32_t block = ks_fork_number(fork, KS_P_MX_BLOCK_A + operand);
    if (block && block != KS_SCALE_BLOCK)
        ks_refuse_feature(t, key, KS_P_MX_BLOCK_A + operand, "blocks of other than 32 elements");
    if (block && ks_fork_number(fork, KS_P_SCALE_TYPE_A + operand) != KS_TENSILE_E8M0)
        ks_refuse_feature(t, key, KS_P_SCALE_TYPE_A + operand, "scales of other than E8M0");
    char word[32];
    snprintf(word, sizeof word, "%s%s", block ? "mx" : "", name);
    ks_translate_word(t, key, stored, word);
}

static bool are_equal(const ks_value *one, const ks_value *other)
{
    if (one->refusal || other->refusal)
        return one->refusal && other->refusal && one->loc.line == other->loc.line &&
               one->loc.column == other->loc.column;
    return one->numbers[0] == other->numbers[0];
}

static void translate_types(ks_translation *t)
{
    const ks_fork *fork = &t->fork;
    translate_input(t, KS_A);
    translate_input(t, KS_B);
    /* Left to its default, b follows --set a=TYPE as it does in a spec. */
    if (are_equal(&t->draft.values[KS_KEY_A], &t->draft.values[KS_KEY_B]))
        t->draft.values[KS_KEY_B] = (ks_value){0};
    ks_translate_word(t, KS_KEY_D, type_source(fork, KS_P_DEST_TYPE),
                      ks_tensile_types[type_of(fork, KS_P_DEST_TYPE)].names[0]);

    int32_t compute = type_of(fork, KS_P_COMPUTE_TYPE);
    bool is_lifted = ks_fork_number(fork, KS_P_HIGH_PRECISION) &&
                     (compute == KS_TENSILE_F16 || compute == KS_TENSILE_BF16);
    if (compute != KS_TENSILE_F32 && !is_lifted)
        ks_refuse(t, KS_UNKEYED, ks_fork_loc(fork, type_source(fork, KS_P_COMPUTE_TYPE)),
                  "computing in %s is not supported, only ComputeDataType: S",
                  ks_tensile_types[compute].names[0]);
}

static void translate_layout(ks_translation *t)
{
    bool a = ks_fork_number(&t->fork, KS_P_TRANSPOSE_A);
    bool b = ks_fork_number(&t->fork, KS_P_TRANSPOSE_B);
    ks_translate_word(t, KS_KEY_LAYOUT, a ? KS_P_TRANSPOSE_B : KS_P_TRANSPOSE_A,
                      (char[]){a ? 'T' : 'N', b ? 'T' : 'N', '\0'});
}

static void translate_swizzle(ks_translation *t)
{
    bool a = ks_fork_number(&t->fork, KS_P_SWIZZLE_A);
    bool b = ks_fork_number(&t->fork, KS_P_SWIZZLE_B);
    ks_translate_number(t, KS_KEY_SWIZZLE, a ? KS_P_SWIZZLE_A : KS_P_SWIZZLE_B,
                        ks_operand_set(a, b));
}

/* Whether a vector along M is asked for. One along N has no spec key. */
static bool has_vector(ks_translation *t, ks_spec_key key, ks_parameter parameter)
{
    int32_t direction = ks_fork_number(&t->fork, parameter);
    if (direction > ALONG_M)
        ks_refuse_feature(t, key, parameter, "a vector along N");
    return direction == ALONG_M;
}

static void translate_bias(ks_translation *t)
{
    int32_t types = ks_fork_number(&t->fork, KS_P_BIAS_TYPES);
    bool is_listed = types != 0;
    if (!is_listed)
        types = 1 << KS_TENSILE_F32 | 1 << type_of(&t->fork, KS_P_TYPE) |
                1 << type_of(&t->fork, KS_P_DEST_TYPE);
    int64_t set = 0;
    for (int type = 0; types >> type; type++) {
        if (!(types >> type & 1))
            continue;
        uint32_t word = ks_key_word(KS_KEY_BIAS, ks_tensile_types[type].names[0]);
        if (word != UINT32_MAX)
            set |= 1 << word;
        else if (is_listed)
            ks_refuse_feature(t, KS_KEY_BIAS, KS_P_BIAS_TYPES, "a bias of other than B, H or S");
    }
    ks_translate_number(t, KS_KEY_BIAS, KS_P_BIAS, set);
}

static void translate_epilogue(ks_translation *t)
{
    if (has_vector(t, KS_KEY_BIAS, KS_P_BIAS))
        translate_bias(t);
    if (has_vector(t, KS_KEY_SCALE_ALPHA_VEC, KS_P_SCALE_ALPHA_VEC))
        ks_translate_number(t, KS_KEY_SCALE_ALPHA_VEC, KS_P_SCALE_ALPHA_VEC, true);

    /* TensileLite heeds only these two types, and asks only whether `Activation` is present. */
    const ks_parameter_value *type = t->fork.values[KS_P_ACTIVATION_TYPE];
    if (t->fork.values[KS_P_ACTIVATION] && type &&
        (ks_node_is(type->node, "all") || ks_node_is(type->node, "hipblaslt_all")))
        ks_translate_word(t, KS_KEY_ACTIVATION, KS_P_ACTIVATION_TYPE, "all");

    static const char *const scalings[] = {"none", "scalar", "vector", "block"};
    ks_translate_word(t, KS_KEY_SCALE_AB, KS_P_SCALE_AB,
                      scalings[ks_fork_number(&t->fork, KS_P_SCALE_AB)]);
}

void ks_translate_problem(ks_translation *t)
{
    ks_refuse_lacking(t, KS_SCOPE_PROBLEM);
    translate_types(t);
    translate_layout(t);
    translate_swizzle(t);
    translate_epilogue(t);
}
