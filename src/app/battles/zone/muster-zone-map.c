/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-zone-map-private.h"

#include <glib/gi18n.h>

#include <adwaita.h>

#include "muster-terms.h"
#include "muster-tooltip.h"

#define INDEX_KEY "muster-index"
#define LEAST_WIDTH 520
#define LEAST_HEIGHT 380

G_DEFINE_FINAL_TYPE (MusterZoneMap, muster_zone_map, GTK_TYPE_WIDGET)

MusterZoneView
muster_zone_map_get_view (MusterZoneMap *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  MusterZoneView view = muster_zone_view_fit (
    muster_battle_board_get_battle (self->board), gtk_widget_get_width (GTK_WIDGET (self)),
    gtk_widget_get_height (GTK_WIDGET (self)),
    pango_font_description_get_family (pango_context_get_font_description (context)));

  view.is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  return view;
}

int
muster_zone_map_get_index (GtkWidget *button)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), INDEX_KEY));
}

static void
zone_clicked_cb (MusterZoneMap *self, GtkWidget *button)
{
  muster_battle_board_select (self->board, &muster_zone_type, muster_zone_map_get_index (button));
}

static void
banner_clicked_cb (MusterZoneMap *self, GtkWidget *button)
{
  muster_battle_board_select (self->board, &muster_zone_army_type,
                              muster_zone_map_get_index (button));
}

static void
counter_clicked_cb (MusterZoneMap *self, GtkWidget *button)
{
  muster_battle_board_select (self->board, &muster_zone_unit_type,
                              muster_zone_map_get_index (button));
}

static GtkWidget *
add_button (MusterZoneMap *self, int index, GCallback clicked)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);

  g_object_set_data (G_OBJECT (button), INDEX_KEY, GINT_TO_POINTER (index));
  g_signal_connect_object (button, "clicked", clicked, self, G_CONNECT_SWAPPED);
  gtk_widget_set_parent (button, GTK_WIDGET (self));

  return button;
}

static void
name_button (GtkWidget *button, const char *name)
{
  muster_widget_update_tooltip (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
describe_counter (GtkWidget *counter, const MusterBattle *battle, const MusterZoneUnit *unit)
{
  g_autofree char *order =
    muster_zone_dup_order_label (battle, unit, unit->order, muster_zone_unit_get_target (unit));
  g_autofree char *men =
    g_strdup_printf (ngettext ("%1$d of %2$d man", "%1$d of %2$d men", unit->men),
                     muster_zone_unit_get_standing (unit), unit->men);
  g_autofree char *text =
    g_strdup_printf ("%s\n%s · %s\n%s · %s\n%s", unit->name,
                     muster_term_get_label (muster_class_terms[unit->troop_class]), men,
                     battle->head.side_names[unit->side],
                     muster_term_get_label (muster_box_terms[unit->box]), order);

  name_button (counter, text);
  gtk_widget_set_visible (counter, unit->box != MUSTER_BOX_GONE);
}

/* Once the orders are given, each step selects the zone that fights next. */
static void
select_next_zone (MusterZoneMap *self, const MusterBattle *battle)
{
  MusterBox next;

  if (!muster_battle_has_started (battle) ||
      muster_battle_get_side_to_act (battle) != MUSTER_SIDE_NEITHER)
    return;

  if (muster_zone_find_next (battle, &next))
    muster_battle_board_select (self->board, &muster_zone_type, next);
  else
    muster_battle_board_select (self->board, &muster_battle_head_type, 0);
}

/* The buttons outlast a change, so that the focus stays on its unit. */
static void
board_changed_cb (MusterZoneMap *self)
{
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  int n_units = battle ? muster_zone_get_n_units (battle) : 0;

  if ((int) self->counters->len > n_units)
    g_ptr_array_set_size (self->counters, n_units);

  for (int i = 0; i < n_units; i++) {
    if (i == (int) self->counters->len) {
      g_ptr_array_add (self->counters, add_button (self, i, G_CALLBACK (counter_clicked_cb)));
      muster_zone_map_set_up_counter (self, self->counters->pdata[i]);
    }
    describe_counter (self->counters->pdata[i], battle, muster_zone_get_unit (battle, i));
  }

  self->dragged = -1;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (battle == NULL)
    return;

  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++) {
    g_autofree char *name = g_strdup_printf (_ ("Army: %s"), battle->head.side_names[side]);

    name_button (self->banners[side], name);
  }
  select_next_zone (self, battle);
}

static void
place (GtkWidget *button, cairo_rectangle_t area)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (button, &least, NULL);
  gtk_widget_size_allocate (button,
                            &(GtkAllocation){ (int) area.x, (int) area.y,
                                              MAX ((int) area.width, least.width),
                                              MAX ((int) area.height, least.height) },
                            -1);
}

static void
muster_zone_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MusterZoneMap *self = MUSTER_ZONE_MAP (widget);
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  MusterZoneView view = muster_zone_map_get_view (self);

  for (MusterBox zone = 0; zone < MUSTER_N_ZONES; zone++)
    place (self->zones[zone], muster_zone_view_get_zone_area (&view, zone));
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    place (self->banners[side], muster_zone_view_get_banner_area (&view, side));
  for (int i = 0; i < (int) self->counters->len; i++)
    place (self->counters->pdata[i],
           muster_zone_view_get_unit_area (&view, battle, muster_zone_get_unit (battle, i)));

  gtk_popover_present (GTK_POPOVER (self->menu));
}

static void
muster_zone_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MusterZoneMap *self = MUSTER_ZONE_MAP (widget);
  const MusterBattle *battle = muster_battle_board_get_battle (self->board);
  int selected = muster_battle_board_get_selected (self->board, &muster_zone_unit_type);
  MusterZoneView view = muster_zone_map_get_view (self);
  cairo_t *cr;

  if (battle == NULL)
    return;

  view.selected = selected >= 0 ? muster_zone_get_unit (battle, selected) : NULL;
  muster_zone_map_light_targets (self, &view);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, view.width, view.height));
  muster_zone_view_draw (&view, battle, cr);
  cairo_destroy (cr);

  GTK_WIDGET_CLASS (muster_zone_map_parent_class)->snapshot (widget, snapshot);
}

static void
muster_zone_map_dispose (GObject *object)
{
  MusterZoneMap *self = MUSTER_ZONE_MAP (object);

  for (MusterBox zone = 0; zone < MUSTER_N_ZONES; zone++)
    g_clear_pointer (&self->zones[zone], gtk_widget_unparent);
  for (MusterSide side = 0; side < MUSTER_N_SIDES; side++)
    g_clear_pointer (&self->banners[side], gtk_widget_unparent);
  g_clear_pointer (&self->counters, g_ptr_array_unref);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (muster_zone_map_parent_class)->dispose (object);
}

static void
muster_zone_map_class_init (MusterZoneMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = muster_zone_map_dispose;
  widget_class->size_allocate = muster_zone_map_size_allocate;
  widget_class->snapshot = muster_zone_map_snapshot;

  gtk_widget_class_set_css_name (widget_class, "zonemap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  muster_zone_map_install_moves (widget_class);
}

static void
muster_zone_map_init (MusterZoneMap *self)
{
  self->dragged = -1;
  self->counters = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));

  for (int zone = 0; zone < MUSTER_N_ZONES; zone++) {
    g_autofree char *name =
      g_strdup_printf (_ ("Zone: %s"), muster_term_get_label (muster_box_terms[zone]));

    self->zones[zone] = add_button (self, zone, G_CALLBACK (zone_clicked_cb));
    name_button (self->zones[zone], name);
  }

  for (int side = 0; side < MUSTER_N_SIDES; side++)
    self->banners[side] = add_button (self, side, G_CALLBACK (banner_clicked_cb));

  gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH, LEAST_HEIGHT);
  muster_zone_map_set_up_drops (self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
muster_zone_map_new (MusterBattleBoard *board)
{
  MusterZoneMap *self = g_object_new (MUSTER_TYPE_ZONE_MAP, NULL);

  self->board = g_object_ref (board);
  g_signal_connect_object (board, "changed", G_CALLBACK (board_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "selected", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
