/* SPDX-License-Identifier: MIT */

/* Elements. All text goes in as text, and never as markup.
 *
 * The form is built afresh after each choice, so a control has a `key` by which the focus finds
 * it again. */

/* exported Widgets */

'use strict';

const Widgets = (() => {
  const folds = new Map();

  /* `name` is like "p.note". A property with a hyphen is an attribute. */
  function make(name, properties, ...children) {
    const [tag, ...classes] = name.split('.');
    const element = document.createElement(tag);

    element.classList.add(...classes);
    for (const [property, value] of Object.entries(properties)) {
      if (property === 'key')
        element.dataset.key = value;
      else if (property.includes('-') || property === 'role')
        element.setAttribute(property, value);
      else
        element[property] = value;
    }
    element.append(...[].concat(...children).filter(Boolean));

    return element;
  }

  function button(name, key, onclick, ...children) {
    return make(`button.${name}`, { type: 'button', key, onclick }, ...children);
  }

  function toggle(name, key, isOn, onclick, ...children) {
    const element = button(name, key, onclick, ...children);

    element.setAttribute('aria-pressed', isOn);

    return element;
  }

  function price(text) {
    return text && make('span.price', {}, text);
  }

  /* `options` are { value, label, group, price }. `prompt` stands while none is chosen. */
  function select({ key, options, value, prompt, onchoose }) {
    const element = make('select', { key, onchange: () => onchoose(element.value) });
    let group = null;

    if (!options.some(option => option.value === value)) {
      element.classList.add('unchosen');
      element.append(make('option', { disabled: true, selected: true, value: '' }, prompt));
    }

    for (const option of options) {
      if (!option.group)
        group = null;
      else if (!group || group.label !== option.group)
        group = element.appendChild(make('optgroup', { label: option.group }));

      (group || element).append(
        make('option', { value: option.value, selected: option.value === value },
          option.price ? `${option.label} (${option.price})` : option.label));
    }

    return element;
  }

  /* It stays as the player leaves it. */
  function fold(name, key, isOpen, summary, ...children) {
    const element = make(`details.${name}`, { open: folds.has(key) ? folds.get(key) : isOpen },
      make('summary', { key, onclick: () => folds.set(key, !element.open) }, summary), ...children);

    return element;
  }

  function labelled(name, label, control, hint) {
    return make(`label.${name}`, {}, make('span.label', {}, label), control,
      hint && make('span.hint', {}, hint));
  }

  return { make, button, toggle, price, select, fold, labelled };
})();
