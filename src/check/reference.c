#include "check/reference.h"

#include "support/vectorize.h"

/* A patch is part of one column, so one element of B serves all its vectors of A. */
enum { LANES = 8, VECTORS = 8, ROWS = LANES * VECTORS };
static_assert(KS_BLOCK % ROWS == 0, "patches stay within a block");
static_assert(KS_PANEL_DEPTH % KS_SCALE_BLOCK == 0, "a panel starts with a new scale");

typedef float floats __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef double doubles __attribute__((vector_size(LANES * sizeof(double)), aligned(8), may_alias));

/* The product of two values of up to 16 bits is exact in f32, so fusing it with the sum changes
 * nothing, and the build lets the compiler do so in this file. */
KS_VECTORIZE static void add_patch(ks_reference *r, size_t row, size_t column, size_t depth)
{
    floats sums[VECTORS] = {{0}};
#pragma GCC unroll 32
    for (size_t k = 0; k < depth; k++) {
        const floats *a = (const floats *)&r->a[k][row];
        for (size_t v = 0; v < VECTORS; v++)
            sums[v] += a[v] * r->b[k][column];
    }
    double *totals = &r->sums[column * KS_BLOCK_ROOM + row];
    for (size_t v = 0; v < VECTORS; v++)
        ((doubles *)totals)[v] += __builtin_convertvector(sums[v], doubles);
}

/* `lines` is the panel's first row of elements, one for each row of A or of B. */
static void fill_panel(float panel[][KS_BLOCK_ROOM], const ks_recipe *recipe, ks_tensor operand,
                       ks_run lines, size_t depth)
{
    const ks_data *scales = &recipe->data[operand == KS_A ? KS_SCALE_A : KS_SCALE_B];
    float factors[KS_BLOCK_ROOM] = {0};
    for (size_t k = 0; k < depth; k++, lines.index[KS_COLUMN]++) {
        ks_data_values(&recipe->data[operand], &lines, panel[k]);
        if (scales->draw != KS_DRAW_SCALES)
            continue;
        if (k % KS_SCALE_BLOCK == 0) {
            ks_run blocks = lines;
            blocks.index[KS_COLUMN] /= KS_SCALE_BLOCK;
            ks_data_values(scales, &blocks, factors);
        }
        for (size_t i = 0; i < lines.count; i++)
            panel[k][i] *= factors[i];
    }
}

void ks_reference_block(ks_reference *reference, const ks_recipe *recipe, const ks_region *block,
                        uint64_t depth)
{
    const size_t rows = ks_round_up((uint32_t)block->rows, ROWS);
    const size_t columns = block->columns;
    for (size_t column = 0; column < columns; column++)
        memset(&reference->sums[column * KS_BLOCK_ROOM], 0, rows * sizeof(double));

    for (uint64_t k = 0; k < depth; k += KS_PANEL_DEPTH) {
        const size_t panel_depth = KS_MIN(depth - k, KS_PANEL_DEPTH);
        ks_run lines = {.index = {block->first[KS_ROW], k, block->first[KS_BATCH]},
                        .axis = KS_ROW,
                        .index_step = 1,
                        .count = rows};
        fill_panel(reference->a, recipe, KS_A, lines, panel_depth);
        lines.index[KS_ROW] = block->first[KS_COLUMN];
        lines.count = columns;
        fill_panel(reference->b, recipe, KS_B, lines, panel_depth);
        for (size_t row = 0; row < rows; row += ROWS) {
            for (size_t column = 0; column < columns; column++)
                add_patch(reference, row, column, panel_depth);
        }
    }
}
