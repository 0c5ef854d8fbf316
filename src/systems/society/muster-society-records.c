/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-society-records.h"

#include "muster-ladies.h"
#include "muster-society-setup.h"
#include "muster-terms.h"

const char *const muster_trade_terms[] = { "arms", "finance", "commerce", NULL };

/* clang-format off */
#define PUBLIC MUSTER_FIELD_PUBLIC
#define EDITABLE (PUBLIC | MUSTER_FIELD_EDITABLE)
#define AN_AMOUNT .max = MUSTER_MAX_AMOUNT
#define STANDING(kind, name, ...) MUSTER_FIELD (kind, name, MusterStanding, __VA_ARGS__)
#define PORTFOLIO(name, ...) MUSTER_FIELD (NUMBER, name, MusterPortfolio, __VA_ARGS__)
#define CLUB(kind, name, ...) MUSTER_FIELD (kind, name, MusterClub, __VA_ARGS__)
#define TITLE(kind, name, ...) MUSTER_FIELD (kind, name, MusterTitle, __VA_ARGS__)
#define OFFICE(kind, name, ...) MUSTER_FIELD (kind, name, MusterOffice, __VA_ARGS__)
#define LADY(kind, name, ...) MUSTER_FIELD (kind, name, MusterLady, __VA_ARGS__)
#define LOAN(kind, name, ...) MUSTER_FIELD (kind, name, MusterLoan, __VA_ARGS__)

static const MusterField standing_fields[] = {
  STANDING (WORD, "title", title, EDITABLE, .refers_to = "title"),
  STANDING (WORD, "club", club, EDITABLE, .refers_to = "club"),
  STANDING (WORD, "lady", lady, .refers_to = "lady"),
  STANDING (WORD, "her-favours", her_favours),
  STANDING (WORD, "scars", scars, PUBLIC),
  STANDING (WORD, "birth-class", birth_class, PUBLIC),
  STANDING (WORD, "birth-rank", birth_rank, PUBLIC),
  STANDING (WORD, "father", father, PUBLIC),
  STANDING (FLAG, "orphan", is_orphan, PUBLIC),
  STANDING (NUMBER, "inheritance", inheritance, EDITABLE, 0, 999999),
  STANDING (WORD, "fathers-title", fathers_title, .refers_to = "title"),
  STANDING (FLAG, "in-disgrace", is_disgraced, EDITABLE),
  STANDING (NUMBER, "months-away", exile, EDITABLE, 0, 999),
  STANDING (MONTH, "arrested", arrested, PUBLIC),
  STANDING (WORD, "arrested-by", arrested_by, .refers_to = "character"),
  STANDING (NUMBER, "title-failures", title_failures, EDITABLE, 0, 9999),
  STANDING (NUMBER, "lonely", lonely, EDITABLE, 0, 9999),
  STANDING (NUMBER, "silent", silent, .max = 99999),
  STANDING (FLAG, "in-town", was_in_town),
  STANDING (FLAG, "had-company", had_company),
};

static const MusterField portfolio_fields[] = {
  PORTFOLIO ("arms-blocks", blocks[MUSTER_TRADE_ARMS], EDITABLE | MUSTER_FIELD_ADDITIVE, 0, MUSTER_MAX_BLOCKS),
  PORTFOLIO ("finance-blocks", blocks[MUSTER_TRADE_FINANCE], EDITABLE | MUSTER_FIELD_ADDITIVE, 0, MUSTER_MAX_BLOCKS),
  PORTFOLIO ("commerce-blocks", blocks[MUSTER_TRADE_COMMERCE], EDITABLE | MUSTER_FIELD_ADDITIVE, 0, MUSTER_MAX_BLOCKS),
  PORTFOLIO ("arms-called", called[MUSTER_TRADE_ARMS], .max = MUSTER_MAX_BLOCKS),
  PORTFOLIO ("finance-called", called[MUSTER_TRADE_FINANCE], .max = MUSTER_MAX_BLOCKS),
  PORTFOLIO ("commerce-called", called[MUSTER_TRADE_COMMERCE], .max = MUSTER_MAX_BLOCKS),
  PORTFOLIO ("arms-call", call[MUSTER_TRADE_ARMS], .max = 99999),
  PORTFOLIO ("finance-call", call[MUSTER_TRADE_FINANCE], .max = 99999),
  PORTFOLIO ("commerce-call", call[MUSTER_TRADE_COMMERCE], .max = 99999),
};

static const MusterField club_fields[] = {
  CLUB (TEXT, "name", name, MUSTER_FIELD_REQUIRED),
  CLUB (FLAG, "removed", removed),
  CLUB (NUMBER, "standing", standing, .max = 99),
  CLUB (NUMBER, "sl", sl, .max = 99),
  CLUB (WORD, "rank", rank),
  CLUB (WORD, "regiment", regiment, .refers_to = "unit"),
  CLUB (WORD, "other-regiment", other_regiment, .refers_to = "unit"),
  CLUB (NUMBER, "dues", dues, .max = 99999),
  CLUB (NUMBER, "sp", sp, .max = 999),
  CLUB (NUMBER, "least-bet", least_bet, .max = 99999),
  CLUB (NUMBER, "most-bet", most_bet, .max = 99999),
  CLUB (NUMBER, "divisor", divisor, .max = 99999),
};

static const MusterField title_fields[] = {
  TITLE (TEXT, "name", name),
  TITLE (FLAG, "removed", removed),
  TITLE (NUMBER, "standing", standing, .max = 99),
  TITLE (NUMBER, "sl", sl, .max = 99),
  TITLE (NUMBER, "new-sl", new_sl, .max = 99),
  TITLE (NUMBER, "sp", sp, .max = 999),
  TITLE (NUMBER, "pension", pension, .max = 99999),
};

static const MusterField office_fields[] = {
  OFFICE (WORD, "rank", rank),
  OFFICE (WORD, "title", title, .refers_to = "title"),
  OFFICE (NUMBER, "sl", sl, .max = 99),
  OFFICE (WORD, "appointer", appointer),
  OFFICE (NUMBER, "needed", needed, .max = 99),
  OFFICE (NUMBER, "sp", sp, .max = 999),
  OFFICE (NUMBER, "pay", pay, .max = 99999),
  OFFICE (NUMBER, "favour", favour, .max = MUSTER_MAX_FAVOUR),
  OFFICE (FLAG, "ennobles", ennobles),
};

static const MusterField lady_fields[] = {
  LADY (TEXT, "name", name, MUSTER_FIELD_REQUIRED),
  LADY (FLAG, "removed", removed),
  LADY (NUMBER, "sl", sl, .min = 1, .max = 99),
  LADY (FLAG, "beautiful", is_beautiful),
  LADY (FLAG, "influential", is_influential),
  LADY (FLAG, "wealthy", is_wealthy),
  LADY (WORD, "lover", lover, .refers_to = "character"),
  LADY (NUMBER, "gifts", gifts, AN_AMOUNT),
  LADY (WORD, "spent", spent),
  LADY (NUMBER, "spent-year", spent_year, .max = 9999),
};

static const MusterField suit_fields[] = {
  MUSTER_FIELD (NUMBER, "wins", MusterSuit, wins, .max = 9999),
};

static const MusterField loan_fields[] = {
  LOAN (WORD, "who", who, MUSTER_FIELD_REQUIRED, .refers_to = "character"),
  LOAN (WORD, "lender", lender, .refers_to = "character"),
  LOAN (NUMBER, "principal", principal, AN_AMOUNT),
  LOAN (NUMBER, "owed", owed, .min = 1, AN_AMOUNT),
  LOAN (MONTH, "made", made),
  LOAN (MONTH, "due", due),
  LOAN (FLAG, "overdue", is_overdue),
};

static const MusterField ban_fields[] = {
  MUSTER_FIELD (MONTH, "until", MusterBan, until, MUSTER_FIELD_REQUIRED),
};
/* clang-format on */

static gboolean
is_current (gconstpointer record)
{
  return !((const MusterNamed *) record)->removed;
}

static char *
dup_name (MusterGame *game, gconstpointer record)
{
  return g_strdup (muster_named_get_name (record));
}

const char *
muster_named_get_name (gconstpointer record)
{
  const MusterNamed *self = record;

  return self->name ? self->name : muster_term_get_label_or_word (self->id);
}

static void
derive_standing (MusterGame *game, gconstpointer record)
{
  muster_ladies_follow_sheet (game,
                              muster_sheet_lookup (game, ((const MusterRecord *) record)->id));
}

/* clang-format off */
MUSTER_DEFINE_RECORD_TYPE (muster_standing_type, "standing", MusterStanding, standing_fields,
                           .extends = &muster_sheet_type, .derive = derive_standing);
MUSTER_DEFINE_RECORD_TYPE (muster_portfolio_type, "portfolio", MusterPortfolio, portfolio_fields,
                           .extends = &muster_sheet_type);
MUSTER_DEFINE_RECORD_TYPE (muster_club_type, "club", MusterClub, club_fields,
                           .is_current = is_current, .dup_name = dup_name, .furnish = muster_society_furnish);
MUSTER_DEFINE_RECORD_TYPE (muster_title_type, "title", MusterTitle, title_fields,
                           .is_current = is_current, .dup_name = dup_name);
MUSTER_DEFINE_RECORD_TYPE (muster_lady_type, "lady", MusterLady, lady_fields,
                           .is_current = is_current, .dup_name = dup_name);
MUSTER_DEFINE_RECORD_TYPE (muster_office_type, "office", MusterOffice, office_fields,
                           .extends = &muster_post_type);
MUSTER_DEFINE_RECORD_TYPE (muster_suit_type, "suit", MusterSuit, suit_fields);
MUSTER_DEFINE_RECORD_TYPE (muster_loan_type, "loan", MusterLoan, loan_fields);
MUSTER_DEFINE_RECORD_TYPE (muster_ban_type, "ban", MusterBan, ban_fields);
/* clang-format on */
