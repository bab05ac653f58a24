/* The arithmetic of a matrix instruction, on the host's vector unit if it has a suitable one. */
#ifndef KS_SIM_PRODUCT_H
#define KS_SIM_PRODUCT_H

#include "support/base.h"

enum { KS_SIM_TILE = 16, KS_SIM_MAX_DEPTH = 32 };

typedef enum ks_sim_element { KS_SIM_BF16, KS_SIM_F16 } ks_sim_element;

/* D = A x B + C on a 16x16 tile, all as registers of 64 lanes. With r = lane % 16 and
 * g = lane / 16, a lane of A or B holds the g-th quarter of row or column r, and register i of
 * C or D holds row 4 g + i of column r. */
typedef struct ks_sim_product {
    ks_sim_element element;
    unsigned depth; /* 16 or 32 */
    const uint32_t *a, *b, *c;
    uint32_t *d; /* may be c */
} ks_sim_product;

/* Each element starts from C and takes one fused multiply-add for each k, in rising order. Every
 * path gives the same bits. */
typedef enum ks_sim_host_path {
    KS_SIM_PORTABLE,
    KS_SIM_AVX2,
    KS_SIM_AVX512,
} ks_sim_host_path;

/* The last path that this host can take; it can take all before it too. */
ks_sim_host_path ks_sim_best_host_path(void);

void ks_sim_multiply(ks_sim_host_path path, const ks_sim_product *product);

#endif
