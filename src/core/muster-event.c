/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-event.h"

#include <glib/gi18n-lib.h>

#include "muster-terms.h"
#include "muster-text.h"

#define SAYS(text) \
  {                \
    text, NULL     \
  }
#define SAYS_N(singular, plural) \
  {                              \
    singular, plural             \
  }

#define ROLLS(n_dice, sides, ...) .roll = { n_dice, sides, { __VA_ARGS__ } }

static const MusterEventInfo kinds[] = {
#define MUSTER_EVENT(NAME, id, topic, audience, ...) \
  { id, MUSTER_TOPIC_##topic, MUSTER_AUDIENCE_##audience, __VA_ARGS__ },
#include "muster-all-events.h"
};

static const char *const kind_ids[] = {
#define MUSTER_EVENT(NAME, id, ...) id,
#include "muster-all-events.h"
  NULL,
};

static const char *const audiences[] = { "of-kind", "everyone", "player", "gm", NULL };
static const char *const occasions[] = { "play", "set-up", "amendment", NULL };

const char *const muster_topic_terms[] = {
  "topic-army",   "topic-war",    "topic-battle",     "topic-casualty",
  "topic-honour", "topic-career", "topic-discipline", "topic-duel",
  "topic-money",  "topic-life",   "topic-society",    "topic-orders",
  "topic-edit",   NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (muster_topic_terms) == MUSTER_N_TOPICS + 1);

static const MusterField fields[] = {
  MUSTER_FIELD (CHOICE, "kind", MusterEvent, kind, .choices = kind_ids),
  MUSTER_FIELD (CHOICE, "audience", MusterEvent, audience, .choices = audiences),
  MUSTER_FIELD (CHOICE, "occasion", MusterEvent, occasion, .choices = occasions),
  MUSTER_FIELD (MONTH, "month", MusterEvent, month),
  MUSTER_FIELD (WORD, "step", MusterEvent, step),
  MUSTER_FIELD (WORD, "who", MusterEvent, who, .refers_to = "character"),
  MUSTER_FIELD (WORD, "other", MusterEvent, other, .refers_to = "character"),
  MUSTER_FIELD (WORD, "unit", MusterEvent, unit, .refers_to = "unit"),
  MUSTER_FIELD (WORD, "other-unit", MusterEvent, other_unit, .refers_to = "unit"),
  MUSTER_FIELD (WORD, "post", MusterEvent, post, .refers_to = "post"),
  MUSTER_FIELD (WORD, "record", MusterEvent, record),
  MUSTER_FIELD (WORD, "orders", MusterEvent, orders),
  MUSTER_FIELD (WORD, "quotes", MusterEvent, quotes),
  MUSTER_FIELD (WORD, "rank", MusterEvent, rank),
  MUSTER_FIELD (WORD, "what", MusterEvent, what),
  MUSTER_FIELD (TEXT, "text", MusterEvent, text),
  MUSTER_FIELD (TEXT, "other-text", MusterEvent, other_text),
  MUSTER_FIELD (NUMBER, "number", MusterEvent, number, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (NUMBER, "crowns", MusterEvent, crowns, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (NUMBER, "sp", MusterEvent, sp, MUSTER_ANY_AMOUNT),
  MUSTER_FIELD (WORD, "which", MusterEvent, which),
  MUSTER_FIELD (NUMBER, "sides", MusterEvent, sides, .max = MUSTER_MAX_SIDES),
  MUSTER_FIELD (WORD, "dice", MusterEvent, dice),
  MUSTER_FIELD (WORD, "target", MusterEvent, target),
  MUSTER_FIELD (WORD, "bonus", MusterEvent, bonus),
  MUSTER_FIELD (WORD, "bands", MusterEvent, bands),
  MUSTER_FIELD (WORD, "choices", MusterEvent, choices),
  MUSTER_FIELD (WORD, "outcome", MusterEvent, outcome),
  MUSTER_FIELD (FLAG, "overruled", MusterEvent, overruled),
};

MUSTER_DEFINE_RECORD_TYPE (muster_event_type, "event", MusterEvent, fields);
MUSTER_DEFINE_RECORD_TYPE (muster_battle_event_type,
                           "battle-event",
                           MusterEvent,
                           fields,
                           .is_input = TRUE);
MUSTER_DEFINE_RECORD_TYPE (muster_earlier_event_type, "earlier-event", MusterEvent, fields);

const MusterEventInfo *
muster_event_kind_get_info (MusterEventKind kind)
{
  return &kinds[kind];
}

MusterEventKind
muster_event_kind_lookup (const char *id)
{
  int kind = muster_choice_lookup (kind_ids, id);

  return kind >= 0 ? (MusterEventKind) kind : MUSTER_N_EVENT_KINDS;
}

MusterEvent
muster_event_quote (MusterEventKind kind, const MusterEvent *quoted)
{
  return (MusterEvent){
    .kind = kind,
    .quotes = kinds[quoted->kind].id,
    .who = quoted->who,
    .other = quoted->other,
    .unit = quoted->unit,
    .other_unit = quoted->other_unit,
    .post = quoted->post,
    .record = quoted->record,
    .rank = quoted->rank,
    .what = quoted->what,
    .text = quoted->text,
    .other_text = quoted->other_text,
    .number = quoted->number,
  };
}

void
muster_event_check_terms (const MusterEvent *self)
{
  g_auto (GStrv) choices = self->choices ? muster_words_split (self->choices) : NULL;

  muster_term_check (self->rank);
  muster_term_check (self->what);
  muster_term_check (self->outcome);
  for (int i = 0; choices != NULL && choices[i] != NULL; i++)
    muster_term_check (choices[i]);
}

MusterAudience
muster_event_get_secrecy (const MusterEvent *self)
{
  return self->audience != MUSTER_AUDIENCE_OF_KIND ? self->audience : kinds[self->kind].audience;
}

MusterAudience
muster_event_get_audience (const MusterEvent *self)
{
  switch (self->occasion) {
  case MUSTER_OCCASION_SET_UP:
    return MUSTER_AUDIENCE_GM;
  case MUSTER_OCCASION_AMENDMENT:
    return MAX (muster_event_get_secrecy (self), MUSTER_AUDIENCE_PLAYER);
  default:
    return muster_event_get_secrecy (self);
  }
}

gboolean
muster_event_is_public_fact (const MusterEvent *self)
{
  return muster_event_get_secrecy (self) == MUSTER_AUDIENCE_EVERYONE;
}

MusterTopic
muster_event_get_topic (const MusterEvent *self)
{
  return kinds[self->kind].topic;
}

gboolean
muster_event_is_visible_to (const MusterEvent *self, const char *reader)
{
  switch (muster_event_get_audience (self)) {
  case MUSTER_AUDIENCE_EVERYONE:
    return TRUE;
  case MUSTER_AUDIENCE_PLAYER:
    return reader != NULL && muster_same (self->who, reader);
  default:
    return FALSE;
  }
}

MusterThrow
muster_event_get_throw (const MusterEvent *self)
{
  MusterThrow throw;

  muster_throw_parse (&throw, self->dice, self->sides);

  return throw;
}

const char *
muster_event_get_subject (const MusterEvent *self)
{
  return self->who ? self->who : self->unit ? self->unit : self->post ? self->post : "france";
}

char *
muster_event_dup_key (const MusterEvent *self)
{
  return g_strjoin ("|", muster_event_get_subject (self), kinds[self->kind].id,
                    self->which ? self->which : "", NULL);
}

char *
muster_event_dup_input_id (const MusterEvent *self)
{
  g_autofree char *key = muster_event_dup_key (self);

  return g_strjoin ("|", muster_month_get_code (self->month).text, key, NULL);
}
