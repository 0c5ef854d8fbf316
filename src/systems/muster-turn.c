/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-turn.h"

#include "muster-roll-key.h"
#include "muster-terms.h"

MusterTurn
muster_turn_start (MusterGame *game, GPtrArray *questions)
{
  MusterMonth month = muster_game_get_month (game);

  return (MusterTurn){
    .game = game,
    .rules = muster_game_get_rules (game),
    .month = month,
    .questions = questions,
    .public_seed = muster_game_get_seed (game, month, MUSTER_AUDIENCE_EVERYONE, NULL),
  };
}

GPtrArray *
muster_turn_list_players (const MusterTurn *self)
{
  GPtrArray *men = self->only ? g_ptr_array_new () : muster_sheet_list_players (self->game);

  if (self->only != NULL)
    g_ptr_array_add (men, (gpointer) self->only);

  return men;
}

void
muster_turn_note_chance (MusterTurn *self, const MusterChance *chance)
{
  muster_term_check (chance->term);
  if (self->chances != NULL)
    g_array_append_vals (self->chances, chance, 1);
}

MusterChance
muster_chance_of (const char *term, int week, int crowns, int sp)
{
  return (MusterChance){ term, week, MIN (crowns, 0), MAX (crowns, 0), MIN (sp, 0), MAX (sp, 0) };
}

static MusterSeed
get_seed (MusterTurn *self, const MusterEvent *event)
{
  MusterAudience audience = muster_event_get_audience (event);

  if (audience == MUSTER_AUDIENCE_EVERYONE)
    return self->public_seed;
  if (audience == MUSTER_AUDIENCE_GM || event->who == NULL)
    return muster_game_get_seed (self->game, self->month, MUSTER_AUDIENCE_GM, NULL);

  /* One man's rolls come together, so the last seed is usually the one wanted. */
  if (!muster_same (self->player, event->who)) {
    self->player = muster_game_intern (self->game, event->who);
    self->player_seed = muster_game_get_seed (self->game, self->month, audience, event->who);
  }

  return self->player_seed;
}

static void
ask_about_stale_dice (MusterTurn *self, const MusterEvent *roll, const MusterThrow *throw)
{
  MusterEvent question = muster_event_quote (MUSTER_EVENT_OVERRULE_STALE, roll);
  g_autofree char *which = g_strdup_printf (
    "%s/%s/%dd%d", question.quotes, roll->which ? roll->which : "", throw->n_dice, throw->sides);

  question.which = which;
  muster_turn_decide (self, &question, "let-fall", "let-fall");
}

static gboolean
take_overrule (MusterTurn *self, const MusterEvent *event, MusterThrow *throw)
{
  g_autofree char *id = muster_event_dup_input_id (event);
  const MusterOverrule *overrule = muster_game_lookup (self->game, &muster_overrule_type, id);

  if (muster_overrule_take (overrule, throw))
    return TRUE;
  if (overrule != NULL)
    ask_about_stale_dice (self, event, throw);

  return FALSE;
}

/* A roll that its kind does not declare would make an honest list of dice fail `verify`. */
static void
check_declaration (MusterTurn *self, const MusterEvent *event, const MusterThrow *throw)
{
  const char *subject = muster_event_get_subject (event);
  g_autoptr (MusterRollKey) key =
    muster_roll_key_new (self->rules, event->kind, subject, event->which);

  if (key == NULL || !muster_roll_key_takes (key, throw) ||
      event->audience != MUSTER_AUDIENCE_OF_KIND) {
    g_autofree char *text = muster_event_dup_key (event);

    g_critical ("%dd%d for %s does not fit the ROLLS of its kind", throw->n_dice, throw->sides,
                text);
  }
}

MusterThrow
muster_turn_peek (MusterTurn *self, const MusterEvent *event, int n_dice, int sides)
{
  MusterThrow throw = { CLAMP (n_dice, 1, MUSTER_MAX_DICE), CLAMP (sides, 1, MUSTER_MAX_SIDES) };
  MusterEvent dated = *event;
  g_autofree char *key = muster_event_dup_key (event);
  g_autofree char *id = NULL;
  MusterSeed seed = get_seed (self, event);

  dated.month = self->month;
  id = muster_event_dup_input_id (&dated);
  if (!muster_overrule_take (muster_game_lookup (self->game, &muster_overrule_type, id), &throw))
    muster_dice_throw (&seed, key, &throw);

  return throw;
}

MusterThrow
muster_turn_throw (MusterTurn *self, MusterEvent *event, int n_dice, int sides)
{
  const MusterSheet *man = muster_sheet_lookup (self->game, event->who);
  MusterThrow throw = { CLAMP (n_dice, 1, MUSTER_MAX_DICE), CLAMP (sides, 1, MUSTER_MAX_SIDES) };

  check_declaration (self, event, &throw);

  /* An NPC has no player to keep his rolls for. */
  if (man != NULL && man->is_npc && muster_event_get_audience (event) == MUSTER_AUDIENCE_PLAYER)
    event->audience = MUSTER_AUDIENCE_EVERYONE;

  event->month = self->month;
  event->overruled = !self->is_dry_run && take_overrule (self, event, &throw);
  if (self->is_dry_run) {
    muster_throw_set_total (&throw, throw.n_dice);
  } else if (!event->overruled) {
    g_autofree char *key = muster_event_dup_key (event);
    MusterSeed seed = get_seed (self, event);

    muster_dice_throw (&seed, key, &throw);
  }

  event->sides = throw.sides;
  event->dice = muster_game_intern_take (self->game, muster_throw_to_string (&throw));

  return throw;
}

static char *
dup_sum (const MusterSum *sum)
{
  for (int i = 0; sum != NULL && i < sum->n_parts; i++)
    muster_term_check (sum->parts[i].term);

  return sum ? muster_sum_to_string (sum) : NULL;
}

static int
get_bonus (const MusterRoll *roll)
{
  return roll->bonus ? muster_sum_get_total (roll->bonus) : 0;
}

MusterRollResult
muster_roll_read (const MusterRoll *self, const MusterThrow *throw)
{
  int total = muster_throw_get_total (throw) + get_bonus (self);

  return (MusterRollResult){ total,
                             self->bands ? muster_bands_get_outcome (self->bands, total) : NULL };
}

MusterRollTexts
muster_roll_explain (const MusterRoll *self, MusterRollResult result, MusterEvent *event)
{
  int bonus = get_bonus (self);
  gboolean shows_bonus = self->bonus != NULL && (bonus != 0 || self->bonus->n_parts > 1);
  MusterRollTexts texts = { dup_sum (self->target), shows_bonus ? dup_sum (self->bonus) : NULL };

  if (self->bands != NULL) {
    MusterBands on_dice = *self->bands;

    for (int i = 0; i < on_dice.n_bands; i++) {
      muster_term_check (on_dice.bands[i].term);
      on_dice.bands[i].value -= bonus;
    }
    texts.bands = muster_bands_to_string (&on_dice);
  }

  event->target = texts.target;
  event->bonus = texts.bonus;
  event->bands = texts.bands;
  event->outcome = result.outcome;

  return texts;
}

void
muster_roll_texts_clear (MusterRollTexts *self)
{
  g_clear_pointer (&self->target, g_free);
  g_clear_pointer (&self->bonus, g_free);
  g_clear_pointer (&self->bands, g_free);
}

MusterRollResult
muster_turn_roll (MusterTurn *self, const MusterEvent *about, const MusterRoll *roll)
{
  MusterEvent event = *about;
  MusterThrow throw = muster_turn_throw (self, &event, roll->n_dice, roll->sides ? roll->sides : 6);
  MusterRollResult result = muster_roll_read (roll, &throw);
  MusterRollTexts texts = muster_roll_explain (roll, result, &event);

  result.outcome = muster_game_tell (self->game, &event)->outcome;
  muster_roll_texts_clear (&texts);

  return result;
}

gboolean
muster_turn_test (MusterTurn *self,
                  const MusterEvent *about,
                  int n_dice,
                  const MusterSum *target,
                  const MusterSum *bonus,
                  const char *failure,
                  const char *success)
{
  int needed = muster_sum_get_total (target);
  MusterBands bands = muster_bands_for_target (needed, failure, success);

  return muster_turn_roll (self, about, &(MusterRoll){ n_dice, 6, target, bonus, &bands }).total >=
         needed;
}

int
muster_turn_attempt (MusterTurn *self,
                     const MusterEvent *about,
                     const MusterSum *target,
                     const MusterSum *bonus,
                     const char *failure,
                     const char *success)
{
  int needed = MAX (muster_sum_get_total (target), 2 + muster_sum_get_total (bonus));
  MusterBands bands = muster_bands_for_target (needed, failure, success);
  int total = muster_turn_roll (self, about, &(MusterRoll){ 1, 6, target, bonus, &bands }).total;

  return total >= needed ? MAX (total, 1) : 0;
}

int
muster_turn_pick (MusterTurn *self, const char *subject, const char *purpose, int n)
{
  g_autofree char *key = g_strjoin ("|", subject, "lot", purpose, NULL);

  return muster_dice_pick (&self->public_seed, key, n);
}

MusterAnswer
muster_turn_decide (MusterTurn *self,
                    const MusterEvent *about,
                    const char *choices,
                    const char *fallback)
{
  MusterEvent event = *about;
  MusterAnswer answer = { .choice = fallback };
  const MusterAnswer *given;
  const MusterEvent *recorded;

  event.month = self->month;
  event.choices = choices;
  event.outcome = fallback;
  given = muster_answer_lookup (self->game, &event);
  if (given != NULL) {
    muster_answer_bind (self->game, MUSTER_EDIT (self->game, given), &event);
    answer = *given;
  }

  event.outcome = answer.choice;
  recorded = muster_game_tell (self->game, &event);
  if (given == NULL && self->questions != NULL)
    g_ptr_array_add (self->questions, (gpointer) recorded);

  return answer;
}

MusterSum
muster_sum_from_table (int value)
{
  return (MusterSum){ 1, { { "table", value } } };
}

MusterBands
muster_bands_from_table (const MusterTable *table)
{
  MusterBands bands = { 0 };

  for (int row = 0; row < table->n_rows; row++)
    muster_bands_add (&bands, table->rows[row].number,
                      muster_table_get_word (table, row, "outcome"));

  return bands;
}
