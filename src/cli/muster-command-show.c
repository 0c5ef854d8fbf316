/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-army.h"
#include "muster-commands.h"
#include "muster-views.h"

static const MusterView *const views[] = {
  &muster_view_army,  &muster_view_characters, &muster_view_orders,
  &muster_view_rolls, &muster_view_history,
};

static char *
dup_description (void)
{
  g_autoptr (MusterColumns) columns = muster_columns_new ();
  g_autofree char *list = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (views); i++) {
    g_autofree char *usage =
      g_strjoin (" ", views[i]->name, views[i]->needs_id ? _ ("ID") : NULL, NULL);

    muster_columns_add (columns, "", usage, _ (views[i]->summary), NULL);
  }
  list = muster_columns_to_string (columns);

  return g_strjoin ("\n", _ ("Views:"), list, NULL);
}

static const MusterView *
choose_view (const char *name, const MusterShowing *showing, GError **error)
{
  const MusterView *view = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    if (g_str_equal (views[i]->name, name))
      view = views[i];

  if (view == NULL)
    muster_fail_usage (error, _ ("There is no view “%s”"), name);
  else if (view->needs_id && showing->id == NULL)
    muster_fail_usage (error, _ ("“%s” needs the id of a character or a unit"), name);
  else if (!view->needs_id && showing->id != NULL)
    muster_fail_usage (error, _ ("Unexpected argument “%s”"), showing->id);
  else
    return view;

  return NULL;
}

static gboolean
check_showing (const MusterView *view, const MusterShowing *showing, GError **error)
{
  MusterGame *game = showing->game;
  MusterMonth first = muster_journal_get_first_month (muster_game_get_journal (game));
  MusterMonth now = muster_game_get_month (game);

  if (view->is_of_orders && muster_sheet_lookup (game, showing->id) == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("No character has the id “%s”"),
                        showing->id);
  if (showing->id != NULL && muster_sheet_lookup (game, showing->id) == NULL &&
      muster_army_lookup (game, showing->id) == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("No character or unit has the id “%s”"),
                        showing->id);
  if (showing->month == MUSTER_MONTH_NONE || showing->month == now)
    return TRUE;
  if (!view->takes_month)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("“%1$s” shows only the game as it stands, in %2$s"), view->name,
                        muster_month_get_code (now).text);

  /* A man's history may go back before the game. */
  return ((showing->month >= first || view == &muster_view_history) &&
          (showing->month < now || view->is_of_orders)) ||
         muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("The game runs from %1$s to %2$s"),
                      muster_month_get_code (first).text, muster_month_get_code (now).text);
}

static void
print_view (const MusterView *view, const MusterShowing *showing, gboolean as_json)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (MusterColumns) columns = muster_columns_new ();

  if (as_json) {
    view->write_json (showing, json);
    muster_json_print (json);
  } else {
    view->write_text (showing, columns);
    muster_columns_print (columns);
  }
}

static gboolean
run_show (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterPastArmy) past = NULL;
  g_autofree char *month = NULL;
  MusterShowing showing = { 0 };
  const MusterView *view;
  gboolean as_json = FALSE;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("month", &month, N_ ("The month to show the army, orders, rolls or history for"),
                   "1630-03"),
    MUSTER_SWITCH ("json", &as_json, N_ ("Print JSON")),
    G_OPTION_ENTRY_NULL,
  };

  call->description = dup_description ();
  if (!muster_call_parse (call, options, error) ||
      !muster_option_parse_month (month, &showing.month, error))
    return FALSE;

  showing.id = call->arguments[2];
  view = choose_view (call->arguments[1], &showing, error);
  if (view == NULL)
    return FALSE;

  showing.game = game = muster_call_load (call, error);
  if (game == NULL || !check_showing (view, &showing, error))
    return FALSE;

  if (view == &muster_view_army && showing.month != MUSTER_MONTH_NONE &&
      showing.month < muster_game_get_month (game)) {
    showing.past = past = muster_past_army_new (game, showing.month, error);
    if (past == NULL)
      return FALSE;
  }

  print_view (view, &showing, as_json);

  return TRUE;
}

const MusterCommand muster_command_show = {
  .name = "show",
  .synopsis = N_ ("FILE VIEW [ID]"),
  .summary = N_ ("Print the army, the characters, a man’s orders, a month’s rolls or a history"),
  .run = run_show,
  .min_arguments = 2,
  .max_arguments = 3,
};
