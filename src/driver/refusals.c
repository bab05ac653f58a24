#include <string.h>

#include "driver/catalog.h"

ks_status ks_refusals_add(ks_refusals *refusals, const char *name, json_t *spec, ks_status status,
                          const ks_diag *reason)
{
    if (json_array_size(refusals->list) == 0) {
        refusals->status = status;
        refusals->first = *reason;
    }
    json_t *entry =
        json_pack("{so so so so ss}", "name", ks_json_text(name), "spec", spec, "reason",
                  ks_json_text(reason->message), "hint", ks_json_text(reason->hint), "kind",
                  status == KS_ERR_UNSUPPORTED ? "unsupported" : "limit");
    return json_array_append_new(refusals->list, entry) == 0 ? KS_OK : KS_ERR_MEMORY;
}

ks_status ks_refusals_judge(const ks_refusals *refusals, const ks_catalog *catalog,
                            size_t kernels_left, ks_diag *diag)
{
    const size_t count = json_array_size(refusals->list);
    const bool none_is_left = kernels_left + catalog->in_other_shards == 0;
    if (count == 0 || !(none_is_left || catalog->is_strict))
        return KS_OK;

    const ks_diag *first = &refusals->first;
    const ks_loc loc = {first->file, first->line, first->column};
    const char *name = ks_json_string_at(json_array_get(refusals->list, 0), "name");
    if (count == 1)
        ks_diag_set(diag, loc, "%s cannot be built: %s", name, first->message);
    else
        ks_diag_set(diag, loc, "%s%zu combinations %s be built; the first is %s: %s",
                    none_is_left ? "none of the " : "", count, none_is_left ? "can" : "cannot",
                    name, first->message);
    ks_hint(diag, "%s", first->hint);
    return refusals->status;
}
