/* SPDX-License-Identifier: MIT */

/* The controls for one order's arguments. */

/* global say, Offers, Widgets, Page */
/* exported Fields */

'use strict';

const Fields = (() => {
  const { make } = Widgets;

  /* The choices after it stand only if they are still on offer. */
  function choose(entry, field, value, earlier) {
    entry.values[field.index] = value;
    for (let index = field.index + 1; index < entry.values.length; index++) {
      const later = Offers.resolve(entry, earlier).fields[index];

      if (later.options && !later.chosen)
        entry.values[index] = null;
    }
  }

  function describe({ choice, place }) {
    return [
      make('span.name', {}, choice.label),
      Widgets.price(Offers.getPrice(place)),
      make('span.detail', {}, choice.detail),
    ];
  }

  /* For choices that need more than a name, such as the ladies. */
  function makePicker(key, field, onchoose) {
    const rows = field.options.map(option => Widgets.toggle('option',
      `${key}/${option.choice.value}`, option === field.chosen,
      () => onchoose(option.choice.value), describe(option)));

    return make('div.field.wide', { role: 'group', 'aria-label': field.argument.label },
      make('span.label', {}, field.argument.label),
      make('details.picker', { open: !field.chosen },
        make('summary', { key }, field.chosen ? describe(field.chosen) : say('choose')),
        make('div.options', {}, rows)));
  }

  function makeChoice(key, entry, field, earlier) {
    const onchoose = value => {
      choose(entry, field, value, earlier);
      Page.rebuild(key);
    };

    if (!field.options || field.options.every(option => option.choice.value === ''))
      return null;
    if (field.options.every(option => option.choice.detail))
      return makePicker(key, field, onchoose);

    const options = field.options.map(({ choice, place }) =>
      Object.assign({ price: Offers.getPrice(place) }, choice));
    const isShort = options.every(option => option.label.length < 12 && !option.price);

    return Widgets.labelled(isShort ? 'field.short' : 'field', field.argument.label,
      Widgets.select({
        key, options, onchoose, prompt: say('choose'),
        value: field.chosen && field.chosen.choice.value,
      }));
  }

  /* Its items count in the order in which they are pressed. */
  function makeList(key, entry, { argument, index }) {
    const words = (entry.values[index] || '').split(' ').filter(Boolean);
    const chips = argument.items.map(({ value, label }) => {
      const place = words.indexOf(value);

      return Widgets.toggle('chip', `${key}/${value}`, place >= 0, () => {
        entry.values[index] =
          (place >= 0 ? words.filter(word => word !== value) : [...words, value]).join(' ');
        Page.rebuild();
      }, place >= 0 ? `${place + 1}. ${label}` : label);
    });

    return make('div.field.wide', { role: 'group', 'aria-label': argument.label },
      make('span.label', {}, argument.label), make('div.chips', {}, chips));
  }

  function makeInput(key, entry, { argument, index, least }) {
    const input = make('input', {
      key, type: 'text', autocomplete: 'off', value: entry.values[index] || '',
      oninput: () => {
        entry.values[index] = input.value;
        Page.refresh();
      },
    });

    if (argument.kind === 'text') {
      input.maxLength = 500;
      return Widgets.labelled('field.wide', argument.label, input,
        argument.isPublic && say('forPrint'));
    }

    if (argument.kind === 'number')
      input.inputMode = 'numeric';
    input.placeholder = argument.kind === 'split' ? '8/3' : least > 1 ? `≥ ${least}` : '';

    return Widgets.labelled('field.short', argument.label, input);
  }

  function makeField(key, entry, field, earlier) {
    if (field.argument.kind === 'choice')
      return makeChoice(key, entry, field, earlier);

    return (field.argument.kind === 'list' ? makeList : makeInput)(key, entry, field);
  }

  /* The fields of an entry, and under them what is to be said of it. */
  function makeAll(key, entry, earlier) {
    const { fields, leaf } = Page.getResult(entry);
    const controls = fields.map(field => makeField(`${key}/${field.index}`, entry, field, earlier))
      .filter(Boolean);

    return [
      controls.length > 0 && make('div.fields', {}, controls),
      leaf && leaf.note && make('p.note', {}, leaf.note),
      Page.makeMark(entry),
    ];
  }

  return { makeAll };
})();
