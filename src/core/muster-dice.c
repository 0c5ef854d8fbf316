/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-dice.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <sys/random.h>

#include "muster-error-private.h"
#include "muster-text.h"

#define DIGEST_BYTES 32

int
muster_throw_get_total (const MusterThrow *self)
{
  int total = 0;

  for (int i = 0; i < self->n_dice; i++)
    total += self->faces[i];

  return total;
}

void
muster_throw_set_total (MusterThrow *self, int total)
{
  for (int i = 0; i < self->n_dice; i++)
    self->faces[i] = total / self->n_dice + (i < total % self->n_dice);
}

char *
muster_throw_to_string (const MusterThrow *self)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < self->n_dice; i++)
    g_string_append_printf (text, i > 0 ? " %d" : "%d", self->faces[i]);

  return g_string_free (text, FALSE);
}

gboolean
muster_throw_parse (MusterThrow *self, const char *faces, int sides)
{
  *self = (MusterThrow){ .sides = sides };

  for (const char *p = faces; p != NULL && *p != '\0';) {
    int face = 0;

    if (strchr (" ,+", *p) != NULL) {
      p++;
      continue;
    }

    for (; g_ascii_isdigit (*p) && face <= sides; p++)
      face = face * 10 + (*p - '0');
    if (face < 1 || face > sides || self->n_dice == MUSTER_MAX_DICE)
      return FALSE;
    self->faces[self->n_dice++] = face;
  }

  return self->n_dice > 0;
}

double
muster_dice_get_chance (int n_dice, int sides, int total)
{
  double chance = 0;

  if (total < n_dice || total > n_dice * sides)
    return 0;
  if (n_dice == 1)
    return 1.0 / sides;

  for (int face = 1; face <= sides; face++)
    chance += muster_dice_get_chance (n_dice - 1, sides, total - face);

  return chance / sides;
}

static MusterSeed
seed_from_hex (const char *hex)
{
  MusterSeed seed;

  g_strlcpy (seed.hex, hex, sizeof seed.hex);

  return seed;
}

gboolean
muster_secret_generate (MusterSeed *secret, GError **error)
{
  guint8 bytes[DIGEST_BYTES];

  /* GLib's generator is not meant for secrets. */
  if (getentropy (bytes, sizeof bytes) != 0)
    return muster_fail (error, MUSTER_ERROR_REFUSED,
                        _ ("The system gave no random numbers for the game’s dice: %s"),
                        g_strerror (errno));

  for (gsize i = 0; i < sizeof bytes; i++)
    g_snprintf (secret->hex + 2 * i, 3, "%02x", bytes[i]);

  return TRUE;
}

MusterSeed
muster_secret_from_number (guint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, number);
  g_autofree char *hex = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return seed_from_hex (hex);
}

MusterSeed
muster_seed_derive (const char *secret, MusterMonth month, const char *audience)
{
  g_autofree char *message = g_strjoin ("|", muster_month_get_code (month).text, audience, NULL);
  g_autofree char *hex = g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) secret,
                                                    strlen (secret), message, -1);

  return seed_from_hex (hex);
}

static void
compute_block (const MusterSeed *seed, const char *key, guint block, guint32 *words)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize length = DIGEST_BYTES;
  char suffix[16];

  g_snprintf (suffix, sizeof suffix, "|%u", block);
  g_checksum_update (checksum, (const guchar *) seed->hex, -1);
  g_checksum_update (checksum, (const guchar *) "|", 1);
  g_checksum_update (checksum, (const guchar *) key, -1);
  g_checksum_update (checksum, (const guchar *) suffix, -1);
  g_checksum_get_digest (checksum, (guint8 *) words, &length);
}

void
muster_dice_throw (const MusterSeed *seed, const char *key, MusterThrow *throw)
{
  const guint64 range = (guint64) G_MAXUINT32 + 1;
  /* Words from here up would favour the low faces, so they are passed over. */
  const guint64 fair = range - range % (guint64) throw->sides;
  int thrown = 0;

  for (guint block = 0; thrown < throw->n_dice; block++) {
    guint32 words[DIGEST_BYTES / sizeof (guint32)];

    compute_block (seed, key, block, words);
    for (gsize i = 0; i < G_N_ELEMENTS (words) && thrown < throw->n_dice; i++) {
      guint32 word = GUINT32_FROM_BE (words[i]);

      if (word < fair)
        throw->faces[thrown++] = (int) (word % (guint32) throw->sides) + 1;
    }
  }
}

int
muster_dice_pick (const MusterSeed *seed, const char *key, int n)
{
  MusterThrow throw = { .n_dice = 1, .sides = n };

  g_return_val_if_fail (n > 0, 0);

  muster_dice_throw (seed, key, &throw);

  return throw.faces[0] - 1;
}
