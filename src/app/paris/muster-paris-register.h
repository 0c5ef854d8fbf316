/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-game.h"

/* Beside the board: the clubs, ladies, debts, offices and titles. Each opens in place to be edited.
 */
#define MUSTER_TYPE_PARIS_REGISTER (muster_paris_register_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisRegister, muster_paris_register, MUSTER, PARIS_REGISTER, GtkBox)

void muster_paris_register_attach (MusterParisRegister *self, MusterGame *game);

/* Catches up with the game. */
void muster_paris_register_update (MusterParisRegister *self);

/* Does nothing for a record that is in none of its lists. */
void muster_paris_register_open (MusterParisRegister *self, gconstpointer thing);
