#include "report/listing_diff.h"

#include <inttypes.h>
#include <string.h>

#include "ops/listing.h"

enum { SHOWN_PER_BLOCK = 24 };

typedef struct entry {
    const char *block, *text;
    const char *identity; /* its block, and its text without what the order of the ops decides */
    uint32_t line;
    struct entry *partner; /* the same op in the other listing */
    bool has_stayed;
} entry;

typedef KS_VEC(entry) entries;

static bool starts_block(const char *text, uint32_t seen[KS_PHASE_COUNT], ks_text *name)
{
    ks_phase phase;
    if (!ks_listing_names_phase(text, &phase))
        return false;
    *name = (ks_text){.arena = name->arena};
    ks_text_puts(name, ks_phase_names[phase]);
    if (seen[phase]++)
        ks_text_printf(name, ".%" PRIu32, seen[phase] - 1);
    return true;
}

static ks_status identify(entry *e, ks_arena *arena)
{
    const char *registers = strstr(e->text, "=v[");
    ks_text identity = {.arena = arena};
    ks_text_printf(&identity, "%s ", e->block);
    ks_text_add(&identity, e->text, registers ? (size_t)(registers - e->text) : strlen(e->text));
    e->identity = ks_text_string(&identity);
    return identity.status;
}

static ks_status read_entries(const char *text, ks_arena *arena, entries *list)
{
    uint32_t seen[KS_PHASE_COUNT] = {0};
    ks_text block = {.arena = arena};
    for (uint32_t line = 1; *text; line++) {
        text += strspn(text, " \t");
        size_t length = strcspn(text, "#\n");
        while (length > 0 && strchr(" \t\r", text[length - 1]))
            length--;
        entry e = {
            .block = block.chars, .text = ks_arena_strndup(arena, text, length), .line = line};
        if (!e.text)
            return KS_ERR_MEMORY;
        if (!starts_block(e.text, seen, &block) && e.block && length > 0) {
            KS_TRY(identify(&e, arena));
            KS_PUSH(arena, *list, e);
        }
        KS_TRY(block.status);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return KS_OK;
}

/* Pairs the j-th op of each identity with the j-th in the other listing. `first` maps an identity
 * to its first old entry that is still free, counted from 1; `next` chains the rest. */
static ks_status pair_up(const entries *old, const entries *new, json_t *first, ks_arena *scratch)
{
    uint64_t *next;
    KS_NEW(scratch, next, old->count);
    for (size_t i = old->count; i-- > 0;) {
        next[i] = ks_json_number_at(first, old->items[i].identity);
        if (json_object_set_new_nocheck(first, old->items[i].identity, ks_json_number(i + 1)) != 0)
            return KS_ERR_MEMORY;
    }
    for (entry *e = new->items; e && e < new->items + new->count; e++) {
        const uint64_t found = ks_json_number_at(first, e->identity);
        if (found == 0 || found > old->count)
            continue;
        e->partner = &old->items[found - 1];
        e->partner->partner = e;
        json_integer_set(json_object_get(first, e->identity), (json_int_t)next[found - 1]);
    }
    return KS_OK;
}

/* The ops that stayed are a longest run whose old lines rise. ends[n] is the entry that ends the
 * best run of n + 1 so far. */
static ks_status mark_stayed(const entries *new, ks_arena *scratch)
{
    entry **ends;
    entry **before;
    KS_NEW(scratch, ends, new->count);
    KS_NEW(scratch, before, new->count);
    size_t longest = 0;
    for (size_t i = 0; i < new->count; i++) {
        entry *e = &new->items[i];
        if (!e->partner)
            continue;
        size_t low = 0;
        for (size_t high = longest; low < high;) {
            const size_t middle = low + (high - low) / 2;
            if (ends[middle]->partner->line < e->partner->line)
                low = middle + 1;
            else
                high = middle;
        }
        before[i] = low ? ends[low - 1] : NULL;
        ends[low] = e;
        longest = KS_MAX(longest, low + 1);
    }
    for (entry *e = longest ? ends[longest - 1] : NULL; e; e = before[e - new->items])
        e->has_stayed = e->partner->has_stayed = true;
    return KS_OK;
}

static json_t *change_json(const char *what, const entry *old, const entry *new)
{
    const entry *e = new ? new : old;
    json_t *change =
        json_pack("{ss ss so}", "phase", e->block, "change", what, "op", ks_json_text(e->text));
    if (old && new && strcmp(old->text, new->text) != 0)
        change = ks_json_set(change, "old_op", ks_json_text(old->text));
    if (old)
        change = ks_json_set(change, "old_line", ks_json_number(old->line));
    return new ? ks_json_set(change, "line", ks_json_number(new->line)) : change;
}

/* A moved op is told together with the neighbour that it passed last. */
static json_t *move_json(const entries *new, const entry *e)
{
    json_t *change = change_json("moved", e->partner, e);
    if (e > new->items && e[-1].partner && e[-1].partner->line > e->partner->line)
        return ks_json_set(change, "after", ks_json_text(e[-1].text));
    if (e + 1 < new->items + new->count && e[1].partner && e[1].partner->line < e->partner->line)
        return ks_json_set(change, "before", ks_json_text(e[1].text));
    return change;
}

static ks_status add(json_t *changes, json_t *change)
{
    return json_array_append_new(changes, change) == 0 ? KS_OK : KS_ERR_MEMORY;
}

/* Reports the removed ops up to old entry `end`, so that they appear where they used to be. */
static ks_status add_removed(const entries *old, size_t *at, size_t end, json_t *changes)
{
    for (; *at < end; ++*at) {
        if (!old->items[*at].partner)
            KS_TRY(add(changes, change_json("removed", &old->items[*at], NULL)));
    }
    return KS_OK;
}

static ks_status list_changes(const entries *old, const entries *new, json_t *changes)
{
    size_t at = 0;
    for (size_t i = 0; i < new->count; i++) {
        const entry *e = &new->items[i];
        if (!e->partner) {
            KS_TRY(add(changes, change_json("added", NULL, e)));
        } else if (!e->has_stayed) {
            KS_TRY(add(changes, move_json(new, e)));
        } else {
            KS_TRY(add_removed(old, &at, (size_t)(e->partner - old->items), changes));
            if (strcmp(e->text, e->partner->text) != 0)
                KS_TRY(add(changes, change_json("changed", e->partner, e)));
        }
    }
    return add_removed(old, &at, old->count, changes);
}

ks_status ks_listing_diff(const char *old_text, const char *new_text, ks_arena *scratch,
                          json_t *changes)
{
    entries old = {0};
    entries new = {0};
    KS_TRY(read_entries(old_text, scratch, &old));
    KS_TRY(read_entries(new_text, scratch, &new));
    json_t *first = json_object();
    const ks_status status = first ? pair_up(&old, &new, first, scratch) : KS_ERR_MEMORY;
    json_decref(first);
    KS_TRY(status);
    KS_TRY(mark_stayed(&new, scratch));
    return list_changes(&old, &new, changes);
}

static void view_change(const json_t *change, ks_text *out)
{
    const uint64_t old_line = ks_json_number_at(change, "old_line");
    const uint64_t line = ks_json_number_at(change, "line");
    ks_text_printf(out, "  %s: %s '%s'", ks_json_string_at(change, "phase"),
                   ks_json_string_at(change, "change"), ks_json_string_at(change, "op"));
    if (old_line && line && old_line != line)
        ks_text_printf(out, " from line %" PRIu64 " to %" PRIu64, old_line, line);
    else
        ks_text_printf(out, " at line %" PRIu64, KS_MAX(old_line, line));

    static const char *const extras[][2] = {
        {"after", "now after"}, {"before", "now before"}, {"old_op", "was"}};
    for (size_t i = 0; i < KS_COUNTOF(extras); i++) {
        if (json_object_get(change, extras[i][0]))
            ks_text_printf(out, ", %s '%s'", extras[i][1], ks_json_string_at(change, extras[i][0]));
    }
    ks_text_puts(out, "\n");
}

/* One move renames many registers, so within a block those come last. */
static void view_block(const json_t *changes, size_t first, size_t end, ks_text *out)
{
    size_t shown = 0;
    for (int renamed = 0; renamed < 2; renamed++) {
        for (size_t i = first; i < end && shown < SHOWN_PER_BLOCK; i++) {
            const json_t *change = json_array_get(changes, i);
            if ((strcmp(ks_json_string_at(change, "change"), "changed") == 0) == renamed) {
                view_change(change, out);
                shown++;
            }
        }
    }
    if (shown < end - first)
        ks_text_printf(out, "  %s: and %zu more; --json has them all\n",
                       ks_json_string_at(json_array_get(changes, first), "phase"),
                       end - first - shown);
}

void ks_view_listing_diff(const json_t *changes, ks_text *out)
{
    for (size_t first = 0, end = 0; first < json_array_size(changes); first = end) {
        end = ks_json_group_end(changes, first, "phase");
        view_block(changes, first, end, out);
    }
}
