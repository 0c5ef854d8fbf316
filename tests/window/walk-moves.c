/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "walk-moves.h"

#include <math.h>

#define PICK(dice, array) ((array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))])
#define ONE_IN(dice, n) (g_rand_int_range (dice, 0, n) == 0)
#define KEYS_IN_A_ROW 12
#define MAX_FAMILY_WEIGHT 4

/* clang-format off */
static const char *const awkward_texts[] = {
  "", " ", "&", "<", "%s%n%s", "<b>R&amp;D", "]]>", "_x_", "{name} {", "\"'\\", "=1+1", "../a/b",
  "a\001b\033", "tab\tand\r\nlines", "\357\277\277", "אבé😀", "13th", "AdT", "KM", "a|b",
  "Wide & <wide> %s WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
  "At the front:\nobjective mention\nset death die to <10> & %s",
};

static const char *const numbers[] = {
  "0", "1", "2", "3", "6", "12", "100", "-1", "1 2", "6 6", "1,5", "9999", "2147483647", "-2147483648",
};

static const guint field_keys[] = {
  GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_Page_Down, GDK_KEY_Return,
  GDK_KEY_space, GDK_KEY_Menu, GDK_KEY_Escape,
};

/* Actions, ids and types. The main menu leaves the game, and the rest of the header bar is walked
 * by its actions. Toasts and the panels of jobs come and go by the clock, which no seed repeats. */
static const char *const shunned[] = {
  "window.*", "win.save", "win.undo", "win.redo", "publish.*", "*.print", "*.import", "*.export",
  "battle.open", "main_menu_button", "AdwViewSwitcher", "AdwToastWidget", "floating_box",
};
/* clang-format on */

static void
click (GtkWidget *widget, GRand *dice)
{
  g_signal_emit_by_name (widget, "clicked");
}

static void
activate (GtkWidget *widget, GRand *dice)
{
  gtk_widget_activate (widget);
}

static void
flip (GtkWidget *widget, GRand *dice)
{
  gtk_switch_set_active (GTK_SWITCH (widget), !gtk_switch_get_active (GTK_SWITCH (widget)));
}

static void
slide (GtkWidget *widget, GRand *dice)
{
  GtkAdjustment *range = gtk_range_get_adjustment (GTK_RANGE (widget));

  gtk_adjustment_set_value (range, g_rand_double_range (dice, gtk_adjustment_get_lower (range),
                                                        gtk_adjustment_get_upper (range)));
}

/* Half of what is typed is left for the next move to interrupt. */
static void
type_line (GtkWidget *widget, GRand *dice)
{
  GtkWidget *search = gtk_widget_get_ancestor (widget, GTK_TYPE_SEARCH_ENTRY);
  const char *old = gtk_editable_get_text (GTK_EDITABLE (widget));
  gboolean wants_number = g_ascii_isdigit (*old) ? !ONE_IN (dice, 4) : ONE_IN (dice, 3);
  const char *text = wants_number ? PICK (dice, numbers) : PICK (dice, awkward_texts);
  g_autofree char *escaped = NULL;

  /* A search that finds nothing would hide the page from the moves to come. */
  if (search != NULL) {
    gtk_search_entry_set_search_delay (GTK_SEARCH_ENTRY (search), 0);
    text = *old != '\0' ? "" : text;
  }

  escaped = g_strescape (text, NULL);
  g_test_message ("  \"%s\"", escaped);
  gtk_editable_set_text (GTK_EDITABLE (widget), text);
  if (g_rand_boolean (dice))
    g_signal_emit_by_name (widget, "activate");
}

static void
type_lines (GtkWidget *widget, GRand *dice)
{
  gtk_text_buffer_insert_interactive_at_cursor (
    gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), PICK (dice, awkward_texts), -1,
    gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)));
}

static void
choose_item (GtkWidget *widget, GRand *dice)
{
  static const char *const row_actions[] = { "tree.move", "tree.swap", "tree.show-menu" };

  gtk_widget_activate_action (widget, "listitem.select", "(bb)", ONE_IN (dice, 6), FALSE);

  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_POPOVER (gtk_widget_get_native (widget)) || ONE_IN (dice, 3))
    gtk_widget_activate (widget);
  else if (g_rand_boolean (dice))
    gtk_widget_activate_action (widget, PICK (dice, row_actions), NULL);
}

static void
press_keys (GtkWidget *widget, GRand *dice)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    gboolean handled;

    for (int n = 0; GTK_IS_EVENT_CONTROLLER_KEY (controller) && n < KEYS_IN_A_ROW; n++)
      if (gtk_widget_is_focus (widget))
        g_signal_emit_by_name (controller, "key-pressed", PICK (dice, field_keys), 0,
                               g_rand_boolean (dice) ? GDK_CONTROL_MASK : 0, &handled);
  }
}

typedef struct {
  const char *type;
  void (*work) (GtkWidget *widget, GRand *dice);
  double weight;
} Move;

static const Move moves[] = {
  { "GtkButton", click, 2 },
  { "GtkModelButton", click, 2 },
  { "GtkCheckButton", activate, 2 },
  { "GtkListBoxRow", activate, 2 },
  { "GtkExpander", activate, 2 },
  { "GtkSwitch", flip, 2 },
  { "GtkRange", slide, 0.5 },
  { "GtkText", type_line, 2 },
  { "GtkTextView", type_lines, 4 },
  { "GtkListItemWidget", choose_item, 2 },
  { "GtkDrawingArea", press_keys, 10 },
};

static const Move *
lookup_move (GtkWidget *widget)
{
  if (ADW_IS_ENTRY_ROW (widget) || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkColumnViewCell") ||
      (GTK_IS_DRAWING_AREA (widget) && !gtk_widget_get_focusable (widget)))
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    if (g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (moves[i].type)))
      return &moves[i];

  return NULL;
}

static const char *
get_action (GtkWidget *widget)
{
  const char *action =
    GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;

  return action != NULL ? action : "";
}

static gboolean
is_shunned (GtkWidget *widget)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

  for (gsize i = 0; i < G_N_ELEMENTS (shunned); i++)
    if (g_pattern_match_simple (shunned[i], get_action (widget)) ||
        g_str_equal (shunned[i], G_OBJECT_TYPE_NAME (widget)) || g_strcmp0 (shunned[i], id) == 0)
      return TRUE;

  return FALSE;
}

/* Controls are drawn by family, or the rows of a long list would crowd out every button. A family
 * is named by the nearest type of ours and the ids that lead from there. */
static void
collect_families (GtkWidget *widget, const char *path, GHashTable *families)
{
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  const char *type = G_OBJECT_TYPE_NAME (widget);
  g_autofree char *here = NULL;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) || is_shunned (widget))
    return;

  if (g_str_has_prefix (type, "Muster"))
    path = type;
  if (id != NULL && *id != '_' && !g_str_equal (id, type))
    path = here = g_strconcat (path, "/", id, NULL);

  if (lookup_move (widget) != NULL) {
    g_autofree char *name = g_strjoin (" ", path, type, get_action (widget), NULL);

    if (!g_hash_table_contains (families, name))
      g_hash_table_insert (families, g_strdup (name), g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (families, name), widget);
  }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_families (child, path, families);
}

/* A suggested action is favoured, so that months and battles get somewhere. */
static double
weigh (GPtrArray *family)
{
  gboolean is_suggested = gtk_widget_has_css_class (family->pdata[0], "suggested-action");

  return lookup_move (family->pdata[0])->weight *
         (is_suggested ? MAX_FAMILY_WEIGHT : MIN (family->len, MAX_FAMILY_WEIGHT));
}

/* Each family draws its own lot, so one that a job enables a moment late seldom changes the walk.
 */
static const char *
draw_family (GHashTable *families, guint32 salt)
{
  const char *winner = NULL;
  double best = 0;
  GHashTableIter iter;
  gpointer name, family;

  g_hash_table_iter_init (&iter, families);
  while (g_hash_table_iter_next (&iter, &name, &family)) {
    g_autoptr (GRand) own = g_rand_new_with_seed (g_str_hash (name) ^ salt);
    double lot = pow (g_rand_double (own), 1 / weigh (family));

    if (lot >= best) {
      best = lot;
      winner = name;
    }
  }

  return winner;
}

/* An open popover takes every click, and the innermost comes last. */
static GtkWidget *
get_scope (void)
{
  g_autoptr (GPtrArray) popovers = driver_list (NULL, "@GtkPopover");

  return popovers->len > 0 ? popovers->pdata[popovers->len - 1]
                           : GTK_WIDGET (driver_get_top_window ());
}

static gboolean
dismiss (GtkWidget *scope)
{
  if (MUSTER_IS_WINDOW (scope))
    return FALSE;

  g_test_message ("dismiss %s", G_OBJECT_TYPE_NAME (scope));
  if (GTK_IS_POPOVER (scope))
    gtk_popover_popdown (GTK_POPOVER (scope));
  else
    gtk_window_close (GTK_WINDOW (scope));

  return TRUE;
}

void
walk_work_a_control (GRand *dice)
{
  g_autoptr (GHashTable) families =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GtkWidget) widget = NULL;
  g_autofree char *caption = NULL;
  GtkWidget *scope = get_scope ();
  GtkWidget *label;
  const char *name;
  GPtrArray *family;

  collect_families (scope, "", families);
  name = draw_family (families, g_rand_int (dice));

  /* GTK's own dialogs would read and write files wherever the walk led them. */
  if ((ONE_IN (dice, 8) || name == NULL || GTK_IS_DIALOG (scope)) && dismiss (scope))
    return;

  family = g_hash_table_lookup (families, name);
  widget = g_object_ref (family->pdata[g_rand_int_range (dice, 0, (int) family->len)]);
  label = driver_lookup (widget, "@GtkLabel");
  caption = g_strescape (label != NULL ? gtk_label_get_text (GTK_LABEL (label)) : "", NULL);
  g_test_message ("%s \"%s\"", name, caption);

  if (driver_scroll_to (widget))
    driver_settle ();

  /* Leaving a field commits it, which may take this control away. */
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_focus_on_click (widget))
    gtk_widget_grab_focus (widget);
  if (gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget))
    lookup_move (widget)->work (widget, dice);
}

gboolean
walk_is_in_window (void)
{
  return MUSTER_IS_WINDOW (get_scope ());
}

void
walk_dismiss_all (void)
{
  while (dismiss (get_scope ()))
    driver_settle ();
}
