/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include <glib/gi18n-lib.h>

#include "muster-form-resource.h"
#include "muster-next-orders.h"

/* The page around a form's data. */

#define SHA256_BYTES 32

static const char *const style_files[] = { "form.css", NULL };
static const char *const script_files[] = { "offers.js", "draft.js",    "letter.js", "widgets.js",
                                            "fields.js", "sections.js", "page.js",   NULL };

static char *
dup_resources (const char *const *names)
{
  GString *text = g_string_new ("\n");

  for (; *names != NULL; names++) {
    g_autofree char *path = g_strconcat ("/muster/form/", *names, NULL);
    g_autoptr (GBytes) bytes = g_resource_lookup_data (muster_form_get_resource (), path, 0, NULL);

    g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  }

  return g_string_free (text, FALSE);
}

static char *
dup_digest (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[SHA256_BYTES];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &size);

  return g_base64_encode (digest, size);
}

/* Escapes the arguments, but not @format. */
G_GNUC_PRINTF (2, 3)
static void
append (GString *html, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_markup_vprintf_escaped (format, args);
  va_end (args);
  g_string_append (html, text);
}

/* With no "<" in it, nothing that anybody typed can end its element. */
static void
append_data (GString *html, JsonObject *data)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), data);
  g_autofree char *json = json_to_string (root, FALSE);
  g_auto (GStrv) parts = g_strsplit (json, "<", -1);
  g_autofree char *safe = g_strjoinv ("\\u003c", parts);

  g_string_append_printf (html, "<script type=\"application/json\" id=\"data\">%s</script>\n",
                          safe);
}

/* The policy lets the page run its own script, and fetch nothing. */
static void
append_head (GString *html, const MusterForm *self, const char *title, const char *script)
{
  g_autofree char *style = dup_resources (style_files);
  g_autofree char *digest = dup_digest (script);

  append (html,
          "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n",
          C_ ("language code", "en"));
  if (self->man != NULL)
    g_string_append (html, MUSTER_HTML_PRIVATE_MARK "\n");
  append (html,
          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
          "style-src 'unsafe-inline'; script-src 'sha256-%s'\">\n<title>%s</title>\n",
          digest, title);
  g_string_append_printf (html, "<style>%s</style>\n</head>\n", style);
}

static void
append_links (GString *html, const MusterLink *links)
{
  g_string_append (html, "<nav>\n");
  for (; links->label != NULL; links++)
    append (html, "<a href=\"%s\">%s</a>\n", links->target, links->label);
  g_string_append (html, "</nav>\n");
}

/* A mail program's preview runs no script. The script takes this away. */
static void
append_fallback (GString *html, const MusterForm *self)
{
  append (html, "<main id=\"form\">\n<p class=\"plain\">%s</p>\n",
          _ ("This form works in a web browser with JavaScript. If you see it in a preview, save "
             "it and open it there, or write your orders as a plain message."));

  if (self->man != NULL) {
    g_autofree char *plain = muster_next_orders_dup_form (self->writer->game, self->man);

    append (html, "<pre class=\"plain\">%s</pre>\n", plain);
  }
  g_string_append (html, "</main>\n");
}

char *
muster_form_dup_page (const MusterForm *self, const MusterLink *links)
{
  MusterGame *game = self->writer->game;
  g_autofree char *month = muster_month_dup_label (muster_game_get_month (game));
  /* Translators: %s is a month. */
  g_autofree char *purpose = g_strdup_printf (_ ("Orders for %s"), month);
  g_autofree char *title = g_strjoin (" · ", purpose, self->man ? self->man->name : NULL, NULL);
  g_autofree char *script = dup_resources (script_files);
  GString *html = g_string_new (NULL);

  append_head (html, self, title, script);
  g_string_append (html, "<body>\n");
  if (links != NULL)
    append_links (html, links);
  append (html,
          "<header>\n<h1>%s</h1>\n<p class=\"dateline\"><span>%s</span> <span>%s</span></p>\n"
          "</header>\n",
          self->man ? self->man->name : _ ("Order Form"), muster_game_get_state (game)->name,
          purpose);
  append_fallback (html, self);
  append_data (html, self->data);
  g_string_append_printf (html, "<script>%s</script>\n</body>\n</html>\n", script);

  return g_string_free (html, FALSE);
}
