/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "chat.h"

#define CHAT_BYTES 6000
#define MARGIN 72
#define SENTENCES_IN_PARAGRAPH 6

#define ORDERS                                                                  \
  "Before the month: borrow 200 from the moneylenders, and buy a horse\n"       \
  "Week 1: Try to join the Royal Marines, and if they won't have me the 53rd\n" \
  "Week 2: Regimental duties if I got in, otherwise Frog & Peach\n"             \
  "Week 3: Bawdyhouse, carouse and female company\n"                            \
  "Week 4: Practise rapier\n"                                                   \
  "Duels: accept all challenges, and surrender at half endurance\n"

static const char *const sentences[] = {
  "Sorry that these are so late, but it has been a dreadful week at work.",
  "I did enjoy the last gazette, and the bit about the Cardinal's cat most of all.",
  "We were away at my sister's over the weekend, and the car broke down twice.",
  "If you have a moment, could you tell me how the rules for loans are meant to work?",
  "My daughter has taken up fencing, so now I get told what I am doing wrong.",
  "Do you remember the old postal game, where a turn took the best part of six weeks?",
  "I never did find out who wrote that poem, though I have my suspicions.",
  "The weather here has been foul, and the garden is under three inches of water.",
  "Next month may be tricky, as we are moving house on the 14th.",
  "Anyway, I hope that you are keeping well and that the new job is going smoothly.",
  "He really should have stayed in Paris, but then hindsight is a wonderful thing.",
  "Thanks again for running the game; I know how much work goes into it.",
};

char *
chat_dup_orders (guint32 seed, gboolean with_chat)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GString *text = g_string_new (ORDERS);
  gsize column = 0;

  for (int n = 0; with_chat && text->len < strlen (ORDERS) + CHAT_BYTES; n++) {
    g_auto (GStrv) words =
      g_strsplit (sentences[g_rand_int_range (rand, 0, G_N_ELEMENTS (sentences))], " ", -1);

    if (n % SENTENCES_IN_PARAGRAPH == 0) {
      g_string_append (text, n > 0 ? "\n\n" : "\n");
      column = 0;
    }

    for (char **word = words; *word != NULL; word++) {
      gboolean fits = column + 1 + strlen (*word) <= MARGIN;

      if (column > 0)
        g_string_append_c (text, fits ? ' ' : '\n');
      g_string_append (text, *word);
      column = (fits && column > 0 ? column + 1 : 0) + strlen (*word);
    }
  }

  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
