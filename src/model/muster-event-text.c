/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event-text.h"

#include <glib/gi18n-lib.h>

#include "muster-army.h"
#include "muster-glossary.h"
#include "muster-house-rules.h"

static char *
dup_character (MusterGame *game, const char *id)
{
  const MusterSheet *man = muster_sheet_lookup (game, id);

  return g_strdup (man ? man->name : id);
}

static char *
dup_unit (MusterGame *game, const char *id)
{
  const MusterUnitData *unit = muster_army_lookup (game, id);

  return unit ? muster_army_dup_full_name (game, unit) : g_strdup (id);
}

static char *
dup_post (MusterGame *game, const char *id)
{
  const MusterPost *post = muster_post_lookup (game, id);

  return post ? muster_post_dup_title (game, post) : g_strdup (id);
}

/* An edit's new value, which the event holds as a saved game would spell it. */
static char *
dup_value (MusterGame *game, const MusterEvent *event)
{
  const MusterRecordType *type = event->who    ? &muster_sheet_type
                                 : event->unit ? &muster_unit_data_type
                                               : &muster_state_type;
  const MusterField *field = muster_record_type_lookup_field (type, event->what);

  if (event->text == NULL)
    return g_strdup (muster_term_get_label ("none"));
  if (field != NULL && muster_same (field->refers_to, "unit"))
    return dup_unit (game, event->text);
  if (field != NULL && muster_same (field->refers_to, "post"))
    return dup_post (game, event->text);
  if (field != NULL && (field->kind == MUSTER_FIELD_CHOICE || field->kind == MUSTER_FIELD_FLAG))
    return g_strdup (muster_term_get_label (event->text));

  return muster_text_excerpt (event->text);
}

static char *
dup_member (MusterGame *game, const MusterEvent *event, const char *name)
{
  const MusterField *field = muster_record_type_lookup_field (&muster_event_type, name);

  if (g_str_equal (name, "cell"))
    return muster_house_rules_dup_place (game, event->what);
  if (field == NULL)
    return g_str_equal (name, "value") ? dup_value (game, event) : NULL;

  /* The sentence says whether money is gained or paid. */
  if (field->kind == MUSTER_FIELD_NUMBER)
    return g_strdup_printf ("%d", g_str_equal (name, "number")
                                    ? event->number
                                    : ABS (muster_field_get_int (field, event)));
  if (!muster_field_is_string (field))
    return NULL;

  if (muster_same (field->refers_to, "character"))
    return dup_character (game, muster_field_get_string (field, event));
  if (muster_same (field->refers_to, "unit"))
    return dup_unit (game, muster_field_get_string (field, event));
  if (muster_same (field->refers_to, "post"))
    return dup_post (game, muster_field_get_string (field, event));
  if (field->kind == MUSTER_FIELD_WORD)
    return g_strdup (muster_term_get_label (muster_field_get_string (field, event)));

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
  const MusterWording *wordings = muster_event_kind_get_info (event->kind)->wordings;
  const MusterWording *wording;
  guint n_wordings = 1;

  while (n_wordings < MUSTER_MAX_WORDINGS && wordings[n_wordings].singular != NULL)
    n_wordings++;

  wording = &wordings[number % n_wordings];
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
  const char *rest = translate_wording (event, number);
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
