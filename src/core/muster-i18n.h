/* SPDX-License-Identifier: MIT */

#pragma once

/* Tells gettext where Muster's catalogues are: in the folder that MUSTER_LOCALEDIR names, or else
 * where they are installed. */
void muster_i18n_bind (void);

/* Makes a program speak its user's language. Call it first: GLib settles whether to translate at
 * all on the first string that it is asked for. */
void muster_i18n_init (void);
