/* Where an operand's elements lie in an LDS buffer, and which parts and pointers reach them. */
#ifndef KS_PLAN_LDS_H
#define KS_PLAN_LDS_H

#include "plan/plan.h"

typedef struct ks_range {
    uint32_t first, count;
} ks_range;

/* A *fragment* is one operand of one matrix instruction: a tile's rows at one slice. */
typedef struct ks_fragment_place {
    uint32_t pointer; /* which of the operand's read pointers */
    uint32_t offset;  /* bytes from that pointer */
    ks_range parts;   /* that hold it */
} ks_fragment_place;

/* Fills in the plan's panels and each operand's block, given the waves and tiles. */
void ks_lds_lay_out(ks_plan *plan);

ks_fragment_place ks_lds_fragment(const ks_plan *plan, uint32_t tensor, uint32_t tile,
                                  uint32_t slice);

/* Where a part lies from the start of its block, less its panel's place along K: a load's
 * immediate offset adds that to the LDS address as well as to the global one. */
uint32_t ks_part_dest(const ks_plan *plan, uint32_t tensor, uint32_t part);

/* Whether the last band has fewer groups than the others. */
static inline bool ks_has_short_band(const ks_operand_plan *operand)
{
    return operand->groups % operand->loaders != 0;
}

#endif
