/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-names.h"

#define NOBLE_FROM_SL 8
#define MAX_TRIES 20
#define LADY_STRIDE 31

/* clang-format off */
static const char *const given_names[] = {
  "Achille", "Adrien", "Aimery", "Alexandre", "Amaury", "Ambroise", "Anatole", "André", "Anselme",
  "Antoine", "Arnaud", "Aubin", "Augustin", "Balthazar", "Barthélemy", "Basile", "Baudouin",
  "Benoît", "Bernard", "Blaise", "César", "Christophe", "Claude", "Clément", "Cyprien", "Damien",
  "Edmond", "Éloi", "Enguerrand", "Eustache", "Fabien", "Félix", "Firmin", "Florent", "Foulques",
  "Gabriel", "Gaspard", "Gauthier", "Geoffroy", "Germain", "Gervais", "Gilles", "Godefroy",
  "Grégoire", "Guillaume", "Guy", "Hector", "Hercule", "Hilaire", "Honoré", "Hugues", "Jean",
  "Jérôme", "Joachim", "Josse", "Julien", "Lambert", "Laurent", "Lazare", "Léonard", "Louis",
  "Marc", "Martin", "Maximilien", "Melchior", "Michel", "Nicolas", "Odet", "Pascal", "Pierre",
  "Quentin", "Raymond", "Rémi", "Renaud", "René", "Robert", "Roch", "Roland", "Savinien", "Séverin",
  "Simon", "Sylvestre", "Tancrède", "Thibault", "Thomas", "Timoléon", "Toussaint", "Tristan",
  "Valentin", "Vincent", "Yves",
};

static const char *const ladies_names[] = {
  "Adélaïde", "Agathe", "Agnès", "Aimée", "Alix", "Angélique", "Antoinette", "Apolline", "Armande",
  "Athénaïs", "Aurore", "Béatrice", "Bérénice", "Blanche", "Camille", "Catherine", "Cécile",
  "Célimène", "Charlotte", "Claire", "Clotilde", "Colette", "Delphine", "Denise", "Diane",
  "Dorothée", "Éléonore", "Élisabeth", "Elvire", "Émilie", "Esther", "Eugénie", "Fanchon", "Flore",
  "Françoise", "Geneviève", "Hélène", "Henriette", "Hermine", "Hortense", "Irène", "Isabelle",
  "Jacqueline", "Jeanne", "Judith", "Laure", "Lisette", "Lucile", "Madeleine", "Manon",
  "Marguerite", "Marianne", "Marthe", "Mathilde", "Mélanie", "Ninon", "Odile", "Olympe", "Pauline",
  "Perrine", "Philippine", "Rosalie", "Sabine", "Sidonie", "Solange", "Sophie", "Suzanne",
  "Thérèse", "Toinette", "Ursule", "Victoire", "Violette", "Yolande",
};

static const char *const family_names[] = {
  "Allard", "Aubry", "Barbier", "Baudry", "Berthelot", "Besnard", "Blanchard", "Boisvert", "Bonnet",
  "Bouchard", "Boutin", "Brunet", "Carpentier", "Chabot", "Charrier", "Chauvin", "Cordier",
  "Courtois", "Delorme", "Deschamps", "Doucet", "Dufresne", "Dumesnil", "Duval", "Fabre", "Faucher",
  "Fournier", "Gaillard", "Garnier", "Gaudin", "Girard", "Granger", "Guérin", "Hamel", "Hébert",
  "Huet", "Jolivet", "Joubert", "Lacombe", "Lafitte", "Langlois", "Laporte", "Lavigne", "Leclerc",
  "Lemoine", "Lenoir", "Maillard", "Mallet", "Marchand", "Ménard", "Mercier", "Morel", "Navarre",
  "Pelletier", "Perrin", "Pichon", "Poirier", "Prévost", "Raimbault", "Renard", "Rivière",
  "Rocher", "Roussel", "Sabatier", "Sauvage", "Tessier", "Thibaud", "Vasseur", "Verdier", "Vidal",
};

static const char *const estates[] = {
  "d’Aiglemont", "d’Ambrières", "d’Anglure", "d’Arcambal", "d’Aurignac", "d’Availles",
  "de Beaulieu", "de Belcaire", "de Bellefond", "de Blanzac", "de Boisrenard", "de Bréval",
  "de Brignac", "de Cazaux", "de Chanteloup", "de Charmoy", "de Châteauvieux", "de Clairvaux",
  "de Combrailles", "de Corbières", "de Courcelles", "de Crèvecœur", "d’Entraigues", "d’Épinay",
  "d’Escoubès", "d’Estang", "de Fléchères", "de Fontenailles", "de Fougerolles", "de Gavaudun",
  "de Grandpré", "de Hautefeuille", "d’Herbault", "de Jonquières", "de Kergoat", "de Kerlouan",
  "de La Brède", "de La Chesnaye", "de La Ferrière", "de La Garenne", "de La Roque", "de Lanzac",
  "de Longpré", "de Louvières", "de Malestroit", "de Marcillac", "de Maubec", "de Mérinville",
  "de Montaigu", "de Montbrun", "de Montlaur", "de Morsang", "de Noirval", "d’Ormesson",
  "de Peyrolles", "de Pierrefitte", "de Pontcarré", "de Puyravault", "de Quincey", "de Rancourt",
  "de Réauville", "de Rieux", "de Roquefeuil", "de Saint-Aubin", "de Saint-Géry", "de Salvagnac",
  "de Sérignan", "de Sombreval", "de Talmont", "de Thorigny", "de Tournay", "de Trémont",
  "d’Uzerche", "de Valcourt", "de Varennes", "de Vaudrey", "de Verteuil", "de Villandry",
  "du Breuil", "du Fresnoy", "du Mesnil", "du Tertre", "des Aulnes", "des Essarts", "des Roches",
};
/* clang-format on */

static char *
dup_name (const MusterSeed *seed, const char *subject, int attempt, int sl)
{
  g_autofree char *key = g_strdup_printf ("%s|name|%d", subject, attempt);
  const int n_given = G_N_ELEMENTS (given_names);
  const int n_family = G_N_ELEMENTS (family_names);
  const int n_estates = G_N_ELEMENTS (estates);
  int pick = muster_dice_pick (seed, key, n_given * n_family * n_estates * NOBLE_FROM_SL);
  const char *given = given_names[pick % n_given];

  pick /= n_given;
  if (pick % NOBLE_FROM_SL < sl)
    return g_strjoin (" ", given, estates[pick / NOBLE_FROM_SL % n_estates], NULL);

  return g_strjoin (" ", given, family_names[pick / NOBLE_FROM_SL % n_family], NULL);
}

static gboolean
is_borne (GPtrArray *men, const char *name)
{
  MUSTER_FOR_EACH (MusterSheet, man, men) {
    if (muster_same (man->name, name))
      return TRUE;
  }

  return FALSE;
}

char *
muster_names_dup_unused (MusterGame *game, const MusterSeed *seed, const char *key, int sl)
{
  g_autoptr (GPtrArray) men = muster_sheet_list_active (game);
  char *name = dup_name (seed, key, 0, sl);

  for (int attempt = 1; attempt < MAX_TRIES && is_borne (men, name); attempt++) {
    g_free (name);
    name = dup_name (seed, key, attempt, sl);
  }

  return name;
}

char *
muster_names_dup_lady (const MusterSeed *seed, guint number)
{
  const guint n_given = G_N_ELEMENTS (ladies_names), n_estates = G_N_ELEMENTS (estates);
  /* The stride shares no factor with the length of either list, nor do those with each other. */
  guint place = (guint) muster_dice_pick (seed, "ladies|name|", G_MAXINT16) + number * LADY_STRIDE;

  return g_strjoin (" ", ladies_names[place % n_given], estates[place % n_estates], NULL);
}

char *
muster_names_dup_free_id (MusterGame *game, const char *name)
{
  g_autofree char *clean = muster_text_excerpt (name);
  g_autoptr (GString) initials = g_string_new (NULL);
  gboolean in_word = FALSE;
  char *id;

  for (const char *p = clean; *p != '\0' && initials->len < 8; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);

    if (g_unichar_isalnum (c) && !in_word)
      g_string_append_unichar (initials, c);
    in_word = g_unichar_isalnum (c) || g_unichar_ismark (c);
  }

  if (initials->len == 0)
    g_string_append_c (initials, 'X');

  id = g_strdup (initials->str);
  for (int n = 2; muster_sheet_lookup (game, id) != NULL; n++) {
    g_free (id);
    id = g_strdup_printf ("%s%d", initials->str, n);
  }

  return id;
}
