#include "plan/advice.h"

/* Lowers `*value`, a member of `spec`, by `step` until the kernel fits or it would pass `least`. */
static void try_lower(ks_spec *spec, uint32_t *value, uint32_t least, uint32_t step,
                      const char *what, ks_spec_test *fits, ks_diag *diag)
{
    const uint32_t asked = *value;
    while (*value >= least + step) {
        *value -= step;
        if (fits(spec)) {
            ks_hint(diag, "%s%s %u", diag->hint[0] ? ", or " : "it fits with ", what, *value);
            break;
        }
    }
    *value = asked;
}

void ks_advise_smaller(const ks_plan *refused, ks_spec_test *fits, ks_diag *diag)
{
    static const char *const extents[KS_AXIS_COUNT] = {"tile M of", "tile N of", "a depth of"};
    ks_spec spec = *refused->spec;
    for (int axis = 0; axis < KS_AXIS_COUNT; axis++) {
        uint32_t waves = axis == KS_K ? 1 : KS_MAX(spec.waves[axis], 1);
        uint32_t step = refused->instruction->shape[axis] * waves;
        try_lower(&spec, &spec.tile[axis], step, step, extents[axis], fits, diag);
    }
    try_lower(&spec, &spec.prefetch, 0, 1, "prefetch", fits, diag);
    if (!diag->hint[0])
        ks_hint(diag, "no one change is enough: lower several of M, N, the depth and prefetch, or "
                      "raise the limit");
}
