/* What changed between two listings. It compares their text, so the old one need not still parse.
 */
#ifndef KS_REPORT_LISTING_DIFF_H
#define KS_REPORT_LISTING_DIFF_H

#include "support/json.h"
#include "support/text.h"

/* Appends to `changes` an object for each op that was "moved", "added" or "removed" within its
 * block, or "changed" in its registers alone. It calls as few ops moved as it can.
 * O(n log n) in the lines. */
ks_status ks_listing_diff(const char *old_text, const char *new_text, ks_arena *scratch,
                          json_t *changes);

/* The changes, phase by phase. Long runs are cut short. */
void ks_view_listing_diff(const json_t *changes, ks_text *out);

#endif
