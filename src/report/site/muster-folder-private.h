/* SPDX-License-Identifier: MIT */

#pragma once

#include "muster-folder.h"

/* The pages that every site has, and to which each of its pages links. */
#define MUSTER_INDEX_PAGE "index.html"
#define MUSTER_ARMY_PAGE "army.html"
#define MUSTER_ROLL_PAGE "gentlemen.html"
#define MUSTER_FORM_PAGE "order-form.html"

/* A month's code, in a regular expression. */
#define MUSTER_MONTH_PATTERN "\\d+-\\d\\d"

gboolean muster_folder_ensure (GFile *folder, GError **error);

/* The GFileInfo of each entry, with its name, type and id. Empty if there is no such folder. */
GPtrArray *muster_folder_list (GFile *folder, GFileQueryInfoFlags flags, GError **error);

/* Whether all of @name, which need not be UTF-8, matches the regular expression @pattern. */
gboolean muster_file_name_matches (const char *name, const char *pattern);

/* The first few thousand bytes of @file. Empty unless it is an ordinary file that can be read. */
char *muster_file_dup_head (GFile *file);

/* Whether @file, whose @path is as a bundle would give it, is one that Muster wrote. */
typedef gboolean (*MusterOwnFileFunc) (GFile *file, const char *path, gconstpointer data);

/* Deletes Muster's files in @part of @folder, or for NULL in @folder itself, that @bundle lacks. */
gboolean muster_folder_delete_stale (GFile *folder,
                                     const char *part,
                                     const MusterBundle *bundle,
                                     MusterOwnFileFunc is_own,
                                     gconstpointer data,
                                     GError **error);

/* Whether @head opens a page of a site, as against an exported report or a page of the GM's. */
gboolean muster_head_is_site_page (const char *head);
