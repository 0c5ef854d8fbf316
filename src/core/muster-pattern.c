/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-pattern.h"

const GRegex *
muster_pattern_get (MusterPattern *self)
{
  if (g_once_init_enter (&self->regex))
    g_once_init_leave (&self->regex, g_regex_new (self->source, G_REGEX_CASELESS, 0, NULL));

  return self->regex;
}

gboolean
muster_pattern_matches (MusterPattern *self, const char *text)
{
  return text != NULL && g_regex_match (muster_pattern_get (self), text, 0, NULL);
}

int
muster_pattern_find (MusterPattern *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int start = -1;

  if (text != NULL && g_regex_match (muster_pattern_get (self), text, 0, &match))
    g_match_info_fetch_pos (match, 0, &start, NULL);

  return start;
}

char *
muster_pattern_dup_group (MusterPattern *self, const char *text, int group)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (text == NULL || !g_regex_match (muster_pattern_get (self), text, 0, &match))
    return NULL;

  return g_match_info_fetch (match, group);
}
