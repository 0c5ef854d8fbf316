/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-user-text.h"

static void
list_lines (MusterReading *reading, const MusterLayout *layout)
{
  for (int i = 0; i < layout->n_lines; i++) {
    const MusterLine *line = &layout->lines[i];
    MusterReadLine result = {
      line->shape == MUSTER_SHAPE_BLANK ? MUSTER_LINE_BLANK : MUSTER_LINE_PASSED,
      muster_pool_intern (reading->pool, line->typed),
    };

    g_array_append_val (reading->lines, result);
  }
}

/* The subject tells the scope only of a text that does not tell it itself. */
static MusterOrderScope
get_first_scope (MusterOrdersReader *self, MusterContent content)
{
  if (content == MUSTER_CONTENT_MONTH || content == MUSTER_CONTENT_DUELS)
    return MUSTER_SCOPE_MONTH;

  for (int i = 0; i < MIN (self->layout->n_lines, MUSTER_MAX_LINES_READ); i++) {
    MusterOrderHeading heading = muster_orders_reader_peek (self, i);

    if (heading.kind == MUSTER_HEADING_SCOPE && heading.value == content)
      return MUSTER_SCOPE_MONTH;
  }

  return (MusterOrderScope) content;
}

static void
read_layout (MusterGame *game,
             MusterLayout *layout,
             const MusterAssumptions *assumed,
             MusterReading *reading)
{
  g_autoptr (MusterReadingCache) fresh =
    assumed->cache ? NULL : muster_reading_cache_new (game, reading->table);
  MusterReadingCache *cache = assumed->cache ? assumed->cache : fresh;
  MusterGrammar *grammar = muster_reading_cache_get_grammar (cache);
  g_autoptr (GArray) given = g_array_new (FALSE, FALSE, sizeof (MusterGivenOrder));
  g_autofree MusterReaderContext *contexts = g_new0 (MusterReaderContext, layout->n_lines);
  MusterOrdersReader self = {
    .game = game,
    .reading = reading,
    .game_names = grammar->game_names,
    .grammar = grammar,
    .headings = muster_reading_cache_get_headings (cache),
    .layout = layout,
    .cache = cache,
    .contexts = contexts,
    .given = given,
    .scope_line = -1,
    .previous = -1,
    .spoilt_week = -1,
    .governed = -1,
  };

  self.context =
    (MusterReaderContext){ reading, get_first_scope (&self, assumed->content), MUSTER_N_SECTIONS };
  if (assumed->content == MUSTER_CONTENT_DUELS)
    self.context.section = MUSTER_SECTION_DUELS;
  muster_grammar_set_writer (grammar, reading->who);
  list_lines (reading, layout);
  muster_orders_reader_run (&self);
  muster_orders_reader_finish (&self);
}

MusterReading *
muster_reading_parse_assuming (MusterGame *game,
                               const char *text,
                               const MusterAssumptions *assumed,
                               GError **error)
{
  g_autoptr (MusterLayout) layout = NULL;
  g_autofree char *tidy = NULL;
  MusterReading *reading;

  if (!muster_user_text_check_size (strlen (text), MUSTER_USER_TEXT_ORDERS, error))
    return NULL;

  tidy = muster_user_text_tidy (text);
  layout = muster_layout_new (tidy);
  if (muster_layout_is_raw_mail (layout)) {
    muster_fail (error, MUSTER_ERROR_INVALID,
                 _ ("This is a whole saved message. Import it, or copy just its text."));
    return NULL;
  }

  reading = muster_reading_new (game, assumed->who);
  reading->text = muster_pool_intern (reading->pool, tidy);
  if (assumed->table != NULL)
    reading->table = assumed->table;
  if (assumed->month != MUSTER_MONTH_NONE)
    reading->month = assumed->month;
  read_layout (game, layout, assumed, reading);

  return reading;
}

MusterReading *
muster_reading_parse (MusterGame *game, const char *text, const char *sender, GError **error)
{
  return muster_reading_parse_assuming (game, text, &(MusterAssumptions){ .who = sender }, error);
}
