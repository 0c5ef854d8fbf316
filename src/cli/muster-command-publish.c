/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-folder.h"
#include "muster-output.h"
#include "muster-publish.h"
#include "muster-publishing.h"

/* @month is MUSTER_MONTH_NONE for the site. */
static gboolean
write_bundle (MusterBundle *bundle, MusterMonth month, const char *output, GError **error)
{
  g_autoptr (GFile) folder = muster_file_new_for_argument (output);

  if (!muster_bundle_make (bundle, error) ||
      !(month == MUSTER_MONTH_NONE ? muster_folder_write_site (folder, bundle, error)
                                   : muster_folder_write_month (folder, bundle, month, error)))
    return FALSE;

  MUSTER_FOR_EACH (MusterBundleFile, file, bundle->files)
    g_print ("%s\n", file->path);
  MUSTER_FOR_EACH (char, warning, bundle->warnings)
    muster_say ("%s", warning);

  return TRUE;
}

static gboolean
publish (MusterGame *game, MusterMonth month, MusterPaper paper, const char *output, GError **error)
{
  g_autoptr (MusterBundle) bundle =
    muster_publish_month (game, month, paper, &(MusterProgress){ 0 }, error);
  g_autofree char *fingerprint = muster_edition_dup_fingerprint (game, month);

  return bundle != NULL && write_bundle (bundle, month, output, error) &&
         muster_edition_set_published (game, month, fingerprint, error);
}

static gboolean
run_publish (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autofree char *output = NULL;
  g_autofree char *month_code = NULL;
  g_autofree char *paper_id = NULL;
  g_autofree char *deadline = NULL;
  g_autofree char *address = NULL;
  gboolean verifiable = FALSE;
  MusterMonth month = MUSTER_MONTH_NONE;
  int paper = MUSTER_PAPER_A4;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("output", &output, N_ ("The folder to write into"), N_ ("FOLDER")),
    MUSTER_OPTION ("month", &month_code, N_ ("The month to publish, instead of the last one run"),
                   "1630-03"),
    MUSTER_OPTION ("paper", &paper_id, N_ ("The size of a PDF’s pages; A4 unless given"),
                   "a4|letter"),
    MUSTER_OPTION ("deadline", &deadline, N_ ("When the next orders are due"), N_ ("TEXT")),
    MUSTER_OPTION ("from", &address, N_ ("The GM’s address, which the game then keeps"),
                   N_ ("ADDRESS")),
    MUSTER_SWITCH ("verifiable", &verifiable, N_ ("Publish the dice, from now on")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error) ||
      !muster_option_require ("output", output, error) ||
      !muster_option_parse_month (month_code, &month, error) ||
      !muster_option_parse_choice ("paper", paper_id, muster_paper_ids, &paper, error))
    return FALSE;

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;
  if (month == MUSTER_MONTH_NONE)
    month = muster_report_get_default_month (game);

  return (deadline == NULL || muster_edition_set_deadline (game, month, deadline, error)) &&
         (address == NULL || muster_publishing_set_address (game, address, error)) &&
         (!verifiable || muster_publishing_set_verifiable (game, TRUE, error)) &&
         publish (game, month, paper, output, error) && muster_call_save (call, game, error);
}

static gboolean
run_site (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterBundle) bundle = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("output", &output, N_ ("The folder to write into"), N_ ("FOLDER")),
    G_OPTION_ENTRY_NULL,
  };

  if (!muster_call_parse (call, options, error) || !muster_option_require ("output", output, error))
    return FALSE;

  game = muster_call_load (call, error);
  bundle = game ? muster_publish_site (game, &(MusterProgress){ 0 }, error) : NULL;

  return bundle != NULL && write_bundle (bundle, MUSTER_MONTH_NONE, output, error);
}

const MusterCommand muster_command_publish = {
  .name = "publish",
  .synopsis = N_ ("FILE --output FOLDER"),
  .summary = N_ ("Write a month’s gazette, private reports and mail"),
  .run = run_publish,
  .min_arguments = 1,
  .max_arguments = 1,
};

const MusterCommand muster_command_site = {
  .name = "site",
  .synopsis = N_ ("FILE --output FOLDER"),
  .summary = N_ ("Write a web site of all that is public"),
  .run = run_site,
  .min_arguments = 1,
  .max_arguments = 1,
};
