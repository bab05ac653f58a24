#include "spec/collector.h"

#include <string.h>

#include "spec/size.h"

ks_status ks_collector_multiply(const ks_collector *c, size_t *count, size_t factor, ks_loc loc)
{
    size_t room = KS_MAX_COMBINATIONS - c->kernels.count - c->rejected.count - c->duplicates;
    if (factor && *count > room / factor) {
        ks_diag_set(c->diag, loc, "the file asks for more than %d combinations",
                    KS_MAX_COMBINATIONS);
        ks_hint(c->diag, "vary fewer values, or split it into several files");
        return KS_ERR_INPUT;
    }
    *count *= factor;
    return KS_OK;
}

static ks_status keep(ks_collector *c, const char *text, const char **copy)
{
    *copy = ks_arena_strndup(c->arena, text, strlen(text));
    return *copy ? KS_OK : KS_ERR_MEMORY;
}

static ks_status reject(ks_collector *c, const ks_draft *draft, ks_status status,
                        const ks_diag *why)
{
    ks_draft *kept;
    KS_NEW(c->arena, kept, 1);
    *kept = *draft;
    /* Sizes are no part of the reason, and would be repeated for thousands of forks. */
    kept->values[KS_KEY_SIZES] = (ks_value){0};
    ks_rejection r = {.status = status, .loc = {NULL, why->line, why->column}, .draft = kept};
    KS_TRY(keep(c, draft->values[KS_KEY_NAME].name, &r.name));
    KS_TRY(keep(c, why->file, &r.loc.file));
    KS_TRY(keep(c, why->message, &r.reason));
    KS_TRY(keep(c, why->hint, &r.hint));
    kept->values[KS_KEY_NAME].name = r.name;
    KS_PUSH(c->arena, c->rejected, r);
    return KS_OK;
}

static ks_status append_unseen(ks_collector *c, const ks_spec *spec, json_t *seen,
                               ks_size_list *list)
{
    for (size_t i = 0; i < spec->size_count; i++) {
        const char *bytes = (const char *)&spec->sizes[i];
        if (json_object_getn(seen, bytes, sizeof(ks_size)))
            continue;
        if (json_object_setn_new_nocheck(seen, bytes, sizeof(ks_size), json_true()))
            return KS_ERR_MEMORY;
        KS_TRY(ks_size_append(list, spec->sizes[i], spec->loc[KS_KEY_SIZES], c->arena, c->diag));
    }
    return KS_OK;
}

static ks_status unite_sizes(ks_collector *c, ks_spec *kernel, const ks_spec *twin)
{
    if (!twin->size_count || twin->sizes == kernel->sizes ||
        (twin->sizes == c->last_union.added && kernel->sizes == c->last_union.united))
        return KS_OK;
    if (twin->sizes != c->last_union.added || kernel->sizes != c->last_union.old) {
        ks_size_list list = {0};
        json_t *seen = json_object();
        ks_status status = append_unseen(c, kernel, seen, &list);
        if (status == KS_OK)
            status = append_unseen(c, twin, seen, &list);
        json_decref(seen);
        KS_TRY(status);
        c->last_union.old = kernel->sizes;
        c->last_union.added = twin->sizes;
        c->last_union.united = list.items;
        c->last_union.count = list.count;
    }
    kernel->sizes = c->last_union.united;
    kernel->size_count = c->last_union.count;
    return KS_OK;
}

static ks_spec *find(const ks_collector *c, const json_t *table, const char *key)
{
    const json_t *index = json_object_get(table, key);
    return index ? &c->kernels.items[json_integer_value(index)] : NULL;
}

static ks_status enter(json_t *table, const char *key, size_t index)
{
    return json_object_set_new(table, key, json_integer((json_int_t)index)) ? KS_ERR_MEMORY : KS_OK;
}

static ks_status accept(ks_collector *c, ks_spec *spec, const char *identity)
{
    ks_spec *twin = find(c, c->by_identity, identity);
    const ks_spec *namesake = find(c, c->by_name, spec->name);
    if (namesake && namesake != twin) {
        ks_diag_set(c->diag, spec->loc[KS_KEY_NAME], "two different kernels are named '%s'",
                    spec->name);
        if (namesake->loc[KS_KEY_NAME].line)
            ks_hint(c->diag, "the other is on line %u; ", namesake->loc[KS_KEY_NAME].line);
        ks_hint(c->diag, "give each its own name, or none to have one derived");
        return KS_ERR_INPUT;
    }
    if (twin) {
        c->duplicates++;
        return unite_sizes(c, twin, spec);
    }
    KS_TRY(keep(c, spec->name, &spec->name));
    KS_TRY(enter(c->by_identity, identity, c->kernels.count));
    KS_TRY(enter(c->by_name, spec->name, c->kernels.count));
    KS_PUSH(c->arena, c->kernels, *spec);
    return KS_OK;
}

static ks_status classify(ks_collector *c, ks_draft *draft, ks_key_set swept, ks_arena *scratch)
{
    KS_TRY(ks_draft_name(draft, swept, scratch));
    ks_spec spec;
    ks_diag why;
    ks_status status = ks_draft_to_spec(draft, &spec, &why);
    if (status != KS_OK)
        return reject(c, draft, status, &why);
    const char *identity;
    KS_TRY(ks_draft_identity(draft, scratch, &identity));
    return accept(c, &spec, identity);
}

ks_status ks_collect(ks_collector *c, const ks_draft *combination, ks_key_set swept)
{
    ks_draft draft = *combination;
    ks_draft_apply(&draft, &c->overrides);
    for (size_t i = 0; i < c->overrides.count; i++)
        swept &= ~KS_KEY_BIT(c->overrides.items[i].key);
    KS_TRY(ks_draft_complete(&draft, c->diag));
    ks_arena scratch = {0};
    ks_status status = classify(c, &draft, swept, &scratch);
    ks_arena_free(&scratch);
    return status;
}
