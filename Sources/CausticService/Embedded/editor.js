// A text area over a coloured copy of its text, with line numbers.

/** Children are nodes or text, so nothing is ever read as markup. */
function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const keywords =
  "import|struct|enum|extension|func|var|let|some|private|static|if|else|for|in|while|switch|case|guard|return|true|false|nil|uniform|const";
const tokenPattern = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*.*?\*\/)/.source,
    /(?<string>"(?:\\.|[^"\\])*")/.source,
    /(?<number>\b\d[\d_]*(?:\.\d+)?)/.source,
    `(?<keyword>\\b(?:${keywords})\\b)`,
    /(?<type>\b(?:[A-Z]\w*|void|float|int|bool|[ibu]?vec\d|mat\d|sampler2D)\b)/.source,
  ].join("|"),
  "g",
);

function colouredLine(text) {
  const line = element("span", { className: "line" });
  let end = 0;
  for (const match of text.matchAll(tokenPattern)) {
    const className = Object.keys(match.groups).find((kind) => match.groups[kind]);
    line.append(text.slice(end, match.index), element("span", { className }, match[0]));
    end = match.index + match[0].length;
  }
  line.append(text.slice(end));
  return line;
}

class Editor {
  #copy = element("pre", { ariaHidden: "true" });
  #area;

  constructor(label, changed) {
    this.#area = element("textarea", { ariaLabel: label, spellcheck: false, autocapitalize: "off", wrap: "off" });
    this.node = element("div", { className: "editor" }, this.#copy, this.#area);
    this.#area.onscroll = () => (this.#copy.style.translate = `${-this.#area.scrollLeft}px ${-this.#area.scrollTop}px`);
    this.#area.oninput = () => {
      this.#colour();
      changed(this.#area.value);
    };
    this.#area.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const line = this.#area.value.slice(0, this.#area.selectionStart).split("\n").pop();
      // The one way to insert text that can be undone.
      document.execCommand("insertText", false, `\n${line.match(/^\s*/)[0]}`);
    };
  }

  set text(text) {
    this.#area.value = text;
    this.#colour();
  }

  /** Lines count from 1, and 0 marks none. */
  mark(number) {
    [...this.#copy.children].forEach((line, index) => line.classList.toggle("wrong", index + 1 === number));
    if (number && document.activeElement !== this.#area) this.#area.scrollTop = this.#copy.querySelector(".wrong")?.offsetTop - 60;
  }

  #colour() {
    this.#copy.replaceChildren(...this.#area.value.split("\n").map(colouredLine));
  }
}
