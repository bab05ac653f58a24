/* What each {name} in an op's syntax stands for, and how it is written and read. */
#ifndef KS_OPS_FIELDS_H
#define KS_OPS_FIELDS_H

#include "ops/scanner.h"

typedef struct ks_op_field ks_op_field;
struct ks_op_field {
    const char *name;
    size_t offset; /* of its uint32_t in ks_op; for a tuple, which of the slot fields */
    void (*write)(const ks_schedule *, const ks_op *, const ks_op_field *, ks_text *);
    ks_status (*read)(ks_op_reader *, const ks_op_field *);
    uint32_t (*limit)(const ks_plan *, const ks_op *); /* of a number: one more than its most */
    const char *const *words;                          /* of a choice between two */
};

/* Takes the {name} at `*syntax`. */
const ks_op_field *ks_take_field(const char **syntax);

#endif
