/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-headings.h"
#include "muster-layout.h"
#include "muster-reading-cache.h"

/* The state of reading one message, shared by the files muster-orders-reader*.c. Lines are known
 * by their index, which counts from 0. */

/* Far beyond any real orders. Press, notes and quoted mail do not count. */
#define MUSTER_MAX_LINES_READ 1000
#define MUSTER_MAX_ORDER_BYTES 1000

#define MUSTER_CHOICE \
  "^\\W*(?:or|either|alternatively|(?:pick |choose )?one of (?:these|the following))\\W*$"
#define MUSTER_HOW_OFTEN "monthly|weekly|(?:every|each) month|ongoing|until further notice"
#define MUSTER_BLOCK_END "^\\W*(?:end ?-?if|fi)\\W*$"

/* The heading that a line stands under. */
typedef struct {
  MusterReading *part; /* the month */
  MusterOrderScope scope;
  MusterOrderSection section; /* MUSTER_N_SECTIONS before any heading */
  MusterPlaces weeks;
  gboolean is_list;     /* the week may be only the number of an item */
  gboolean is_numbered; /* the week's own lines are a numbered list */
  gboolean is_iffy;     /* "If at the front:", which says nothing of other sections' orders */
  gboolean takes_notes; /* what is no order there is a note */
} MusterReaderContext;

/* Orders are collected first, since a later line can still bring one down. */
typedef struct {
  MusterOrder order;
  MusterReaderContext context;
  int line;
  int last_line;          /* that it was wrapped onto */
  int needs;              /* the line that it continues or repeats, or -1 */
  int chain;              /* the line that began its week */
  int block;              /* the line that opens the outermost block that it stands in, or -1 */
  int branch;             /* the number of the IF or ELSE line right over it, or 0 */
  gboolean is_correction; /* so it is no addition to an order like it */
  gboolean is_repeat;     /* from last month, so it gives way to any order for its place */
} MusterGivenOrder;

/* The lines that one IF governs. */
typedef struct {
  int first;
  int else_line; /* or -1 */
  int last;
  int n_outer; /* how many conditions are those of the blocks around it */
  int outer_branch;
} MusterBlock;

/* One line's orders, and where they come from. */
typedef struct {
  GArray *orders;
  int needs;
  int chain; /* -1 for a new one */
  gboolean is_repeat;
  gboolean has_labels;   /* the line names weeks of its own */
  gboolean is_cut_short; /* it was understood as far as its end */
  char *reason;          /* why it is not read, if that is known */
  GPtrArray *guesses;    /* unless NULL, failing finds the reason and adds to these */
} MusterTaking;

static inline MusterTaking
muster_taking_start (void)
{
  return (MusterTaking){ g_array_new (FALSE, FALSE, sizeof (MusterOrder)), -1, -1 };
}

static inline void
muster_taking_clear (MusterTaking *self)
{
  g_clear_pointer (&self->orders, g_array_unref);
  g_clear_pointer (&self->reason, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MusterTaking, muster_taking_clear)

typedef struct {
  MusterGame *game;
  MusterReading *reading;
  MusterGameNames *game_names;
  MusterGrammar *grammar;
  MusterNameList *headings;
  MusterLayout *layout;
  MusterReadingCache *cache;
  int index; /* of the line being read */
  int n_lines_read;
  int n_glances; /* at what may be an order */

  MusterReaderContext context;
  MusterReaderContext *contexts; /* of each line that is unread */
  GArray *given;                 /* of MusterGivenOrder */

  gboolean is_under_heading; /* nothing has followed the last one yet */
  gboolean is_scope_plain;   /* its lasting orders began under no further heading */
  gboolean is_signing;       /* the last words were "Thanks", or his name */
  int scope_line;            /* of the last heading for a scope */
  int previous_start;        /* the token at which the orders of `previous` start */
  int previous;              /* the last line that was tried as orders, or -1 */
  int spoilt_week;           /* a line of this week that is unread, or -1 */
  int governor;              /* an unread line that governs those up to `governed` */
  int governed;

  int n_blocks; /* that the present line stands in, each of which has a condition */
  MusterBlock blocks[MUSTER_MAX_CONDITIONS];
  MusterProviso block_conditions;
  int branch;
} MusterOrdersReader;

static inline const MusterLine *
muster_orders_reader_get_line (const MusterOrdersReader *self)
{
  return muster_layout_get (self->layout, self->index);
}

static inline MusterReadLine *
muster_orders_reader_get_result (const MusterOrdersReader *self, int index)
{
  return &g_array_index (self->reading->lines, MusterReadLine, index);
}

static inline const MusterGivenOrder *
muster_orders_reader_get_given (const MusterOrdersReader *self, guint index)
{
  return &g_array_index (self->given, MusterGivenOrder, index);
}

static inline gboolean
muster_orders_reader_stands (const MusterOrdersReader *self, const MusterGivenOrder *given)
{
  return muster_orders_reader_get_result (self, given->line)->state != MUSTER_LINE_UNREAD;
}

static inline MusterPlaces
muster_reader_context_get_places (const MusterReaderContext *self)
{
  if (self->section == MUSTER_N_SECTIONS)
    return 0;

  return self->section == MUSTER_SECTION_WEEK ? self->weeks : MUSTER_PLACE_SECTION (self->section);
}

/* Follows the message's headings from its first line to its last. */
void muster_orders_reader_run (MusterOrdersReader *self);

/* Says what became of the present line. Being unread outweighs the rest. */
void muster_orders_reader_mark (MusterOrdersReader *self, MusterLineState state);

/* Marks the present line as unread. @reason may be NULL if an earlier line's covers it. */
void muster_orders_reader_refuse (MusterOrdersReader *self, const char *reason);

/* Marks the present line and all below it as unread. */
void muster_orders_reader_refuse_the_rest (MusterOrdersReader *self, const char *reason);

/* What follows stands under no heading but that of its scope. */
void muster_orders_reader_leave_section (MusterOrdersReader *self);

/* -headings.c */

/* The heading that opens line @index, if that is the writer's own. */
MusterOrderHeading muster_orders_reader_peek (MusterOrdersReader *self, int index);

/* That of the present line, from token @start. */
MusterOrderHeading
muster_orders_reader_find_heading (MusterOrdersReader *self, const MusterTokens *line, int start);

/* One that follows @outer on the line, as in "PS: Week 2: rest". */
MusterOrderHeading muster_orders_reader_find_inner_heading (MusterOrdersReader *self,
                                                            const MusterTokens *line,
                                                            const MusterOrderHeading *outer);

/* -titles.c: whose orders they are, and for when. */

void muster_orders_reader_read_character (MusterOrdersReader *self, const char *typed);
void muster_orders_reader_read_month (MusterOrdersReader *self, const char *typed);

/* Returns whether @line, from token @start, is the likes of "Orders for AdT, March". */
gboolean muster_orders_reader_read_title (MusterOrdersReader *self,
                                          const MusterTokens *line,
                                          int start,
                                          gboolean is_subject);

/* Returns whether the present line is a pleasantry and then a title. */
gboolean muster_orders_reader_read_late_title (MusterOrdersReader *self, const MusterTokens *line);

/* -signatures.c */

gboolean muster_orders_reader_is_signature (MusterOrdersReader *self, const MusterTokens *line);

/* Whether the present line, above all orders, only says what is on his sheet: "Captain, RM, SL 5".
 */
gboolean muster_orders_reader_is_letterhead (MusterOrdersReader *self, MusterMatcher *matcher);

/* Whether the present line is thanks, an apology or the like, and no more. */
gboolean muster_orders_reader_is_pleasantry (MusterOrdersReader *self, const MusterTokens *line);

/* Passes over what is below the present line, which is "--". */
void muster_orders_reader_skip_signature (MusterOrdersReader *self);

/* -lines.c */

/* Takes the orders from token @start of the present line, and from the lines that it was wrapped
 * onto. On failure it takes nothing, and sets @error only if it knows the reason already. */
gboolean muster_orders_reader_take (MusterOrdersReader *self,
                                    MusterMatcher *matcher,
                                    int start,
                                    GError **error);

/* Whether @text, after any heading, opens with a whole order. In a text with absurdly many
 * such lines, whatever might do so does. */
gboolean muster_orders_reader_sees_order (MusterOrdersReader *self, const char *text);

/* Whether line @index is only "Against JdV", or among duelling orders "JdV". */
gboolean muster_orders_reader_names_opponent (MusterOrdersReader *self, int index);

/* Makes the orders of line @index unread after all. */
void muster_orders_reader_fell (MusterOrdersReader *self, int index, const char *reason);

/* -weeks.c */

/* Adds @orders, once for each of @weeks if they are a week's. */
void muster_taking_add (MusterTaking *self,
                        const MusterOrderTable *table,
                        const GArray *orders,
                        MusterPlaces weeks);

/* Adds to @taking the orders of a line, from its token @start. */
gboolean muster_orders_reader_read_weeks (MusterOrdersReader *self,
                                          MusterMatcher *matcher,
                                          int start,
                                          MusterTaking *taking);

/* Why that fails. Adds to @guesses whole lines that may have been meant. */
char *muster_orders_reader_explain (MusterOrdersReader *self,
                                    MusterMatcher *matcher,
                                    int start,
                                    GPtrArray *guesses);

/* -repeats.c */

/* The last action given for @week in the present branch, if it stands. */
const MusterGivenOrder *muster_orders_reader_lookup_action (MusterOrdersReader *self, int week);

/* Returns whether the line asks for earlier orders. Gives @taking those, or a reason. */
gboolean muster_orders_reader_repeat (MusterOrdersReader *self,
                                      MusterMatcher *matcher,
                                      int start,
                                      MusterPlaces weeks,
                                      MusterTaking *taking);

/* "Same again if I am wounded" with the earlier week's one action written out, or NULL. */
char *muster_orders_reader_spell_ditto (MusterOrdersReader *self,
                                        MusterMatcher *matcher,
                                        int start,
                                        MusterTaking *taking);

/* -blocks.c */

/* Returns whether the present line, from token @start, opens a block. */
gboolean
muster_orders_reader_open_block (MusterOrdersReader *self, MusterMatcher *matcher, int start);

/* Leaves the blocks that have ended. Returns the token after any ELSE or ENDIF that opens @line. */
int muster_orders_reader_follow_blocks (MusterOrdersReader *self, const MusterTokens *line);

/* -conditions.c */

/* Fails if the present line, from token @start, depends on a line that is unread. */
gboolean muster_orders_reader_check_free (MusterOrdersReader *self,
                                          const MusterTokens *line,
                                          int start,
                                          GError **error);

/* Whether @text, of a note or a postscript, takes back or limits the order just above, which then
 * falls. */
gboolean muster_orders_reader_limits_previous (MusterOrdersReader *self, const char *text);

/* The same for an "only if" that names the week or the subject of any earlier order. */
gboolean muster_orders_reader_limits_earlier (MusterOrdersReader *self, const char *text);

/* The same for a correction or an "if" that names someone in the game. The last order falls. */
gboolean muster_orders_reader_has_afterthought (MusterOrdersReader *self, const char *text);

/* Brings down what the present line, which is unread from token @start, may govern. */
void
muster_orders_reader_spread_doubt (MusterOrdersReader *self, const MusterTokens *line, int start);

/* Whether @text names a lady of the game, or another player's man. */
gboolean muster_orders_reader_names_anyone (MusterOrdersReader *self, const char *text);

gboolean muster_orders_reader_has_condition (const char *text);

char *muster_orders_reader_dup_dependence (int index);

/* -prose.c. Each takes @opening, the rest of the present line, and the lines that belong to it. */

void muster_orders_reader_read_press (MusterOrdersReader *self, const char *opening);
void muster_orders_reader_read_held (MusterOrdersReader *self, const char *opening);
void muster_orders_reader_read_notes (MusterOrdersReader *self, const char *opening);
void muster_orders_reader_read_aside (MusterOrdersReader *self, const char *opening);

/* -finish.c */

/* Moves what stands into the reading, and adds the warnings that need the whole message. */
void muster_orders_reader_finish (MusterOrdersReader *self);
