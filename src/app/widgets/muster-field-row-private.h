/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-field-row.h"

typedef struct _MusterFieldRow MusterFieldRow;

/* One way to edit a value. Values are spelt as in a saved game. */
typedef struct {
  /* Sets the row and the control. */
  void (*build) (MusterFieldRow *self);
  void (*show) (MusterFieldRow *self, const char *value);
} MusterFieldEditor;

/* libadwaita's rows share no class to derive from, so this hangs on the row as data. */
struct _MusterFieldRow {
  MusterGame *game;
  gconstpointer record;
  const MusterField *field;
  const MusterFieldEditor *editor;
  GtkWidget *row;
  GtkWidget *control;
  GStrv options; /* the value behind each item of a list */
  MusterFieldWriter write;
  gpointer write_data;
  gboolean is_draft;
  gboolean is_showing; /* the control is being set, so its signals are not the user's */
  gboolean is_typed;   /* the control is a GtkEditable holding text that the record lacks */
};

const MusterFieldEditor *muster_field_editor_for (const MusterField *field);

gboolean muster_field_row_submit (MusterFieldRow *self, const char *value);
gboolean muster_field_row_commit (MusterFieldRow *self);

/* Shows the record's value, dropping whatever was typed. */
void muster_field_row_revert (MusterFieldRow *self);
