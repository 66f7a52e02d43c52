"use strict";
// What the pages with filters share: a form whose state lives in the URL, and a count of the rows that it keeps.
const form = document.getElementById("filters");
const grouped = number => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
const say = (node, text) => { if (node.textContent !== text) node.textContent = text; };

// `apply` gets the chosen values, hides rows, and returns how many it has kept, and of how many.
function filterWith(noun, apply) {
  function update() {
    const chosen = Object.fromEntries(new FormData(form));
    const [shown, all] = apply(chosen);
    const query = String(new URLSearchParams(Object.entries(chosen).filter(([, value]) => value)));
    say(document.getElementById("count"), `${query ? `${grouped(shown)} of ` : ""}${counted(all, noun)}`);
    document.getElementById("empty").hidden = shown > 0;
    document.getElementById("clear").hidden = !query;
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  }
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    // A link may ask for something that this run lacks. It then matches nothing, rather than everything.
    if (field?.options && ![...field.options].some(option => option.value === value)) field.add(new Option(value));
    if (field) field.value = value;
  }
  if (location.search) update();
  form.addEventListener("input", update);
  form.addEventListener("submit", event => event.preventDefault());
}
