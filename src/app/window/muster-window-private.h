/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-autosave.h"
#include "muster-game-title.h"
#include "muster-page-stack.h"
#include "muster-window.h"

/* Something that drops the open game, and so has to wait until its work is saved or given up. */
typedef void (*MusterLeaveFunc) (MusterWindow *self, GFile *file);

struct _MusterWindow {
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toast_overlay;
  GtkBox *floating_box;
  GtkStack *screens;
  AdwBin *start_bin;
  MusterGameTitle *game_title;
  AdwViewSwitcher *switcher;
  AdwBin *pages_bin;
  GtkMenuButton *search_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *main_menu_button;
  GMenuModel *main_menu;
  GMenu *history_menu;
  GMenu *recent_menu;

  AdwToast *toast;
  MusterPageStack *pages;
  MusterGame *game;
  GFile *file;

  gboolean loading;
  GFile *loading_file;
  gboolean saving;
  MusterLeaveFunc leave;
  GFile *leave_file;
  guint logout_inhibitor;

  MusterAutosave *autosave;
  GPtrArray *backups;
  GtkWidget *backup_picker;
};

void muster_window_update (MusterWindow *self);

AdwToast *muster_window_add_toast (MusterWindow *self, const char *text);
void muster_window_dismiss_toast (MusterWindow *self);

void muster_window_class_init_files (MusterWindowClass *klass);
void muster_window_init_files (MusterWindow *self);
void muster_window_update_files (MusterWindow *self);
void muster_window_set_loading (MusterWindow *self, gboolean loading, GFile *file);
gboolean muster_window_open_if_game (MusterShell *shell, GFile *file);

void muster_window_class_init_focus (MusterWindowClass *klass);

void muster_window_class_init_recovery (MusterWindowClass *klass);
void muster_window_back_up (MusterShell *shell);
void muster_window_ask_about_conflict (MusterWindow *self, const GError *error);
void muster_window_tell_of_changed_file (MusterWindow *self);

/* Copies @text so that a menu shows it as it is, with no mnemonic. */
char *muster_window_dup_menu_label (const char *text);
