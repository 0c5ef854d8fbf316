/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-paris-weeks.h"

/* Under the board: the selected man's week in words, or what a drop would do. */
#define MUSTER_TYPE_PARIS_FOOTER (muster_paris_footer_get_type ())
G_DECLARE_FINAL_TYPE (MusterParisFooter, muster_paris_footer, MUSTER, PARIS_FOOTER, GtkGrid)

void muster_paris_footer_attach (MusterParisFooter *self, MusterParisWeeks *weeks);
