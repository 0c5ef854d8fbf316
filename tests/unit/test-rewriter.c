/* SPDX-License-Identifier: MIT */

/* What an upgrade can do to a file as it is read. */

#include "config.h"

#include "muster-rewriter.h"

static gboolean
print_cb (const MusterXmlElement *element, gpointer text, GError **error)
{
  g_string_append_printf (text, "%d:%s", element->depth, element->name);
  for (int i = 0; i < element->n_attributes; i++)
    g_string_append_printf (text, " %s=%s", element->attributes[i].name,
                            element->attributes[i].value);
  g_string_append (text, "; ");

  return TRUE;
}

static gboolean
take_cb (const MusterXmlElement *element, gpointer rewriter, GError **error)
{
  return element->depth == 0 || muster_rewriter_take (element, rewriter, error);
}

static void
assert_rewrites (const MusterRewrite *rewrite, const char *body, const char *expected)
{
  const MusterRewrite rewrites[] = { *rewrite, { MUSTER_REWRITE_END } };
  g_autofree char *xml = g_strconcat ("<muster>", body, "</muster>", NULL);
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (xml, (gssize) strlen (xml), NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MusterRewriter) rewriter = muster_rewriter_new (rewrites, print_cb, text);

  g_assert_true (muster_xml_read (stream, "old", take_cb, rewriter, NULL, NULL));
  g_assert_true (muster_rewriter_finish (rewriter, NULL));
  g_assert_cmpstr (text->str, ==, expected);
}

#define LOG(changes) "<done><step>" changes "</step></done>"
#define LOGGED "1:done; 2:step; "

static void
test_add (void)
{
  const MusterRewrite rule = { MUSTER_REWRITE_ADD_ELEMENT, "rule",
                               .values = (const char *[]){ "id", "a", "value", "1", NULL } };
  const MusterRewrite age = { MUSTER_REWRITE_ADD_ATTRIBUTES, "man",
                              .values = (const char *[]){ "age", "20", NULL } };

  assert_rewrites (&rule, "<rule id='b'/><journal/>",
                   "1:rule id=b; 1:rule id=a value=1; 1:journal; ");
  assert_rewrites (&rule, "<rule id='a' value='2'/><journal/>", "1:rule id=a value=2; 1:journal; ");
  assert_rewrites (&rule, "", "1:rule id=a value=1; ");

  assert_rewrites (&age, "<man id='A'/><man id='B' age='30'/>",
                   "1:man id=A age=20; 1:man id=B age=30; ");
  assert_rewrites (
    &age, LOG ("<added><man id='A'/></added><changed><man id='A'/><man id='A' sl='2'/></changed>"),
    LOGGED "3:added; 4:man id=A age=20; 3:changed; 4:man id=A; 4:man id=A sl=2; ");
}

static char *
shout (const char *value)
{
  return g_ascii_strup (value, -1);
}

static void
test_rename (void)
{
  assert_rewrites (&(MusterRewrite){ MUSTER_REWRITE_RENAME_ELEMENT, "man", .to = "person" },
                   "<man id='A'/>" LOG ("<removed><man id='B'/></removed>"),
                   "1:person id=A; " LOGGED "3:removed; 4:person id=B; ");
  assert_rewrites (&(MusterRewrite){ MUSTER_REWRITE_RENAME_ATTRIBUTE, "event", "sum", "crowns" },
                   "<man sum='1'/><journal><events><event sum='2'/></events></journal>",
                   "1:man sum=1; 1:journal; 2:events; 3:event crowns=2; ");
  assert_rewrites (
    &(MusterRewrite){ MUSTER_REWRITE_CONVERT_ATTRIBUTES, "man", "id post", .convert = shout },
    "<man id='a' name='b' post='c'/>", "1:man id=A name=b post=C; ");
}

static void
test_move (void)
{
  const MusterRewrite move = { MUSTER_REWRITE_MOVE_ATTRIBUTES, "man", "spy", "secret" };

  assert_rewrites (&move, "<man id='A' spy='true' sl='1'/><man id='B'/>",
                   "1:man id=A sl=1; 1:secret id=A spy=true; 1:man id=B; ");
  assert_rewrites (
    &move, LOG ("<changed><man id='A' spy='true'/><man id='A' sl='2'/></changed>"),
    LOGGED
    "3:changed; 4:man id=A; 4:man id=A sl=2; 3:changed; 4:secret id=A spy=true; 4:secret id=A; ");
  assert_rewrites (
    &move,
    LOG ("<added><man id='A' spy='true'/></added><removed><man id='A' spy='true'/></removed>"),
    LOGGED
    "3:added; 4:man id=A; 3:added; 4:secret id=A spy=true; 3:removed; 4:secret id=A spy=true; 3:removed; 4:man id=A; ");
}

static void
test_drop (void)
{
  assert_rewrites (&(MusterRewrite){ MUSTER_REWRITE_DROP_ATTRIBUTES, "man", "a c" },
                   "<man id='A' a='1' b='2' c='3'/>", "1:man id=A b=2; ");
  assert_rewrites (
    &(MusterRewrite){ MUSTER_REWRITE_DROP_ELEMENT, "hat" },
    "<hat id='A'/><man id='A'/>" LOG (
      "<changed><hat id='A'/><hat id='A' size='2'/></changed><added><man id='A'/></added>"),
    "1:man id=A; " LOGGED "3:added; 4:man id=A; ");
}

/* The reader must see what is wrong, to refuse it. */
static void
test_damage_shows (void)
{
  assert_rewrites (&(MusterRewrite){ MUSTER_REWRITE_MOVE_ATTRIBUTES, "man", "spy", "secret" },
                   LOG ("<added/><changed><man/></changed>"), LOGGED "3:added; 3:changed; 4:man; ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/rewriter/add", test_add);
  g_test_add_func ("/rewriter/rename", test_rename);
  g_test_add_func ("/rewriter/move", test_move);
  g_test_add_func ("/rewriter/drop", test_drop);
  g_test_add_func ("/rewriter/damage-shows", test_damage_shows);

  return g_test_run ();
}
