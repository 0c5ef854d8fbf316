/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "muster-phrase.h"

#include "muster-text.h"

typedef struct {
  MusterPhrase *phrase;
  MusterWordForms *forms;
  const char *p;
} Compiler;

static MusterNode *
add_node (Compiler *self, MusterNode *after, MusterNodeKind kind, const char *text)
{
  MusterNode *node = g_new0 (MusterNode, 1);

  node->kind = kind;
  node->text = text;
  g_ptr_array_add (self->phrase->nodes, node);
  if (after != NULL)
    after->next = node;

  return node;
}

static const char *
take_until (Compiler *self, const char *stops)
{
  const char *start = self->p;

  self->p += strcspn (start, stops);

  return g_string_chunk_insert_len (self->phrase->texts, start, self->p - start);
}

static MusterNode *
compile_words (Compiler *self, MusterNode *tail)
{
  const char *text = take_until (self, "[(|)]{");
  g_autoptr (MusterTokens) tokens = muster_tokens_new (text);

  tail = add_node (self, tail, MUSTER_NODE_TEXT, text);
  for (int i = 0; i < tokens->n_tokens; i++) {
    MusterToken token = tokens->tokens[i];

    if (g_str_has_prefix (token.start, MUSTER_MINUS))
      token.text = (char *) MUSTER_MINUS;
    if (!muster_token_is_noise (&token) || muster_words_contain (": +", token.text))
      tail = add_node (self, tail, MUSTER_NODE_WORD, muster_word_forms_add (self->forms, &token));
  }

  return tail;
}

static MusterNode *
compile_argument (Compiler *self, MusterNode *tail, const char *text)
{
  g_autofree char *name = g_strndup (text, strcspn (text, "="));
  MusterNode *node = add_node (self, tail, MUSTER_NODE_ARGUMENT, NULL);

  if (text[strlen (name)] == '=') {
    node->kind = MUSTER_NODE_VALUE;
    node->text = text + strlen (name) + 1;
  } else if (g_str_has_suffix (name, "-1")) {
    name[strlen (name) - strlen ("-1")] = '\0';
    node->offset = -1;
  }

  node->argument = muster_order_info_lookup_argument (self->phrase->info, name);
  g_assert (node->argument >= 0);

  return node;
}

static MusterNode *
compile_braces (Compiler *self, MusterNode *tail)
{
  static const char *const marks[] = {
    [MUSTER_NODE_REASON] = "…",        [MUSTER_NODE_NOT] = "not",
    [MUSTER_NODE_NOTHING] = "nothing", [MUSTER_NODE_PROMISE] = "promise",
    [MUSTER_NODE_DOUBT] = "doubt",
  };
  const char *text;

  self->p++;
  text = take_until (self, "}");
  self->p++;

  if (*text == '?')
    return add_node (self, tail, MUSTER_NODE_TEST, text + 1);
  if (*text == '@' || *text == '^')
    return add_node (self, tail, *text == '@' ? MUSTER_NODE_NAME : MUSTER_NODE_AFTER, text + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (muster_same (text, marks[i]))
      return add_node (self, tail, i, NULL);

  return compile_argument (self, tail, text);
}

static MusterNode *compile_sequence (Compiler *self, MusterNode *tail);

static MusterNode *
compile_group (Compiler *self, MusterNode *tail)
{
  gboolean is_optional = *self->p == '[';
  MusterNode *first = add_node (self, tail, MUSTER_NODE_FORK, NULL);
  MusterNode *join = add_node (self, NULL, MUSTER_NODE_TEXT, NULL);
  MusterNode *fork = first;

  for (;; fork = fork->other = add_node (self, NULL, MUSTER_NODE_FORK, NULL)) {
    guint n_before = self->phrase->nodes->len;
    MusterNode *last;

    self->p++;
    last = compile_sequence (self, fork);
    last->next = join;

    /* One made of articles alone would match anywhere. */
    g_assert (is_optional || self->phrase->nodes->len > n_before + 1 ||
              last->kind != MUSTER_NODE_TEXT);
    if (*self->p != '|')
      break;
  }
  g_assert (*self->p == (is_optional ? ']' : ')'));

  if (*++self->p == '*') {
    self->p++;
    join->next = first;
    return fork->other = add_node (self, NULL, MUSTER_NODE_TEXT, NULL);
  }

  fork->other = is_optional ? join : NULL;

  return join;
}

static MusterNode *
compile_sequence (Compiler *self, MusterNode *tail)
{
  while (*self->p != '\0' && strchr ("|])", *self->p) == NULL) {
    if (*self->p == '[' || *self->p == '(')
      tail = compile_group (self, tail);
    else
      tail = *self->p == '{' ? compile_braces (self, tail) : compile_words (self, tail);
  }

  return tail;
}

static void
find_openings (MusterPhrase *self, const MusterNode *node)
{
  for (; node != NULL; node = node->next) {
    if (node->kind == MUSTER_NODE_WORD) {
      if (!g_ptr_array_find (self->openings, node->text, NULL))
        g_ptr_array_add (self->openings, (gpointer) node->text);
      return;
    }
    if (node->kind == MUSTER_NODE_ARGUMENT || node->kind == MUSTER_NODE_NAME) {
      self->opens_with_value = TRUE;
      return;
    }

    find_openings (self, node->other);
  }
}

MusterPhrase *
muster_phrase_new (const char *pattern, const MusterOrderInfo *info, MusterWordForms *forms)
{
  MusterPhrase *self = g_new (MusterPhrase, 1);
  Compiler compiler = { self, forms, pattern };
  MusterNode *start;

  *self = (MusterPhrase){ info, g_ptr_array_new_with_free_func (g_free), g_ptr_array_new (),
                          g_string_chunk_new (strlen (pattern) + 1) };
  start = add_node (&compiler, NULL, MUSTER_NODE_TEXT, NULL);
  add_node (&compiler, compile_sequence (&compiler, start), MUSTER_NODE_END, NULL);
  g_assert (*compiler.p == '\0');
  find_openings (self, start);

  return self;
}

void
muster_phrase_free (MusterPhrase *self)
{
  g_ptr_array_unref (self->nodes);
  g_ptr_array_unref (self->openings);
  g_string_chunk_free (self->texts);
  g_free (self);
}

typedef struct {
  char *const *values;
  GString *text;
  GHashTable *tried; /* by fork, a bit for each `wanted` that it has been reached with */
} Filling;

/* A phrase may have millions of paths, but no fork need fail twice. */
static gboolean
is_untried (Filling *self, const MusterNode *fork, guint wanted)
{
  guint tried = GPOINTER_TO_UINT (g_hash_table_lookup (self->tried, fork));

  g_hash_table_insert (self->tried, (gpointer) fork, GUINT_TO_POINTER (tried | 1U << wanted));

  return !(tried & 1U << wanted);
}

/* @wanted has a bit for each value that is still to be printed. */
static gboolean
fill_from (Filling *self, const MusterNode *node, guint wanted)
{
  GString *text = self->text;

  for (; node != NULL; node = node->next) {
    gsize length = text->len;

    switch (node->kind) {
    case MUSTER_NODE_TEXT:
      g_string_append (text, node->text != NULL ? node->text : "");
      break;
    case MUSTER_NODE_WORD:
    case MUSTER_NODE_TEST:
      break;
    case MUSTER_NODE_FORK:
      if (!is_untried (self, node, wanted))
        return FALSE;
      if (fill_from (self, node->next, wanted))
        return TRUE;
      g_string_truncate (text, length);
      return fill_from (self, node->other, wanted);
    case MUSTER_NODE_ARGUMENT:
      if (!(wanted & (1U << node->argument)))
        return FALSE;
      wanted &= ~(1U << node->argument);
      g_string_append (text, self->values[node->argument]);
      break;
    default:
      return node->kind == MUSTER_NODE_END && wanted == 0;
    }
  }

  return FALSE;
}

char *
muster_phrase_fill (const MusterPhrase *self, char *const *values)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  guint wanted = 0;

  for (int i = 0; i < MUSTER_MAX_ARGUMENTS; i++)
    wanted |= (guint) (values[i] != NULL) << i;
  if (!fill_from (&(Filling){ values, text, tried }, self->nodes->pdata[0], wanted))
    return NULL;

  while (g_string_replace (text, "  ", " ", 0) > 0)
    continue;

  return g_strdup (g_strstrip (text->str));
}
