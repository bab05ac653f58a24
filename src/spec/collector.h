/* Where both readers hand their combinations in, to be overridden, named, sorted and merged. */
#ifndef KS_SPEC_COLLECTOR_H
#define KS_SPEC_COLLECTOR_H

#include "spec/input.h"
#include "spec/keys.h"

enum { KS_MAX_COMBINATIONS = 100000 }; /* of one file */

typedef struct ks_collector {
    ks_settings overrides;
    KS_VEC(ks_spec) kernels;
    KS_VEC(ks_rejection) rejected;
    size_t duplicates;
    json_t *by_identity, *by_name; /* hash tables of indices into `kernels` */
    /* The forks of a size group all ask for the same union of sizes, so the last one is kept. */
    struct {
        const ks_size *old, *added, *united;
        size_t count;
    } last_union;
    ks_arena *arena;
    ks_diag *diag;
} ks_collector;

/* Multiplies a count of combinations by an axis. Fails at `loc` if the file then has too many. */
ks_status ks_collector_multiply(const ks_collector *c, size_t *count, size_t factor, ks_loc loc);

/* Takes one combination. A name that it was given gains the values of the `swept` keys. */
ks_status ks_collect(ks_collector *c, const ks_draft *combination, ks_key_set swept);

/* The readers. */
ks_status ks_collect_native(ks_collector *c, const ks_document *document);
bool ks_is_tensile_config(const ks_node *root);
ks_status ks_collect_tensile(ks_collector *c, const ks_node *root);

#endif
