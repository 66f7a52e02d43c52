"use strict";
const form = document.getElementById("filters");
const [kinds, marks, columns, verdicts] = ["kinds", "marks", "columns", "verdicts"].map(key => JSON.parse(form.dataset[key]));
const families = [...document.querySelectorAll(".family")].map(section => ({
  section,
  heads: [...section.querySelectorAll("thead th")].slice(1),
  rows: [...section.querySelectorAll("tbody tr")].map(row => ({ row, painted: "////" })),
}));
const grouped = number => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
const say = (node, text) => { if (node.textContent !== text) node.textContent = text; };

// Reading thousands of cells is put off until a filter needs them.
function read(entry) {
  if (!entry.words) {
    const link = entry.row.querySelector("a");
    entry.op = link.textContent.toLowerCase();
    entry.words = `${entry.op} ${link.title} ${entry.row.getAttribute("data-apis")}`.toLowerCase();
  }
  return entry;
}

function standing(cell, wanted) {
  const counts = new Map();
  const tallies = JSON.parse(`[${cell.getAttribute("data-tallies")}]`);
  for (let place = 0; place < tallies.length; place += 2) {
    const verdict = wanted[tallies[place]];
    if (verdict) counts.set(verdict, (counts.get(verdict) ?? 0) + tallies[place + 1]);
  }
  return {
    counts,
    verdict: verdicts.gravest.find(verdict => counts.has(verdict)) ?? "not-run",
    judged: verdicts.judged.reduce((sum, verdict) => sum + (counts.get(verdict) ?? 0), 0),
    failing: verdicts.failing.some(verdict => counts.has(verdict)),
  };
}

function paint(cell, { counts, verdict, judged }) {
  const badge = cell.firstElementChild, ratio = badge.nextElementSibling;
  if (badge.className !== `badge ${verdict}`) {
    badge.className = `badge ${verdict}`;
    badge.firstChild.textContent = marks[verdict];
    badge.lastChild.textContent = ` ${verdict.replace("-", " ")}`;
  }
  say(ratio, judged ? `${grouped(counts.get(verdict) ?? 0)}/${grouped(judged)}` : "");
}

// A framework is not alone in failing where nobody else was judged.
function failsAlone(framework, standings, onDevice) {
  const present = standings.filter((_, place) => onDevice[place]);
  const own = standings.filter((_, place) => onDevice[place] && columns[place].framework === framework);
  const others = present.filter(each => !own.includes(each));
  return own.some(each => each.failing) && others.some(each => each.judged) && !others.some(each => each.failing);
}

function apply() {
  const chosen = Object.fromEntries(new FormData(form));
  const fits = (name, value) => !chosen[name] || chosen[name] === value;
  const wanted = kinds.map(([dtype, mode, check, verdict]) => fits("dtype", dtype) && fits("mode", mode) && fits("check", check) && verdict);
  const onDevice = columns.map(column => fits("device", column.device));
  const visible = columns.map((column, place) => onDevice[place] && fits("target", column.key));
  const words = chosen.q.toLowerCase().match(/\S+/g) ?? [];
  const slice = [chosen.dtype, chosen.mode, chosen.check, chosen.device, chosen.target].join("/");
  const counted = slice !== "////" || chosen.verdict || chosen.only;
  const matches = each => chosen.verdict === "failing" ? each.failing : chosen.verdict ? each.counts.has(chosen.verdict) : each.counts.size;
  let shown = 0, all = 0;
  for (const { section, heads, rows } of families) {
    const before = shown;
    heads.forEach((head, place) => { head.hidden = !visible[place]; });
    for (const entry of rows) {
      // The id of a case or a finding begins with its operator.
      let show = fits("family", section.dataset.family) && words.every(word =>
        word.includes("/") ? read(entry).op === word.split("/")[0] : read(entry).words.includes(word));
      if (show && (counted || entry.painted !== slice)) {
        entry.cells ??= Array.from(entry.row.querySelectorAll("td"));
        const standings = entry.cells.map(cell => standing(cell, wanted));
        if (counted) show = standings.some((each, place) => visible[place] && matches(each));
        if (chosen.only) show &&= failsAlone(chosen.only, standings, onDevice);
        if (show && entry.painted !== slice) {
          entry.cells.forEach((cell, place) => { cell.hidden = !visible[place]; paint(cell, standings[place]); });
          entry.painted = slice;
        }
      }
      entry.row.hidden = !show;
      shown += show;
      all += 1;
    }
    section.hidden = shown === before;
  }
  const query = String(new URLSearchParams(Object.entries(chosen).filter(([, value]) => value)));
  say(document.getElementById("count"), `${query ? `${grouped(shown)} of ` : ""}${grouped(all)} operator${all === 1 ? "" : "s"}`);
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
if (location.search) apply();
form.addEventListener("input", apply);
form.addEventListener("submit", event => event.preventDefault());
addEventListener("keydown", event => {
  if (event.key === "/" && !event.ctrlKey && !event.metaKey && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});
