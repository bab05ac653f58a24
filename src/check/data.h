/* Test data. Each element is a pure function of its tensor and indices, so memory is filled only
 * where a kernel looks, and the reference reads no memory at all. */
#ifndef KS_CHECK_DATA_H
#define KS_CHECK_DATA_H

#include "check/format.h"
#include "check/layout.h"
#include "ksynth/trial.h"

/* The mean square of a random element, rounded up. */
#define KS_RANDOM_MEAN_SQUARE 0.1

typedef struct ks_data {
    ks_data_kind kind;
    ks_format format;
    uint32_t seed, step[KS_RANK]; /* an element hashes seed + the sum of index * step */
    uint32_t magnitude_bits;      /* exact data is +-(1 .. 2^magnitude_bits) * unit */
    float unit;
    uint64_t thinning; /* only one in this many columns of a row is not zero */
} ks_data;

/* The data of A, B or C. Along an axis that `layout` shares, it does not vary. */
ks_data ks_data_of(ks_tensor tensor, ks_type type, const ks_layout *layout, ks_data_kind kind);

/* The values of the run's elements, each of which the tensor's type holds exactly. */
void ks_data_values(const ks_data *data, const ks_run *run, float *values);

/* Stores the run's elements, `run->stride` elements apart, with the first at `bytes`. */
void ks_data_store(const ks_data *data, const ks_run *run, uint8_t *bytes);

#endif
