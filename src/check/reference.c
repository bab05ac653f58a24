#include "check/reference.h"

#include "check/vectorize.h"

/* Twelve vectors of sums, three of A and one of B fill AVX2's sixteen registers. */
enum { LANES = 8, VECTORS = 3, ROWS = LANES * VECTORS, COLUMNS = 4 };
static_assert(KS_BLOCK_ROOM % ROWS == 0 && KS_BLOCK % COLUMNS == 0, "patches stay within a block");

typedef float floats __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

/* The product of two 16-bit values is exact in f32, so fusing it with the sum changes nothing, and
 * the build lets the compiler do so in this file. */
KS_VECTORIZE static void add_patch(ks_reference *r, size_t row, size_t column, size_t depth)
{
    floats sums[COLUMNS][VECTORS] = {{{0}}};
#pragma GCC unroll 4
    for (size_t k = 0; k < depth; k++) {
        const floats *a = (const floats *)&r->a[k][row];
        for (size_t j = 0; j < COLUMNS; j++) {
            for (size_t v = 0; v < VECTORS; v++)
                sums[j][v] += a[v] * r->b[k][column + j];
        }
    }
    float patch[COLUMNS][ROWS];
    for (size_t j = 0; j < COLUMNS; j++) {
        for (size_t v = 0; v < VECTORS; v++)
            *(floats *)&patch[j][v * LANES] = sums[j][v];
        for (size_t i = 0; i < ROWS; i++)
            r->sums[(column + j) * KS_BLOCK_ROOM + row + i] += patch[j][i];
    }
}

/* `lines` is the panel's first row of elements, one for each row of A or of B. */
static void fill_panel(float panel[][KS_BLOCK_ROOM], const ks_data *data, ks_run lines,
                       size_t depth)
{
    for (size_t k = 0; k < depth; k++, lines.index[KS_COLUMN]++)
        ks_data_values(data, &lines, panel[k]);
}

void ks_reference_block(ks_reference *reference, const ks_data *a, const ks_data *b,
                        const ks_region *block, uint64_t depth)
{
    const size_t rows = ks_round_up((uint32_t)block->rows, ROWS);
    const size_t columns = ks_round_up((uint32_t)block->columns, COLUMNS);
    for (size_t column = 0; column < columns; column++)
        memset(&reference->sums[column * KS_BLOCK_ROOM], 0, rows * sizeof(double));

    for (uint64_t k = 0; k < depth; k += KS_PANEL_DEPTH) {
        const size_t panel_depth = KS_MIN(depth - k, KS_PANEL_DEPTH);
        ks_run lines = {.index = {block->first[KS_ROW], k, block->first[KS_BATCH]},
                        .axis = KS_ROW,
                        .index_step = 1,
                        .count = rows};
        fill_panel(reference->a, a, lines, panel_depth);
        lines.index[KS_ROW] = block->first[KS_COLUMN];
        lines.count = columns;
        fill_panel(reference->b, b, lines, panel_depth);
        for (size_t row = 0; row < rows; row += ROWS) {
            for (size_t column = 0; column < columns; column += COLUMNS)
                add_patch(reference, row, column, panel_depth);
        }
    }
}
