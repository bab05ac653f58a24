/* Reads the members of a JSON file's objects, with errors that point into its text. */
#ifndef KS_CHECK_FIELDS_H
#define KS_CHECK_FIELDS_H

#include "support/diag.h"
#include "support/json.h"

typedef struct ks_fields {
    ks_arena *arena;
    ks_diag *diag;
    const char *file, *json;
    size_t length;
    char path[64]; /* of the object being read, ending in a dot unless it is the root */
} ks_fields;

/* The place of a member of the object being read. */
ks_loc ks_field_loc(const ks_fields *r, const char *key);

/* Fails, since the member is not `what`. A NULL `value` is a missing one. */
ks_status ks_field_expected(ks_fields *r, const char *key, const json_t *value, const char *what);

ks_status ks_field_whole(ks_fields *r, const json_t *object, const char *key, uint64_t most,
                         uint64_t *number);
ks_status ks_field_factor(ks_fields *r, const json_t *object, const char *key, float *factor);
ks_status ks_field_string(ks_fields *r, const json_t *object, const char *key, const char **string);
ks_status ks_field_triple(ks_fields *r, const json_t *object, const char *key, uint32_t triple[3]);

/* The same for the items of a list. */
bool ks_parse_whole(const json_t *value, uint64_t most, uint64_t *number);
bool ks_parse_factor(const json_t *value, float *factor);

#endif
