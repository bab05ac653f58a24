/* How each stream's block is cut into loads, and how those are addressed in memory. */
#ifndef KS_PLAN_PARTS_H
#define KS_PLAN_PARTS_H

#include "plan/fragments.h"

/* Cuts each stream into groups, bands and panels. */
void ks_plan_parts(ks_plan *plan);

/* Shares a stream's bands out between vector and scalar offsets, with at most `scalars` of the
 * second kind where that can be done. The first scalar is the constant 0. */
void ks_plan_offsets(ks_plan *plan, uint32_t stream, uint32_t scalars);

/* The group and the panel that are a piece, in a stream that is not tiled. */
typedef struct ks_cell {
    uint32_t group, panel;
} ks_cell;

ks_cell ks_piece_cell(const ks_plan *plan, ks_piece piece);

/* A load's address is the sum of these three. */
typedef struct ks_load_address {
    uint32_t vector; /* among the stream's offset VGPRs */
    uint32_t scalar; /* window * scalar_offsets + step */
    uint32_t immediate;
} ks_load_address;

ks_load_address ks_part_address(const ks_plan *plan, uint32_t stream, uint32_t part);

/* The sum of some bit fields of `index`. */
uint32_t ks_fields_offset(const ks_bit_field *fields, size_t count, uint32_t index);

#endif
