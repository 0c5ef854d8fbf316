/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-appointments-records.h"
#include "muster-discipline-records.h"
#include "muster-mobilisation.h"
#include "muster-order-handler.h"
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
    N_("He may write “volunteer the regiment”, or “volunteer the 1st and 3rd battalions”. If he says nothing, it goes to the front only if it is called for.") },
};
/* clang-format on */

static void
add_reports (MusterReport *self)
{
  g_autoptr (GPtrArray) players = muster_sheet_list_players (self->game);

  MUSTER_FOR_EACH (MusterSheet, man, players) {
    if (muster_same (muster_discipline_get (self->game, man)->reported_to, self->man->id))
      muster_report_add_item (
        self,
        /* Translators: a name and an id. The orders stay in English. */
        _ (
          "A report on %1$s lies before him. He may write “charge %2$s”, “punish %2$s with 2 weeks” or “overlook %2$s”. If he says nothing, the GM decides whether to charge."),
        man->name, man->id);
  }
}

const char *
muster_outlook_get_gift_format (gulong n_posts)
{
  /* Translators: %s is a list of posts. The order stays in English. */
  return g_dngettext (
    GETTEXT_PACKAGE,
    "This post is in his gift: %s. He may write “appoint … as …”. If he names nobody, the GM or the dice choose among the applicants.",
    "These posts are in his gift: %s. He may write “appoint … as …”. If he names nobody, the GM or the dice choose among the applicants.",
    n_posts);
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
      muster_report_add_item (
        self,
        _ ("His post of %s is to be given afresh. If he says nothing, he stands for it again."),
        title);
    else if (muster_command_get_appointer (self->game, post) == self->man)
      g_ptr_array_add (titles, g_steal_pointer (&title));
  }

  if (titles->len == 0)
    return;

  list = muster_text_join ((const char *const *) titles->pdata);
  muster_report_add_item (self, muster_outlook_get_gift_format (titles->len), list);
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
      muster_command_get_colonel (self->game, regiment) == self->man &&
      !has_answer_for_applicants (self))
    muster_report_add_item (
      self,
      /* Translators: the orders stay in English. */
      _ (
        "He may write “admit all applicants”, with “as Private” to withhold commissions, or “turn away all applicants”, or name a man. If he says nothing, the GM answers whoever applies to the %s."),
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
}

static void
add_plan (MusterReport *self)
{
  g_autofree char *called_for = NULL;

  if (muster_order_judge (
        self->game, self->man,
        &(MusterOrder){ .kind = MUSTER_ORDER_KEEP_REGIMENT, .unit = MUSTER_FRONTIER }) != NULL)
    return;

  called_for = muster_mobilisation_dup_label (muster_mobilisation_called_for (self->game));
  muster_report_add_item (
    self,
    /* Translators: %s is like "4 brigades in 2 field forces". The orders stay in English. */
    _ (
      "Next season is his to draw up: %s. He may write “send … as field force 1”, “assign … to the … Brigade” and “keep … at home”. His staff fills in whatever he leaves out."),
    called_for);
}

static void
add_candidacies (MusterReport *self)
{
  g_autoptr (GPtrArray) candidacies = muster_candidacy_list (self->game, NULL);

  MUSTER_FOR_EACH (MusterCandidacy, candidacy, candidacies) {
    const MusterPost *post = muster_post_lookup (self->game, candidacy->post);
    const MusterSheet *man = muster_sheet_lookup (self->game, candidacy->who);
    g_autofree char *title = muster_post_dup_title (self->game, post);

    if (post->contested == MUSTER_MONTH_NONE)
      continue;
    if (man == self->man)
      muster_report_add_item (
        self,
        _ (
          "He has rivals for the post of %s, and need not apply again. He must still have the price of the rank."),
        title);
    else if (muster_command_get_appointer (self->game, post) == self->man)
      /* Translators: a name, an id and a post. */
      muster_report_add_item (self, _ ("%1$s (%2$s) has applied to him for the post of %3$s."),
                              man->name, man->id, title);
  }
}

void
muster_outlook_add_command (MusterReport *self)
{
  add_reports (self);
  add_candidacies (self);
  add_appointments (self);
  add_applicants (self);
  add_war (self);
  add_plan (self);
}
