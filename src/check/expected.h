/* What D should hold: the reference product with the epilogue, and how far a result may stray. */
#ifndef KS_CHECK_EXPECTED_H
#define KS_CHECK_EXPECTED_H

#include "check/reference.h"

typedef struct ks_expected {
    const ks_launch *launch;
    const ks_recipe *recipe;
    ks_float_format format; /* of D */

    /* Set by ks_expect_block. */
    ks_region block;
    ks_reference reference;
    float vector[KS_TENSOR_COUNT][KS_BLOCK]; /* the part of each that the block uses */
} ks_expected;

/* Neighbouring elements of D along one axis. */
typedef struct ks_expected_line {
    float sum[KS_BLOCK], gain[KS_BLOCK];   /* the gain is all that multiplies the sum */
    float c[KS_BLOCK];                     /* unless beta is 0 */
    float unbiased[KS_BLOCK], x[KS_BLOCK]; /* before the bias, and before the activation */
    float value[KS_BLOCK];                 /* before it is rounded to D's type */
    uint32_t bits[KS_BLOCK];
} ks_expected_line;

void ks_expect_block(ks_expected *expected, const ks_region *block);

/* The run lies within the block. */
void ks_expect_line(const ks_expected *expected, const ks_run *run, ks_expected_line *line);

/* Whether element `i` may have these bits instead: on random data, or after a transcendental
 * activation. */
bool ks_is_within_tolerance(const ks_expected *expected, const ks_expected_line *line, size_t i,
                            uint32_t bits);

#endif
