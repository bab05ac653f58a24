/* Where a tensor's elements lie in memory. */
#ifndef KS_CHECK_LAYOUT_H
#define KS_CHECK_LAYOUT_H

#include "ksynth/problem.h"
#include "support/diag.h"

/* A is indexed by (m, k, batch), B by (n, k, batch), C and D by (m, n, batch). Scales are
 * indexed as their operand is, with k counting blocks. A vector has one column. */
enum { KS_ROW, KS_COLUMN, KS_BATCH, KS_RANK };
enum { KS_MAX_DIGITS = 8 };

/* The largest tensor, in bytes: all ten fit the GPU's 48-bit addresses with room to spare. */
#define KS_MAX_TENSOR_BYTES (UINT64_C(1) << 44)

typedef struct ks_digit {
    uint64_t extent; /* 0 takes the rest of the index */
    uint64_t stride; /* in elements */
} ks_digit;

/* An index is split into digits, the fastest first. A plain stride is one digit. */
typedef struct ks_stride {
    uint32_t digit_count;
    ks_digit digits[KS_MAX_DIGITS];
} ks_stride;

/* One digit of one index, with the number of values that it takes in a given tensor. */
typedef struct ks_level {
    uint32_t axis;
    uint64_t weight; /* of this digit in the index */
    uint64_t count, stride;
    uint64_t span; /* elements from the first to the last that this level and those below reach */
} ks_level;

typedef struct ks_layout {
    uint64_t extent[KS_RANK];
    ks_stride stride[KS_RANK];

    /* Derived by ks_layout_prepare. */
    uint64_t span; /* elements from the first to the last; 0 if there are none */
    uint32_t level_count;
    ks_level levels[KS_RANK * KS_MAX_DIGITS]; /* by rising stride; none for a shared axis */
} ks_layout;

/* `count` elements along one axis, evenly spaced both in the index and in memory. */
typedef struct ks_run {
    uint64_t index[KS_RANK], offset;
    uint32_t axis;
    uint64_t index_step, stride;
    size_t count;
} ks_run;

ks_stride ks_plain_stride(uint64_t stride);
uint64_t ks_stride_offset(const ks_stride *stride, uint64_t index);

/* Whether all values of an index share one place, as with a batch stride of 0. */
bool ks_stride_is_shared(const ks_stride *stride);

void ks_layout_set_extents(ks_layout *layout, ks_tensor tensor, const ks_size *size);

/* Fills the derived fields. Refuses strides under which elements might overlap, other than along a
 * shared axis of an input. */
ks_status ks_layout_prepare(ks_layout *layout, ks_tensor tensor, ks_loc loc, ks_diag *diag);

/* Up to the last that holds a bit of an element. */
uint64_t ks_layout_bytes(const ks_layout *layout, ks_type type);

/* Visits the elements whose offsets are in [first, end), in time proportional to their number. */
typedef void ks_run_visitor(void *context, const ks_run *run);
void ks_layout_walk(const ks_layout *layout, uint64_t first, uint64_t end, ks_run_visitor *visit,
                    void *context);

/* "m", "n", "k" or "batch"; NULL for the column of a vector. */
const char *ks_axis_label(ks_tensor tensor, uint32_t axis);

#endif
