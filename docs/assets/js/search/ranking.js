// How well each entry answers some words, whichever game it belongs to.

import MiniSearch from "minisearch";

import { isFiller, spellingOf, stemOf, stemsOf, wordsOf } from "./words.js";

/**
 * @typedef {object} Entry As `stealthbook/pages/search.py` writes it.
 * @property {keyof typeof KIND_WEIGHTS} kind
 * @property {string} title
 * @property {string} address
 * @property {string} text
 * @property {string[]} aka
 * @property {string[]} everyday
 * @property {string[]} games
 * @property {string[]} rests_on
 *
 * @typedef {object} Hit
 * @property {Entry} entry
 * @property {number} score
 * @property {number} coverage The share of the query that it holds, from 0 to 1.
 * @property {boolean} isNamed Whether the query is just its title or another of its names.
 * @property {boolean} isVague Whether it holds only common words, of a query that has others.
 *
 * @typedef {{stems: string[], bonus: number, isName: boolean}} Phrase
 */

const KIND_WEIGHTS = {
  rule: 1, question: 0.8, calculator: 1.5, tool: 1, page: 1.5, term: 2.5, game: 1, topic: 0.5,
};
const FIELD_WEIGHTS = { title: 5, aka: 3, everyday: 2, text: 1 };
/** Added to an entry's weight when one of its phrases is the whole query. Less for a part of it. */
const PHRASE_BONUS = { title: 3, aka: 2.5, everyday: 2 };
/** For the questions, when the query is put as one. */
const ASKING = { opening: /^\s*(can|do|does|how|who|what|when|is|am)\s/i, weight: 2.5 };
/** Nearly every entry is about these, so they narrow nothing. */
export const SUBJECT = new Set(stemsOf("stealth rules"));
/** Most questions have one of these, so "hide my lightsaber" is mainly about the lightsaber. */
const COMMON = new Set(
  stemsOf(`hide hidden sneak stay past guard enemy foe monster creature someone somebody guy npc roll
    check bonus penalty make take give go try need want still not no out up off into over around`),
);
const COMMON_WEIGHT = 0.25;

export class Ranking {
  #entries;
  #phrases;
  #index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: wordsOf,
    // The whole word too, for a query that stops part of the way through its ending.
    processTerm: (word) => (isFiller(word) ? null : [...new Set([stemOf(word), spellingOf(word)])]),
    searchOptions: {
      boost: FIELD_WEIGHTS,
      bm25: { k: 1.2, b: 0.2, d: 0.5 }, // A rule with many other names is no less each of them.
      processTerm: (stem) => stem,
      boostTerm: weightOf,
      // Only the last word can be unfinished.
      prefix: (stem, place, all) =>
        place === all.length - 1 && !/\d/.test(stem) && (stem.length > 1 || all.length === 1),
      weights: { prefix: 0.2, fuzzy: 0 },
    },
  });

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#entries = entries;
    this.#phrases = entries.map(phrasesOf);
    this.#index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  }

  /**
   * The entries that hold any of the stems, best first.
   * @param {string[]} stems
   * @param {string} query As typed.
   * @returns {Hit[]}
   */
  search(stems, query) {
    const isAsked = ASKING.opening.test(query);
    const shareOf = (/** @type {string[]} */ some) => totalWeight(some) / totalWeight(stems);
    const found = this.#index.search(stems.join(" "));
    const hasTellingWord = found.some(({ queryTerms }) => queryTerms.some(isTelling));
    const hits = found.map(({ id, score, queryTerms }) => {
      const entry = this.#entries[id];
      const held = this.#phrases[id].filter((phrase) => phrase.stems.every((stem) => stems.includes(stem)));
      const bonus = Math.max(0, ...held.map((phrase) => phrase.bonus * shareOf(phrase.stems)));
      const asking = isAsked && entry.kind === "question" ? ASKING.weight : 1;
      // MiniSearch multiplies by the number of words matched, which counts common ones in full.
      const coverage = shareOf(queryTerms);
      return {
        entry,
        score: (score / queryTerms.length) * coverage * KIND_WEIGHTS[entry.kind] * asking * (1 + bonus),
        coverage,
        isNamed: held.some((phrase) => phrase.isName && phrase.stems.length === stems.length),
        isVague: hasTellingWord && !queryTerms.some(isTelling),
      };
    });
    // A page has only its names to go by, so half of one means nothing.
    return hits.filter(({ entry, coverage }) => entry.kind !== "page" || coverage === 1).sort(byScore);
  }
}

/** @type {(one: {score: number}, other: {score: number}) => number} */
export const byScore = (one, other) => other.score - one.score;

/** @param {string} stem */
function isTelling(stem) {
  return !COMMON.has(stem);
}

/** @param {string} stem */
function weightOf(stem) {
  return isTelling(stem) ? 1 : COMMON_WEIGHT;
}

/** @param {string[]} stems */
function totalWeight(stems) {
  return stems.reduce((total, stem) => total + weightOf(stem), 0);
}

/**
 * An entry's title, other names and everyday words.
 * @param {Entry} entry
 * @returns {Phrase[]}
 */
function phrasesOf({ title, aka, everyday }) {
  /** @type {(text: string, field: keyof typeof PHRASE_BONUS) => Phrase} */
  const phrase = (text, field) => ({
    stems: [...new Set(stemsOf(text))].filter((stem) => !SUBJECT.has(stem)),
    bonus: PHRASE_BONUS[field],
    isName: field !== "everyday",
  });
  return [
    phrase(title, "title"),
    ...aka.map((name) => phrase(name, "aka")),
    ...everyday.map((words) => phrase(words, "everyday")),
  ];
}
