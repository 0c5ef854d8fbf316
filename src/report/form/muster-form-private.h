/* SPDX-License-Identifier: MIT */

#pragma once

#include <json-glib/json-glib.h>

#include "muster-form.h"
#include "muster-game-names.h"
#include "muster-order.h"

struct _MusterFormWriter {
  MusterGame *game;
  MusterGame *masked; /* the copy in which orders are judged: see muster-form-mask.c */
  MusterGameNames *names;

  /* Each of these is worked out when it is first needed. */
  JsonObject *wordings[MUSTER_N_ORDER_KINDS];
  GHashTable *candidates; /* arrays of MusterFormChoice, by argument */
  GHashTable *choices;    /* which it owns, by what they are */
};

/* A value that an argument can be given. */
typedef struct {
  char *value; /* as a saved game spells it; empty for one that is left out */
  JsonObject *json;
} MusterFormChoice;

/* A form while it is being written. `data` is what its script reads. */
typedef struct {
  MusterFormWriter *writer;
  const MusterSheet *man; /* NULL in the general form */
  JsonObject *data;
} MusterForm;

/* muster-form-mask.c */

MusterGame *muster_form_mask_new (MusterGame *game);
void muster_form_mask_free (MusterGame *masked);

/* Gives @man his own secrets back until the mask is lowered, and returns his sheet in @masked. */
const MusterSheet *
muster_form_mask_lift (MusterGame *masked, MusterGame *game, const MusterSheet *man);
void muster_form_mask_lower (MusterGame *masked);

/* muster-form-wording.c */

/* How an order of @kind is written, for each set of arguments that it may be given. */
JsonObject *muster_form_get_wordings (MusterFormWriter *self, MusterOrderKind kind);

/* How @value is written, or NULL if it is written by leaving it out. */
char *muster_form_spell (MusterFormWriter *self, const MusterArgument *argument, const char *value);

/* muster-form-choices.c */

/* Whether the argument is chosen from a list. */
gboolean muster_form_lists (const MusterForm *self, const MusterArgument *argument);

/* Whether the choice for it can make a difference to the judge, the advice or the price. */
gboolean
muster_form_judges (const MusterForm *self, MusterOrderKind kind, const MusterArgument *argument);

/* The choices that are worth putting to the judge. */
GPtrArray *muster_form_list_choices (const MusterForm *self,
                                     MusterOrderKind kind,
                                     const MusterArgument *argument);

/* The same for the items of a list, and for the players' men. */
JsonArray *muster_form_list_items (const MusterForm *self, const MusterArgument *argument);
JsonArray *muster_form_list_men (const MusterForm *self);

/* Puts @value, which must outlast that use of @order, in the argument's field. */
void muster_form_set_value (const MusterArgument *argument, MusterOrder *order, const char *value);

void muster_form_choice_free (gpointer choice);

/* The parts of `data`, each in a file of its own. */
void muster_form_add_offers (MusterForm *self);
void muster_form_add_facts (MusterForm *self);
void muster_form_add_strings (MusterForm *self);

/* What the script calls a section. */
const char *muster_form_get_section_id (MusterOrderSection section);

/* muster-form-page.c. @links may be NULL. */
char *muster_form_dup_page (const MusterForm *self, const MusterLink *links);

/* Does nothing if @text is NULL. */
static inline void
muster_form_set_text (JsonObject *object, const char *name, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, name, text);
}

/* The same, and frees @text. */
static inline void
muster_form_take_text (JsonObject *object, const char *name, char *text)
{
  muster_form_set_text (object, name, text);
  g_free (text);
}

/* These add an empty member or element, and return it. */
JsonArray *muster_form_add_array (JsonObject *object, const char *name);
JsonObject *muster_form_append_object (JsonArray *array);
