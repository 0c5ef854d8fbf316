/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "fixture.h"

#include "muster-reading.h"
#include "muster-service.h"

MusterGame *
fixture_game (void)
{
  MusterSeed secret = muster_secret_from_number (1);
  MusterGame *game = muster_game_new_with_secret (&secret);

  fixture_house_rule (game, "rulings/npcs-die/value", "0");
  fixture_house_rule (game, "rulings/society/value", "0");

  return game;
}

const MusterSheet *
fixture_man (MusterGame *game, const char *id, const char *regiment, MusterRank rank)
{
  MusterSheet model = { .id = id,
                        .name = id,
                        .sl = 8,
                        .cash = 1000,
                        .ma = 4,
                        .strength = 10,
                        .constitution = 10,
                        .expertise = { 10 } };
  g_autoptr (GError) error = NULL;
  const MusterSheet *man = muster_edit_add_character (game, &model, &error);

  g_assert_no_error (error);
  muster_edit_commission (game, man, muster_army_lookup (game, regiment), rank, &error);
  g_assert_no_error (error);

  return man;
}

const MusterUnitData *
fixture_unit (MusterGame *game, const char *id)
{
  const MusterUnitData *unit = muster_army_lookup (game, id);

  g_assert (unit != NULL);

  return unit;
}

const MusterPost *
fixture_post (MusterGame *game, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  g_assert (post != NULL);

  return post;
}

const MusterSheet *
fixture_holder (MusterGame *game, const char *post)
{
  return muster_sheet_lookup (game, fixture_post (game, post)->holder);
}

void
fixture_set (MusterGame *game, gconstpointer record, const char *field, int value)
{
  g_autoptr (GError) error = NULL;

  muster_edit_number (game, record, field, value, &error);
  g_assert_no_error (error);
}

void
fixture_house_rule (MusterGame *game, const char *cell, const char *value)
{
  g_autoptr (GError) error = NULL;

  muster_edit_house_rule (game, cell, value, &error);
  g_assert_no_error (error);
}

void
fixture_move (MusterGame *game, gconstpointer what, gconstpointer where)
{
  g_autoptr (GError) error = NULL;

  muster_move_make (game, &(MusterMove){ what, where }, &error);
  g_assert_no_error (error);
}

void
fixture_brigade (MusterGame *game, const char *brigade, const char *regiments)
{
  g_autoptr (GPtrArray) former =
    muster_army_list_children (game, fixture_unit (game, brigade), MUSTER_SEASON_THIS);
  g_auto (GStrv) ids = muster_words_split (regiments);

  MUSTER_FOR_EACH (MusterUnitData, regiment, former)
    fixture_move (game, regiment, NULL);
  for (int i = 0; ids[i] != NULL; i++)
    fixture_move (game, fixture_unit (game, ids[i]), fixture_unit (game, brigade));
}

void
fixture_command (MusterGame *game, const char *unit, int commander_ma, int adjutant_ma)
{
  const int mas[] = { commander_ma, adjutant_ma };

  for (MusterRole role = MUSTER_ROLE_COMMANDER; role <= MUSTER_ROLE_ADJUTANT; role++) {
    const MusterPost *post = muster_post_of_unit (game, fixture_unit (game, unit), role);

    if (post != NULL)
      fixture_set (game, fixture_holder (game, post->id), "ma", mas[role]);
  }
}

static void
commit (MusterGame *game)
{
  g_autoptr (GError) error = NULL;

  muster_game_commit (game, &error);
  g_assert_no_error (error);
}

void
fixture_skip_to (MusterGame *game, MusterMonth month)
{
  muster_game_begin (game, "Skip");
  MUSTER_EDIT (game, muster_game_get_state (game))->month = month;
  MUSTER_EDIT (game, muster_game_get_state (game))->step = NULL;
  commit (game);
}

void
fixture_add_order (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  muster_game_begin (game, "Order");
  muster_orders_add (game, man, order);
  commit (game);
}

static gpointer
begin_input (MusterGame *game, const MusterRecordType *type, const char *key)
{
  g_autofree char *id =
    g_strjoin ("|", muster_month_get_code (muster_game_get_month (game)).text, key, NULL);

  muster_game_begin (game, "Script");

  return muster_game_add (game, type, id);
}

void
fixture_dice_of (MusterGame *game, const char *key, int sides, const char *faces)
{
  MusterOverrule *overrule = begin_input (game, &muster_overrule_type, key);

  overrule->sides = sides;
  overrule->dice = faces;
  commit (game);
}

void
fixture_dice (MusterGame *game, const char *key, const char *faces)
{
  fixture_dice_of (game, key, 6, faces);
}

void
fixture_answer (MusterGame *game, const char *key, const char *choice)
{
  ((MusterAnswer *) begin_input (game, &muster_answer_type, key))->choice = choice;
  commit (game);
}

void
fixture_run_through (MusterGame *game, const char *step)
{
  MusterMonth month = muster_game_get_month (game);
  g_autoptr (GError) error = NULL;

  g_assert (muster_step_lookup (step) != NULL);

  while (!muster_runner_has_run (game, month, muster_step_lookup (step))) {
    muster_runner_run_step (game, MUSTER_DECISIONS_DEFAULT, &error);
    g_assert_no_error (error);
  }

  muster_game_check (game, &error);
  g_assert_no_error (error);
}

void
fixture_run_months (MusterGame *game, int n_months)
{
  for (int i = 0; i < n_months; i++)
    fixture_run_through (game, "close");
}

void
fixture_result (MusterGame *game, const char *unit, int result)
{
  fixture_run_through (game, "results");

  muster_game_begin (game, "Result");
  MUSTER_EDIT (game, fixture_unit (game, unit))->result = result;
  commit (game);
}

static const MusterEvent *
find_events (MusterGame *game, MusterEventKind kind, const char *subject, int *count)
{
  const MusterEvent *last = NULL;

  *count = 0;
  MUSTER_FOR_EACH (MusterEvent, event, muster_journal_get_events (muster_game_get_journal (game))) {
    if (event->kind == kind &&
        (subject == NULL || muster_same (muster_event_get_subject (event), subject))) {
      last = event;
      ++*count;
    }
  }

  return last;
}

int
fixture_count (MusterGame *game, MusterEventKind kind, const char *subject)
{
  int count;

  find_events (game, kind, subject, &count);

  return count;
}

const MusterEvent *
fixture_event (MusterGame *game, MusterEventKind kind, const char *subject)
{
  int count;
  const MusterEvent *event = find_events (game, kind, subject, &count);

  if (event == NULL)
    g_error ("No %s event for %s", muster_event_kind_get_info (kind)->id,
             subject ? subject : "anyone");

  return event;
}

int
fixture_total (const char *sum)
{
  MusterSum parsed;
  g_auto (GStrv) terms = muster_sum_parse (&parsed, sum);

  return muster_sum_get_total (&parsed);
}

void
fixture_undo_all (MusterGame *game)
{
  while (muster_game_undo (game))
    continue;
}

void
fixture_announce (MusterGame *game, const char *post)
{
  muster_game_begin (game, "Vacate");
  muster_service_vacate (game, fixture_post (game, post));
  g_assert_true (muster_game_commit (game, NULL));
  fixture_run_months (game, 1);
}

MusterGame *
fixture_peaceful_game (void)
{
  MusterGame *game = fixture_game ();

  fixture_brigade (game, "brigade-1", "GR");
  fixture_brigade (game, "brigade-2", "69th");

  return game;
}

void
fixture_give (MusterGame *game, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, NULL, NULL);

  g_assert_cmpstr (
    reading->unread->len > 0 ? g_array_index (reading->unread, MusterUnreadLine, 0).text : NULL, ==,
    NULL);
  g_assert_true (muster_reading_store (reading, game, NULL));
}

MusterGame *
fixture_society_game (void)
{
  MusterGame *game = fixture_peaceful_game ();

  fixture_house_rule (game, "rulings/society/value", "1");

  return game;
}

MusterGame *
fixture_opened_game (MusterMonth month, MusterArmyKind army)
{
  MusterOpening opening = MUSTER_USUAL_OPENING;
  MusterSeed secret = muster_secret_from_number (1);

  opening.month = month;
  opening.army = army;

  return muster_game_new_with_opening (&secret, &opening);
}
