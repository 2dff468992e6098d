// From a picture's file, or a frame of video, to the pixels that Python reads.

import { Refusal, ask } from "../ask.js";
import { element } from "../dom.js";

// An iPhone draws on no larger canvas. A larger picture is scaled down to this.
const MOST_PIXELS = 16_000_000;
const DAMAGED = "The picture is damaged, or is of a kind or size that this browser cannot open.";

/**
 * The size in the file's header is checked first: a browser decodes an image only to draw it.
 * @param {Blob} file
 */
export async function decode(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  await new Promise((loaded, failed) => Object.assign(image, { onload: loaded, onerror: failed }))
    .finally(() => URL.revokeObjectURL(image.src))
    .catch(refuse);
  await ask({ ask: "picture-size", width: image.naturalWidth, height: image.naturalHeight }, "moves");
  // Colour profiles are left out, as they are on the command line.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(refuse);
  const canvas = canvasOf(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  return canvas;
}

/**
 * @param {CanvasImageSource} source Where it is transparent, it is taken to lie on white.
 * @param {number} width
 * @param {number} height
 */
export function canvasOf(source, width, height, canvas = element("canvas")) {
  const scale = Math.min(Math.sqrt(MOST_PIXELS / (width * height)), 1);
  Object.assign(canvas, { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  const pen = penOf(canvas);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns The fields of a request that carry it.
 */
export function pixelsOf(canvas) {
  const { width, height } = canvas;
  return { width, pixels: penOf(canvas).getImageData(0, 0, width, height).data };
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @returns {never} */
function refuse() {
  throw new Refusal(DAMAGED);
}
