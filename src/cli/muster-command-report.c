/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n.h>

#include "muster-commands.h"
#include "muster-form.h"
#include "muster-output.h"
#include "muster-report.h"
#include "muster-safe-write.h"

/* It is no document, and so is not among the others. */
static const MusterReportKind form_kind = {
  "form",
  .summary = N_ ("One player’s order form for this month, as a web page"),
  .needs_character = TRUE,
};

static void
add_usage (MusterColumns *columns, const MusterReportKind *kind)
{
  g_autofree char *usage = g_strjoin (" ", kind->id, kind->needs_character ? _ ("ID") : NULL, NULL);

  muster_columns_add (columns, "", usage, muster_report_kind_get_summary (kind), NULL);
}

static char *
dup_description (void)
{
  g_autoptr (MusterColumns) columns = muster_columns_new ();
  g_autofree char *list = NULL;

  for (const MusterReportKind *kind = muster_report_get_kinds (); kind->id != NULL; kind++)
    add_usage (columns, kind);
  add_usage (columns, &form_kind);
  list = muster_columns_to_string (columns);

  return g_strjoin ("\n", _ ("Reports:"), list, NULL);
}

static const MusterReportKind *
choose_kind (const char *name, const char *character, GError **error)
{
  const MusterReportKind *kind =
    g_str_equal (name, form_kind.id) ? &form_kind : muster_report_lookup_kind (name);

  if (kind == NULL)
    muster_fail_usage (error, _ ("There is no report “%s”"), name);
  else if (kind->needs_character && character == NULL)
    muster_fail_usage (error, _ ("“%s” needs the id of a character"), name);
  else if (!kind->needs_character && character != NULL)
    muster_fail_usage (error, _ ("Unexpected argument “%s”"), character);
  else
    return kind;

  return NULL;
}

static gboolean
check_output (MusterCall *call, const MusterReportKind *kind, GFile *output, GError **error)
{
  g_autoptr (GFile) game = muster_file_new_for_argument (call->arguments[0]);
  g_autoptr (GError) problem = NULL;
  MusterFormat format;

  if (g_file_equal (game, output))
    return muster_fail_usage (error, _ ("The report would overwrite the game"));

  if (!muster_format_for_file (output, &format, &problem) && kind != &form_kind)
    return muster_fail_usage (error, "%s", problem->message);
  if (kind == &form_kind && (problem != NULL || format != MUSTER_FORMAT_HTML))
    return muster_fail_usage (error, _ ("The order form is a web page, so its name ends in .html"));

  return TRUE;
}

static gboolean
write_form (MusterGame *game, const char *id, GFile *file, GError **error)
{
  const MusterSheet *man = muster_sheet_lookup (game, id);
  g_autofree char *shown = muster_text_excerpt (id);
  g_autoptr (MusterFormWriter) writer = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *page;

  if (man == NULL)
    return muster_fail (error, MUSTER_ERROR_NOT_FOUND, _ ("No character has the id “%s”."), shown);
  if (!muster_form_check (game, man, error))
    return FALSE;

  writer = muster_form_writer_new (game);
  page = muster_form_write (writer, man);
  bytes = g_bytes_new_take (page, strlen (page));

  return muster_safe_write (file, bytes, MUSTER_WRITE_PRIVATE, NULL, error);
}

static gboolean
run_report (MusterCall *call, GError **error)
{
  g_autoptr (MusterGame) game = NULL;
  g_autoptr (MusterDocument) document = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *output = NULL;
  g_autofree char *month_code = NULL;
  g_autofree char *paper_id = NULL;
  const MusterReportKind *kind;
  MusterMonth month = MUSTER_MONTH_NONE;
  int paper = MUSTER_PAPER_A4;
  const GOptionEntry options[] = {
    MUSTER_OPTION ("output", &output, N_ ("The file to write, ending in .pdf, .html or .txt"),
                   N_ ("FILE")),
    MUSTER_OPTION ("month", &month_code, N_ ("The month to report, instead of the last one run"),
                   "1630-03"),
    MUSTER_OPTION ("paper", &paper_id, N_ ("The size of a PDF’s pages; A4 unless given"),
                   "a4|letter"),
    G_OPTION_ENTRY_NULL,
  };

  call->description = dup_description ();
  if (!muster_call_parse (call, options, error) ||
      !muster_option_require ("output", output, error) ||
      !muster_option_parse_month (month_code, &month, error) ||
      !muster_option_parse_choice ("paper", paper_id, muster_paper_ids, &paper, error))
    return FALSE;

  file = muster_file_new_for_argument (output);
  kind = choose_kind (call->arguments[1], call->arguments[2], error);
  if (kind == NULL || !check_output (call, kind, file, error))
    return FALSE;
  if (month_code != NULL && !kind->is_monthly)
    return muster_fail_usage (error, _ ("“%s” shows the game as it stands, and takes no --month"),
                              kind->id);

  game = muster_call_load (call, error);
  if (game == NULL)
    return FALSE;
  if (kind == &form_kind)
    return write_form (game, call->arguments[2], file, error);

  document = muster_report_build (game, kind, call->arguments[2], month, error);

  return document != NULL && muster_document_export (document, file, paper, NULL, error);
}

const MusterCommand muster_command_report = {
  .name = "report",
  .synopsis = N_ ("FILE REPORT [ID] --output FILE"),
  .summary = N_ ("Write a report as PDF, HTML or text"),
  .run = run_report,
  .min_arguments = 2,
  .max_arguments = 3,
};
