/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-reader.h"

#include <glib/gi18n-lib.h>

#include "muster-user-text.h"

/* Far beyond any real orders. Press, notes and quoted mail do not count. */
#define MAX_LINES_READ 1000
#define SIGNATURE_LINES 3
#define MAX_SIGNATURE_TOKENS 10

static const MusterLine *
get_line (MusterOrdersReader *self)
{
  return &self->letter->lines[self->index];
}

static void
report (MusterOrdersReader *self, MusterRemarkKind kind, const char *message)
{
  muster_reading_remark (self->reading, kind, get_line (self)->number, "%s", message);
}

static void
stop (MusterOrdersReader *self, const char *reason)
{
  report (self, MUSTER_REMARK_PROBLEM, reason);
  self->index = self->letter->n_lines - 1;
}

/* Who and when */

static void
read_character (MusterOrdersReader *self, const char *typed)
{
  g_autoptr (GError) error = NULL;
  const char *who = muster_heading_read_character (self->vocabulary, typed, &error);

  if (self->reading->who_line > 0 && !muster_same (who, self->reading->who)) {
    stop (self, _ ("another character’s orders start here, and were not read; each man’s go in a "
                   "message of their own"));
    return;
  }

  self->reading->who_line = get_line (self)->number;
  self->reading->who = muster_pool_intern (self->reading->pool, who);
  if (who == NULL)
    report (self, MUSTER_REMARK_PROBLEM, error->message);
}

static void
read_month (MusterOrdersReader *self, const char *typed)
{
  g_autofree char *excerpt = muster_text_excerpt (typed);
  MusterMonth month = MUSTER_MONTH_NONE;

  if (!muster_vocabulary_read_month (typed, muster_game_get_month (self->game), &month))
    muster_reading_remark (self->reading, MUSTER_REMARK_PROBLEM, get_line (self)->number,
                           _ ("“%s” is not a month such as March 1630"), excerpt);

  if (self->reading->month_line > 0 && month != self->reading->month) {
    stop (self, _ ("another month’s orders start here, and were not read; each month’s go in a "
                   "message of their own"));
    return;
  }

  self->reading->month_line = get_line (self)->number;
  self->reading->names_month = TRUE;
  self->reading->month = month;
}

/* A title gives way to the headings, since a reply keeps last month's subject. */
static gboolean
read_title (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  MusterMonth month = MUSTER_MONTH_NONE;
  const char *who = NULL;

  if (self->given->len > 0 ||
      !muster_heading_read_title (self->vocabulary, line, start, muster_game_get_month (self->game),
                                  &who, &month))
    return FALSE;

  if (who != NULL && self->reading->who_line == 0)
    self->reading->who = muster_pool_intern (self->reading->pool, who);
  if (month != MUSTER_MONTH_NONE && self->reading->month_line == 0)
    self->reading->month = month;
  self->reading->names_month |= month != MUSTER_MONTH_NONE;

  return TRUE;
}

/* Press and notes */

static gboolean
ends_prose (MusterOrdersReader *self, int index, gboolean is_indented)
{
  const MusterLine *line = &self->letter->lines[index];
  g_autoptr (MusterTokens) tokens = NULL;
  MusterOrderHeading heading;

  if (line->role == MUSTER_LINE_CLOSING)
    return is_indented || line[-1].role == MUSTER_LINE_BLANK;
  if (line->role != MUSTER_LINE_BODY)
    return line->role != MUSTER_LINE_GREETING;

  tokens = muster_tokens_new (line->text);
  heading = muster_heading_read (self->headings, tokens, NULL);

  if (heading.kind == MUSTER_HEADING_NONE || heading.kind >= MUSTER_HEADING_SUBJECT ||
      heading.kind == MUSTER_HEADING_NUMBER)
    return is_indented && !muster_letter_looks_wrapped (self->letter, index - 1);

  /* Without its colon, a heading could as well be the last words of a sentence. */
  return heading.has_colon || line[-1].role == MUSTER_LINE_BLANK ||
         !muster_letter_looks_wrapped (self->letter, index - 1);
}

/* Lines indented under the heading are taken as they are, whatever they look like. */
static void
read_prose (MusterOrdersReader *self, const char *opening, GString *text)
{
  int margin = get_line (self)->indent;
  gboolean is_indented = FALSE;

  g_string_append_c (text, '\n');
  g_string_append (text, opening);

  for (; self->index + 1 < self->letter->n_lines; self->index++) {
    const MusterLine *next = get_line (self) + 1;
    gboolean is_wrapped = FALSE;

    if (next->indent > margin) {
      is_indented = TRUE;
    } else if (next->role != MUSTER_LINE_BLANK) {
      if (ends_prose (self, self->index + 1, is_indented))
        break;
      is_wrapped = muster_letter_looks_wrapped (self->letter, self->index);
    }

    g_string_append_c (text, is_wrapped ? ' ' : '\n');
    g_string_append (text, next->text);
  }

  self->section = MUSTER_N_SECTIONS;
  self->weeks = 0;
}

/* Orders */

static gboolean
is_signature (MusterOrdersReader *self, const MusterTokens *line)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->reading->who);

  if (line->n_tokens > MAX_SIGNATURE_TOKENS || muster_grammar_recognizes (self->grammar, line))
    return FALSE;
  if (self->n_signature_lines > 0 && !g_unichar_islower (g_utf8_get_char (line->line))) {
    self->n_signature_lines--;
    return TRUE;
  }

  return man != NULL && (g_str_match_string (line->line, man->name, TRUE) ||
                         g_str_match_string (line->line, man->player ? man->player : "", TRUE));
}

static gboolean
says_nothing (const MusterTokens *line, int start)
{
  start = muster_tokens_skip_noise (line, start, line->n_tokens);
  start += muster_tokens_is (line, start, "none nothing nil");

  return muster_tokens_skip_noise (line, start, line->n_tokens) == line->n_tokens;
}

/* Where the table has no orders at all, the player has made no mistake: the GM sees to them. */
static void
leave_to_gm (MusterOrdersReader *self, const MusterTokens *line)
{
  g_autofree char *excerpt = muster_text_excerpt (line->line);

  muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, get_line (self)->number,
                         _ ("Muster does not carry out “%s”; it is kept for the GM"), excerpt);
}

static void
read_orders (MusterOrdersReader *self, const MusterTokens *line, int start, const GError *near_miss)
{
  g_autoptr (GError) error = NULL;

  if (says_nothing (line, start) || muster_orders_reader_take (self, line, start, &error))
    return;
  if (start == 0 && ((self->section == MUSTER_N_SECTIONS && read_title (self, line, 0)) ||
                     is_signature (self, line)))
    return;

  if (near_miss != NULL && error->code == MUSTER_ERROR_NOT_FOUND &&
      muster_tokens_is (line, line->n_tokens - 1, ":"))
    report (self, MUSTER_REMARK_PROBLEM, near_miss->message);
  else if (self->section != MUSTER_N_SECTIONS &&
           !muster_order_table_covers (self->reading->table, self->section))
    leave_to_gm (self, line);
  else
    report (self, MUSTER_REMARK_PROBLEM, error->message);
}

/* Returns whether orders may follow on the line. */
static gboolean
follow_heading (MusterOrdersReader *self,
                const MusterOrderHeading *heading,
                const MusterTokens *line)
{
  g_autofree char *rest = muster_tokens_dup_source (line, heading->rest, line->n_tokens);

  switch (heading->kind) {
  case MUSTER_HEADING_SCOPE:
    self->scope = heading->value;
    self->has_month_heading |= self->scope == MUSTER_SCOPE_MONTH;
    if (self->reading->orders[self->scope] == NULL)
      self->reading->orders[self->scope] = g_ptr_array_new ();
    self->section = MUSTER_N_SECTIONS;
    self->weeks = 0;
    return TRUE;
  case MUSTER_HEADING_SECTION:
    self->section = heading->value;
    self->weeks = 0;
    return TRUE;
  case MUSTER_HEADING_NUMBER:
    self->weeks = heading->value;
    if (self->section == MUSTER_N_SECTIONS)
      self->section = MUSTER_SECTION_WEEK;
    return TRUE;
  case MUSTER_HEADING_WEEKS:
    self->section = MUSTER_SECTION_WEEK;
    self->weeks = heading->value;
    if (self->weeks == 0)
      report (self, MUSTER_REMARK_PROBLEM, _ ("a month has weeks 1 to 4"));
    return self->weeks != 0;
  case MUSTER_HEADING_CHARACTER:
    read_character (self, rest);
    return FALSE;
  case MUSTER_HEADING_MONTH:
    read_month (self, rest);
    return FALSE;
  case MUSTER_HEADING_PRESS:
    read_prose (self, rest, self->press);
    return FALSE;
  case MUSTER_HEADING_NOTES:
    read_prose (self, rest, self->notes);
    return FALSE;
  case MUSTER_HEADING_SUBJECT:
    return !read_title (self, line, heading->rest) &&
           muster_tokens_is (line, heading->rest - 2, "orders");
  case MUSTER_HEADING_IGNORED:
    return FALSE;
  default:
    return TRUE;
  }
}

/* A line there that reads as an order is more likely a mistake than a motto. */
static void
skip_signature (MusterOrdersReader *self)
{
  int end = MIN (self->letter->n_lines, self->index + MAX_LINES_READ);

  for (; self->index < end && get_line (self)->role != MUSTER_LINE_EARLIER_MAIL; self->index++) {
    g_autoptr (MusterTokens) line = muster_tokens_new (get_line (self)->text);
    MusterOrderHeading heading = muster_heading_read (self->headings, line, NULL);
    MusterLineContext context = { self->reading->table, MUSTER_N_SECTIONS };
    g_autoptr (GArray) orders = muster_order_line_read (self->grammar, &context, line, 0, NULL);

    if (get_line (self)->role == MUSTER_LINE_BODY &&
        ((orders != NULL && orders->len > 0) || heading.kind == MUSTER_HEADING_SECTION ||
         heading.kind == MUSTER_HEADING_WEEKS || heading.kind == MUSTER_HEADING_PRESS)) {
      report (self, MUSTER_REMARK_PROBLEM,
              _ ("this is below the “--” that starts a signature, so it was not read"));
      break;
    }
  }

  self->index = self->letter->n_lines - 1;
}

static void
read_line (MusterOrdersReader *self)
{
  MusterLineRole role = get_line (self)->role;
  g_autoptr (MusterTokens) line = NULL;
  g_autoptr (GError) near_miss = NULL;
  MusterOrderHeading heading;

  if (role == MUSTER_LINE_BLANK || role == MUSTER_LINE_QUOTED)
    return;
  if (role == MUSTER_LINE_SIGNATURE || role == MUSTER_LINE_EARLIER_MAIL) {
    skip_signature (self);
    return;
  }

  if (++self->n_lines_read > MAX_LINES_READ) {
    stop (self, _ ("this is past the limit of 1,000 lines of orders, so the rest was not read"));
    return;
  }

  line = muster_tokens_new (get_line (self)->text);
  if (role != MUSTER_LINE_BODY && !muster_grammar_recognizes (self->grammar, line)) {
    self->n_signature_lines = role == MUSTER_LINE_CLOSING ? SIGNATURE_LINES : 0;
    return;
  }

  heading = muster_heading_read (self->headings, line, &near_miss);
  if (heading.kind != MUSTER_HEADING_NONE)
    self->n_signature_lines = 0;
  if (follow_heading (self, &heading, line))
    read_orders (self, line, heading.rest, near_miss);
}

/* A message with lasting orders and nothing else leaves the month's orders as they were. */
static void
settle_scopes (MusterOrdersReader *self)
{
  GPtrArray **orders = self->reading->orders;

  if ((orders[MUSTER_SCOPE_STANDING] || orders[MUSTER_SCOPE_FALLBACK]) &&
      orders[MUSTER_SCOPE_MONTH]->len == 0 && !self->has_month_heading &&
      self->reading->press == NULL && self->reading->notes == NULL)
    g_clear_pointer (&orders[MUSTER_SCOPE_MONTH], g_ptr_array_unref);
}

static void
read_letter (MusterGame *game, MusterLetter *letter, MusterReading *reading)
{
  g_autoptr (MusterVocabulary) vocabulary = muster_vocabulary_new (game);
  g_autoptr (MusterGrammar) grammar =
    muster_grammar_new (reading->table, vocabulary, reading->pool);
  g_autoptr (MusterLexicon) headings = muster_headings_new ();
  g_autoptr (GArray) given = g_array_new (FALSE, FALSE, sizeof (MusterGivenOrder));
  g_autoptr (GString) press = g_string_new (NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  MusterOrdersReader self = {
    game,
    reading,
    vocabulary,
    grammar,
    headings,
    letter,
    .section = MUSTER_N_SECTIONS,
    .given = given,
    .press = press,
    .notes = notes,
  };

  for (; self.index < letter->n_lines; self.index++)
    read_line (&self);

  reading->press = muster_pool_intern (reading->pool, g_strstrip (press->str));
  reading->notes = muster_pool_intern (reading->pool, g_strstrip (notes->str));

  settle_scopes (&self);
  muster_orders_reader_review (&self);
}

/* Takes @assumed, which holds what stands unless @text says otherwise, and returns it filled. */
static MusterReading *
parse (MusterGame *game, MusterReading *assumed, const char *text, GError **error)
{
  g_autoptr (MusterReading) reading = assumed;
  g_autoptr (MusterLetter) letter = NULL;
  g_autofree char *tidy = NULL;

  if (!muster_user_text_check_size (strlen (text), MUSTER_USER_TEXT_ORDERS, error))
    return NULL;

  tidy = muster_user_text_tidy (text);
  letter = muster_letter_new (tidy);
  if (muster_letter_is_raw_mail (letter)) {
    muster_fail (error, MUSTER_ERROR_INVALID,
                 _ ("This is a whole saved message. Import it, or copy just its text."));
    return NULL;
  }

  reading->text = muster_pool_intern (reading->pool, tidy);
  read_letter (game, letter, reading);

  return g_steal_pointer (&reading);
}

MusterReading *
muster_reading_parse_by (const MusterOrderTable *table,
                         MusterGame *game,
                         const char *text,
                         const char *sender,
                         GError **error)
{
  MusterReading *reading = muster_reading_new (game, sender);

  reading->table = table;

  return parse (game, reading, text, error);
}

MusterReading *
muster_reading_parse_for (MusterGame *game,
                          const char *text,
                          const char *sender,
                          MusterMonth month,
                          GError **error)
{
  MusterReading *reading = muster_reading_new (game, sender);

  if (month != MUSTER_MONTH_NONE)
    reading->month = month;

  return parse (game, reading, text, error);
}

MusterReading *
muster_reading_parse (MusterGame *game, const char *text, const char *sender, GError **error)
{
  return muster_reading_parse_for (game, text, sender, MUSTER_MONTH_NONE, error);
}
