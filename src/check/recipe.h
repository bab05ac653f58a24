/* Chooses the test data of a problem, so that exact data is as varied as its K allows. */
#ifndef KS_CHECK_RECIPE_H
#define KS_CHECK_RECIPE_H

#include "check/data.h"
#include "check/launch.h"
#include "ksynth/trial.h"

typedef struct ks_recipe {
    ks_data_kind kind;
    ks_data data[KS_TENSOR_COUNT];
    double largest_product, typical_product; /* with scales: a bound, and the root mean square */
} ks_recipe;

/* Along an axis that a buffer shares, its data does not vary. */
void ks_recipe_of(const ks_launch *launch, ks_data_kind kind, ks_recipe *recipe);

/* The root mean square of the sums that operands of these types give. */
double ks_typical_sum(ks_type a, ks_type b, uint64_t k, ks_data_kind kind);

#endif
