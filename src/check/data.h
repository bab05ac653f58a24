/* Test data. Each element is a pure function of its tensor and indices, so memory is filled only
 * where a kernel looks, and the reference reads no memory at all. */
#ifndef KS_CHECK_DATA_H
#define KS_CHECK_DATA_H

#include "check/format.h"
#include "check/layout.h"

typedef enum ks_draw {
    KS_DRAW_INTEGERS, /* +-(1 .. 2^range_bits) * 2^exponent */
    KS_DRAW_REALS,    /* full mantissas, in the 2^range_bits binades from 2^exponent up */
    KS_DRAW_CODES,    /* of a format of 8 bits or fewer, from the window of the element's tier */
    KS_DRAW_SCALES,   /* 2^(exponent + row's + jitter + shift - tier) */
} ks_draw;

enum { KS_MAX_TIERS = 32, KS_WINDOW_DRAWS = 256 };

/* One of `count` whole numbers, `first + sign * i`, hashed from a row and a group of columns. */
typedef struct ks_pattern {
    uint32_t seed, row_step;
    uint32_t group_shift; /* 2^this many columns are a group */
    uint32_t count;       /* 0 is as 1 */
    int32_t first, sign;
} ks_pattern;

typedef struct ks_data {
    ks_draw draw;
    ks_float_format format;
    uint32_t seed, step[KS_RANK]; /* an element hashes seed + the sum of index * step */
    uint32_t range_bits;
    int32_t exponent;
    uint64_t thinning; /* above 1, only one in this many columns of a row is not zero */

    /* Of codes and scales. */
    ks_pattern tier, shift;
    uint32_t jitters, row_exponents; /* how many values each takes */
    uint8_t windows[KS_MAX_TIERS][KS_WINDOW_DRAWS];
    float value_of_code[256];
} ks_data;

/* The values of the run's elements, each of which the tensor's type holds exactly. */
void ks_data_values(const ks_data *data, const ks_run *run, float *values);

/* Stores the run's elements, `run->stride` elements apart, with the first at bit `bit` of `bytes`.
 * All other bits stay as they are. */
void ks_data_store(const ks_data *data, const ks_run *run, uint8_t *bytes, size_t bit);

#endif
