/* The words and numbers of one line of a listing. */
#ifndef KS_OPS_SCANNER_H
#define KS_OPS_SCANNER_H

#include "ops/schedule.h"

typedef struct ks_op_reader {
    const ks_schedule *schedule;
    const char *line, *at;
    ks_loc loc;
    ks_op *op;
    ks_diag *diag;
} ks_op_reader;

ks_loc ks_scan_loc(const ks_op_reader *r);
void ks_skip_blanks(ks_op_reader *r);

/* These two take `text` if it comes next. A blank in it stands for any number of blanks. */
bool ks_accept(ks_op_reader *r, const char *text);
ks_status ks_expect(ks_op_reader *r, const char *text, size_t length);

/* `what` names the number in the error. */
ks_status ks_read_below(ks_op_reader *r, const char *what, uint32_t limit, uint32_t *value);

#endif
