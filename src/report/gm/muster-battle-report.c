/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-battle-report.h"

#include <glib/gi18n-lib.h>

#include "muster-battle-result.h"
#include "muster-combat-drawing.h"
#include "muster-combat-story.h"
#include "muster-event-text.h"
#include "muster-fight-out.h"
#include "muster-roll-text.h"
#include "muster-terms.h"
#include "muster-zone-view.h"

#define FIELD_HEIGHT 380.0

static void
draw_zones (gconstpointer battle, cairo_t *cr)
{
  MusterZoneView view = muster_zone_view_fit (battle, MUSTER_FIGURE_WIDTH, FIELD_HEIGHT, NULL);

  muster_zone_view_draw (&view, battle, cr);
}

static void
draw_units (gconstpointer battle, cairo_t *cr)
{
  MusterCombatView view = muster_combat_view_frame (battle, muster_combat_find_troops (battle),
                                                    MUSTER_FIGURE_WIDTH, FIELD_HEIGHT);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, view.width, view.height);
  cairo_clip (cr);
  muster_combat_draw_pieces (battle, &view, cr);
  muster_combat_draw_lettering (battle, &view, cr);
  cairo_restore (cr);
}

/* How each system's field is drawn, and told in words. */
/* clang-format off */
static const struct {
  const MusterBattleSystem *system;
  MusterFigureFunc draw;
  char *(*dup_text) (const MusterBattle *battle);
} fields[] = {
  { &muster_zone_system, draw_zones, muster_zone_view_dup_text },
  { &muster_combat_system, draw_units, muster_combat_dup_text },
};
/* clang-format on */

static void
add_field (MusterDocument *document, const char *title, const MusterBattle *battle)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    if (fields[i].system == battle->system) {
      g_autofree char *text = fields[i].dup_text (battle);

      muster_document_add (document, MUSTER_BLOCK_HEADING, title);
      muster_document_add_figure (document,
                                  (MusterFigure){ FIELD_HEIGHT, fields[i].draw,
                                                  muster_battle_copy (battle),
                                                  (GDestroyNotify) muster_battle_free },
                                  text);
    }
  }
}

char *
muster_battle_dup_status (const MusterBattleHead *head)
{
  MusterSide victor =
    head->outcome == MUSTER_OUTCOME_ATTACKER_WINS ? MUSTER_SIDE_ATTACKER : MUSTER_SIDE_DEFENDER;

  if (head->round == 0)
    return g_strdup (_ ("Not yet begun"));
  if (head->outcome == MUSTER_OUTCOME_UNDECIDED)
    return g_strdup_printf (_ ("Round %d"), head->round);
  if (head->outcome == MUSTER_OUTCOME_DRAW)
    return g_strdup_printf (_ ("Drawn in round %d"), head->round);

  return g_strdup_printf (_ ("Won by %1$s in round %2$d"), head->side_names[victor], head->round);
}

char *
muster_battle_dup_news (MusterGame *game, const MusterSavedBattle *saved)
{
  g_autoptr (GPtrArray) events = muster_saved_battle_list_last_events (game, saved);
  GString *news = g_string_new (NULL);
  gboolean is_new_round = FALSE;

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (event->kind == MUSTER_EVENT_BATTLE_ROUND) {
      is_new_round = TRUE;
    } else if (!muster_event_is_roll (event)) {
      g_autofree char *text = muster_event_dup_text (game, event);

      if (is_new_round)
        g_string_truncate (news, 0);
      g_string_append_printf (news, "%s%s", news->len > 0 ? " " : "", text);
      is_new_round = FALSE;
    }
  }

  return g_string_free (news, news->len == 0);
}

static void
add_summary (MusterDocument *document,
             MusterGame *game,
             const MusterSavedBattle *saved,
             const MusterBattle *battle)
{
  const MusterUnitData *unit = muster_army_lookup (game, saved->unit);
  g_autofree char *name = NULL, *text = NULL;
  int result;

  if (battle->head.description != NULL)
    muster_document_add (document, MUSTER_BLOCK_LEAD, battle->head.description);
  if (unit == NULL || !muster_battle_is_over (battle))
    return;

  result = muster_fight_out_get_result (battle, saved->france);
  name = muster_army_dup_full_name (game, unit);
  text = g_strdup_printf (_ ("For the %1$s this is Battle Result %2$d: %3$s."), name, result,
                          muster_term_get_label (muster_front_get_result_term (result)));
  muster_document_add (document, MUSTER_BLOCK_PARAGRAPH, text);
}

static void
add_story (MusterDocument *document,
           MusterGame *game,
           const MusterBattle *battle,
           GPtrArray *events)
{
  g_autofree char *round = NULL;
  MusterBlock *paragraph = NULL;

  muster_document_add (document, MUSTER_BLOCK_HEADING, _ ("The Course of the Battle"));

  if (battle->system == &muster_combat_system) {
    muster_combat_add_story (document, battle, events);
    return;
  }
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *text =
      muster_event_is_roll (event) ? NULL : muster_event_dup_text (game, event);

    if (event->kind == MUSTER_EVENT_BATTLE_ROUND) {
      g_free (round);
      round = g_strdup_printf (_ ("Round %d."), event->number);
      paragraph = NULL;
    } else if (text != NULL) {
      /* A round in which nothing happens goes untold. */
      if (paragraph == NULL) {
        paragraph = muster_document_add (document, MUSTER_BLOCK_PARAGRAPH, NULL);
        muster_block_append (paragraph, MUSTER_EMPHASIS_STRONG, round ? round : "");
      }
      muster_block_append (paragraph, MUSTER_EMPHASIS_NONE, " ");
      muster_block_append (paragraph, MUSTER_EMPHASIS_NONE, text);
    }
  }
}

static MusterRow *
add_tally (MusterBlock *table, const char *name, const MusterTally *tally)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (cells, g_strdup (name));
  g_ptr_array_add (cells, g_strdup_printf ("%d", tally->men));
  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    g_ptr_array_add (cells, tally->losses[loss] ? g_strdup_printf ("%d", tally->losses[loss])
                                                : g_strdup ("–"));
  g_ptr_array_add (cells, g_strdup_printf ("%d", tally->standing));

  return muster_block_add_row (table, (const char *const *) cells->pdata);
}

static void
add_losses (MusterDocument *document, const MusterBattle *battle)
{
  g_autoptr (GArray) tallies = muster_battle_list_tallies (battle);
  MusterBlockColumn columns[MUSTER_MAX_COLUMNS] = { { _ ("Unit") },
                                                    { _ ("Men"), MUSTER_ALIGNMENT_END } };
  MusterBlock *table;
  int n = 2;

  for (MusterLoss loss = 0; loss < MUSTER_N_LOSSES; loss++)
    columns[n++] =
      (MusterBlockColumn){ muster_term_get_label (muster_loss_terms[loss]), MUSTER_ALIGNMENT_END };
  columns[n] = (MusterBlockColumn){ _ ("Unhurt"), MUSTER_ALIGNMENT_END };

  muster_document_add (document, MUSTER_BLOCK_HEADING, _ ("The Two Sides"));
  table = muster_document_add_table (document, columns);

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    MusterTally total = muster_battle_count_side (battle, side);

    muster_block_add_group (table, total.name);
    for (guint i = 0; i < tallies->len; i++) {
      const MusterTally *tally = &g_array_index (tallies, MusterTally, i);

      if (tally->side == side)
        add_tally (table, tally->name, tally);
    }
    add_tally (table, _ ("In all"), &total)->emphasis = MUSTER_EMPHASIS_STRONG;
  }
}

void
muster_battle_report_add_rolls (MusterDocument *document,
                                MusterGame *game,
                                const MusterSavedBattle *saved)
{
  g_autoptr (GPtrArray) events = muster_saved_battle_list_events (game, saved);
  MusterBlock *table;

  if (events->len == 0)
    return;

  muster_document_add (document, MUSTER_BLOCK_HEADING, _ ("The Dice"));
  table = muster_document_add_table (
    document, (MusterBlockColumn[]){ { _ ("Roll") }, { _ ("Dice") }, { _ ("Outcome") }, { NULL } });

  MUSTER_FOR_EACH (MusterEvent, event, events) {
    g_autofree char *title = muster_event_dup_text (game, event);

    if (event->kind == MUSTER_EVENT_BATTLE_ROUND) {
      muster_block_add_group (table, title);
    } else if (muster_event_is_roll (event)) {
      g_autofree char *modifiers = muster_roll_dup_modifiers (event);
      g_autofree char *text = g_strjoin ("\n", title, modifiers, NULL);
      g_autofree char *dice = muster_roll_dup_dice (event);
      g_autofree char *outcome = muster_roll_dup_outcome (event);

      muster_block_add_row (table, (const char *[]){ text, dice, outcome });
    }
  }
}

MusterDocument *
muster_battle_report_build (MusterGame *game, const MusterSavedBattle *saved)
{
  g_autoptr (MusterBattle) outset = muster_saved_battle_load (game, saved, MUSTER_MOMENT_OUTSET);
  g_autoptr (MusterBattle) battle = muster_saved_battle_load (game, saved, MUSTER_MOMENT_NOW);
  g_autoptr (GPtrArray) events = muster_saved_battle_list_events (game, saved);
  g_autofree char *status = muster_battle_dup_status (&battle->head);
  g_autofree char *date = muster_month_dup_label (saved->month);
  MusterDocument *document =
    muster_document_new (battle->head.name, status, muster_game_get_state (game)->name, date);
  /* The first event only opens the first round. */
  gboolean has_story = events->len > 1;

  add_summary (document, game, saved, battle);
  add_field (document, _ ("The Field at the Outset"), outset);
  if (has_story) {
    add_story (document, game, battle, events);
    add_field (document,
               muster_battle_is_over (battle) ? _ ("The Field at the Close") : _ ("The Field Now"),
               battle);
  }

  add_losses (document, battle);

  return document;
}
