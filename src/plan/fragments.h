/* What each stream's fragments hold, and the route by which they come. */
#ifndef KS_PLAN_FRAGMENTS_H
#define KS_PLAN_FRAGMENTS_H

#include "plan/plan.h"

/* One piece of the fragment that holds a tile's slice. */
typedef struct ks_piece {
    uint32_t stream, tile, slice, index;
} ks_piece;

/* Describes each stream down to its lanes' steps, given the waves and tiles. */
void ks_plan_fragments(ks_plan *plan);

/* Where the first lane reads a piece. */
ks_position ks_piece_origin(const ks_plan *plan, ks_piece piece);

/* Where a lane reads, counted from there. */
ks_position ks_lane_position(const ks_stream_plan *stream, uint32_t lane);

/* Which bit of a slice's line the first group of lanes has at the bottom of a fragment's register.
 * For streams whose lines run along K. */
uint32_t ks_register_bit(const ks_plan *plan, uint32_t stream, uint32_t index);

/* Fragments of a stream for so many slices. */
uint32_t ks_fragment_count(const ks_plan *plan, uint32_t stream, uint32_t slices);

#endif
