/* SPDX-License-Identifier: MIT */

/* What Muster has put on offer: see src/report/form/muster-form-offers.c. An entry is an order as
 * the player has it so far: { id, values }, where a value that he has yet to give is null. */

/* exported data, say, Offers */

'use strict';

const data = JSON.parse(document.getElementById('data').textContent);

function fill(pattern, values) {
  return pattern.replace(/\{(\d)\}/g, (gap, index) => values[index]);
}

function say(name, ...values) {
  return fill(data.strings[name], values);
}

const Offers = (() => {
  const byId = new Map(data.orders.map(order => [order.id, order]));

  function listBranches(place) {
    const node = data.nodes[place];
    const branches = [];

    for (let i = 0; i < node.length; i += 3) {
      for (const choice of data.choices.slice(node[i], node[i] + node[i + 1]))
        branches.push({ choice, place: node[i + 2] });
    }

    return branches;
  }

  function listLeaves(place, leaves = new Set(), seen = new Set()) {
    const node = data.nodes[place];

    if (!Array.isArray(node))
      return leaves.add(node);

    for (let i = 2; i < node.length; i += 3) {
      if (!seen.has(node[i]))
        listLeaves(node[i], leaves, seen.add(node[i]));
    }

    return leaves;
  }

  /* `earlier` is the set of the ids of the orders that come before this one. */
  function isOpen(place, earlier) {
    return [...listLeaves(place)].some(leaf =>
      !leaf.after || leaf.after.split(' ').some(id => earlier.has(id)));
  }

  /* The price, if no further choice can change it. */
  function getPrice(place) {
    const prices = new Set([...listLeaves(place)].map(leaf => leaf.price));

    return prices.size === 1 ? [...prices][0] : undefined;
  }

  function list(section, earlier) {
    return data.orders.filter(order => order.section === section && isOpen(order.root, earlier));
  }

  function listExtras(action, earlier) {
    return list('extra', earlier)
      .filter(order => (action.extras || '').split(' ').includes(order.id));
  }

  function spell(choice) {
    return choice.text || choice.label;
  }

  /* Each of these two sets the field's `text`, or else its `problem`. */

  function readChoice(field, value) {
    const blank = field.options.find(option => option.choice.value === '');

    if (value === null)
      field.chosen = blank || (field.options.length === 1 ? field.options[0] : undefined);
    else
      field.chosen = field.options.find(option => option.choice.value === value);

    if (!field.chosen)
      field.problem = say(value === null ? 'unfinished' : 'unavailable');
    else if (field.chosen !== blank)
      field.text = spell(field.chosen.choice);
  }

  function readTyped(field, typed) {
    const { argument } = field;
    const value = (typed || '').replace(/\s+/g, ' ').trim();
    const fits = part => /^\d{1,9}$/.test(part) && +part >= field.least && +part <= field.most;

    if (value === '') {
      if (!argument.optional)
        field.problem = say('unfinished');
    } else if (argument.kind === 'text') {
      /* In quotation marks, no word of it can be taken for an order. */
      field.text = `“${value.replace(/[“”"]/g, '\'')}”`;
    } else if (argument.kind === 'list') {
      field.text = value.split(' ')
        .map(word => spell(argument.items.find(item => item.value === word))).join(', ');
    } else if (argument.kind === 'split') {
      const parts = value.split(/ ?\/ ?/);
      const isShare = part => fits(part) || part === 'rest';

      if (parts.length === 2 && parts.some(fits) && parts.every(isShare))
        field.text = parts.map(part => fits(part) ? Number(part) : part).join('/');
      else
        field.problem = say('badSplit');
    } else if (fits(value)) {
      field.text = String(Number(value));
    } else {
      field.problem = say('badNumber', field.least, field.most);
    }
  }

  /* Follows an entry down its order's tree. The result has either `text` or `problem`. */
  function resolve(entry, earlier) {
    const order = byId.get(entry.id);
    const fields = order.arguments.map((argument, index) => ({ argument, index }));
    const taken = new Set();
    let place = order.root;

    if (!isOpen(place, earlier))
      return { order, fields: [], problem: say('unavailable') };

    for (const field of fields.filter(each => each.argument.kind === 'choice')) {
      if (place === undefined)
        break;

      field.options = listBranches(place).filter(option =>
        isOpen(option.place, earlier) && !taken.has(option.choice));
      readChoice(field, entry.values[field.index]);
      if (field.text)
        taken.add(field.chosen.choice);
      place = field.chosen && field.chosen.place;
    }

    const leaf = data.nodes[place] || {};
    let given = 0;

    for (const field of fields) {
      if (field.argument.kind !== 'choice') {
        field.least = leaf.least || field.argument.least;
        field.most = leaf.most || field.argument.most;
        readTyped(field, entry.values[field.index]);
      }
      if (field.text)
        given |= 1 << field.index;
    }

    const faulty = fields.find(field => field.problem);

    if (faulty || !order.wordings[given])
      return { order, fields, leaf, problem: faulty ? faulty.problem : say('unfinished') };

    return { order, fields, leaf, text: fill(order.wordings[given], fields.map(f => f.text)) };
  }

  return { lookup: id => byId.get(id), list, listExtras, getPrice, resolve };
})();
