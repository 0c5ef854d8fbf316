/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-commission.h"
#include "muster-discipline-records.h"
#include "muster-vacancy.h"
#include "muster-volunteers.h"

/* What a man's post leaves to him next month, and what happens if he says nothing. */

/* clang-format off */
static const struct {
  MusterOrderKind kind;
  const char *sentence;
} war_choices[] = {
  /* Translators: in each of these, the orders in quotation marks stay in English. */
  { MUSTER_ORDER_MOVE_HOSTILITY,
    N_("He may write “raise hostility” or “lower hostility”. If he says nothing, he leaves it as it falls.") },
  { MUSTER_ORDER_MOVE_FORCES,
    N_("He may write “raise the number of field forces” or “lower the number of field forces”. If he says nothing, the table decides.") },
  { MUSTER_ORDER_PREFER,
    N_("He may rank next season’s deployments, as in “prefer field, siege”. If he gives no list this season, the table decides.") },
  { MUSTER_ORDER_VOLUNTEER_FORMATION,
    N_("He may write “volunteer the formation”. If he says nothing, it takes its chance with the others.") },
  { MUSTER_ORDER_VOLUNTEER_REGIMENT,
    N_("He may write “volunteer the regiment”. If he says nothing, it goes to the front only if it is called for.") },
};
/* clang-format on */

G_GNUC_PRINTF (2, 3)
static void
add_item (MusterReport *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  muster_report_add (self, MUSTER_BLOCK_ITEM, text);
}

static void
add_reports (MusterReport *self)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_same (muster_discipline_get (self->game, man)->reported_to, self->man->id))
      add_item (
        self,
        /* Translators: a name and an id. The orders stay in English. */
        _ (
          "A report on %1$s lies before him. He may write “charge %2$s”, “punish %2$s with 2 weeks” or “overlook %2$s”. If he says nothing, the GM decides whether to charge."),
        man->name, man->id);
  }
}

static void
add_appointments (MusterReport *self)
{
  g_autoptr (GPtrArray) open = muster_vacancy_list_open (self->game);
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  MUSTER_FOR_EACH (MusterPost, post, open) {
    g_autofree char *title = muster_post_dup_title (self->game, post);

    if (muster_same (post->holder, self->man->id))
      add_item (
        self,
        _ ("His post of %s is to be given afresh. If he says nothing, he stands for it again."),
        title);
    else if (muster_command_get_appointer (self->game, post) == self->man)
      g_ptr_array_add (titles, g_steal_pointer (&title));
  }

  if (titles->len == 0)
    return;

  list = muster_text_join ((const char *const *) titles->pdata);
  add_item (
    self,
    /* Translators: %s is a list of posts. The order stays in English. */
    g_dngettext (
      GETTEXT_PACKAGE,
      "This post is in his gift: %s. He may write “appoint … as …”. If he names nobody, the GM or the dice choose among the applicants.",
      "These posts are in his gift: %s. He may write “appoint … as …”. If he names nobody, the GM or the dice choose among the applicants.",
      titles->len),
    list);
}

static gboolean
has_answer_for_applicants (MusterReport *self)
{
  g_autoptr (GPtrArray) orders = muster_orders_list (self->game, self->man);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if ((order->kind == MUSTER_ORDER_ADMIT || order->kind == MUSTER_ORDER_TURN_AWAY) &&
        order->who == NULL)
      return TRUE;
  }

  return FALSE;
}

static void
add_applicants (MusterReport *self)
{
  const MusterUnitData *regiment = muster_army_lookup (self->game, self->man->regiment);

  if (regiment != NULL && !regiment->frontier && !regiment->closed &&
      muster_commission_lookup_chief (self->game, regiment) == self->man &&
      !has_answer_for_applicants (self))
    add_item (
      self,
      /* Translators: the orders stay in English. */
      _ (
        "He may write “admit all applicants” or “turn away all applicants”, or name a man. If he says nothing, the GM answers whoever applies to the %s."),
      regiment->name);
}

static void
add_war (MusterReport *self)
{
  MusterGame *game = self->game;

  for (gsize i = 0; i < G_N_ELEMENTS (war_choices); i++)
    if (muster_order_judge (game, self->man, &(MusterOrder){ .kind = war_choices[i].kind }) ==
          NULL &&
        muster_orders_find (game, self->man, war_choices[i].kind) == NULL)
      muster_report_add (self, MUSTER_BLOCK_ITEM, _ (war_choices[i].sentence));

  if (muster_month_get_place_in_season (muster_game_get_month (game)) == 2 &&
      muster_volunteers_get_player (game, muster_army_lookup (game, MUSTER_FRANCE)) == self->man)
    add_item (
      self,
      _ (
        "Next season’s field forces are his to draw up, in a note to the GM. If he says nothing, his staff draws them up."));
}

void
muster_outlook_add_command (MusterReport *self)
{
  add_reports (self);
  add_appointments (self);
  add_applicants (self);
  add_war (self);
}
