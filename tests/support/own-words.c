/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "own-words.h"

#include "muster-reading.h"
#include "order-checks.h"
#include "society-fixture.h"

MusterGame *
own_words_game (void)
{
  static const char *const ladies[] = { "Lucile Vautrin", "Fifi Delorme", "Madeleine de Brissac",
                                        "Odette Marceau" };
  MusterGame *game = fixture_roster_game ();

  fixture_house_rule (game, "rulings/society/value", "1");
  for (gsize i = 0; i < G_N_ELEMENTS (ladies); i++)
    society_lady (game, ladies[i], 6, LADY_PLAIN, NULL);

  return game;
}

char *
own_words_read (MusterGame *game, const char *text)
{
  g_autoptr (MusterReading) reading = muster_reading_parse (game, text, "OB", NULL);
  GString *orders = g_string_new (reading->unread->len > 0 ? "?" : "");

  for (MusterOrderScope scope = 0; scope < MUSTER_N_SCOPES; scope++) {
    for (guint i = 0; reading->orders[scope] != NULL && i < reading->orders[scope]->len; i++) {
      const MusterOrder *order = reading->orders[scope]->pdata[i];
      g_autofree char *words = muster_order_print (order, game);

      g_string_append (orders, orders->len > 0 ? "; " : "");
      if (order->week > 0)
        g_string_append_printf (orders, "%d: ", order->week);
      g_string_append (orders, words);
    }
  }

  return g_string_free (orders->len > 0 ? orders : g_string_assign (orders, "nothing"), FALSE);
}
