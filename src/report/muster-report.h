/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-export-document.h"
#include "muster-sheet.h"

typedef struct _MusterReport MusterReport;

typedef struct {
  const char *id;
  const char *title; /* untranslated, like the summary */
  const char *summary;
  gboolean needs_character;
  gboolean is_monthly; /* the others show the game as it stands */
  gboolean is_secret;  /* it reads the events that only the GM may see */
  gboolean is_public;  /* it is about one man, but not for his player alone */
  void (*write) (MusterReport *report);
} MusterReportKind;

/* Every kind of report. The last entry's id is NULL. */
const MusterReportKind *muster_report_get_kinds (void);

/* NULL if there is none. */
const MusterReportKind *muster_report_lookup_kind (const char *id);

/* What anybody may know of a character, for the web site. */
extern const MusterReportKind muster_report_public_dossier;

const char *muster_report_kind_get_title (const MusterReportKind *self);
const char *muster_report_kind_get_summary (const MusterReportKind *self);

/* The last month run, or in a new game its first. */
MusterMonth muster_report_get_default_month (MusterGame *game);

/* @character is an id, for the kinds that need one. @month may be MUSTER_MONTH_NONE for the
 * default. On a worker thread, pass a game made from a snapshot. */
MusterDocument *muster_report_build (MusterGame *game,
                                     const MusterReportKind *kind,
                                     const char *character,
                                     MusterMonth month,
                                     GError **error);
