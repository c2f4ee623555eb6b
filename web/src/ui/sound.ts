import { storedSignal } from "../browser/storage";

export const soundOn = storedSignal("sound", false);

const NOTE_SECONDS = 0.11;
const TUNES = {
  turn: [587, 880],
  move: [262],
  chat: [1047],
  ending: [523, 659, 784, 1047],
};

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  // Browsers keep a page silent until the user has clicked or typed.
  if (!soundOn.peek() || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  TUNES[name].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
