/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "muster-orders-reader.h"
#include "muster-pattern.h"
#include "muster-privacy.h"

#define MAX_SIGNATURE_TOKENS 24
#define LETTERHEAD_WORDS \
  "hi still at front here heres are is orders for of in below sl cash debt cr crowns regiment club rank /"
#define MAX_NAME_TOKENS 10
#define MAX_BARE_NAME_TOKENS 3

static gboolean
is_last_of_his_own (MusterOrdersReader *self)
{
  int next = muster_layout_skip_blanks (self->layout, self->index + 1);

  return muster_layout_get (self->layout, next)->shape != MUSTER_SHAPE_BODY ||
         muster_orders_reader_peek (self, next).kind == MUSTER_HEADING_POSTSCRIPT;
}

gboolean
muster_orders_reader_is_signature (MusterOrdersReader *self, const MusterTokens *line)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, self->reading->who);
  const MusterLine *above = muster_layout_get (self->layout, self->index - 1);
  gboolean looks_like_name, is_first_name;

  if (line->n_tokens > MAX_SIGNATURE_TOKENS || g_str_has_suffix (line->line, ":") ||
      muster_grammar_opens (self->grammar, line, 0))
    return FALSE;
  if ((line->n_tokens <= MAX_NAME_TOKENS || strpbrk (line->line, "@/0123456789") != NULL) &&
      muster_privacy_has_contact (line->line))
    return muster_grammar_find_hint (self->grammar, line, 0) < 0;
  if (line->n_tokens > MAX_NAME_TOKENS)
    return FALSE;

  looks_like_name = muster_privacy_looks_like_name (line->line);
  if (man != NULL && !g_ascii_isdigit (*line->line) &&
      (g_str_match_string (line->line, man->name, TRUE) ||
       g_str_match_string (line->line, man->id, FALSE) ||
       g_str_match_string (line->line, man->player ? man->player : "", TRUE)))
    return TRUE;
  if (self->is_signing)
    return (looks_like_name || line->n_tokens == 1) &&
           muster_grammar_find_hint (self->grammar, line, 0) < 0;

  if (!looks_like_name || line->n_tokens > MAX_BARE_NAME_TOKENS ||
      strpbrk (line->line, "0123456789") != NULL || self->is_under_heading ||
      muster_grammar_recognizes (self->grammar, line))
    return FALSE;

  is_first_name = muster_token_is_capitalised (line->tokens) && line->n_tokens == 1 &&
                  !muster_orders_reader_names_anyone (self, line->line) &&
                  !muster_orders_reader_has_condition (line->line);

  /* "Hilary," above it all, or "Tom" below. */
  if (self->previous < 0)
    return g_str_has_suffix (line->line, ",");

  return is_last_of_his_own (self) &&
         (above->shape == MUSTER_SHAPE_BLANK || g_str_has_suffix (above->text, ",") ||
          (is_first_name && muster_line_ends_sentence (above) &&
           muster_orders_reader_get_result (self, self->index - 1)->state != MUSTER_LINE_READ));
}

static int
skip_own (MusterMatcher *matcher, int index)
{
  static const char *const sorts[] = { "own-rank", "own-regiment", "own-club" };

  for (gsize i = 0; i < G_N_ELEMENTS (sorts); i++) {
    g_autoptr (GArray) names = muster_matcher_list_mentions (matcher, sorts[i], index);

    if (names != NULL)
      return g_array_index (names, MusterNameMatch, names->len - 1).end;
  }

  return index;
}

gboolean
muster_orders_reader_is_letterhead (MusterOrdersReader *self, MusterMatcher *matcher)
{
  const MusterTokens *line = matcher->line;
  gboolean is_labelled = FALSE;
  MusterMonth month;

  if (self->given->len > 0 || self->is_under_heading || line->n_tokens > MAX_SIGNATURE_TOKENS)
    return FALSE;

  for (int i = 0, end; i < line->n_tokens; i = MAX (end, i + 1)) {
    const MusterToken *token = &line->tokens[i];
    const MusterWord *word = muster_matcher_get_word (matcher, i);

    is_labelled |= word->is_writer || muster_tokens_is (line, i, "orders sl still") ||
                   (i == 0 && muster_tokens_is (line, 0, "regiment club rank cash") &&
                    muster_tokens_is (line, 1, ":"));
    end = skip_own (matcher, i);
    if (end > i || word->is_writer || word->is_idle || muster_token_is_noise (token) ||
        muster_tokens_is (line, i, LETTERHEAD_WORDS))
      continue;
    if (token->kind == MUSTER_TOKEN_NUMBER
          ? !(i > 0 && muster_tokens_is (line, i - 1 - muster_tokens_is (line, i - 1, ":"),
                                         "sl cash debt")) &&
              !muster_tokens_is (line, i + 1, "cr crowns") &&
              token->number != muster_month_get_year (self->context.part->month)
          : !muster_game_names_read_month (token->text, self->context.part->month, &month) ||
              month != self->context.part->month)
      return FALSE;
  }

  return is_labelled;
}

static gboolean
may_hold_order (MusterOrdersReader *self, const MusterTokens *line)
{
  g_autoptr (MusterMatcher) matcher = muster_matcher_new (self->grammar, line, MUSTER_N_SECTIONS);

  for (int i = 0; i < line->n_tokens; i++)
    if (muster_tokens_is (line, i, "week weeks wk same") ||
        (i > 0 && muster_grammar_is_hint (self->grammar, line, i) &&
         !muster_tokens_is (line, i, "report turn remain the most orders month")) ||
        muster_matcher_list (matcher, i, FALSE)->len > 0)
      return TRUE;

  return FALSE;
}

gboolean
muster_orders_reader_is_pleasantry (MusterOrdersReader *self, const MusterTokens *line)
{
  static MusterPattern opening = {
    "^\\W*(?:(?:hi\\W+)?sorry\\W+(?:\\S+ ){0,5}(?:late|deadline|delay|short|brief)\\b|"
    "(?:many |with )?thanks|fingers crossed|press to follow|thank you|cheers|sorry (?:for|late|(?:this is|these are|I[’']?m|they[’']re) (?:so |a bit )?late)|apologies for|hope (?:you|all|the|this)|"
    "(?:good|great|nice|lovely|excellent|cracking) (?:\\w+ )?(?:report|turn|game|issue|gazette|zine)|(?:loved|enjoyed|enjoying) |looking forward|see you|speak soon|"
    "happy (?:new year|easter|birthday|christmas)|keep up the|my dear|greetings|hello|hiya|hi\\b|love[, ]|I remain,? (?:sir|madam|your)|your (?:most )?(?:humble|obedient)|"
    "end of (?:orders|turn)|that[’']?s (?:all|it|the lot)\\b|(?:please find(?: below)?|herewith|here (?:are|is)|here[’']s) (?:my |the )?(?:orders|turn)(?: below| for this month)?\\W*$)"
  };
  static MusterPattern doubt = {
    "[?\\d]|\\b(?:but|not|no|\\w+n[’']t|ignore|cancel|scratch|scrap|disregard|forget|meant|typo|above|that last|(?<!^)please|(?:can|could|would) you|change\\w*|wrong|mistake|instead|next|standing|behalf|his|her|their|"
    "january|february|april|june|july|august|september|october|november|december|march|may)\\b"
  };

  return !self->is_under_heading && line->n_tokens <= MAX_SIGNATURE_TOKENS &&
         muster_pattern_matches (&opening, line->line) &&
         !muster_pattern_matches (&doubt, line->line) &&
         !muster_orders_reader_has_condition (line->line) && !may_hold_order (self, line) &&
         !muster_orders_reader_names_anyone (self, line->line);
}

/* A line there that reads as an order is more likely a mistake than a motto. */
void
muster_orders_reader_skip_signature (MusterOrdersReader *self)
{
  muster_orders_reader_leave_section (self);

  while (self->index + 1 < self->layout->n_lines &&
         !muster_line_is_quotation (muster_orders_reader_get_line (self) + 1)) {
    const MusterLine *line = &self->layout->lines[++self->index];
    MusterOrderHeadingKind kind;

    if (line->shape != MUSTER_SHAPE_BODY || ++self->n_lines_read > MUSTER_MAX_LINES_READ)
      continue;

    kind = muster_orders_reader_peek (self, self->index).kind;
    if (kind == MUSTER_HEADING_SECTION || kind == MUSTER_HEADING_WEEKS ||
        kind == MUSTER_HEADING_PRESS || kind == MUSTER_HEADING_POSTSCRIPT ||
        muster_orders_reader_sees_order (self, line->text))
      muster_orders_reader_refuse (
        self, _ ("this is below the “--” that starts a signature, so it was not read"));
  }
}
