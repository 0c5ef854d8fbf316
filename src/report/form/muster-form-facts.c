/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include <glib/gi18n-lib.h>

#include "muster-address.h"
#include "muster-affairs.h"
#include "muster-duty.h"
#include "muster-headings.h"
#include "muster-outlook.h"
#include "muster-publishing.h"
#include "muster-society-text.h"
#include "muster-terms.h"

/* All that a form says beside its offers. What it tells of a man is in his private report too. */

static void
add_pair (JsonArray *sheet, const char *label, const char *value)
{
  if (value != NULL) {
    JsonObject *pair = muster_form_append_object (sheet);

    muster_form_set_text (pair, "label", label);
    muster_form_set_text (pair, "value", value);
  }
}

static void
add_sheet (MusterForm *self)
{
  MusterGame *game = self->writer->game;
  const MusterSheet *man = self->man;
  const MusterUnitData *regiment = muster_army_lookup (game, man->regiment);
  JsonArray *sheet = muster_form_add_array (self->data, "sheet");
  g_autofree char *rank = muster_sheet_dup_rank_label (man);
  g_autofree char *sl = g_strdup_printf ("%d", man->sl);
  g_autofree char *cash = muster_report_dup_crowns (man->cash);

  add_pair (sheet, muster_term_get_label ("sl"), sl);
  add_pair (sheet, muster_term_get_label ("cash"), cash);
  add_pair (sheet, _ ("Rank"), rank);
  add_pair (sheet, _ ("Regiment"), regiment ? regiment->name : NULL);
  if (muster_society_is_on (game)) {
    add_pair (sheet, muster_term_get_label ("club"),
              muster_report_get_name (muster_club_of (game, man)));
    add_pair (sheet, _ ("Mistress"), muster_report_get_name (muster_lady_of (game, man)));
  }
}

/* The items that @write would add to his report of last month. */
static GPtrArray *
list_items (const MusterForm *self, void (*write) (MusterReport *report))
{
  MusterGame *game = self->writer->game;
  g_autoptr (MusterDocument) document = muster_document_new (NULL, NULL, NULL, NULL);
  MusterReport report = { muster_report_lookup_kind ("player"), game, document,
                          muster_game_get_month (game) - 1, self->man };
  g_autoptr (GPtrArray) events = muster_report_list_readable (&report);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_free);

  report.events = events;
  write (&report);
  MUSTER_FOR_EACH (MusterBlock, block, document->blocks) {
    if (block->kind == MUSTER_BLOCK_ITEM)
      g_ptr_array_add (items, muster_block_dup_text (block));
  }

  return items;
}

static void
add_affair (MusterForm *self, JsonObject *json, const MusterAffair *affair, const char *text)
{
  int side = muster_same (affair->men[1], self->man->id);
  JsonArray *replies = muster_form_add_array (json, "replies");

  muster_form_set_text (json, "text", text);
  muster_form_set_text (json, "who", affair->men[!side]);

  if (!muster_affair_awaits_challenge (affair)) {
    if (side == 1)
      json_array_add_string_element (replies, "accept-challenge");
    json_array_add_string_element (replies, "refuse-challenge");
  } else if (side == 0 || affair->stage == MUSTER_AFFAIR_MEETING) {
    json_array_add_string_element (replies, "challenge");
  }
}

/* The outlook opens with his affairs, which the form puts beside the orders that answer them. */
static void
add_outlook (MusterForm *self)
{
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (self->writer->game, self->man);
  g_autoptr (GPtrArray) of_affairs = list_items (self, muster_outlook_add_affairs);
  g_autoptr (GPtrArray) items = list_items (self, muster_report_add_outlook);
  JsonArray *open = muster_form_add_array (self->data, "affairs");
  JsonArray *outlook = muster_form_add_array (self->data, "outlook");

  for (guint i = 0; i < affairs->len; i++)
    add_affair (self, muster_form_append_object (open), affairs->pdata[i], of_affairs->pdata[i]);
  for (guint i = of_affairs->len; i < items->len; i++)
    json_array_add_string_element (outlook, items->pdata[i]);
}

static void
add_earlier_order (JsonObject *json, const MusterOrder *order)
{
  const MusterOrderInfo *info = muster_order_kind_get_info (order->kind);
  JsonArray *values = muster_form_add_array (json, "values");

  muster_form_set_text (json, "id", info->id);
  muster_form_set_text (json, "section", muster_form_get_section_id (info->section));
  json_object_set_int_member (json, "week", order->week);
  json_object_set_boolean_member (json, "negated", order->negated);

  for (int i = 0; i < muster_order_info_count_arguments (info); i++) {
    const MusterArgument *argument = &info->arguments[i];
    const MusterField *field = muster_argument_get_field (argument);
    MusterFieldScratch scratch;

    json_array_add_string_element (values,
                                   argument->optional && muster_field_is_default (field, order)
                                     ? ""
                                     : muster_field_format (field, order, &scratch));
  }
}

static void
add_last_month (MusterForm *self)
{
  MusterGame *game = self->writer->game;
  g_autoptr (GPtrArray) orders = muster_dispatch_list_orders (
    game, muster_dispatch_lookup_sent (game, self->man, MUSTER_SCOPE_MONTH,
                                       muster_game_get_month (game) - 1));
  JsonArray *last = muster_form_add_array (self->data, "last");

  /* A form has no place for a proviso, and the order must not return without it. */
  MUSTER_FOR_EACH (MusterOrder, order, orders) {
    if (order->proviso == NULL)
      add_earlier_order (muster_form_append_object (last), order);
  }
}

static char *
dup_duty (MusterGame *game, const MusterSheet *man)
{
  int weeks = muster_duty_count_owed (game, man);

  return weeks > 0
           ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "He owes %d week of barracks duty.",
                                           "He owes %d weeks of barracks duty.", weeks),
                              weeks)
           : NULL;
}

/* A section that may come to nothing is folded, since he may yet march or come home. */
static void
add_section (MusterForm *self, JsonArray *sections, MusterOrderSection section)
{
  MusterGame *game = self->writer->game;
  const MusterSheet *man = self->man;
  g_autofree char *warning = man ? muster_order_section_dup_warning (section, game, man) : NULL;
  JsonObject *json;

  if (warning != NULL && man->fate == MUSTER_FATE_CAPTIVE)
    return;

  json = muster_form_append_object (sections);
  muster_form_set_text (json, "id", muster_form_get_section_id (section));
  muster_form_set_text (json, "title", muster_order_section_get_title (section));
  muster_form_set_text (json, "heading", muster_order_section_get_heading (section));
  muster_form_set_text (json, "note", warning);
  json_object_set_boolean_member (json, "isFolded",
                                  man ? warning != NULL : section > MUSTER_SECTION_WEEK);
  if (man != NULL && warning == NULL && section == MUSTER_SECTION_WEEK)
    muster_form_take_text (json, "note", dup_duty (game, man));
}

/* The reader's own words, which are English in every locale. */
static void
add_layout (MusterForm *self)
{
  JsonObject *layout = json_object_new ();

  json_object_set_object_member (self->data, "layout", layout);
  muster_form_set_text (layout, "character", muster_heading_get_text (MUSTER_HEADING_CHARACTER, 0));
  muster_form_set_text (layout, "month", muster_heading_get_text (MUSTER_HEADING_MONTH, 0));
  muster_form_set_text (layout, "press", muster_heading_get_text (MUSTER_HEADING_PRESS, 0));
  muster_form_set_text (layout, "notes", muster_heading_get_text (MUSTER_HEADING_NOTES, 0));
  muster_form_take_text (
    layout, "date", muster_game_names_spell_month (muster_game_get_month (self->writer->game)));
  json_object_set_int_member (layout, "weeks", MUSTER_N_WEEKS);
  json_object_set_int_member (layout, "mostOrders", MUSTER_MAX_ORDERS);
}

void
muster_form_add_facts (MusterForm *self)
{
  MusterGame *game = self->writer->game;
  MusterMonth month = muster_game_get_month (game);
  JsonArray *sections = muster_form_add_array (self->data, "sections");
  g_auto (GStrv) addresses = muster_addresses_split (muster_publishing_get (game)->address);

  muster_form_set_text (self->data, "game", muster_game_get_state (game)->name);
  muster_form_take_text (
    self->data, "deadline",
    muster_report_dup_deadline (&(MusterReport){ .game = game, .month = month - 1 }));
  add_layout (self);
  for (MusterOrderSection section = 0; section < MUSTER_N_SECTIONS; section++)
    add_section (self, sections, section);

  if (self->man == NULL) {
    json_object_set_array_member (self->data, "men", muster_form_list_men (self));
    return;
  }

  /* No address is ever on the site, the GM's included. */
  muster_form_set_text (self->data, "address", addresses[0]);
  muster_form_set_text (self->data, "who", self->man->id);
  add_sheet (self);
  add_outlook (self);
  add_last_month (self);
}
