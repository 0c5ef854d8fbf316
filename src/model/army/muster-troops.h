/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

/* What kind of soldiers a regiment, or a unit in a battle, is made of. */

/* Light, medium, heavy, armoured or super-heavy; infantry or cavalry. */
typedef enum {
  MUSTER_CLASS_LI,
  MUSTER_CLASS_MI,
  MUSTER_CLASS_HI,
  MUSTER_CLASS_HAI,
  MUSTER_CLASS_SHAI,
  MUSTER_CLASS_LC,
  MUSTER_CLASS_MC,
  MUSTER_CLASS_HC,
  MUSTER_CLASS_AC,
  MUSTER_CLASS_HAC,
  MUSTER_CLASS_SHAC,
  MUSTER_N_CLASSES,
} MusterTroopClass;

/* Of morale, worst first. */
typedef enum {
  MUSTER_GRADE_D,
  MUSTER_GRADE_C,
  MUSTER_GRADE_B,
  MUSTER_GRADE_A,
  MUSTER_N_GRADES,
} MusterGrade;

typedef enum {
  MUSTER_TRAINING_REGULAR,
  MUSTER_TRAINING_SEMI_REGULAR,
  MUSTER_TRAINING_IRREGULAR,
  MUSTER_N_TRAININGS,
} MusterTraining;

/* What becomes of a man who falls in battle. */
typedef enum {
  MUSTER_LOSS_DEAD,
  MUSTER_LOSS_WOUNDED,
  MUSTER_LOSS_FIT, /* out of the battle, but back in the ranks after it */
  MUSTER_LOSS_INVALID,
  MUSTER_LOSS_PRISONER,
  MUSTER_N_LOSSES,
} MusterLoss;

#define MUSTER_MAX_MEN 100000
#define MUSTER_MAX_INVALID_MONTHS 3

extern const char *const muster_class_terms[];
extern const char *const muster_grade_terms[];
extern const char *const muster_training_terms[];
extern const char *const muster_loss_terms[];

static inline gboolean
muster_class_is_cavalry (MusterTroopClass troop_class)
{
  return troop_class >= MUSTER_CLASS_LC;
}
