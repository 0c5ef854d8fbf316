/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-character-filter.h"

#include "muster-character.h"
#include "muster-query.h"
#include "muster-service.h"
#include "muster-society.h"

struct _MusterCharacterFilter {
  GObject parent_instance;

  MusterGame *game;
  GHashTable *folded;
  char *search;
  GStrv words;
  int status; /* a MusterStatus, or -1 for any */
  gboolean npcs;
  gboolean departed;
};

enum {
  PROP_SEARCH = 1,
  PROP_STATUS,
  PROP_NPCS,
  PROP_DEPARTED,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (MusterCharacterFilter, muster_character_filter, G_TYPE_OBJECT)

const char *
muster_character_filter_fold (MusterCharacterFilter *self, const char *text)
{
  char *folded;

  if (text == NULL)
    return "";

  folded = g_hash_table_lookup (self->folded, text);
  if (folded == NULL) {
    folded = muster_text_fold (text);
    g_hash_table_insert (self->folded, (gpointer) text, folded);
  }

  return folded;
}

static const char *
get_name_in_society (MusterGame *game, gconstpointer named)
{
  return named != NULL && muster_society_is_on (game) ? muster_named_get_name (named) : NULL;
}

static gboolean
is_described_by (MusterCharacterFilter *self, const MusterSheet *man, const char *word)
{
  const MusterUnitData *regiment = muster_army_lookup (self->game, man->regiment);
  /* An NPC's id is made from his first post, and would find him under the wrong regiment. */
  const char *texts[] = {
    man->name,
    man->is_npc ? NULL : man->id,
    man->player,
    man->regiment,
    regiment ? regiment->name : NULL,
    muster_rank_get_label (man->rank),
    man->mistress,
    get_name_in_society (self->game, muster_title_of (self->game, man)),
    get_name_in_society (self->game, muster_club_of (self->game, man)),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (strstr (muster_character_filter_fold (self, texts[i]), word) != NULL)
      return TRUE;

  return FALSE;
}

static gboolean
matches_search (MusterCharacterFilter *self, const MusterSheet *man)
{
  for (int i = 0; self->words != NULL && self->words[i] != NULL; i++)
    if (!is_described_by (self, man, self->words[i]))
      return FALSE;

  return TRUE;
}

static gboolean
matches_status (MusterCharacterFilter *self, const MusterSheet *man)
{
  return self->status < 0 || (int) muster_service_get_status (self->game, man) == self->status;
}

static GPtrArray *
list_passing (MusterGame *game, gconstpointer data)
{
  MusterCharacterFilter *self = (gpointer) data;
  g_autoptr (GPtrArray) everyone = muster_game_list (game, &muster_sheet_type, NULL);
  GPtrArray *men = g_ptr_array_new ();

  MUSTER_FOR_EACH (MusterSheet, man, everyone) {
    if ((self->npcs || !man->is_npc) && (self->departed || muster_sheet_is_active (man)) &&
        matches_status (self, man) && matches_search (self, man))
      g_ptr_array_add (men, (gpointer) man);
  }

  return men;
}

static void
set_search (MusterCharacterFilter *self, const char *search)
{
  g_autofree char *folded = muster_text_fold (search);

  g_free (self->search);
  g_strfreev (self->words);
  self->search = g_strdup (search);
  self->words = g_strsplit (folded, " ", -1);
}

static void
muster_character_filter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MusterCharacterFilter *self = MUSTER_CHARACTER_FILTER (object);

  switch (id) {
  case PROP_SEARCH:
    g_value_set_string (value, self->search ? self->search : "");
    break;
  case PROP_STATUS:
    g_value_set_string (value, self->status < 0 ? "" : muster_status_terms[self->status]);
    break;
  case PROP_NPCS:
    g_value_set_boolean (value, self->npcs);
    break;
  case PROP_DEPARTED:
    g_value_set_boolean (value, self->departed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_character_filter_set_property (GObject *object,
                                      guint id,
                                      const GValue *value,
                                      GParamSpec *pspec)
{
  MusterCharacterFilter *self = MUSTER_CHARACTER_FILTER (object);

  switch (id) {
  case PROP_SEARCH:
    set_search (self, g_value_get_string (value));
    break;
  case PROP_STATUS:
    self->status = muster_choice_lookup (muster_status_terms, g_value_get_string (value));
    break;
  case PROP_NPCS:
    self->npcs = g_value_get_boolean (value);
    break;
  case PROP_DEPARTED:
    self->departed = g_value_get_boolean (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
muster_character_filter_finalize (GObject *object)
{
  MusterCharacterFilter *self = MUSTER_CHARACTER_FILTER (object);

  g_hash_table_unref (self->folded);
  g_object_unref (self->game);
  g_free (self->search);
  g_strfreev (self->words);

  G_OBJECT_CLASS (muster_character_filter_parent_class)->finalize (object);
}

static void
muster_character_filter_class_init (MusterCharacterFilterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->finalize = muster_character_filter_finalize;
  object_class->get_property = muster_character_filter_get_property;
  object_class->set_property = muster_character_filter_set_property;

  properties[PROP_SEARCH] = g_param_spec_string ("search", NULL, NULL, "", flags);
  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, "", flags);
  properties[PROP_NPCS] = g_param_spec_boolean ("npcs", NULL, NULL, FALSE, flags);
  properties[PROP_DEPARTED] = g_param_spec_boolean ("departed", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
muster_character_filter_init (MusterCharacterFilter *self)
{
  self->folded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->status = -1;
}

MusterCharacterFilter *
muster_character_filter_new (MusterGame *game)
{
  MusterCharacterFilter *self = g_object_new (MUSTER_TYPE_CHARACTER_FILTER, NULL);

  self->game = g_object_ref (game);

  return self;
}

GListModel *
muster_character_filter_list (MusterCharacterFilter *self)
{
  GListModel *query = muster_query_new (self->game, MUSTER_TYPE_CHARACTER, list_passing, self);

  g_object_set_data_full (G_OBJECT (query), "filter", g_object_ref (self), g_object_unref);

  return query;
}

void
muster_character_filter_admit (MusterCharacterFilter *self, const MusterSheet *man)
{
  if (man->is_npc && !self->npcs)
    g_object_set (self, "npcs", TRUE, NULL);
  if (!muster_sheet_is_active (man) && !self->departed)
    g_object_set (self, "departed", TRUE, NULL);
  if (!matches_status (self, man))
    g_object_set (self, "status", "", NULL);
  if (!matches_search (self, man))
    g_object_set (self, "search", "", NULL);
}
