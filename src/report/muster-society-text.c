/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-society-text.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"

char *
muster_report_dup_crowns (int crowns)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d crown", "%d crowns", ABS (crowns)),
                          crowns);
}

char *
muster_report_dup_charms (const MusterLady *lady)
{
  const char *charms[4] = { NULL }, **next = charms;

  if (lady->is_beautiful)
    *next++ = C_ ("lady", "Beautiful");
  if (lady->is_influential)
    *next++ = C_ ("lady", "Influential");
  if (lady->is_wealthy)
    *next = C_ ("lady", "Wealthy");

  return g_strjoinv (", ", (char **) charms);
}

char *
muster_report_dup_needs (MusterGame *game, const MusterPost *post)
{
  const char *rank = muster_term_get_label_or_word (muster_society_get_word (game, post, "rank"));
  const char *title = muster_report_get_name (
    muster_game_lookup (game, &muster_title_type, muster_society_get_word (game, post, "title")));

  if (*rank == '\0' || title == NULL)
    return g_strdup (title ? title : rank);

  /* Translators: a rank and a title. */
  return g_strdup_printf (C_ ("needs", "%1$s or %2$s"), rank, title);
}
