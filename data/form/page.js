/* SPDX-License-Identifier: MIT */

/* The page as a whole: the man, his sections, his press, and the message with Send and Copy. */

/* global data, say, Draft, Letter, Widgets, Sections */

'use strict';

const Page = (() => {
  const { make, button } = Widgets;

  const form = make('div.form', {});
  const marks = new Map();
  let results = new Map();
  let letter = null;
  let notice = null; /* of a change that he can undo: { text, state } */

  const text = make('pre', { id: 'text', lang: 'en', tabIndex: 0, translate: false });
  const status = make('p.status', { id: 'status', role: 'status' });
  const send = make('a.button.primary', { id: 'send', onclick: onSend }, say('send'));
  const copy = make('button.button', { id: 'copy', type: 'button', onclick: onCopy }, say('copy'));
  const clear = makeSweep('clear', say('clear'), () => {
    Draft.clear();
    return say('cleared');
  });

  function setStatus(message, isProblem) {
    status.textContent = message || '';
    status.classList.toggle('problem', Boolean(isProblem));
  }

  /* Shows what follows from the draft, and leaves the controls as they are. */
  function refresh() {
    results = Draft.review();
    letter = Letter.write(results);

    for (const [entry, mark] of marks) {
      mark.textContent = results.get(entry).problem || '';
      mark.hidden = !results.get(entry).problem;
    }

    text.textContent = letter.text;
    clear.hidden = results.size === 0 && Draft.isEmpty();
    send.href = letter.problem ? '#letter' : letter.link;
    for (const control of [send, copy])
      control.setAttribute('aria-disabled', Boolean(letter.problem));
    setStatus(letter.problem || say(letter.isLong ? 'long' : 'replaces'),
      letter.problem && !Draft.isEmpty());
    Draft.save();
  }

  function find(key) {
    return [...form.querySelectorAll('[data-key]')].find(element => element.dataset.key === key);
  }

  /* The focus goes to the control with the key `focus`, or else stays where it was. */
  function rebuild(focus, newNotice) {
    const former = document.activeElement && document.activeElement.dataset.key;

    notice = newNotice;
    results = Draft.review();
    marks.clear();

    const parts = [makeOpening(), ...Sections.makeAll(), makeProse('press'), makeProse('notes')];

    form.textContent = '';
    form.append(...parts.filter(Boolean));
    refresh();

    const target = find(focus) || find(former);

    if (target)
      target.focus();
  }

  function makeMark(entry) {
    const mark = make('p.problem', {});

    marks.set(entry, mark);

    return mark;
  }

  /* The form's own parts */

  function makeSweep(key, label, change) {
    return button('button', key, () => {
      const state = JSON.stringify(Draft.state);

      rebuild('undo', { state, text: change() });
    }, label);
  }

  function undo() {
    Draft.state = JSON.parse(notice.state);
    rebuild('clear');
  }

  function makeOpening() {
    return make('div.opening', {},
      data.men && Widgets.labelled('field', say('character'), Widgets.select({
        key: 'who', options: data.men, value: Draft.state.who, prompt: say('choose'),
        onchoose: who => {
          Draft.state.who = who;
          rebuild();
        },
      })),
      data.last && data.last.length > 0 && makeSweep('last', say('last'),
        () => say(Draft.repeatLastMonth() ? 'lastAll' : 'lastSome')),
      clear,
      notice && make('p.notice', { role: 'status' }, notice.text, ' ',
        button('more', 'undo', undo, say('undo'))));
  }

  function bind(control, name) {
    return Object.assign(control, {
      value: Draft.state[name],
      oninput: () => {
        Draft.state[name] = control.value;
        refresh();
      },
    });
  }

  function makeProse(name) {
    const area = make('textarea', {
      key: name, rows: name === 'press' ? 5 : 2, maxLength: 50000, 'aria-label': say(name),
    });

    return Widgets.fold('section', `${name}/fold`, true, make('h2', {}, say(name)),
      make('p.note', {}, say(`${name}Hint`)), bind(area, name));
  }

  function makeBrief() {
    return make('div.brief', {},
      data.deadline && make('p.deadline', {}, data.deadline),
      data.sheet && make('dl', {}, data.sheet.map(({ label, value }) =>
        make('div', {}, make('dt', {}, label), make('dd', {}, value)))),
      data.outlook && data.outlook.length > 0 &&
        Widgets.fold('outlook', 'outlook', false, say('outlook'),
          make('ul', {}, data.outlook.map(item => make('li', {}, item)))));
  }

  /* Sending */

  /* Takes him to the first thing that stands in the way, if there is any. */
  function isHeldUp() {
    const mark = Draft.state.who ? [...marks.values()].find(each => !each.hidden) : find('who');

    if (letter.problem && mark) {
      const section = mark.closest('.section');
      const control = mark.parentElement.querySelector('.unchosen, input, summary');

      if (section)
        section.open = true;
      if (control)
        control.focus({ preventScroll: true });
      mark.scrollIntoView({ block: 'center' });
    }

    return Boolean(letter.problem);
  }

  function onSend(event) {
    if (isHeldUp())
      event.preventDefault();
    else
      setStatus(say(letter.isLong ? 'long' : 'sent'));
  }

  /* A saved file may be refused the clipboard, but may copy a selection. */
  async function onCopy() {
    if (isHeldUp())
      return;

    try {
      await navigator.clipboard.writeText(letter.text);
      setStatus(say('copied'));
    } catch (error) {
      getSelection().selectAllChildren(text);
      setStatus(say(document.execCommand('copy') ? 'copied' : 'copyByHand'));
    }
  }

  function makeLetter() {
    return make('aside', { id: 'letter', 'aria-label': say('letter') },
      make('h2', {}, say('letter')), text,
      !data.address && Widgets.labelled('field', say('address'),
        bind(make('input', { key: 'address', type: 'email', autocomplete: 'off' }), 'address')),
      make('div.buttons', {}, send, copy), status,
      data.address && make('p.address', {}, say('address'), make('br', {}), data.address));
  }

  /* On a phone the message is far below, so a button leads to it until it is in sight. */
  function makeShortcut(aside) {
    const shortcut = make('div.shortcut', {},
      button('button.primary', 'review', () => aside.scrollIntoView(), say('review')));

    new IntersectionObserver(changes => {
      shortcut.hidden = changes.pop().isIntersecting;
    }).observe(aside);

    return shortcut;
  }

  function start() {
    const main = document.getElementById('form');

    Draft.restore();

    const aside = makeLetter();

    rebuild();
    main.textContent = '';
    main.append(makeBrief(), form, aside, makeShortcut(aside));
  }

  return { start, rebuild, refresh, makeMark, getResult: entry => results.get(entry) };
})();

Page.start();
