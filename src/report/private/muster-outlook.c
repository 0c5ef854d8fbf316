/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-outlook.h"

#include <glib/gi18n-lib.h>

#include "muster-discipline-records.h"
#include "muster-duty.h"
#include "muster-front-records.h"
#include "muster-ledger.h"
#include "muster-reading.h"
#include "muster-society.h"
#include "muster-terms.h"

/* What awaits a man as the next month opens. Each part gives a sentence, or NULL. */
typedef char *(*Prospect) (MusterGame *game, const MusterSheet *man);

static char *
dup_whereabouts (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_service_get_regiment (game, man);
  const MusterUnitData *unit = regiment ? regiment : muster_service_get_unit (game, man);
  g_autofree char *name = unit ? muster_army_dup_full_name (game, unit) : NULL;
  MusterStatus status = muster_service_get_status (game, man);

  if (status == MUSTER_STATUS_CAPTIVE)
    return g_strdup (
      _ ("He is a prisoner. He may pay his ransom, try to escape, or wait for his friends."));
  if (status == MUSTER_STATUS_FRONT && name != NULL)
    return g_strdup_printf (_ ("He is at the front with the %s."), name);

  return g_strdup (_ ("He is in Paris."));
}

static char *
dup_frontier_service (MusterGame *game, const MusterSheet *man)
{
  const MusterUnitData *regiment = muster_service_get_regiment (game, man);

  if (man->fate != MUSTER_FATE_LIVING || regiment == NULL || !regiment->frontier ||
      muster_society_is_disgraced (game, man) ||
      muster_front_service_get (game, man)->bound_until >= muster_game_get_month (game) ||
      muster_orders_find (game, man, MUSTER_ORDER_RETURN) != NULL)
    return NULL;

  /* Translators: the order stays in English. */
  return g_strdup (_ ("He serves on until he writes “return to Paris”."));
}

static char *
dup_leave (MusterGame *game, const MusterSheet *man)
{
  return man->has_leave
           ? g_strdup (
               _ ("He has leave to stay behind until his regiment next comes home from the front."))
           : NULL;
}

static char *
dup_unattached (MusterGame *game, const MusterSheet *man)
{
  if (!muster_rank_needs_post (man->rank) || man->post != NULL ||
      muster_service_get_unit (game, man) != NULL)
    return NULL;

  return g_strdup (_ (
    "He has no post. He may apply for any vacancy that the gazette announces, or volunteer for the Frontier."));
}

static char *
dup_objective (MusterGame *game, const MusterSheet *man)
{
  if (muster_service_get_status (game, man) != MUSTER_STATUS_FRONT ||
      muster_orders_find (game, man, MUSTER_ORDER_OBJECTIVE) != NULL)
    return NULL;

  return g_strdup (_ ("If he names no objective, he fights for the standard one."));
}

static char *
dup_status_needed (MusterGame *game, const MusterSheet *man)
{
  const MusterRuleset *rules = muster_game_get_rules (game);
  int to_rise = muster_ledger_get_sp_to_rise (rules, man->sl);

  if (!muster_ruleset_get_ruling (rules, "social-levels"))
    return NULL;
  if (muster_service_get_status (game, man) != MUSTER_STATUS_PARIS)
    return g_strdup_printf (
      _ (
        "He earned %1$d SP this month. Away from Paris he keeps social level %2$d, and he needs %3$d SP to rise."),
      man->last_sp, man->sl, to_rise);

  return g_strdup_printf (
    _ (
      "He earned %1$d SP this month. He needs %2$d SP to keep social level %3$d, and %4$d SP to rise."),
    man->last_sp, muster_ledger_get_sp_to_keep (rules, man->sl), man->sl, to_rise);
}

static char *
dup_duty (MusterGame *game, const MusterSheet *man)
{
  int weeks = muster_duty_count_owed (game, man);

  if (weeks == 0)
    return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "He owes %d week of barracks duty.",
                                       "He owes %d weeks of barracks duty.", weeks),
                          weeks);
}

static char *
dup_wounds (MusterGame *game, const MusterSheet *man)
{
  if (man->damage == 0)
    return NULL;

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "He has %d point of endurance still to recover.",
                 "He has %d points of endurance still to recover.", man->damage),
    man->damage);
}

static char *
dup_sentence (MusterGame *game, const MusterSheet *man)
{
  g_autofree char *month = NULL;

  if (muster_front_service_get (game, man)->bound_until < muster_game_get_month (game))
    return NULL;

  month = muster_month_dup_label (muster_front_service_get (game, man)->bound_until);

  return g_strdup_printf (_ ("He is bound to serve on the Frontier until the end of %s."), month);
}

static char *
dup_list (const char *format, const char *terms)
{
  g_auto (GStrv) words = muster_words_split (terms);
  g_autofree const char **labels = g_new0 (const char *, g_strv_length (words) + 1);
  g_autofree char *list = NULL;

  for (int i = 0; words[i] != NULL; i++)
    labels[i] = muster_term_get_label_or_word (words[i]);
  list = muster_text_join (labels);

  return words[0] != NULL ? g_strdup_printf (format, list) : NULL;
}

static char *
dup_charges (MusterGame *game, const MusterSheet *man)
{
  /* Translators: %s is a list of offences. */
  return dup_list (_ ("He awaits trial: %s."), muster_discipline_get (game, man)->charges);
}

static char *
dup_favours (MusterGame *game, const MusterSheet *man)
{
  return dup_list (g_dngettext (GETTEXT_PACKAGE, "He can call on a favour of level %s.",
                                "He can call on favours of levels %s.",
                                muster_words_count (man->favours)),
                   man->favours);
}

static char *
dup_lapsing_favours (MusterGame *game, const MusterSheet *man)
{
  MusterMonth month = muster_game_get_month (game);
  g_autofree char *label = muster_month_dup_label (month);
  const char *hers = muster_standing_get (game, man)->her_favours;

  if (man->favours == NULL || month != muster_month_get_season_end (month))
    return NULL;

  if (hers != NULL)
    return muster_words_count (man->favours) > muster_words_count (hers)
             ? g_strdup_printf (
                 _ (
                   "Any favour that he has not used by the end of %s is lost, except those of his mistress."),
                 label)
             : NULL;

  return g_strdup_printf (_ ("Any favour that he has not used by the end of %s is lost."), label);
}

static char *
dup_shame (MusterGame *game, const MusterSheet *man)
{
  if (man->shame + muster_front_service_get (game, man)->new_shame == 0)
    return NULL;

  return g_strdup_printf (
    _ ("His cowardice costs him %d SP a month until he is mentioned in dispatches."),
    man->shame + muster_front_service_get (game, man)->new_shame);
}

static char *
dup_lasting_orders (MusterGame *game,
                    const MusterSheet *man,
                    MusterOrderScope scope,
                    const char *format)
{
  g_autoptr (GPtrArray) orders =
    muster_dispatch_list_orders (game, muster_dispatch_lookup (game, man, scope));
  g_autoptr (GString) list = g_string_new (NULL);

  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    g_autofree char *words = muster_order_print (order, game);

    if (muster_order_kind_get_info (order->kind)->section != MUSTER_SECTION_CONDITION)
      g_string_append_printf (list, "%s%s", list->len > 0 ? "; " : "", words);
  }

  return list->len > 0 ? g_strdup_printf (format, list->str) : NULL;
}

static char *
dup_standing_orders (MusterGame *game, const MusterSheet *man)
{
  return dup_lasting_orders (game, man, MUSTER_SCOPE_STANDING, _ ("His standing orders hold: %s."));
}

static char *
dup_fallback_orders (MusterGame *game, const MusterSheet *man)
{
  return dup_lasting_orders (game, man, MUSTER_SCOPE_FALLBACK,
                             _ ("If no orders come, he falls back on these: %s."));
}

/* Paris 7. December ends no season, but it ends her year. */
static char *
dup_her_favours (MusterGame *game, const MusterSheet *man)
{
  if (muster_standing_get (game, man)->her_favours == NULL ||
      muster_month_get_number (muster_game_get_month (game)) != G_DATE_DECEMBER)
    return NULL;

  return g_strdup (
    _ ("The favours of his mistress lapse with the year, and January brings new ones."));
}

static const Prospect prospects[] = {
  dup_whereabouts,
  dup_frontier_service,
  dup_leave,
  dup_unattached,
  dup_objective,
  dup_status_needed,
  dup_duty,
  dup_wounds,
  dup_sentence,
  dup_charges,
  dup_shame,
  dup_favours,
  dup_lapsing_favours,
  dup_her_favours,
  dup_standing_orders,
  dup_fallback_orders,
};

gboolean
muster_report_looks_ahead (const MusterReport *self)
{
  return muster_game_get_month (self->game) == self->month + 1 && !muster_report_is_past (self) &&
         muster_sheet_is_active (self->man) && !self->man->is_npc;
}

void
muster_report_add_outlook (MusterReport *self)
{
  if (!muster_report_looks_ahead (self))
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("What Awaits Him"));
  muster_outlook_add_affairs (self);
  for (gsize i = 0; i < G_N_ELEMENTS (prospects); i++) {
    g_autofree char *sentence = prospects[i](self->game, self->man);

    if (sentence != NULL)
      muster_report_add (self, MUSTER_BLOCK_ITEM, sentence);
  }
  if (muster_society_is_on (self->game)) {
    muster_outlook_add_town (self);
    muster_outlook_add_money (self);
    muster_outlook_add_court (self);
  }
  muster_outlook_add_command (self);
}
