// Controls for an effect's parameters and a scene's data.

function row(name, control, title = "") {
  return element("div", { className: "row", title }, element("span", {}, name), control);
}

function slider(label, value, { min, max, type }, changed) {
  const span = Math.max(1, 2 * Math.abs(value));
  const [low, high] = [min ?? (value < 0 ? -span : 0), max ?? span];
  const step = type === "int" ? 1 : 10 ** Math.floor(Math.log10((high - low || 1) / 100));
  const range = element("input", { type: "range", min: low, max: high, step, value, ariaLabel: label });
  // The range is a suggestion, so any number can be typed.
  const field = element("input", { type: "number", step: "any", value, ariaLabel: `${label} as a number` });
  for (const [input, other] of [[range, field], [field, range]]) {
    input.oninput = () => {
      if (input.value === "") return;
      other.value = input.value;
      changed(input.valueAsNumber);
    };
  }
  return element("span", { className: "pair" }, range, field);
}

/** A colour well has no opacity, so the colour keeps its own. */
function colourWell(label, colour, changed) {
  const oninput = ({ target }) => changed(target.value + colour.slice(7));
  return element("input", { type: "color", value: colour.slice(0, 7), ariaLabel: label, oninput });
}

function parameterRows(parameter, values, changed) {
  const { name, type, description } = parameter;
  const value = Object.hasOwn(values, name) ? values[name] : parameter.default;
  const set = (newValue) => {
    values[name] = newValue;
    changed();
  };
  const single = (control) => [row(parameter.label ?? name, control, description)];
  const input = (properties, read) =>
    single(element("input", { ...properties, ariaLabel: name, oninput: ({ target }) => set(read(target)) }));

  if (parameter.count) return input({ type: "text", value: value ?? "" }, (target) => target.value);
  if (type === "bool") return input({ type: "checkbox", checked: Boolean(value) }, (target) => target.checked);
  if (type === "color") return single(colourWell(name, value ?? "#000000", set));
  if (parameter.choices) {
    const options = parameter.choices.map((choice) => new Option(choice.label, choice.value, false, choice.value === value));
    return single(element("select", { ariaLabel: name, oninput: ({ target }) => set(Number(target.value)) }, ...options));
  }
  if (type === "float" || type === "int") return single(slider(name, value ?? 0, parameter, set));
  if (!type.startsWith("vec")) return input({ type: "file" }, (target) => target.files[0]);

  const parts = Array.from({ length: Number(type.at(-1)) }, (_, index) => value?.[index] ?? 0);
  return parts.map((part, index) => {
    const label = `${name}.${"xyzw"[index]}`;
    const [min, max] = [parameter.min, parameter.max].map((bound) => bound?.[index] ?? bound);
    const setPart = (number) => set([...Object.assign(parts, { [index]: number })]);
    return row(label, slider(label, part, { min, max }, setPart), description);
  });
}

/** The properties with plain defaults in a scene's last view. It is a guess, which only decides what is offered. */
function propertiesOf(scene) {
  const view = scene.split(/^struct \w+: View\b/m).pop();
  const pattern = /^(?: {2}| {4}|\t)var (\w+)(?:: \w+\??)? = (?:Color\("(#\w{6})"\)|"(.*)"|(-?[\d.]+|true|false))$/gm;
  return [...view.matchAll(pattern)].map(([, key, colour, text, number]) => ({ key, value: "", colour, standard: text ?? number }));
}

/** A row with no default is one that the user has added, so its key can be typed. */
function dataRow(entry, changed) {
  const set = (part) => (text) => {
    entry[part] = text;
    changed();
  };
  const field = (part, properties) =>
    element("input", { type: "text", value: entry[part], ...properties, oninput: ({ target }) => set(part)(target.value) });
  if (entry.colour) return row(entry.key, colourWell(entry.key, entry.value || entry.colour, set("value")));
  if (entry.standard !== undefined) return row(entry.key, field("value", { placeholder: entry.standard, ariaLabel: entry.key }));
  return element("div", { className: "row" }, ...["key", "value"].map((part) => field(part, { placeholder: part, ariaLabel: part })));
}
