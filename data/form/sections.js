/* SPDX-License-Identifier: MIT */

/* The weeks, and the other sections of orders. */

/* global data, say, Offers, Draft, Widgets, Fields, Page */
/* exported Sections */

'use strict';

const Sections = (() => {
  const { make, button } = Widgets;

  /* More orders than this are folded away until he asks for them. */
  const MOST_SHOWN = 7;
  const MOST_EXTRAS = 5;

  const unfolded = new WeakSet(); /* the steps that show all their extras */
  const openTopics = new Map(); /* by section */

  function remove(list, item) {
    list.splice(list.indexOf(item), 1);
  }

  function makeRemover(key, title, focus, onclick) {
    const element = button('remove', `${key}/remove`, () => {
      onclick();
      Page.rebuild(focus);
    }, '×');

    element.title = say('remove', title);
    element.setAttribute('aria-label', element.title);

    return element;
  }

  function makeCard(key, entry, list, earlier, focus) {
    const { title, root } = Offers.lookup(entry.id);

    return make('div.order', { key, role: 'group', 'aria-label': title, tabIndex: -1 },
      make('div.title', {}, make('span.name', {}, title),
        entry.values.length === 0 && Widgets.price(Offers.getPrice(root)),
        makeRemover(key, title, focus, () => remove(list, entry))),
      Fields.makeAll(key, entry, earlier));
  }

  /* Weeks */

  function listOptions(orders, isGrouped) {
    return orders.map(order => ({
      value: order.id, label: order.title, group: isGrouped && order.topic,
      price: order.arguments.length === 0 && Offers.getPrice(order.root),
    }));
  }

  /* The order that it holds stays on the list, even if it is no longer on offer. */
  function makeOrderSelect(key, section, entry, earlier, prompt, onchoose) {
    const orders = Offers.list(section, earlier);
    const own = entry && Offers.lookup(entry.id);
    const element = Widgets.select({
      key, prompt, value: own && own.id,
      options: listOptions(own && !orders.includes(own) ? [own, ...orders] : orders,
        section === 'week'),
      onchoose: id => {
        onchoose(Draft.createEntry(id));
        Page.rebuild(key);
      },
    });

    element.setAttribute('aria-label', prompt);

    return element;
  }

  function makeCondition(key, step, earlier) {
    const { condition } = step;
    const sense = Widgets.select({
      key: `${key}/sense`, value: condition.negated ? 'not' : 'so',
      options: [{ value: 'so', label: say('holds') }, { value: 'not', label: say('holdsNot') }],
      onchoose: value => {
        condition.negated = value === 'not';
        Page.rebuild();
      },
    });

    sense.classList.add('sense');
    sense.setAttribute('aria-label', say('condition'));

    return make('div.order.condition', {},
      make('div.title', {}, sense,
        makeOrderSelect(key, 'condition', condition, earlier, say('chooseCondition'), entry => {
          step.condition = Object.assign(entry, { negated: condition.negated });
        }),
        makeRemover(key, say('condition'), key, () => {
          step.condition = null;
        })),
      Fields.makeAll(key, condition, earlier));
  }

  /* One that needs nothing more is a switch. Any other becomes a card. */
  function makeExtras(key, step, earlier) {
    const isSwitch = entry => {
      const { fields, text } = Page.getResult(entry);

      return text && fields.every(field => field.options && field.options.length === 1 &&
        !field.text);
    };
    const extras = Offers.listExtras(Offers.lookup(step.action.id), earlier);
    const isFolded = extras.length > MOST_EXTRAS + 1 && !unfolded.has(step);
    const chips = extras.map((order, index) => {
      const given = step.extras.find(entry => entry.id === order.id);
      const isOn = Boolean(given && isSwitch(given));

      if (isFolded && index >= MOST_EXTRAS && !isOn)
        return null;

      return (!given || isOn || order.repeats) && Widgets.toggle('chip', `${key}/${order.id}`,
        isOn, () => {
          if (isOn)
            remove(step.extras, given);
          else
            step.extras.push(Draft.createEntry(order.id));
          Page.rebuild(`${key}/${step.extras.length - 1}`);
        }, order.title);
    });

    chips.push(isFolded && button('more', `${key}/more`, () => {
      unfolded.add(step);
      Page.rebuild(`${key}/${extras[MOST_EXTRAS].id}`);
    }, say('more')));

    return [
      ...step.extras.map((entry, index) => !isSwitch(entry) &&
        makeCard(`${key}/${index}`, entry, step.extras, earlier, `${key}/${entry.id}`)),
      chips.some(Boolean) && make('div.chips', {}, chips),
    ];
  }

  /* He keeps the extras that suit the new action too. */
  function setAction(step, action, earlier) {
    const extras = Offers.listExtras(Offers.lookup(action.id), earlier);

    step.action = action;
    step.extras = step.extras.filter(entry => extras.includes(Offers.lookup(entry.id)));
  }

  function makeStep(week, steps, step, index) {
    const key = `week/${week}/${index}`;
    const earlier = Draft.listEarlier(week);
    const { action } = step;
    const title = action ? Offers.lookup(action.id).title : say('otherwise');

    return make('div.step', {},
      index > 0 && make('p.link', {}, say('otherwise')),
      step.condition && makeCondition(`${key}/if`, step, earlier),
      make('div.action', {},
        make('div.title', {},
          makeOrderSelect(key, 'week', action, earlier, say('chooseAction'), entry => {
            setAction(step, entry, earlier);
            if (!steps.includes(step))
              steps.push(step);
          }),
          steps.includes(step) &&
            makeRemover(key, title, `week/${week}/0`, () => remove(steps, step))),
        action && Fields.makeAll(`${key}/do`, action, earlier)),
      action && makeExtras(`${key}/and`, step, earlier));
  }

  function makeWeek(steps, week) {
    const key = `week/${week}`;
    const last = steps[steps.length - 1];
    const before = Draft.state.weeks[week - 1] || [];
    const title = say('week', week + 1);
    const link = (name, label, focus, change) => button('more', `${key}/${name}`, () => {
      change();
      Page.rebuild(focus);
    }, label);
    const links = [
      !last && before.length > 0 && link('same', say('same', week), `${key}/0`, () => {
        steps.push(...JSON.parse(JSON.stringify(before)));
      }),
      last && last.action && !last.condition &&
        link('if', say('condition'), `${key}/${steps.length - 1}/if`, () => {
          last.condition = { id: '', values: [] };
        }),
      last && last.action && link('else', say('fallback'), `${key}/${steps.length}`, () => {
        steps.push(Draft.createStep());
      }),
    ];

    return make('div.week', { role: 'group', 'aria-label': title },
      make('div.head', {}, make('h3', {}, title), make('div.links', {}, links)),
      (last ? steps : [Draft.createStep()]).map((step, i) => makeStep(week, steps, step, i)));
  }

  /* Other sections */

  function add(section, id) {
    const entry = Draft.add(id);

    openTopics.delete(section.id);
    Page.rebuild(`order/${Draft.state.orders.indexOf(entry)}`);
  }

  /* An answer is given at a touch. A challenge has more to ask, and so gets the focus. */
  function makeReply(order, who) {
    const given = Draft.state.orders.find(entry => entry.id === order.id &&
      entry.values[0] === who);
    const trial = Draft.createEntry(order.id);

    trial.values[0] = who;
    if (!(Offers.resolve(trial, Draft.listEarlier()).fields[0] || {}).chosen)
      return null;

    return Widgets.toggle('chip', `affair/${who}/${order.id}`, Boolean(given), () => {
      if (given)
        remove(Draft.state.orders, given);
      else
        Draft.add(order.id, who);
      Page.rebuild(!given && trial.values.length > 1 ? `order/${Draft.state.orders.length - 1}`
        : undefined);
    }, order.title);
  }

  function makeAffair({ text, who, replies }) {
    return make('div.affair', {}, make('p', {}, text), make('div.chips', {},
      replies.map(Offers.lookup).filter(Boolean).map(order => makeReply(order, who))));
  }

  function makeChips(section, orders) {
    return make('div.chips', {}, orders.map(order =>
      button('chip', `add/${order.id}`, () => add(section, order.id), order.title,
        Widgets.price(Offers.getPrice(order.root)))));
  }

  /* A long list shows one topic at a time. */
  function makeMenu(section, orders) {
    const topics = [...new Set(orders.map(order => order.topic || say('add')))];
    const open = openTopics.get(section.id);

    if (orders.length <= MOST_SHOWN)
      return makeChips(section, orders);

    return make('div.menu', {},
      make('div.topics', {}, topics.map(topic => {
        const tab = button('topic', `${section.id}/${topic}`, () => {
          openTopics.set(section.id, topic === open ? undefined : topic);
          Page.rebuild();
        }, topic);

        tab.setAttribute('aria-expanded', topic === open);

        return tab;
      })),
      makeChips(section, orders.filter(order => (order.topic || say('add')) === open)));
  }

  /* Null if there is nothing for him in it. */
  function listContents(section) {
    const all = Draft.state.orders;
    const earlier = Draft.listEarlier();
    const given = all.filter(entry => Offers.lookup(entry.id).section === section.id);
    const orders = Offers.list(section.id, earlier)
      .filter(order => order.repeats || !given.some(entry => entry.id === order.id));

    if (given.length + orders.length === 0)
      return null;

    return [
      ...given.map(entry =>
        makeCard(`order/${all.indexOf(entry)}`, entry, all, earlier, section.id)),
      makeMenu(section, orders),
    ];
  }

  function isUsed(section) {
    return section.id === 'week' ? Draft.state.weeks.some(steps => steps.length > 0)
      : Draft.state.orders.some(entry => Offers.lookup(entry.id).section === section.id);
  }

  function makeSection(section) {
    const contents = section.id === 'week' ? Draft.state.weeks.map(makeWeek)
      : listContents(section);

    return contents && Widgets.fold('section', section.id, !section.isFolded || isUsed(section),
      make('h2', {}, section.title), section.note && make('p.note', {}, section.note), contents);
  }

  /* His affairs come first, since silence answers them too. */
  function makeAll() {
    return [...(data.affairs || []).map(makeAffair), ...data.sections.map(makeSection)];
  }

  return { makeAll };
})();
