/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-orders-reader.h"

#include <glib/gi18n-lib.h>

#include "muster-pattern.h"

#define EARLIER "(?:earlier|previous|prior|last|first|other|old|original)"
#define MESSAGE "(?:set of )?(?:orders|ones|message|e-?mail|mail)"
#define WITHDRAWAL                                                   \
  "^(?:(?:sorry|oops|please|pls|hi|gm|so|ok|correction)\\W+)*"       \
  "(?:(?:ignore|disregard|cancel|scrap|forget|withdraw|discard) "    \
  "|(?:these|this)(?: \\w+)? (?:replaces?|supersedes?|overrides?) )" \
  "(?:all )?(?:of )?(?:my |the |any )?" EARLIER " " MESSAGE          \
  "(?:,? please)?(?= ?[.,:;!–—-]| and |$)"

void
muster_orders_reader_mark (MusterOrdersReader *self, MusterLineState state)
{
  MusterReadLine *result = muster_orders_reader_get_result (self, self->index);

  if (result->state != MUSTER_LINE_BLANK)
    result->state = MAX (result->state, state);
}

void
muster_orders_reader_refuse (MusterOrdersReader *self, const char *reason)
{
  muster_orders_reader_mark (self, MUSTER_LINE_UNREAD);
  self->contexts[self->index] = self->context;
  if (reason != NULL)
    muster_reading_remark (self->reading, MUSTER_REMARK_PROBLEM, self->index + 1, "%s", reason);
}

void
muster_orders_reader_leave_section (MusterOrdersReader *self)
{
  self->context =
    (MusterReaderContext){ self->context.part, self->context.scope, MUSTER_N_SECTIONS };
  self->spoilt_week = -1;
  self->is_under_heading = FALSE;
}

void
muster_orders_reader_refuse_the_rest (MusterOrdersReader *self, const char *reason)
{
  muster_orders_reader_leave_section (self);
  muster_orders_reader_refuse (self, reason);
  while (self->index + 1 < self->layout->n_lines)
    if (self->layout->lines[++self->index].shape == MUSTER_SHAPE_BODY)
      muster_orders_reader_refuse (self, NULL);
}

/* Orders */

static gboolean
is_empty (const MusterTokens *line, int start)
{
  return muster_tokens_skip_noise (line, start, line->n_tokens) == line->n_tokens;
}

/* The places of this month's orders that the present heading names. */
static MusterPlaces
get_headed_places (const MusterReaderContext *context)
{
  return context->is_list || context->scope != MUSTER_SCOPE_MONTH
           ? 0
           : muster_reader_context_get_places (context);
}

/* "none" empties what its heading names. */
static gboolean
read_nothing (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  MusterReaderContext *context = &self->context;

  start = muster_tokens_skip_noise (line, start, line->n_tokens);
  if (!muster_tokens_is (line, start, "none nothing nil") || !is_empty (line, start + 1) ||
      self->n_blocks > 0)
    return FALSE;

  context->part->given |= get_headed_places (context);
  if (self->is_under_heading && context->section == MUSTER_N_SECTIONS)
    context->part->replaces_all |= context->scope == MUSTER_SCOPE_MONTH;
  if (context->part->orders[context->scope] == NULL)
    context->part->orders[context->scope] = g_ptr_array_new ();

  return TRUE;
}

/* Where the table has no orders at all, the player has made no mistake: the GM sees to them. */
static void
leave_to_gm (MusterOrdersReader *self, const MusterTokens *line)
{
  g_autofree char *excerpt = muster_text_excerpt (line->line);

  muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, self->index + 1,
                         _ ("Muster does not carry out “%s”; it is kept for the GM"), excerpt);
}

static void
refuse_with_guesses (MusterOrdersReader *self, MusterMatcher *matcher, int start)
{
  g_autoptr (GPtrArray) guesses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *reason = muster_orders_reader_explain (self, matcher, start, guesses);
  MusterReadLine *result = muster_orders_reader_get_result (self, self->index);

  for (guint i = 0; i < MIN (guesses->len, MUSTER_MAX_GUESSES); i++)
    result->guesses[i] = muster_pool_intern (self->reading->pool, guesses->pdata[i]);
  muster_orders_reader_refuse (self, reason);
}

static void
refuse_orders (MusterOrdersReader *self, MusterMatcher *matcher, int start, const GError *error)
{
  /* He meant to change that place, so his earlier orders for it do not stand. */
  if (self->is_under_heading)
    self->context.part->given |= get_headed_places (&self->context);

  if (error != NULL)
    muster_orders_reader_refuse (self, error->message);
  else
    refuse_with_guesses (self, matcher, start);
  muster_orders_reader_spread_doubt (self, matcher->line, start);

  /* What is under a heading that Muster does not know is no week's action. */
  if (start == 0 && g_str_has_suffix (matcher->line->line, ":"))
    muster_orders_reader_leave_section (self);
}

static gboolean
read_note (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  MusterReading *part = self->context.part;
  g_autofree char *note = NULL;

  if (!self->context.takes_notes || muster_grammar_find_hint (self->grammar, line, start) >= 0 ||
      muster_orders_reader_has_condition (line->line) || g_str_has_suffix (line->line, ":"))
    return FALSE;

  note = muster_tokens_dup_source (line, start + muster_tokens_is (line, start, "* - •"),
                                   line->n_tokens);
  part->notes = muster_reading_join (self->reading, part->notes, "\n", note);

  return TRUE;
}

/* Among duelling orders, "HdC:" names an opponent. The tail of a sentence is no title either. */
static gboolean
may_be_title (MusterOrdersReader *self, const MusterTokens *line)
{
  if (self->context.section == MUSTER_SECTION_DUELS &&
      (g_str_has_suffix (line->line, ":") ||
       muster_orders_reader_names_opponent (self, self->index)))
    return FALSE;

  return !muster_layout_may_be_wrapped (self->layout, self->index - 1) ||
         muster_line_ends_sentence (muster_orders_reader_get_line (self) - 1);
}

/* A line that gives no order. */
static void
read_other (MusterOrdersReader *self, MusterMatcher *matcher, int start, const GError *error)
{
  if (error == NULL && read_note (self, matcher->line, start))
    muster_orders_reader_mark (self, MUSTER_LINE_READ);
  else if (self->context.section != MUSTER_N_SECTIONS &&
           !muster_order_table_covers (self->reading->table, self->context.section))
    leave_to_gm (self, matcher->line);
  else
    refuse_orders (self, matcher, start, error);
}

static void
read_orders (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MusterMatcher) matcher =
    muster_matcher_new (self->grammar, line, self->context.section);
  gboolean is_free = muster_orders_reader_check_free (self, line, start, &error);

  muster_grammar_set_writer (self->grammar, self->reading->who);
  if (is_free && muster_orders_reader_open_block (self, matcher, start))
    return;

  /* "Phil" at the foot is no visit to Red Phillips. */
  if (start == 0 &&
      (self->is_signing ||
       (line->n_tokens == 1 && !self->is_under_heading &&
        muster_layout_get (self->layout, self->index - 1)->shape == MUSTER_SHAPE_BLANK)) &&
      muster_orders_reader_is_signature (self, line))
    return;

  if (is_free && (read_nothing (self, line, start) ||
                  muster_orders_reader_take (self, matcher, start, &error))) {
    muster_orders_reader_mark (self, MUSTER_LINE_READ);
  } else if (start == 0 && muster_orders_reader_is_signature (self, line)) {
    self->is_signing = !g_str_has_suffix (line->line, ",");
    return;
  } else if (start == 0 && is_free && muster_orders_reader_is_pleasantry (self, line)) {
    self->is_signing = self->given->len > 0;
    return;
  } else if (start == 0 && ((may_be_title (self, line) &&
                             (muster_orders_reader_read_title (self, line, 0, FALSE) ||
                              muster_orders_reader_read_late_title (self, line))) ||
                            (is_free && muster_orders_reader_is_letterhead (self, matcher)))) {
    return;
  } else {
    read_other (self, matcher, start, error);
  }

  self->is_scope_plain |= self->scope_line >= 0 && (self->context.section == MUSTER_N_SECTIONS ||
                                                    self->scope_line == self->index);
  self->previous = self->index;
  self->previous_start = start;
  self->is_under_heading = self->is_signing = FALSE;
}

/* "Ignore my earlier orders", and whatever follows that on the line. */
static gboolean
read_withdrawal (MusterOrdersReader *self, const MusterTokens *line, int start)
{
  static MusterPattern pattern = { WITHDRAWAL };
  static MusterPattern exception = { "\\b(?:if|unless|but|except|only|apart|save|keep)\\b" };
  g_autofree char *rest = muster_tokens_dup_source (line, start, line->n_tokens);
  g_autofree char *words = muster_pattern_dup_group (&pattern, rest, 0);
  const char *end = words != NULL ? line->tokens[start].start + strlen (words) : NULL;

  if (end == NULL || muster_pattern_matches (&exception, end) || self->index <= self->governed ||
      self->n_blocks > 0)
    return FALSE;

  while (start < line->n_tokens && line->tokens[start].start < end)
    start++;

  self->context.part->replaces_all = TRUE;
  muster_orders_reader_mark (self, MUSTER_LINE_READ);
  if (muster_grammar_find_hint (self->grammar, line, start) >= 0)
    read_orders (self, line, start);

  return TRUE;
}

/* Headings */

/* A line there may have lost the condition that it fell with, so even a sound one is not read. */
static void
read_unread (MusterOrdersReader *self)
{
  int margin = muster_orders_reader_get_line (self)->indent;

  while (muster_layout_get (self->layout, self->index + 1)->indent > margin) {
    g_autoptr (MusterTokens) line = muster_tokens_new (self->layout->lines[++self->index].text);
    g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_N_SECTIONS);
    MusterLineContext context = { MUSTER_N_SECTIONS, TRUE };
    int start = muster_heading_read (self->headings, line, 0).rest;
    g_autoptr (GArray) orders = NULL;

    if (++self->n_lines_read <= MUSTER_MAX_LINES_READ)
      orders = muster_order_line_read (matcher, &context, start);

    if (orders != NULL || self->n_lines_read > MUSTER_MAX_LINES_READ) {
      muster_orders_reader_refuse (self,
                                   _ ("this is not read while it stands under “Not understood”"));
    } else {
      g_autofree char *reason = muster_order_line_explain (matcher, &context, start, NULL);

      muster_orders_reader_refuse (self, reason);
    }
  }
}

/* Returns whether orders may follow on the line. */
static gboolean
enter_place (MusterOrdersReader *self, const MusterOrderHeading *heading)
{
  MusterOrderSection section = self->context.section;

  if (heading->kind == MUSTER_HEADING_NUMBER && self->context.weeks != 0 &&
      section == MUSTER_SECTION_WEEK && !self->context.is_list &&
      (self->is_under_heading || self->context.is_numbered))
    return self->context.is_numbered = TRUE;

  /* A paragraph of lasting orders ends at a blank line, unless it has sections of its own. */
  if (self->is_scope_plain && muster_orders_reader_get_line (self)[-1].shape == MUSTER_SHAPE_BLANK)
    self->context.scope = MUSTER_SCOPE_MONTH;
  self->is_scope_plain = FALSE;

  muster_orders_reader_leave_section (self);
  self->is_under_heading = TRUE;

  if (heading->kind == MUSTER_HEADING_SCOPE) {
    self->context.scope = heading->value;
    self->scope_line = self->index;
  } else if (heading->kind == MUSTER_HEADING_SECTION) {
    self->context.section = heading->value;
    self->context.is_iffy = heading->is_condition;
    self->context.takes_notes = heading->value == MUSTER_N_SECTIONS;
  } else {
    gboolean is_number = heading->kind == MUSTER_HEADING_NUMBER;

    self->context.weeks = heading->value;
    self->context.section =
      is_number && section != MUSTER_N_SECTIONS ? section : MUSTER_SECTION_WEEK;
    self->context.is_list = is_number && self->context.section == MUSTER_SECTION_WEEK;
    if (!is_number && heading->value == 0) {
      muster_orders_reader_refuse (self, _ ("a month has weeks 1 to 4"));
      return FALSE;
    }
  }

  if (heading->is_misspelt)
    muster_reading_remark (self->reading, MUSTER_REMARK_WARNING, self->index + 1,
                           _ ("this was taken for the heading “%s”"),
                           muster_heading_get_text (heading->kind, heading->value));

  return TRUE;
}

static gboolean
is_place (MusterOrderHeadingKind kind)
{
  return kind >= MUSTER_HEADING_SECTION && kind <= MUSTER_HEADING_NUMBER;
}

static void
read_prose (MusterOrdersReader *self, MusterOrderHeadingKind kind, const char *opening)
{
  muster_orders_reader_leave_section (self);

  if (kind == MUSTER_HEADING_HELD ||
      (kind == MUSTER_HEADING_PRESS && self->index <= self->governed))
    muster_orders_reader_read_held (self, opening);
  else if (kind == MUSTER_HEADING_PRESS)
    muster_orders_reader_read_press (self, opening);
  else if (kind == MUSTER_HEADING_NOTES)
    muster_orders_reader_read_notes (self, opening);
  else
    muster_orders_reader_read_aside (self, opening);
}

/* Returns whether orders may follow on the line. */
static gboolean
follow_heading (MusterOrdersReader *self,
                const MusterOrderHeading *heading,
                const MusterTokens *line)
{
  g_autofree char *rest = muster_tokens_dup_source (line, heading->rest, line->n_tokens);

  if (heading->kind == MUSTER_HEADING_IGNORED)
    return muster_orders_reader_sees_order (self, rest);

  muster_orders_reader_mark (self, MUSTER_LINE_READ);
  self->is_signing = FALSE;
  if (is_place (heading->kind))
    return enter_place (self, heading);

  if (heading->kind >= MUSTER_HEADING_NOTES && heading->kind <= MUSTER_HEADING_POSTSCRIPT &&
      muster_orders_reader_limits_previous (self, rest)) {
    muster_orders_reader_refuse (self, _ ("this may limit the order above it, or take it back"));
    return FALSE;
  }

  switch (heading->kind) {
  case MUSTER_HEADING_CHARACTER:
    if (*rest != '\0')
      muster_orders_reader_read_character (self, rest);
    return FALSE;
  case MUSTER_HEADING_MONTH:
    if (*rest != '\0')
      muster_orders_reader_read_month (self, rest);
    return FALSE;
  case MUSTER_HEADING_SUBJECT:
    return !muster_orders_reader_read_title (self, line, heading->rest, TRUE) &&
           (muster_tokens_is (line, heading->rest - 2, "orders") ||
            muster_orders_reader_sees_order (self, rest));
  case MUSTER_HEADING_UNREAD:
    muster_orders_reader_leave_section (self);
    read_unread (self);
    return *rest != '\0';
  case MUSTER_HEADING_POSTSCRIPT:
    if (self->scope_line >= 0)
      self->context.scope = MUSTER_SCOPE_MONTH;
    muster_orders_reader_leave_section (self);
    if (muster_grammar_find_hint (self->grammar, line, heading->rest) >= 0 || *rest == '\0' ||
        muster_tokens_find (line, heading->rest, "orders") >= 0 ||
        muster_orders_reader_sees_order (self, rest))
      return TRUE;
    G_GNUC_FALLTHROUGH;
  default:
    read_prose (self, heading->kind, rest);
    return FALSE;
  }
}

static void
read_own_line (MusterOrdersReader *self, const MusterTokens *line)
{
  int start = muster_orders_reader_follow_blocks (self, line);
  MusterOrderHeading heading = muster_orders_reader_find_heading (self, line, start);
  static MusterPattern choice = { MUSTER_CHOICE };

  if (muster_pattern_matches (&choice, line->line)) {
    muster_orders_reader_refuse (self,
                                 _ ("Muster does not choose between orders; use “if” or “else”"));
    muster_orders_reader_spread_doubt (self, line, 0);
    return;
  }

  while (heading.kind != MUSTER_HEADING_NONE) {
    MusterOrderHeading inner;

    if (!follow_heading (self, &heading, line))
      return;

    inner = muster_orders_reader_find_inner_heading (self, line, &heading);
    if (inner.kind == MUSTER_HEADING_NONE)
      break;
    heading = inner;
  }

  if ((!is_empty (line, heading.rest) || muster_heading_is_ditto_mark (line, heading.rest)) &&
      !read_withdrawal (self, line, heading.rest))
    read_orders (self, line, heading.rest);
}

/* Quotations */

static const char *
skip_marks (const char *text)
{
  return text + strspn (text, "> \t");
}

/* The indented hints of Muster's form stand between a heading and its answer. */
static int
skip_hints (MusterOrdersReader *self, int index)
{
  static MusterPattern hint = { "^[> ]*$|^(?:> ?)+ +#" };

  while (index < self->layout->n_lines &&
         muster_pattern_matches (&hint, self->layout->lines[index].text))
    index++;

  return index;
}

static gboolean
is_quoted_later (MusterOrdersReader *self, int index)
{
  while (index < self->layout->n_lines && self->layout->lines[index].shape != MUSTER_SHAPE_QUOTED)
    index++;

  return index < self->layout->n_lines;
}

/* An answer that is typed under a quoted empty heading belongs to that heading. */
static void
read_quoted_line (MusterOrdersReader *self)
{
  const char *text = skip_marks (muster_orders_reader_get_line (self)->text);
  g_autoptr (MusterTokens) line = NULL;
  MusterOrderHeading heading;
  const MusterLine *answer;
  int next;

  muster_orders_reader_leave_section (self);
  self->is_signing = FALSE;
  self->previous = -1;
  if (muster_orders_reader_get_line (self)->shape != MUSTER_SHAPE_QUOTED ||
      !g_str_has_suffix (text, ":"))
    return;

  next = skip_hints (self, self->index + 1);
  answer = muster_layout_get (self->layout, next);
  line = muster_tokens_new (text);
  heading = muster_heading_read (self->headings, line, 0);
  if (answer->shape != MUSTER_SHAPE_BODY || heading.is_misspelt || !is_empty (line, heading.rest) ||
      muster_orders_reader_peek (self, next).has_colon)
    return;

  if (is_place (heading.kind) && (heading.value != 0 || heading.kind <= MUSTER_HEADING_SCOPE)) {
    self->index = next - 1;
    enter_place (self, &heading);
  } else if ((heading.kind == MUSTER_HEADING_PRESS || heading.kind == MUSTER_HEADING_NOTES) &&
             !muster_orders_reader_sees_order (self, answer->text)) {
    /* Below the last quoted line he may be answering the whole letter. */
    gboolean is_doubtful = heading.kind == MUSTER_HEADING_PRESS && !is_quoted_later (self, next);

    self->index = next - 1;
    read_prose (self, is_doubtful ? MUSTER_HEADING_HELD : heading.kind, "");
  }
}

/* "# At the front" is a heading in Markdown, and no comment. */
static gboolean
is_marked_heading (MusterOrdersReader *self)
{
  const MusterLine *source = muster_orders_reader_get_line (self);
  g_autoptr (MusterTokens) line =
    muster_tokens_new (source->shape == MUSTER_SHAPE_COMMENT ? source->text : "");
  MusterOrderHeading heading = muster_heading_read (self->headings, line, 0);

  return heading.kind != MUSTER_HEADING_NONE && heading.kind != MUSTER_HEADING_NUMBER &&
         !heading.is_misspelt && is_empty (line, heading.rest);
}

/* "Sent from my phone, so briefly, buy a horse" is more than a footer. */
static gboolean
hides_order (MusterOrdersReader *self, const char *footer)
{
  for (const char *comma = strchr (footer, ','); comma != NULL; comma = strchr (comma + 1, ','))
    if (muster_orders_reader_sees_order (self, comma + 1))
      return TRUE;

  return FALSE;
}

static gboolean
is_his_own (MusterOrdersReader *self, const MusterLine *source)
{
  if (source->shape == MUSTER_SHAPE_FOOTER)
    return hides_order (self, source->text);

  return source->shape == MUSTER_SHAPE_BODY || source->shape == MUSTER_SHAPE_GREETING ||
         source->shape == MUSTER_SHAPE_CLOSING || is_marked_heading (self);
}

static void
read_line (MusterOrdersReader *self)
{
  const MusterLine *source = muster_orders_reader_get_line (self);
  g_autoptr (MusterTokens) line = NULL;

  if (muster_line_is_quotation (source)) {
    read_quoted_line (self);
    return;
  }
  if (source->shape == MUSTER_SHAPE_SIGNATURE) {
    muster_orders_reader_skip_signature (self);
    return;
  }
  if (!is_his_own (self, source))
    return;

  if (++self->n_lines_read > MUSTER_MAX_LINES_READ) {
    muster_orders_reader_refuse_the_rest (
      self, _ ("this is past the limit of 1,000 lines of orders, so the rest was not read"));
    return;
  }

  line = muster_tokens_new (source->text);
  if ((source->shape == MUSTER_SHAPE_GREETING || source->shape == MUSTER_SHAPE_CLOSING) &&
      muster_grammar_find_hint (self->grammar, line, 1) < 0)
    self->is_signing = source->shape == MUSTER_SHAPE_CLOSING;
  else
    read_own_line (self, line);
}

void
muster_orders_reader_run (MusterOrdersReader *self)
{
  for (; self->index < self->layout->n_lines; self->index++)
    read_line (self);
}
