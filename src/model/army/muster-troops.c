/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-troops.h"

const char *const muster_class_terms[] = { "LI", "MI", "HI", "HAI", "SHAI", "LC",
                                           "MC", "HC", "AC", "HAC", "SHAC", NULL };
const char *const muster_grade_terms[] = { "grade-d", "grade-c", "grade-b", "grade-a", NULL };
const char *const muster_training_terms[] = { "regular", "semi-regular", "irregular", NULL };
const char *const muster_loss_terms[] = { "men-dead",    "men-wounded",  "men-fit",
                                          "men-invalid", "men-prisoner", NULL };
