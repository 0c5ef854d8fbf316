/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "muster-paris-editor.h"
#include "muster-paris-kinds.h"

struct _MusterParisEditor {
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkListBox *name_list;
  GtkWidget *men_box;
  GtkLabel *men_label;
  GtkWidget *give_button;
  GtkListBox *men_list;
  GtkLabel *nobody_label;
  GtkListBox *figure_list;
  GtkLabel *note_label;
  GtkButton *remove_button;

  MusterGame *game;
  gconstpointer thing;
  const MusterParisKind *kind;

  /* What the rows show, since a built-in thing keeps its name and figures elsewhere. */
  MusterRecordBuffer draft;
  MusterRecordBuffer figures; /* of an office, which are an extension's */
  GPtrArray *word_rows;
  gboolean is_updating;
};

/* muster-paris-editor-men.c */
void muster_paris_editor_build_men (MusterParisEditor *self);
void muster_paris_editor_update_men (MusterParisEditor *self);
