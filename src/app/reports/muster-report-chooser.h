/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-report.h"

/* Which report is wanted. */
typedef struct {
  const MusterReportKind *kind;
  MusterMonth month;
  char *character; /* an id, or NULL if there is nobody to choose */
  MusterPaper paper;
} MusterReportChoice;

/* The sidebar of the Reports page. "changed" is emitted when the user chooses anything. */
#define MUSTER_TYPE_REPORT_CHOOSER (muster_report_chooser_get_type ())
G_DECLARE_FINAL_TYPE (MusterReportChooser, muster_report_chooser, MUSTER, REPORT_CHOOSER, AdwBin)

/* Offers what @game now has. The chooser borrows the game. */
void muster_report_chooser_update (MusterReportChooser *self, MusterGame *game);

/* @subject is a character's id or a month's code, or NULL to keep those chosen. */
void muster_report_chooser_select (MusterReportChooser *self,
                                   const MusterReportKind *kind,
                                   const char *subject);

const MusterReportChoice *muster_report_chooser_get_choice (MusterReportChooser *self);
