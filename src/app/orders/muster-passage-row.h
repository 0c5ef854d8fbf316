/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "muster-sheet.h"

/* Some of a player's words that the GM looks over, with the buttons that decide on them. */
#define MUSTER_TYPE_PASSAGE_ROW (muster_passage_row_get_type ())
G_DECLARE_FINAL_TYPE (MusterPassageRow, muster_passage_row, MUSTER, PASSAGE_ROW, GtkListBoxRow)

typedef enum {
  MUSTER_PASSAGE_PRINTED,
  MUSTER_PASSAGE_HELD,
  MUSTER_PASSAGE_DUEL, /* a cause or a meeting place */
  MUSTER_PASSAGE_UNREAD,
  MUSTER_PASSAGE_MAIL, /* a message that waits, or a bounce */
} MusterPassageKind;

typedef struct {
  MusterPassageKind kind;
  const MusterSheet *man;
  MusterMonth month;
  char *text;
  char *caption;       /* NULL for that of its kind */
  const char *message; /* the id of mail */
} MusterPassage;

/* An empty array of MusterPassage, which frees their text and caption. */
GArray *muster_passages_new (void);

/* Adds one like @model for each of @texts, and frees those. */
void muster_passages_add_each (GArray *passages, const MusterPassage *model, GStrv texts);

/* Equal for passages that would be shown and decided alike. */
char *muster_passages_dup_key (const GArray *passages);

/* A list with a row for each. */
GtkWidget *muster_passages_create_list (const GArray *passages, MusterGame *game);
