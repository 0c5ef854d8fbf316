/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-pages.h"

/* A report's pages with their zoom controls, or the reason why there are none. */
#define MUSTER_TYPE_REPORT_VIEW (muster_report_view_get_type ())
G_DECLARE_FINAL_TYPE (MusterReportView, muster_report_view, MUSTER, REPORT_VIEW, AdwBin)

void muster_report_view_show_pages (MusterReportView *self, MusterPages *pages, const char *title);

/* Both texts are plain. */
void muster_report_view_show_notice (MusterReportView *self, const char *title, const char *text);

void muster_report_view_scroll_to_top (MusterReportView *self);
