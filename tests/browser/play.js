/* SPDX-License-Identifier: MIT */

/* Works a form's controls at random, and returns each message that it is willing to send. */

/* exported play */

'use strict';

function play(seed, nMoves, texts) {
  const messages = new Set();
  const all = selector => [...document.querySelectorAll(selector)];

  function pick(items) {
    seed = seed * 48271 % 2147483647;
    return items[seed % items.length];
  }

  function work(control) {
    if (control.tagName === 'BUTTON') {
      control.click();
    } else if (control.tagName === 'SELECT') {
      control.value = pick([...control.options].filter(option => !option.disabled)).value;
      control.dispatchEvent(new Event('change'));
    } else {
      control.value = pick(control.inputMode === 'numeric' ? ['3', '100', ' 0200', '2000', '-1']
        : control.placeholder ? ['8/3', '5 / 5', '8'] : texts);
      control.dispatchEvent(new Event('input'));
    }
  }

  for (let move = 0; move < nMoves; move++) {
    const mark = all('.form .problem:not([hidden])')[0];
    const controls = (mark ? mark.parentElement : document.querySelector('.form'))
      .querySelectorAll('button, select, input, textarea');

    work(pick([...controls]));
    if (document.getElementById('send').href.startsWith('mailto:'))
      messages.add(document.getElementById('text').textContent);
  }

  return [...messages];
}
