#include <string.h>

#include "ksynth/problem.h"
#include "support/base.h"

static const struct {
    const char *name;
    uint32_t bits;
} types[] = {
    [KS_TYPE_BF16] = {"bf16", 16},
    [KS_TYPE_F16] = {"f16", 16},
    [KS_TYPE_F32] = {"f32", 32},
};
static_assert(KS_COUNTOF(types) == KS_TYPE_COUNT, "one row per type");

const char *ks_type_name(ks_type type)
{
    return types[type].name;
}

uint32_t ks_type_bits(ks_type type)
{
    return types[type].bits;
}

bool ks_type_from_name(const char *name, ks_type *type)
{
    for (size_t i = 0; i < KS_COUNTOF(types); i++) {
        if (strcmp(types[i].name, name) == 0) {
            *type = (ks_type)i;
            return true;
        }
    }
    return false;
}

const char *ks_tensor_name(ks_tensor tensor)
{
    static const char *const names[KS_TENSOR_COUNT] = {"A", "B", "C", "D"};
    return names[tensor];
}
