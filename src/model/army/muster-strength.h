/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army.h"

/* A regiment's men. Only battles that are fought out take any away. */

/* Gives a new regiment the men and the troops that are usual in its arm. */
void muster_strength_set_usual (const MusterRuleset *rules, MusterUnitData *regiment);

int muster_strength_get_invalids (const MusterUnitData *regiment);

/* The men who can fight. */
int muster_strength_get_present (const MusterUnitData *regiment);

/* "512 of 600 men", or at full strength "600 men". */
char *muster_strength_dup_label (const MusterUnitData *regiment);
