/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-house-rules.h"
#include "muster-order-table.h"
#include "muster-terms.h"

/* An edit's new value, which the event holds as a saved game would spell it. */
static char *
dup_value (MusterGame *game, const MusterEvent *event)
{
  const MusterRecordType *type = event->who    ? &muster_sheet_type
                                 : event->unit ? &muster_unit_data_type
                                               : &muster_state_type;
  const MusterField *field = muster_record_type_find_field (type, event->what);

  if (event->text == NULL)
    return g_strdup (muster_term_get_label ("none"));
  if (field != NULL && field->refers_to != NULL)
    return muster_game_dup_name (game, muster_record_type_lookup (field->refers_to), event->text);
  if (field != NULL && (field->kind == MUSTER_FIELD_CHOICE || field->kind == MUSTER_FIELD_FLAG))
    return g_strdup (muster_term_get_label_or_word (event->text));

  return muster_text_excerpt (event->text);
}

static char *
dup_record (MusterGame *game, const MusterEvent *event)
{
  g_auto (GStrv) parts = g_strsplit (event->record ? event->record : "", ":", 2);

  return g_strv_length (parts) == 2
           ? muster_game_dup_name (game, muster_record_type_lookup (parts[0]), parts[1])
           : NULL;
}

/* Where an order and an event share an id, the topic tells which is meant. */
char *
muster_event_dup_quotation (MusterGame *game, const MusterEvent *event)
{
  const MusterOrderInfo *order = muster_order_info_lookup (event->quotes);
  MusterEvent quoted = *event;

  if (order != NULL && muster_event_get_topic (event) == MUSTER_TOPIC_ORDERS)
    return g_strdup (_ (order->title));

  quoted.kind = muster_event_kind_lookup (event->quotes);
  quoted.quotes = NULL;
  if (quoted.kind != MUSTER_N_EVENT_KINDS)
    return muster_event_dup_text (game, &quoted);

  return g_strdup (event->text ? event->text : muster_term_get_label ("unnamed-edit"));
}

static char *
dup_member (MusterGame *game, const MusterEvent *event, const char *name)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_event_type, name);

  if (g_str_equal (name, "cell"))
    return muster_house_rules_dup_place (game, event->what);
  if (g_str_equal (name, "record"))
    return dup_record (game, event);
  if (g_str_equal (name, "quotes"))
    return muster_event_dup_quotation (game, event);
  if (field == NULL)
    return g_str_equal (name, "value") ? dup_value (game, event) : NULL;

  /* The sentence says whether money is gained or paid. */
  if (field->kind == MUSTER_FIELD_NUMBER)
    return g_strdup_printf ("%d", g_str_equal (name, "number")
                                    ? event->number
                                    : ABS (muster_field_get_int (field, event)));
  if (!muster_field_is_string (field))
    return NULL;

  if (field->refers_to != NULL)
    return muster_game_dup_name (game, muster_record_type_lookup (field->refers_to),
                                 muster_field_get_string (field, event));
  if (field->kind == MUSTER_FIELD_WORD)
    return g_strdup (muster_term_get_label_or_word (muster_field_get_string (field, event)));

  return g_strdup (muster_field_get_string (field, event));
}

guint
muster_event_get_wording (const MusterEvent *event)
{
  /* A second of its kind in a man's month reads differently from the first. */
  return g_str_hash (muster_event_get_subject (event)) / 7 + (guint) event->month +
         (event->which != NULL);
}

static const char *
translate_wording (const MusterEvent *event, guint number)
{
  const MusterEventInfo *info = muster_event_kind_get_info (event->kind);
  const MusterWording *wordings = info->wordings;
  const MusterWording *wording;
  guint n_wordings = 1;

  while (n_wordings < MUSTER_MAX_WORDINGS && wordings[n_wordings].singular != NULL)
    n_wordings++;

  wording = event->occasion == MUSTER_OCCASION_SET_UP && info->in_set_up.singular != NULL
              ? &info->in_set_up
              : &wordings[number % n_wordings];
  if (wording->plural == NULL)
    return _ (wording->singular);

  return g_dngettext (GETTEXT_PACKAGE, wording->singular, wording->plural,
                      ABS (strstr (wording->plural, "{number}") ? event->number : event->crowns));
}

char *
muster_event_dup_text (MusterGame *game, const MusterEvent *event)
{
  return muster_event_dup_wording (game, event, muster_event_get_wording (event));
}

char *
muster_event_dup_wording (MusterGame *game, const MusterEvent *event, guint number)
{
  return muster_event_expand (game, event, translate_wording (event, number));
}

char *
muster_event_expand (MusterGame *game, const MusterEvent *event, const char *wording)
{
  const char *rest = wording;
  GString *text = g_string_new (NULL);
  const char *open, *close;

  while ((open = strchr (rest, '{')) != NULL && (close = strchr (open, '}')) != NULL) {
    g_autofree char *name = g_strndup (open + 1, close - open - 1);
    g_autofree char *value = dup_member (game, event, name);

    g_string_append_len (text, rest, open - rest);
    g_string_append (text, value ? value : "?");
    rest = close + 1;
  }

  return g_string_free (g_string_append (text, rest), FALSE);
}
