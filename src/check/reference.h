/* The reference product A x B, one block of D at a time. */
#ifndef KS_CHECK_REFERENCE_H
#define KS_CHECK_REFERENCE_H

#include "check/recipe.h"

enum {
    KS_BLOCK = 256,      /* rows and columns of the largest block */
    KS_BLOCK_ROOM = 264, /* no power of two, so that lines spread over the cache */
    KS_PANEL_DEPTH = 256,
};

/* A rectangle in each of some consecutive matrices of D. A block has one. */
typedef struct ks_region {
    uint64_t first[KS_RANK];
    uint64_t rows, columns, batches;
} ks_region;

typedef struct ks_reference {
    double sums[KS_BLOCK * KS_BLOCK_ROOM]; /* [column * KS_BLOCK_ROOM + row] */
    float a[KS_PANEL_DEPTH][KS_BLOCK_ROOM], b[KS_PANEL_DEPTH][KS_BLOCK_ROOM];
} ks_reference;

/* Sets `sums` for a block, over the first `depth` values of k. They are exact for exact data. For
 * random data only the sums within a panel round, to f32. */
void ks_reference_block(ks_reference *reference, const ks_recipe *recipe, const ks_region *block,
                        uint64_t depth);

#endif
