/* All of libksynth. docs/api.md is the guide. */
#ifndef KSYNTH_KSYNTH_H
#define KSYNTH_KSYNTH_H

#include "ksynth/kernel.h"
#include "ksynth/tasks.h"

#endif
