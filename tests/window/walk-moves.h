/* SPDX-License-Identifier: MIT */

#pragma once

#include "driver.h"

/* Works one control of those on screen, chosen by @dice, by calling what a click or a key would
 * call. It knows kinds of widget and no page, so a new control is walked as soon as it exists. */
void walk_work_a_control (GRand *dice);

/* Whether no dialog or popover is open. */
gboolean walk_is_in_window (void);

/* Closes every dialog and popover. */
void walk_dismiss_all (void);
