/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-record.h"

#include <glib/gi18n-lib.h>

#include "muster-error-private.h"
#include "muster-month.h"
#include "muster-text.h"

#define INT_OF(field, record) G_STRUCT_MEMBER (int, record, (field)->offset)
#define STRING_OF(field, record) G_STRUCT_MEMBER (const char *, record, (field)->offset)

const MusterField *
muster_record_type_lookup_field (const MusterRecordType *type, const char *name)
{
  for (guint i = 0; i < type->n_fields; i++)
    if (muster_same (type->fields[i].name, name))
      return &type->fields[i];

  return NULL;
}

int
muster_choice_lookup (const char *const *choices, const char *word)
{
  for (int i = 0; choices[i] != NULL; i++)
    if (muster_same (choices[i], word))
      return i;

  return -1;
}

gboolean
muster_field_is_default (const MusterField *field, gconstpointer record)
{
  return muster_field_is_string (field) ? STRING_OF (field, record) == NULL
                                        : INT_OF (field, record) == 0;
}

gboolean
muster_field_equal (const MusterField *field, gconstpointer a, gconstpointer b)
{
  if (muster_field_is_string (field))
    return muster_same (STRING_OF (field, a), STRING_OF (field, b));

  return INT_OF (field, a) == INT_OF (field, b);
}

void
muster_field_copy (const MusterField *field, gpointer to, gconstpointer from)
{
  if (muster_field_is_string (field))
    STRING_OF (field, to) = STRING_OF (field, from);
  else
    INT_OF (field, to) = INT_OF (field, from);
}

const char *
muster_field_format (const MusterField *field, gconstpointer record, MusterFieldScratch *scratch)
{
  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    g_snprintf (scratch->text, sizeof scratch->text, "%d", INT_OF (field, record));
    return scratch->text;
  case MUSTER_FIELD_FLAG:
    return INT_OF (field, record) ? "true" : "false";
  case MUSTER_FIELD_CHOICE:
    return field->choices[INT_OF (field, record)];
  case MUSTER_FIELD_MONTH:
    if (INT_OF (field, record) == MUSTER_MONTH_NONE)
      return "";
    g_strlcpy (scratch->text, muster_month_get_code (INT_OF (field, record)).text,
               sizeof scratch->text);
    return scratch->text;
  default:
    return STRING_OF (field, record) ? STRING_OF (field, record) : "";
  }
}

static gboolean
refuse_value (const MusterField *field, const char *text, GError **error)
{
  g_autofree char *value = muster_text_excerpt (text);

  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%1$s” must be a whole number from %2$d to %3$d, not “%4$s”"),
                        field->name, field->min, field->max, value);
  case MUSTER_FIELD_MONTH:
    return muster_fail (error, MUSTER_ERROR_INVALID,
                        _ ("“%1$s” must be a month such as 1630-03, not “%2$s”"), field->name,
                        value);
  default:
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%1$s” cannot be “%2$s”"), field->name,
                        value);
  }
}

static gboolean
check_length (const MusterField *field, const char *text, GError **error)
{
  if (strlen (text) <= MUSTER_MAX_TEXT_BYTES)
    return TRUE;

  return muster_fail (error, MUSTER_ERROR_LIMIT,
                      _ ("“%s” is longer than the limit of 1 MB for one text"), field->name);
}

static gboolean
parse_int (const MusterField *field, const char *text, int *value)
{
  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    return muster_text_parse_int (text, value) && *value >= field->min && *value <= field->max;
  case MUSTER_FIELD_FLAG:
    *value = g_str_equal (text, "true");
    return *value || g_str_equal (text, "false");
  case MUSTER_FIELD_CHOICE:
    *value = muster_choice_lookup (field->choices, text);
    return *value >= 0;
  default:
    *value = MUSTER_MONTH_NONE;
    return *text == '\0' || muster_month_parse (text, value);
  }
}

gboolean
muster_field_parse (const MusterField *field,
                    gpointer record,
                    const char *text,
                    MusterPool *pool,
                    GError **error)
{
  int value;

  if (muster_field_is_string (field)) {
    if (!check_length (field, text, error))
      return FALSE;
    STRING_OF (field, record) = muster_pool_intern (pool, text);
    return TRUE;
  }

  if (!parse_int (field, text, &value))
    return refuse_value (field, text, error);

  INT_OF (field, record) = value;

  return TRUE;
}

gboolean
muster_field_check (const MusterField *field, gconstpointer record, GError **error)
{
  gboolean needed = (field->flags & MUSTER_FIELD_REQUIRED) ||
                    (field->kind == MUSTER_FIELD_NUMBER && field->min > 0);

  if (needed && muster_field_is_default (field, record))
    return muster_fail (error, MUSTER_ERROR_INVALID, _ ("“%s” needs a value"), field->name);

  return TRUE;
}

gboolean
muster_record_is_blank (gconstpointer record)
{
  const MusterRecordType *type = ((const MusterRecord *) record)->type;

  for (guint i = 0; i < type->n_fields; i++)
    if (!muster_field_is_default (&type->fields[i], record))
      return FALSE;

  return TRUE;
}

gboolean
muster_record_equal (gconstpointer a, gconstpointer b)
{
  const MusterRecordType *type = ((const MusterRecord *) a)->type;

  for (guint i = 0; i < type->n_fields; i++)
    if (!muster_field_equal (&type->fields[i], a, b))
      return FALSE;

  return TRUE;
}

static gsize
weigh_text (const char *text)
{
  gsize size = strcspn (text, MUSTER_ESCAPED_CHARACTERS);

  for (const char *p = text + size; *p != '\0'; p++)
    size += muster_text_get_escape (*p) ? strlen (muster_text_get_escape (*p)) : 1;

  return size;
}

static gsize
weigh_value (const MusterField *field, gconstpointer record)
{
  gsize size = 0;

  switch (field->kind) {
  case MUSTER_FIELD_NUMBER:
    for (int rest = INT_OF (field, record); rest != 0; rest /= 10)
      size++;
    return size + (INT_OF (field, record) < 0);
  case MUSTER_FIELD_FLAG:
    return strlen ("true");
  case MUSTER_FIELD_MONTH:
    return strlen ("1630-03");
  case MUSTER_FIELD_CHOICE:
    return strlen (field->choices[INT_OF (field, record)]);
  default:
    return weigh_text (STRING_OF (field, record));
  }
}

gint64
muster_record_weigh (gconstpointer record, gconstpointer other)
{
  const MusterRecord *head = record;
  gsize size;

  if (head == NULL)
    return 0;

  size = strlen (head->type->name) + strlen ("   </>\n");
  if (head->id != NULL)
    size += strlen (" id=\"\"") + weigh_text (head->id);

  for (guint i = 0; i < head->type->n_fields; i++) {
    const MusterField *field = &head->type->fields[i];

    if ((!muster_field_is_default (field, record) || muster_field_is_kind (field)) &&
        (other == NULL || !muster_field_equal (field, record, other)))
      size += strlen (field->name) + strlen (" =\"\"") + weigh_value (field, record);
  }

  return (gint64) size;
}

static gboolean
settle_string (const MusterField *field, gpointer record, MusterPool *pool, GError **error)
{
  const char *text = STRING_OF (field, record);
  g_autofree char *clean = NULL;

  if (field->kind == MUSTER_FIELD_TEXT && !muster_text_is_clean (text))
    text = clean = muster_text_clean (text);

  return muster_field_parse (field, record, text, pool, error);
}

gboolean
muster_record_settle (gpointer record, gconstpointer previous, MusterPool *pool, GError **error)
{
  const MusterRecordType *type = ((MusterRecord *) record)->type;

  for (guint i = 0; i < type->n_fields; i++) {
    const MusterField *field = &type->fields[i];

    if (field->kind == MUSTER_FIELD_NUMBER) {
      INT_OF (field, record) = CLAMP (INT_OF (field, record), field->min, field->max);
    } else if (field->kind == MUSTER_FIELD_FLAG) {
      INT_OF (field, record) = INT_OF (field, record) != 0;
    } else if (field->kind == MUSTER_FIELD_MONTH) {
      INT_OF (field, record) = MIN (INT_OF (field, record), MUSTER_MONTH_LAST);
    } else if (muster_field_is_string (field) && STRING_OF (field, record) != NULL) {
      gboolean settled = previous && STRING_OF (field, previous) == STRING_OF (field, record);

      if (!settled && !settle_string (field, record, pool, error))
        return FALSE;
    }

    if (field->flags & MUSTER_FIELD_REQUIRED && !muster_field_check (field, record, error))
      return FALSE;
  }

  return TRUE;
}
