/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-privacy.h"

#include "muster-address.h"
#include "muster-pattern.h"

#define CONTACT                                                                          \
  MUSTER_ADDRESS_PATTERN "|https?://|\\bwww\\.|(?<!\\w)@\\w"                             \
                         "|(?<![\\d-])(?:\\d[ .()-]{0,2}){8}\\d|\\b\\d{3}[ .-]\\d{4}\\b" \
                         "|\\b(?-i:[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2})\\b"

#define STREET \
  "\\b\\d+\\w? (?-i:\\p{Lu})\\w+ (?:\\w+ )?(?:street|st|road|rd|avenue|ave|lane|terrace|drive|close|crescent)\\b"

#define ASIDE                                                                                   \
  "\\b(?:ooc|o\\.o\\.c|out[ -]of[ -](?:character|game)|g\\.?m|games? ?master|umpire|referee"    \
  "|p\\.? ?p?\\.? ?s|n\\.?b|btw|fyi|irl|lol|nmr|npcs?|real[ -](?:life|world)|off the record"    \
  "|(?:not|never|n[’']t) (?:be |meant )?(?:for |to |in )?(?:the )?"                           \
  "(?:print|publi|press|gazette)\\w*|keep (?:this|that|it) (?:quiet|out|private|secret|to)"     \
  "|anonymous\\w*|no(?:body|[ -]one) must know|please (?:run|print|publish|put|post|attribute)" \
  "|between (?:us|ourselves|you and (?:me|i))|your eyes only|end of (?:the )?press"             \
  "|e-?mail\\w*|inbox|(?:tele)?phone|mobile|tel|whatsapp|discord|paypal|deadline"               \
  "|(?:this|next|last) turn|my (?:character|orders)|sent from)\\b"                              \
  "|(?:^|[(\\[]) ?(?:private\\w*|secret\\w*|confidential\\w*|aside|note)\\b(?! (?-i:\\p{Lu}))|^\\(|\\(\\(|\\[|//|[:;]-?[)D]"

#define PERSONAL                                                                                    \
  "^\\W*(?:also|anyway|oh|ok|okay|oops|hi|hey|just|quick|sorry|apologies|hope|thanks?|actually"     \
  "|one (?:more|other|last)|by the way|incidentally|separately|that[’']?s (?:all|it)|ps)\\b|^\\(" \
  "|\\b(?:orders|turn|players?|character|game|rules?|dice|rolls?|rolled|sl|sps?|report|sheet"       \
  "|press|print\\w*|plan\\w*|secret\\w*|embezzl\\w*|betray\\w*|bluff\\w*|really|actually"           \
  "|holiday|vacation|hospital|dentist|work|kids|weekend|january|christmas|xmas|away"                \
  "|next (?:month|week|time)|(?:can|could|would|did|do) you|let me know|i (?:mean|intend|plan) to"  \
  "|i[’']?(?:m|ve)|i[’'](?:ll|d)|\\w+n[’']t|(?:he|we|it|that|they|you)[’'](?:s|ll|re|ve|d))\\b"

#define NAME_WORD \
  "(?:(?-i:[\\p{Lu}\\d])[\\w.'’]*+|(?:de|du|la|le|van|von|of|and|the|at|aka|x+)\\b|d['’]\\w++)"

int
muster_privacy_find (const char *text)
{
  static MusterPattern pattern = { ASIDE "|" CONTACT "|" STREET };

  return muster_pattern_find (&pattern, text);
}

gboolean
muster_privacy_has_contact (const char *text)
{
  static MusterPattern pattern = { CONTACT };

  return muster_pattern_matches (&pattern, text);
}

gboolean
muster_privacy_sounds_personal (const char *text)
{
  static MusterPattern pattern = { PERSONAL };

  return muster_pattern_matches (&pattern, text);
}

gboolean
muster_privacy_lacks_costume (const char *text)
{
  static MusterPattern speaker = { "\\b(?:i|me|my|we|us|our|you|your|je|ich)\\b|\\?" };
  static MusterPattern costume = {
    "\\b(?:paris\\w*|france|king|queen|majesty|cardinal|eminence|monsieur|messieurs|madame|sir"
    "|gentlem[ae]n|lad(?:y|ies)|colonel|major|captain|general|regiment\\w*|musket\\w*|guards?"
    "|fusiliers?|spani\\w+|spain|enemy|honou?r|glory|sword|steel|duel|crowns|shall|god|vive"
    "|battle|frontier|tavern|wine|horse)\\b"
  };

  return muster_pattern_matches (&speaker, text) && !muster_pattern_matches (&costume, text);
}

gboolean
muster_privacy_names (const char *text, const char *name)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("(?<!\\w)%s(?!\\w)", escaped);

  return g_regex_match_simple (pattern, text, 0, 0);
}

gboolean
muster_privacy_looks_like_name (const char *line)
{
  static MusterPattern pattern = { "^(?:[-–—~/] ?)*+(?:" NAME_WORD "(?:[ ,|/·&()-]++" NAME_WORD
                                   "){0,7}[.,)]?|\\pL++)$" };

  return muster_pattern_matches (&pattern, line);
}

gboolean
muster_privacy_looks_like_label (const char *line)
{
  static MusterPattern pattern = { "^(?:\\S++ ){0,7}\\S*:\\W*$|^(?:\\S++ ){0,3}\\S*:" };

  return muster_pattern_matches (&pattern, line);
}
