/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "mailbox.h"

#define WORD_ITEM(marker, text)                                                          \
  "<p class=MsoListParagraph><![if !supportLists]><span style='mso-list:Ignore'>" marker \
  "<span>&nbsp;&nbsp; </span></span><![endif]>" text "<o:p></o:p></p>"

typedef struct {
  const char *html;
  const char *text;
} Case;

/* clang-format off */
static const Case lines[] = {
  { "", "" },
  { "a<br>b<div>c</div><div><br></div>d", "a\nb\nc\n\nd\n" },
  { "<p>a\n  b</p>\n<p>&nbsp;</p>\n<p>c</p>", "a b\n\nc\n" },
  { "<meta charset=iso-8859-1><b>é</b> <i>&lt;&#8217;</i>", "é <’\n" },
  { "d&#146;Aubrac&#133;", "d’Aubrac…\n" },
  { "<p>cash < 50 & rank > 2</p><p>rest</p>", "cash < 50 & rank > 2\nrest\n" },
  { "<table><tr><td>Week 1</td><td>rest</td></tr></table>", "Week 1 rest\n" },
  { "a<table><tr><td></td><td><p>1</p></td>\n<td><p>rest</p></td></tr><tr><td>2</table>b",
    "a\n1 rest\n2\nb\n" },
  { "<?xml version=\"1.0\"?>\n<!DOCTYPE html>\n<html><body>a</body></html>", "a\n" },
  { "<html><body><div>a</div></body></html><div>b</div><html><body>c</body></html>", "a\nb\nc\n" },
  { NULL },
};

static const Case hidden[] = {
  { "<title>a</title><style>b</style><script>c</script>d", "d\n" },
  { "a<span style='DISPLAY: none'>b<br><b>c</b></span>d<div hidden>e</div>", "ad\n" },
  { "<!--[if gte mso 9]><xml>a</xml><![endif]-->b<!--[if !mso]><!-->c<!--<![endif]-->", "bc\n" },
  { NULL },
};

static const Case quotations[] = {
  { "a<blockquote>b<br><br>c<blockquote>d</blockquote></blockquote>e",
    "a\n> b\n>\n> c\n> > d\ne\n" },
  { "<blockquote style='border:none;border-left:solid #ccc 1pt'>a</blockquote>", "> a\n" },
  { "<blockquote style='margin:0 0 0 40px;border:none'>a</blockquote>", "  a\n" },
  { NULL },
};

static const Case struck[] = {
  { "<s>a b</s> <strike>c</strike> d <del> e </del>f", "~~a b c~~ d ~~e~~ f\n" },
  { "<s>a<br><br>b</s>", "~~a~~\n\n~~b~~\n" },
  { "<div style='text-decoration: underline line-through'><p>a<p>b</div>c", "~~a~~\n~~b~~\nc\n" },
  { "<blockquote><s>a</s></blockquote><s> </s>", "> ~~a~~\n" },
  { NULL },
};

static const Case lists[] = {
  { "<ol><li><p>rest</li><li>duty</ol>", "1. rest\n2. duty\n" },
  { "<ol start=2><li>rest<li></li><li>duty<li></ol>spy", "2. rest\n4. duty\nspy\n" },
  { "<ol><li>rest<ol type=a><li>or else</ol></ol><ul><li>spy</ul>",
    "1. rest\n  a. or else\nspy\n" },
  { WORD_ITEM ("·", "spy") WORD_ITEM ("o", "rest") WORD_ITEM ("3.", "duty"),
    "spy\nrest\n3. duty\n" },
  { NULL },
};

static const Case indentation[] = {
  { "<pre>a\r\n  b</pre>", "a\n  b\n" },
  { "a<br>&nbsp; &nbsp; b<br>\u00A0\u00A0c<br>  d", "a\n    b\n  c\nd\n" },
  { "<p style='margin-left:.5in'>a<br>b</p><p style='padding-left: 80px'>c", "  a\n  b\n    c\n" },
  { "<p style='margin:0 0 0 36pt'>a<p style='margin:0 40px 0 2px'>b", "  a\nb\n" },
  { NULL },
};
/* clang-format on */

static void
test_cases (gconstpointer data)
{
  for (const Case *each = data; each->html != NULL; each++) {
    g_autofree char *message = g_strconcat ("Content-Type: text/html\n\n", each->html, NULL);
    g_autoptr (GPtrArray) mails = mailbox_decode (message);

    g_assert_cmpstr (mailbox_get_body (mails, 0), ==, each->text);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/mail-html/lines", lines, test_cases);
  g_test_add_data_func ("/mail-html/hidden", hidden, test_cases);
  g_test_add_data_func ("/mail-html/quotations", quotations, test_cases);
  g_test_add_data_func ("/mail-html/struck", struck, test_cases);
  g_test_add_data_func ("/mail-html/lists", lists, test_cases);
  g_test_add_data_func ("/mail-html/indentation", indentation, test_cases);

  return g_test_run ();
}
