/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-mail-private.h"

/* No standard says how to forward inline, so these are the habits of the common mailers. */
#define FORWARD_MARK                                                                        \
  "^(> ?)?[- ]*(forwarded message( from .*?)?|begin forwarded message|message transféré|" \
  "début du message (réexpédié|transféré)|weitergeleitete nachricht)[-: ]*$"
/* Outlook opens a reply's quotation in the same way, so this needs the subject's word for it. */
#define OUTLOOK_MARK \
  "^(-+ ?(original message|message d.origine) ?-+|_{30,})$|^(?=(from|de) ?:.*\\n(sent|envoyé|date) ?:)"
#define FORWARD_SUBJECT "^(fwd?|tr|wg) ?:"

#define FIELD                                                                                     \
  "^\\*?(?:(from|de|von)|(subject|objet|sujet|betreff)|to|cc|à|pour|an|date|datum|sent|envoyé|" \
  "gesendet|reply-to|importance) ?:\\*?\\s*(.*)$"
#define ADDRESS "[^\\s<>\\[\\]():\",;]+@[^\\s<>\\[\\]():\",;]+"

static GMatchInfo *
lookup_match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return text != NULL && g_regex_match (regex, text, 0, &match) ? g_steal_pointer (&match) : NULL;
}

static char *
dup_match (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = lookup_match (pattern, text);

  return match != NULL ? g_match_info_fetch (match, 0) : NULL;
}

/* Apple Mail quotes what it forwards. */
static void
unquote (GStrv lines)
{
  char **line = lines;

  while (*line != NULL && **line == '\0')
    line++;
  if (*line == NULL || **line != '>')
    return;

  for (; *line != NULL; line++) {
    gsize width = g_str_has_prefix (*line, "> ") ? 2 : **line == '>';

    memmove (*line, *line + width, strlen (*line + width) + 1);
  }
}

/* Returns the first line of the body. */
static char **
read_header (char **line, MusterMailPart *forwarded)
{
  while (*line != NULL && *g_strchomp (*line) == '\0')
    line++;

  for (; *line != NULL; line++) {
    g_autoptr (GMatchInfo) match = lookup_match (FIELD, *line);
    g_auto (GStrv) groups = match != NULL ? g_match_info_fetch_all (match) : NULL;

    if (groups == NULL)
      break;
    if (*groups[1] != '\0' && forwarded->from == NULL)
      forwarded->from = dup_match (ADDRESS, groups[3]);
    if (*groups[2] != '\0' && forwarded->subject == NULL)
      forwarded->subject = g_strdup (groups[3]);
  }

  while (*line != NULL && *g_strchomp (*line) == '\0')
    line++;

  return line;
}

gssize
muster_mail_find_forwarded (const char *text, const char *subject, MusterMailPart *forwarded)
{
  g_autoptr (GMatchInfo) is_forward = lookup_match (FORWARD_SUBJECT, subject);
  g_autoptr (GMatchInfo) mark = lookup_match (FORWARD_MARK, text);
  g_auto (GStrv) lines = NULL;
  int start, end;

  /* In a reply, a quoted mark belongs to the earlier mail. */
  if (mark != NULL && is_forward == NULL && g_match_info_fetch_pos (mark, 0, &start, NULL) &&
      text[start] == '>')
    return -1;

  if (mark == NULL && is_forward != NULL)
    mark = lookup_match (OUTLOOK_MARK, text);
  if (mark == NULL)
    return -1;

  g_match_info_fetch_pos (mark, 0, &start, &end);
  lines = g_strsplit (text + end, "\n", -1);
  unquote (lines);
  forwarded->text = g_strjoinv ("\n", read_header (lines, forwarded));

  return start;
}
