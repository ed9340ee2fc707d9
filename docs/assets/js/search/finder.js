// A query -> a few results, those of the reader's game first. Knows nothing of the page.

import { excerptOf } from "./excerpt.js";
import { GameNames } from "./games.js";
import { byScore, Ranking, SUBJECT } from "./ranking.js";
import { changesTo, entriesOf } from "./tables.js";
import { Vocabulary } from "./vocabulary.js";
import { stemsOf } from "./words.js";

/**
 * @typedef {import("./ranking.js").Entry} Entry
 * @typedef {import("./ranking.js").Hit} Hit
 * @typedef {import("../house/device.js").Table} Table
 *
 * @typedef {object} Result
 * @property {string} title
 * @property {string} label
 * @property {string} address
 * @property {string} excerpt The book's words, or what a table has changed in them.
 * @property {string} changedBy That table's name, or empty.
 *
 * @typedef {object} Found
 * @property {Result[]} results Best first.
 * @property {string} lacking The title of the reader's game, if only other games have a result.
 */

const MOST = 8;
const MOST_FROM_ONE_GAME = 5;
/** The share of the best score that a hit needs to be shown. */
const WEAKEST = 0.1;

export class Finder {
  #games;
  #entries;
  #names;
  #vocabulary;
  #ranking;
  /** By game. @type {Map<string, Table>} */
  #tables = new Map();

  /**
   * @param {{games: import("./games.js").Game[], entries: Entry[]}} site
   * @param {(game: string) => Table | null} tableOf The table that a game is played by.
   */
  constructor({ games, entries: printed }, tableOf) {
    const entries = [...printed];
    for (const { id } of games) {
      const table = tableOf(id);
      if (!table) continue;
      this.#tables.set(id, table);
      entries.push(...entriesOf(id, table));
    }
    this.#games = games;
    this.#entries = entries;
    this.#names = new GameNames(games);
    this.#vocabulary = new Vocabulary(
      entries.flatMap(({ text, everyday }) => [text, ...everyday]),
      entries.flatMap(({ title, aka }) => [title, ...aka]),
      games.flatMap(({ names }) => names),
    );
    this.#ranking = new Ranking(entries);
  }

  /**
   * @param {string} query
   * @param {string} [reading] The id of the game being read.
   * @returns {Found}
   */
  find(query, reading = "") {
    const { named, rest } = this.#names.takeFrom(this.#vocabulary.wordsMeant(query));
    const asked = [...new Set(stemsOf(rest.join(" ")))];
    const stems = asked.filter((stem) => !SUBJECT.has(stem));
    if (!asked.length && !named.length) return { results: [], lacking: "" };
    const first = named.length && !named.includes(reading) ? named : [reading];
    const heirs = this.#games.filter(({ ancestors }) => ancestors.some((id) => named.includes(id)));
    const allowed = [...named, ...heirs.map(({ id }) => id)];

    const found = stems.length ? this.#ranking.search(stems, query) : this.#frontPages();
    const hits = named.length ? found.filter((hit) => isIn(allowed, hit)) : found;
    const own = ownHits(hits, first);
    // A page such as "Use offline" is no game's, but may be just what was asked for.
    const pages = hits.slice(0, 1).filter(({ entry }) => entry.kind === "page");
    const ordered = new Set([
      ...pages,
      ...strongest(own).slice(0, MOST_FROM_ONE_GAME * first.length),
      ...this.#spread(strongest(hits).filter((hit) => !isIn(first, hit))),
    ]);
    const isLacking = hits.length && !own.length && !pages.length;
    return {
      results: [...ordered].slice(0, MOST).map(({ entry }) => this.#resultOf(entry, stems)),
      lacking: isLacking ? (this.#titleOf(first[0]) ?? "") : "",
    };
  }

  /** For a query that asks only for a game, or for "stealth". @returns {Hit[]} */
  #frontPages() {
    return this.#entries
      .filter(({ kind }) => kind === "game" || kind === "calculator")
      .map((entry) => ({ entry, score: 1, coverage: 1, isNamed: false, isVague: false }));
  }

  /**
   * So that no game fills the list, each of its hits counts half the last. House rules start at half.
   * @param {Hit[]} hits
   */
  #spread(hits) {
    const shares = new Map(this.#games.map(({ id, ancestors }) => [id, ancestors.length ? 0.5 : 1]));
    const shared = hits.map((hit) => {
      const share = shares.get(hit.entry.games[0]) ?? 1;
      shares.set(hit.entry.games[0], share / 2);
      return { hit, score: hit.score * share };
    });
    return shared.sort(byScore).map(({ hit }) => hit);
  }

  /** @param {string} gameId */
  #titleOf(gameId) {
    return this.#games.find(({ id }) => id === gameId)?.title;
  }

  /**
   * @param {Entry} entry
   * @param {string[]} stems
   */
  #resultOf(entry, stems) {
    const { kind, title, address, text, games } = entry;
    const label = this.#titleOf(games[0]) ?? (kind === "term" ? "Glossary" : "");
    const table = this.#tables.get(games[0]);
    const changes = table && changesTo(entry, table);
    if (changes) return { title, label, address, excerpt: changes, changedBy: table.name };
    // An answer opens with its yes or no.
    const sought = kind === "question" ? [] : stemsNotIn(title, stems);
    return { title, label, address, excerpt: excerptOf(text, sought), changedBy: "" };
  }
}

const isIn = (/** @type {string[]} */ ids, /** @type {Hit} */ { entry }) =>
  entry.games.some((id) => ids.includes(id));

/**
 * The hits in these games that bear on the query.
 * @param {Hit[]} hits
 * @param {string[]} games
 */
function ownHits(hits, games) {
  const own = hits.filter((hit) => isIn(games, hit));
  // Half of another game's name for a rule, as "talent" is of "Reliable Talent", is no answer.
  const isNamedElsewhere = hits.some((hit) => hit.isNamed && hit.entry.kind === "rule" && !isIn(games, hit));
  if (isNamedElsewhere && !own.some(({ coverage }) => coverage > 0.5)) return [];
  return own.every(({ isVague }) => isVague) ? [] : own;
}

/**
 * @param {string} title
 * @param {string[]} stems
 */
function stemsNotIn(title, stems) {
  return stems.filter((stem) => !stemsOf(title).some((word) => word.startsWith(stem)));
}

/** @param {Hit[]} hits Best first. */
function strongest(hits) {
  return hits.filter(({ score }) => score >= hits[0].score * WEAKEST);
}
