const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H11",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  stop: "M8.5 3h7L21 8.5v7L15.5 21h-7L3 15.5v-7zM8 12h8",
  lock: "M5 11h14v9H5zM8 11V7.5a4 4 0 018 0V11",
  ban: "M12 3a9 9 0 100 18 9 9 0 000-18M5.6 5.6l12.8 12.8",
  sliders: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  minus: "M5 12h14",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  silent: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  flag: "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
  eye: "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7zM12 9a3 3 0 100 6 3 3 0 000-6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3",
  bolt: "M13 3L5 13.5h6L10.5 21 19 10h-6z",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20c.5-3.5 3-5 6.5-5s6 1.5 6.5 5M16 5.3a3.5 3.5 0 010 6.4M18.5 15.5c1.7.8 2.7 2.2 3 4.5",
  trophy:
    "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 3.7 5.3M17 6h3.5c0 3-1 5-3.7 5.3M12 15v5M8 20h8",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  send: "M12 19V5M6 11l6-6 6 6",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  again: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5",
  bell: "M4.5 17.5c1.5-1.5 1.5-3.5 1.5-7a6 6 0 0112 0c0 3.5 0 5.5 1.5 7zM10 21h4",
  devices: "M20 6V4H4v11h7M2 19h9M15 10h7v11h-7z",
  zoomIn: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  grid: "M4 9h16M4 15h16M10 4L8 20M16 4l-2 16",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return <PathIcon path={PATHS[name]} />;
}

/** An icon from the outline of an SVG path, 24 units square. */
export function PathIcon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
