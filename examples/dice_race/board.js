export function draw(element, { view, legal, players, act }) {
  const rows = players.map(({ name, color }, player) => {
    const track = make("progress", { max: 20, value: view.public.squares[player], title: name });
    track.style.accentColor = color;
    const cards = view.hands[player].map((card) => make("b", { textContent: card ?? "?" }));
    return make("p", {}, make("span", { textContent: name }), track, ...cards);
  });
  const buttons = legal.map((action) =>
    make("button", {
      className: "button",
      textContent: action.do === "roll" ? "Roll the die" : `Move ${action.card}`,
      onclick: () => act(action),
    }),
  );
  element.replaceChildren(...rows, make("p", {}, ...buttons));
}

// This board has a button for every action, so the page leaves its own out.
export const hasControls = true;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
