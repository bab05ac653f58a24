/* A YAML document as a tree whose nodes know their place, with aliases and merge keys resolved. */
#ifndef KS_SPEC_NODE_H
#define KS_SPEC_NODE_H

#include "support/arena.h"
#include "support/diag.h"

typedef enum ks_node_kind { KS_NODE_NULL, KS_NODE_SCALAR, KS_NODE_LIST, KS_NODE_MAP } ks_node_kind;

typedef struct ks_node {
    ks_node_kind kind;
    ks_loc loc;
    const char *text;                   /* "" unless a scalar */
    const struct ks_node *const *items; /* of a list, or the values of a map */
    const struct ks_node *const *keys;  /* of a map: distinct scalars */
    size_t count;
} ks_node;

typedef struct ks_document {
    const ks_node *root; /* a null node if the text holds nothing */
    /* The first key that a map has twice, if any. The map keeps the later value. */
    const ks_node *repeated_key;
} ks_document;

/* Reads one document that begins on line `start.line`. If that is 0, nodes get no line or column.
 * Depth and size are bounded with aliases expanded, so readers may recurse freely. */
ks_status ks_document_read(const char *text, size_t length, ks_loc start, ks_arena *arena,
                           ks_document *document, ks_diag *diag);
ks_status ks_document_forbid_repeats(const ks_document *document, ks_diag *diag);

/* The user's text, fit for a message: on one line, and cut between characters if it is long. */
typedef struct ks_excerpt {
    char text[100];
} ks_excerpt;
ks_excerpt ks_excerpt_of(const char *text);

static inline bool ks_continues_character(char utf8)
{
    return (utf8 & 0xc0) == 0x80;
}

/* NULL unless `map` is a map that has `key`. */
const ks_node *ks_node_get(const ks_node *map, const char *key);

/* Whether `node` is the scalar `word`, in any case. */
bool ks_node_is(const ks_node *node, const char *word);
bool ks_node_to_bool(const ks_node *node, bool *value);

/* Fails with "`what` must be `expected`, not ...". */
void ks_node_describe_mismatch(const ks_node *node, const char *what, const char *expected,
                               ks_diag *diag);
#define ks_node_mismatch(node, what, expected, diag) \
    (ks_node_describe_mismatch(node, what, expected, diag), KS_ERR_INPUT)

ks_status ks_node_integer(const ks_node *node, const char *what, int64_t min, int64_t max,
                          int64_t *value, ks_diag *diag);

/* Find a scalar in a list that ends with NULL. A value may be in any case, and a key may not. */
ks_status ks_node_choice(const ks_node *node, const char *what, const char *const *words,
                         uint32_t *index, ks_diag *diag);
ks_status ks_node_key(const ks_node *node, const char *what, const char *const *keys,
                      uint32_t *index, ks_diag *diag);

/* Fails unless `node` is a list, or null, which has no items either. */
ks_status ks_node_check_list(const ks_node *node, const char *what, ks_diag *diag);

/* Fails unless `node` is a map whose keys are all among `keys`, which end with NULL. */
ks_status ks_node_check_keys(const ks_node *node, const char *what, const char *const *keys,
                             ks_diag *diag);

/* Hints at the one of `words` that `typed` is nearest to, or else at them all. */
void ks_hint_words(ks_diag *diag, const char *typed, const char *const *words);

#endif
