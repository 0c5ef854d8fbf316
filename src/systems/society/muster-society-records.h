/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-post.h"
#include "muster-sheet.h"

#define MUSTER_MAX_BLOCKS 999

typedef enum {
  MUSTER_TRADE_ARMS,
  MUSTER_TRADE_FINANCE,
  MUSTER_TRADE_COMMERCE,
  MUSTER_N_TRADES,
} MusterTrade;

extern const char *const muster_trade_terms[];

/* A man's place in society. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *title;
  const char *club;
  const char *lady;        /* only muster-ladies.h changes it */
  const char *her_favours; /* a word list: those of his favours that are hers */
  const char *scars;       /* a word list of his lasting wounds */

  /* Terms, all NULL for a man whose birth was not rolled. */
  const char *birth_class;
  const char *birth_rank;
  const char *father;
  gboolean is_orphan;
  /* What comes to a first son when his father dies. */
  int inheritance;
  const char *fathers_title;

  gboolean is_disgraced;
  int exile; /* months that he has still to serve at the Frontier */
  MusterMonth arrested;
  const char *arrested_by;
  int title_failures;
  int lonely; /* months in a row without company */
  int silent; /* months in a row without orders */

  /* This month so far. */
  gboolean was_in_town;
  gboolean had_company;
} MusterStanding;

/* A man's investments. */
typedef struct {
  MUSTER_RECORD_HEAD;
  int blocks[MUSTER_N_TRADES];
  int called[MUSTER_N_TRADES]; /* those of them that are under a call */
  int call[MUSTER_N_TRADES];   /* crowns for each of those */
} MusterPortfolio;

/* Clubs, ladies and titles stay in the game when they are removed, since histories name them. A
 * built-in club, title or office takes its figures from the rule tables, and only one that the GM
 * has added has its own: read either with muster_society_get_int(). */

/* All three open with this. A built-in title has no name until it is renamed. */
#define MUSTER_NAMED_HEAD \
  MUSTER_RECORD_HEAD;     \
  const char *name;       \
  gboolean removed

typedef struct {
  MUSTER_NAMED_HEAD;
} MusterNamed;

typedef struct {
  MUSTER_NAMED_HEAD;
  int standing;
  int sl;
  const char *rank;
  const char *regiment;
  const char *other_regiment;
  int dues;
  int sp;
  int least_bet;
  int most_bet;
  int divisor;
} MusterClub;

typedef struct {
  MUSTER_NAMED_HEAD;
  int standing;
  int sl;
  int new_sl;
  int sp;
  int pension;
} MusterTitle;

/* An extension of a post. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *rank;
  const char *title;
  int sl;
  const char *appointer;
  int needed;
  int sp;
  int pay;
  int favour;
  gboolean ennobles;
} MusterOffice;

typedef struct {
  MUSTER_NAMED_HEAD;
  int sl;
  gboolean is_beautiful;
  gboolean is_influential;
  gboolean is_wealthy;
  const char *lover;
  int gifts;         /* the crowns that he has given her this month */
  const char *spent; /* a word list of the favours that she has done in `spent_year` */
  int spent_year;
} MusterLady;

/* The duels that a man has won for a lady since he last rolled for her. Its id is "lady-3|AdT". */
typedef struct {
  MUSTER_RECORD_HEAD;
  int wins;
} MusterSuit;

/* Its id is "AdT|1630-03|1", so a man's loans list oldest first. */
typedef struct {
  MUSTER_RECORD_HEAD;
  const char *who;
  const char *lender; /* NULL for a moneylender */
  int principal;
  int owed;
  MusterMonth made;
  MusterMonth due; /* for a player's loan, none until he demands it */
  gboolean is_overdue;
} MusterLoan;

/* Something that may not happen again for a while. Its id is "subject|matter". */
typedef struct {
  MUSTER_RECORD_HEAD;
  MusterMonth until; /* the last month in which it holds */
} MusterBan;

extern const MusterRecordType muster_standing_type, muster_portfolio_type, muster_club_type,
  muster_title_type, muster_office_type, muster_lady_type, muster_suit_type, muster_loan_type,
  muster_ban_type;

static inline const MusterStanding *
muster_standing_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_standing_type, man->id);
}

static inline const MusterPortfolio *
muster_portfolio_get (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_portfolio_type, man->id);
}

/* Each of these is NULL if he has none. */

static inline const MusterClub *
muster_club_of (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_club_type, muster_standing_get (game, man)->club);
}

static inline const MusterTitle *
muster_title_of (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_title_type, muster_standing_get (game, man)->title);
}

static inline const MusterLady *
muster_lady_of (MusterGame *game, const MusterSheet *man)
{
  return muster_game_lookup (game, &muster_lady_type, muster_standing_get (game, man)->lady);
}

/* Of a club, a title or a lady. */
const char *muster_named_get_name (gconstpointer record);
