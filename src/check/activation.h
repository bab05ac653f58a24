/* The reference for the activations. */
#ifndef KS_CHECK_ACTIVATION_H
#define KS_CHECK_ACTIVATION_H

#include "ksynth/problem.h"

/* The problem's activation of x: rounded to f32 if it is piecewise linear, and otherwise as close
 * to the true value as f64 gets. */
double ks_activation_of(const ks_problem *problem, float x);

/* How far a kernel's f32 result may lie from that. 0 unless the activation is transcendental. */
double ks_activation_slack(const ks_problem *problem, float x);

/* Whether it flattens out, so that only inputs of about 1 show its shape. */
bool ks_activation_saturates(ks_activation activation);

/* Sets parameters that bend the problem's activation within inputs of about 1. The second set has
 * the other signs or slopes, where a formula might take one for granted. */
void ks_choose_activation_parameters(ks_problem *problem, bool is_second_set);

#endif
