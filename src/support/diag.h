#ifndef KS_SUPPORT_DIAG_H
#define KS_SUPPORT_DIAG_H

#include "support/base.h"

#define KS_NOWHERE ((ks_loc){0})

/* Fills `diag` and clears its hint. */
void ks_diag_set(ks_diag *diag, ks_loc loc, const char *format, ...) KS_PRINTF(3, 4);

/* Appends to the hint: what would work. */
void ks_hint(ks_diag *diag, const char *format, ...) KS_PRINTF(2, 3);

/* Fills `diag` and yields `status`. A macro, so that static analysis sees the failure. */
#define ks_fail(diag, status, loc, ...) (ks_diag_set(diag, loc, __VA_ARGS__), (status))

#endif
