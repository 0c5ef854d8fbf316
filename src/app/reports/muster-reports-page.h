/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-page.h"

/* Reveals a kind of report: "gazette", "gazette/1630-03" or "dossier/AdT". */
#define MUSTER_TYPE_REPORTS_PAGE (muster_reports_page_get_type ())
G_DECLARE_FINAL_TYPE (MusterReportsPage, muster_reports_page, MUSTER, REPORTS_PAGE, MusterPage)
