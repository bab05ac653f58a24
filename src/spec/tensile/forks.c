/* A fork takes one entry from each group, and one candidate from each axis of that entry. The plain
 * parameters are the only entry of the first group, so that the later groups override them. */
#include "spec/tensile/forks.h"

#include <string.h>

#include "spec/tensile/adapt.h"

enum { MAX_GROUPS = 64 };

typedef struct axis {
    const ks_node *key, *candidates;
    ks_parameter parameter;
    ks_parameter_value *values; /* NULL if the parameter is ignored */
    size_t count;
} axis;

typedef struct entry {
    KS_VEC(axis) axes;
    size_t combinations;
} entry;

typedef struct group {
    entry *entries;
    size_t count;
    size_t at, choice; /* the current fork's entry, and its combination within that */
} group;

typedef struct forks {
    entry plain;
    const ks_node *group_list;
    group groups[MAX_GROUPS + 1];
    size_t group_count, combinations;
} forks;

static ks_status check_filled_list(const ks_node *node, const char *what, const char *expected,
                                   ks_diag *diag)
{
    if (node->kind == KS_NODE_LIST && node->count > 0)
        return KS_OK;
    return ks_node_mismatch(node, what, expected, diag);
}

static ks_status read_axis(ks_collector *c, const ks_node *key, const ks_node *node, bool is_list,
                           axis *a)
{
    *a = (axis){.key = key, .candidates = node, .count = is_list ? node->count : 1};
    KS_TRY(ks_parameter_find(key, KS_SCOPE_SOLUTION, &a->parameter, c->diag));
    if (is_list)
        KS_TRY(check_filled_list(node, key->text, "a list of candidates in brackets", c->diag));
    if (a->parameter == KS_P_IGNORED)
        return KS_OK;
    KS_NEW(c->arena, a->values, a->count);
    for (size_t i = 0; i < a->count; i++)
        KS_TRY(ks_parameter_read(a->parameter, is_list ? node->items[i] : node, &a->values[i],
                                 c->diag));
    return KS_OK;
}

/* A parameter that is named again keeps only its last candidates. */
static ks_status add_axis(ks_collector *c, entry *e, const ks_node *key, const ks_node *node,
                          bool is_list)
{
    axis a;
    KS_TRY(read_axis(c, key, node, is_list, &a));
    for (size_t i = 0; i < e->axes.count; i++) {
        if (strcmp(e->axes.items[i].key->text, key->text) == 0) {
            e->axes.items[i] = a;
            return KS_OK;
        }
    }
    KS_PUSH(c->arena, e->axes, a);
    return KS_OK;
}

static ks_status count_combinations(const ks_collector *c, entry *e)
{
    e->combinations = 1;
    for (size_t i = 0; i < e->axes.count; i++) {
        const axis *a = &e->axes.items[i];
        KS_TRY(ks_collector_multiply(c, &e->combinations, a->count, a->candidates->loc));
    }
    return KS_OK;
}

static ks_status read_plain(ks_collector *c, const ks_node *size_group, const char *name, forks *f)
{
    const ks_node *list = ks_node_get(size_group, name);
    if (!list)
        return KS_OK;
    KS_TRY(ks_node_check_list(list, name, c->diag));
    for (size_t i = 0; i < list->count; i++) {
        const ks_node *map = list->items[i];
        if (map->kind != KS_NODE_MAP)
            return ks_node_mismatch(map, "a parameter", "NAME: [CANDIDATES]", c->diag);
        for (size_t j = 0; j < map->count; j++) {
            if (strcmp(map->keys[j]->text, "Groups") == 0)
                f->group_list = map->items[j];
            else
                KS_TRY(add_axis(c, &f->plain, map->keys[j], map->items[j], true));
        }
    }
    return KS_OK;
}

static ks_status read_entry(ks_collector *c, const ks_node *map, entry *e)
{
    if (map->kind != KS_NODE_MAP)
        return ks_node_mismatch(map, "an entry of a group", "a mapping of parameters", c->diag);
    for (size_t i = 0; i < map->count; i++) {
        const ks_node *node = map->items[i];
        bool is_list = node->kind == KS_NODE_LIST;
        if (is_list && ks_parameter_takes_list(map->keys[i]))
            is_list = node->count > 0 && node->items[0]->kind == KS_NODE_LIST;
        KS_TRY(add_axis(c, e, map->keys[i], node, is_list));
    }
    return count_combinations(c, e);
}

static ks_status read_group(ks_collector *c, const ks_node *list, forks *f)
{
    KS_TRY(check_filled_list(list, "a group", "a list of mappings", c->diag));
    if (f->group_count > MAX_GROUPS) {
        ks_diag_set(c->diag, list->loc, "more than %d groups", MAX_GROUPS);
        ks_hint(c->diag, "each group multiplies the forks; alternatives are entries of one group");
        return KS_ERR_INPUT;
    }
    group *g = &f->groups[f->group_count++];
    g->count = list->count;
    KS_NEW(c->arena, g->entries, g->count);
    size_t options = 0;
    for (size_t i = 0; i < g->count; i++) {
        KS_TRY(read_entry(c, list->items[i], &g->entries[i]));
        options += g->entries[i].combinations;
    }
    return ks_collector_multiply(c, &f->combinations, options, list->loc);
}

static ks_status read_forks(ks_collector *c, const ks_node *size_group, forks *f)
{
    KS_TRY(read_plain(c, size_group, "BenchmarkCommonParameters", f));
    KS_TRY(read_plain(c, size_group, "ForkParameters", f));
    KS_TRY(count_combinations(c, &f->plain));
    f->groups[f->group_count++] = (group){.entries = &f->plain, .count = 1};
    f->combinations = 1;
    KS_TRY(ks_collector_multiply(c, &f->combinations, f->plain.combinations, size_group->loc));
    if (!f->group_list)
        return KS_OK;
    KS_TRY(ks_node_check_list(f->group_list, "Groups", c->diag));
    for (size_t i = 0; i < f->group_list->count; i++)
        KS_TRY(read_group(c, f->group_list->items[i], f));
    return KS_OK;
}

/* The digits of the group's choice pick the candidates, and the last axis varies fastest. */
static void apply(const group *g, ks_fork *fork)
{
    const entry *e = &g->entries[g->at];
    for (size_t i = e->axes.count, rest = g->choice; i-- > 0; rest /= e->axes.items[i].count) {
        const axis *a = &e->axes.items[i];
        if (a->values)
            fork->values[a->parameter] = &a->values[rest % a->count];
    }
}

/* Whether the group has come round to its first option again. */
static bool advance(group *g)
{
    if (++g->choice < g->entries[g->at].combinations)
        return false;
    g->choice = 0;
    g->at = (g->at + 1) % g->count;
    return g->at == 0;
}

ks_status ks_collect_forks(ks_collector *c, const ks_node *size_group, const ks_translation *base)
{
    forks f = {0};
    KS_TRY(read_forks(c, size_group, &f));
    for (size_t n = 0; n < f.combinations; n++) {
        ks_translation t = *base;
        for (size_t i = 0; i < f.group_count; i++)
            apply(&f.groups[i], &t.fork);
        KS_TRY(ks_collect_fork(c, &t));
        for (size_t i = f.group_count; i > 0 && advance(&f.groups[i - 1]);)
            i--;
    }
    return KS_OK;
}
