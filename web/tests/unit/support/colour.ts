// How different two colours look, also to people who lack one kind of cone.
type Triple = number[];

/** For linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity. */
// prettier-ignore
export const VISIONS = {
  normal: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

/** The two steps from linear RGB to Oklab. */
const TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const TO_OKLAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

function dot(a: Triple, b: Triple): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? NaN), 0);
}

function multiply(matrix: Triple[], colour: Triple): Triple {
  return matrix.map((row) => dot(row, colour));
}

function linear(hex: string): Triple {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  return [1, 3, 5]
    .map((at) => parseInt(digits.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

function seen(hex: string, vision: Triple[]): Triple {
  const rgb = multiply(vision, linear(hex)).map((value) => Math.min(1, Math.max(0, value)));
  return multiply(TO_OKLAB, multiply(TO_CONES, rgb).map(Math.cbrt));
}

/** The distance in Oklab, where black to white is 100 and about 2 can just be noticed. */
export function difference(one: string, other: string, vision: Triple[]): number {
  const [a, b] = [seen(one, vision), seen(other, vision)];
  return 100 * Math.hypot(...a.map((value, index) => value - (b[index] ?? NaN)));
}

/** The contrast ratio of WCAG 2. */
export function contrast(one: string, other: string): number {
  const both = [one, other].map((hex) => dot([0.2126, 0.7152, 0.0722], linear(hex)) + 0.05);
  return Math.max(...both) / Math.min(...both);
}
