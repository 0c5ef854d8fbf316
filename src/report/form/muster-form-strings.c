/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-form-private.h"

#include <glib/gi18n-lib.h>

/* The script's own words. It puts values in place of "{0}" and "{1}". */

/* clang-format off */
static const struct {
  const char *name;
  const char *text;
} strings[] = {
  { "add", N_("Add an order") },
  { "address", N_("The GM’s address") },
  /* Translators: {0} and {1} are numbers. */
  { "badNumber", N_("Give a whole number from {0} to {1}.") },
  { "badSplit", N_("Give two numbers, such as 8/3.") },
  { "character", N_("Character") },
  { "choose", N_("Choose…") },
  { "chooseAction", N_("Choose what he does…") },
  { "chooseCondition", N_("Choose a condition…") },
  { "chooseMan", N_("Choose your character.") },
  /* Translators: {0} is the title of another order. */
  { "clash", N_("It cannot hold beside “{0}”.") },
  { "clear", N_("Start afresh") },
  { "cleared", N_("The form is empty again.") },
  { "condition", N_("Only if…") },
  { "copied", N_("Copied. Paste the orders into a message to the GM.") },
  { "copy", N_("Copy") },
  { "copyByHand", N_("The orders are selected. Copy them with your browser’s own command.") },
  { "empty", N_("There is nothing to send yet.") },
  { "fallback", N_("If that fails…") },
  { "forPrint", N_("The gazette may print this.") },
  { "holds", N_("If") },
  { "holdsNot", N_("If not") },
  { "last", N_("Fill in last month’s orders") },
  { "lastAll", N_("Last month’s orders are filled in.") },
  { "lastSome", N_("Last month’s orders are filled in, except those that he cannot give now.") },
  { "letter", N_("Your orders") },
  { "long", N_("Some mail programs cut a message as long as this. Check its end, or use Copy.") },
  { "more", N_("More…") },
  { "notes", N_("Notes") },
  { "notesHint", N_("For the GM alone.") },
  { "otherwise", N_("Otherwise") },
  { "outlook", N_("What Awaits Him") },
  { "press", N_("Press") },
  { "pressHint", N_("For the gazette, where everybody reads it.") },
  /* Translators: {0} is the title of an order. */
  { "remove", N_("Remove “{0}”") },
  { "replaces", N_("These orders replace any that you have sent for this month.") },
  { "review", N_("Review and send") },
  /* Translators: {0} is the number of a week. */
  { "same", N_("Same as week {0}") },
  { "send", N_("Send") },
  { "sent", N_("Now send the message from your mail program. If none has opened, use Copy.") },
  { "tooMany", N_("A message cannot hold so many orders.") },
  { "undo", N_("Undo") },
  { "unfinished", N_("Not finished yet.") },
  { "unsendable", N_("Finish or remove what is marked.") },
  { "unavailable", N_("He cannot do this as his other orders stand.") },
  /* Translators: {0} is the number of a week. */
  { "week", N_("Week {0}") },
};
/* clang-format on */

void
muster_form_add_strings (MusterForm *self)
{
  JsonObject *json = json_object_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (strings); i++)
    muster_form_set_text (json, strings[i].name, _ (strings[i].text));
  json_object_set_object_member (self->data, "strings", json);
}
