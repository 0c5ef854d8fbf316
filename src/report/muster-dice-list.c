/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dice-list.h"

#include <glib/gi18n-lib.h>

#include "muster-publishing.h"

#define MAGIC "muster-dice 1"
#define EVERYONE "everyone"
#define PLAYER "player:"

static void
clear_roll (gpointer data)
{
  MusterListedRoll *roll = data;

  g_free (roll->key);
  g_free (roll->fault);
  g_free (roll->claim);
}

static MusterDiceList *
create (void)
{
  MusterDiceList *self = g_new0 (MusterDiceList, 1);

  self->rolls = g_array_new (FALSE, FALSE, sizeof (MusterListedRoll));
  g_array_set_clear_func (self->rolls, clear_roll);

  return self;
}

void
muster_dice_list_free (MusterDiceList *self)
{
  g_free (self->audience);
  g_array_unref (self->rolls);
  g_free (self);
}

const char *
muster_dice_list_get_player (const MusterDiceList *self)
{
  return g_str_has_prefix (self->audience, PLAYER) ? self->audience + strlen (PLAYER) : NULL;
}

MusterSeed
muster_seed_get_promise (const MusterSeed *seed)
{
  g_autofree char *hex = g_compute_checksum_for_string (G_CHECKSUM_SHA256, seed->hex, -1);
  MusterSeed promise;

  g_strlcpy (promise.hex, hex, sizeof promise.hex);

  return promise;
}

gboolean
muster_seed_parse (MusterSeed *seed, const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);

  return g_strlcpy (seed->hex, lower, sizeof seed->hex) == sizeof seed->hex - 1 &&
         strspn (lower, "0123456789abcdef") == strlen (lower);
}

/* Takes @key. */
static void
add_roll (MusterDiceList *self, char *key, MusterThrow throw, gboolean is_overruled)
{
  MusterListedRoll roll = { key, throw, throw, is_overruled };

  muster_dice_throw (&self->seed, key, &roll.computed);
  g_array_append_val (self->rolls, roll);
}

gboolean
muster_listed_roll_matches (const MusterListedRoll *self)
{
  return memcmp (self->published.faces, self->computed.faces,
                 self->published.n_dice * sizeof (int)) == 0;
}

MusterDiceList *
muster_dice_list_new (MusterGame *game, MusterMonth month, const char *player)
{
  MusterAudience audience = player ? MUSTER_AUDIENCE_PLAYER : MUSTER_AUDIENCE_EVERYONE;
  g_autoptr (GPtrArray) events = NULL;
  MusterDiceList *self;
  MusterSeed next;

  if (!muster_publishing_get (game)->is_verifiable || month >= muster_game_get_month (game))
    return NULL;

  next = muster_game_get_seed (game, month + 1, audience, player);
  self = create ();
  self->month = month;
  self->audience = player ? g_strconcat (PLAYER, player, NULL) : g_strdup (EVERYONE);
  self->seed = muster_game_get_seed (game, month, audience, player);
  self->next = muster_seed_get_promise (&next);

  events = muster_results_list (game, month);
  MUSTER_FOR_EACH (MusterEvent, event, events) {
    if (muster_event_is_roll (event) && muster_event_get_audience (event) == audience &&
        muster_event_is_visible_to (event, player))
      add_roll (self, muster_event_dup_key (event), muster_event_get_throw (event),
                event->overruled);
  }

  return self;
}

char *
muster_dice_list_print (const MusterDiceList *self)
{
  GString *text = g_string_new (MAGIC "\n");

  g_string_append_printf (text, "month %s\naudience %s\nseed %s\nnext %s\n",
                          muster_month_get_code (self->month).text, self->audience, self->seed.hex,
                          self->next.hex);

  for (guint i = 0; i < self->rolls->len; i++) {
    const MusterListedRoll *roll = &g_array_index (self->rolls, MusterListedRoll, i);
    g_autofree char *faces = g_strdelimit (muster_throw_to_string (&roll->published), " ", '+');

    g_string_append_printf (text, "%s d%d %s %s\n", roll->is_overruled ? "overruled" : "roll",
                            roll->published.sides, faces, roll->key);
  }

  return g_string_free (text, FALSE);
}

static gboolean
parse_roll (MusterDiceList *self, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 4);
  MusterThrow throw;
  int sides;

  if (g_strv_length (words) < 4 ||
      !(g_str_equal (words[0], "roll") || g_str_equal (words[0], "overruled")) ||
      words[1][0] != 'd' || !muster_text_parse_int (words[1] + 1, &sides) || sides < 1 ||
      sides > MUSTER_MAX_SIDES || !muster_throw_parse (&throw, words[2], sides))
    return FALSE;

  add_roll (self, g_strdup (words[3]), throw, g_str_equal (words[0], "overruled"));

  return TRUE;
}

/* The lines that open a list, in their order, as a message describes them. */
static const char *const openings[] = {
  MAGIC, "month 1630-03", "audience everyone", "seed …", "next …",
};

static gboolean
parse_line (MusterDiceList *self, guint place, const char *line)
{
  const char *value = strchr (line, ' ');

  if (place >= G_N_ELEMENTS (openings))
    return parse_roll (self, line);
  if (value == NULL || strncmp (line, openings[place], value + 1 - line) != 0)
    return FALSE;

  value++;
  if (g_str_has_prefix (line, "month"))
    return muster_month_parse (value, &self->month);
  if (g_str_has_prefix (line, "seed"))
    return muster_seed_parse (&self->seed, value);
  if (g_str_has_prefix (line, "next"))
    return muster_seed_parse (&self->next, value);
  if (!g_str_has_prefix (line, "audience"))
    return g_str_equal (line, MAGIC);

  self->audience = g_strdup (value);

  return g_str_equal (value, EVERYONE) || (g_str_has_prefix (value, PLAYER) &&
                                           muster_sheet_check_id (value + strlen (PLAYER), NULL));
}

MusterDiceList *
muster_dice_list_parse (const char *text, const char *name, GError **error)
{
  MusterDiceList *self = create ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  guint place = 0;
  int n_read = 0;

  for (; lines[n_read] != NULL; n_read++) {
    if (*g_strstrip (lines[n_read]) == '\0')
      continue;
    if (!parse_line (self, place, lines[n_read]))
      break;
    place++;
  }

  if (lines[n_read] == NULL && place >= G_N_ELEMENTS (openings))
    return self;

  muster_dice_list_free (self);
  muster_fail (error, MUSTER_ERROR_INVALID,
               _ ("A list of dice should have a line such as “%s” here"),
               place < G_N_ELEMENTS (openings) ? openings[place] : "roll d6 3+4 AdT|death|");
  muster_error_locate (error, name, n_read + 1);

  return NULL;
}
