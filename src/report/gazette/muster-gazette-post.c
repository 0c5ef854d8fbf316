/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-order.h"
#include "muster-publishing.h"

/* The parts of the gazette that people write: the GM's paragraphs and the players' press. */

char *
muster_report_dup_deadline (const MusterReport *self)
{
  const char *deadline = muster_edition_get (self->game, self->month)->deadline;
  g_autofree char *next = muster_month_dup_label (self->month + 1);

  /* Translators: a month of the game, and a real date in the GM's own words. */
  return deadline ? g_strdup_printf (_ ("Deadline for the orders of %1$s: %2$s"), next, deadline)
                  : NULL;
}

static GStrv
split_paragraphs (const char *text)
{
  return g_regex_split_simple ("\\n\\s*\\n", text, 0, 0);
}

void
muster_gazette_write_editorial (MusterReport *self, GPtrArray *events)
{
  const char *editorial = muster_edition_get (self->game, self->month)->editorial;
  g_auto (GStrv) paragraphs = split_paragraphs (editorial ? editorial : "");
  g_autofree char *deadline = muster_report_dup_deadline (self);

  if (editorial == NULL && deadline == NULL)
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("From the Editor"));
  for (int i = 0; editorial != NULL && paragraphs[i] != NULL; i++)
    muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, paragraphs[i])->is_verbatim = TRUE;

  if (deadline != NULL)
    muster_block_append_sentence (muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL),
                                  "deadline", deadline, (const char *[]){ deadline, NULL });
}

static char *
dup_paragraph_key (const MusterSheet *man, guint place)
{
  return place == 0 ? g_strconcat (man->id, "|press", NULL)
                    : g_strdup_printf ("%s|press|%u", man->id, place + 1);
}

/* A paragraph is known by its place, so that one which the GM hid stays hidden when it is mended.
 * If it has only moved, it trades keys with whichever has its old place. */
static void
follow_moves (MusterReport *self, const MusterSheet *man, GStrv paragraphs, GPtrArray *keys)
{
  g_autofree char *prefix =
    g_strjoin ("|", muster_month_get_code (self->month).text, man->id, "press", NULL);
  g_autoptr (GPtrArray) rewordings = muster_game_list (self->game, &muster_rewording_type, prefix);

  MUSTER_FOR_EACH (MusterRewording, rewording, rewordings) {
    const char *key = strchr (rewording->id, '|') + 1;
    guint moved = 0, old;

    while (paragraphs[moved] != NULL && !muster_rewording_is_of (rewording, paragraphs[moved]))
      moved++;
    if (paragraphs[moved] == NULL)
      continue;

    if (!g_ptr_array_find_with_equal_func (keys, key, g_str_equal, &old)) {
      old = keys->len;
      g_ptr_array_add (keys, g_strdup (key));
    }
    if (old >= g_strv_length (paragraphs) || !muster_rewording_is_of (rewording, paragraphs[old])) {
      gpointer other = keys->pdata[moved];

      keys->pdata[moved] = keys->pdata[old];
      keys->pdata[old] = other;
    }
  }
}

static void
write_letter (MusterReport *self, const MusterSheet *man, const char *press)
{
  g_auto (GStrv) paragraphs = split_paragraphs (press);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; paragraphs[i] != NULL; i++)
    g_ptr_array_add (keys, dup_paragraph_key (man, i));
  follow_moves (self, man, paragraphs, keys);

  muster_report_add (self, MUSTER_BLOCK_SUBHEADING, man->name);
  for (int i = 0; paragraphs[i] != NULL; i++)
    muster_block_append_sentence (muster_report_add (self, MUSTER_BLOCK_PARAGRAPH, NULL),
                                  keys->pdata[i], paragraphs[i], (const char *[]){ NULL });
}

void
muster_gazette_write_press (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) men = muster_game_list (self->game, &muster_sheet_type, NULL);
  gboolean is_first = TRUE;

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    const MusterDispatch *sent =
      man->is_npc ? NULL
                  : muster_dispatch_lookup_sent (self->game, man, MUSTER_SCOPE_MONTH, self->month);

    if (sent == NULL || sent->press == NULL)
      continue;

    if (is_first)
      muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("Letters to the Gazette"));
    is_first = FALSE;
    write_letter (self, man, sent->press);
  }
}
