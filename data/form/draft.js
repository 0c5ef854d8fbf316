/* SPDX-License-Identifier: MIT */

/* What the player has filled in. A week is a list of steps, each of which is tried if those
 * before it fail: { condition, action, extras }, where the first two may be null. */

/* global data, say, Offers */
/* exported Draft */

'use strict';

const Draft = (() => {
  const key = JSON.stringify(['muster', data.game, data.who || '', data.layout.date]);

  function createBlank() {
    return {
      who: data.who || '',
      address: data.address || '',
      orders: [],
      weeks: Array.from({ length: data.layout.weeks }, () => []),
      press: '',
      notes: '',
    };
  }

  const self = { state: createBlank() };

  self.createEntry = id => ({ id, values: Offers.lookup(id).arguments.map(() => null) });
  self.createStep = () => ({ condition: null, action: null, extras: [] });

  /* The ids of the orders that come before `week`, which counts from 0. */
  self.listEarlier = (week = 0) => {
    const steps = [].concat(...self.state.weeks.slice(0, week));
    const actions = steps.map(step => step.action).filter(Boolean);

    return new Set(self.state.orders.concat(actions).map(entry => entry.id));
  };

  /* Two orders with the same slot cannot both hold. One that has none may be given freely. */
  function getSlot(order, who) {
    if (order.place)
      return `${order.place}|${who || ''}`;

    return order.repeats ? undefined : order.id;
  }

  function getWho({ order, fields }) {
    const field = fields[order.who];

    return field && field.chosen && field.chosen.choice.value;
  }

  /* It replaces its rival, if the two could never differ. */
  self.add = (id, who) => {
    const order = Offers.lookup(id);
    const entry = self.createEntry(id);
    const slot = getSlot(order, who);
    const isRival = other => {
      const result = Offers.resolve(other, self.listEarlier());

      return getSlot(result.order, getWho(result)) === slot;
    };

    if (who)
      entry.values[order.who || 0] = who;
    if (slot && (who || !order.repeats))
      self.state.orders = self.state.orders.filter(other => !isRival(other));
    self.state.orders.push(entry);

    return entry;
  };

  /* Maps each entry to what Offers.resolve() makes of it, among the others. */
  self.review = () => {
    const results = new Map();
    const slots = new Map();
    const earlier = self.listEarlier();

    for (const entry of self.state.orders) {
      const result = Offers.resolve(entry, earlier);
      const slot = result.text && getSlot(result.order, getWho(result));

      if (slots.has(slot))
        Object.assign(result, { text: undefined, problem: say('clash', slots.get(slot).title) });
      else if (slot)
        slots.set(slot, result.order);
      results.set(entry, result);
    }

    self.state.weeks.forEach((steps, week) => {
      for (const step of steps) {
        for (const entry of [step.condition, step.action, ...step.extras].filter(Boolean)) {
          results.set(entry, entry.id ? Offers.resolve(entry, self.listEarlier(week))
            : { fields: [], problem: say('unfinished') });
        }
      }
    });

    return results;
  };

  self.isEmpty = () => {
    const { orders, weeks, press, notes } = self.state;

    return orders.length === 0 && !weeks.some(steps => steps.some(step => step.action)) &&
      (press + notes).trim() === '';
  };

  self.clear = () => {
    const { who, address } = self.state;

    self.state = Object.assign(createBlank(), { who, address });
  };

  /* Last month */

  /* Null unless it is still on offer. He may have left out what the form asks, such as a weapon,
   * or named what it does not, such as his own mistress. */
  function adopt({ id, values, negated }, week) {
    const entry = { id, values: values.map(value => value || null), negated };
    const resolve = () => Offers.resolve(entry, self.listEarlier(week));

    if (!Offers.lookup(id))
      return null;

    for (const { options, index } of resolve().fields) {
      if (options && options.every(option => option.choice.value === ''))
        entry.values[index] = null;
    }

    return [undefined, say('unfinished')].includes(resolve().problem) ? entry : null;
  }

  function adoptWeek(week) {
    const steps = [];
    let step = null;
    let isComplete = true;

    for (const old of data.last.filter(order => order.week === week + 1)) {
      const entry = adopt(old, week);

      if (!step || (old.section !== 'extra' && step.hasAction))
        steps.push(step = self.createStep());
      if (old.section === 'extra') {
        step.extras.push(entry);
      } else {
        step[old.section === 'week' ? 'action' : 'condition'] = entry;
        step.hasAction = old.section === 'week';
        /* An order falls with its condition. */
        step.isLost = step.isLost || !entry;
      }
      isComplete = isComplete && entry !== null;
    }

    self.state.weeks[week] = steps.filter(each => !each.isLost).map(
      ({ condition, action, extras }) => ({ condition, action, extras: extras.filter(Boolean) }));

    return isComplete;
  }

  /* Returns whether all of them are still on offer. */
  self.repeatLastMonth = () => {
    const shown = new Set(data.sections.map(section => section.id));
    let isComplete = true;

    self.state.orders = [];
    for (const old of data.last.filter(order => order.week === 0)) {
      const entry = shown.has(old.section) && adopt(old, 0);

      if (entry)
        self.state.orders.push(entry);
      else
        isComplete = false;
    }

    for (let week = 0; week < data.layout.weeks; week++) {
      const hadOrders = data.last.some(order => order.week === week + 1);

      isComplete = (shown.has('week') ? adoptWeek(week) : !hadOrders) && isComplete;
    }

    return isComplete;
  };

  /* Keeping. A phone may close the page while he writes, and a browser may refuse to store it. */

  self.save = () => {
    try {
      localStorage.setItem(key, JSON.stringify(self.state));
    } catch (error) {
      /* The form works without. */
    }
  };

  /* A corrected form may lack an order that the draft names, and reviewing it then throws. */
  self.restore = () => {
    try {
      Object.assign(self.state, JSON.parse(localStorage.getItem(key)),
        data.address ? { address: data.address } : {});
      self.review();
    } catch (error) {
      self.state = createBlank();
    }
  };

  return self;
})();
