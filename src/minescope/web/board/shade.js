// The look of a cell that shows its chance of a mine.

/**
 * @typedef {object} Shade How the overlay shows one probability.
 * @property {string} label
 * @property {string} spoken
 * @property {"safe" | "mine" | "risk"} tone
 * @property {number} chance Rounded as the label is.
 */

const RISK_STEPS = 20; // board.css has a class for each.

/** @param {Omit<Shade, "spoken">} shade */
export function shadeClasses({ tone, chance, label }) {
  // The square root spreads out the low chances, among which most choices are made.
  const step = Math.round(Math.sqrt(chance) * RISK_STEPS);
  return `tone-${tone} risk-${step}${label.length > 3 ? " long-label" : ""}`;
}
