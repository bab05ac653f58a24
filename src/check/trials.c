#include "check/trials.h"

#include <inttypes.h>
#include <stdio.h>

ks_size_text ks_size_name(const ks_size *size)
{
    ks_size_text name;
    const int length = snprintf(name.text, sizeof name.text, "%" PRIu64 "x%" PRIu64 "x%" PRIu64,
                                size->m, size->n, size->k);
    if (size->batch != 1)
        snprintf(name.text + length, sizeof name.text - (size_t)length, "x%" PRIu64, size->batch);
    return name;
}

static ks_trial plain(ks_size size)
{
    return (ks_trial){.problem = {.size = size, .alpha = 1, .beta = 0}};
}

/* Factors with full mantissas, so that the order of the epilogue's roundings shows. */
static ks_trial with_beta(ks_size size)
{
    return (ks_trial){.problem = {.size = size, .alpha = 1.1F, .beta = -0.7F}};
}

static ks_size packed(uint64_t m, uint64_t n, uint64_t k, uint64_t batch)
{
    return (ks_size){.m = m, .n = n, .k = k, .batch = batch};
}

ks_status ks_add_sized_trials(const ks_size *sizes, size_t count, ks_arena *arena,
                              ks_trials *trials)
{
    for (size_t i = 0; i < count; i++)
        KS_PUSH(arena, *trials, i % 2 ? with_beta(sizes[i]) : plain(sizes[i]));
    return KS_OK;
}

/* One tile at each number of iterations, with and without a tail: every Skip, and leaving the
 * mainloop on each of its buffers. */
static ks_status add_depths(const ks_trial_shape *shape, ks_arena *arena, ks_trials *trials)
{
    const uint64_t m = shape->m, n = shape->n, k = shape->k;
    const uint64_t odd_rests[] = {k - 1, 1, k / 2 + 1, 7, k - 7};
    for (uint64_t whole = 0; whole <= shape->lead + KS_MAX(shape->period + 1, 3); whole++) {
        const uint64_t rest = odd_rests[whole % KS_COUNTOF(odd_rests)];
        const ks_size even = packed(m, n, whole * k, 1);
        const ks_size odd = packed(m - whole % 3, n - whole % 4, whole * k + rest, 1);
        KS_PUSH(arena, *trials, whole % 2 ? plain(even) : with_beta(even));
        KS_PUSH(arena, *trials, whole % 2 ? with_beta(odd) : plain(odd));
    }
    return KS_OK;
}

/* A tail may stop after any slice: it ends with each of them, and just inside each. */
static ks_status add_rests(const ks_trial_shape *shape, ks_arena *arena, ks_trials *trials)
{
    for (uint64_t before = 0; before < shape->k; before += shape->slice) {
        if (before > 0)
            KS_PUSH(arena, *trials, plain(packed(shape->m, shape->n, shape->k + before, 1)));
        KS_PUSH(arena, *trials, plain(packed(shape->m, shape->n, before + (before ? 1 : 2), 1)));
    }
    return KS_OK;
}

static ks_status add_shapes(const ks_trial_shape *shape, ks_arena *arena, ks_trials *trials)
{
    const uint64_t m = shape->m, n = shape->n, k = shape->k;
    const ks_trial shapes[] = {
        plain(packed(0, n, k, 1)),
        plain(packed(m, 0, k, 1)),
        with_beta(packed(1, 1, 1, 1)),
        plain(packed(m - 1, n - 1, 0, 1)),
        plain(packed(9 * m + 3, n + 1, 8, 1)), /* more tiles than dies, and several bands of them */
        with_beta(packed(m + 8, 2 * n + 5, k + 3, 1)),
        with_beta(ks_size_with_strides(packed(m + 1, n / 2 + 1, k + 5, 3), 3)),
        with_beta(ks_size_with_strides(packed(m, n, k + 9, 1), 1)),
    };
    for (size_t i = 0; i < KS_COUNTOF(shapes); i++)
        KS_PUSH(arena, *trials, shapes[i]);
    return KS_OK;
}

static ks_status add_placements(const ks_trial_shape *shape, ks_arena *arena, ks_trials *trials)
{
    const uint64_t m = shape->m, n = shape->n, k = shape->k;
    const ks_size two_tiles = packed(m + 1, n, k + 1, 1);
    ks_trial no_c = plain(two_tiles), no_a_or_b = with_beta(two_tiles),
             in_place = with_beta(two_tiles);
    no_c.omit_unread = no_a_or_b.omit_unread = in_place.c_is_d = true;
    no_a_or_b.problem.alpha = 0;

    /* A and B start between dwords, and their pointers carry into the high half in the mainloop. */
    ks_trial carrying = with_beta(packed(m, n, (shape->lead + 4) * k + 1, 1));
    const uint64_t before_carry = (shape->lead + 1) * k * 2 + 2;
    for (ks_tensor t = KS_A; t < KS_MATRIX_COUNT; t++)
        carrying.address[t] = (((uint64_t)t + 1) << 40) - before_carry - (t >= KS_C ? 2 : 0);

    KS_PUSH(arena, *trials, no_c);
    KS_PUSH(arena, *trials, no_a_or_b);
    KS_PUSH(arena, *trials, in_place);
    KS_PUSH(arena, *trials, carrying);
    return KS_OK;
}

ks_status ks_add_default_trials(const ks_trial_shape *shape, ks_arena *arena, ks_trials *trials)
{
    KS_TRY(add_depths(shape, arena, trials));
    KS_TRY(add_rests(shape, arena, trials));
    KS_TRY(add_shapes(shape, arena, trials));
    return add_placements(shape, arena, trials);
}
