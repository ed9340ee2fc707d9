// Pictures travel in an export, under `pictures`, and are taken out again before Python reads it.

import { idsIn, readPicture, storePicture } from "./picture-store.js";

const PICTURE = /^data:image\/jpeg;base64,/;

/**
 * @param {string} saved A document of saved items.
 * @returns {Promise<string>} With those of its boards' pictures that this device has.
 */
export async function withPictures(saved) {
  /** @type {Record<string, string | undefined>} */
  const pictures = {};
  for (const id of idsIn(saved)) pictures[id] = await readPicture(id);
  return JSON.stringify({ ...JSON.parse(saved), pictures }, null, 1);
}

/**
 * Stores an export's pictures. One that this device has already is kept as it is.
 * @param {string} text
 * @returns {Promise<{saved: string, lost: number}>} The rest, and how many could not be kept.
 */
export async function takePictures(text) {
  let pictures, rest;
  try {
    ({ pictures, ...rest } = JSON.parse(text));
  } catch {
    // Python says what is wrong with it.
    return { saved: text.replace(/data:image[^"]*/g, ""), lost: 0 };
  }
  const saved = JSON.stringify(rest);
  let lost = 0;
  for (const id of idsIn(saved)) {
    const source = pictures?.[id];
    if (source === undefined || (await readPicture(id))) continue;
    const isPicture = typeof source === "string" && PICTURE.test(source);
    if (!isPicture || (await storePicture(id, source))) lost++;
  }
  return { saved, lost };
}
