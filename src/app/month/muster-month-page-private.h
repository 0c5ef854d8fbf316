/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-checklist.h"
#include "muster-event-list.h"
#include "muster-month-page.h"
#include "muster-step-list.h"

struct _MusterMonthPage {
  MusterPage parent_instance;

  MusterStepList *step_list;
  GtkLabel *title_label;
  GtkLabel *subtitle_label;
  GtkWidget *filter_box;
  GtkEditable *search_entry;
  GtkCheckButton *routine_check;
  GtkWidget *defaults_button;
  GtkLabel *notice_label;
  GtkStack *content_stack;
  MusterChecklist *checklist;
  MusterEventList *event_list;
  AdwStatusPage *empty_page;
  GtkLabel *status_label;
  GtkStack *buttons_stack;
  GtkButton *go_on_button;

  MusterMonthPlace place;

  /* Where the game stood when last shown. */
  MusterMonth month_seen;
  const MusterStep *step_seen;
};

void muster_month_page_go_to (MusterMonthPage *self, const MusterMonthPlace *place);

/* The running month's last finished step, or its checklist. */
void muster_month_page_go_to_present (MusterMonthPage *self);

void muster_month_page_install_actions (GtkWidgetClass *widget_class);
void muster_month_page_update_actions (MusterMonthPage *self);
