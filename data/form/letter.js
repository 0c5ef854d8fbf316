/* SPDX-License-Identifier: MIT */

/* The draft as a message. Orders are in English whatever the language of the form. */

/* global data, say, Draft */
/* exported Letter */

'use strict';

const Letter = (() => {
  const INDENT = '  ';

  /* Some mail programs take no more than this of a link. */
  const SAFE_LINK_LENGTH = 2000;

  /* Half of a character cannot go in a link, and two tildes would strike words out. */
  function tidy(text) {
    return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n').replace(/\t/g, ' ')
      .replace(/[^\n -~\u00a0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
      .replace(/~(?=~)/g, '~ ');
  }

  function writeStep({ condition, action, extras }, results) {
    const texts = [action, ...extras].map(entry => results.get(entry).text);
    const guard = condition && results.get(condition).text;

    if (!texts[0] || (condition && !guard))
      return undefined;

    return (condition ? `if ${condition.negated ? 'not ' : ''}${guard} then ` : '') +
      texts.filter(Boolean).join(', ');
  }

  function writeWeeks(results) {
    return Draft.state.weeks.map((steps, week) => {
      const lines = steps.filter(step => step.action).map(step => writeStep(step, results))
        .filter(Boolean);

      return lines.length > 0 ? `Week ${week + 1}: ${lines.join(`\n${INDENT}else `)}` : '';
    }).filter(Boolean).join('\n');
  }

  /* Indented, no line of press can be taken for a heading or a signature. */
  function writeUnder(heading, lines) {
    const indented = lines.map(line => line && INDENT + line);

    return lines.some(Boolean) ? [`${heading}:`, ...indented].join('\n') : '';
  }

  function writeSection(section, results) {
    if (section.id === 'week')
      return writeWeeks(results);

    return writeUnder(section.heading, Draft.state.orders.map(entry => results.get(entry))
      .filter(result => result.text && result.order.section === section.id)
      .map(result => result.text));
  }

  function writeProse(heading, prose) {
    return writeUnder(heading, tidy(prose).trim().split('\n').map(line => line.trim()));
  }

  /* Without its third line, an order that he has taken out since he last sent them would stand. */
  function writeText(results) {
    const { layout } = data;
    const { who, press, notes } = Draft.state;

    return tidy([
      `${layout.character}: ${who || '?'}\n${layout.month}: ${layout.date}\n` +
        'Ignore my earlier orders.',
      ...data.sections.map(section => writeSection(section, results)),
      writeProse(layout.press, press),
      writeProse(layout.notes, notes),
    ].filter(Boolean).join('\n\n') + '\n');
  }

  function findProblem(results) {
    if (Draft.isEmpty())
      return say('empty');
    if (!Draft.state.who)
      return say('chooseMan');
    if ([...results.values()].some(result => result.problem))
      return say('unsendable');

    return results.size > data.layout.mostOrders ? say('tooMany') : undefined;
  }

  function write(results) {
    const text = writeText(results);
    const encode = part => encodeURIComponent(tidy(part)).replace(/%0A/g, '%0D%0A');
    const link = `mailto:${encode(Draft.state.address.trim()).replace(/%40/g, '@')}` +
      `?subject=${encode(`Orders for ${Draft.state.who}, ${data.layout.date}`)}` +
      `&body=${encode(text)}`;

    return { text, link, isLong: link.length > SAFE_LINK_LENGTH, problem: findProblem(results) };
  }

  return { write };
})();
