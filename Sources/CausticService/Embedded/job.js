// What the page holds, as a job for the service and as commands for a shell.

/** The document, and the files that it names. */
function jobOf(state) {
  const files = new Map();
  const job = {};
  if (state.kind === "picture") files.set((job.input = "input"), state.picture);
  if (state.kind === "scene") {
    Object.assign(job, state.template ? { template: state.template } : { scene: state.scene });
    const given = state.data.filter(({ key, value }) => key && value !== "");
    if (given.length) job.data = Object.fromEntries(given.map(({ key, value }) => [key, value]));
  }
  const size = [state.width, state.height];
  if (state.kind === "blank") job.size = [size[0] ?? 960, size[1] ?? 540];
  else if (size.some(Boolean)) job.size = size;

  job.effects = activeEffects(state).map((effect, index) => {
    const params = Object.entries(effect.values).map(([name, value]) => {
      if (!(value instanceof File)) return [name, value];
      files.set(`${name}-${index}`, value);
      return [name, `${name}-${index}`];
    });
    const origin = effect.name ? { name: effect.name } : { source: effect.source };
    return params.length ? { ...origin, params: Object.fromEntries(params) } : origin;
  });
  if (state.time) job.time = state.time;
  if (state.duration) job.duration = state.duration;
  job.output = { format: state.format };
  return { job, files };
}

function activeEffects(state) {
  return state.effects.filter((effect) => effect.isOn);
}

function outputName(state) {
  return `result.${formats.find(({ name }) => name === state.format).extension}`;
}

function quoted(text) {
  return /^[\w./:=,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function commandLine(state) {
  const { job, files } = jobOf(state);
  const path = (file) => `./${file.name}`;
  const words = ["caustic", state.kind === "scene" ? "render" : "apply"];
  if (job.input) words.push(quoted(path(state.picture)));
  if (state.kind === "scene") words.push(job.template ? quoted(`./${job.template}.swift`) : "-");
  words.push("-o", outputName(state));
  if (job.size) words.push("--size", job.size.join("x"));
  if (job.time) words.push("--time", job.time);
  if (job.duration) words.push("--duration", job.duration);
  for (const [key, value] of Object.entries(job.data ?? {})) words.push("--set", quoted(`${key}=${value}`));
  for (const effect of job.effects) {
    words.push("\\\n  -e", effect.name ?? `<(printf %s ${quoted(effect.source)})`);
    for (const [name, value] of Object.entries(effect.params ?? {})) {
      words.push("-p", quoted(`${name}=${files.has(value) ? path(files.get(value)) : value}`));
    }
  }
  if (job.scene !== undefined) words.push("<<<", quoted(job.scene));
  return words.join(" ");
}

/** The token is left to a variable, so that it is not passed on by mistake. */
function curlCommand(state, needsToken) {
  const { job, files } = jobOf(state);
  const json = JSON.stringify(job);
  const parts = [...files].map(([name, file]) => `-F ${quoted(`${name}=@"${file.name.replace(/["\\]/g, "\\$&")}"`)}`);
  return [
    `curl --fail-with-body ${quoted(new URL("v1/render", location).href)} -o ${outputName(state)}`,
    ...(needsToken ? ['-H "Authorization: Bearer $CAUSTIC_TOKEN"'] : []),
    ...parts,
    files.size ? `--form-string ${quoted(`job=${json}`)}` : `--json ${quoted(json)}`,
  ].join(" \\\n  ");
}
