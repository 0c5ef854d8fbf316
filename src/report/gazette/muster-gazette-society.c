/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-gazette.h"

#include <glib/gi18n-lib.h>

#include "muster-gazette-groups.h"
#include "muster-society-text.h"

/* The society column. */

typedef enum {
  PART_CLUB_WEEKS,
  PART_LADIES,
  PART_TOWN,
  PART_ELECTIONS,
  PART_TRADE,
  N_PARTS,
} Part;

static Part
get_part (const MusterEvent *event)
{
  if (muster_gazette_is_of_club_week (event))
    return PART_CLUB_WEEKS;

  switch (event->kind) {
  case MUSTER_EVENT_LADY_WON:
  case MUSTER_EVENT_LADY_LEFT:
  case MUSTER_EVENT_LADY_DISMISSED:
  case MUSTER_EVENT_SUIT_INTERRUPTED:
  case MUSTER_EVENT_SUIT_PRESSED:
  case MUSTER_EVENT_SUIT_WITHDRAWN:
  case MUSTER_EVENT_SUIT_DISCOVERED:
    return PART_LADIES;
  case MUSTER_EVENT_CLUB_JOINED:
  case MUSTER_EVENT_CLUB_LEFT:
  case MUSTER_EVENT_CLUB_LOST:
    return PART_ELECTIONS;
  case MUSTER_EVENT_TRADE_ROSE:
  case MUSTER_EVENT_TRADE_FELL:
  case MUSTER_EVENT_TRADE_HELD:
  case MUSTER_EVENT_COMMERCE_AIDED:
  case MUSTER_EVENT_COMMERCE_TAXED:
    return PART_TRADE;
  default:
    return PART_TOWN;
  }
}

/* Takes the first of @events, and all the others about the same lady. */
static GPtrArray *
take_story (GPtrArray *events)
{
  const char *lady = ((const MusterEvent *) events->pdata[0])->record;
  GPtrArray *story = g_ptr_array_new ();

  for (guint i = 0; i < events->len;) {
    if (muster_same (((const MusterEvent *) events->pdata[i])->record, lady))
      g_ptr_array_add (story, g_ptr_array_remove_index (events, i));
    else
      i++;
  }

  return story;
}

/* A lady of whom there is more than one thing to tell has a paragraph, in the order of the weeks.
 */
static void
write_ladies (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) notices = g_ptr_array_new ();

  while (events->len > 0) {
    g_autoptr (GPtrArray) story = take_story (events);

    if (story->len > 1)
      muster_gazette_write_groups (self, story);
    else
      g_ptr_array_add (notices, story->pdata[0]);
  }

  muster_gazette_write_groups (self, notices);
}

static const struct {
  const char *title;
  void (*write) (MusterReport *report, GPtrArray *events);
} parts[N_PARTS] = {
  [PART_CLUB_WEEKS] = { NULL, muster_gazette_write_clubs },
  [PART_LADIES] = { N_ ("Affairs of the Heart"), write_ladies },
  [PART_TOWN] = { N_ ("About Town"), muster_gazette_write_groups },
  [PART_ELECTIONS] = { N_ ("The Clubs’ Books"), muster_gazette_write_groups },
  [PART_TRADE] = { N_ ("The Year’s Investments"), muster_gazette_write_groups },
};

void
muster_gazette_write_society (MusterReport *self, GPtrArray *events)
{
  for (Part part = 0; part < N_PARTS; part++) {
    g_autoptr (GPtrArray) news = g_ptr_array_new ();

    MUSTER_FOR_EACH (MusterEvent, event, events) {
      if (get_part (event) == part)
        g_ptr_array_add (news, (gpointer) event);
    }

    if (news->len > 0 && parts[part].title != NULL)
      muster_report_add (self, MUSTER_BLOCK_SUBHEADING, _ (parts[part].title));
    parts[part].write (self, news);
  }
}

static int
compare_ladies (gconstpointer a, gconstpointer b)
{
  const MusterLady *first = *(const MusterLady *const *) a;
  const MusterLady *second = *(const MusterLady *const *) b;

  return first->sl != second->sl ? second->sl - first->sl
                                 : g_utf8_collate (first->name, second->name);
}

void
muster_gazette_write_ladies (MusterReport *self, GPtrArray *events)
{
  g_autoptr (GPtrArray) ladies = muster_game_list_current (self->game, &muster_lady_type);
  MusterBlock *table;

  if (ladies->len == 0 || !muster_report_shows_society (self))
    return;

  muster_report_add (self, MUSTER_BLOCK_HEADING, _ ("The Ladies of Paris"));
  table = muster_document_add_table (self->document,
                                     (MusterBlockColumn[]){ { _ ("Lady") },
                                                            { _ ("SL"), MUSTER_ALIGNMENT_END },
                                                            { _ ("Known to be") },
                                                            { _ ("Lover") },
                                                            { NULL } });

  g_ptr_array_sort (ladies, compare_ladies);
  MUSTER_FOR_EACH (MusterLady, lady, ladies) {
    const MusterSheet *lover = muster_sheet_lookup (self->game, lady->lover);
    g_autofree char *sl = g_strdup_printf ("%d", lady->sl);
    g_autofree char *charms = muster_report_dup_charms (lady);

    muster_block_add_row (table,
                          (const char *[]){ lady->name, sl, charms, lover ? lover->name : NULL });
  }
}
