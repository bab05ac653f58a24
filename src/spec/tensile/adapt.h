#ifndef KS_SPEC_TENSILE_ADAPT_H
#define KS_SPEC_TENSILE_ADAPT_H

#include "spec/collector.h"
#include "spec/tensile/translate.h"

/* Translates the solution of one fork, adapts it to the target, and hands it in. */
ks_status ks_collect_fork(ks_collector *c, ks_translation *t);

#endif
