/* The GEMM that a kernel computes: D = alpha * (A x B) + beta * C, column-major, batched. */
#ifndef KSYNTH_PROBLEM_H
#define KSYNTH_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

typedef enum ks_type { KS_TYPE_BF16, KS_TYPE_F16, KS_TYPE_F32, KS_TYPE_COUNT } ks_type;

const char *ks_type_name(ks_type type);
uint32_t ks_type_bits(ks_type type);
bool ks_type_from_name(const char *name, ks_type *type);

typedef enum ks_tensor { KS_A, KS_B, KS_C, KS_D, KS_TENSOR_COUNT } ks_tensor;

/* "A", "B", "C" or "D". */
const char *ks_tensor_name(ks_tensor tensor);

/* Strides count elements. In a size that a spec lists, 0 means packed. */
typedef struct ks_size {
    uint64_t m, n, k, batch;
    uint64_t ld[KS_TENSOR_COUNT];
    uint64_t batch_stride[KS_TENSOR_COUNT];
} ks_size;

typedef struct ks_problem {
    ks_size size; /* strides are taken as given: a batch stride of 0 shares an input */
    float alpha, beta;
} ks_problem;

#endif
