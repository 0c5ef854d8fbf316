/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include <glib/gi18n-lib.h>

MusterFormWriter *
muster_form_writer_new (MusterGame *game)
{
  MusterFormWriter *self = g_new0 (MusterFormWriter, 1);

  self->game = g_object_ref (game);
  self->masked = muster_form_mask_new (game);
  self->names = muster_game_names_new (game);
  self->candidates = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->choices = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, muster_form_choice_free);

  return self;
}

void
muster_form_writer_free (MusterFormWriter *self)
{
  for (int kind = 0; kind < MUSTER_N_ORDER_KINDS; kind++)
    g_clear_pointer (&self->wordings[kind], json_object_unref);
  g_hash_table_unref (self->candidates);
  g_hash_table_unref (self->choices);
  muster_game_names_free (self->names);
  muster_form_mask_free (self->masked);
  g_object_unref (self->game);
  g_free (self);
}

gboolean
muster_form_check (MusterGame *game, const MusterSheet *man, GError **error)
{
  MusterMonth month = muster_game_get_month (game);
  g_autofree char *label = muster_month_dup_label (month);

  if (man->is_npc || !muster_sheet_is_active (man))
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("%s has no order form, because no player gives him orders."), man->name);
  if (muster_journal_get_last_month_run (muster_game_get_journal (game)) >= month)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("There is no order form for %s, because it has begun to run."), label);

  return TRUE;
}

static char *
write_form (MusterFormWriter *writer, const MusterSheet *man, const MusterLink *links)
{
  g_autoptr (JsonObject) data = json_object_new ();
  MusterForm self = { writer, man, data };

  muster_form_add_facts (&self);
  muster_form_add_offers (&self);
  muster_form_add_strings (&self);

  return muster_form_dup_page (&self, links);
}

char *
muster_form_write (MusterFormWriter *self, const MusterSheet *man)
{
  return write_form (self, man, NULL);
}

char *
muster_form_write_general (MusterFormWriter *self, const MusterLink *links)
{
  return write_form (self, NULL, links);
}

const char *
muster_form_get_section_id (MusterOrderSection section)
{
  if (section == MUSTER_SECTION_WEEK)
    return "week";
  if (section == MUSTER_SECTION_CONDITION)
    return "condition";

  return section == MUSTER_SECTION_EXTRA ? "extra" : muster_order_section_get_heading (section);
}

JsonArray *
muster_form_add_array (JsonObject *object, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, name, array);

  return array;
}

JsonObject *
muster_form_append_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);

  return object;
}
