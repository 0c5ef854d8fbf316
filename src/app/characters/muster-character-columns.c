/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-character-columns.h"

#include <glib/gi18n.h>

#include "muster-loans.h"
#include "muster-terms.h"

static const char *
get_name (MusterGame *game, const MusterSheet *man)
{
  return man->name;
}

static const char *
get_player (MusterGame *game, const MusterSheet *man)
{
  return man->is_npc ? _ ("NPC") : man->player;
}

static const char *
get_regiment (MusterGame *game, const MusterSheet *man)
{
  return man->regiment;
}

static int
get_rank (MusterGame *game, const MusterSheet *man)
{
  return (int) man->rank;
}

static const char *
get_rank_label (MusterGame *game, const MusterSheet *man)
{
  return muster_rank_get_label (man->rank);
}

static int
get_status (MusterGame *game, const MusterSheet *man)
{
  return (int) muster_service_get_status (game, man);
}

static const char *
get_status_label (MusterGame *game, const MusterSheet *man)
{
  return muster_term_get_label (muster_status_terms[get_status (game, man)]);
}

static int
get_sl (MusterGame *game, const MusterSheet *man)
{
  return man->sl;
}

static int
get_cash (MusterGame *game, const MusterSheet *man)
{
  return man->cash;
}

static int
get_ma (MusterGame *game, const MusterSheet *man)
{
  return man->ma;
}

static int
get_standing (MusterGame *game, gconstpointer named, int none)
{
  return named ? muster_society_get_int (game, named, "standing") : none;
}

static int
get_title (MusterGame *game, const MusterSheet *man)
{
  return get_standing (game, muster_title_of (game, man), 0);
}

static const char *
get_title_label (MusterGame *game, const MusterSheet *man)
{
  const MusterTitle *title = muster_title_of (game, man);

  return title ? muster_named_get_name (title) : NULL;
}

/* The best club is the first, so a man who has none comes last. */
static int
get_club (MusterGame *game, const MusterSheet *man)
{
  return get_standing (game, muster_club_of (game, man), G_MAXINT16);
}

static const char *
get_club_label (MusterGame *game, const MusterSheet *man)
{
  const MusterClub *club = muster_club_of (game, man);

  return club ? muster_named_get_name (club) : NULL;
}

static const char *
get_mistress (MusterGame *game, const MusterSheet *man)
{
  return man->mistress;
}

static int
get_debt (MusterGame *game, const MusterSheet *man)
{
  return man->is_npc ? 0 : muster_loans_get_debt (game, man);
}

#define ARMY .set = MUSTER_COLUMNS_OF_ARMY
#define SOCIETY .set = MUSTER_COLUMNS_OF_SOCIETY

const MusterCharacterColumn muster_character_columns[] = {
  { N_ ("Name"), 158, get_name, .expands = TRUE },
  { N_ ("Rank"), 118, get_rank_label, get_rank, .expands = TRUE, ARMY },
  { N_ ("Regiment"), 88, get_regiment, .has_badge = TRUE, ARMY },
  { N_ ("Status"), 92, get_status_label, get_status, ARMY },
  { N_ ("Title"), 72, get_title_label, get_title, SOCIETY },
  { N_ ("Club"), 126, get_club_label, get_club, .expands = TRUE, SOCIETY },
  { N_ ("Mistress"), 130, get_mistress, .expands = TRUE, SOCIETY },
  /* Translators: short for social level. */
  { N_ ("SL"), 44, .get_number = get_sl },
  /* Translators: short for military ability. */
  { N_ ("MA"), 48, .get_number = get_ma, ARMY },
  { N_ ("Cash"), 62, .get_number = get_cash },
  { N_ ("Debt"), 54, .get_number = get_debt, .hides_zero = TRUE, SOCIETY },
  { N_ ("Player"), 100, get_player, .expands = TRUE, ARMY },
  { NULL },
};
