/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-next-orders.h"

#include <glib/gi18n-lib.h>

#include "muster-affairs.h"
#include "muster-duty.h"
#include "muster-headings.h"
#include "muster-reading.h"
#include "muster-service.h"
#include "muster-society-hints.h"
#include "muster-society.h"

static gboolean
commands (MusterGame *game, const MusterSheet *man, gboolean a_formation)
{
  const char *ids[] = { man->post, man->acting, man->frontier_post };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    const MusterPost *post = muster_post_lookup (game, ids[i]);
    const MusterUnitData *unit = post ? muster_army_lookup (game, post->unit) : NULL;

    /* A minister has no unit, and gives orders as a general does. */
    if (post != NULL && unit == NULL && a_formation)
      return TRUE;
    if (unit != NULL && post->role == MUSTER_ROLE_COMMANDER &&
        (a_formation ? unit->level < MUSTER_LEVEL_REGIMENT : unit->level == MUSTER_LEVEL_REGIMENT))
      return TRUE;
  }

  return FALSE;
}

static gboolean
has_affairs (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) affairs = muster_affair_list_for (game, man);

  return affairs->len > 0;
}

static gboolean
applies (MusterOrderSection section, MusterGame *game, const MusterSheet *man)
{
  g_autofree char *warning = muster_order_section_dup_warning (section, game, man);
  MusterStatus status = muster_service_get_status (game, man);

  if (warning != NULL || !muster_order_table_covers (&muster_order_table, section))
    return FALSE;
  if (section == MUSTER_SECTION_DUELS)
    return status == MUSTER_STATUS_PARIS || has_affairs (game, man);
  if (status == MUSTER_STATUS_CAPTIVE || section == MUSTER_SECTION_CAPTIVITY)
    return status == MUSTER_STATUS_CAPTIVE && section == MUSTER_SECTION_CAPTIVITY;
  if (section == MUSTER_SECTION_COLONEL || section == MUSTER_SECTION_GENERAL)
    return commands (game, man, section == MUSTER_SECTION_GENERAL);

  return TRUE;
}

/* As a comment, so that quoting the form can do no harm. */
static void
append_hint (GString *form, MusterGame *game, const MusterOrder *order)
{
  g_autofree char *words = muster_order_print (order, game);

  g_string_append_printf (form, "  # %s\n", words);
}

/* He is reminded of the same way of fighting as last month, as far as it is still open to him. */
static void
append_front (GString *form, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GPtrArray) last =
    muster_orders_list_for_month (game, man, muster_game_get_month (game) - 1);
  gboolean has_objective = FALSE;

  MUSTER_FOR_EACH (MusterOrder, order, last) {
    const MusterOrderInfo *info = muster_order_kind_get_info (order->kind);
    g_autofree char *warning =
      muster_order_dup_warning (&muster_order_table, game, man, order, NULL);

    if (info->section == MUSTER_SECTION_FRONT && warning == NULL) {
      append_hint (form, game, order);
      has_objective |= order->kind == MUSTER_ORDER_OBJECTIVE;
    }
  }

  if (!has_objective)
    append_hint (form, game, &(MusterOrder){ .kind = MUSTER_ORDER_OBJECTIVE, .word = "standard" });
}

/* Appends the order at @next of @hints with its extras, and returns the place after them. */
static guint
append_example (GString *form, MusterGame *game, GArray *hints, guint next)
{
  const MusterOrder *orders = &g_array_index (hints, MusterOrder, 0);

  append_hint (form, game, &orders[next++]);
  for (; next < hints->len &&
         muster_order_kind_get_info (orders[next].kind)->section == MUSTER_SECTION_EXTRA;
       next++) {
    g_autofree char *words = muster_order_print (&orders[next], game);

    g_string_append_printf (g_string_truncate (form, form->len - 1), ", %s\n", words);
  }

  return next;
}

static void
append_before (GString *form, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GArray) hints = muster_society_hints_list_before (game, man);

  for (guint next = 0; next < hints->len;)
    next = append_example (form, game, hints, next);
}

static void
append_weeks (GString *form, MusterGame *game, const MusterSheet *man)
{
  g_autoptr (GArray) hints = muster_society_hints_list_weeks (game, man);
  int n_owed = muster_duty_count_owed (game, man);
  guint next = 0;

  for (int week = 1; week <= MUSTER_N_WEEKS; week++) {
    g_string_append_printf (form, "Week %d:\n", week);
    if (week <= n_owed)
      append_hint (form, game, &(MusterOrder){ .kind = MUSTER_ORDER_DUTY });
    else if (next < hints->len)
      next = append_example (form, game, hints, next);
  }
}

static void
append_section (GString *form, MusterOrderSection section, MusterGame *game, const MusterSheet *man)
{
  g_string_append_c (form, '\n');

  if (section == MUSTER_SECTION_WEEK) {
    append_weeks (form, game, man);
    return;
  }

  g_string_append_printf (form, "%s:\n", muster_order_section_get_heading (section));
  if (section == MUSTER_SECTION_FRONT)
    append_front (form, game, man);
  else if (section == MUSTER_SECTION_BEFORE)
    append_before (form, game, man);
  else if (section == MUSTER_SECTION_DUELS && muster_society_is_on (game))
    append_hint (form, game, &(MusterOrder){ .kind = MUSTER_ORDER_CHALLENGE_WITH_CAUSE });
}

char *
muster_next_orders_dup_form (MusterGame *game, const MusterSheet *man)
{
  g_autoptr (MusterReading) blank = muster_reading_new (game, man->id);
  g_autofree char *opening = muster_reading_print (blank, game);
  GString *form = g_string_new (opening);

  for (MusterOrderSection section = 0; section < MUSTER_N_SECTIONS; section++)
    if (applies (section, game, man))
      append_section (form, section, game, man);

  g_string_append_printf (
    form, "\n%s:\n\n%s:\n\n# %s", muster_heading_get_text (MUSTER_HEADING_PRESS, 0),
    muster_heading_get_text (MUSTER_HEADING_NOTES, 0), _ ("The form ends here."));

  return g_string_free (form, FALSE);
}
