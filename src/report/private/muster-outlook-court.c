/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-civil-trials.h"
#include "muster-office.h"

/* His trial, the offices that he might have, and what his own leaves to him. */

/* clang-format off */
static const struct {
  const char *office;
  MusterOrderKind kind;
  const char *word;
  gboolean is_over_men;
  const char *sentence;
} powers[] = {
  { "chancellor", MUSTER_ORDER_SWAY_COMMERCE, "aid", FALSE,
    /* Translators: in each of these, the orders stay in English, and %s is a list of men. */
    N_("As Chancellor he may write “aid commerce” or “tax commerce”, which moves the year’s return by one column.") },
  { "governor", MUSTER_ORDER_DOUBLE_WATCH, NULL, FALSE,
    N_("As Governor he may write “double the watch”, which keeps footpads in for the month and costs him his office’s pay.") },
  { "commissioner", MUSTER_ORDER_ARREST, NULL, TRUE,
    N_("As Commissioner he may arrest one man in Paris this season, with “arrest … for treason”. An acquittal costs him SP, and gives the man cause.") },
  { "minister-of-state", MUSTER_ORDER_ACQUIT, NULL, TRUE,
    N_("He is to try %s for treason. He may write “acquit …”, or “sentence … to a fine”, “exile” or “death”. If he says nothing, the dice decide.") },
  { "judge-advocate", MUSTER_ORDER_ACQUIT, NULL, TRUE,
    N_("He is to try %s by court-martial. He may write “acquit …”, “sentence … to a fine” or another sentence. If he says nothing, the dice decide.") },
  { "minister-of-justice", MUSTER_ORDER_SPEAK, "for", TRUE,
    N_("A trial for treason awaits %s. He may write “speak for …” or “speak against …”.") },
};
/* clang-format on */

static void
add_trial (MusterReport *self)
{
  if (muster_civil_trial_is_due (self->game, self->man))
    muster_report_add (
      self, MUSTER_BLOCK_ITEM,
      _ (
        "He is tried for treason this month, and cannot volunteer meanwhile. Unless a player gives the verdict, favours may sway it."));
  else if (muster_standing_get (self->game, self->man)->arrested != MUSTER_MONTH_NONE)
    muster_report_add (self, MUSTER_BLOCK_ITEM,
                       _ ("His trial for treason waits until he is back in Paris."));
}

/* Those about whom he could give @order, as a list; or NULL. */
static char *
dup_subjects (MusterReport *self, MusterOrder order)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_players (self->game);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  MUSTER_FOR_EACH (MusterSheet, man, men) {
    order.who = man->id;
    if (muster_order_judge (self->game, self->man, &order) == NULL)
      g_ptr_array_add (names, g_strdup_printf (C_ ("man", "%1$s (%2$s)"), man->name, man->id));
  }

  return names->len > 0 ? muster_text_join ((const char *const *) names->pdata) : NULL;
}

static void
add_powers (MusterReport *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (powers); i++) {
    const MusterOrder order = { .kind = powers[i].kind, .word = powers[i].word };
    g_autofree char *subjects = NULL;

    if (!muster_same (self->man->post, powers[i].office))
      continue;

    subjects = powers[i].is_over_men ? dup_subjects (self, order) : NULL;
    if (powers[i].is_over_men ? subjects != NULL
                              : muster_order_judge (self->game, self->man, &order) == NULL)
      muster_report_add_item (self, _ (powers[i].sentence), subjects);
  }
}

typedef enum {
  HIS_OWN,
  IN_HIS_GIFT,
  WITHIN_REACH,
  AT_COST_OF_COMMISSION,
  N_INTERESTS,
} Interest;

static Interest
get_interest (MusterReport *self, const MusterPost *post)
{
  if (muster_office_get_appointer (self->game, post) == self->man)
    return IN_HIS_GIFT;
  if (muster_office_find_bar (self->game, self->man, post) != NULL)
    return N_INTERESTS;
  if (muster_same (post->holder, self->man->id))
    return HIS_OWN;

  return muster_post_ends_service (self->game, post, self->man) ? AT_COST_OF_COMMISSION
                                                                : WITHIN_REACH;
}

static const char *
get_format (Interest interest, gulong n_posts)
{
  /* Translators: in each of these, %s is a list of posts. The orders stay in English. */
  switch (interest) {
  case HIS_OWN:
    return _ ("His post of %s is to be given afresh. If he says nothing, he stands for it again.");
  case IN_HIS_GIFT:
    return muster_outlook_get_gift_format (n_posts);
  case WITHIN_REACH:
    return g_dngettext (GETTEXT_PACKAGE, "He may write “apply for …” and name this post: %s.",
                        "He may write “apply for …” and name any of these posts: %s.", n_posts);
  default:
    return g_dngettext (
      GETTEXT_PACKAGE, "He may apply for this office, but would have to leave the army for it: %s.",
      "He may apply for these offices, but would have to leave the army for them: %s.", n_posts);
  }
}

static void
add_offices (MusterReport *self)
{
  g_autoptr (GPtrArray) posts = muster_office_list (self->game);

  for (Interest interest = 0; interest < N_INTERESTS; interest++) {
    g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
    g_autofree char *list = NULL;

    MUSTER_FOR_EACH (MusterPost, post, posts) {
      if (muster_office_is_open (self->game, post) && get_interest (self, post) == interest)
        g_ptr_array_add (titles, muster_post_dup_title (self->game, post));
    }

    list = muster_text_join ((const char *const *) titles->pdata);
    if (titles->len > 0)
      muster_report_add_item (self, get_format (interest, titles->len), list);
  }
}

void
muster_outlook_add_court (MusterReport *self)
{
  add_trial (self);
  add_powers (self);
  add_offices (self);
}
