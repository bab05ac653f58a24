/* An op's registers as text: v9, or v[8:11]. `index` says which of its slot fields. */
#ifndef KS_OPS_TUPLES_H
#define KS_OPS_TUPLES_H

#include "ops/scanner.h"

void ks_write_tuple(const ks_plan *plan, const ks_op *op, uint32_t index, ks_text *out);

/* The op's kind and stream must be set: they give the tuple's size. */
ks_status ks_read_tuple(ks_op_reader *r, uint32_t index);

#endif
