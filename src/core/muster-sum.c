/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-sum.h"

#include "muster-limits.h"
#include "muster-text.h"

/* Keeps the total of a parsed sum from overflowing. */
#define MAX_PART (MUSTER_MAX_AMOUNT / MUSTER_MAX_PARTS)

void
muster_sum_add (MusterSum *self, const char *term, int value)
{
  g_return_if_fail (self->n_parts < MUSTER_MAX_PARTS);

  if (value != 0 || self->n_parts == 0)
    self->parts[self->n_parts++] = (MusterPart){ term, value };
}

void
muster_sum_clamp (MusterSum *self, const char *term, int low, int high)
{
  int total = muster_sum_get_total (self);

  muster_sum_add (self, term, CLAMP (total, low, high) - total);
}

int
muster_sum_get_total (const MusterSum *self)
{
  int total = 0;

  for (int i = 0; i < self->n_parts; i++)
    total += self->parts[i].value;

  return total;
}

void
muster_bands_add (MusterBands *self, int from, const char *outcome)
{
  g_return_if_fail (self->n_bands < MUSTER_MAX_PARTS);

  if (self->n_bands == 0 || !muster_same (self->bands[self->n_bands - 1].term, outcome))
    self->bands[self->n_bands++] = (MusterPart){ outcome, from };
}

MusterBands
muster_bands_for_target (int needed, const char *failure, const char *success)
{
  return (MusterBands){ 2, { { failure, 0 }, { success, needed } } };
}

const char *
muster_bands_get_outcome (const MusterBands *self, int total)
{
  for (int i = self->n_bands - 1; i > 0; i--)
    if (total >= self->bands[i].value)
      return self->bands[i].term;

  return self->n_bands > 0 ? self->bands[0].term : NULL;
}

gboolean
muster_bands_get_range (const MusterBands *self,
                        int index,
                        int n_dice,
                        int sides,
                        int *low,
                        int *high)
{
  *low = index > 0 ? MAX (self->bands[index].value, n_dice) : n_dice;
  *high = n_dice * sides;
  for (int i = index + 1; i < self->n_bands; i++)
    *high = MIN (*high, self->bands[i].value - 1);

  return *low <= *high;
}

static char *
format_parts (const MusterPart *parts, int n_parts, gboolean first_is_bare)
{
  GString *text = g_string_sized_new (80);

  for (int i = 0; i < n_parts; i++) {
    char value[16];

    if (i > 0)
      g_string_append_c (text, ' ');
    g_string_append (text, parts[i].term);
    if (i > 0 || !first_is_bare) {
      g_snprintf (value, sizeof value, "=%d", parts[i].value);
      g_string_append (text, value);
    }
  }

  return g_string_free (text, FALSE);
}

char *
muster_sum_to_string (const MusterSum *self)
{
  return format_parts (self->parts, self->n_parts, FALSE);
}

char *
muster_bands_to_string (const MusterBands *self)
{
  return format_parts (self->bands, self->n_bands, TRUE);
}

static GStrv
parse_parts (MusterPart *parts, int *n_parts, const char *text)
{
  GStrv words = muster_words_split (text);

  *n_parts = 0;
  for (int i = 0; words[i] != NULL && *n_parts < MUSTER_MAX_PARTS; i++) {
    char *equals = strchr (words[i], '=');
    int value = 0;

    if (equals != NULL)
      *equals = '\0';
    if (equals == NULL || muster_text_parse_int (equals + 1, &value))
      parts[(*n_parts)++] = (MusterPart){ words[i], CLAMP (value, -MAX_PART, MAX_PART) };
  }

  return words;
}

GStrv
muster_sum_parse (MusterSum *self, const char *text)
{
  return parse_parts (self->parts, &self->n_parts, text);
}

GStrv
muster_bands_parse (MusterBands *self, const char *text)
{
  return parse_parts (self->bands, &self->n_bands, text);
}
