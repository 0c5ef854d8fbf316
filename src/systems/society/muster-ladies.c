/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-ladies.h"

#include "muster-names.h"
#include "muster-tell.h"

static int
get_figure (MusterGame *game, const char *row)
{
  return muster_society_get_figure (game, "ladies", row);
}

static int
roll (const MusterSeed *seed, const char *id, const char *quality, int n_dice)
{
  g_autofree char *key = g_strjoin ("|", id, "lady", quality, NULL);
  MusterThrow throw = { n_dice, 6 };

  muster_dice_throw (seed, key, &throw);

  return muster_throw_get_total (&throw);
}

const MusterLady *
muster_lady_add (MusterGame *game, const char *name)
{
  g_autoptr (GPtrArray) ladies = muster_game_list (game, &muster_lady_type, NULL);
  /* One seed for all months, so that the names do not come round again. */
  MusterSeed seed =
    muster_game_get_seed (game, MUSTER_MONTH (1, G_DATE_JANUARY), MUSTER_AUDIENCE_GM, NULL);
  int attribute = get_figure (game, "attribute");
  g_autofree char *id = NULL;
  guint number = ladies->len;
  MusterLady *self;

  do {
    g_free (id);
    id = g_strdup_printf ("lady-%u", ++number);
  } while (muster_game_lookup (game, &muster_lady_type, id) != NULL);

  self = muster_game_add (game, &muster_lady_type, id);
  self->name =
    muster_game_intern_take (game, name ? g_strdup (name) : muster_names_dup_lady (&seed, number));
  self->sl = roll (&seed, id, "sl", get_figure (game, "dice"));
  self->is_beautiful = roll (&seed, id, "beautiful", 1) <= attribute;
  self->is_influential = roll (&seed, id, "influential", 1) <= attribute;
  self->is_wealthy = roll (&seed, id, "wealthy", 1) <= attribute;

  return self;
}

const MusterLady *
muster_lady_lookup_by_name (MusterGame *game, const char *name)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (game, &muster_lady_type);
  g_autofree char *sought = muster_text_fold (name);

  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    g_autofree char *folded = muster_text_fold (lady->name);

    if (g_str_equal (folded, sought))
      return lady;
  }

  return NULL;
}

static void
set_words (MusterGame *game, const char **words, char *changed)
{
  *words = muster_game_intern_take (game, changed);
}

static void
withdraw_favours (MusterGame *game, const MusterSheet *man)
{
  g_auto (GStrv) levels = muster_words_split (muster_standing_get (game, man)->her_favours);

  for (char **level = levels; *level != NULL; level++)
    set_words (game, &MUSTER_EDIT (game, man)->favours, muster_words_remove (man->favours, *level));
  MUSTER_EDIT (game, muster_standing_get (game, man))->her_favours = NULL;
}

static void
write_on_sheet (MusterGame *game, const MusterSheet *man, const MusterLady *lady)
{
  MusterSheet *sheet = MUSTER_EDIT (game, man);

  sheet->mistress = lady ? lady->name : NULL;
  sheet->mistress_beautiful = lady != NULL && lady->is_beautiful;
  sheet->mistress_wealthy = lady != NULL && lady->is_wealthy;
}

static void
unpair (MusterGame *game, const MusterSheet *man)
{
  const MusterLady *lady = man ? muster_lady_of (game, man) : NULL;

  if (lady == NULL)
    return;

  withdraw_favours (game, man);
  write_on_sheet (game, man, NULL);
  MUSTER_EDIT (game, muster_standing_get (game, man))->lady = NULL;
  MUSTER_EDIT (game, lady)->lover = NULL;
  MUSTER_EDIT (game, lady)->gifts = 0;
}

void
muster_ladies_pair (MusterGame *game, const MusterLady *lady, const MusterSheet *man)
{
  unpair (game, man);
  unpair (game, lady ? muster_sheet_lookup (game, lady->lover) : NULL);
  if (lady == NULL || man == NULL)
    return;

  MUSTER_EDIT (game, muster_standing_get (game, man))->lady = lady->id;
  MUSTER_EDIT (game, lady)->lover = man->id;
  write_on_sheet (game, man, lady);
}

void
muster_ladies_part (MusterGame *game, const MusterSheet *man, MusterEventKind kind)
{
  muster_game_tell (
    game, &(MusterEvent){ .kind = kind,
                          .who = man->id,
                          .record = muster_game_refer_to (game, muster_lady_of (game, man)) });
  unpair (game, man);
}

/* He has won her already, so she is taken to be his equal. */
static const MusterLady *
add_as_on_sheet (MusterGame *game, const MusterSheet *man)
{
  MusterLady *lady = MUSTER_EDIT (game, muster_lady_add (game, man->mistress));
  gboolean is_described = muster_lady_of (game, man) == NULL;

  lady->sl = man->sl;
  lady->is_influential = FALSE;
  lady->is_beautiful = is_described && man->mistress_beautiful;
  lady->is_wealthy = is_described && man->mistress_wealthy;

  return lady;
}

void
muster_ladies_adopt (MusterGame *game, const MusterSheet *man)
{
  const MusterLady *lady = muster_lady_of (game, man);

  if (lady == NULL && man->mistress != NULL)
    muster_ladies_pair (game, add_as_on_sheet (game, man), man);
  else if (lady != NULL)
    muster_ladies_follow_sheet (game, man);
}

void
muster_ladies_follow_sheet (MusterGame *game, const MusterSheet *man)
{
  const MusterLady *lady = muster_lady_of (game, man), *named;

  if (!muster_sheet_is_active (man) || man->mistress == NULL) {
    unpair (game, man);
  } else if (man->is_npc || !muster_society_is_on (game)) {
    return;
  } else if (lady == NULL || !muster_same (lady->name, man->mistress)) {
    named = muster_lady_lookup_by_name (game, man->mistress);
    muster_ladies_pair (game, named ? named : add_as_on_sheet (game, man), man);
    muster_ladies_grant_favours (game, man);
  } else if (lady->is_beautiful != man->mistress_beautiful ||
             lady->is_wealthy != man->mistress_wealthy) {
    MUSTER_EDIT (game, lady)->is_beautiful = man->mistress_beautiful;
    MUSTER_EDIT (game, lady)->is_wealthy = man->mistress_wealthy;
  }
}

void
muster_lady_update_sheet (MusterGame *game, const MusterLady *self)
{
  if (self->lover != NULL)
    write_on_sheet (game, muster_sheet_lookup (game, self->lover), self);
}

int
muster_lady_get_price (MusterGame *game, const MusterLady *self)
{
  return self->sl * get_figure (game, "price");
}

int
muster_lady_get_support (MusterGame *game, const MusterLady *self)
{
  return self->is_wealthy ? 0 : self->sl * get_figure (game, "support");
}

int
muster_lady_get_bounty (MusterGame *game, const MusterLady *self, const MusterSheet *man)
{
  return self->is_wealthy ? MAX (self->sl - man->sl, 0) * get_figure (game, "bounty") : 0;
}

int
muster_lady_get_sp (MusterGame *game, const MusterLady *self)
{
  return get_figure (game, "sp") + (self->is_beautiful ? get_figure (game, "beauty-sp") : 0);
}

int
muster_ladies_get_target (MusterGame *game, int lead)
{
  return muster_ruleset_get_int_for (muster_game_get_rules (game), "courting", lead, "needed");
}

static const char *
get_spent (MusterGame *game, const MusterLady *self)
{
  return self->spent_year == muster_month_get_year (muster_game_get_month (game)) ? self->spent
                                                                                  : NULL;
}

char *
muster_lady_dup_favours (MusterGame *game, const MusterLady *self)
{
  static const char *const columns[] = { "any", "influential" };
  const char *favours = NULL;
  g_auto (GStrv) spent = muster_words_split (get_spent (game, self));

  for (int i = 0; i <= self->is_influential; i++) {
    char level[] = { (char) ('0' + muster_ruleset_get_int_for (muster_game_get_rules (game),
                                                               "lady-favours", self->sl,
                                                               columns[i])),
                     '\0' };

    if (*level != '0')
      set_words (game, &favours, muster_words_append (favours, level));
  }
  for (char **level = spent; *level != NULL; level++)
    set_words (game, &favours, muster_words_remove (favours, *level));

  return g_strdup (favours);
}

void
muster_ladies_grant_favours (MusterGame *game, const MusterSheet *man)
{
  const MusterLady *lady = muster_lady_of (game, man);
  g_autofree char *favours = lady ? muster_lady_dup_favours (game, lady) : NULL;
  g_auto (GStrv) levels = muster_words_split (favours);

  if (lady == NULL)
    return;

  withdraw_favours (game, man);
  MUSTER_EDIT (game, muster_standing_get (game, man))->her_favours =
    muster_game_intern (game, favours);
  for (char **level = levels; *level != NULL; level++) {
    set_words (game, &MUSTER_EDIT (game, man)->favours, muster_words_append (man->favours, *level));
    MUSTER_TELL (game, LADY_FAVOUR, .who = man->id, .record = muster_game_refer_to (game, lady),
                 .number = g_ascii_digit_value (**level));
  }
}

/* Levels are single digits. */
static int
count_level (const char *favours, const char *level)
{
  int count = 0;

  for (const char *p = favours; p != NULL && *p != '\0'; p++)
    count += *p == *level;

  return count;
}

void
muster_ladies_note_favour_used (MusterGame *game, const MusterSheet *man, const char *level)
{
  const MusterStanding *standing = muster_standing_get (game, man);
  const MusterLady *lady = muster_lady_of (game, man);

  if (lady == NULL ||
      count_level (man->favours, level) >= count_level (standing->her_favours, level))
    return;

  set_words (game, &MUSTER_EDIT (game, standing)->her_favours,
             muster_words_remove (standing->her_favours, level));
  set_words (game, &MUSTER_EDIT (game, lady)->spent,
             muster_words_append (get_spent (game, lady), level));
  MUSTER_EDIT (game, lady)->spent_year = muster_month_get_year (muster_game_get_month (game));
}

void
muster_suit_add_win (MusterGame *game, const char *lady, const MusterSheet *man)
{
  g_autofree char *id = g_strjoin ("|", lady, man->id, NULL);
  const MusterSuit *suit = muster_game_lookup (game, &muster_suit_type, id);
  int wins = suit ? suit->wins + 1 : 1;

  ((MusterSuit *) muster_game_add (game, &muster_suit_type, id))->wins = wins;
}

int
muster_suit_take_bonus (MusterGame *game, const MusterLady *lady, const MusterSheet *man)
{
  g_autofree char *id = g_strjoin ("|", lady->id, man->id, NULL);
  const MusterSuit *suit = muster_game_lookup (game, &muster_suit_type, id);
  int bonus = suit ? suit->wins * get_figure (game, "duel") : 0;

  if (suit != NULL)
    muster_game_remove (game, suit);

  return bonus;
}
