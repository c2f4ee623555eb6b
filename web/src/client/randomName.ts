const COLOURS = ["Amber", "Coral", "Hazel", "Indigo", "Ivory", "Jade", "Olive", "Rusty", "Silver"];
const ANIMALS = ["Badger", "Finch", "Fox", "Hare", "Heron", "Lynx", "Marten", "Otter", "Wren"];

/** A name to play under until the visitor types one. */
export function randomName(): string {
  return [COLOURS, ANIMALS]
    .map((words) => words[Math.floor(Math.random() * words.length)])
    .join(" ");
}
