/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "published.h"

#include "muster-writers.h"

#include "muster-gmime.h"

void
published_mark (MusterGame *game, MusterMonth month)
{
  g_autofree char *fingerprint = muster_edition_dup_fingerprint (game, month);

  g_assert_true (muster_edition_set_published (game, month, fingerprint, NULL));
}

MusterBundle *
published_month (MusterGame *game, MusterMonth month)
{
  g_autoptr (GError) error = NULL;
  MusterBundle *bundle =
    muster_publish_month (game, month, MUSTER_PAPER_A4, &(MusterProgress){ 0 }, &error);

  g_assert_no_error (error);
  g_assert_true (muster_bundle_make (bundle, NULL));
  published_mark (game, month);

  return bundle;
}

MusterBundle *
published_site (MusterGame *game)
{
  g_autoptr (GError) error = NULL;
  MusterBundle *bundle = muster_publish_site (game, &(MusterProgress){ 0 }, &error);

  g_assert_no_error (error);
  g_assert_true (muster_bundle_make (bundle, NULL));

  return bundle;
}

char *
published_report (MusterGame *game, const char *kind, const char *character, MusterMonth month)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterDocument) document =
    muster_report_build (game, muster_report_lookup_kind (kind), character, month, &error);
  g_autoptr (GRegex) spaces = g_regex_new ("\\s+", 0, 0, NULL);
  g_autofree char *text = NULL;

  g_assert_no_error (error);
  text = muster_document_to_text (document);

  return g_regex_replace_literal (spaces, text, -1, 0, " ", 0, NULL);
}

const MusterBundleFile *
published_lookup (const MusterBundle *bundle, const char *path)
{
  MUSTER_FOR_EACH (MusterBundleFile, file, bundle->files) {
    if (g_str_equal (file->path, path))
      return file;
  }

  return NULL;
}

static char *
dup_bytes (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
read_pdf (GBytes *pdf)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error,
                      "pdftotext", "-", "-", NULL);
  g_autoptr (GBytes) text = NULL;

  g_assert_no_error (error);
  g_assert_true (g_subprocess_communicate (process, pdf, NULL, &text, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));

  return dup_bytes (text);
}

static void
append_part_cb (GMimeObject *parent, GMimeObject *part, gpointer all)
{
  g_autoptr (GMimeStream) stream = g_mime_stream_mem_new ();
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *text = NULL;
  const GByteArray *bytes;
  const char *name;

  if (!GMIME_IS_PART (part))
    return;

  name = g_mime_part_get_filename (GMIME_PART (part));
  g_mime_data_wrapper_write_to_stream (g_mime_part_get_content (GMIME_PART (part)), stream);
  bytes = g_mime_stream_mem_get_byte_array (GMIME_STREAM_MEM (stream));
  contents = g_bytes_new (bytes->data, bytes->len);
  text = published_read (name ? name : "body", contents);
  g_string_append_printf (all, "[%s]\n%s\n", name ? name : "body", text);
}

static char *
read_mail (GBytes *mail)
{
  g_autoptr (GMimeStream) stream = NULL;
  g_autoptr (GMimeParser) parser = NULL;
  g_autoptr (GMimeMessage) message = NULL;
  GString *all = g_string_new (NULL);
  GMimeHeaderList *headers;

  muster_gmime_ensure ();
  stream =
    g_mime_stream_mem_new_with_buffer (g_bytes_get_data (mail, NULL), g_bytes_get_size (mail));
  parser = g_mime_parser_new_with_stream (stream);
  message = g_mime_parser_construct_message (parser, NULL);
  g_assert_nonnull (message);

  headers = g_mime_object_get_header_list (GMIME_OBJECT (message));
  for (int i = 0; i < g_mime_header_list_get_count (headers); i++) {
    GMimeHeader *header = g_mime_header_list_get_header_at (headers, i);

    g_string_append_printf (all, "<%s: %s>\n", g_mime_header_get_name (header),
                            g_mime_header_get_value (header));
  }
  g_mime_message_foreach (message, append_part_cb, all);
  g_string_replace (all, "\r\n", "\n", 0);

  return g_string_free (all, FALSE);
}

char *
published_read (const char *name, GBytes *contents)
{
  if (g_str_has_suffix (name, ".eml"))
    return read_mail (contents);

  return g_str_has_suffix (name, ".pdf") ? read_pdf (contents) : dup_bytes (contents);
}

char *
published_read_file (const MusterBundle *bundle, const char *path)
{
  const MusterBundleFile *file = published_lookup (bundle, path);

  g_assert_cmpstr (file ? file->path : NULL, ==, path);

  return published_read (path, file->contents);
}
