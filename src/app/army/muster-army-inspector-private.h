/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-army-inspector.h"
#include "muster-move-picker.h"
#include "muster-paced-bin.h"
#include "muster-result-pill.h"
#include "muster-unit-badge.h"

/* The Month page has the rest. */
#define MUSTER_MONTHS_OF_HISTORY 6

typedef void (*MusterSectionFunc) (MusterArmyInspector *self);

struct _MusterArmyInspector {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *empty_page;
  GtkLabel *several_label;
  GtkLabel *names_label;
  GtkWidget *move_all_button;
  GtkScrolledWindow *scroller;
  MusterUnitBadge *badge;
  GtkLabel *title_label;
  GtkLabel *subtitle_label;
  MusterResultPill *pill;
  GtkWidget *warnings_box;
  GtkLabel *warnings_label;
  GtkWidget *move_button;
  GtkWidget *swap_button;
  MusterPacedBin *sections_bin;

  MusterArmyBoard *board;
  MusterGame *game;
  gconstpointer record;
  MusterSeason season;
  const MusterPost *post; /* a selected man's */
  const MusterPost *aide; /* his other post, or a selected formation's */

  GtkBox *sections;
  AdwPreferencesGroup *section; /* the last, to which rows are added */
  const MusterSectionFunc *sections_due;
  GPtrArray *officer_rows;
  GtkWidget *history_rows[MUSTER_MONTHS_OF_HISTORY];
  GArray *followers;
  gboolean is_updating;
  gint64 frame_of_change;
};

/* The sections are built when the selection changes, except from one regiment to another. After
 * that their rows are only updated, so that a change to the game never takes the focus or what is
 * being typed. */
typedef void (*MusterInspectorFunc) (MusterArmyInspector *self, GtkWidget *row);

/* @title and @description are markup, and may be NULL. */
void muster_army_inspector_add_section (MusterArmyInspector *self,
                                        const char *title,
                                        const char *description);

/* Calls @sections, which end in NULL, one in each frame. */
void muster_army_inspector_add_paced (MusterArmyInspector *self, const MusterSectionFunc *sections);

/* Calls @update with @widget after every change. */
void muster_army_inspector_follow (MusterArmyInspector *self,
                                   GtkWidget *widget,
                                   MusterInspectorFunc update);

/* These add a row to the last section. @update, unless NULL, is called after every change. */
void muster_army_inspector_add_row (MusterArmyInspector *self,
                                    GtkWidget *row,
                                    MusterInspectorFunc update);

void muster_army_inspector_add_field (MusterArmyInspector *self, const char *name);
void muster_army_inspector_add_post (MusterArmyInspector *self,
                                     const MusterPost *post,
                                     const char *caption);

/* A row that only tells. @update gives it its value with muster_army_inspector_set_fact(). */
GtkWidget *muster_army_inspector_add_fact (MusterArmyInspector *self,
                                           const char *title,
                                           MusterInspectorFunc update);
void muster_army_inspector_set_fact_title (GtkWidget *row, const char *title);
void muster_army_inspector_set_fact (GtkWidget *row, const char *value);

/* The effective MA and the last Battle Result of the selected unit. */
void muster_army_inspector_add_battle_facts (MusterArmyInspector *self);

/* Sections of a regiment's page: its vacancies and coffers, and what has lately befallen it. */
void muster_army_inspector_add_recruiting (MusterArmyInspector *self);
void muster_army_inspector_add_history (MusterArmyInspector *self);

void muster_army_inspector_add_disband_button (MusterArmyInspector *self);

void muster_army_inspector_build_formation (MusterArmyInspector *self);
void muster_army_inspector_build_regiment (MusterArmyInspector *self);
void muster_army_inspector_build_part (MusterArmyInspector *self, const MusterUnitData *unit);
void muster_army_inspector_build_man (MusterArmyInspector *self, const MusterSheet *man);
