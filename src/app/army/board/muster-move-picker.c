/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-move-picker.h"

#include <glib/gi18n.h>

#include "muster-picker.h"

static char *
dup_place_name (MusterGame *game, gconstpointer place)
{
  if (MUSTER_AS_POST (place))
    return muster_post_dup_title (game, place);

  return place ? muster_army_dup_full_name (game, place) : g_strdup (_ ("Paris"));
}

/* Regular moves come first, and impossible ones are left out. */
static void
offer (MusterPicker *picker, MusterArmyBoard *board, GPtrArray *places)
{
  gconstpointer what = muster_army_board_get_selected (board);

  for (MusterVerdict verdict = MUSTER_VERDICT_FINE;
       what != NULL && verdict < MUSTER_VERDICT_IMPOSSIBLE; verdict++) {
    for (guint i = 0; i < places->len; i++) {
      g_auto (MusterJudgement) judgement = muster_army_board_judge_all (board, places->pdata[i]);
      g_autofree char *name = NULL;

      if (judgement.verdict != verdict)
        continue;

      name = dup_place_name (muster_army_board_get_game (board), places->pdata[i]);
      muster_picker_add (picker, places->pdata[i], name,
                         judgement.reason ? judgement.reason : judgement.effect,
                         judgement.reason != NULL);
    }
  }
}

static int
compare_fit (gconstpointer a, gconstpointer b, gpointer data)
{
  MusterGame *game = muster_army_board_get_game (data);
  int rank = (int) ((const MusterSheet *) muster_army_board_get_selected (data))->rank;

  return abs (rank - (int) muster_post_get_rank (game, *(const MusterPost *const *) a)) -
         abs (rank - (int) muster_post_get_rank (game, *(const MusterPost *const *) b));
}

/* The ranks of every company for those who stand in them, then the posts nearest his own rank. */
static GPtrArray *
list_places_for_man (MusterArmyBoard *board, const MusterSheet *man)
{
  MusterGame *game = muster_army_board_get_game (board);
  GPtrArray *posts = muster_game_list (game, &muster_post_type, NULL);
  GPtrArray *places = g_ptr_array_new ();

  if (man->rank < MUSTER_RANK_CAPTAIN || muster_army_board_get_selection (board)->len > 1) {
    g_autoptr (GPtrArray) regiments = muster_army_list_level (game, MUSTER_LEVEL_REGIMENT);

    g_ptr_array_extend (places, regiments, NULL, NULL);
    MUSTER_FOR_EACH (MusterUnitData, regiment, regiments)
      for (int i = 1; i <= MUSTER_N_BATTALIONS * MUSTER_COMPANIES_IN_BATTALION; i++)
        g_ptr_array_add (places,
                         (gpointer) muster_army_get_part (game, regiment, MUSTER_LEVEL_COMPANY, i));
  }

  g_ptr_array_sort_with_data (posts, compare_fit, board);
  g_ptr_array_extend_and_steal (places, posts);

  return places;
}

static GPtrArray *
list_formations (MusterGame *game)
{
  GPtrArray *formations = g_ptr_array_new ();

  for (int level = MUSTER_LEVEL_BRIGADE; level >= MUSTER_LEVEL_FRANCE; level--)
    g_ptr_array_extend_and_steal (formations, muster_army_list_level (game, level));

  return formations;
}

static void
fill_places_cb (MusterPicker *picker, MusterArmyBoard *board)
{
  const MusterSheet *man = MUSTER_AS_MAN (muster_army_board_get_selected (board));
  g_autoptr (GPtrArray) places =
    man ? list_places_for_man (board, man) : list_formations (muster_army_board_get_game (board));

  g_ptr_array_insert (places, 0, NULL);
  offer (picker, board, places);
}

static void
fill_partners_cb (MusterPicker *picker, MusterArmyBoard *board)
{
  g_autoptr (GPtrArray) regiments =
    muster_army_list_level (muster_army_board_get_game (board), MUSTER_LEVEL_REGIMENT);

  offer (picker, board, regiments);
}

static void
picked_cb (GtkWidget *picker, gconstpointer place, MusterArmyBoard *board)
{
  if (muster_army_board_get_selected (board) != NULL)
    muster_army_board_move_all (board, picker, place);
}

GtkWidget *
muster_move_picker_new (MusterArmyBoard *board, MusterMoveKind kind)
{
  gboolean swaps = kind == MUSTER_MOVE_KIND_SWAP;
  GtkWidget *picker = muster_picker_new (swaps ? _ ("Swap with…") : _ ("Move to…"));

  g_signal_connect_object (picker, "fill", G_CALLBACK (swaps ? fill_partners_cb : fill_places_cb),
                           board, G_CONNECT_DEFAULT);
  g_signal_connect_object (picker, "picked", G_CALLBACK (picked_cb), board, G_CONNECT_DEFAULT);

  return picker;
}

gboolean
muster_move_picker_applies (MusterArmyBoard *board, MusterMoveKind kind)
{
  gconstpointer selected = muster_army_board_get_selected (board);
  const MusterUnitData *unit = MUSTER_AS_UNIT (selected);

  if (muster_army_board_is_past (board))
    return FALSE;
  if (muster_army_board_get_selection (board)->len > 1)
    return kind == MUSTER_MOVE_KIND_GO;
  if (unit != NULL && unit->level == MUSTER_LEVEL_REGIMENT)
    return TRUE;
  if (kind == MUSTER_MOVE_KIND_SWAP)
    return FALSE;

  return MUSTER_AS_MAN (selected) || (unit != NULL && muster_army_is_formation (unit));
}
