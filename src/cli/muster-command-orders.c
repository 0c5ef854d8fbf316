/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-orders-text.h"
#include "muster-output.h"

static void
tell (const char *path, const MusterRemark *remark)
{
  g_autofree char *message =
    remark->kind == MUSTER_REMARK_WARNING ? g_strdup_printf (_("Warning: %s"), remark->message)
                                          : g_strdup (remark->message);

  if (remark->line > 0)
    muster_say (_("%1$s, line %2$d: %3$s"), path, remark->line, message);
  else
    muster_say ("%s: %s", path, message);
}

/* Says what is wrong with one input, if anything, so that a run reports on them all. */
static gboolean
take_orders (MusterGame *game, const char *path, GPtrArray *understood)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterReading) reading = muster_reading_load (game, file, NULL, NULL, &error);

  if (reading == NULL) {
    muster_say ("%s", error->message);
    return FALSE;
  }

  g_ptr_array_add (understood, muster_reading_print (reading, game));
  MUSTER_FOR_EACH (MusterRemark, remark, reading->remarks)
    tell (path, remark);
  if (muster_reading_count_remarks (reading, MUSTER_REMARK_PROBLEM) > 0)
    return FALSE;

  if (!muster_reading_store (reading, game, &error)) {
    muster_say ("%s: %s", path, error->message);
    return FALSE;
  }

  return TRUE;
}

static gboolean
run_orders (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (GPtrArray) understood = g_ptr_array_new_with_free_func (g_free);
  gboolean only_check = FALSE;
  int n_refused = 0;
  const GOptionEntry options[] = {
    MUSTER_SWITCH ("check", &only_check, N_("Print the orders as understood, and store nothing")),
                   G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;

  /* A check stores them too, in memory, so that it meets all that the real run would. */
  for (int i = 1; call->arguments[i] != NULL; i++)
    n_refused += !take_orders (game, call->arguments[i], understood);

  for (guint i = 0; i < understood->len; i++)
    g_print ("%s%s", i > 0 ? "\n" : "", (const char *) understood->pdata[i]);

  if (n_refused > 0)
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        ngettext ("%d file of orders needs correcting. Nothing was stored.",
                                  "%d files of orders need correcting. Nothing was stored.",
                                  n_refused),
                        n_refused);

  return only_check || muster_call_save (call, game, error);
}

const MusterCommand muster_command_orders = {
  .name = "orders",
  .synopsis = N_("FILE INPUT…"),
                  .summary = N_("Store players’ orders, and print them as understood"),
                                 .run = run_orders,
                                 .min_arguments = 2,
                                 .max_arguments = G_MAXINT,
                  };
