/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-toadying.h"

#include <glib/gi18n-lib.h>

#include "muster-clubs.h"
#include "muster-gambling.h"
#include "muster-meetings.h"
#include "muster-purse.h"

MusterToadyScore
muster_toadying_score (MusterGame *game,
                       const MusterSheet *guest,
                       const MusterSheet *host,
                       const MusterClub *club)
{
  int gap = ABS (guest->sl - host->sl);
  int lower = gap / muster_society_get_figure (game, "town", "toady-divisor");
  int higher = muster_ruleset_get_int_for (muster_game_get_rules (game), "toadying", gap, "sp");
  int ascent = MAX (muster_club_get_standing (game, muster_club_of (game, guest)) -
                      muster_club_get_standing (game, club),
                    0);

  return guest->sl <= host->sl ? (MusterToadyScore){ ascent + lower, higher }
                               : (MusterToadyScore){ ascent + higher, lower };
}

static gboolean
is_member (const MusterOuting *self)
{
  return self->club != NULL && self->club == muster_club_of (self->turn->game, self->man);
}

static gboolean
has_extra_for (const MusterOuting *self, MusterOrderKind kind, const MusterSheet *man)
{
  MUSTER_FOR_EACH (MusterOrder, extra, self->extras) {
    if (extra->kind == kind &&
        (extra->who ? muster_same (extra->who, man->id) : muster_same (extra->unit, man->regiment)))
      return TRUE;
  }

  return FALSE;
}

/* 4: a bar wins, and a name needs nothing more. */
static gboolean
accepts (const MusterOuting *self, const MusterSheet *guest)
{
  const MusterOrder *lowest = muster_outing_find (self, MUSTER_ORDER_LOWEST_SL);
  gboolean names_regiments = muster_outing_find (self, MUSTER_ORDER_INVITE_REGIMENT) != NULL;
  gboolean is_open = lowest != NULL || names_regiments ||
                     muster_outing_find (self, MUSTER_ORDER_INVITE_ALL) != NULL ||
                     (self->order->kind == MUSTER_ORDER_PARTY &&
                      muster_outing_find (self, MUSTER_ORDER_INVITE) == NULL);

  if (self->order->kind == MUSTER_ORDER_TOADY || !is_member (self) ||
      has_extra_for (self, MUSTER_ORDER_EXCLUDE, guest))
    return FALSE;
  if (muster_same (self->order->who, guest->id) || has_extra_for (self, MUSTER_ORDER_INVITE, guest))
    return TRUE;

  return is_open && (lowest == NULL || guest->sl >= lowest->number) &&
         (!names_regiments || has_extra_for (self, MUSTER_ORDER_INVITE_REGIMENT, guest));
}

/* 3: when two members each go "with" the other, the higher is host. */
static MusterOuting *
find_host (const MusterOuting *self, GHashTable *by_man)
{
  MusterOuting *host = self->order->who ? g_hash_table_lookup (by_man, self->order->who) : NULL;

  if (host == NULL || host->club != self->club || !accepts (host, self->man))
    return NULL;

  return muster_same (host->order->who, self->man->id) && accepts (self, host->man) &&
             muster_society_compare (self->man, host->man) < 0
           ? NULL
           : host;
}

static void
pair_off (GPtrArray *outings)
{
  g_autoptr (GHashTable) by_man = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < outings->len; i++) {
    MusterOuting *self = outings->pdata[i];

    self->club = muster_club_get_sought (self->turn->game, self->man, self->order);
    g_hash_table_insert (by_man, (gpointer) self->man->id, self);
  }

  for (guint i = 0; i < outings->len; i++)
    ((MusterOuting *) outings->pdata[i])->host = find_host (outings->pdata[i], by_man);

  for (guint i = 0; i < outings->len; i++) {
    MusterOuting *self = outings->pdata[i];

    if (self->host != NULL && self->host->host != NULL)
      self->host = NULL;
    if (self->host != NULL)
      self->host->n_guests++;
  }
}

gboolean
muster_toadying_accepts (const MusterOuting *host, const MusterSheet *guest)
{
  return accepts (host, guest);
}

gboolean
muster_toadying_escorts (const MusterOuting *outing)
{
  const MusterOrder *escort = muster_outing_find (outing, MUSTER_ORDER_ESCORT);

  return escort != NULL && muster_order_judge (outing->turn->game, outing->man, escort) == NULL;
}

static void
escort (const MusterOuting *self)
{
  MusterGame *game = self->turn->game;
  const MusterOrder *order = muster_outing_find (self, MUSTER_ORDER_ESCORT);
  MUSTER_UNDER_ORDER (game, order);

  if (order == NULL || !muster_order_allow (game, self->man, order))
    return;

  muster_outing_give_company (self);
  MUSTER_TELL_OF_OUTING (self, LADY_ESCORTED,
                         .record = muster_game_refer_to (game, muster_lady_of (game, self->man)),
                         .audience = self->club ? MUSTER_AUDIENCE_OF_KIND : MUSTER_AUDIENCE_PLAYER);
}

static void
arrive (MusterOuting *self)
{
  MusterGame *game = self->turn->game;
  const char *club = self->club ? muster_game_refer_to (game, self->club) : NULL;
  MUSTER_UNDER_OUTING (self);

  if (self->host == NULL && self->order->who != NULL &&
      (self->order->kind == MUSTER_ORDER_TOADY || !is_member (self)))
    MUSTER_TELL_OF_OUTING (self, NOT_RECEIVED,
                           .text = muster_sheet_lookup (game, self->order->who)->name,
                           .record = club);

  if (self->host != NULL)
    MUSTER_TELL_OF_OUTING (self, RECEIVED, .other = self->host->man->id, .record = club);
  else if (!is_member (self))
    self->club = NULL;
  else if (self->order->kind == MUSTER_ORDER_PARTY)
    MUSTER_TELL_OF_OUTING (self, PARTY_GIVEN, .record = club);
  else
    MUSTER_TELL_OF_OUTING (self, AT_CLUB, .record = club);
}

static void
carouse (const MusterOuting *self)
{
  MusterGame *game = self->turn->game;
  const MusterOrder *own = muster_outing_find (self, MUSTER_ORDER_CAROUSE);
  const MusterOrder *treat =
    muster_outing_find (self->host ? self->host : self, MUSTER_ORDER_COSTS_PAID);
  int bill = muster_outing_get_bill (self);

  if (self->host == NULL || treat == NULL || !muster_purse_can_afford (self->host->man, bill)) {
    muster_outing_carouse (self, own || self->host ? own : treat, self->man->cash);
  } else {
    g_auto (MusterCause) cause = muster_cause_begin (game, treat);

    MUSTER_TELL_OF_OUTING (self->host, GUEST_TREATED, .other = self->man->id, .crowns = -bill);
    muster_cause_add (&cause, own ? own : self->order);
    MUSTER_TELL_OF_OUTING (self, CAROUSED_FREE, .other = self->host->man->id,
                           .sp = muster_outing_get_figure (self, "drink-sp"));
  }
}

static void
pay_for_company (const MusterOuting *self, const MusterOuting *other, int sp)
{
  MUSTER_UNDER_OUTING (self);

  if (sp > 0)
    MUSTER_TELL_OF_OUTING (self, SEEN_TO_ADVANTAGE, .other = other->man->id, .sp = sp);
  else if (sp < 0)
    MUSTER_TELL_OF_OUTING (self, SEEN_TO_DISADVANTAGE, .other = other->man->id, .sp = sp);
}

static int
get_party_sp (const MusterOuting *self, int n_guests)
{
  return n_guests >= muster_outing_get_figure (self, "party-guests")
           ? muster_outing_get_figure (self, "party-sp")
           : 0;
}

static void
score (const MusterOuting *self)
{
  if (self->host != NULL) {
    MusterToadyScore sp =
      muster_toadying_score (self->turn->game, self->man, self->host->man, self->club);

    pay_for_company (self, self->host, sp.guest);
    pay_for_company (self->host, self, sp.host);
  } else if (get_party_sp (self, self->n_guests) > 0) {
    MUSTER_UNDER_OUTING (self);

    MUSTER_TELL_OF_OUTING (self, PARTY_ADMIRED, .sp = get_party_sp (self, self->n_guests));
  }
}

/* Who would come, and whether his host would have him, are other men's secrets. */
static void
foresee_as_host (const MusterOuting *self)
{
  MusterGame *game = self->turn->game;
  g_autoptr (GPtrArray) men = muster_sheet_list_players (game);
  gboolean treats = muster_outing_find (self, MUSTER_ORDER_COSTS_PAID) != NULL;
  MusterChance chance = { "chance-guests", self->week };
  int n_guests = 0;

  MUSTER_FOR_EACH (MusterSheet, guest, men) {
    int sp;

    if (guest == self->man || !muster_society_is_in_paris (game, guest) || !accepts (self, guest))
      continue;

    n_guests++;
    sp = muster_toadying_score (game, guest, self->man, self->club).host;
    *(sp < 0 ? &chance.least_sp : &chance.most_sp) += sp;
    chance.least_crowns -= treats ? guest->sl * muster_outing_get_figure (self, "drink") : 0;
  }

  chance.most_sp += get_party_sp (self, n_guests);
  chance.least_crowns = MAX (chance.least_crowns, -MAX (self->man->cash, 0));
  if (n_guests > 0)
    muster_turn_note_chance (self->turn, &chance);
}

static void
foresee_as_guest (const MusterOuting *self)
{
  MusterGame *game = self->turn->game;
  const MusterSheet *host = muster_sheet_lookup (game, self->order->who);
  gboolean drinks = !is_member (self) && muster_outing_find (self, MUSTER_ORDER_CAROUSE) != NULL;
  MusterChance chance;

  if (host == NULL || self->club == NULL || muster_club_of (game, host) != self->club)
    return;

  chance = muster_chance_of ("chance-host", self->week, drinks ? -muster_outing_get_bill (self) : 0,
                             muster_toadying_score (game, self->man, host, self->club).guest +
                               (drinks ? muster_outing_get_figure (self, "drink-sp") : 0));
  muster_turn_note_chance (self->turn, &chance);
  if (!is_member (self))
    muster_gambling_play (self, self->man->cash);
}

static void
meet (GPtrArray *outings)
{
  g_autoptr (GHashTable) by_club =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  MUSTER_FOR_EACH (MusterOuting, self, outings) {
    if (self->club != NULL && !g_hash_table_contains (by_club, self->club))
      g_hash_table_insert (by_club, (gpointer) self->club, g_ptr_array_new ());
    if (self->club != NULL)
      g_ptr_array_add (g_hash_table_lookup (by_club, self->club), (gpointer) self);
  }

  MUSTER_FOR_EACH (MusterOuting, self, outings) {
    if (g_hash_table_contains (by_club, self->club))
      muster_meetings_hold (g_hash_table_lookup (by_club, self->club));
    g_hash_table_remove (by_club, self->club);
  }
}

void
muster_toadying_resolve (GPtrArray *outings)
{
  pair_off (outings);

  for (guint i = 0; i < outings->len; i++) {
    MusterOuting *self = outings->pdata[i];

    if (self->turn->only != NULL) {
      foresee_as_guest (self);
      foresee_as_host (self);
    }
    arrive (self);
    escort (self);
  }

  /* A host pays for himself before he pays for his guests. */
  for (int guests = FALSE; guests <= TRUE; guests++) {
    MUSTER_FOR_EACH (MusterOuting, self, outings) {
      if (self->club != NULL && (self->host != NULL) == guests)
        carouse (self);
    }
  }

  MUSTER_FOR_EACH (MusterOuting, self, outings)
    score (self);
  MUSTER_FOR_EACH (MusterOuting, self, outings) {
    if (self->club != NULL)
      muster_gambling_play (self, self->man->cash);
  }
  meet (outings);
}

const char *
muster_toadying_judge_guest (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  return muster_society_is_fellow (man, muster_sheet_lookup (game, order->who)) ? NULL
                                                                                : "needs-fellow";
}

char *
muster_toadying_advise (MusterGame *game, const MusterSheet *man, const MusterOrder *order)
{
  const MusterSheet *host = muster_sheet_lookup (game, order->who);

  if (!muster_society_is_in_paris (game, host))
    return g_strdup_printf (_ ("%s is not in Paris; unless he returns, the week is lost"),
                            host->name);

  return muster_club_of (game, host)
           ? NULL
           : g_strdup_printf (_ ("%s has no club; unless he joins one, the week is lost"),
                              host->name);
}
