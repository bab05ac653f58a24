/* The combinations of solution parameters that a size group asks for. */
#ifndef KS_SPEC_TENSILE_FORKS_H
#define KS_SPEC_TENSILE_FORKS_H

#include "spec/collector.h"
#include "spec/tensile/translate.h"

/* Collects a kernel for each fork of `size_group`. `base` holds all that the forks share. */
ks_status ks_collect_forks(ks_collector *c, const ks_node *size_group, const ks_translation *base);

#endif
