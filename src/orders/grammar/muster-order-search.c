/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-order-search.h"

#include "muster-asides.h"

/* Far more than any real line takes. */
#define MAX_STEPS 3000
#define MAX_DEPTH 400

#define GAP_BITS 8
#define HASH_FACTOR 1000003

/* What has been passed since the last piece. */
typedef struct {
  MusterJoint joint;
  gboolean is_set_off;  /* by punctuation */
  gboolean needs_order; /* after "I would like to" */
  gboolean is_then;
  gboolean is_contrast; /* after "but" */
  gboolean is_pair;     /* after what joins two things that one "no" may cover */
} Gap;

static gboolean search_from (MusterOrderSearch *self, int position, Gap gap);

static const MusterPiece *
get_last (const MusterOrderSearch *self)
{
  return self->n_pieces > 0 ? &self->pieces[self->n_pieces - 1] : NULL;
}

static const MusterMatch *
find_last_order (const MusterOrderSearch *self, gboolean with_extras)
{
  for (int i = self->n_pieces - 1; i >= 0; i--)
    if (self->pieces[i].kind == MUSTER_PIECE_ORDER &&
        (with_extras || self->pieces[i].match.info->section != MUSTER_SECTION_EXTRA))
      return &self->pieces[i].match;

  return NULL;
}

static gboolean
is_misspelt (const MusterMatch *match)
{
  return match->cost >= MUSTER_COST_SLIP && match->fault.argument != NULL;
}

/* A word that was left out before such an order may have turned it round: "kill the ConCon". */
static gboolean
has_opposite (const MusterMatch *match)
{
  return match->info != NULL && match->info->place != NULL &&
         muster_order_info_count_arguments (match->info) == 0;
}

/* Goes on from @end with one piece more. */
static gboolean
try_piece (MusterOrderSearch *self, const MusterPiece *piece, int end)
{
  gboolean is_done = FALSE;

  if (self->n_pieces == MUSTER_MAX_PIECES ||
      (self->n_left_out > 0 && (is_misspelt (&piece->match) || has_opposite (&piece->match))))
    return FALSE;

  self->pieces[self->n_pieces++] = *piece;
  self->cost += piece->match.cost;
  if (self->cost < 2 * MUSTER_COST_BROKEN && self->check (self, end))
    is_done = search_from (self, end, (Gap){ .is_set_off = piece->kind == MUSTER_PIECE_ELSE });
  self->cost -= piece->match.cost;
  self->n_pieces--;

  return is_done;
}

/* Orders */

static gboolean
is_negative (const MusterTokens *line, const MusterMatch *match)
{
  int first = muster_tokens_skip_noise (line, match->start, line->n_tokens);

  return muster_tokens_is (line, first + muster_tokens_is (line, first, "do will"),
                           "no not never without");
}

/* Whether a "no" or an "if" of the order before could be meant for @match too, or "then" puts off
 * what is done before the month. */
static gboolean
may_be_swayed (const MusterOrderSearch *self,
               const MusterMatch *before,
               const MusterMatch *match,
               Gap gap)
{
  const MusterTokens *line = self->matcher->line;

  if (gap.joint == MUSTER_JOINT_STOP && !gap.is_then)
    return FALSE;
  if (gap.is_pair && is_negative (line, before) && !is_negative (line, match))
    return TRUE;
  if (match->after != NULL)
    return FALSE;
  if (muster_tokens_is (line, before->start, "if when should") &&
      before->info->section != MUSTER_SECTION_EXTRA)
    return before->info->section != MUSTER_SECTION_DUELS || before->order.who != NULL;

  return gap.is_then && muster_order_section_is_weekly (before->info->section) &&
         match->info->section == MUSTER_SECTION_BEFORE;
}

/* Two orders need something between them. An extra needs nothing: "Hunter's with Fifi". */
static gboolean
may_follow (const MusterOrderSearch *self, const MusterMatch *match, int position, Gap gap)
{
  const MusterPiece *last = get_last (self);

  if (match->info->section == MUSTER_SECTION_CONDITION)
    return FALSE;

  if (last != NULL && last->kind == MUSTER_PIECE_ORDER &&
      may_be_swayed (self, &last->match, match, gap))
    return FALSE;

  return last == NULL || last->kind != MUSTER_PIECE_ORDER || gap.joint != MUSTER_JOINT_NONE ||
         match->after != NULL || match->info->section == MUSTER_SECTION_EXTRA ||
         match->info->refines != NULL ||
         muster_tokens_is (self->matcher->line, position, "with using") ||
         (last->match.info->section == MUSTER_SECTION_EXTRA && match->info->extras != NULL);
}

static gboolean
try_orders (MusterOrderSearch *self, int position, Gap gap)
{
  const GArray *matches = muster_matcher_list (self->matcher, position, self->with_guesses);

  for (guint i = 0; i < matches->len; i++) {
    MusterPiece piece = { MUSTER_PIECE_ORDER, gap.joint, g_array_index (matches, MusterMatch, i) };

    if (may_follow (self, &piece.match, position, gap) && try_piece (self, &piece, piece.match.end))
      return TRUE;
  }

  return FALSE;
}

/* A second choice keeps what it must of the first, and the rank sought. */
static void
complete_choice (MusterMatch *match, const MusterOrder *first)
{
  for (int i = 0; i < muster_order_info_count_arguments (match->info); i++) {
    const MusterArgument *argument = &match->info->arguments[i];

    if (!(match->given & (1U << i)) &&
        (!argument->optional || argument->kind == MUSTER_ARGUMENT_RANK)) {
      muster_field_copy (muster_argument_get_field (argument), &match->order, first);
      match->given |= (guint) !argument->optional << i;
    }
  }
}

/* "else the 53rd" */
static gboolean
try_second_choices (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterMatch *last = find_last_order (self, FALSE);
  const MusterOrder *first = last != NULL ? &last->order : self->context->previous;
  const GArray *matches;

  if (first == NULL)
    return FALSE;

  position += muster_tokens_is (self->matcher->line, position, "as");
  matches = muster_matcher_list_repeats (self->matcher,
                                         &self->matcher->grammar->table->entries[first->kind],
                                         position, self->with_guesses);
  for (guint i = 0; i < matches->len; i++) {
    MusterPiece piece = { MUSTER_PIECE_ORDER, gap.joint, g_array_index (matches, MusterMatch, i) };

    piece.is_twin = TRUE;
    complete_choice (&piece.match, first);
    if (try_piece (self, &piece, piece.match.end))
      return TRUE;
  }

  return FALSE;
}

/* "accept toadies from JdV and PdF" */
static gboolean
try_further_items (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterMatch *last = &get_last (self)->match;
  const MusterOrderInfo *info = last->info;
  int each = muster_tokens_find (self->matcher->line, 0, "each");
  gboolean is_each = each >= 0 && each < position && info->section == MUSTER_SECTION_BEFORE;
  const GArray *matches;

  if (!info->repeats || info->section == MUSTER_SECTION_WEEK || last->is_nothing)
    return FALSE;

  matches = muster_matcher_list_repeats (self->matcher, info, position, self->with_guesses);
  for (guint i = 0; i < matches->len; i++) {
    MusterPiece piece = { MUSTER_PIECE_ORDER, gap.joint, g_array_index (matches, MusterMatch, i) };

    /* "100 each into arms and commerce" */
    if (is_each && piece.match.order.number == 0)
      complete_choice (&piece.match, &last->order);
    if (piece.match.given == last->given && try_piece (self, &piece, piece.match.end))
      return TRUE;
  }

  return FALSE;
}

static gboolean
is_new_name (const MusterMatch *last, const MusterMatch *match)
{
  int index = g_bit_nth_lsf (match->given, -1);
  const MusterArgument *arguments = last->info->arguments;

  if (match->given != 1U << index || arguments[index].kind == MUSTER_ARGUMENT_NUMBER)
    return FALSE;

  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
    if ((last->given & (1U << i)) && arguments[i].kind == arguments[index].kind)
      return FALSE;

  return TRUE;
}

/* "toady to AdT, Hunter's": a name that the order can take and still lacks. */
static gboolean
try_afterthoughts (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterMatch *last = find_last_order (self, FALSE);
  const GArray *matches;

  if (last == NULL || last->is_nothing || !gap.is_set_off || gap.joint == MUSTER_JOINT_AND)
    return FALSE;

  matches = muster_matcher_list_repeats (self->matcher, last->info, position, self->with_guesses);
  for (guint i = 0; i < matches->len; i++) {
    MusterPiece piece = { MUSTER_PIECE_ORDER, gap.joint, g_array_index (matches, MusterMatch, i) };

    piece.match.after = last->info->id;
    if (is_new_name (last, &piece.match) &&
        muster_matcher_is_break (self->matcher, piece.match.end) &&
        try_piece (self, &piece, piece.match.end))
      return TRUE;
  }

  return FALSE;
}

static gboolean
try_repeats (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterPiece *last = get_last (self);

  if (last == NULL)
    return FALSE;
  if (last->kind == MUSTER_PIECE_ELSE)
    return try_second_choices (self, position, gap);
  if (last->kind != MUSTER_PIECE_ORDER || gap.needs_order)
    return FALSE;

  /* "try the 53rd, then the 69th" */
  if (gap.is_then && last->match.info->section == MUSTER_SECTION_WEEK &&
      muster_matcher_list (self->matcher, position, FALSE)->len == 0 &&
      muster_matcher_list_repeats (self->matcher, last->match.info, position, FALSE)->len > 0)
    return try_piece (self, &(MusterPiece){ MUSTER_PIECE_ELSE }, position);

  return ((gap.joint == MUSTER_JOINT_COMMA || gap.joint == MUSTER_JOINT_AND) &&
          try_further_items (self, position, gap)) ||
         try_afterthoughts (self, position, gap);
}

/* Conditions */

static gboolean
try_condition (MusterOrderSearch *self, int position, MusterJoint joint, gboolean is_negated)
{
  const GArray *matches = muster_matcher_list (self->matcher, position, self->with_guesses);

  for (guint i = 0; i < matches->len; i++) {
    MusterPiece piece = { MUSTER_PIECE_CONDITION, joint, g_array_index (matches, MusterMatch, i) };

    piece.match.order.negated ^= is_negated;
    if (piece.match.info->section == MUSTER_SECTION_CONDITION &&
        try_piece (self, &piece, piece.match.end))
      return TRUE;
  }

  return muster_tokens_is (self->matcher->line, position, "not") &&
         !muster_tokens_is (self->matcher->line, position - 1, "not") &&
         try_condition (self, position + 1, joint, !is_negated);
}

static gboolean
try_conditions (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterPiece *last = get_last (self);
  int end = muster_matcher_skip_saying (self->matcher, MUSTER_SAYING_IF, position);

  /* "join the Marines, if refused" wants its second choice, and is no condition on joining. */
  if (end > 0 && gap.joint != MUSTER_JOINT_NONE && last != NULL &&
      muster_matcher_skip_saying (self->matcher, MUSTER_SAYING_ELSE, position) ==
        self->matcher->line->n_tokens)
    return FALSE;
  if (end > 0)
    return try_condition (self, end, gap.joint, FALSE);

  end = muster_matcher_skip_saying (self->matcher, MUSTER_SAYING_UNLESS, position);
  if (end > 0)
    return try_condition (self, end, gap.joint, TRUE);

  /* "unless A and B" is not "unless A, and unless B". */
  return last != NULL && last->kind == MUSTER_PIECE_CONDITION && gap.joint == MUSTER_JOINT_AND &&
         muster_tokens_find (self->matcher->line, 0, "unless except") < 0 &&
         try_condition (self, position, gap.joint, FALSE);
}

/* "duty unless wounded, in which case rest" */
static gboolean
try_in_which_case (MusterOrderSearch *self, int position)
{
  int end = self->n_pieces > 1 && get_last (self)->kind == MUSTER_PIECE_CONDITION &&
                muster_tokens_find (self->matcher->line, 0, "unless") >= 0
              ? muster_matcher_skip_saying (self->matcher, MUSTER_SAYING_THEN, position)
              : -1;

  return end > 0 && try_piece (self, &(MusterPiece){ MUSTER_PIECE_ELSE }, end);
}

/* Sayings */

/* Tries each length of @saying, longest first: as @piece, or with no piece as part of @gap. */
static gboolean
try_saying (MusterOrderSearch *self,
            MusterSaying saying,
            int position,
            const MusterPiece *piece,
            Gap gap)
{
  guint64 lengths = muster_matcher_find_saying (self->matcher, saying, position);

  for (int length = MUSTER_MAX_NAME_TOKENS; lengths != 0 && length > 0; length--)
    if ((lengths >> length) & 1 && (piece != NULL ? try_piece (self, piece, position + length)
                                                  : search_from (self, position + length, gap)))
      return TRUE;

  return FALSE;
}

static gboolean
try_sayings (MusterOrderSearch *self, int position, Gap gap)
{
  MusterPiece otherwise = { MUSTER_PIECE_ELSE,
                            .is_twin = muster_tokens_is (self->matcher->line, position, "or") &&
                                       !muster_tokens_is (self->matcher->line, position + 1,
                                                          "else if failing") },
              afford = { MUSTER_PIECE_AFFORD, gap.joint },
              routine = { MUSTER_PIECE_ROUTINE, gap.joint };
  const MusterPiece *last = get_last (self);

  /* "if wounded or broke" offers no second choice, and "or else" only one. */
  if (!gap.needs_order &&
      !(last != NULL && last->kind == MUSTER_PIECE_CONDITION && gap.joint == MUSTER_JOINT_NONE &&
        muster_tokens_is (self->matcher->line, position, "or")) &&
      try_saying (self, MUSTER_SAYING_ELSE, position, &otherwise, gap))
    return TRUE;

  return try_saying (self, MUSTER_SAYING_AFFORD, position, &afford, gap) ||
         try_saying (self, MUSTER_SAYING_ROUTINE, position, &routine, gap) ||
         try_saying (self, MUSTER_SAYING_FILLER, position, NULL, gap) ||
         (self->context->is_lasting &&
          try_saying (self, MUSTER_SAYING_FOR_GOOD, position, NULL, gap)) ||
         (self->context->in_week && try_saying (self, MUSTER_SAYING_OF_WEEK, position, NULL, gap));
}

static gboolean
try_lead_ins (MusterOrderSearch *self, int position, Gap gap)
{
  gboolean is_question =
    muster_tokens_is (self->matcher->line, position, "would will shall should must am") &&
    muster_tokens_is (self->matcher->line, position + 1, "i he");

  gap.needs_order = TRUE;

  return (!is_question && try_saying (self, MUSTER_SAYING_LEAD_IN, position, NULL, gap)) ||
         try_saying (self, MUSTER_SAYING_REQUEST, position, NULL, gap);
}

/* What is passed over */

static gboolean
is_request (MusterOrderSearch *self, int mark)
{
  int start = mark;

  while (start > self->start && !muster_tokens_end_sentence (self->matcher->line, start - 1))
    start--;

  return muster_matcher_find_saying (self->matcher, MUSTER_SAYING_REQUEST, start) != 0;
}

static gboolean
try_joint (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterTokens *line = self->matcher->line;
  const MusterToken *token = &line->tokens[position];
  MusterJoint joint = MUSTER_JOINT_COMMA;

  if (muster_tokens_end_sentence (line, position)) {
    if (gap.needs_order || (muster_tokens_is (line, position, "?") && !is_request (self, position)))
      return FALSE;
    joint = self->n_pieces > 0 && get_last (self)->kind != MUSTER_PIECE_ELSE ? MUSTER_JOINT_STOP
                                                                             : MUSTER_JOINT_NONE;
  } else if (muster_tokens_is (line, position, "and & plus but though") ||
             (muster_tokens_is (line, position, "n") && position > 0 &&
              position + 1 < line->n_tokens && token[-1].kind != MUSTER_TOKEN_SIGN &&
              token[1].kind != MUSTER_TOKEN_SIGN)) {
    joint = MUSTER_JOINT_AND;
  } else if (token->kind == MUSTER_TOKEN_SIGN
               ? !muster_token_is_noise (token) && !muster_tokens_is (line, position, "/ +") &&
                   !(muster_tokens_is (line, position, ">") &&
                     muster_tokens_is (line, position - 1, "- ="))
               : !muster_tokens_is (line, position, "then also where")) {
    return FALSE;
  }

  if (joint == MUSTER_JOINT_STOP
        ? muster_tokens_is (line, position, ";")
        : gap.joint == MUSTER_JOINT_STOP && token->kind == MUSTER_TOKEN_WORD)
    gap.joint = MUSTER_JOINT_SEMICOLON;
  else
    gap.joint = MAX (gap.joint, joint);
  gap.is_set_off |= token->kind == MUSTER_TOKEN_SIGN;
  gap.is_then |= muster_tokens_is (line, position, "then");
  gap.is_contrast |= muster_tokens_is (line, position, "but though");
  gap.is_pair |= muster_tokens_is (line, position, "and & n / +");

  return search_from (self, position + 1, gap);
}

static gboolean
try_idle_words (MusterOrderSearch *self, int position, Gap gap)
{
  int end = position;

  while (end < self->matcher->line->n_tokens &&
         muster_matcher_get_word (self->matcher, end)->is_idle)
    end++;

  return end > position &&
         (muster_matcher_is_break (self->matcher, end) ||
          self->matcher->line->tokens[end].kind == MUSTER_TOKEN_SIGN) &&
         search_from (self, end, gap);
}

static gboolean
try_aside (MusterOrderSearch *self, int position, Gap gap)
{
  const MusterPiece *last = get_last (self);
  int end;

  /* "I would go, but I am broke" */
  if (gap.is_contrast)
    return FALSE;

  /* After a condition, it would be what the condition governs or a further one. */
  if ((gap.needs_order && !muster_tokens_is (self->matcher->line, position - 1, ", -")) ||
      (last != NULL && last->kind == MUSTER_PIECE_ELSE) ||
      (last != NULL && last->kind == MUSTER_PIECE_CONDITION &&
       (self->n_pieces == 1 || last->joint != MUSTER_JOINT_NONE || !gap.is_set_off)))
    return FALSE;

  end = muster_aside_skip (self->matcher, position, gap.is_set_off || last == NULL,
                           find_last_order (self, TRUE));
  if (end < 0 && find_last_order (self, FALSE) != find_last_order (self, TRUE) &&
      muster_tokens_is (self->matcher->line, position, "he"))
    end =
      muster_aside_skip (self->matcher, position, gap.is_set_off, find_last_order (self, FALSE));
  gap.is_set_off = TRUE;

  return end > 0 && search_from (self, end, gap);
}

/* What was understood is a fair guess, unless a word that is left out may limit it. */
static void
guess_without_word (MusterOrderSearch *self, int position, Gap gap)
{
  MusterMatcher *matcher = self->matcher;
  const MusterToken *token = &matcher->line->tokens[position];
  const MusterPiece *last = get_last (self);
  g_autoptr (GArray) men = NULL;
  gboolean matters = token->kind == MUSTER_TOKEN_NUMBER ||
                     muster_grammar_is_hint (matcher->grammar, matcher->line, position) ||
                     (position > self->start && muster_token_is_capitalised (token));
  int cost = (self->n_left_out == 0 ? MUSTER_COST_LEFT_OUT : 0) + (matters ? MUSTER_COST_DOUBT : 1);

  if (!self->with_guesses || token->kind == MUSTER_TOKEN_SIGN ||
      self->cost + cost >= MUSTER_COST_BROKEN ||
      (self->n_pieces == 0 && !self->context->is_among_orders) ||
      muster_aside_may_qualify (matcher, position) ||
      (token->kind == MUSTER_TOKEN_NUMBER && gap.joint == MUSTER_JOINT_NONE) ||
      (token->kind == MUSTER_TOKEN_NUMBER && position > 1 && token[-2].kind == MUSTER_TOKEN_NUMBER))
    return;

  men = muster_matcher_list_mentions (matcher, "man", position);
  if ((men != NULL && self->n_pieces > 0) ||
      (last != NULL && (last->kind == MUSTER_PIECE_CONDITION || is_misspelt (&last->match))) ||
      (gap.is_contrast && matters) ||
      (self->n_pieces == 0 && muster_grammar_is_hint (matcher->grammar, matcher->line, position) &&
       position + 1 < matcher->line->n_tokens && token[1].kind == MUSTER_TOKEN_NUMBER))
    return;

  self->cost += cost;
  self->n_left_out++;
  search_from (self, position + 1, (Gap){ MAX (gap.joint, MUSTER_JOINT_COMMA) });
  self->n_left_out--;
  self->cost -= cost;
}

/* Many ways lead to one place with the same pieces. Returns whether this is the cheapest yet. */
static gboolean
visit (MusterOrderSearch *self, int position, Gap gap)
{
  guint key = (guint) position << GAP_BITS | gap.joint << 5 | !!gap.is_set_off << 4 |
              !!gap.needs_order << 3 | !!gap.is_then << 2 | !!gap.is_contrast << 1 | !!gap.is_pair;
  gpointer cost;

  for (int i = 0; i < self->n_pieces; i++) {
    const MusterPiece *piece = &self->pieces[i];

    key = (key * HASH_FACTOR + piece->kind * MUSTER_N_JOINTS + piece->joint) * HASH_FACTOR +
          piece->match.serial;
  }

  if (g_hash_table_lookup_extended (self->visited, GUINT_TO_POINTER (key), NULL, &cost) &&
      GPOINTER_TO_INT (cost) <= self->cost)
    return FALSE;
  g_hash_table_insert (self->visited, GUINT_TO_POINTER (key), GINT_TO_POINTER (self->cost));

  return TRUE;
}

static gboolean
search_from (MusterOrderSearch *self, int position, Gap gap)
{
  gboolean is_done;

  self->matcher->reach = MAX (self->matcher->reach, position);
  if (position == self->matcher->line->n_tokens)
    return !gap.needs_order && self->n_pieces > 0 && self->finish (self);
  if (self->depth == MAX_DEPTH || !visit (self, position, gap) || ++self->n_steps > MAX_STEPS)
    return FALSE;

  /* What follows may be meant in place of what went before. */
  if (self->n_pieces > 0 && muster_tokens_is (self->matcher->line, position, "sorry oops") &&
      muster_tokens_skip_noise (self->matcher->line, position + 1, self->matcher->line->n_tokens) <
        self->matcher->line->n_tokens)
    return FALSE;

  self->depth++;
  is_done = try_orders (self, position, gap) || try_repeats (self, position, gap) ||
            try_sayings (self, position, gap) || try_conditions (self, position, gap) ||
            try_in_which_case (self, position) || try_joint (self, position, gap) ||
            try_lead_ins (self, position, gap) || try_idle_words (self, position, gap) ||
            try_aside (self, position, gap);
  if (!is_done)
    guess_without_word (self, position, gap);
  self->depth--;

  return is_done;
}

void
muster_order_search_run (MusterOrderSearch *self)
{
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  MusterPiece pieces[MUSTER_MAX_PIECES];

  self->pieces = pieces;
  self->n_pieces = 0;
  self->visited = visited;
  search_from (self, self->start, (Gap){ 0 });
  self->pieces = NULL;
  self->visited = NULL;
}
