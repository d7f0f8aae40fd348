// Ties the page to the service. `samples` comes from the server.

const starterShader = `uniform float u_bands = 9.0;
uniform vec3 u_tint = vec3(0.2, 0.7, 1.0);

void main() {
    vec2 uv = v_tex_coord;
    float x = uv.x + uv.y * uv.y;
    float wave = sin(x * u_bands - u_time);
    float glow = pow(abs(wave), 6.0) * 0.6;
    vec4 below = texture2D(u_texture, uv);
    vec4 light = vec4(u_tint, 1.0);
    gl_FragColor = mix(below, light, glow);
}
`;

const $ = (id) => document.getElementById(id);
const state = { kind: "scene", scene: "", template: null, data: [], picture: null, width: null, height: null, effects: [], time: 0, duration: null, format: "png" };
const sceneEditor = new Editor("Scene", (text) => {
  state.scene = text;
  showData();
  render();
});
let token = sessionStorage.getItem("token");

// The service

async function request(path, body) {
  for (;;) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
    if (response.ok) return response;
    if (response.status !== 401) throw new Error((await response.json().catch(() => null))?.detail ?? response.statusText);
    $("sign-in").showModal();
    await new Promise((resolve) => $("sign-in").addEventListener("close", resolve, { once: true }));
    sessionStorage.setItem("token", (token = $("token").value.trim()));
  }
}

function form(document, files = []) {
  const body = new FormData();
  body.append("job", new Blob([JSON.stringify(document)]));
  for (const [name, file] of files) body.append(name, file);
  return body;
}

let callsUnderWay = 0;

/** Until all have answered, the result on show is of earlier settings. */
function countCalls(change) {
  $("download").inert = (callsUnderWay += change) > 0;
}

/** One call is under way at a time, and those that come meanwhile become one more. */
function coalescing(work) {
  let [isBusy, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    countCalls(1);
    for (isBusy = true; isWanted; await work()) isWanted = false;
    isBusy = false;
    countCalls(-1);
  };
}

// The result

const render = coalescing(async () => {
  const isEmpty = state.kind === "picture" && !state.picture;
  $("empty").hidden = !isEmpty;
  if (isEmpty) {
    $("result").hidden = $("movie").hidden = true;
    return showProblem("", []);
  }
  const [{ job, files }, effects, name, start] = [jobOf(state), activeEffects(state), outputName(state), performance.now()];
  try {
    const response = await request("v1/render", form(job, files));
    await showResult(await response.blob(), name, performance.now() - start);
    showProblem(response.headers.get("Caustic-Warnings")?.split(", ").map(decodeURIComponent).join("\n") ?? "", effects, true);
  } catch (error) {
    showProblem(error.message, effects);
  }
});

async function showResult(blob, name, milliseconds) {
  const isVideo = blob.type.startsWith("video/");
  const [shown, other] = isVideo ? [$("movie"), $("result")] : [$("result"), $("movie")];
  const old = shown.src;
  await new Promise((resolve, reject) => {
    shown.onload = shown.onloadeddata = resolve;
    shown.onerror = () => reject(new Error("This browser cannot show the format."));
    shown.src = URL.createObjectURL(blob);
  });
  URL.revokeObjectURL(old);
  [shown.hidden, other.hidden] = [false, true];
  if (!isVideo) other.pause();
  Object.assign($("download"), { href: shown.src, download: name });
  const size = isVideo ? [shown.videoWidth, shown.videoHeight] : [shown.naturalWidth, shown.naturalHeight];
  $("status").textContent = `${size.join(" × ")} · ${Math.ceil(blob.size / 1000)} kB · ${Math.round(milliseconds)} ms`;
}

/** A duration needs a format that moves, and video needs a duration unless the input has one. */
function setMotion(duration, format) {
  const { isStill, isVideo } = formats.find(({ name }) => name === format);
  const hasClip = state.kind === "picture" && state.picture?.type.match(/^video|gif/);
  if (format !== state.format) duration = isStill ? null : duration ?? (isVideo && !hasClip ? 3 : null);
  else if (duration && isStill) format = "mp4";
  else if (!duration && isVideo) format = "png";
  Object.assign(state, { duration, format });
  if (($("duration").valueAsNumber || null) !== duration) $("duration").value = duration ?? "";
  $("format").value = format;
  $("play").textContent = duration ? "■ Stop" : "▶ Play";
  render();
}

function showProblem(text, effects, isWarning = false) {
  Object.assign($("problem"), { textContent: text, hidden: !text, className: isWarning ? "warning" : "" });
  $("stage").classList.toggle("stale", !isWarning);
  if (!isWarning) $("download").removeAttribute("href");
  const [, place, index, line] = text.match(/^(scene|effects\[(\d+)\]):(\d+)/) ?? [];
  sceneEditor.mark(place === "scene" ? Number(line) : 0);
  for (const effect of state.effects) effect.editor?.mark(effect === effects[index] ? Number(line) : 0);
}

// The source

function showKind(kind) {
  state.kind = kind;
  for (const tab of $("kinds").children) tab.ariaSelected = String(tab.dataset.kind === kind);
  for (const part of document.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== kind;
  render();
}

function usePicture(file) {
  if (!file) return;
  state.picture = file;
  $("picture-name").textContent = file.name;
  showKind("picture");
}

function useTemplate() {
  const sample = samples[$("template").selectedIndex];
  Object.assign(state, { template: sample ? null : $("template").value, scene: sample?.source ?? "", data: [] });
  sceneEditor.text = state.scene;
  $("scene-editor").hidden = !sample;
  showData();
  render();
}

function showData() {
  const offered = propertiesOf(state.scene).map((entry) => ({ ...entry, value: state.data.find(({ key }) => key === entry.key)?.value ?? "" }));
  state.data = [...offered, ...state.data.filter((entry) => entry.standard === undefined && !entry.colour)];
  $("data").replaceChildren(...state.data.map((entry) => dataRow(entry, render)));
}

// The effects

function addEffect({ name, description, parameters }, values = {}) {
  const effect = { name, values, isOn: true };
  const controls = element("div", { className: "parameters" });
  const showControls = (list) => controls.replaceChildren(...list.flatMap((parameter) => parameterRows(parameter, values, render)));
  showControls(parameters ?? []);
  const heading = name ? element("p", { className: "hint" }, description) : shaderEditor(effect, showControls);
  effect.node = element("li", {}, titleBar(effect), heading, controls);
  state.effects.push(effect);
  showEffects();
}

function shaderEditor(effect, showControls) {
  const describe = coalescing(async () => {
    // Rendering reports any error, and the old controls stay meanwhile.
    const described = await request("v1/effects", form({ source: effect.source })).then((response) => response.json(), () => null);
    const parameters = described?.[0].parameters;
    if (parameters && JSON.stringify(parameters) !== JSON.stringify(effect.parameters)) {
      const type = (list, name) => list?.find((parameter) => parameter.name === name)?.type;
      for (const name in effect.values) if (type(parameters, name) !== type(effect.parameters, name)) delete effect.values[name];
      showControls((effect.parameters = parameters));
    }
    render();
  });
  effect.editor = new Editor("Shader", (text) => {
    effect.source = text;
    describe();
  });
  effect.editor.text = effect.source = starterShader;
  describe();
  return effect.editor.node;
}

function titleBar(effect) {
  const moveBy = (step) => {
    const index = state.effects.indexOf(effect);
    state.effects.splice(index, 1);
    if (step) state.effects.splice(Math.max(0, index + step), 0, effect);
    showEffects();
  };
  const button = (sign, ariaLabel, step) => element("button", { className: "quiet", ariaLabel, title: ariaLabel, onclick: () => moveBy(step) }, sign);
  const toggle = ({ target }) => {
    effect.isOn = target.checked;
    effect.node.classList.toggle("off", !effect.isOn);
    render();
  };
  const label = element("label", {}, element("input", { type: "checkbox", checked: true, oninput: toggle }), effect.name ?? "GLSL");
  return element("div", { className: "title" }, label, button("↑", "Move up", -1), button("↓", "Move down", 1), button("✕", "Remove", 0));
}

function showEffects() {
  $("effects").replaceChildren(...state.effects.map((effect) => effect.node));
  render();
}

// Starting

function showSnippet(text) {
  $("snippet-text").textContent = text;
  $("copy").textContent = "Copy";
  $("snippet").showModal();
}

function listen() {
  const change = (id, read) => {
    $(id).oninput = ({ target }) => {
      state[id] = read(target);
      $("seconds").value = `${state.time.toFixed(2)} s`;
      render();
    };
  };
  for (const id of ["width", "height", "time"]) change(id, (input) => input.valueAsNumber || (id === "time" ? 0 : null));
  $("format").append(...formats.map(({ title, name }) => new Option(title, name)));
  $("picture").accept = ["image/*", "video/*", ...inputExtensions].join();
  $("format").oninput = ({ target }) => setMotion(state.duration, target.value);
  $("duration").oninput = ({ target }) => setMotion(target.valueAsNumber || null, state.format);
  $("play").onclick = () => setMotion(state.duration ? null : 3, state.format);
  for (const tab of $("kinds").children) tab.onclick = () => showKind(tab.dataset.kind);
  $("picture").onchange = ({ target }) => usePicture(target.files[0]);
  $("template").onchange = useTemplate;
  $("add-key").onclick = () => {
    state.data.push({ key: "", value: "" });
    showData();
  };
  $("show-command").onclick = () => showSnippet(commandLine(state));
  $("show-curl").onclick = () => showSnippet(curlCommand(state, Boolean(token)));
  $("copy").onclick = () => {
    // The clipboard's own interface needs HTTPS.
    getSelection().selectAllChildren($("snippet-text"));
    if (document.execCommand("copy")) $("copy").textContent = "Copied";
  };
  document.ondragover = document.ondragleave = document.ondrop = (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    usePicture(event.type === "drop" && event.dataTransfer.files[0]);
  };
  document.onpaste = (event) => usePicture(event.clipboardData.files[0]);
}

async function start() {
  const options = (names) => names.map(({ name }) => new Option(name));
  $("scene-editor").append(sceneEditor.node);
  const effects = await (await request("v1/effects")).json();
  const { templates } = await (await request("v1/templates")).json();
  $("template").append(element("optgroup", { label: "Samples" }, ...options(samples)));
  if (templates.length) $("template").append(element("optgroup", { label: "On this server" }, ...options(templates)));
  $("add-effect").append(new Option("+ Add an effect"), new Option("Your own GLSL…"), ...options(effects));
  $("add-effect").onchange = ({ target }) => {
    addEffect(effects[target.selectedIndex - 2] ?? {});
    target.selectedIndex = 0;
  };
  listen();
  useTemplate();
  addEffect(effects.find(({ name }) => name === "water"), { strength: 0.08 });
  showKind("scene");
}

start().catch((error) => showProblem(error.message, []));
